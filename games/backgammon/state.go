package backgammon

import "spelbord/games"

// The seats.
const (
	Light = 0
	Dark  = 1
)

// Phase is what the game is waiting for.
type Phase int

// The phases.
const (
	Rolling Phase = iota // the player on turn rolls, or doubles
	Playing              // the player on turn plays the dice
	Doubled              // the opponent takes or drops
	Offered              // the opponent accepts or rejects a resignation
	Over
)

// highestCube is far beyond any real game, and keeps scores from overflowing.
const highestCube = 1 << 28

// State is a single game, or a match. Nothing in it is secret.
type State struct {
	Length  int    `cbor:"1,keyasint,omitempty"` // the points that win the match; 0 in a single game
	HasCube bool   `cbor:"2,keyasint,omitempty"`
	Score   [2]int `cbor:"3,keyasint"`
	Game    int    `cbor:"4,keyasint"` // from 1

	// Crawford is the number of the game that is played without the cube, or 0
	// until somebody is one point from winning.
	Crawford int `cbor:"5,keyasint,omitempty"`

	Sides [2]Side `cbor:"6,keyasint"`           // in seat order
	Turn  int     `cbor:"7,keyasint,omitempty"` // whose turn it is, also while the opponent answers
	Phase Phase   `cbor:"8,keyasint,omitempty"`
	Dice  Dice    `cbor:"9,keyasint"` // zero until they are rolled
	Cube  int     `cbor:"10,keyasint"`
	Owner int     `cbor:"11,keyasint,omitempty"` // games.Nobody while the cube is in the middle

	// Offer is the latest resignation offered in this turn. It stays when it is
	// rejected, so that only a better one can follow.
	Offer Value `cbor:"12,keyasint,omitempty"`

	Last   LastTurn     `cbor:"13,keyasint"`
	Result Reckoning    `cbor:"14,keyasint"` // of the latest game that has ended
	Reason games.Reason `cbor:"15,keyasint,omitempty"`
}

// LastTurn is the latest roll that was played, or could not be. Its dice are
// zero at the start of a game.
type LastTurn struct {
	_     struct{} `cbor:",toarray"`
	Seat  int
	Dice  Dice
	Steps []Step // replaced, never changed, so views may share it
}

// Reckoning is what one game came to.
type Reckoning struct {
	_      struct{} `cbor:",toarray"`
	Winner int
	Value  Value
	Cube   int
}

// Points is what the winner scored.
func (r Reckoning) Points() int { return int(r.Value) * r.Cube }

// View is the whole state, and who is looking at it.
type View struct {
	State
	Seat int
}

// Position is the board as the player on turn sees it.
func (s *State) Position() Position { return Position{s.Sides[s.Turn], s.Sides[1-s.Turn]} }

// Mover is the seat that must act now, or games.Nobody.
func (s *State) Mover() int {
	switch s.Phase {
	case Over:
		return games.Nobody
	case Doubled, Offered:
		return 1 - s.Turn
	}
	return s.Turn
}

// IsCrawford reports whether this is the game that has no cube.
func (s *State) IsCrawford() bool { return s.Game == s.Crawford }

// CanDouble reports whether the player on turn may double now.
func (s *State) CanDouble() bool { return s.Phase == Rolling && s.cubeRefusal() == "" }

// cubeRefusal is the code of the rule that keeps the player on turn from the cube, if any.
func (s *State) cubeRefusal() string {
	switch {
	case !s.HasCube:
		return "no_cube"
	case s.IsCrawford():
		return "crawford"
	case s.Owner == 1-s.Turn:
		return "not_your_cube"
	case s.Cube >= highestCube:
		return "cube_full"
	}
	return ""
}

// Plays lists the legal plays of the dice that have been rolled.
func (s *State) Plays() []Play {
	if s.Phase != Playing {
		return nil
	}
	p := s.Position()
	return p.Plays(s.Dice, nil)
}

// Worst is what the player on turn concedes by resigning outright.
func (s *State) Worst() Value { return s.worstFor(s.Turn) }

// worstFor is what a seat concedes by resigning outright, on its turn or not.
func (s *State) worstFor(seat int) Value {
	p := Position{s.Sides[seat], s.Sides[1-seat]}
	return p.Worst()
}
