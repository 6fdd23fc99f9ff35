// Package fia is the rules of Fia med knuff, the Swedish Ludo: a race round a
// track of 40 dots and up a lane to the centre, on which no dot is safe.
package fia

import (
	"slices"

	"spelbord/games"
)

// Rules is Fia med knuff.
type Rules struct{}

// State is a game. Nothing in it is secret.
type State struct {
	Position
	Turn  int
	Die   int            // the roll that the mover has to use, or 0 before it
	Left  [mostSeats]int // 1 for the first to leave, 2 for the next; 0 while playing
	Ended games.Reason   `cbor:",omitempty"`

	LastRoll Roll
	LastMove Made

	// Fallen is the pieces that have been knocked out since their seat last moved
	// one, and JustFallen those that LastMove knocked out. They are only for show.
	Fallen, JustFallen PieceSet `cbor:",omitempty"`
}

// Roll is a throw of the die. Its face is 0 before the first.
type Roll struct{ Seat, Face int }

// Made is a move that was made. Its roll is zero if there is none to show.
type Made struct {
	Roll
	Move
	Knocked bool
}

// View is the state, and who is looking at it.
type View struct {
	State
	Seat int
}

// The kinds of event, with their numbers. Pieces are counted from 0.
const (
	Opening = "opening" // a seat and its roll, for each who rolled for the start
	Begins  = "begins"
	Rolled  = "rolled"  // the face
	Stuck   = "stuck"   // the face of a roll that cannot be played
	Entered = "entered" // the piece and its step
	Paired  = "paired"  // two pieces came out on step 1
	Moved   = "moved"   // the piece and its step
	Bounced = "bounced" // the piece and its step
	Arrived = "arrived" // the piece, and how many are now home
	Knocked = "knocked" // whose pieces were sent to their nest, and how many
)

// Spec describes the game and its options.
func (Rules) Spec() games.Spec {
	return games.Spec{
		Name: "fia", Seats: mostSeats, Chance: true,
		Options: []games.Option{
			{Name: "finish", Kind: games.Choice, Choices: []string{"exact", "bounce"}, Default: "exact"},
			{Name: "passing", Kind: games.Choice, Choices: []string{"forbidden", "allowed"}, Default: "forbidden"},
			{Name: "pieces", Kind: games.Number, Min: 2, Max: MostPieces, Default: "4"},
		},
	}
}

// Settle seats two to four, whatever the options.
func (Rules) Settle(games.Options) (games.Seating, error) {
	return games.Seating{Min: 2, Max: mostSeats}, nil
}

// Start lets everyone roll, and those tied for highest again, to see who begins.
func (Rules) Start(setup games.Setup, chance *games.Chance) (*State, games.Step, error) {
	s := &State{Position: Position{
		Seats: setup.Seats, Pieces: setup.Options.Number("pieces"),
		Bounce: setup.Options["finish"] == "bounce", Passing: setup.Options["passing"] == "allowed",
	}}
	var step games.Step
	tied := s.staying()
	for len(tied) > 1 {
		var faces [mostSeats]int
		var rolls []int
		for _, seat := range tied {
			faces[seat] = chance.Die()
			rolls = append(rolls, seat, faces[seat])
		}
		tell(&step, Opening, games.Nobody, rolls...)
		tied = slices.DeleteFunc(tied, func(seat int) bool { return faces[seat] < slices.Max(faces[:]) })
	}
	s.Turn = tied[0]
	tell(&step, Begins, s.Turn)
	return s, step, nil
}

func tell(step *games.Step, kind string, seat int, numbers ...int) {
	step.Events = append(step.Events, games.Event{Kind: kind, Seat: seat, Numbers: numbers})
}

// ToMove is the seat whose turn it is.
func (Rules) ToMove(s *State) []int {
	if s.Over() {
		return nil
	}
	return []int{s.Turn}
}

// View shows everyone everything.
func (Rules) View(s *State, viewer games.Viewer) View { return View{*s, viewer.Seat()} }

