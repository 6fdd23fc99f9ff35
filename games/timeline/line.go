package timeline

import (
	"slices"
	"sort"
)

// Placed is a card in a timeline. Only the year matters from then on, so a long
// timeline stays small.
type Placed struct {
	_         struct{} `cbor:",toarray"`
	Year      int      // negative is BC
	Pile      int
	Unsecured bool
}

// Line is a timeline, oldest card first. It is never empty.
type Line []Placed

// NoYear stands at the open end of a timeline's first and last gaps. The
// calendar goes from 1 BC to AD 1, so no card has it.
const NoYear = 0

// Gap is a place in a timeline, named by the years of its neighbours.
type Gap struct {
	_        struct{} `cbor:",toarray"`
	From, To int
}

// holds reports whether a year belongs in the gap. Next to a card of the same
// year, either side is right.
func (g Gap) holds(year int) bool {
	return (g.From == NoYear || g.From <= year) && (g.To == NoYear || year <= g.To)
}

// Gaps lists the places for a card, earliest first. There is none between cards
// of one year: whatever belongs there also belongs beside them.
func (l Line) Gaps() []Gap {
	gaps := make([]Gap, 0, len(l)+1)
	from := NoYear
	for _, card := range l {
		if card.Year != from {
			gaps = append(gaps, Gap{From: from, To: card.Year})
			from = card.Year
		}
	}
	return append(gaps, Gap{From: from, To: NoYear})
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

// with puts a card in its place, after any others of its year.
func (l Line) with(card Placed) Line {
	return slices.Insert(l, sort.Search(len(l), func(i int) bool { return l[i].Year > card.Year }), card)
}
