package backgammonboard

import (
	"image"
	"slices"

	"spelbord/games/backgammon"
	"spelbord/render"
	"spelbord/render/canvas"
)

// Point implements [render.Pointer]: a play is shown by an arrow for each step,
// and any other move by its label.
func (b Board) Point(v backgammon.View, text string, scene render.Scene) []byte {
	move, err := backgammon.Rules{}.Parse(v, text)
	if err != nil {
		return b.Picture(v, scene)
	}
	v.Last = backgammon.LastTurn{}
	p := newPicture(v, scene)
	p.checkers(v.Turn, nil, unmarked)
	p.arrows(p.hops(v.Turn, v.Sides[v.Turn], move.Play.Steps()), drafted)
	p.dice(nil)
	if move.Action != backgammon.PlayDice {
		const width = barColumn*pointWidth - 12
		box := around(p.half(1-v.Turn), width, bandHeight-20)
		p.RoundRect(box, canvas.Radius, canvas.ToMove)
		p.Paragraph(box.Inset(6), label(v, move, scene), canvas.Style{Font: canvas.Bold(canvas.BodySize), Color: ebony, Align: canvas.Center})
	}
	return p.PNG()
}

// hop is a checker's way to where it stops or hits, as it lies in the picture.
type hop struct {
	from, to         image.Point
	first, last, hit bool
}

// hops follows a play from the side that it is made from. Like the notation, it
// leaves out the points that a checker only touches.
func (l layout) hops(seat int, side backgammon.Side, steps []backgammon.Step) []hop {
	var hops []hop
	for _, route := range backgammon.Routes(steps) {
		start := route[0].From
		side[start]--
		next := hop{from: l.spot(seat, int(start), int(side[start])), first: true}
		for i, step := range route {
			next.to, next.last, next.hit = l.spot(seat, int(step.To), int(side[step.To])), i == len(route)-1, step.Hit
			if next.last || next.hit {
				hops, next = append(hops, next), hop{from: next.to}
			}
		}
		side[route[len(route)-1].To]++
	}
	return hops
}

// arrows draws one for each hop.
func (p picture) arrows(hops []hop, m mark) {
	for _, hop := range slices.Backward(hops) {
		p.Arrow(hop.arrow(m))
	}
}

// arrow stops at the checker's rim if it is the checker's last, so that the checker
// and any number on it stay in sight.
func (h hop) arrow(m mark) canvas.Arrow {
	arrow := canvas.Arrow{From: h.from, To: h.to, Color: m.colour(), Outline: ebony}
	if h.last {
		arrow.Short = checkerSize/2 - 5
	}
	return arrow
}
