package games

import (
	"fmt"
	"slices"
)

// Quiz is implemented by [Rules] that can be played at an open table, where a
// crowd answers each question in secret. The act [Late] reveals the answers.
type Quiz[S, V any] interface {
	// Note keeps what the table knows of the answer that a seat has just given.
	Note(s *S, seat int, ballot Ballot)

	// Next opens the next question of a hosted quiz, after a reveal.
	Next(*S, *Chance) (Step, error)

	// Adjourn ends a quiz early, with the scores as they stand. The seat is the
	// host's if they asked for it, and [Nobody] if they have stayed away.
	Adjourn(s *S, seat int) Step

	// Bare gives a copy of the state without its crowd. That is enough to list,
	// read and name answers, and its size does not depend on how many play.
	Bare(*S) *S

	Scoreboard(V) Scoreboard
}

// The acts of a [Quiz].
const (
	Next    Act = "next"
	Adjourn Act = "adjourn"
)

// StartsOption names the option that puts off a quiz until a time. The rules only
// say where it is allowed, and it is never among a table's options.
const StartsOption = "starts"

// WholeTime is the [Ballot.Delay] of an answer that came as the time ran out.
const WholeTime = 1000

// Ballot is what counts about an answer besides its text.
type Ballot struct {
	Team  int `cbor:"1,keyasint,omitempty"` // from 1, if the quiz has teams
	Delay int `cbor:"2,keyasint,omitempty"` // the thousandths of the time that had gone, if speed counts
}

// Scoreboard is how a quiz stands. All of it is public.
type Scoreboard struct {
	Round, Rounds int
	Asking        bool // the round's question is open
	Revealed      int  // the latest round that was revealed, or 0

	Guests []GuestScore // by seat; seats past its end have not answered
	Teams  []TeamScore
}

// GuestScore is how one seat of a quiz stands.
type GuestScore struct {
	Points int
	Place  int // 0 until an answer of theirs has been revealed
	Team   int

	Answered bool // in the latest round that was revealed
	Gain     int  // for that answer, which is 0 if it was wrong
}

// TeamScore is how one team of a quiz stands.
type TeamScore struct {
	Points float64 `cbor:"1,keyasint,omitempty"`
	Place  int     `cbor:"2,keyasint,omitempty"` // 0 until a member has answered
}

// Ranked lists the seats that have a place, best first.
func (s Scoreboard) Ranked() []int {
	var seats []int
	for seat, guest := range s.Guests {
		if guest.Place > 0 {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int { return s.Guests[a].Place - s.Guests[b].Place })
	return seats
}

// ScoreboardOf reads a quiz's scores from a view. It is empty in any other game.
func ScoreboardOf(game Game, view any) Scoreboard { return game.scoreboard(view) }

func (g game[S, M, V]) scoreboard(view any) Scoreboard {
	if rules, ok := g.rules.(Quiz[S, V]); ok {
		return rules.Scoreboard(view.(V))
	}
	return Scoreboard{}
}

func (g state[S, M, V]) note(seat int, ballot Ballot) {
	if rules, ok := g.rules.(Quiz[S, V]); ok {
		rules.Note(g.s, seat, ballot)
	}
}

func (g state[S, M, V]) bare() State {
	if rules, ok := g.rules.(Quiz[S, V]); ok {
		return state[S, M, V]{g.rules, rules.Bare(g.s)}
	}
	return g
}

// Bare gives a quiz's state without its crowd, and any other state as it is.
func Bare(s State) State { return s.bare() }

// Answer is [Match.Play] for an answer in a quiz.
func (m Match) Answer(seat int, typed string, ballot Ballot) (Played, error) {
	if ballot.Delay < 0 || ballot.Delay > WholeTime {
		return Played{}, fmt.Errorf("the delay %d is not from 0 to %d", ballot.Delay, WholeTime)
	}
	played, err := m.Play(seat, typed)
	if err == nil && played.Sealed {
		m.note(seat, ballot)
		played.Ballot = ballot
	}
	return played, err
}
