package dominoboard

import (
	"image"
	"slices"
	"strconv"

	"spelbord/games/domino"
	"spelbord/render"
	"spelbord/render/canvas"
)

const (
	stripHeight   = 44
	stripPadding  = 14
	plateRow      = canvas.PlateHeight + canvas.Margin
	reckoningRow  = 76
	reckoningName = 210 // the width for a name in the reckoning
)

// Picture implements [render.Board].
func (Board) Picture(v domino.View, scene render.Scene) []byte {
	shown, round := v, scene.Say("domino.round", "Round", v.Round)
	if v.Laid() == 0 && len(v.Last.Laid) > 0 { // a round's tiles stay on the table until the next is led
		shown.Turns, round = v.Last.Laid, scene.Say("domino.picture.round_over", "Round", v.Last.Round)
	}
	t := newTable(shown)
	t.closed = v.Laid() == 0 || v.Last.Round == v.Round
	tableHeight, cardHeight := t.height(), 0
	if showsReckoning(v) {
		cardHeight = stripHeight + (len(v.Scores)-len(v.Last.Absent))*reckoningRow + 2*canvas.Margin
		if t.plan == nil {
			tableHeight = 2 * stripHeight
		}
	}
	cloth := canvas.Box(canvas.Margin, canvas.Margin+plateRow, feltWidth, tableHeight+2*stripHeight)
	bottom := cloth.Max.Y + canvas.Margin
	c := palette().Canvas(canvas.Width, bottom+plateRow+cardHeight)
	drawPlates(c, v, scene, canvas.Margin, bottom)
	drawFelt(c, cloth, shown, t, round, scene)
	if cardHeight > 0 {
		drawReckoning(c, canvas.Box(canvas.Margin, bottom+plateRow, feltWidth, cardHeight-canvas.Margin), v, scene)
	}
	return c.PNG()
}

// Point implements [render.Pointer], by showing the tile where it would lie.
func (b Board) Point(v domino.View, text string, scene render.Scene) []byte {
	if move, err := (domino.Rules{}).Parse(v, text); err == nil && !move.Draw {
		v.Turns = append(slices.Clip(v.Turns), domino.Turn{Seat: v.Seat, Kind: domino.Laid, Tile: move.Tile, Arm: move.Arm})
	}
	return b.Picture(v, scene)
}

// showsReckoning keeps the turned-up hands in the picture until everyone has
// had a turn in the next round, and so has had a board to see them on.
func showsReckoning(v domino.View) bool {
	if v.Over() {
		return v.Last.Round == v.Round
	}
	return v.Last.Round > 0 && v.Laid().Len() < len(v.Scores)-len(v.Gone)
}

func drawFelt(c *canvas.Canvas, box image.Rectangle, v domino.View, t table, round string, scene render.Scene) {
	c.RoundRect(box, canvas.Radius, shade)
	cloth := image.Rect(box.Min.X, box.Min.Y+stripHeight, box.Max.X, box.Max.Y-stripHeight)
	c.Fill(cloth, felt)
	t.draw(c, cloth)

	top := canvas.Box(box.Min.X+stripPadding, box.Min.Y, box.Dx()-2*stripPadding, stripHeight)
	bottom := top.Add(image.Pt(0, box.Dy()-stripHeight))
	style := canvas.Style{Font: canvas.Regular(22), Color: canvas.Bright}
	c.Text(top, goal(v, scene), style)
	style.Align = canvas.Right
	c.Text(top, round, style)
	if v.Variant == domino.Fives {
		bottom.Max.X -= c.Text(bottom, scene.Say("domino.picture.boneyard", "Count", v.Boneyard), style) + stripPadding
	}
	switch {
	case t.plan != nil && (!t.closed || v.Variant == domino.Fives): // the last sum may have scored
		drawEnds(c, bottom, v, scene)
	case t.plan == nil && !v.Over():
		style = canvas.Style{Font: canvas.Bold(canvas.BodySize), Color: canvas.Bright, Align: canvas.Center}
		c.Paragraph(cloth.Inset(feltPadding), scene.Say("domino.picture.leads", "Name", pictureName(v.Mover, scene)), style)
	}
}

// drawEnds writes the open numbers on a strip, or in fives their sum.
func drawEnds(c *canvas.Canvas, strip image.Rectangle, v domino.View, scene render.Scene) {
	ends := v.Ends()
	style := canvas.Style{Font: canvas.Regular(22), Color: canvas.Bright}
	if v.Variant == domino.Block {
		drawOpenNumbers(c, strip, ends, scene)
		return
	}
	strip.Min.X += c.Text(strip, scene.Say("domino.picture.sum"), style) + canvas.Margin
	style.Font = canvas.Bold(canvas.BodySize)
	if ends.Score() > 0 {
		style.Color = canvas.LastMove
	}
	c.Text(strip, sum(ends), style)
}

func drawOpenNumbers(c *canvas.Canvas, strip image.Rectangle, ends domino.Ends, scene render.Scene) {
	const size = 34
	x := strip.Min.X + c.Text(strip, scene.Say("domino.picture.ends"), canvas.Style{Font: canvas.Regular(22), Color: canvas.Bright})
	for i, number := range ends.Numbers() {
		drawLabel(c, image.Pt(x+canvas.Margin+size/2+i*(size+canvas.Margin), strip.Min.Y+strip.Dy()/2), size, number, false)
	}
}

