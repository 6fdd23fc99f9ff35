package timeline_test

import (
	"errors"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/timeline"
)

// stack deals cards in a known order.
type stack struct{ cards []games.Card }

func (s *stack) Pool(string) int { return 1 }

func (s *stack) Take(string, int) games.Card {
	card := s.cards[0]
	s.cards = s.cards[1:]
	return card
}

// table is a game whose cards are known, in which seat 0 begins.
type table struct {
	games.Match
	t    *testing.T
	last games.Played
}

// deal begins a game with cards of these years, in this order.
func deal(t *testing.T, options games.Options, seats int, years ...int) *table {
	t.Helper()
	return dealFrom(t, 0, options, seats, years...)
}

func dealFrom(t *testing.T, first int, options games.Options, seats int, years ...int) *table {
	t.Helper()
	game, deck := games.Adapt(timeline.Rules{}), &stack{}
	for id, year := range years {
		deck.cards = append(deck.cards, games.Card{ID: id, Year: year, Text: map[string]string{"": "An event"}})
	}
	options, _, err := game.Settle(options)
	if err != nil {
		t.Fatal(err)
	}
	match, played, err := games.Begin(game,
		games.Setup{Options: options, Seats: seats, Piles: []games.Pile{{Size: len(years)}}},
		games.Scripted([]games.Draw{{Kind: games.LotDraw, Value: first}}, deck))
	if err != nil {
		t.Fatal(err)
	}
	return &table{match, t, played}
}

// rising is so many years in order, so that "last" is always right and "first"
// always wrong.
func rising(count int) []int {
	years := make([]int, count)
	for i := range years {
		years[i] = 1001 + i
	}
	return years
}

const right, wrong, late = "last", "first", "(late)"

func (g *table) view() timeline.View { return g.View(games.Spectator()).(timeline.View) }

// play makes moves for whoever is to move.
func (g *table) play(moves ...string) *table {
	g.t.Helper()
	for _, move := range moves {
		if move == late {
			g.act(games.Late, games.Nobody)
		} else {
			g.answer(g.view().Turn, move)
		}
	}
	return g
}

func (g *table) answer(seat int, move string) {
	g.t.Helper()
	var err error
	if g.last, err = g.Play(seat, move); err != nil {
		g.t.Fatalf("seat %d's %q: %v", seat, move, err)
	}
}

func (g *table) act(act games.Act, seat int) *table {
	g.t.Helper()
	var err error
	if g.last, err = g.Act(act, seat); err != nil {
		g.t.Fatal(err)
	}
	return g
}

// expect checks whose turn it is, and each seat's score.
func (g *table) expect(turn int, scores ...int) *table {
	g.t.Helper()
	var got []int
	for _, player := range g.view().Players {
		got = append(got, player.Score())
	}
	if !slices.Equal(g.ToMove(), []int{turn}) || !slices.Equal(got, scores) {
		g.t.Fatalf("%v to move with the scores %v, want %d with %v", g.ToMove(), got, turn, scores)
	}
	return g
}

func (g *table) ended(reason games.Reason, places ...int) {
	g.t.Helper()
	if outcome, over := g.Outcome(); !over || outcome.Reason != reason || !slices.Equal(outcome.Places, places) {
		g.t.Fatalf("the outcome is %+v, %v; want %s with the places %v", outcome, over, reason, places)
	}
}

func refusalOf(err error) games.Refusal {
	var refusal *games.Refusal
	if errors.As(err, &refusal) {
		return *refusal
	}
	return games.Refusal{}
}
