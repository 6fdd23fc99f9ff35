package backgammonboard

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/gametest"
)

func TestAPlayThatIsToldHasTheBoardsNumbers(t *testing.T) {
	live, past := english(), english()
	past.Past = true
	g := gametest.Begin(t, games.Adapt(backgammon.Rules{}), nil, 2, 1, nil)
	for !g.Over() {
		g.Step(t)
		v, scene := g.View(games.Spectator()).(backgammon.View), past
		if g.Last.Events[0].Kind != backgammon.Played {
			continue
		}
		if g.Over() {
			scene = live
		} else if text := (Board{}).Text(v, live); !strings.Contains(text, "numbered for "+colourName(v.Turn, live)) {
			t.Fatalf("the live board is not numbered for the player on turn: %s", text)
		}
		// The checker that moved last stands on the point that the play names.
		_, own, _ := strings.Cut(Board{}.Text(v, scene), "pips**\n")
		own, _, _ = strings.Cut(own, "\n")
		step := v.Last.Steps[len(v.Last.Steps)-1]
		if !strings.Contains(Board{}.Alt(v, scene), "numbered for "+colourName(g.Last.Seat, scene)) ||
			step.To != backgammon.Off && !strings.Contains(own, fmt.Sprint(" on ", step.To)) {
			t.Fatalf("after %s by seat %d the board says: %s", g.Last.Move, g.Last.Seat, Board{}.Text(v, scene))
		}
	}
	v := g.View(games.Spectator()).(backgammon.View)
	last := Board{}.Picture(v, live)
	if v.Turn = g.Last.Seat; !bytes.Equal(last, Board{}.Picture(v, live)) {
		t.Error("the last picture is not numbered for the winner")
	}
}
