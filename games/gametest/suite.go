// Package gametest is the suite that every game passes, and the helpers that
// the games' own tests share.
package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"spelbord/games"
)

// Suite describes a game to the tests. S is its state.
type Suite[S any] struct {
	Game    games.Game
	Options []games.Options // each is played with every number of seats that it allows
	Games   int             // how many games of each; the default is 3
	Cards   []games.Card    // the deck, in games of cards

	// Disguise changes at random all that the viewer may not know, and nothing
	// else. A game with hands or cards must have it.
	Disguise func(s *S, viewer games.Viewer, random *rand.Rand)
}

// Each runs a subtest for each set of options and number of seats, with a
// function that begins a seeded game of that kind.
func (s Suite[S]) Each(t *testing.T, test func(t *testing.T, begin func(seed int) *Game)) {
	t.Helper()
	sets := s.Options
	if len(sets) == 0 {
		sets = []games.Options{{}}
	}
	for _, options := range sets {
		_, seating, err := s.Game.Settle(options)
		if err != nil {
			t.Fatalf("the options %v are refused: %v", options, err)
		}
		if seating.Open {
			seating.Max = seating.Min
		}
		for seats := seating.Min; seats <= seating.Max; seats++ {
			t.Run(fmt.Sprintf("%v/%d_seats", map[string]string(options), seats), func(t *testing.T) {
				test(t, func(seed int) *Game { return Begin(t, s.Game, options, seats, seed, s.Cards) })
			})
		}
	}
}

// Run plays seeded random games, and checks the contract at every step. In the
// last game of each kind players leave or are late.
func (s Suite[S]) Run(t *testing.T) {
	t.Helper()
	if spec := s.Game.Spec(); (spec.Hands || spec.Cards) && s.Disguise == nil {
		t.Fatal("a game with secrets needs a Disguise")
	}
	count := s.Games
	if count == 0 {
		count = 3
	}
	s.Each(t, func(t *testing.T, begin func(int) *Game) {
		for seed := range count + 1 {
			g := begin(seed)
			for !g.Over() {
				checkMoves(t, g)
				checkIllegalMoves(t, g)
				s.checkSecrets(t, g)
				reload(t, g)
				if seed < count || !disturb(t, g) {
					g.Step(t)
				}
			}
			checkEnding(t, g)
		}
	})
}

// checkMoves makes sure that moves read back, and that only movers have any.
func checkMoves(t *testing.T, g *Game) {
	seat := g.Mover()
	if _, over := g.Outcome(); over || slices.Contains(g.left, seat) {
		t.Fatalf("seat %d is to move, but has left or the game is over", seat)
	}
	legal := g.Legal(seat)
	moves := slices.Concat(legal, g.Concessions(seat))
	for i, move := range moves {
		if read, err := g.Read(seat, move); err != nil || read != move {
			t.Fatalf("step %d: %q reads back as %q, %v", len(g.Log), move, read, err)
		}
		if len(move) > 60 || slices.Index(moves, move) != i {
			t.Fatalf("step %d: %q is too long, or listed twice", len(g.Log), move)
		}
	}
	if move, force := g.Forced(seat); force != games.Unforced && !slices.Equal(legal, []string{move}) {
		t.Fatalf("step %d: %q is forced, but the legal moves are %q", len(g.Log), move, legal)
	}
}

