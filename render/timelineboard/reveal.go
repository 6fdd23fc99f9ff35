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
	verdictHeight   = 40
	neighbourHeight = 28
	yearWidth       = 196
	yearSize        = 62
)

// featured is the reveal to show, or nil. A replay shows each step's own.
func featured(v timeline.View, scene render.Scene) *timeline.Reveal {
	if scene.Past {
		return v.Last
	}
	return v.Featured(scene.IsComputer)
}

// revealed is the card that was turned over, in the largest letters of the board.
// If it was another seat's, the line below cannot show where it belonged, so its
// neighbours are named here.
func (p *painter) revealed(r timeline.Reveal) band {
	const width, leastBody = inner - yearWidth - pad, 84
	text := wrap(p.wording(r.Question), 29, width, 0)
	if len(text.lines) > 4 {
		text = wrap(p.wording(r.Question), 26, width, 6)
	}
	var note block
	if canvas.CanDraw(r.Note) && p.trim < trimEvents {
		note = wrap(r.Note, 21, inner-2*pad, 3)
	}
	var neighbours []neighbour
	if r.Seat != p.view.Turn {
		neighbours = neighboursOf(r)
	}
	body := canvas.Box(margin, margin+verdictHeight, inner, max(text.height(), leastBody)+2*margin)
	below := note.height() + len(neighbours)*neighbourHeight
	if below > 0 {
		below += margin
	}
	box := image.Rect(margin, margin, body.Max.X, body.Max.Y+below)

	return band{box.Max.Y, func() {
		p.RoundRect(box, canvas.Radius, canvas.Raised)
		color := p.verdict(box, r)
		p.largeDate(canvas.Box(margin, body.Min.Y, yearWidth, body.Dy()), r.Date(), color)
		p.write(canvas.Box(margin+yearWidth, body.Min.Y, width, body.Dy()), text, paper)
		p.write(canvas.Box(margin+pad, body.Max.Y, inner-2*pad, note.height()), note, paper)
		for i, n := range neighbours {
			row := canvas.Box(margin+pad, body.Max.Y+note.height()+i*neighbourHeight, inner-2*pad, neighbourHeight)
			lead := p.scene.Say(n.key, "Year", p.shortDate(n.card.Date()))
			row.Min.X += p.Text(row, lead, canvas.Style{Font: canvas.Bold(canvas.SmallSize), Color: canvas.LastMove}) + margin
			p.Text(row, p.event(*n.card), canvas.Style{Font: canvas.Regular(canvas.SmallSize), Color: paper})
		}
	}}
}

// neighbour is a card beside which another belonged, with the words that say so.
type neighbour struct {
	key  string
	card *timeline.Placed
}

func neighboursOf(r timeline.Reveal) []neighbour {
	switch {
	case r.Earlier != nil && r.Later != nil:
		return []neighbour{{"timeline.picture.belongs_after", r.Earlier}, {"timeline.picture.and_before", r.Later}}
	case r.Earlier != nil:
		return []neighbour{{"timeline.picture.belongs_after", r.Earlier}}
	case r.Later != nil:
		return []neighbour{{"timeline.picture.belongs_before", r.Later}}
	}
	return nil
}

// verdict heads a reveal with a mark and words as well as a colour, and returns
// the colour for its year. A party's card has no mark, since some were right and
// some were not.
func (p *painter) verdict(box image.Rectangle, r timeline.Reveal) canvas.Color {
	color, mark, key := coral, p.cross, "timeline.picture.wrong"
	switch {
	case r.Seat < 0:
		color, mark, key = canvas.LastMove, nil, "timeline.picture.answer"
	case r.Right:
		color, mark, key = mint, p.tick, "timeline.picture.right"
	}
	p.Frame(box, canvas.Radius, 3, color)
	p.RoundRect(canvas.Box(box.Min.X, box.Min.Y, inner, verdictHeight), canvas.Radius, color)
	p.Fill(canvas.Box(box.Min.X, box.Min.Y+verdictHeight/2, inner, verdictHeight/2), color)

	head := canvas.Box(box.Min.X+pad, box.Min.Y, inner-2*pad, verdictHeight)
	if mark != nil {
		p.Stamp(mark, head.Min.X, head.Min.Y+(verdictHeight-iconSize)/2, ink)
		head.Min.X += iconSize + margin
	}
	head.Min.X += p.Text(head, p.scene.Say(key), canvas.Style{Font: canvas.Bold(26), Color: ink}) + pad
	if r.Seat >= 0 {
		who := p.name(r.Seat)
		if r.Answer != nil {
			who = p.scene.Say("timeline.picture.said", "Name", canvas.Regular(22).Fit(who, 220), "Gap", gapName(p.scene.Language, *r.Answer))
		}
		p.Text(head, who, canvas.Style{Font: canvas.Regular(22), Color: ink, Align: canvas.Right})
	}
	return color
}

// largeDate writes a year as large as a box allows, with its day and era beneath.
func (p *painter) largeDate(box image.Rectangle, date timeline.Date, color canvas.Color) {
	number, small := p.shortYear(date.Year)
	if date.Day != 0 {
		small = strings.TrimSuffix(dayName(p.scene.Language, date.Day)+", "+small, ", ")
	}
	fitted := func(text string, size int) canvas.Style {
		for size > 12 && canvas.Bold(size).Width(text) > box.Dx()-2*margin {
			size -= 4
		}
		return canvas.Style{Font: canvas.Bold(size), Color: color, Align: canvas.Center}
	}
	if small != "" {
		const smallHeight = 30
		top := box.Min.Y + (box.Dy()-yearSize-smallHeight)/2
		p.Text(canvas.Box(box.Min.X, top+yearSize, box.Dx(), smallHeight), small, fitted(small, 26))
		box = canvas.Box(box.Min.X, top, box.Dx(), yearSize+4)
	}
	p.Text(box, number, fitted(number, yearSize))
}

// shortDate is a date for a row of the line.
func (p *painter) shortDate(date timeline.Date) string {
	if date.Year > -million {
		return dateName(p.scene.Language, date)
	}
	number, era := p.shortYear(date.Year)
	return number + " " + era
}

const million, billion = 1_000_000, 1_000_000_000

// shortYear splits a year into a number and what goes after it. Millions are
// rounded to fit a card; the buttons have them in full.
func (p *painter) shortYear(year int) (number, era string) {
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
