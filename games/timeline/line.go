package timeline

import (
	"maps"
	"slices"
	"sort"
	"strings"

	"spelbord/games"
)

// Placed is a card in a timeline.
type Placed struct {
	_         struct{}
	Year      int // negative is BC
	Pile      int
	Unsecured bool
	Day       Day
	Text      Wordings // empty in a snapshot of the first release
}

// Lay gives a card as it lies in a timeline, given the index of its pile.
func Lay(card games.Card, pile int) Placed {
	return Placed{Year: card.Year, Day: DateOf(card).Day, Pile: pile, Text: Pack(card.Text)}
}

// Date is the card's year and day.
func (p Placed) Date() Date { return Date{p.Year, p.Day} }

// Wordings is a card's text in all its languages, packed in one string. That
// keeps a [Placed] comparable, and a long timeline quick to copy and to store.
type Wordings string

// wordingEnd follows each tag and each text of some [Wordings].
const wordingEnd = "\x00"

// Pack packs the wordings of a [games.Card].
func Pack(text map[string]string) Wordings {
	var packed strings.Builder
	for _, tag := range slices.Sorted(maps.Keys(text)) {
		for _, part := range []string{tag, text[tag]} {
			packed.WriteString(strings.ReplaceAll(part, wordingEnd, "") + wordingEnd)
		}
	}
	return Wordings(packed.String())
}

// In gives the wording in a language, or the only wording.
func (w Wordings) In(tag string) (only string) {
	for rest := string(w); rest != ""; {
		var language, text string
		language, rest, _ = strings.Cut(rest, wordingEnd)
		text, rest, _ = strings.Cut(rest, wordingEnd)
		switch language {
		case tag:
			return text
		case "":
			only = text
		}
	}
	return only
}

// Line is a timeline, oldest card first. It is never empty.
type Line []Placed

// NoYear stands at the open end of a timeline's first and last gaps. The
// calendar goes from 1 BC to AD 1, so no card has it.
const NoYear = 0

// Gap is a place in a timeline, named by the dates of its neighbours.
type Gap struct {
	_              struct{}
	From, To       int
	FromDay, ToDay Day
}

// Between is the gap from one date to another.
func Between(from, to Date) Gap {
	return Gap{From: from.Year, FromDay: from.Day, To: to.Year, ToDay: to.Day}
}

// Ends gives the dates on either side of the gap.
func (g Gap) Ends() (from, to Date) { return Date{g.From, g.FromDay}, Date{g.To, g.ToDay} }

// Holds reports whether a date belongs in the gap. Next to a card of the same
// year either side is right, unless both have days that differ.
func (g Gap) Holds(date Date) bool {
	from, to := g.Ends()
	return (g.From == NoYear || !date.before(from)) && (g.To == NoYear || !to.before(date))
}

// Gaps lists the places for a card, earliest first. There is none between cards
// whose order is unknown: whatever belongs there also belongs beside them. The
// gap after a year begins at that year's latest day, also when cards without a
// day lie between, so a right answer never puts two days out of order.
func (l Line) Gaps() []Gap {
	gaps := make([]Gap, 0, len(l)+1)
	var from Date
	for _, card := range l {
		if from.Year == NoYear || from.before(card.Date()) {
			gaps = append(gaps, Between(from, card.Date()))
			from = card.Date()
		}
	}
	return append(gaps, Between(from, Date{}))
}

// Neighbours gives the cards that a gap is named by. An open end has none.
func (l Line) Neighbours(gap Gap) (earlier, later *Placed) {
	from, to := gap.Ends()
	if i := l.Index(from) - 1; gap.From != NoYear && i >= 0 {
		earlier = &l[i]
	}
	if i := sort.Search(len(l), func(i int) bool { return l[i].Date().compare(to) >= 0 }); gap.To != NoYear && i < len(l) {
		later = &l[i]
	}
	return earlier, later
}

// Unsecured counts the cards that a wrong answer would lose.
func (l Line) Unsecured() int {
	count := 0
	for _, card := range l {
		if card.Unsecured {
			count++
		}
	}
	return count
}

// Index is where a card of some date would lie: after any others of that date.
func (l Line) Index(date Date) int {
	return sort.Search(len(l), func(i int) bool { return l[i].Date().compare(date) > 0 })
}

// With puts a card in its place. Like append, it may reuse the line's memory.
func (l Line) With(card Placed) Line { return slices.Insert(l, l.Index(card.Date()), card) }
