package chessboard

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/canvas"
)

// bannerHeight is added below a finished game, for its result.
const bannerHeight = 44

// Picture draws the position between the players' plates.
func (Board) Picture(v chess.View, scene render.Scene) []byte {
	d := begin(&v, scene)
	d.pieces()
	return d.PNG()
}

// Point draws the position with a move as an arrow. A claim, or a move that does
// not fit the position, gives the bare position.
func (Board) Point(v chess.View, move string, scene render.Scene) []byte {
	d := begin(&v, scene)
	d.pieces()
	if m, ok := readMove(v, move); ok && m != chess.Claim {
		d.arrow(m)
	}
	return d.PNG()
}

// reachPicture marks a piece and the squares that it can go to.
func reachPicture(v chess.View, moves []chess.Move, scene render.Scene) []byte {
	v.Last = 0 // One kind of mark at a time is easier to read.
	d := begin(&v, scene)
	d.highlight(moves[0].From())
	for _, m := range moves {
		if box := d.box(m.To()); v.Position.At(m.To()) == 0 {
			d.RoundRect(box.Inset(squareSize/3+2), squareSize, guide)
		} else {
			d.Frame(box, 0, 7, guide)
		}
	}
	d.pieces()
	return d.PNG()
}

// drawing is a picture of one view in the making.
type drawing struct {
	*canvas.Canvas
	art   *art
	view  *chess.View
	scene render.Scene
	near  chess.Side
}

// begin draws everything that lies under and around the pieces.
func begin(v *chess.View, scene render.Scene) drawing {
	a, tall := loadArt(), height
	if v.Over() {
		tall += bannerHeight
	}
	near := sideOf(scene.Facing)
	d := drawing{a.boards[near].Canvas(tall), a, v, scene, near}
	d.plate(d.near.Other(), canvas.Margin)
	d.plate(d.near, nearPlate)
	if v.Over() {
		box := canvas.Box(canvas.Margin, height-canvas.Margin/2, canvas.Width-2*canvas.Margin, bannerHeight)
		d.Text(box, result(v.Result, scene.Language), canvas.Style{
			Font: canvas.Bold(canvas.BodySize), Color: canvas.LastMove, Align: canvas.Center,
		})
	}
	if v.Last != 0 {
		d.highlight(v.Last.From())
		d.highlight(v.Last.To())
	}
	if v.Check != chess.NoSquare {
		d.put(a.check, v.Check)
	}
	return d
}

func (d drawing) box(square chess.Square) image.Rectangle { return squareBox(square, d.near) }

func (d drawing) put(sprite *canvas.Sprite, square chess.Square) {
	corner := d.box(square).Min
	d.Draw(sprite, corner.X, corner.Y)
}

// highlight frames the square too, for those who cannot see its tint.
func (d drawing) highlight(square chess.Square) {
	d.Fill(d.box(square), shade(square, lightMoved, darkMoved))
	d.Frame(d.box(square), 0, 3, movedFrame)
}

func (d drawing) pieces() {
	for taken := d.view.Position.Taken(); taken != 0; taken = taken.Rest() {
		piece := d.view.Position.At(taken.First())
		d.put(d.art.pieces[piece.Side()][piece.Kind()], taken.First())
	}
}

// plate shows a player, what they have taken, and by how much they lead.
func (d drawing) plate(side chess.Side, top int) {
	v, seat := d.view, int(side)
	offsets, width := fan(v.Captured[side])
	lead, style := "", canvas.Style{Font: canvas.Bold(canvas.SmallSize + 2), Color: canvas.Bright}
	if points := advantage(v, side); points > 0 {
		lead = "+" + strconv.Itoa(points)
	}
	free := d.Plate(canvas.Box(canvas.Margin, top, canvas.Width-2*canvas.Margin, canvas.PlateHeight), canvas.Plate{
		Name:    canvas.Name(d.scene.PlainName(seat), sideName(side, d.scene.Language)),
		Icon:    d.art.small[side][chess.King],
		Detail:  score(v.Result, side),
		Reserve: width + style.Font.Width(lead),
		ToMove:  !v.Over() && v.Position.Turn() == side,
		Winner:  v.Result.Won && v.Result.Winner == side,
	})
	for i, kind := range v.Captured[side] {
		d.Draw(d.art.small[side.Other()][kind], free.Min.X+offsets[i], top+(canvas.PlateHeight-smallSize)/2)
	}
	free.Min.X += width
	d.Text(free, lead, style)
}

// fan lays out captured pieces so that those of one kind overlap.
func fan(kinds []chess.Kind) (offsets []int, width int) {
	const sameKind, nextKind = 12, 28
	x := -nextKind
	for i, kind := range kinds {
		if i > 0 && kind == kinds[i-1] {
			x += sameKind
		} else {
			x += nextKind
		}
		offsets, width = append(offsets, x), x+smallSize+canvas.Margin/2
	}
	return offsets, width
}

// arrow starts at the edge of the moving piece, so that it stays in sight. A
// promoted piece is shown in the corner of its target.
func (d drawing) arrow(m chess.Move) {
	const shaft, barb, head, clearance = 8, 23, 36, 24
	from, to := d.box(m.From()), d.box(m.To())
	area := from.Union(to)
	start, way := from.Min.Sub(area.Min), to.Min.Sub(from.Min)
	d.Draw(d.art.palette.Sprite(area.Dx(), area.Dy(), func(dc *gg.Context) {
		dc.Translate(float64(start.X)+squareSize/2.0, float64(start.Y)+squareSize/2.0)
		dc.Rotate(math.Atan2(float64(way.Y), float64(way.X)))
		tip := math.Hypot(float64(way.X), float64(way.Y))
		half := []gg.Point{{X: clearance, Y: shaft}, {X: tip - head, Y: shaft}, {X: tip - head, Y: barb}}
		for _, p := range half {
			dc.LineTo(p.X, p.Y)
		}
		dc.LineTo(tip, 0)
		for _, p := range slices.Backward(half) {
			dc.LineTo(p.X, -p.Y)
		}
		dc.ClosePath()
		dc.SetColor(guide)
		dc.FillPreserve()
		dc.SetColor(ivory)
		dc.SetLineWidth(2.5)
		dc.Stroke()
	}), area.Min.X, area.Min.Y)
	if kind := m.Promotion(); kind != chess.NoKind {
		corner := canvas.Box(to.Max.X-smallSize, to.Min.Y, smallSize, smallSize)
		if way.Y > 0 {
			corner = corner.Add(image.Pt(0, squareSize-smallSize))
		}
		d.Fill(corner, canvas.Raised)
		d.Draw(d.art.small[d.view.Position.Turn()][kind], corner.Min.X, corner.Min.Y)
	}
}