// Legal is the mover's choices, if the viewer is the mover.
func (Rules) Legal(v View) []Move {
	if v.Seat != v.Turn {
		return nil
	}
	return v.Choices()
}

// Forced is the roll, or the only way to use it.
func (r Rules) Forced(v View) (Move, games.Force) {
	switch legal := r.Legal(v); {
	case len(legal) != 1:
		return Move{}, games.Unforced
	case v.Die == 0:
		return legal[0], games.ForcedRoll
	default:
		return legal[0], games.ForcedMove
	}
}

// Apply rolls the die or uses it. A roll that cannot be played is spent at once.
func (Rules) Apply(s *State, seat int, move Move, chance *games.Chance) (step games.Step) {
	if s.Die == 0 {
		s.Die = chance.Die()
		s.LastRoll = Roll{seat, s.Die}
		if len(s.Choices()) > 0 {
			tell(&step, Rolled, seat, s.Die)
			return step
		}
		tell(&step, Stuck, seat, s.Die)
	} else {
		step = s.move(seat, move)
	}

	if s.Finished(seat) {
		s.Ended = games.Completed
	} else if s.Die != Six {
		s.Turn = s.After(seat)
	}
	s.Die = 0
	return step
}

func (s *State) move(seat int, move Move) (step games.Step) {
	victim, count := s.Victim(seat, move)
	before := s.Steps[victim]
	s.Make(seat, move)
	s.noteFallen(seat, victim, before)
	s.LastMove = Made{s.LastRoll, move, count > 0}
	switch {
	case move.Pair:
		tell(&step, Paired, seat)
	case move.From == Nest:
		tell(&step, Entered, seat, move.Piece, move.To)
	case move.To == Centre:
		tell(&step, Arrived, seat, move.Piece, s.Count(seat, Centre))
	case move.From+s.Die > Centre:
		tell(&step, Bounced, seat, move.Piece, move.To)
	default:
		tell(&step, Moved, seat, move.Piece, move.To)
	}
	if count > 0 {
		tell(&step, Knocked, seat, victim, count)
	}
	return step
}

// Leave takes a seat's pieces off the board. The last seat left wins.
func (Rules) Leave(s *State, seat int, why games.Reason, _ *games.Chance) games.Step {
	if s.Left[seat] > 0 {
		return games.Step{}
	}
	s.Left[seat], s.Steps[seat] = slices.Max(s.Left[:])+1, [MostPieces]int{}
	if s.LastMove.Seat == seat {
		s.LastMove, s.JustFallen = Made{}, 0
	}
	if s.Turn == seat {
		s.Turn, s.Die = s.After(seat), 0
	}
	if len(s.staying()) == 1 {
		s.Ended, s.Die = why, 0
	}
	return games.Step{}
}

// Outcome places the seats by the sum of their pieces' steps, which the winner
// has the most of, and those who left below them.
func (Rules) Outcome(s *State) (games.Outcome, bool) {
	if !s.Over() {
		return games.Outcome{}, false
	}
	merits, scores := make([]int, s.Seats), make([]float64, s.Seats)
	for seat := range s.Seats {
		for _, step := range s.Of(seat) {
			merits[seat] += step
		}
		scores[seat] = float64(merits[seat])
		if s.Left[seat] > 0 {
			merits[seat] = s.Left[seat] - mostSeats
		}
	}
	return games.Outcome{Reason: s.Ended, Places: games.Places(merits), Scores: scores}, true
}

// Over reports whether the game has ended. Turn is then the winner's.
func (s *State) Over() bool { return s.Ended != "" }

// Choices is what the mover can do: roll, or use the roll.
func (s *State) Choices() []Move {
	switch {
	case s.Over():
		return nil
	case s.Die == 0:
		return []Move{{}}
	}
	return s.Moves(nil, s.Turn, s.Die)
}

// After is the next seat clockwise that has not left.
func (s *State) After(seat int) int {
	for {
		if seat = (seat + 1) % s.Seats; s.Left[seat] == 0 {
			return seat
		}
	}
}

func (s *State) staying() []int {
	var seats []int
	for seat := range s.Seats {
		if s.Left[seat] == 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}