// drawPlates seats the players clockwise around the table, from the bottom left.
func drawPlates(c *canvas.Canvas, v domino.View, scene render.Scene, top, bottom int) {
	const narrow = (feltWidth - canvas.Margin) / 2
	at := func(x, y, width int) image.Rectangle {
		return canvas.Box(canvas.Margin+x, y, width, canvas.PlateHeight)
	}
	seats := len(v.Scores)
	boxes := []image.Rectangle{at(0, bottom, feltWidth), at(0, top, feltWidth)}
	if seats > 2 {
		boxes = append(boxes[:1], at(0, top, narrow), at(feltWidth-narrow, top, narrow), at(feltWidth-narrow, bottom, narrow))
	}
	if seats > 3 {
		boxes[0] = at(0, bottom, narrow)
	}
	for i, box := range boxes[:seats] {
		drawPlate(c, box, v, (max(scene.Facing, 0)+i)%seats, scene)
	}
}

// drawPlate shows a hand as a row of tiles face down, with their number on the
// first. Where there is little room it shows only that one.
func drawPlate(c *canvas.Canvas, box image.Rectangle, v domino.View, seat int, scene render.Scene) {
	const height, step, mostBacks = 40, 12, 12
	plate := canvas.Plate{
		Name: pictureName(seat, scene), Detail: signed(v, v.Scores[seat], ""), Out: !v.Playing(seat),
		ToMove: seat == v.Mover, Winner: v.Over() && v.Places()[seat] == 1,
	}
	if plate.Out {
		plate.Detail = scene.Say("domino.picture.gone")
	}
	if plate.Out || v.Sizes[seat] == 0 {
		c.Plate(box, plate)
		return
	}
	count, font := strconv.Itoa(v.Sizes[seat]), canvas.Bold(22)
	width, behind := font.Width(count)+10, 0
	if box.Dx() == feltWidth {
		behind = min(v.Sizes[seat], mostBacks) - 1
	}
	plate.Reserve = width + behind*step
	first := canvas.Box(c.Plate(box, plate).Min.X, box.Min.Y+(box.Dy()-height)/2, width, height)
	for i := range behind {
		drawBack(c, canvas.Box(first.Max.X+i*step+2, first.Min.Y, step-2, height))
	}
	drawBack(c, first)
	first.Max.Y -= backEdge
	c.Text(first, count, canvas.Style{Font: font, Color: ink, Align: canvas.Center})
}

// drawReckoning shows the hands that were turned up, and what each gave.
func drawReckoning(c *canvas.Canvas, box image.Rectangle, v domino.View, scene render.Scene) {
	const pointsWidth = 84
	c.RoundRect(box, canvas.Radius, canvas.Raised)
	row := canvas.Box(box.Min.X+stripPadding, box.Min.Y, box.Dx()-2*stripPadding, stripHeight)
	c.Text(row, scene.Say("domino.picture.reckoning", "Round", v.Last.Round), canvas.Style{Font: canvas.Regular(22), Color: canvas.Muted})
	small := loadArt().small
	if laid := v.Last.Laid; len(laid) > 0 {
		drawLastTile(c, row.Add(image.Pt(0, 2)), laid[len(laid)-1].Tile, scene)
	}
	for seat, hand := range v.Last.Hands {
		if slices.Contains(v.Last.Absent, seat) {
			continue
		}
		row.Min.Y, row.Max.Y = row.Max.Y, row.Max.Y+reckoningRow
		style := canvas.Style{Font: canvas.Bold(canvas.BodySize), Color: canvas.Bright}
		c.Text(canvas.Box(row.Min.X, row.Min.Y, reckoningName-canvas.Margin, row.Dy()), pictureName(seat, scene), style)
		style.Align = canvas.Right
		c.Text(row, signed(v, v.Last.Points[seat], "+"), style)

		rack := image.Rect(row.Min.X+reckoningName, row.Min.Y, row.Max.X-pointsWidth, row.Max.Y)
		style = canvas.Style{Font: canvas.Regular(22), Color: canvas.Muted}
		switch step := small.cell + 2; {
		case hand == 0:
			c.Text(rack, scene.Say("domino.picture.out"), style)
		case hand.Len()*step > rack.Dx():
			c.Text(rack, tiles(hand.Len(), scene)+", "+scene.Say("domino.pips", "Count", hand.Pips()), style)
		default:
			for i, tile := range hand.Tiles() {
				small.drawUpright(c, rack.Min.Add(image.Pt(i*step, rack.Dy()/2-small.cell)), tile, ivory)
			}
		}
	}
}

// drawLastTile puts the tile that ended a round at the right end of a row, for
// those who see no board until the next round has been led.
func drawLastTile(c *canvas.Canvas, row image.Rectangle, tile domino.Tile, scene render.Scene) {
	small := loadArt().small
	right := image.Pt(row.Max.X-small.cell/2, row.Min.Y+row.Dy()/2)
	small.draw(c, right.Sub(image.Pt(small.cell, 0)), right, domino.Link{Inner: tile.High(), Outer: tile.Low()}, look{face: canvas.LastMove})
	row.Max.X -= 2*small.cell + canvas.Margin
	c.Text(row, scene.Say("domino.picture.last"), canvas.Style{Font: canvas.Regular(22), Color: canvas.Bright, Align: canvas.Right})
}

// signed writes block's points as the minus points that they are.
func signed(v domino.View, points int, plus string) string {
	switch {
	case points == 0:
		return "0"
	case v.Variant == domino.Block:
		return "−" + strconv.Itoa(points)
	}
	return plus + strconv.Itoa(points)
}

func pictureName(seat int, scene render.Scene) string {
	return canvas.Name(scene.PlainName(seat), scene.Say("word.player", "Number", seat+1))
}
