package games

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"unicode/utf8"

	"github.com/fxamacker/cbor/v2"
)

// MaxMoveLength is the most characters of a move's text that are read.
const MaxMoveLength = 100

// Game is any game's [Rules], with its types hidden.
type Game interface {
	Spec() Spec

	// Settle checks options, and returns them with every default filled in.
	Settle(Options) (Options, Seating, error)

	// Load reads what [State.Save] wrote.
	Load([]byte) (State, error)

	// Drawable and Lenient report which of those interfaces the rules have.
	Drawable() bool
	Lenient() bool

	start(Setup, *Chance) (State, Step, error)
	delegator() Delegator[any]
	scoreboard(view any) Scoreboard
}

// State is a game in progress. Moves are named by their text. It is changed
// only through a [Match].
type State interface {
	Save() ([]byte, error)
	ToMove() []int
	Outcome() (Outcome, bool)
	View(Viewer) any

	// Hunch is the view that a computer plays from.
	Hunch(seat int, level Level, random *rand.Rand) any

	Legal(seat int) []string
	Concessions(seat int) []string
	Forced(seat int) (string, Force)

	// Read gives the one text of the legal move that was typed.
	Read(seat int, typed string) (string, error)

	play(seat int, typed string, chance *Chance) (string, Step, error)
	act(act Act, seat int, chance *Chance) (Step, error)

	// These stand for the optional interfaces, and do nothing if the rules lack them.
	count() Count
	annotations() map[string]string
	isNews(event Event, seat int) bool
	note(seat int, ballot Ballot)
	bare() State
	outdated() bool
	compact(deck []Pile)
	align(replayed State, deck []Pile)
}

// Adapt hides the types of a game's rules.
func Adapt[S, M, V any](rules Rules[S, M, V]) Game { return game[S, M, V]{rules} }

type game[S, M, V any] struct{ rules Rules[S, M, V] }

func (g game[S, M, V]) Spec() Spec { return g.rules.Spec() }

func (g game[S, M, V]) Settle(given Options) (Options, Seating, error) {
	options, err := withDefaults(g.Spec().Options, given)
	if err != nil {
		return nil, Seating{}, err
	}
	seating, err := g.rules.Settle(options)
	return options, seating, err
}

func (g game[S, M, V]) Load(saved []byte) (State, error) {
	s := new(S)
	if err := cbor.Unmarshal(saved, s); err != nil {
		return nil, fmt.Errorf("reading a game of %s: %w", g.Spec().Name, err)
	}
	return state[S, M, V]{g.rules, s}, nil
}

func (g game[S, M, V]) Drawable() bool {
	_, ok := g.rules.(Drawable[S])
	return ok
}

func (g game[S, M, V]) Lenient() bool {
	_, ok := g.rules.(Lenient[S])
	return ok
}

func (g game[S, M, V]) start(setup Setup, chance *Chance) (State, Step, error) {
	s, step, err := g.rules.Start(setup, chance)
	return state[S, M, V]{g.rules, s}, step, err
}

type state[S, M, V any] struct {
	rules Rules[S, M, V]
	s     *S
}

// canonical sorts map keys, so that equal states are equal bytes.
var canonical = sync.OnceValues(cbor.CoreDetEncOptions().EncMode)

func (g state[S, M, V]) Save() ([]byte, error) {
	mode, err := canonical()
	if err != nil {
		return nil, err
	}
	return mode.Marshal(g.s)
}

func (g state[S, M, V]) ToMove() []int            { return g.rules.ToMove(g.s) }
func (g state[S, M, V]) Outcome() (Outcome, bool) { return g.rules.Outcome(g.s) }
func (g state[S, M, V]) View(viewer Viewer) any   { return g.rules.View(g.s, viewer) }

func (g state[S, M, V]) Hunch(seat int, level Level, random *rand.Rand) any {
	if guesser, ok := g.rules.(Guesser[S, V]); ok {
		return guesser.Hunch(g.s, seat, level, random)
	}
	return g.View(SeatedAt(seat))
}

