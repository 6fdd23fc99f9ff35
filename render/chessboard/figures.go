package chessboard

import (
	"github.com/fogleman/gg"

	"spelbord/games/chess"
	"spelbord/render/canvas"
)

// figure is the drawing of one kind of piece.
type figure struct {
	// parts are filled and outlined, from the back to the front.
	parts []outline
	// cuts are lines within the parts, on both colours.
	cuts []outline
	// seams are light lines for black pieces, where the outlines would not show.
	seams []outline
}

func figures() map[chess.Kind]figure {
	return map[chess.Kind]figure{
		chess.Pawn: pawnFigure(), chess.Knight: knightFigure(), chess.Bishop: bishopFigure(),
		chess.Rook: rookFigure(), chess.Queen: queenFigure(), chess.King: kingFigure(),
	}
}

// paint draws the figure to fill a square sprite.
func (f figure) paint(dc *gg.Context, body, edge, detail canvas.Color) {
	scale := float64(dc.Width()) / 100
	dc.Scale(scale, scale)
	dc.Translate(50, 0)
	dc.SetLineWidth(max(3.1*scale, 1.5))
	for _, part := range f.parts {
		part.trace(dc)
		dc.ClosePath()
		dc.SetColor(body)
		dc.FillPreserve()
		dc.SetColor(edge)
		dc.Stroke()
	}
	dc.SetColor(detail)
	for _, cut := range f.cuts {
		cut.trace(dc)
	}
	if detail != edge {
		for _, seam := range f.seams {
			seam.trace(dc)
		}
	}
	dc.Stroke()
}

// foot is the slab that every piece stands on.
func foot(half float64) outline {
	return turned(to(half-6, 78), curve(half-2, 78, half, 80.5, half, 84), to(half, 89))
}

// band is a collar with round ends.
func band(half, top, bottom float64) outline {
	bulge := (bottom - top) * 2 / 3
	return turned(to(half, top), curve(half+bulge, top, half+bulge, bottom, half, bottom))
}

func seam(half, y float64) outline { return outline{to(-half, y), to(half, y)} }

func pawnFigure() figure {
	return figure{
		parts: []outline{
			turned(to(7, 48), curve(7, 62, 11, 72, 19, 78)),
			ball(0, 30, 12.5),
			band(12, 41, 49),
			foot(25),
		},
		seams: []outline{seam(15, 78.5)},
	}
}

func rookFigure() figure {
	return figure{
		parts: []outline{
			turned(to(15.5, 39), to(18, 70)),
			turned(to(6, 16), to(6, 24), to(13.5, 24), to(13.5, 16), to(24, 16), to(24, 33), to(16, 40)),
			turned(to(18, 70), to(24, 78)),
			foot(30),
		},
		seams: []outline{seam(13, 39.5), seam(15, 69.5), seam(21, 78.5)},
	}
}

func knightFigure() figure {
	return figure{
		parts: []outline{
			{
				to(-19, 78),
				curve(-19, 64, -4, 60, -1, 46),   // chest
				curve(-6, 51, -12, 51, -16, 53),  // jaw
				curve(-20, 55, -22, 61, -27, 61), // chin
				curve(-32, 61, -37, 57, -36, 51), // muzzle
				curve(-35, 46, -27, 38, -24, 32), // face
				curve(-22, 27, -18, 24, -14, 22), // brow
				to(-14, 10),                      // ear
				curve(-9, 11, -5, 15, -2, 19),    // back of the ear
				curve(22, 18, 33, 42, 27, 78),    // mane
			},
			foot(31),
		},
		cuts: []outline{
			ball(-14.5, 34, 1.3),
			{to(-29.5, 51), to(-28.8, 50)},
			{to(4, 27), curve(17, 31, 22, 48, 19.5, 70)},
		},
		seams: []outline{{to(-16, 78.5), to(24, 78.5)}},
	}
}

func bishopFigure() figure {
	return figure{
		parts: []outline{
			turned(to(9, 68), curve(9, 73, 13, 76, 19, 78)),
			turned(to(0, 18), curve(10, 25, 19.5, 35, 19.5, 46), curve(19.5, 53, 16, 58, 12, 61)),
			ball(0, 14, 5),
			band(14, 61, 68),
			foot(28),
		},
		cuts:  []outline{{to(9, 33), to(-1, 47)}},
		seams: []outline{seam(10, 60.5), seam(17, 78.5)},
	}
}

func queenFigure() figure {
	return figure{
		parts: []outline{
			turned(to(0, 17), to(7.5, 47), to(19, 22), to(19.5, 50), to(36, 31), curve(32, 46, 28, 59, 22, 70)),
			ball(0, 14, 5), ball(-19.5, 19, 5), ball(19.5, 19, 5), ball(-36.5, 29, 5), ball(36.5, 29, 5),
			band(21, 70, 78),
			foot(31),
		},
		seams: []outline{seam(19, 69.5), seam(21, 78.5)},
	}
}

func kingFigure() figure {
	return figure{
		parts: []outline{
			turned(to(3.4, 7), to(3.4, 13), to(10, 13), to(10, 19.8), to(3.4, 19.8), to(3.4, 29)),
			turned(to(0, 27), curve(8, 27, 11, 33, 10, 40), to(0, 60)),
			turned(to(0, 54), curve(4, 42, 12, 35, 22, 35), curve(31, 35, 37, 41, 37, 48), curve(37, 57, 27, 62, 22, 70)),
			band(21, 70, 78),
			foot(31),
		},
		cuts: []outline{{to(0, 55), to(0, 69)}},
		seams: []outline{
			{to(0, 55), curve(3, 46, 8, 40, 14, 38.5)}, {to(0, 55), curve(-3, 46, -8, 40, -14, 38.5)},
			seam(19, 69.5), seam(21, 78.5),
		},
	}
}
