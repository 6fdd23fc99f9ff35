package timelineboard

import (
	"image"
	"strconv"
	"strings"

	"spelbord/games/timeline"
	"spelbord/render"
	"spelbord/render/canvas"
)

const (
	margin = canvas.Margin
	inner  = canvas.Width - 2*margin
	pad    = 16
)

// painter draws one picture.
type painter struct {
	*canvas.Canvas
	*art
	view  timeline.View
	scene render.Scene
	trim  trim
}

// trim is how much a picture leaves to the message. Lettering is what takes
// bytes, and long cards, long names and a long timeline can come together.
type trim int

const (
	trimNothing trim = iota
	trimRecap        // the card just revealed has only its year
	trimCard         // nor is the card in question written out
	trimLine         // and a long timeline is thinned to the rows of a short one
)

// band is a strip across the picture. Each knows its height before the canvas
// is made.
type band struct {
	height int
	draw   func(top int)
}

// Picture shows, from the top: the card just revealed, the card in question, the
// timeline in play and the scores.
func (Board) Picture(v timeline.View, scene render.Scene) []byte {
	for p := (painter{art: loadArt(), view: v, scene: scene}); ; p.trim++ {
		if picture := p.picture(); len(picture) <= canvas.MaxBytes || p.trim == trimLine {
			return picture
		}
	}
}

func (p *painter) picture() []byte {
	var bands []band
	switch v := p.view; {
	case v.Question != nil && v.Last != nil:
		bands = append(bands, p.recap(*v.Last), p.card(*v.Question, nil))
	case v.Question != nil:
		bands = append(bands, p.card(*v.Question, nil))
	case v.Last != nil:
		bands = append(bands, p.card(v.Last.Question, v.Last))
	}
	bands = append(bands, p.line(), p.scores())

	height := margin
	for _, b := range bands {
		height += b.height + margin
	}
	p.Canvas = p.palette.Canvas(canvas.Width, height)
	top := margin
	for _, b := range bands {
		b.draw(top)
		top += b.height + margin
	}
	return p.PNG()
}

// wording is a card's text, or where to find it if the font cannot draw it.
func (p *painter) wording(card timeline.Question) string {
	if text := card.In(string(p.scene.Language)); canvas.CanDraw(text) && p.trim < trimCard {
		return text
	}
	return p.scene.Say("timeline.picture.see_message")
}

func (p *painter) name(seat int) string {
	return canvas.Name(p.scene.PlainName(seat), p.scene.Say("word.player", "Number", seat+1))
}

// card is the large card: with a question mark, or turned over to show its year.
func (p *painter) card(card timeline.Question, turned *timeline.Reveal) band {
	const stub, titleHeight, mostLines = 148, 30, 6
	width := inner - stub - 2*pad
	text, font := p.wording(card), canvas.Regular(28)
	lines := font.Wrap(text, width, 0)
	if len(lines) > 4 {
		font = canvas.Regular(23)
		lines = font.Wrap(text, width, mostLines)
	}
	title := canvas.Name(categoryOf(p.view, card, p.scene), "")
	height := titleHeight + max(len(lines), 3)*font.LineHeight() + 2*pad - margin

	return band{height, func(top int) {
		color := suit(p.view.Piles[card.Pile].Category)
		p.RoundRect(canvas.Box(margin, top, stub+pad, height), canvas.Radius, color)
		p.RoundRect(canvas.Box(margin+stub, top, inner-stub, height), canvas.Radius, paper)
		p.Fill(canvas.Box(margin+stub, top, pad, height), paper)

		body := canvas.Box(margin+stub+pad, top+margin, width, height-2*margin)
		if title != "" {
			p.Text(canvas.Box(body.Min.X, body.Min.Y, width, titleHeight), title, canvas.Style{Font: canvas.Bold(canvas.SmallSize), Color: color})
			body.Min.Y += titleHeight
		}
		y := body.Min.Y + (body.Dy()-len(lines)*font.LineHeight())/2
		for i, line := range lines {
			p.Text(canvas.Box(body.Min.X, y+i*font.LineHeight(), width, font.LineHeight()), line, canvas.Style{Font: font, Color: ink})
		}

		face := canvas.Box(margin, top, stub, height)
		if turned == nil {
			p.Text(face, "?", canvas.Style{Font: canvas.Bold(96), Color: paper, Align: canvas.Center})
			return
		}
		if mark := p.mark(*turned); mark != nil {
			p.Draw(mark, margin+(stub-verdictSize)/2, face.Max.Y-verdictSize-pad)
			face.Max.Y -= verdictSize + margin
		}
		p.year(face, turned.Year, 44, paper)
	}}
}

// mark is the tick or cross of an answer. A party's card has none, since some
// were right and some were not.
func (p *painter) mark(turned timeline.Reveal) *canvas.Sprite {
	switch {
	case p.view.Mode == timeline.Party:
		return nil
	case turned.Right:
		return p.tick
	}
	return p.cross
}

// recap is the card before this one, in small.
func (p *painter) recap(last timeline.Reveal) band {
	const height, yearWidth = 64, 96
	return band{height, func(top int) {
		p.RoundRect(canvas.Box(margin, top, inner, height), canvas.Radius, canvas.Raised)
		x := margin + pad + margin
		if mark := p.mark(last); mark != nil {
			p.Draw(mark, 2*margin, top+(height-verdictSize)/2)
			x = 2*margin + verdictSize
		}
		p.year(canvas.Box(x, top, yearWidth, height), last.Year, 28, canvas.Bright)
		if p.trim < trimRecap {
			p.Paragraph(image.Rect(172, top, canvas.Width-margin-pad, top+height), p.wording(last.Question),
				canvas.Style{Font: canvas.Regular(canvas.SmallSize), Color: canvas.Muted})
		}
	}}
}

// year writes a year as large as a box allows, with "BC" beneath it.
func (p *painter) year(box image.Rectangle, year, size int, color canvas.Color) {
	number, era := p.shortYear(year)
	fitted := func(text string, size int, weight func(int) canvas.Font) canvas.Style {
		for size > 12 && weight(size).Width(text) > box.Dx()-margin {
			size -= 2
		}
		return canvas.Style{Font: weight(size), Color: color, Align: canvas.Center}
	}
	if era != "" {
		const eraHeight = 24
		top := box.Min.Y + (box.Dy()-size-eraHeight)/2
		p.Text(canvas.Box(box.Min.X, top+size, box.Dx(), eraHeight), era, fitted(era, canvas.SmallSize, canvas.Regular))
		box = canvas.Box(box.Min.X, top-2, box.Dx(), size+4)
	}
	p.Text(box, number, fitted(number, size, canvas.Bold))
}

// shortYear splits a year into a number and what goes under it. Millions are
// rounded to fit a card; the buttons have them in full.
func (p *painter) shortYear(year int) (number, era string) {
	const million, billion = 1e6, 1e9
	size := float64(-year)
	switch {
	case year > 0:
		return digits(p.scene.Language, year), ""
	case size < million:
		return digits(p.scene.Language, -year), p.scene.Say("timeline.picture.bc")
	case size < billion:
		size, era = size/million, p.scene.Say("timeline.picture.million_bc")
	default:
		size, era = size/billion, p.scene.Say("timeline.picture.billion_bc")
	}
	return strings.Replace(strconv.FormatFloat(size, 'g', 4, 64), ".", p.scene.Say("timeline.year.decimal"), 1), era
}
