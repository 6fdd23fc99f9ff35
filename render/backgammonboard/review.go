package backgammonboard

import (
	"fmt"
	"slices"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/internal/legend"
)

var _ render.Commentator[backgammon.View] = Board{}

// Compare implements [render.Commentator]. A step that both plays make is drawn
// solid, and where the two only run along each other the dashes lie on top.
func (b Board) Compare(v backgammon.View, played, better string, scene render.Scene) []byte {
	v.Last = backgammon.LastTurn{}
	p := newPicture(v, scene)
	p.checkers(v.Turn, nil, unmarked)
	p.dice(nil)
	hops := func(text string) []hop {
		move, _ := backgammon.Rules{}.Parse(v, text) // What is not a play has no steps.
		return p.hops(v.Turn, v.Sides[v.Turn], move.Play.Steps())
	}
	solid := hops(better)
	p.arrows(solid, drafted)
	for _, h := range hops(played) {
		if !slices.ContainsFunc(solid, func(other hop) bool { return other.from == h.from && other.to == h.to }) {
			p.Arrow(canvas.Arrow{From: h.from, To: h.to, Short: checkerSize/2 - 5, Color: canvas.Alert, Outline: ebony, Dashed: true})
		}
	}
	return legend.Below(p.Canvas, p.palette,
		legend.Move{Text: b.Label(v, played, scene), Color: canvas.Alert, Outline: ebony},
		legend.Move{Text: b.Label(v, better, scene), Color: drafted.colour(), Outline: ebony}, scene.Language)
}

// Remark implements [render.Commentator].
func (Board) Remark(remark games.Event, scene render.Scene) string {
	var n [3]int
	copy(n[:], remark.Numbers)
	equity := scene.Say("review.decimal", "Whole", n[0]/1000, "Fraction", fmt.Sprintf("%03d", n[0]%1000))
	return scene.Say("backgammon.remark."+remark.Kind,
		"Name", scene.Name(remark.Seat), "Count", n[0], "First", n[0], "Second", n[1], "Third", n[2], "Equity", equity)
}
