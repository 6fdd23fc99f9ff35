package timelineboard

import (
	"slices"

	"spelbord/render/canvas"
)

const (
	headingHeight = 40

	// mostRows is the most rows of a line in two columns, which then holds a party
	// of 50 rounds. A longer line is thinned.
	mostRows = 26
)

// line is the heading and the timeline in play, oldest card at the top, in the
// height and the bytes that the other bands leave. Where whole events would not
// fit, those that lose least are cut to one line.
func (p *painter) line(used, bytes int) []*canvas.Strip {
	entries, marked := p.entries()
	shown := thinned(entries, marked, 2*mostRows)
	heading := p.strip(band{headingHeight, func() { p.heading(len(entries) - len(shown)) }})
	rows := p.arrange(shown, used)
	bytes -= heading.Bytes()

	var long []int // the shortest event first
	for i, r := range rows {
		used += r.height()
		if r.lines > 1 {
			long = append(long, i)
		}
	}
	slices.SortStableFunc(long, func(a, b int) int { return len(rows[a].left.text) - len(rows[b].left.text) })
	cutOne := func() (i int) {
		i, long = long[0], long[1:]
		used -= rows[i].height() - rows[i].rowStyle.height(1)
		rows[i].lines = 1
		return i
	}
	for used > p.tallest() && len(long) > 0 {
		cutOne()
	}
	strips := make([]*canvas.Strip, len(rows))
	for i, r := range rows {
		strips[i] = p.rowStrip(r)
		bytes -= strips[i].Bytes()
	}
	for bytes < 0 && len(long) > 0 {
		i := cutOne()
		short := p.rowStrip(rows[i])
		strips[i], bytes = short, bytes+strips[i].Bytes()-short.Bytes()
	}
	return append([]*canvas.Strip{heading}, strips...)
}

func (p *painter) rowStrip(r row) *canvas.Strip {
	return ofRow(r, func() (*canvas.Strip, int) {
		p.Canvas = p.palette.Canvas(canvas.Width, r.height())
		p.row(r)
		strip := p.NewStrip()
		return strip, strip.Bytes()
	})
}

// entries lists the cards of the line. If the reveal is this line's, it is marked
// where it lies or would have lain, and its index is given. Otherwise that is -1.
func (p *painter) entries() (entries []entry, marked int) {
	line := p.view.Line()
	for _, card := range line {
		e := entry{date: p.shortDate(card.Date()), dated: card.Day != 0, color: suit(p.view.Piles[card.Pile].Category), unsecured: card.Unsecured}
		if p.trim < trimLine {
			e.text = p.event(card)
		}
		entries = append(entries, e)
	}
	r := p.reveal
	if r == nil || r.Seat != p.view.Turn {
		return entries, -1
	}
	at := line.Index(r.Date())
	if !r.Right {
		return slices.Insert(entries, at, entry{
			date: p.shortDate(r.Date()), dated: r.Day != 0, text: p.scene.Say("timeline.picture.belonged"), mark: missed,
		}), at
	}
	if at == 0 || line[at-1].Date() != r.Date() {
		return entries, -1
	}
	entries[at-1].mark = newest
	return entries, at - 1
}

// thinned picks evenly from more entries than fit, and keeps one given entry.
func thinned(entries []entry, keep, most int) []entry {
	if len(entries) <= most {
		return entries
	}
	picked := make([]entry, most)
	for i := range picked {
		from := i * (len(entries) - 1) / (most - 1)
		if keep >= 0 && from >= keep {
			from, keep = keep, -1
		}
		picked[i] = entries[from]
	}
	return picked
}

// arrange lays the entries out in the largest letters that keep the picture low,
// and in two columns if one would be too tall.
func (p *painter) arrange(entries []entry, used int) []row {
	const roomyHeight, snugHeight = canvas.Width * 11 / 10, canvas.Width * 5 / 4
	tight := rowStyle{size: canvas.SmallSize, padding: 4, spacing: 3, lines: 2, half: p.trim >= trimEvents}
	if len(entries) > shortLine+1 && used+len(entries)*tight.height(1) > p.tallest() {
		return twoColumns(entries, rowStyle{size: canvas.SmallSize, padding: 2, spacing: 2, lines: 1, half: tight.half, columns: true})
	}
	if p.trim == trimNothing && len(entries) <= 10 {
		if rows, height := p.column(entries, rowStyle{size: 24, padding: 14, spacing: 6, lines: 4}); used+height <= min(roomyHeight, p.tallest()) {
			return rows
		}
		if rows, height := p.column(entries, rowStyle{size: 22, padding: 8, spacing: 4, lines: 3}); used+height <= min(snugHeight, p.tallest()) {
			return rows
		}
	}
	rows, _ := p.column(entries, tight)
	return rows
}

// column gives each entry a row with the lines that it needs, and adds their heights.
func (p *painter) column(entries []entry, style rowStyle) (rows []row, height int) {
	for _, e := range entries {
		r := row{rowStyle: style, left: e}
		r.lines = ofRow(r, func() (int, int) { return max(len(r.text(e).lines), 1), 0 })
		rows, height = append(rows, r), height+r.height()
	}
	return rows, height
}

func twoColumns(entries []entry, style rowStyle) []row {
	rows := make([]row, divideUp(len(entries), 2))
	for i, e := range entries {
		if i < len(rows) {
			rows[i] = row{rowStyle: style, left: e}
		} else {
			rows[i-len(rows)].right = e
		}
	}
	return rows
}

func (p *painter) heading(hidden int) {
	box, line := canvas.Box(margin+4, 4, inner-8, headingHeight-4), p.view.Line()
	style := canvas.Style{Font: canvas.Regular(22), Color: lightGrey, Align: canvas.Right}
	switch unsecured := line.Unsecured(); {
	case hidden > 0:
		box.Max.X -= p.Text(box, p.scene.Say("timeline.picture.thinned", "Shown", len(line)-hidden, "Cards", len(line)), style) + pad
	case unsecured > 0:
		style.Color = canvas.LastMove
		box.Max.X -= p.Text(box, p.scene.Say("timeline.picture.unsecured", "Count", unsecured), style) + iconSize + margin
		p.Stamp(p.openLock, box.Max.X, box.Min.Y+3, canvas.LastMove)
		box.Max.X -= pad
	}
	p.Text(box, p.title, canvas.Style{Font: canvas.Bold(22), Color: paper})
}