func (g state[S, M, V]) Legal(seat int) []string { return g.texts(seat, g.rules.Legal) }

func (g state[S, M, V]) Concessions(seat int) []string {
	if conceder, ok := g.rules.(Conceder[M, V]); ok {
		return g.texts(seat, conceder.Concessions)
	}
	return nil
}

func (g state[S, M, V]) texts(seat int, list func(V) []M) []string {
	if !MayMove(g.ToMove(), seat) {
		return nil
	}
	view := g.rules.View(g.s, SeatedAt(seat))
	moves := list(view)
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = g.rules.Format(view, move)
	}
	return texts
}

func (g state[S, M, V]) Forced(seat int) (string, Force) {
	forcer, ok := g.rules.(Forcer[M, V])
	if !ok || !MayMove(g.ToMove(), seat) {
		return "", Unforced
	}
	view := g.rules.View(g.s, SeatedAt(seat))
	move, force := forcer.Forced(view)
	if force == Unforced {
		return "", Unforced
	}
	return g.rules.Format(view, move), force
}

func (g state[S, M, V]) Read(seat int, typed string) (string, error) {
	_, text, err := g.parse(seat, typed)
	return text, err
}

func (g state[S, M, V]) parse(seat int, typed string) (move M, text string, err error) {
	toMove := g.ToMove()
	switch {
	case len(toMove) == 0:
		return move, "", Refuse("game_over")
	case !MayMove(toMove, seat):
		return move, "", Refuse("out_of_turn")
	case utf8.RuneCountInString(typed) > MaxMoveLength:
		return move, "", Refuse("move_too_long", "Max", MaxMoveLength)
	}
	view := g.rules.View(g.s, SeatedAt(seat))
	if move, err = g.rules.Parse(view, typed); err != nil {
		return move, "", err
	}
	return move, g.rules.Format(view, move), nil
}

func (g state[S, M, V]) play(seat int, typed string, chance *Chance) (string, Step, error) {
	move, text, err := g.parse(seat, typed)
	if err != nil {
		return "", Step{}, err
	}
	return text, g.rules.Apply(g.s, seat, move, chance), nil
}

func (g state[S, M, V]) act(act Act, seat int, chance *Chance) (Step, error) {
	if len(g.ToMove()) == 0 {
		return Step{}, Refuse("game_over")
	}
	drawable, canDraw := g.rules.(Drawable[S])
	lenient, goesOn := g.rules.(Lenient[S])
	match, hasParts := g.rules.(PartConceder[S])
	quiz, asks := g.rules.(Quiz[S, V])
	open := asks && g.ToMove()[0] < 0
	switch {
	case act == Next && open:
		return quiz.Next(g.s, chance)
	case act == Adjourn && open:
		return quiz.Adjourn(g.s, seat), nil
	case act == Concede && seat >= 0 && hasParts && g.count().Part > 0:
		return match.Concede(g.s, seat, chance), nil
	case act == Resign && seat >= 0:
		return g.rules.Leave(g.s, seat, Resigned, chance), nil
	case act == TimeOut && seat >= 0:
		return g.rules.Leave(g.s, seat, Timeout, chance), nil
	case act == AgreeDraw && canDraw:
		return drawable.AgreeDraw(g.s), nil
	case act == Late && goesOn && g.ToMove()[0] != Nobody:
		return lenient.Late(g.s, chance), nil
	}
	return Step{}, fmt.Errorf("%s has no act %q for seat %d", g.rules.Spec().Name, act, seat)
}

func (g state[S, M, V]) count() Count {
	if counter, ok := g.rules.(Counter[S]); ok {
		return counter.Count(g.s)
	}
	return Count{}
}

func (g state[S, M, V]) annotations() map[string]string {
	if annotator, ok := g.rules.(Annotator[V]); ok {
		return annotator.Annotate(g.rules.View(g.s, Spectator()))
	}
	return nil
}
