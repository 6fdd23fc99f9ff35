package ai

import (
	"crypto/sha256"
	"fmt"
	"runtime"
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/gametest"
)

// People know these levels by how they play, so each digest is of every move that
// the level made in the first release, in a single game, a money game and a match.
func TestTheFirstLevelsKeepTheirMoves(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round the first network's sums differently")
	}
	for level, want := range map[games.Level]string{games.Easy: "140a5de3ab4d9b7a", games.Medium: "91c20e490074fe49", games.Hard: "57ba9b8cad5af26d"} {
		digest := sha256.New()
		for seed, options := range []games.Options{{}, {"cube": "true"}, {"match": "7"}} {
			g := gametest.Begin(t, games.Adapt(backgammon.Rules{}), options, 2, seed, nil)
			for !g.Over() {
				seat := g.Mover()
				move := Computer{}.Choose(t.Context(), g.View(games.SeatedAt(seat)).(backgammon.View), level, g.Random)
				fmt.Fprintln(digest, move)
				g.Move(t, seat, move)
			}
		}
		if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != want {
			t.Errorf("%s's moves have the digest %s, want %s", level, got, want)
		}
	}
}
