package table

import (
	"errors"
	"testing"
	"time"

	"spelbord/games"
)

func TestParsePace(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"30s": 30 * time.Second, "90s": 90 * time.Second, "10m": 10 * time.Minute, " 12H ": 12 * time.Hour,
		"3 days": 3 * day, "14d": 14 * day, "2 weeks": 14 * day, "1h30m": 90 * time.Minute,
		"1 hour and 30 minutes": 90 * time.Minute, "1,5 timmar": 90 * time.Minute, "1.5h": 90 * time.Minute,
		"2 døgn": 2 * day, "1 vecka": 7 * day, "12t": 12 * time.Hour, "1h30": 90 * time.Minute,
	} {
		if got, err := ParsePace(text); got != want || err != nil {
			t.Errorf("%q gives %v, %v, want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "pace_unreadable", "10": "pace_unreadable", "-1h": "pace_unreadable", "1 month": "pace_unreadable",
		"29s": "pace_range", "0d": "pace_range", "14d1s": "pace_range", "9999999w": "pace_range",
	} {
		var refusal *games.Refusal
		if _, err := ParsePace(text); !errors.As(err, &refusal) || refusal.Code != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParsePace(f *testing.F) {
	for _, text := range []string{"90s", "1,5 timmar", "1h and 2m", "9999999w9999999w", "1İ"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pace, err := ParsePace(text)
		if refusal := new(*games.Refusal); err != nil && !errors.As(err, refusal) || err == nil && (pace < shortestPace || pace > longestPace) {
			t.Errorf("%q gives %v, %v", text, pace, err)
		}
	})
}
