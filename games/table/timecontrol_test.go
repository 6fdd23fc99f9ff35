package table

import (
	"errors"
	"testing"
	"time"

	"spelbord/games"
)

func TestClocksAreReadAsPeopleTypeThem(t *testing.T) {
	const second, minute, hour = time.Second, time.Minute, time.Hour
	for want, texts := range map[TimeControl][]string{
		{10 * minute, 5 * second}: {
			"10+5", " 10 + 5 ", "10|5", "１０＋５", "10m+5", "10+5s", "10 min + 5 sek", "ten minutes plus five seconds a move",
			"10 minuter med 5 sekunders tillägg", "10 minutter pluss 5 sekunder per trekk", "10 min with 5s increment", "`10+5`",
			"10 minutes each + 5 seconds a turn", "10 minutes each, plus 5 seconds a turn",
		},
		{7 * day, 12 * hour}:       {"7d+12h", "7D + 12H", "en vecka + 12 timmar", "1 uke+12t", "a week plus half a day"},
		{10 * minute, 0}:           {"10", "10+0", "10 min"},
		{3 * day, 0}:               {"3d", "3d+0", "tre dagar var"},
		{30 * second, 0}:           {"½+0", "1/2+0", "0.5+0", "30s"},
		{90 * second, second}:      {"1,5+1", "1½+1"},
		{90 * minute, 30 * second}: {"90+30", "1h30+30", "halvannen time + 30"},
	} {
		for _, text := range texts {
			if got, err := ParseTimeControl(text); got != want || err != nil {
				t.Errorf("%q gives %v, %v, want %v", text, got, err, want)
			}
		}
	}
	for code, texts := range map[string][]string{
		"clock_unreadable": {"", "+", "10+", "+5", "10+5+3", "-10+5", "10+-5", "blitz", "1:30+30", "10 5", "1e9+0", "nan+inf"},
		"clock_units":      {"7d+12", "7+12h"},
		"clock_range":      {"0+5", "10s+1", "91d+0", "7d+15d", "9999999+0"},
	} {
		for _, text := range texts {
			var refusal *games.Refusal
			if got, err := ParseTimeControl(text); !errors.As(err, &refusal) || refusal.Code != code {
				t.Errorf("%q gives %v, %v, want %s", text, got, err, code)
			}
		}
	}
}

func TestAClockIsSlowFromADayOrAnHourATurn(t *testing.T) {
	for text, slow := range map[string]bool{"90+30": false, "23h+0": false, "1d+0": true, "6h+1h": true, "7d+12h": true} {
		control, _ := ParseTimeControl(text)
		if got := (&Table{Pace: control.pace()}).Slow(); got != slow {
			t.Errorf("%s is slow: %v", text, got)
		}
	}
}

func FuzzParseTimeControl(f *testing.F) {
	for _, text := range []string{"10+5", "7d+12h", "½|0", "1 uke pluss 1 dag"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := ParseTimeControl(text)
		if err == nil && (c.Base < shortestClock || c.Base > longestClock || c.Increment < 0 || c.Increment > longestIncrement) {
			t.Fatalf("%q gives %v", text, c)
		}
	})
}
