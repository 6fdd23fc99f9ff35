package timeline

import (
	"slices"

	"spelbord/games"
)

// Reveal is a card that has been turned over.
type Reveal struct {
	Question
	Year  int
	Seat  int  // who answered, or nobody in a party
	Right bool // it joined a timeline

	Day    Day    `cbor:",omitempty"`
	Note   string `cbor:",omitempty"`
	Answer *Gap   `cbor:",omitempty"` // nil in a party, and if none came in time

	// Earlier and Later are the cards between which it belonged, which may since
	// have been lost. They have only their dates and texts.
	Earlier *Placed `cbor:",omitempty"`
	Later   *Placed `cbor:",omitempty"`

	// Seen means that the seat has since chosen to secure or to continue.
	Seen bool `cbor:",omitempty"`
}

// Date is the card's year and day.
func (r Reveal) Date() Date { return Date{r.Year, r.Day} }

// Judge turns a card over against an answer, which is nil if none came. The card
// has not yet joined the line.
func (l Line) Judge(card games.Card, pile int, answer *Gap) Reveal {
	date := DateOf(card)
	neighbour := func(i int) *Placed {
		if i < 0 || i >= len(l) {
			return nil
		}
		return &Placed{Year: l[i].Year, Day: l[i].Day, Text: l[i].Text}
	}
	return Reveal{
		Question: Question{pile, card.Text}, Year: date.Year, Day: date.Day, Note: card.Note,
		Answer: answer, Right: answer != nil && answer.Holds(date),
		Earlier: neighbour(l.Index(date) - 1), Later: neighbour(l.Index(date)),
	}
}

// Featured is the reveal that a board should show, or nil. Computers play their
// turns in an instant, so the latest reveal of a person goes before theirs, until
// that person or another has moved on.
func (p Public) Featured(isComputer func(seat int) bool) *Reveal {
	if len(p.Reveals) == 0 {
		return p.Last
	}
	for i, reveal := range slices.Backward(p.Reveals) {
		if isComputer(reveal.Seat) {
			continue
		}
		if !reveal.Seen {
			return &p.Reveals[i]
		}
		break
	}
	if last := &p.Reveals[len(p.Reveals)-1]; !last.Seen || isComputer(last.Seat) || p.Over() {
		return last
	}
	return nil
}

// remember makes a reveal the last one, and in a classic game its seat's latest.
func (s *State) remember(reveal Reveal) {
	s.Last = &reveal
	if s.Mode == Classic {
		s.Reveals = slices.DeleteFunc(s.Reveals, func(old Reveal) bool { return old.Seat == reveal.Seat })
		s.Reveals = append(s.Reveals, reveal)
	}
}

// acknowledge notes that the mover has acted on their reveal.
func (s *State) acknowledge() {
	if n := len(s.Reveals); n > 0 {
		s.Reveals[n-1].Seen = true
	}
}
