package dominoboard

import (
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/gametest"
	"spelbord/render"
)

func TestASideIsReadOnlyWhereItMeansOneMove(t *testing.T) {
	sides := map[string]domino.Arm{"left": domino.Left, "Till vänster": domino.Left, "höger": domino.Right, "on the right end": domino.Right, "til høyre": domino.Right}
	var played, offered, refused int
	for seed := range 6 {
		variant := []string{"block", "fives"}[seed%2]
		g := gametest.Begin(t, games.Adapt(domino.Rules{}), games.Options{"variant": variant}, 2, seed, nil)
		for range 12 {
			g.Step(t)
			v := g.View(games.SeatedAt(g.Mover())).(domino.View)
			ends := v.Ends()
			for side, arm := range sides {
				fitting := v.Hand & domino.Suit(int(ends.At[arm].Number))
				text, err := Board{}.Interpret(v, side, render.Scene{})
				switch choices := choicesOf(err); {
				case ends.Open == 0:
				case err == nil:
					played++
					move, err := domino.Rules{}.Parse(v, text)
					straight := v.Laid().Len() <= 4
					if err != nil || fitting.Len() > 1 || (straight || fitting != 0) && (!fitting.Has(move.Tile) || ends.At[move.Arm].Number != ends.At[arm].Number) {
						t.Errorf("%q is %q (%v), where %s fit", side, text, err, fitting)
					}
				case len(choices) > 0:
					offered++
					for _, tile := range fitting.Tiles() {
						want := domino.Rules{}.Format(v, domino.Move{Tile: tile, Arm: arm})
						named, err := Board{}.Interpret(v, tile.String()+" "+side, render.Scene{})
						if !slices.Contains(choices, want) || named != want && !slices.Contains(choicesOf(err), want) {
							t.Errorf("%q offers %q, and with its tile gives %q (%v); want %s", side, choices, named, err, want)
						}
					}
				case fitting != 0:
					t.Errorf("%q is refused, though %s fit: %v", side, fitting, err)
				default:
					refused++
				}
			}
		}
	}
	if min(played, offered, refused) == 0 {
		t.Errorf("%d were played, %d offered and %d refused", played, offered, refused)
	}
}
