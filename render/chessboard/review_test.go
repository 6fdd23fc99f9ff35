package chessboard

import (
	"bytes"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

func TestAComparisonOnAFullBoardFitsItsFile(t *testing.T) {
	const fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	state, _, err := chess.Rules{}.Start(games.Setup{Options: games.Options{"fen": fen}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	v := chess.Rules{}.View(state, games.SeatedAt(0))
	for i, name := range append(canvastest.HostileNames()[:3], "Wolfgang Amadeus Mozart Quigley") {
		scene := render.Scene{Language: words.Languages()[i%3], Names: []string{name, name}, Facing: i % 2}
		picture := Board{}.Compare(v, "Bh6", "Bxa6", scene)
		canvastest.Check(t, picture)
		if bytes.Equal(picture, Board{}.Compare(v, "Bxa6", "Bh6", scene)) {
			t.Error("the played move looks like the better one")
		}
	}
}
