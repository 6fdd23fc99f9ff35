package games

import (
	"bytes"
	"errors"
)

// FewPiles is the most categories that are stored with every move of a game. A
// longer list is stored once, and the snapshot leaves it out.
const FewPiles = 32

// Snapshotter is implemented by [Rules] whose snapshot can differ from the state
// that its log leads to, and still be right.
type Snapshotter[S any] interface {
	// Outdated reports whether an earlier release wrote the state, which then
	// lacks something that a replay of its log has.
	Outdated(*S) bool

	// Compact leaves out what [Chance.Pile] can give again.
	Compact(s *S, deck []Pile)

	// Align removes from both states the ways in which they may rightly differ.
	Align(stored, replayed *S, deck []Pile)
}

func (g state[S, M, V]) outdated() bool {
	rules, ok := g.rules.(Snapshotter[S])
	return ok && rules.Outdated(g.s)
}

func (g state[S, M, V]) compact(deck []Pile) {
	if rules, ok := g.rules.(Snapshotter[S]); ok {
		rules.Compact(g.s, deck)
	}
}

func (g state[S, M, V]) align(replayed State, deck []Pile) {
	if rules, ok := g.rules.(Snapshotter[S]); ok {
		rules.Align(g.s, replayed.(state[S, M, V]).s, deck)
	}
}

// Outdated reports whether a state lacks something that a replay of its log has.
func Outdated(s State) bool { return s.outdated() }

// Compact makes a state as small as it can be stored. To draw cards afterwards it
// needs a chance that was given the same piles by [Chance.WithPiles].
func Compact(s State, deck []Pile) { s.compact(deck) }

// Rebuild replays a log, and gives its state if that is the position which a
// snapshot of any release holds, with the same count of chance.
func Rebuild(game Game, setup Setup, seed Seed, log []Entry, saved []byte, counter uint64) (State, error) {
	match, err := Replay(game, setup, seed, log, nil)
	if err != nil {
		return nil, err
	}
	whole, err := match.Save()
	if err != nil {
		return nil, err
	}
	stored, err := game.Load(saved)
	if err != nil {
		return nil, err
	}
	stored.align(match.State, setup.Piles)
	// Saved again, the snapshot is comparable even if an older release wrote it.
	want, errWant := match.Save()
	got, errGot := stored.Save()
	if err := errors.Join(errWant, errGot); err != nil {
		return nil, err
	}
	if !bytes.Equal(got, want) || match.Chance.Counter() != counter {
		return nil, errors.New("its log does not lead to its position")
	}
	return game.Load(whole)
}