// checkIllegalMoves tries nonsense, an earlier move and a move out of turn.
func checkIllegalMoves(t *testing.T, g *Game) {
	before, counter, seat := save(t, g.State), g.Chance.Counter(), g.Mover()
	refused := func(seat int, text string) {
		var refusal *games.Refusal
		if _, err := g.Play(seat, text); !errors.As(err, &refusal) {
			t.Fatalf("step %d: seat %d's %q gave %v, not a refusal", len(g.Log), seat, text, err)
		}
	}
	refused(seat, "")
	refused(seat, "¿no such move?")
	earlier := g.Log[g.Random.IntN(len(g.Log))].Move
	if read, err := g.Read(seat, earlier); err != nil {
		refused(seat, earlier)
	} else if !slices.Contains(g.Legal(seat), read) && !slices.Contains(g.Concessions(seat), read) {
		t.Fatalf("step %d: %q is read as %q, which is not legal", len(g.Log), earlier, read)
	}
	for other := games.Nobody; other < g.Seats(); other++ {
		if !games.MayMove(g.ToMove(), other) {
			refused(other, g.Legal(seat)[0])
		}
	}
	if !bytes.Equal(before, save(t, g.State)) || counter != g.Chance.Counter() {
		t.Fatalf("step %d: a refused move changed the game", len(g.Log))
	}
}

func (s Suite[S]) checkSecrets(t *testing.T, g *Game) {
	if s.Disguise == nil {
		return
	}
	viewer := games.SeatedAt(g.Random.IntN(g.Seats()+1) - 1)
	plain, disguised := s.Twins(t, g, viewer)
	if a, b := plain.View(viewer), disguised.View(viewer); !reflect.DeepEqual(a, b) {
		t.Fatalf("step %d: seat %d's view depends on a secret:\n%+v\n%+v", len(g.Log), viewer.Seat(), a, b)
	}
}

// Twins are two copies of a game's state that differ only in what the viewer
// may not know.
func (s Suite[S]) Twins(t testing.TB, g *Game, viewer games.Viewer) (plain, disguised games.State) {
	t.Helper()
	return Altered(t, g.Rules, g.State, func(*S) {}),
		Altered(t, g.Rules, g.State, func(state *S) { s.Disguise(state, viewer, g.Random) })
}

// reload goes on from a stored copy, as the host does. Whatever storing loses
// then shows as a difference from the replay, which stores nothing.
func reload(t *testing.T, g *Game) {
	saved := save(t, g.State)
	g.State = load(t, g.Rules, saved)
	if !bytes.Equal(saved, save(t, g.State)) {
		t.Fatalf("step %d: the state does not survive storing", len(g.Log))
	}
}

// disturb now and then lets a player be late or leave.
func disturb(t *testing.T, g *Game) bool {
	seat := g.Random.IntN(g.Seats())
	switch luck := g.Random.IntN(40); {
	case luck < 2 && g.Rules.Lenient():
		g.Do(t, games.Late, games.Nobody)
	case luck < 2 && g.Setup.Seats > 0 && !slices.Contains(g.left, seat),
		luck == 2 && g.Setup.Seats > 0 && len(g.left) == 0 && seat == g.Mover():
		g.Do(t, []games.Act{games.Resign, games.TimeOut}[luck%2], seat)
	default:
		return false
	}
	return true
}

func checkEnding(t *testing.T, g *Game) {
	outcome, over := g.Outcome()
	if !over || outcome.Reason == "" || len(outcome.Scores) != len(outcome.Places) ||
		g.Setup.Seats > 0 && len(outcome.Places) != g.Setup.Seats {
		t.Fatalf("an ended game needs a reason, and a place and a score for each seat, but its outcome is %+v, %v", outcome, over)
	}
	for _, gone := range g.left {
		for seat, place := range outcome.Places {
			// Running out of time against a side that cannot win is a draw.
			drawn := outcome.Reason == games.Timeout && slices.Max(outcome.Places) == 1
			if !slices.Contains(g.left, seat) && place >= outcome.Places[gone] && !drawn {
				t.Fatalf("seat %d left, but is not placed below seat %d: %+v", gone, seat, outcome)
			}
		}
	}
	replayed, err := games.Replay(g.Rules, g.Setup, g.Seed, g.Log, nil)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(save(t, replayed.State), save(t, g.State)) || replayed.Chance.Counter() != g.Chance.Counter() {
		t.Fatal("replaying the log does not give the snapshot")
	}
}
