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
// solid, and arrows that run along one line are laid side by side.
func (b Board) Compare(v backgammon.View, played, better string, scene render.Scene) []byte {
	v.Last = backgammon.LastTurn{}
	p := newPicture(v, scene)
	p.checkers(v.Turn, nil, unmarked)
	p.dice(nil)
	hops := func(text string) []hop {
		move, _ := backgammon.Rules{}.Parse(v, text) // What is not a play has no steps.
		return p.hops(v.Turn, v.Sides[v.Turn], move.Play.Steps())
	}
	const gap = 24
	var arrows []canvas.Arrow
	add := func(arrow canvas.Arrow) {
		arrows = append(arrows, legend.Apart(arrow, arrows, gap, p.Bounds().Size().Div(2)))
	}
	solid := hops(better)
	for _, h := range solid {
		add(h.arrow(drafted))
	}
	for _, h := range hops(played) {
		if !slices.ContainsFunc(solid, func(other hop) bool { return other.from == h.from && other.to == h.to }) {
			add(canvas.Arrow{From: h.from, To: h.to, Short: checkerSize/2 - 5, Color: canvas.Alert, Outline: ebony, Dashed: true})
		}
	}
	for _, arrow := range arrows {
		p.Arrow(arrow)
	}
	return legend.Below(p.Canvas, 0, p.Bounds().Dy(), p.palette,
		legend.Colors{Fill: canvas.Alert, Outline: ebony}, legend.Colors{Fill: drafted.colour(), Outline: ebony}, scene.Language)
}

// Remark implements [render.Commentator].
func (Board) Remark(remark games.Event, scene render.Scene) string {
	var n [3]int
	copy(n[:], remark.Numbers)
	equity := scene.Say("review.decimal", "Whole", n[0]/1000, "Fraction", fmt.Sprintf("%03d", n[0]%1000))
	return scene.Say("backgammon.remark."+remark.Kind,
		"Name", scene.Name(remark.Seat), "Count", n[0], "First", n[0], "Second", n[1], "Third", n[2], "Equity", equity)
}
