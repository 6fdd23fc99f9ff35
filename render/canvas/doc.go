// Package canvas is the small paletted drawing kit behind every board.
//
// Encoding is what a picture costs, and one byte a pixel encodes many times
// faster than four. So a board names its colours, paints its shapes once, and
// makes each turn out of copies:
//
//	const felt, ivory, ink canvas.Color = 0x2E6B4F, 0xF4EEDC, 0x1B1B1B
//
//	type art struct {
//		palette *canvas.Palette
//		checker *canvas.Sprite
//	}
//
//	var loadArt = sync.OnceValue(func() art {
//		p := canvas.NewPalette(
//			canvas.Meets(ink, ivory, felt), // ink has smooth edges on ivory and on felt
//			canvas.Meets(canvas.LastMove, felt),
//		)
//		return art{p, p.Sprite(48, 48, func(dc *gg.Context) {
//			dc.DrawCircle(24, 24, 22)
//			dc.SetColor(ivory)
//			dc.FillPreserve()
//			dc.SetColor(ink)
//			dc.Stroke()
//		})}
//	})
//
//	func picture(name string) []byte {
//		a := loadArt()
//		c := a.palette.Canvas(canvas.Width, 400) // any height; starts as Panel
//		c.Plate(canvas.Box(8, 8, 704, canvas.PlateHeight), canvas.Plate{
//			Name: canvas.Name(name, "Player 1"), Detail: "12", ToMove: true,
//		})
//		c.Fill(canvas.Box(0, 72, canvas.Width, 328), felt)
//		c.Draw(a.checker, 100, 100)
//		c.Text(canvas.Box(100, 100, 48, 48), "5", canvas.Style{
//			Font: canvas.Bold(canvas.SmallSize), Color: ink, Align: canvas.Center,
//		})
//		return c.PNG()
//	}
//
// A background is only a large [Sprite]. To put lettering in one, draw it on a
// canvas once, keep its [Canvas.Snapshot], and start each picture with
// [Sprite.Canvas]. A shape of one colour that is wanted in several is a [Mask].
//
// Any colour may be used anywhere, and becomes the nearest in the palette. An
// edge that looks jagged or off-colour is a pair missing from [NewPalette].
//
// Flat colour is nearly free. Time and bytes go to edges, above all to slanted
// ones and to text, so avoid gradients, textures and wide soft shadows. A phone
// shows the picture at half its size: keep text at [SmallSize] or more.
//
// A board that is mostly text is better made of strips: see [SmallPalette].
//
// Everything is clipped to the canvas, and the same calls give the same bytes.
// Palettes, sprites, masks and fonts are safe for concurrent use; a [Canvas]
// belongs to one goroutine. Package canvastest checks a board's size and speed.
package canvas
