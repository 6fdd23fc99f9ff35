package catalog_test

import (
	"testing"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/words"
)

// grid is a message's rows of controls. A menu is a row with no buttons, since a
// tap on one only opens it.
type grid [][]render.Choice

func gridOf(controls render.Controls) grid {
	return append(make(grid, len(controls.Menus)), controls.Padded()...)
}

// under lists the live buttons of the next grid that take a button's place, with
// the rows counted from the top and from the bottom.
func (g grid) under(row, column int, next grid) (live []render.Choice) {
	for _, at := range []int{row, len(next) - len(g) + row} {
		if at >= 0 && at < len(next) && column < len(next[at]) && !next[at][column].Disabled {
			live = append(live, next[at][column])
		}
	}
	return live
}

// moverSees gives the controls that a seat moves by: its hand, or the board's.
func moverSees(entry catalog.Entry, state games.State, seat int) grid {
	scene := render.Scene{Language: words.English}
	if entry.Spec().Hands {
		panel, _ := entry.Board.Panel(state.View(games.SeatedAt(seat)), render.Hand, scene)
		return gridOf(panel.Controls)
	}
	return gridOf(entry.Board.Controls(state.View(games.Spectator()), scene))
}

func TestADoubleTapMakesOneMove(t *testing.T) {
	type tap struct {
		game  *gametest.Game
		seat  int
		shown grid
	}
	var last tap
	checked := map[string]int{}
	randomPlay(t, func(t *testing.T, entry catalog.Entry, g *gametest.Game) {
		before := last
		last = tap{g, g.Mover(), moverSees(entry, g.State, g.Mover())}
		if before.game != g || before.seat != last.seat || g.Setup.Seats == 0 {
			return // the second tap is out of turn, or repeats a party's answer
		}
		for row, buttons := range before.shown {
			for column, button := range buttons {
				if button.Move != g.Last.Move {
					continue
				}
				checked[entry.Spec().Name]++
				for _, live := range before.shown.under(row, column, last.shown) {
					// A second 6 that cannot be played leaves nothing to do but roll again.
					if onlyRolls := live.Move == button.Move && len(g.Legal(last.seat)) == 1 && column > 0 && !entry.Spec().Hands; onlyRolls {
						continue
					}
					if live.Move != "" || button.Move == "roll" {
						t.Fatalf("step %d: %q takes the place of %q", len(g.Log), live.Label, button.Label)
					}
				}
			}
		}
	})
	for _, name := range []string{"backgammon", "fia", "domino", "timeline"} {
		if checked[name] < 20 {
			t.Errorf("only %d taps were tried in %s", checked[name], name)
		}
	}
}

func TestADoubleTapOnTheLastStepConfirmsNothing(t *testing.T) {
	entry, _ := catalog.Find("backgammon")
	scene, confirmations := render.Scene{Language: words.English}, 0
	for g := gametest.Begin(t, entry.Game, nil, 2, 1, nil); len(g.Log) < 60 && !g.Over(); g.Step(t) {
		view, shown := g.View(games.SeatedAt(g.Mover())), moverSees(entry, g.State, g.Mover())
		for len(shown) > 0 {
			row := g.Random.IntN(len(shown))
			if len(shown[row]) < 2 || !shown[row][0].Disabled {
				if row == 0 {
					break
				}
				continue
			}
			column := 1 + g.Random.IntN(len(shown[row])-1)
			panel, err := entry.Board.Panel(view, shown[row][column].Draft, scene)
			if err != nil {
				t.Fatal(err)
			}
			next := gridOf(panel.Controls)
			for _, live := range shown.under(row, column, next) {
				if live.Move != "" {
					t.Fatalf("step %d: %q takes the place of %q", len(g.Log), live.Label, shown[row][column].Label)
				}
			}
			if shown = next; panel.Buttons[0][0].Move != "" {
				confirmations++
			}
		}
	}
	if confirmations < 10 {
		t.Errorf("only %d plays were built", confirmations)
	}
}
