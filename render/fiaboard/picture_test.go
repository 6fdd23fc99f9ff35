package fiaboard

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/canvas/canvastest"
)

func TestPiecesAndTheirNumbersStandOutToEveryEye(t *testing.T) {
	canvastest.CheckContrast(t, 3, ink, birch, grain, white, flame)
	// The hues that are confused differ in lightness, besides the shapes of their heads.
	all := sides()
	canvastest.CheckContrast(t, 1.5, all[fia.Green].paint, all[fia.Red].paint, all[fia.Blue].paint, all[fia.Yellow].paint)
	for _, s := range all {
		canvastest.CheckContrast(t, 3, s.number, s.paint)
		canvastest.CheckContrast(t, 3, ink, s.tint)
	}
}

func TestThePathTouchesEveryDotOfAMove(t *testing.T) {
	for _, c := range []struct {
		move  fia.Move
		face  int
		steps []int
	}{
		{fia.Move{From: 9, To: 12}, 3, []int{9, 10, 11, 12}},
		{fia.Move{To: 6}, 6, []int{1, 2, 3, 4, 5, 6}},
		{fia.Move{To: 1, Pair: true}, 6, []int{1}},
		{fia.Move{From: 43, To: 43}, 4, []int{43, 44, 45, 44, 43}},
	} {
		var want []image.Point
		for _, step := range c.steps {
			want = append(want, dotAt(fia.Blue, step))
		}
		if got := pathOf(fia.Blue, fia.Made{Roll: fia.Roll{Face: c.face}, Move: c.move}); !slices.Equal(got, want) {
			t.Errorf("%v passes %v, want %v", c.move, got, want)
		}
	}
}

// A knock-out makes the largest pictures, with its arrow across the board.
func TestEveryKnockOutOfAGameIsSeenAndNeedsOneEncoding(t *testing.T) {
	scene := render.Scene{Names: []string{"Åsa Öberg-Wägner", "QuizMästare_Björn#8", "Chidi Okonkwo-Berg", "Dagny Kristiansen"}}
	knocks := 0
	for g := gametest.Begin(t, games.Adapt(fia.Rules{}), nil, 4, 1, nil); !g.Over() && knocks < 30; g.Step(t) {
		v := g.View(games.Spectator()).(fia.View)
		if v.JustFallen == 0 {
			continue
		}
		knocks++
		whole := Board{}.Picture(v, scene)
		canvastest.CheckFirstTry(t, whole)
		v.JustFallen = 0
		lying := Board{}.Picture(v, scene)
		if v.Fallen = 0; bytes.Equal(whole, lying) || bytes.Equal(lying, Board{}.Picture(v, scene)) {
			t.Fatalf("step %d: a knock-out lacks its arrow or its fallen piece", len(g.Log))
		}
	}
	if knocks == 0 {
		t.Error("nobody was knocked out")
	}
}
