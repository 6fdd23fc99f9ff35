package backgammonboard

import (
	"bytes"
	"image/color"
	"testing"

	"spelbord/games/backgammon"
	"spelbord/render/canvas"
	"spelbord/render/canvas/canvastest"
)

func TestCheckersAndArrowsStandOutToEveryEye(t *testing.T) {
	canvastest.CheckContrast(t, 3, ebony, maple, teal, brick, ivory, canvas.LastMove, canvas.ToMove)
	canvastest.CheckContrast(t, 3, ivory, teal, brick, wood)
	canvastest.CheckContrast(t, 3, silver, wood, darkWood)
}

func TestTheLastPlayIsAnArrowForEachChecker(t *testing.T) {
	v := rolled(backgammon.Position{{24: 1, 18: 1, 13: 4, 8: 4, 6: 5}, backgammon.Opening()[1]}, 2, 1)
	v.Turn = backgammon.Dark
	v.Last = backgammon.LastTurn{Dice: backgammon.Dice{6, 5}, Steps: []backgammon.Step{{From: 24, To: 18, Die: 6}, {From: 13, To: 8, Die: 5}}}
	pixels, l := canvastest.Check(t, Board{}.Picture(v, english())), layout{backgammon.Light}
	for _, ends := range [][4]int{{24, 1, 18, 0}, {13, 4, 8, 3}} {
		from, to := l.spot(backgammon.Light, ends[0], ends[1]), l.spot(backgammon.Light, ends[2], ends[3])
		if at := from.Add(to).Div(2); pixels.At(at.X, at.Y) != color.RGBAModel.Convert(canvas.LastMove) {
			t.Errorf("no arrow leads from %d to %d", ends[0], ends[2])
		}
	}
}

func TestOnlyOneRollIsShown(t *testing.T) {
	v := rolled(backgammon.Opening(), 4, 4)
	alone := Board{}.Picture(v, english())
	v.Last = backgammon.LastTurn{Seat: backgammon.Dark, Dice: backgammon.Dice{6, 5}}
	if !bytes.Equal(alone, Board{}.Picture(v, english())) {
		t.Error("the last roll lies beside the one that is to be played")
	}
	v.Phase, v.Dice = backgammon.Rolling, backgammon.Dice{}
	last := Board{}.Picture(v, english())
	if v.Last.Dice[1] = 2; bytes.Equal(last, Board{}.Picture(v, english())) {
		t.Error("the last roll is not shown while there is no other")
	}
}

func TestTheLongestArrowsOnTheFullestBoardsNeedOneEncoding(t *testing.T) {
	for seed := range uint64(4) {
		v, scene := fullest(seed)
		plays, position := v.Plays(), v.Position()
		for i := 0; i < len(plays); i += len(plays)/6 + 1 {
			canvastest.CheckFirstTry(t, Board{}.Point(v, position.Write(plays[i].Steps()), scene))
		}
		canvastest.CheckFirstTry(t, Board{}.Point(rolled(backgammon.Opening(), 6, 6), "13/7(4)", scene))
	}
}
