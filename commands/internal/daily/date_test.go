package daily

import (
	"testing"
	"time"

	"spelbord/games/table"
)

// Santiago and Havana move their clocks at midnight, Nuuk skips the last hour of a
// date, and Lord Howe moves by half an hour.
func TestEveryDateOfAYearHasItsBoundsAndItsMornings(t *testing.T) {
	first := dateAt(table.At(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)), "")
	for _, zone := range []string{
		"", "Europe/Oslo", "America/Santiago", "America/Havana", "America/Nuuk", "Australia/Lord_Howe", "Pacific/Kiritimati", "UTC-12:00",
	} {
		for on := first; on < first+366; on++ {
			start := on.start(zone)
			if dateAt(start, zone) != on || dateAt(start-1, zone) != on-1 || on > newestDate(start) || on < oldestDate(on.end(zone)-1) {
				t.Fatalf("%s: %s begins at %v", zone, on, start.Time())
			}
			for _, minute := range []int{0, 30, 2*60 + 30, 23*60 + 30} {
				if at := on.at(minute, zone); dateAt(at, zone) != on {
					t.Fatalf("%s: minute %d of %s is %v", zone, minute, on, at.Time())
				}
			}
		}
	}
}
