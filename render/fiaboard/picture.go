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
	p := painter{a.board.Canvas(height), a, v}
	if v.Die == 0 {
		marked = nil
	}
	if v.LastMove.Face > 0 {
		p.trail(v.LastMove)
	}
	for _, move := range marked {
		p.target(move)
	}
	for seat := range v.Seats {
		p.plate(seat, scene)
	}
	p.pieces()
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

// placed is a piece where it is drawn.
type placed struct {
	pawn
	at    image.Point
	piece int
	ink   canvas.Color
}

// pieces draws the farthest first, since a pawn's head hides what is behind it.
func (p painter) pieces() {
	var all []placed
	for seat := range p.view.Seats {
		if p.view.Left[seat] == 0 {
			all = p.place(all, seat)
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return a.at.Y - b.at.Y })
	for _, one := range all {
		p.Draw(one.sprite, one.at.X-pawnSize/2, one.at.Y-pawnSize/2)
		p.number(numeral(one.piece), one.at.Add(one.numberAt), one.fontSize, one.ink)
	}
}

// place appends a seat's pieces. One that is home leaves a star in the nest, and
// one that has been knocked out lies on its side there.
func (p painter) place(all []placed, seat int) []placed {
	color, steps := p.view.Color(seat), p.view.Of(seat)
	figure := p.figures[color]
	for piece, step := range steps {
		one := placed{figure.standing, perchAt(color, piece), piece, figure.number}
		switch {
		case step == fia.Centre:
			p.star.stamp(p.Canvas, one.at.Sub(image.Pt(0, 8)), figure.shadow)
			continue
		case step == fia.Nest && p.view.Fallen.Has(seat, piece):
			one.pawn, one.at = figure.fallen, fallenAt(color, piece)
		case step == fia.Nest:
		case p.view.Count(seat, step) == 2:
			shift := image.Pt(16, 3)
			if slices.Index(steps, step) == piece {
				shift = shift.Mul(-1)
			}
			one.pawn, one.at = figure.paired, dotAt(color, step).Add(shift)
		default:
			one.at = dotAt(color, step)
		}
		all = append(all, one)
	}
	return all
}

// trail draws the last move as a path in its colour, with a bead on each dot that
// the piece touched. A knock-out is a burst, and an arrow from there to the nest.
func (p painter) trail(made fia.Made) {
	color := p.view.Color(made.Seat)
	paint, end := p.figures[color].paint, dotAt(color, made.To)
	path := pathOf(color, made)
	for _, band := range []struct {
		width int
		color canvas.Color
	}{{14, ink}, {8, paint}} {
		for i := 1; i < len(path); i++ {
			p.Fill(between(path[i-1], path[i], band.width), band.color)
		}
	}
	for _, at := range path {
		p.stride.stamp(p.Canvas, at, paint)
	}
	if made.From == fia.Nest {
		p.Arrow(canvas.Arrow{From: perchAt(color, made.Piece), To: path[0], Short: 14, Color: paint, Outline: ink})
	}
	for i := range p.view.Seats * fia.MostPieces {
		if seat, piece := i/fia.MostPieces, i%fia.MostPieces; p.view.JustFallen.Has(seat, piece) && p.view.Left[seat] == 0 {
			p.Arrow(canvas.Arrow{From: end, To: fallenAt(p.view.Color(seat), piece), Short: 36, Color: white, Outline: ink})
			break // one arrow serves a pair
		}
	}
	switch {
	case made.Knocked:
		p.burst.stamp(p.Canvas, end, flame)
		p.dot.stamp(p.Canvas, end, white)
	case made.To == fia.Centre:
		p.halo.stamp(p.Canvas, end, paint)
		p.star.stamp(p.Canvas, end, p.figures[color].number)
	default:
		p.halo.stamp(p.Canvas, end, p.figures[color].tint)
	}
}

// pathOf lists the dots that a move touched, in order, also those of a bounce.
func pathOf(color fia.Color, made fia.Made) []image.Point {
	if made.Pair {
		return []image.Point{dotAt(color, 1)}
	}
	var path []image.Point
	for step := max(made.From, 1); step <= made.From+made.Face; step++ {
		path = append(path, dotAt(color, min(step, 2*fia.Centre-step)))
	}
	return path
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
