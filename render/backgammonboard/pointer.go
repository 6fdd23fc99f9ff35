package backgammonboard

import (
	"image"
	"math"

	"github.com/fogleman/gg"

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
	p.dice(nil)
	if move.Action != backgammon.PlayDice {
		const width = barColumn*pointWidth - 12
		box := around(p.half(1-v.Turn), width, bandHeight-20)
		p.RoundRect(box, canvas.Radius, canvas.ToMove)
		p.Paragraph(box.Inset(6), label(v, move, scene), canvas.Style{Font: canvas.Bold(canvas.BodySize), Color: ebony, Align: canvas.Center})
	}
	side := v.Sides[v.Turn]
	for _, route := range backgammon.Routes(move.Play.Steps()) {
		for _, step := range route {
			side[step.From]--
			p.arrow(p.spot(v.Turn, int(step.From), int(side[step.From])), p.spot(v.Turn, int(step.To), int(side[step.To])))
			side[step.To]++
		}
	}
	return p.PNG()
}

func (p picture) arrow(from, to image.Point) {
	const head, shaft = 22, 4
	box := image.Rectangle{Min: from, Max: to}.Canon().Inset(-head)
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	length := math.Hypot(dx, dy)
	p.Draw(p.palette.Sprite(box.Dx(), box.Dy(), func(dc *gg.Context) {
		dc.Translate(float64(from.X-box.Min.X), float64(from.Y-box.Min.Y))
		dc.Rotate(math.Atan2(dy, dx))
		neck := length - head
		for _, corner := range [][2]float64{{0, -shaft}, {neck, -shaft}, {neck, -13}, {length, 0}, {neck, 13}, {neck, shaft}, {0, shaft}} {
			dc.LineTo(corner[0], corner[1])
		}
		dc.ClosePath()
		dc.SetColor(ebony)
		dc.SetLineWidth(4)
		dc.StrokePreserve()
		dc.SetColor(canvas.ToMove)
		dc.Fill()
	}), box.Min.X, box.Min.Y)
}
