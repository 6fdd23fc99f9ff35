package chessboard

import (
	"image"
	"math"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/chess/judge"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/internal/legend"
)

var _ render.Commentator[chess.View] = Board{}

// Compare implements [render.Commentator]. The played move's arrow is thin and dashed,
// and lies beside the other where they run along the same line. The players' bands are
// left out, so that the page fits a phone.
func (Board) Compare(v chess.View, played, better string, scene render.Scene) []byte {
	const (
		clearance = 20 // keeps the moving piece in sight
		gap       = 28
	)
	d := begin(&v, scene)
	d.pieces()
	board := d.box(0).Union(d.box(63))
	line := func(m chess.Move) canvas.Arrow {
		middle := image.Pt(squareSize/2, squareSize/2)
		return canvas.Arrow{From: d.box(m.From()).Min.Add(middle), To: d.box(m.To()).Min.Add(middle)}
	}
	var solid []canvas.Arrow
	if m, ok := readMove(v, better); ok && m != chess.Claim {
		d.arrow(m)
		solid = append(solid, line(m))
	}
	if m, ok := readMove(v, played); ok && m != chess.Claim {
		arrow := line(m)
		way := arrow.To.Sub(arrow.From)
		arrow.From = arrow.From.Add(way.Mul(clearance).Div(int(math.Hypot(float64(way.X), float64(way.Y)))))
		arrow.Color, arrow.Outline, arrow.Dashed = canvas.Alert, ink, true
		d.Arrow(legend.Apart(arrow, solid, gap, board.Min.Add(board.Max).Div(2)))
	}
	return legend.Below(d.Canvas, board.Min.Y, board.Max.Y+coordinateSize+canvas.Margin, d.art.palette,
		legend.Colors{Fill: canvas.Alert, Outline: ink}, legend.Colors{Fill: guide, Outline: ivory}, scene.Language)
}

// Remark implements [render.Commentator].
func (Board) Remark(remark games.Event, scene render.Scene) string {
	var n [2]int
	copy(n[:], remark.Numbers)
	key := "chess.remark." + remark.Kind
	if remark.Kind != judge.Loses && remark.Kind != judge.Wins {
		return scene.Say(key, "Name", scene.Name(remark.Seat), "Moves", n[0], "Line", notation(remark.Text, scene.Language))
	}
	piece := func(kind int) string { return scene.Say("chess.remark.piece." + chess.Kind(kind).String()) }
	if chess.Kind(n[1]) == chess.NoKind {
		return scene.Say(key, "Piece", piece(n[0]))
	}
	return scene.Say(key, "Piece", scene.Say("chess.remark.trade", "Piece", piece(n[0]), "Price", piece(n[1])))
}
