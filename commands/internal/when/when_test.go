package when

import (
	"errors"
	"strings"
	"testing"
	"time"

	"spelbord/games"
	"spelbord/games/table"
)

func codeOf(err error) string {
	if refusal := new(games.Refusal); errors.As(err, &refusal) {
		return refusal.Code
	}
	return ""
}

// each checks every text of a list, which has bars between them, against what the list is filed under.
func each(t *testing.T, cases map[string]string, read func(string) (string, error)) {
	t.Helper()
	for want, texts := range cases {
		for text := range strings.SplitSeq(texts, "|") {
			got, err := read(text)
			if err != nil {
				got = codeOf(err)
			}
			if got != want {
				t.Errorf("%q gives %s, want %s", text, got, want)
			}
		}
	}
}

func TestTimeOfDay(t *testing.T) {
	each(t, map[string]string{
		"20:00":       "20|20:00|20.00|2000|8pm|8 P.M.|8p|kl 20|kl. 20|kl.20|klokka 20|at 8 in the evening|åtta på kvällen|8 om kvelden|20h|8:00\u202fPM|20:00:00",
		"07:30":       "7:30|07.30|730|7:30am|halv åtta|halv 8|half past seven|7h30",
		"19:45":       "kvart i åtta på kvällen|quarter to 8 pm",
		"00:00":       "0|24|24:00|12am|midnight|midnatt|12 at night",
		"12:00":       "12|12pm|noon|twelve o’clock",
		"time_of_day": "|25|7:60|13am|0pm|a|half|soon|7:5|halv 7:30",
	}, func(text string) (string, error) {
		minute, err := TimeOfDay(text)
		return Clock(minute), err
	})
}

func TestHours(t *testing.T) {
	each(t, map[string]string{
		"22:00 07:00": "22-7|22 – 07|10pm-7am|10 PM to 7 AM|10 p.m. until 7 a.m.|kl 22 till 7|kl. 22–07|från 22 till 7|fra kl 22 til kl 07|" +
			"mellan 22 och 7|between 10pm and 7am|10-7am|10pm-7|2200-0700|22.00—07.00|22h-7h|22->7|10 på kvällen till 7 på morgonen",
		"22:30 06:45": "22:30-06:45|10:30pm - 6:45am|halv elva på kvällen till kvart i sju",
		"00:00 08:00": "midnight to 8|24-8|12am-8am|midnatt till åtta|12-8am",
		"13:00 15:00": "1-3pm|1pm-3",
		"09:00 17:00": "9am-5|9-17|9-5pm",
		"10:00 07:00": "10-7|10am-7am",
		"quiet_hours": "night|22|22-|25-7|22-7-8|halv elva till sju|halv 11 till 07:00|ten to seven|10 till sju",
	}, func(text string) (string, error) {
		from, until, err := Hours(text)
		return Clock(from) + " " + Clock(until), err
	})
}

func TestZone(t *testing.T) {
	each(t, map[string]string{
		"America/New_York":  "New York|new_york|NEWYORK|america/new york|EST|edt|Eastern Time|Eastern Standard Time|Boston|New York, NY|New York, USA",
		"Europe/Amsterdam":  "europe/amsterdam|EUROPE/AMSTERDAM| Amsterdam |Europa/Amsterdam|Nederländerna",
		"Europe/Stockholm":  "CET|cest|Göteborg|goteborg|svensk tid|Central European Summer Time|Europe/Gothenburg",
		"Europe/Oslo":       "Tromsø|Tromsö|norsk tid|Oslo, Norway",
		"Europe/Copenhagen": "Köpenhamn|København|kobenhavn",
		"America/Sao_Paulo": "São Paulo|sao-paulo",
		"UTC":               "utc|GMT|UTC+0|gmt-00:00|UTC±0|Z",
		"UTC+01:00":         "UTC+1|utc +1|GMT+01:00|+1|+0100|UTC + 1|UTC+01:00",
		"UTC-03:30":         "GMT-3:30|UTC−03:30|-0330|utc-3.5",
		"UTC+05:45":         "UTC+5:45|+545",
		"Etc/GMT+1":         "Etc/GMT+1",
		"zone":              "|Mars/Base|Local|UTC+15|UTC-13|1|Paris, Texas|Asia/Oslo|../x|time",
	}, Zone)
}

func TestEveryListedZoneLoadsAndIsSuggested(t *testing.T) {
	now := time.Date(2027, 1, 15, 12, 0, 0, 0, time.UTC)
	for _, z := range zones() {
		if got := Location(z.name).String(); got != z.name {
			t.Errorf("%s loads as %s", z.name, got)
		}
		if got := SuggestZones(strings.ToLower(z.name), now, 1); len(got) != 1 || got[0].Name != z.name {
			t.Errorf("%s suggests %v", z.name, got)
		}
	}
	for typed, want := range map[string]string{
		"": "Europe/Stockholm · 13:00", "köpen": "Europe/Copenhagen · Köpenhamn · 13:00", "york": "America/New_York · 07:00",
		"utc-3:30": "UTC-03:30 · 08:30", "ulaan": "Asia/Ulaanbaatar · 20:00",
	} {
		suggestions := SuggestZones(typed, now, 25)
		if suggestions[0].Label != want || len(suggestions) > 25 {
			t.Errorf("%q suggests %v, want %s first", typed, suggestions, want)
		}
		for _, s := range suggestions {
			if name, err := Zone(s.Label); name != s.Name {
				t.Errorf("the label %q gives %q, %v", s.Label, name, err)
			}
		}
	}
}

