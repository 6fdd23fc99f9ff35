package timelineboard

import (
	"image"

	"spelbord/games/timeline"
	"spelbord/render/canvas"
)

const headingHeight = 44

// line is the timeline in play, wrapped like text. Secured cards are solid, and
// unsecured ones are dashed outlines.
func (p *painter) line() band {
	whole, t := p.view.Line(), p.large
	if len(whole) > t.columns*t.rows && p.trim < trimLine {
		t = p.small
	}
	cards, newest := thinned(whole, p.newest(), t.columns*t.rows)
	rows := divideUp(len(cards), t.columns)

	return band{headingHeight + rows*t.rowStep, func(top int) {
		p.heading(top, len(cards))
		step := t.width + t.gap
		left := (canvas.Width - min(len(cards), t.columns)*step + t.gap) / 2
		for i, card := range cards {
			box := canvas.Box(left+i%t.columns*step, top+headingHeight+margin+i/t.columns*t.rowStep, t.width, t.height)
			middle := box.Min.Y + t.height/2
			if i%t.columns == 0 {
				p.Fill(canvas.Box(margin, middle-2, inner, 4), axis)
			}
			if p.view.Question != nil && t.gap > diamondSize {
				if i == 0 || card.Year != cards[i-1].Year {
					p.Stamp(p.diamond, box.Min.X-(t.gap+diamondSize)/2, middle-diamondSize/2, canvas.ToMove)
				}
				if i == len(cards)-1 {
					p.Stamp(p.diamond, box.Max.X+(t.gap-diamondSize)/2, middle-diamondSize/2, canvas.ToMove)
				}
			}
			p.tile(box, t, card, i == newest)
		}
	}}
}

// newest is the index of the card that was just placed in this timeline, or -1.
func (p *painter) newest() int {
	line, last := p.view.Line(), p.view.Last
	if last == nil || !last.Right || last.Seat != p.view.Turn {
		return -1
	}
	i := len(line) - 1
	for i >= 0 && line[i].Year != last.Year {
		i--
	}
	return i
}

// thinned picks evenly from a timeline that has more cards than fit, and keeps
// one given card, whose new index it returns.
func thinned(line timeline.Line, keep, most int) (timeline.Line, int) {
	if len(line) <= most {
		return line, keep
	}
	picked, kept := make(timeline.Line, most), -1
	for i := range picked {
		from := i * (len(line) - 1) / (most - 1)
		if kept < 0 && keep >= 0 && from >= keep {
			from, kept = keep, i
		}
		picked[i] = line[from]
	}
	return picked, kept
}

func (p *painter) heading(top, shown int) {
	box, line := canvas.Box(margin+4, top+4, inner-8, headingHeight-4), p.view.Line()
	style := canvas.Style{Font: canvas.Regular(22), Color: canvas.Muted, Align: canvas.Right}
	switch unsecured := line.Unsecured(); {
	case shown < len(line):
		box.Max.X -= p.Text(box, p.scene.Say("timeline.picture.thinned", "Shown", shown, "Cards", len(line)), style) + pad
	case unsecured > 0:
		style.Color = canvas.LastMove
		box.Max.X -= p.Text(box, p.scene.Say("timeline.picture.unsecured", "Count", unsecured), style) + iconSize + margin
		p.Stamp(p.openLock, box.Max.X, box.Min.Y+5, canvas.LastMove)
		box.Max.X -= pad
	}
	p.Text(box, heading(p.view, p.scene, p.name), canvas.Style{Font: canvas.Bold(24), Color: canvas.Bright})
}

func (p *painter) tile(box image.Rectangle, t tiling, card timeline.Placed, newest bool) {
	if newest { // a pointer above it
		p.Stamp(p.pointer, box.Min.X+(t.width-pointerWidth)/2, box.Min.Y-pointerHeight-2, canvas.LastMove)
	}
	if card.Unsecured {
		p.RoundRect(box, canvas.Radius, canvas.Raised)
		p.Stamp(t.dashes, box.Min.X, box.Min.Y, canvas.LastMove)
		p.year(box, card.Year, t.font, canvas.Bright)
		return
	}
	face := box
	face.Min.Y += t.band
	p.RoundRect(canvas.Box(box.Min.X, box.Min.Y, t.width, 3*canvas.Radius), canvas.Radius, suit(p.view.Piles[card.Pile].Category))
	p.RoundRect(face, canvas.Radius, paper)
	p.Fill(canvas.Box(face.Min.X, face.Min.Y, t.width, 3*canvas.Radius), paper)
	p.year(face, card.Year, t.font, ink)
}
