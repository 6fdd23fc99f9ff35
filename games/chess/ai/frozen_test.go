package ai

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"spelbord/games"
)

// Players know these levels as they are.
func TestOldLevelsKeepTheirMoves(t *testing.T) {
	for _, c := range []struct {
		level games.Level
		fen   string
		plies int
		want  string
	}{
		{games.Easy, "", 200, "67ff4f0196a1"},
		{games.Medium, "", 120, "140d24281501"},
		{games.Hard, middlegame, 1, "f0b3a173d5f4"},
	} {
		g, moves := begin(t, c.fen, ""), ""
		for ply := 0; ply < c.plies && !g.Over(); ply++ {
			move := choose(g, c.level)
			g.Move(t, g.Mover(), move)
			moves += move + " "
		}
		if got := fmt.Sprintf("%.6x", sha256.Sum256([]byte(moves))); got != c.want {
			t.Errorf("%s plays %s(%s), want %s", c.level, moves, got, c.want)
		}
	}
}

// One move of hard costs a second, so a whole game is played by its search with fewer nodes.
func TestHardsSearchKeepsItsMoves(t *testing.T) {
	g, moves := begin(t, middlegame, ""), ""
	for ply := 0; ply < 100 && !g.Over(); ply++ {
		move := briefly(g, 3000)
		g.Move(t, g.Mover(), move)
		moves += move + " "
	}
	if got, want := fmt.Sprintf("%.6x", sha256.Sum256([]byte(moves))), "4e63102b6aa2"; got != want {
		t.Errorf("it plays %s(%s), want %s", moves, got, want)
	}
}
