// Package reviewchart draws the first picture of a review: the chance of winning
// through the game, between the two players and how well they played.
package reviewchart

import (
	"image"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/fogleman/gg"

	"spelbord/games/review"
	"spelbord/render"
	"spelbord/render/canvas"
)

// Chart is a review, with the words that its picture needs.
type Chart struct {
	review.Report
	Ticks []Tick
	Luck  bool // the game has dice
}

// Tick is a short label under the graph.
type Tick struct {
	Turn  int
	Label string
	Rule  bool // a new game of a match begins there
}

const (
	light canvas.Color = 0xEDE8DC // seat 0's share of the graph
	dark  canvas.Color = 0x0C0C0E
	rule  canvas.Color = 0x7C8494

	mostMarks = 20 // more would hide the curve

	textSize    = 26
	markSize    = 30
	countHeight = 44
	sideHeight  = canvas.PlateHeight + countHeight
	graphLeft   = 96
	graphTop    = sideHeight + 3*canvas.Margin
	graphWidth  = canvas.Width - graphLeft - 3*canvas.Margin
	graphHeight = 300
	axisHeight  = 56
	nearTop     = graphTop + graphHeight + axisHeight
	height      = nearTop + sideHeight + canvas.Margin
)

type art struct {
	palette  *canvas.Palette
	marks    map[review.Grade]*canvas.Sprite
	swatches [2]*canvas.Sprite
}

func seatColor(seat int) canvas.Color { return [2]canvas.Color{light, dark}[seat] }

var loadArt = sync.OnceValue(func() *art {
	a := &art{palette: canvas.CoarsePalette(
		canvas.Meets(dark, light, canvas.Alert, canvas.LastMove, canvas.ToMove, canvas.Muted),
		canvas.Meets(light, canvas.ToMove), canvas.Meets(rule),
	)}
	shape := func(fill, edge canvas.Color, outline func(dc *gg.Context)) *canvas.Sprite {
		return a.palette.Sprite(markSize, markSize, func(dc *gg.Context) {
			outline(dc)
			dc.SetColor(fill)
			dc.FillPreserve()
			dc.SetColor(edge)
			dc.SetLineWidth(2.5)
			dc.Stroke()
		})
	}
	const middle = markSize / 2
	a.marks = map[review.Grade]*canvas.Sprite{
		review.Bad:     shape(canvas.LastMove, dark, func(dc *gg.Context) { dc.DrawCircle(middle, middle, 9) }),
		review.Blunder: shape(canvas.Alert, dark, func(dc *gg.Context) { dc.DrawRegularPolygon(4, middle, middle, middle-1, math.Pi/4) }),
	}
	for seat := range a.swatches {
		a.swatches[seat] = shape(seatColor(seat), canvas.Muted, func(dc *gg.Context) { dc.DrawRectangle(2, 2, markSize-4, markSize-4) })
	}
	return a
})

// Picture draws a chart. The seat that the scene faces is at the foot, and its
// share of the graph rises with its chance.
func Picture(chart Chart, scene render.Scene) []byte {
	a := loadArt()
	d := drawing{a.palette.Canvas(canvas.Width, height), a, chart, scene, min(max(scene.Facing, 0), 1)}
	d.side(1-d.near, canvas.Margin)
	d.graph()
	d.axes()
	marked := chart.Costliest()
	for _, m := range slices.Backward(marked[:min(len(marked), mostMarks)]) { // the worst on top
		at := d.point(m.Turn + 1)
		d.Draw(a.marks[m.Grade], int(at.X)-markSize/2, int(at.Y)-markSize/2)
	}
	d.side(d.near, nearTop)
	return d.PNG()
}

type drawing struct {
	*canvas.Canvas
	*art
	chart Chart
	scene render.Scene
	near  int
}

// point is where a turn lies on the curve.
func (d drawing) point(turn int) gg.Point {
	chances, i := d.chart.Chances, turn-d.chart.First
	return gg.Point{
		X: graphLeft + graphWidth*float64(i)/float64(max(len(chances)-1, 1)),
		Y: graphTop + graphHeight*(1-review.For(d.near, chances[i])),
	}
}

