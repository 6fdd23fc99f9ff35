package gametest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"spelbord/games"
)

// longestGame is more steps than random play needs in any game.
const longestGame = 50_000

// openSeats is how many people answer at an open table.
const openSeats = 3

// Game is one seeded game of random moves.
type Game struct {
	games.Match
	Rules  games.Game
	Setup  games.Setup
	Seed   games.Seed
	Log    []games.Entry
	Last   games.Played
	Random *rand.Rand
	left   games.Leavers
}

// Seed makes a table's seed from a small number.
func Seed(n int) games.Seed { return sha256.Sum256(fmt.Append(nil, "seed ", n)) }

// Dice is chance that rolls the given faces first.
func Dice(faces ...int) *games.Chance {
	var script []games.Draw
	for _, face := range faces {
		script = append(script, games.Draw{Kind: games.DieDraw, Value: face})
	}
	return games.Scripted(script, nil)
}

// Begin starts a seeded game. Seats is ignored at an open table, and cards are
// only for games that use them.
func Begin(t testing.TB, rules games.Game, options games.Options, seats, seed int, cards []games.Card) *Game {
	t.Helper()
	options, seating, err := rules.Settle(options)
	if err != nil {
		t.Fatalf("the options are refused: %v", err)
	}
	if seating.Open {
		seats = 0
	}
	deck := NewDeck(cards)
	g := &Game{
		Rules: rules, Seed: Seed(seed), Random: rand.New(rand.NewPCG(uint64(seed), 1)),
		Setup: games.Setup{Options: options, Seats: seats, Piles: deck.Piles()},
	}
	match, played, err := games.Begin(rules, g.Setup, games.NewChance(g.Seed, 0, deck))
	g.Match = match
	g.logged(t, played, err)
	return g
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return len(g.ToMove()) == 0 }

// Mover is a seat that may move.
func (g *Game) Mover() int {
	if seat := g.ToMove()[0]; seat != games.Anyone {
		return seat
	}
	return len(g.Log) % openSeats
}

// Seats is how many seats take part.
func (g *Game) Seats() int {
	if g.Setup.Seats == 0 {
		return openSeats
	}
	return g.Setup.Seats
}

// Move makes a move that must be legal.
func (g *Game) Move(t testing.TB, seat int, text string) {
	t.Helper()
	played, err := g.Play(seat, text)
	g.logged(t, played, err)
}

// Do does an act that must be possible.
func (g *Game) Do(t testing.TB, act games.Act, seat int) {
	t.Helper()
	played, err := g.Act(act, seat)
	g.logged(t, played, err)
}

// Step makes a random legal move. At an open table it sometimes closes the
// round instead, as the clock would.
func (g *Game) Step(t testing.TB) {
	t.Helper()
	if len(g.Log) > longestGame {
		t.Fatalf("random play has not ended after %d steps", longestGame)
	}
	if g.Setup.Seats == 0 && g.Last.Sealed && g.Random.IntN(3) == 0 {
		g.Do(t, games.Late, games.Nobody)
		return
	}
	seat := g.Mover()
	legal := g.Legal(seat)
	if len(legal) == 0 {
		t.Fatalf("seat %d is to move but has no legal move", seat)
	}
	g.Move(t, seat, legal[g.Random.IntN(len(legal))])
}

// Record is the game's record so far, with made-up players.
func (g *Game) Record(t testing.TB) games.Record {
	t.Helper()
	players := make([]games.RecordPlayer, g.Seats())
	for seat := range players {
		players[seat] = games.RecordPlayer{ID: fmt.Sprint(seat + 1), Name: fmt.Sprint("Player ", seat+1)}
	}
	record, err := games.NewRecord(g.Rules, g.Setup, g.Seed, g.Log, players, "")
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func (g *Game) logged(t testing.TB, played games.Played, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("step %d: %v", len(g.Log), err)
	}
	g.Log, g.Last = append(g.Log, played.Entry), played
	g.left.Add(played)
}

// Altered is a copy of a state, changed by a function that knows its type.
func Altered[S any](t testing.TB, rules games.Game, state games.State, alter func(*S)) games.State {
	t.Helper()
	s := new(S)
	if err := cbor.Unmarshal(save(t, state), s); err != nil {
		t.Fatal(err)
	}
	alter(s)
	saved, err := cbor.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return load(t, rules, saved)
}

func save(t testing.TB, state games.State) []byte {
	t.Helper()
	saved, err := state.Save()
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func load(t testing.TB, rules games.Game, saved []byte) games.State {
	t.Helper()
	state, err := rules.Load(saved)
	if err != nil {
		t.Fatal(err)
	}
	return state
}
