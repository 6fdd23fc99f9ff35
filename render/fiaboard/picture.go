package fiaboard

import (
	"fmt"
	"image"
	"slices"

	"spelbord/games/fia"
	"spelbord/render"
	"spelbord/render/canvas"
)

// painter draws one picture.
type painter struct {
	*canvas.Canvas
	*art
	view fia.View
}

// Picture shows the pieces, the last move's trail, and where the roll can lead.
func (Board) Picture(v fia.View, scene render.Scene) []byte { return picture(v, v.Choices(), scene) }

// Point marks where one move leads, and no other.
func (Board) Point(v fia.View, move string, scene render.Scene) []byte {
	return picture(v, named(v, move), scene)
}

func picture(v fia.View, marked []fia.Move, scene render.Scene) []byte {
	a := loadArt()
	p := painter{a.palette.Canvas(canvas.Width, height), a, v}
	p.Draw(a.board, 0, 0)
	if v.Die == 0 {
		marked = nil
	}
	if v.LastMove.Face > 0 {
		p.trail(v.LastMove, marked)
	}
	for _, move := range marked {
		p.target(move)
	}
	for seat := range v.Seats {
		p.plate(seat, scene)
		if v.Left[seat] == 0 {
			p.pieces(seat)
		}
	}
	if roll := v.LastRoll; roll.Face > 0 {
		corner := around(nestAt(v.Color(roll.Seat)), dieSize).Min
		p.Draw(a.dice[roll.Face-1], corner.X, corner.Y)
	}
	return p.PNG()
}

func (p painter) number(text string, at image.Point, size int, color canvas.Color) {
	p.Text(around(at, cell), text, canvas.Style{Font: canvas.Bold(size), Color: color, Align: canvas.Center})
}

func (p painter) plate(seat int, scene render.Scene) {
	v, color := &p.view, p.view.Color(seat)
	plate := canvas.Plate{
		Name: canvas.Name(scene.PlainName(seat), colorName(color, scene)), Icon: p.figures[color].icon,
		ToMove: seat == v.Turn && !v.Over(), Winner: seat == v.Turn && v.Over(), Out: v.Left[seat] > 0,
	}
	if !plate.Out {
		plate.Detail = fmt.Sprintf("%d/%d", v.Count(seat, fia.Centre), v.Pieces)
	}
	p.Plate(plateBox(color), plate)
}

// pieces draws a seat's pieces. One that is home leaves a star in the nest.
func (p painter) pieces(seat int) {
	color, steps := p.view.Color(seat), p.view.Of(seat)
	figure := p.figures[color]
	for piece, step := range steps {
		at, token, size := perchAt(color, piece), figure.piece, 30
		switch {
		case step == fia.Centre:
			p.star.stamp(p.Canvas, at, ink)
			continue
		case step == fia.Nest:
		case p.view.Count(seat, step) == 2:
			shift := image.Pt(13, 13)
			if slices.Index(steps, step) == piece {
				shift = shift.Mul(-1)
			}
			at, token, size = dotAt(color, step).Add(shift), figure.paired, 22
		default:
			at = dotAt(color, step)
		}
		token.edge.stamp(p.Canvas, at, ink)
		token.face.stamp(p.Canvas, at, figure.paint)
		p.number(numeral(piece), at.Add(image.Pt(0, figure.numberDrop)), size, figure.number)
	}
}

// trail marks the last move: an outline where the piece stood, a footprint on
// each dot that it crossed, and a burst where it knocked another out.
func (p painter) trail(made fia.Made, marked []fia.Move) {
	color := p.view.Color(made.Seat)
	leave := func(m mark, at image.Point) {
		if !slices.ContainsFunc(marked, func(move fia.Move) bool { return p.end(move) == at }) {
			m.stamp(p.Canvas, at, ink)
		}
	}
	if made.From == fia.Nest {
		leave(p.figures[color].ghost, perchAt(color, made.Piece))
	} else {
		if made.From == 1 { // the outline would not show on the arrow
			p.dot.stamp(p.Canvas, dotAt(color, 1), p.figures[color].tint)
		}
		leave(p.figures[color].ghost, dotAt(color, made.From))
	}
	for walked := 1; walked < made.Face && !made.Pair; walked++ {
		if step := min(made.From+walked, 2*fia.Centre-made.From-walked); step != fia.Centre && step != made.From && step > 1 {
			leave(p.footprint, dotAt(color, step))
		}
	}
	halo := p.halo
	if made.Knocked {
		halo = p.burst
	}
	halo.stamp(p.Canvas, dotAt(color, made.To), ink)
	p.clearing.stamp(p.Canvas, dotAt(color, made.To), white)
	if made.To == fia.Centre {
		p.star.stamp(p.Canvas, middle(), ink)
	}
}

func (p painter) end(move fia.Move) image.Point { return dotAt(p.view.Color(p.view.Turn), move.To) }

// target rings the dot where a move would end. A free one shows which piece
// would come.
func (p painter) target(move fia.Move) {
	at, text := p.end(move), numeral(move.Piece)
	p.ring.stamp(p.Canvas, at, ink)
	if _, count := p.view.Victim(p.view.Turn, move); count > 0 || move.From == move.To {
		return
	}
	if move.Pair {
		text = "×2"
	}
	p.dot.stamp(p.Canvas, at, white)
	p.number(text, at, 26, ink)
}