func (d drawing) graph() {
	box := canvas.Box(graphLeft, graphTop, graphWidth, graphHeight)
	d.Frame(box.Inset(-2), 0, 2, rule)
	d.Fill(box, seatColor(1-d.near))
	// The area is painted column by column, since filling a path of a long match's points takes seconds.
	d.Stamp(canvas.NewMask(graphWidth, graphHeight, func(dc *gg.Context) {
		for x := range graphWidth {
			top, part := math.Modf(graphHeight * (1 - d.chanceAt((float64(x)+0.5)/graphWidth)))
			dc.SetRGBA(0, 0, 0, 1-part)
			dc.SetPixel(x, int(top))
			dc.SetRGB(0, 0, 0)
			for y := int(top) + 1; y < graphHeight; y++ {
				dc.SetPixel(x, y)
			}
		}
	}), graphLeft, graphTop, seatColor(d.near))
}

// chanceAt is the near seat's chance after a share of the game.
func (d drawing) chanceAt(share float64) float64 {
	chances := d.chart.Chances
	whole, part := math.Modf(share * float64(len(chances)-1))
	before, after := chances[int(whole)], chances[min(int(whole)+1, len(chances)-1)]
	return review.For(d.near, before+part*(after-before))
}

func (d drawing) axes() {
	style := canvas.Style{Font: canvas.Regular(textSize - 2), Color: canvas.Muted, Align: canvas.Right}
	for _, percent := range []int{0, 50, 100} {
		y := graphTop + graphHeight*(100-percent)/100
		d.Text(canvas.Box(0, y-textSize, graphLeft-2*canvas.Margin, 2*textSize), strconv.Itoa(percent)+"%", style)
	}
	d.Fill(canvas.Box(graphLeft, graphTop+graphHeight/2-1, graphWidth, 2), rule)
	style.Align = canvas.Left
	free := 0
	for _, tick := range d.chart.Ticks {
		x, width := int(d.point(tick.Turn).X), style.Font.Width(tick.Label)
		if tick.Rule {
			d.Fill(canvas.Box(x-1, graphTop, 2, graphHeight), rule)
		}
		if left := min(x-width/2, canvas.Width-width-2); left >= free {
			d.Fill(canvas.Box(x-1, graphTop+graphHeight, 2, 10), rule)
			d.Text(canvas.Box(left, graphTop+graphHeight+12, width, axisHeight-20), tick.Label, style)
			free = left + width + 2*canvas.Margin
		}
	}
}

// side draws a player's plate, and under it the counts, which are also the key to the marks.
func (d drawing) side(seat, top int) {
	side := d.chart.Sides[seat]
	plate := canvas.Plate{
		Name: canvas.Name(d.scene.PlainName(seat), d.scene.Say("word.player", "Number", seat+1)), Icon: d.swatches[seat],
	}
	if side.Decisions > 0 {
		plate.Detail = d.scene.Say("review.accuracy", "Percent", Percent(side.Accuracy))
	}
	d.Plate(canvas.Box(canvas.Margin, top, canvas.Width-2*canvas.Margin, canvas.PlateHeight), plate)
	row := image.Rect(2*canvas.Margin+4, top+canvas.PlateHeight, canvas.Width-2*canvas.Margin-4, top+sideHeight)
	style := canvas.Style{Font: canvas.Regular(textSize), Color: canvas.Bright}
	for _, grade := range []review.Grade{review.Blunder, review.Bad} {
		d.Draw(d.marks[grade], row.Min.X, row.Min.Y+(countHeight-markSize)/2)
		row.Min.X += markSize + canvas.Margin
		row.Min.X += d.Text(row, d.scene.Say("review.count."+string(grade), "Count", d.chart.Count(seat, grade)), style) + 3*canvas.Margin
	}
	if d.chart.Luck {
		style.Align = canvas.Right
		d.Text(row, d.scene.Say("review.luck", "Points", signed(side.Luck)), style)
	}
}

// Percent rounds a chance or a share to whole points.
func Percent(share float64) int { return int(math.Round(100 * share)) }

// signed writes a change in a chance as whole points, such as "+12".
func signed(change float64) string {
	switch points := Percent(change); {
	case points > 0:
		return "+" + strconv.Itoa(points)
	case points < 0:
		return "−" + strconv.Itoa(-points)
	}
	return "0"
}
