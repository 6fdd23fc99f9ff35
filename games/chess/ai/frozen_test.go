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
		{games.Hard, "8/5pk1/6p1/R7/5P2/6P1/r4K2/8 w - - 0 40", 2, "0729a6db5e50"},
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
