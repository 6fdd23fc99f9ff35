package timelineboard

import (
	"image"

	"spelbord/render/canvas"
)

// entry is a card as the line shows it. The zero entry is an empty place.
type entry struct {
	date, text       string
	color            canvas.Color
	dated, unsecured bool
	mark             mark
}

// mark points out the revealed card on the line.
type mark int

const (
	newest mark = iota + 1 // it was just placed
	missed                 // it belonged here, and was lost
)

// rowStyle is a size of the rows of a line.
type rowStyle struct {
	size, lines      int // of the text
	padding, spacing int // inside a card, and below it
	columns          bool
	half             bool // an event gets half its usual width
}

func (s rowStyle) height(lines int) int {
	return lines*wrap("", s.size, 0, 0).step + s.padding + s.spacing
}

// row is all that decides the pixels of one row, and so is the key of its strip.
type row struct {
	rowStyle
	left, right entry
}

func (r row) height() int { return r.rowStyle.height(r.lines) }

// axisWidth is the room to the left of a card, for the axis and its marks.
const axisWidth = 24

func (r row) cardWidth() int {
	if r.columns {
		return (inner-4)/2 - axisWidth
	}
	return inner - axisWidth
}

// stub is the width of an entry's date. Years and full dates each have a usual
// one, so that their events line up.
func (r row) stub(e entry) int {
	usual := "8888"
	if e.dated && !r.columns {
		usual = "28. mar. 8888"
	}
	font := canvas.Bold(r.size)
	return min(max(font.Width(usual), font.Width(e.date))+2*r.inset(), r.cardWidth()*2/3)
}

func (r row) inset() int { return r.size/2 - 4 }

func (r row) text(e entry) block {
	width := r.cardWidth() - r.stub(e) - 2*r.inset() - 2
	if r.half {
		width /= 2
	}
	return wrap(e.text, r.size, width, r.lines)
}

// row draws a row. In two columns a new card moves the others to new rows, so
// each card's pixels are kept as well.
func (p *painter) row(r row) {
	if !r.columns {
		p.entry(r, r.left, margin)
		return
	}
	width := r.cardWidth() + axisWidth + margin
	for i, e := range []entry{r.left, r.right} {
		if e == (entry{}) {
			continue
		}
		alone := row{rowStyle: r.rowStyle, left: e}
		p.Draw(ofRow(alone, func() (*canvas.Sprite, int) {
			cell := *p
			cell.Canvas = p.palette.Canvas(width, r.height())
			cell.entry(alone, e, 4)
			return cell.Snapshot(), width * r.height()
		}), 4+i*(width-4), 0)
	}
}

// entry draws a card on its piece of the axis. A secured card is solid, and an
// unsecured one is dark with a dashed outline.
func (p *painter) entry(r row, e entry, left int) {
	const radius = 5
	box := canvas.Box(left+axisWidth, r.spacing/2, r.cardWidth(), r.height()-r.spacing)
	middle, stub := box.Min.Y+box.Dy()/2, r.stub(e)
	p.Fill(canvas.Box(left+8, 0, 4, r.height()), darkGrey)
	dateColor, textColor := paper, ink
	switch {
	case e.mark == missed:
		dateColor, textColor = coral, coral
		p.Frame(box, radius, 2, coral)
	case e.unsecured:
		dateColor, textColor = canvas.LastMove, paper
		p.Fill(box, canvas.Raised)
		p.dashes(box)
	default:
		p.card(box, stub, radius, e.color)
	}
	switch e.mark {
	case missed:
		p.Fill(canvas.Box(left, middle-pointerSize/2, pointerSize, pointerSize), canvas.Panel)
		p.Stamp(p.cross, left-3, middle-iconSize/2, coral)
	case newest:
		p.Stamp(p.pointer, left, middle-pointerSize/2, canvas.LastMove)
	default:
		p.RoundRect(canvas.Box(left+4, middle-6, 12, 12), 6, darkGrey)
	}
	p.Text(canvas.Box(box.Min.X, box.Min.Y, stub, box.Dy()), e.date, canvas.Style{Font: canvas.Bold(r.size), Color: dateColor, Align: canvas.Center})
	p.write(image.Rect(box.Min.X+stub+r.inset(), box.Min.Y, box.Max.X, box.Max.Y), r.text(e), textColor)
}

func (p *painter) dashes(box image.Rectangle) {
	const dash, period, thickness = 12, 20, 2
	for x := box.Min.X; x < box.Max.X; x += period {
		p.Fill(canvas.Box(x, box.Min.Y, dash, thickness).Intersect(box), canvas.LastMove)
		p.Fill(canvas.Box(x, box.Max.Y-thickness, dash, thickness).Intersect(box), canvas.LastMove)
	}
	p.Fill(canvas.Box(box.Min.X, box.Min.Y, thickness, box.Dy()), canvas.LastMove)
	p.Fill(canvas.Box(box.Max.X-thickness, box.Min.Y, thickness, box.Dy()), canvas.LastMove)
}
