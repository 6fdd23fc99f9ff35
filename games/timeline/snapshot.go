package timeline

import (
	"fmt"

	"github.com/fxamacker/cbor/v2"

	"spelbord/games"
)

// stateFormat is the [State.Format] of a game that begins today. The first
// release wrote none, and kept only the years of the cards that were placed.
const stateFormat = 1

// Outdated implements [games.Snapshotter].
func (Rules) Outdated(s *State) bool { return s.Format < stateFormat }

// Align implements [games.Snapshotter].
func (r Rules) Align(stored, replayed *State, deck []games.Pile) {
	outdated := r.Outdated(stored)
	for _, s := range []*State{stored, replayed} {
		s.expand(deck)
		if outdated {
			s.asFirstReleased()
		}
	}
}

// asFirstReleased drops all that the first release did not store.
func (s *State) asFirstReleased() {
	s.Format, s.Reveals = 0, nil
	for seat := range s.Players {
		s.Players[seat].Latest, s.Players[seat].Gain = 0, 0
	}
	s.eachPlaced(func(card *Placed) { card.Text = "" })
	if last := s.Last; last != nil {
		s.Last = &Reveal{Question: last.Question, Year: last.Year, Seat: last.Seat, Right: last.Right}
	}
}

// A card and a gap are stored as arrays. The first release's were shorter, and
// they are still written so when they have nothing more to say.
type (
	storedYear struct {
		_         struct{} `cbor:",toarray"`
		Year      int
		Pile      int
		Unsecured bool
	}
	storedCard struct {
		_         struct{} `cbor:",toarray"`
		Year      int
		Pile      int
		Unsecured bool
		Day       Day
		Text      Wordings
	}
)

// arrayOfThree is the byte that begins a storedYear in CBOR.
const arrayOfThree = 0x83

// MarshalCBOR writes the card for a snapshot.
func (p Placed) MarshalCBOR() ([]byte, error) {
	if p.Day == 0 && p.Text == "" {
		return cbor.Marshal(storedYear{Year: p.Year, Pile: p.Pile, Unsecured: p.Unsecured})
	}
	return cbor.Marshal(storedCard(p))
}

// UnmarshalCBOR reads a card of any release.
func (p *Placed) UnmarshalCBOR(data []byte) error {
	if len(data) == 0 || data[0] != arrayOfThree {
		return cbor.Unmarshal(data, (*storedCard)(p))
	}
	var old storedYear
	err := cbor.Unmarshal(data, &old)
	*p = Placed{Year: old.Year, Pile: old.Pile, Unsecured: old.Unsecured}
	return err
}

// MarshalCBOR writes the gap for a snapshot.
func (g Gap) MarshalCBOR() ([]byte, error) {
	if g.FromDay == 0 && g.ToDay == 0 {
		return cbor.Marshal([]int{g.From, g.To})
	}
	return cbor.Marshal([]int{g.From, g.To, int(g.FromDay), int(g.ToDay)})
}

// UnmarshalCBOR reads a gap of any release.
func (g *Gap) UnmarshalCBOR(data []byte) error {
	numbers := make([]int, 0, 4)
	if err := cbor.Unmarshal(data, &numbers); err != nil {
		return err
	}
	if len(numbers) != 2 && len(numbers) != 4 {
		return fmt.Errorf("a gap has %d numbers", len(numbers))
	}
	numbers = append(numbers, 0, 0)
	*g = Gap{From: numbers[0], To: numbers[1], FromDay: Day(numbers[2]), ToDay: Day(numbers[3])}
	return nil
}
