package table

import (
	"strings"
	"testing"
	"time"
)

func TestParseSpanReadsWhatPeopleType(t *testing.T) {
	for want, texts := range map[time.Duration]string{
		30 * time.Second: "30 sek.|half a minute|en halv minut|et halvt minutt|thirty seconds|0:00:30",
		90 * time.Second: "1m30|1 min 30|1:30 min|halvannet minutt|a minute and a half",
		10 * time.Minute: "10 min.|10 MINS|10-minute|tio minuter|ti minutter|10m/move|10 min per drag|10 min. pr. trekk|10\u00a0min|`10m`|var tionde minut",
		15 * time.Minute: "en kvart|kvart|et kvarter|a quarter of an hour|quarter hour",
		30 * time.Minute: "half an hour|a half-hour|en halvtimme|halvtimme|en halv time|en halvtime|½h|1/2 hour|.5h|0,5 t|varje halvtimme",
		45 * time.Minute: "tre kvart|three quarters of an hour|forty-five minutes|tre kvarter",
		time.Hour:        "an hour|en timme|én time|every hour|hourly|hver time|one hour a move",
		90 * time.Minute: "1h30|1t30|1 h 30|1 tim. 30 min.|1h, 30m|1h,30m|1h+30m|an hour and a half|one and a half hours|en och en halv timme|" +
			"halvannen time|1½ h|1 1/2 hours|1:30h|1:30:00|1 time og 30",
		2 * time.Hour:  "varannan timme|annenhver time|every other hour|every 2 hours|två timmar|to timer|tva\u030a timmar",
		12 * time.Hour: "half a day|ett halvt dygn|et halvt døgn",
		day:            "a day|ett dygn|daily|24 hrs.",
		36 * time.Hour: "1d12",
		7 * day:        "en vecka|a week|en uke|ei uke|1 wk|1 v.",
		14 * day:       "a fortnight|två veckor|fjorten dager",
		longestSpan:    "9999999w",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, ok := ParseSpan(text); got != want || !ok {
				t.Errorf("%q gives %v, %v, want %v", text, got, ok, want)
			}
		}
	}
	for text := range strings.SplitSeq("|10|1:30|1-2 days|10+5|1h90|30s5|1,000 s|1.000s|hours|h|half|a|every|and|inf h|nan s|1 2 h|1 month|11/2 h|soon|1h 30 30", "|") {
		if got, ok := ParseSpan(text); ok {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