func starts(t *testing.T, now, zone string, cases map[string]string) {
	t.Helper()
	from, err := time.Parse(time.RFC3339, now)
	if err != nil {
		t.Fatal(err)
	}
	each(t, cases, func(text string) (string, error) {
		at, err := Start(text, from, Location(zone))
		return at.Format("2006-01-02 15:04 -07"), err
	})
}

func TestStart(t *testing.T) {
	starts(t, "2027-01-13T15:00:00+01:00", "Europe/Stockholm", map[string]string{ // a Wednesday
		"2027-01-13 15:00 +01": "now|nu",
		"2027-01-13 15:10 +01": "in 10m|10 min|om tio minuter|+10m|10 minutes from now",
		"2027-01-13 17:00 +01": "om 2 timmar|om to timer|2h|in 2h",
		"2027-01-13 20:00 +01": "20:00|20.00|8pm|kl 20|today 20:00|tonight at 8|ikväll kl 8|i kveld 20|wednesday 20:00|19:00 UTC|2pm EST|2pm (New York)|20h|this evening at eight",
		"2027-01-14 00:00 +01": "midnight|tonight at 12|24:00",
		"2027-01-14 09:00 +01": "9|09:00|9.00|imorgon bitti kl 9|tomorrow morning at 9",
		"2027-01-14 20:00 +01": "tomorrow 8pm|8pm tomorrow|i morgon kl 20|i morgen kl. 20.00|imorgon kväll 8|thurs 20|Tomorrow, 20:00",
		"2027-01-15 19:00 +01": "friday 19:00|fredag kl 19|på fredag klokka 19|Fri 7pm|7pm on Friday|friday night at 7|fredagskväll 7|next friday 19|2027-01-15 19:00|" +
			"2027-01-15T19:00|2027-01-15T18:00:00Z|2027-01-15T20:00+02:00|15 jan 19:00|15. januar kl 19|den 15 januari 2027 kl 19|January 15th, 7pm|15/1 19:00|1/15 7pm|15.01.2027 19.00|" +
			"fredag 15 jan 19:00|<t:1800036000>|<t:1800036000:R>|<t:1800036000:F>|i övermorgon 19|in 2 days at 19:00|the day after tomorrow at 7pm",
		"2027-01-20 14:00 +01": "wednesday 14:00|onsdag 14",
		"2027-01-20 20:00 +01": "next wednesday 20:00|nästa onsdag 20",
		"2028-01-02 10:00 +01": "2 jan 10:00|2.1. 10:00",
		"start_past":           "today 9:00|2026-01-15 19:00|<t:1>",
		"start_far":            "2029-01-01 10:00|in 9999999w",
		"start_no_time":        "friday|tomorrow|2027-01-15|15 jan|jan 15",
		"start_two_dates":      "2/3 19:00",
		"start_unreadable":     "|soon|25:00|2027-02-30 10:00|thursday 15 jan 19:00|friday saturday 19|-10m",
	})
}

func TestStartAcrossChangesOfTheClocks(t *testing.T) {
	starts(t, "2027-03-27T21:00:00+01:00", "Europe/Oslo", map[string]string{
		"2027-03-28 20:00 +02": "20:00|tomorrow 8pm|søndag 20|in 22h",
		"2027-03-28 03:30 +02": "02:30|03:30",
	})
	starts(t, "2027-03-13T21:00:00-05:00", "America/New_York", map[string]string{"2027-03-14 03:30 -04": "2:30am"})
	starts(t, "2027-10-31T01:00:00+02:00", "Europe/Oslo", map[string]string{"2027-10-31 02:30 +02": "02:30", "2027-10-31 20:00 +01": "20:00|in 20h"})
	starts(t, "2027-10-31T02:45:00+02:00", "Europe/Oslo", map[string]string{"2027-10-31 02:30 +01": "02:30"})
	starts(t, "2027-01-13T23:30:00Z", "UTC+01:00", map[string]string{"2027-01-15 08:00 +01": "tomorrow 8"})
}

func FuzzReaders(f *testing.F) {
	for _, text := range []string{"fredag kl 19", "10pm-7am", "GMT-3:30", "Europa/Köpenhamn", "15. januar halv 8 CET", "<t:1800036000:R>", "om 1½ timme"} {
		f.Add(text)
	}
	now := time.Date(2027, 3, 27, 20, 0, 0, 0, time.UTC)
	f.Fuzz(func(t *testing.T, text string) {
		if at, err := Start(text, now, Location("Europe/Oslo")); codeOf(err) == "" && (at.Before(now) || at.Sub(now) > furthestDays*day) {
			t.Errorf("%q starts at %v, %v", text, at, err)
		}
		if from, until, _ := Hours(text); min(from, until) < 0 || max(from, until) >= minutesADay {
			t.Errorf("%q is from %d until %d", text, from, until)
		}
		if name, err := Zone(text); err == nil && Location(name).String() != name {
			t.Errorf("%q is the zone %q, which does not load", text, name)
		}
		if span, _ := table.ParseSpan(text); span < 0 {
			t.Errorf("%q lasts %v", text, span)
		}
	})
}
