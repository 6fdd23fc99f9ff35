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

// Compare implements [render.Commentator]. The played move's arrow is thin and
// dashed, and lies on top, so both show where they run along the same line.
func (b Board) Compare(v chess.View, played, better string, scene render.Scene) []byte {
	d := begin(&v, scene)
	d.pieces()
	if m, ok := readMove(v, better); ok && m != chess.Claim {
		d.arrow(m)
	}
	if m, ok := readMove(v, played); ok && m != chess.Claim {
		const clearance = 20 // keeps the moving piece in sight
		middle := image.Pt(squareSize/2, squareSize/2)
		from, to := d.box(m.From()).Min.Add(middle), d.box(m.To()).Min.Add(middle)
		way := to.Sub(from)
		from = from.Add(way.Mul(clearance).Div(int(math.Hypot(float64(way.X), float64(way.Y)))))
		d.Arrow(canvas.Arrow{From: from, To: to, Color: canvas.Alert, Outline: ink, Dashed: true})
	}
	return legend.Below(d.Canvas, d.art.palette,
		legend.Move{Text: b.Notation(v, played, scene), Color: canvas.Alert, Outline: ink},
		legend.Move{Text: b.Notation(v, better, scene), Color: guide, Outline: ivory}, scene.Language)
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
