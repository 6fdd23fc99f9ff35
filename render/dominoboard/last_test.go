package dominoboard

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

func TestARoundsLastTileIsPicturedUntilAllHaveHadATurn(t *testing.T) {
	scene := render.Scene{Language: words.English, Names: canvastest.HostileNames()[2:6]}
	for _, variant := range []string{"block", "fives"} {
		g := gametest.Begin(t, games.Adapt(domino.Rules{}), games.Options{"variant": variant}, 4, 1, nil)
		view := func() domino.View { return g.View(games.Spectator()).(domino.View) }
		for view().Round == 1 {
			g.Step(t)
		}
		laid := view().Last.Laid
		last := laid[len(laid)-1].Tile.String()
		if move := g.Log[len(g.Log)-1].Move; !strings.HasPrefix(move, last) || !strings.Contains(Board{}.Alt(view(), scene), "Last laid: "+last) {
			t.Errorf("%s ended with %s, but is told as %q", variant, move, Board{}.Alt(view(), scene))
		}
		for v := view(); v.Laid().Len() < 4; v = view() {
			whole := Board{}.Picture(v, scene)
			canvastest.CheckFirstTry(t, whole)
			if v.Last.Laid = slices.Clone(laid[:len(laid)-1]); bytes.Equal(whole, Board{}.Picture(v, scene)) {
				t.Errorf("%s does not show the last tile once %d new ones are laid", variant, v.Laid().Len())
			}
			g.Step(t)
		}
	}
}
