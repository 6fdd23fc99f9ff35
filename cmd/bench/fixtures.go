package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/games"
)

// fixture is a way to set up and play one game.
type fixture struct {
	game    string
	options games.Options
	seats   int
	skip    int // the moves that make the board busy
	choose  chooser
}

// chooser picks a seat's move. It is told how many have been made.
type chooser func(entry catalog.Entry, state games.State, seat, made int, random *rand.Rand) string

// busyGames are what turns and pictures are measured in.
func busyGames() []fixture {
	return []fixture{
		{"chess", nil, 2, 16, anyMove},
		{"backgammon", nil, 2, 6, anyMove},
		{"fia", nil, 4, 80, anyMove},
		{"domino", games.Options{"variant": "fives", "target": "300"}, 4, 8, anyMove},
		{"timeline", games.Options{"target": "15"}, 4, 60, knowledgeable},
	}
}

// usualGames are what a database is filled with. Each skips to about its middle.
func usualGames() []fixture {
	return []fixture{
		{"chess", nil, 2, 40, anyMove},
		{"backgammon", nil, 2, 25, anyMove},
		{"fia", nil, 2, 40, anyMove},
		{"domino", nil, 2, 30, anyMove},
		{"timeline", nil, 2, 20, knowledgeable},
	}
}

// longGames last as long as their rules allow. Each skips the length of a usual game.
func longGames() []fixture {
	return []fixture{
		{"chess", nil, 2, 80, stalling},
		{"backgammon", games.Options{"match": "25"}, 2, 50, neverDoubling},
		{"fia", games.Options{"finish": "bounce"}, 4, 80, anyMove},
		{"domino", games.Options{"variant": "fives", "target": "300"}, 4, 60, anyMove},
		{"timeline", games.Options{"target": "50"}, 4, 40, knowledgeable},
	}
}

func anyMove(_ catalog.Entry, state games.State, seat, _ int, random *rand.Rand) string {
	return preferring(state.Legal(seat), random, func(move string) bool { return !strings.HasSuffix(move, "#") })
}

// knowledgeable is for the timeline, where guesses at random would leave the lines short.
func knowledgeable(entry catalog.Entry, state games.State, seat, _ int, random *rand.Rand) string {
	return entry.Choose(context.Background(), state.Hunch(seat, games.Medium, random), games.Medium, random)
}

// stalling keeps a game of chess going: it takes nothing, and moves a pawn only
// as often as the rules demand.
func stalling(_ catalog.Entry, state games.State, seat, made int, random *rand.Rand) string {
	return preferring(state.Legal(seat), random, func(move string) bool {
		byPawn := move[0] >= 'a'
		return byPawn == (made%41 == 0) && !strings.ContainsAny(move, "x+#")
	})
}

func neverDoubling(_ catalog.Entry, state games.State, seat, _ int, random *rand.Rand) string {
	return preferring(state.Legal(seat), random, func(move string) bool { return move != "double" })
}

// preferring picks one of the moves that pass a test, or of all if none does.
func preferring(moves []string, random *rand.Rand, good func(string) bool) string {
	if slices.ContainsFunc(moves, good) {
		moves = slices.DeleteFunc(moves, func(move string) bool { return !good(move) })
	}
	return moves[random.IntN(len(moves))]
}
