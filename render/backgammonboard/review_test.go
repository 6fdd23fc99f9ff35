package backgammonboard

import (
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/render"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

func TestAComparisonWithEightArrowsFitsItsFile(t *testing.T) {
	v := backgammon.View{State: backgammon.State{
		Length: 25, HasCube: true, Game: 1, Cube: 1, Owner: games.Nobody,
		Sides: backgammon.Opening(), Phase: backgammon.Playing, Dice: backgammon.Dice{4, 4},
	}}
	const name = "Wolfgang Amadeus Mozart Quigley"
	for facing := range 2 {
		scene := render.Scene{Language: words.Swedish, Names: []string{name, name}, Facing: facing}
		canvastest.Check(t, Board{}.Compare(v, "13/9(2) 6/2(2)", "24/20(2) 8/4(2)", scene))
	}
}

func TestAnEquityIsWrittenInTheReadersWay(t *testing.T) {
	cost := games.Event{Kind: "cost", Numbers: []int{120}}
	for language, want := range map[words.Language]string{
		words.English:   "It costs 0.120 in equity (expected points).",
		words.Norwegian: "Det koster 0,120 i equity (forventede poeng).",
	} {
		if got := (Board{}).Remark(cost, render.Scene{Language: language}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
