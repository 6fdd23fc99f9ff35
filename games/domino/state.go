package domino

import (
	"slices"

	"spelbord/games"
)

// Variant is one of the two games.
type Variant string

// The variants.
const (
	Block Variant = "block"
	Fives Variant = "fives"
)

// Move lays a tile on an arm, or draws one from the boneyard.
type Move struct {
	Draw bool
	Tile Tile
	Arm  Arm
}

// TurnKind is what a seat was seen to do.
type TurnKind uint8

// The kinds of turn. Drew and Skipped show that nothing in the hand fitted.
const (
	Laid TurnKind = iota
	Drew
	Skipped
)

// Turn is one line of a round's public history. Only a laid tile is named.
type Turn struct {
	_    struct{} `cbor:",toarray"`
	Seat int
	Kind TurnKind
	Tile Tile
	Arm  Arm
}

// Reckoning is how a round ended. Its lists are in seat order.
type Reckoning struct {
	Round  int   `cbor:"1,keyasint,omitempty"` // 0 until a round has ended
	Hands  []Set `cbor:"2,keyasint,omitempty"` // the tiles that were turned up
	Points []int `cbor:"3,keyasint,omitempty"` // what they added to the scores
	Absent []int `cbor:"4,keyasint,omitempty"` // the seats that had left

	// Laid is the round's tiles, in order. A snapshot of the first release has none.
	Laid []Turn `cbor:"5,keyasint,omitempty"`
}

// Public is the part of a game that everyone sees.
type Public struct {
	Variant Variant      `cbor:"1,keyasint"`
	Target  int          `cbor:"2,keyasint"`
	EndsOut bool         `cbor:"3,keyasint,omitempty"` // going out ends a round
	Round   int          `cbor:"4,keyasint"`           // from 1
	Scores  []int        `cbor:"5,keyasint"`           // in block, minus points
	Gone    []int        `cbor:"6,keyasint,omitempty"` // the seats that have left, in that order
	Mover   int          `cbor:"7,keyasint"`           // games.Nobody once the game is over
	Dealt   int          `cbor:"8,keyasint"`           // how many tiles each got this round
	Turns   []Turn       `cbor:"9,keyasint,omitempty"` // this round's
	Last    Reckoning    `cbor:"10,keyasint"`
	Reason  games.Reason `cbor:"11,keyasint,omitempty"` // set once the game is over
}

// State is a whole game, secrets included.
type State struct {
	Public
	Hands    []Set  `cbor:"20,keyasint"`
	Boneyard []Tile `cbor:"21,keyasint,omitempty"` // drawn from the front
}

// View is what one seat, or a spectator, may know.
type View struct {
	Public
	Seat     int   // games.Nobody for a spectator
	Hand     Set   // the viewer's own
	Sizes    []int // how many tiles each seat holds
	Boneyard int   // how many tiles can be drawn: none in block
}

// View implements [games.Rules].
func (Rules) View(s *State, viewer games.Viewer) View {
	v := View{Public: s.Public, Seat: viewer.Seat(), Sizes: make([]int, len(s.Hands)), Boneyard: len(s.Boneyard)}
	// A reckoning is replaced and never changed, so it can be shared.
	v.Scores, v.Gone, v.Turns = slices.Clone(s.Scores), slices.Clone(s.Gone), slices.Clone(s.Turns)
	for seat, hand := range s.Hands {
		v.Sizes[seat] = hand.Len()
		if seat == v.Seat {
			v.Hand = hand
		}
	}
	return v
}

// Over reports whether the game has ended.
func (p Public) Over() bool { return p.Reason != "" }

// Playing reports whether a seat is still in the game.
func (p Public) Playing(seat int) bool { return !slices.Contains(p.Gone, seat) }

// Ends are the open ends of the round's layout.
func (p Public) Ends() Ends {
	ends := NewEnds(p.Variant)
	for _, turn := range p.Turns {
		if turn.Kind == Laid {
			ends.Lay(turn.Tile, turn.Arm)
		}
	}
	return ends
}

// Laid is the tiles on the table.
func (p Public) Laid() Set {
	var laid Set
	for _, turn := range p.Turns {
		if turn.Kind == Laid {
			laid = laid.With(turn.Tile)
		}
	}
	return laid
}

// Places ranks the seats as they stand. Those who left come last, and the
// first to leave last of all.
func (p Public) Places() []int {
	merits := make([]int, len(p.Scores))
	for seat := range merits {
		merits[seat] = p.merit(seat)
	}
	least := slices.Min(merits)
	for order, seat := range p.Gone {
		merits[seat] = least - len(p.Gone) + order
	}
	return games.Places(merits)
}

// merit is a score turned so that more is better.
func (p Public) merit(seat int) int {
	if p.Variant == Block {
		return -p.Scores[seat]
	}
	return p.Scores[seat]
}

// players lists the seats that are still in the game.
func (p Public) players() []int {
	var seats []int
	for seat := range p.Scores {
		if p.Playing(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}
