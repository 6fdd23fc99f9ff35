package chessboard

import (
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/boardtest"
	"spelbord/render/words"
)

const (
	mostMoves = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
	busy      = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	// tricks allows both castlings, en passant, and promotion with and without a capture.
	tricks = "1n2k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6 0 2"
)

func sceneIn(l words.Language) render.Scene {
	return render.Scene{Language: l, Names: []string{"Åsa", "Bjørn"}}
}

// play makes moves, given with spaces between, from a position.
func play(tb testing.TB, fen, moves string) *gametest.Game {
	tb.Helper()
	g := gametest.Begin(tb, games.Adapt(chess.Rules{}), games.Options{"fen": fen}, 2, 1, nil)
	for move := range strings.FieldsSeq(moves) {
		g.Move(tb, g.Mover(), move)
	}
	return g
}

// viewOf is the mover's view, or a spectator's at the end.
func viewOf(g *gametest.Game) chess.View {
	if g.Over() {
		return g.View(games.Spectator()).(chess.View)
	}
	return g.View(games.SeatedAt(g.Mover())).(chess.View)
}

func TestBoard(t *testing.T) {
	// With the seventy-five moves nearly used up, these games end soon after the position of interest.
	ending := func(fen string) games.Options {
		return games.Options{"fen": strings.Join(strings.Fields(fen)[:3], " ") + " - 149 90"}
	}
	boardtest.Run(t, gametest.Suite[chess.State]{
		Game:    games.Adapt(chess.Rules{}),
		Options: []games.Options{{"fen": tricks}, ending(mostMoves), ending(busy)},
	}, Board{})
}
