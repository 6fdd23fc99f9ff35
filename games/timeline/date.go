package timeline

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"spelbord/games"
)

// Day is a day of the year, as its month times 100 plus its day of the month.
// Zero means that a card has only a year.
type Day int

// Month is the day's month, from 1.
func (d Day) Month() int { return int(d) / 100 }

// OfMonth is the day of the month.
func (d Day) OfMonth() int { return int(d) % 100 }

// Date is a year, with a day if one is known.
type Date struct {
	Year int // negative is BC
	Day  Day
}

// DateOf gives a card's date. A day that no calendar has, which only a forged
// record can hold, counts as none.
func DateOf(card games.Card) Date {
	if card.Month < 1 || card.Month > 12 || card.Day < 1 || card.Day > 31 {
		return Date{Year: card.Year}
	}
	return Date{card.Year, Day(card.Month*100 + card.Day)}
}

// before reports whether one date is known to be earlier than another. Within a
// year that takes a day on both.
func (d Date) before(other Date) bool {
	return d.Year < other.Year || d.Year == other.Year && d.Day != 0 && d.Day < other.Day
}

// compare is the order of a timeline, in which a year's cards without a day
// follow those that have one.
func (d Date) compare(other Date) int {
	return cmp.Or(cmp.Compare(d.Year, other.Year), cmp.Compare(cmp.Or(d.Day, math.MaxInt), cmp.Or(other.Day, math.MaxInt)))
}

// String writes the date as a move does: "1969", "9 Apr 1940" or "15 Mar 44 BC".
func (d Date) String() string {
	text := strconv.Itoa(d.Year)
	if d.Year < 0 {
		text = strconv.Itoa(-d.Year) + " BC"
	}
	if d.Day == 0 {
		return text
	}
	return strconv.Itoa(d.Day.OfMonth()) + " " + time.Month(d.Day.Month()).String()[:3] + " " + text
}
