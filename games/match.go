package games

import (
	"fmt"
	"time"
)

// Act is something that happens to a game without being a move.
type Act string

// The acts. Every log begins with Start.
const (
	Start     Act = "start"
	Resign    Act = "resign"
	TimeOut   Act = "timeout"
	AgreeDraw Act = "draw"
	Concede   Act = "concede" // one game of a match was given up, other than by a move
	Late      Act = "late"    // time ran out in a [Lenient] game, or the host closed the round
)

// Entry is one line of a game's log: a move, or an act. With the setup and the
// seed, the log gives the whole game again.
type Entry struct {
	Seat  int     `cbor:"1,keyasint,omitempty"`
	Move  string  `cbor:"2,keyasint,omitempty"`
	Act   Act     `cbor:"3,keyasint,omitempty"`
	Auto  bool    `cbor:"4,keyasint,omitempty"` // the table made the move for the player
	Dealt []Dealt `cbor:"5,keyasint,omitempty"`

	Ballot Ballot `cbor:"6,keyasint,omitzero"` // of an answer in a [Quiz]

	// Clock is the mover's time after the move, at a table with a game clock.
	Clock time.Duration `cbor:"60,keyasint,omitempty"`
}

// Dealt is a card that was drawn. The log keeps its own copy, because a deck
// can change and the seed does not say what the server had already seen.
type Dealt struct {
	Pool int  `cbor:"1,keyasint"`
	Card Card `cbor:"2,keyasint"`
}

// Played is an entry with all that followed from it.
type Played struct {
	Entry
	Step
	Draws []Draw
}

// Match is a state with its chance: the one thing through which a game changes.
type Match struct {
	State
	Chance *Chance
}

// Begin starts a game.
func Begin(game Game, setup Setup, chance *Chance) (Match, Played, error) {
	state, step, err := game.start(setup, chance)
	if err != nil {
		return Match{}, Played{}, err
	}
	match := Match{state, chance}
	return match, match.played(Entry{Seat: Nobody, Act: Start}, step), nil
}

// Play makes a typed move. A refused move changes nothing.
func (m Match) Play(seat int, typed string) (Played, error) {
	text, step, err := m.play(seat, typed, m.Chance)
	if err != nil {
		return Played{}, err
	}
	return m.played(Entry{Seat: seat, Move: text}, step), nil
}

// Act does an act, for a seat that is still in the game or for [Nobody].
func (m Match) Act(act Act, seat int) (Played, error) {
	step, err := m.act(act, seat, m.Chance)
	if err != nil {
		return Played{}, err
	}
	return m.played(Entry{Seat: seat, Act: act}, step), nil
}

func (m Match) played(entry Entry, step Step) Played {
	draws := m.Chance.takeDraws()
	for _, draw := range draws {
		if draw.Card != nil {
			entry.Dealt = append(entry.Dealt, Dealt{draw.Of, *draw.Card})
		}
	}
	step.Final = step.Final || len(draws) > 0 || len(step.Revealed) > 0
	return Played{entry, step, draws}
}

// redo repeats an entry of a log.
func (m Match) redo(entry Entry) (played Played, err error) {
	if entry.Act != "" {
		return m.Act(entry.Act, entry.Seat)
	}
	played, err = m.Answer(entry.Seat, entry.Move, entry.Ballot)
	played.Auto = entry.Auto
	return played, err
}

// Replay plays a log again. If visit is not nil, it is called after each entry.
func Replay(game Game, setup Setup, seed Seed, log []Entry, visit func(State, Played)) (Match, error) {
	var deck dealtAgain
	for _, entry := range log {
		deck.cards = append(deck.cards, entry.Dealt...)
	}
	match, played, err := Begin(game, setup, NewChance(seed, 0, &deck))
	for i, entry := range log {
		if i > 0 {
			played, err = match.redo(entry)
		}
		if err != nil {
			return Match{}, fmt.Errorf("replaying entry %d of the log: %w", i, err)
		}
		if visit != nil {
			visit(match.State, played)
		}
	}
	return match, err
}

// dealtAgain is a deck that deals known cards in their order. Past the last of
// them it deals blanks.
type dealtAgain struct{ cards []Dealt }

func (d *dealtAgain) Pool(string) int {
	if len(d.cards) == 0 {
		return 1
	}
	return max(d.cards[0].Pool, 1)
}

func (d *dealtAgain) Take(category string, _ int) Card {
	if len(d.cards) == 0 {
		return Card{ID: -1, Category: category}
	}
	card := d.cards[0].Card
	d.cards = d.cards[1:]
	return card
}
