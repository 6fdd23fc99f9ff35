package formats

import (
	"regexp"
	"slices"
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/plain"
)

// line is a line of a list or of Markdown, without its markup.
type line struct {
	number int
	text   string
	level  int  // of a heading, or 0
	item   bool // whether it had a bullet
	indent int
	gap    bool // whether a blank line stands above it

	group, era string // the nearest heading above it, and the nearest that names an era
}

var (
	tableRule   = regexp.MustCompile(`(?m)^[ \t]*(?:\|[ \t]*)?:?-+:?[ \t]*(?:[|+][ \t]*:?-+:?[ \t]*)+\|?[ \t]*$`)
	hashes      = regexp.MustCompile(`^(#{1,6})(?: +|(\d{3}))|^(={2,6}) ?`)
	itemNumber  = regexp.MustCompile(`^\d{1,3}[.)] `)
	frontMatter = regexp.MustCompile(`^---\s+[\w-]+:`)
	underline   = regexp.MustCompile(`^(?:={3,}|-{3,})$`)
	definition  = regexp.MustCompile(`^\[\^[^]]+]:|^\[[^]]+]: +https?:|^<!--`)
)

// longestHeading is where a heading is cut, both as a group and as an aside, since
// [keepGroups] knows the one by the other.
const longestHeading = 120

// outline is a text as its lines and its Markdown tables.
type outline struct {
	lines  []line
	tables []Table
	asides []Aside

	headings    [7]string // those in force, by level
	rows, cells int
}

// readOutline reads plain lines and Markdown.
func readOutline(text string, options Options) ([]Table, error) {
	var o outline
	if err := o.read(text, MaxRows); err != nil {
		return nil, err
	}
	list := cutLines(o.lines, options)
	if len(o.tables) > 0 && (tally(o.lines, dates.Prefix).strong < 2 || !slices.ContainsFunc(list.Rows, Row.LikeCard)) {
		// Beside a table, lines that are no list of their own only describe it.
		list = Table{}
		for _, l := range o.lines {
			list.Asides = append(list.Asides, Aside{l.number, plain.Excerpt(l.text)})
		}
	}
	list.Asides = append(list.Asides, o.asides...)
	tables := append(o.tables, list)
	keepGroups(tables)
	return tables, nil
}

func sampleLines(sample string) []line {
	var o outline
	_ = o.read(sample, SampleRows) // it stops with a refusal where the sample is full
	return o.lines
}

func (o *outline) read(text string, most int) error {
	number, gap, previous := 0, true, ""
	table, front := -1, false
	for raw := range strings.Lines(text) {
		number++
		bare := strings.TrimSpace(raw)
		switch {
		case o.rows > most:
			return TooManyCards()
		case o.cells > MaxCells || len(o.tables) > MaxSheets:
			return tooManyCells()
		case bare == "---" && (front || number == 1 && strings.Contains(text[3:min(len(text), 2048)], "\n---") && frontMatter.MatchString(text[:min(len(text), 100)])):
			front = !front
		case len(bare) <= plain.Longest && strings.Contains(previous, "|") && !gap && table < 0 && len(o.lines) > 0 && tableRule.MatchString(bare):
			table = o.startTable(previous)
		case len(bare) < 200 && underline.MatchString(bare) && !gap && table < 0 && len(o.lines) > 0 && o.underlines(bare):
		case isBlank(bare) || strings.HasPrefix(bare, "```"):
			gap = true
			if bare == "" {
				table = -1
			}
		case table >= 0 && strings.Contains(bare, "|"):
			o.addRow(table, number, bare)
		case front || definition.MatchString(bare[:min(len(bare), 200)]):
			o.rows++
			o.asides = append(o.asides, Aside{number, plain.Excerpt(bare)})
		default:
			o.add(line{number: number, text: bare, indent: len(raw) - len(strings.TrimLeft(raw, " \t")), gap: gap})
			gap, table = false, -1
		}
		previous = bare
	}
	if o.rows > most {
		return TooManyCards()
	}
	return nil
}

func (o *outline) add(l line) {
	o.rows++
	l.text = plain.Clean(l.text)
	if m := hashes.FindStringSubmatch(l.text[:min(len(l.text), 20)]); m != nil {
		l.level = len(m[1] + m[3])
		l.text = strings.TrimRight(l.text[len(m[0])-len(m[2]):], m[3]+" ")
		l.text = strings.TrimSuffix(l.text, " "+m[1])
	}
	l.text, l.item = plain.CutBullet(l.text)
	l.item = l.item || strings.HasPrefix(l.text, "<li")
	l.text = plain.Markdown(l.text)
	if l.text == "" {
		return
	}
	// A list's own numbering goes at once where a year follows it, since only part of a list may be numbered.
	if mark := itemNumber.FindString(l.text); mark != "" && dates.Prefix(l.text[len(mark):]).Strong() && dates.Prefix(l.text).Day == 0 {
		l.text, l.item = l.text[len(mark):], true
	}
	if l.level == 0 && !l.item && headsAnEra(l.text, len(o.lines) == 0) {
		l.level = len(o.headings) - 1
	}
	if last := len(o.lines) - 1; last >= 0 && l.continues(o.lines[last]) {
		o.lines[last].text += " " + l.text
		return
	}
	o.enter(&l)
	o.lines = append(o.lines, l)
}

// headsAnEra reports whether a line is a heading in any list: one such as "Before
// Christ:", or a title that speaks of years BC.
func headsAnEra(text string, isFirst bool) bool {
	if len(text) > 200 || !dates.MarksIn(text).BC && (!NamesEra(text) || slices.Contains(strings.Fields(text), "ad")) {
		return false
	}
	if !strings.ContainsAny(text, "0123456789") {
		return isFirst || len(text) < 40 || strings.HasSuffix(text, ":")
	}
	if !isFirst || dates.Prefix(text).Kind != dates.None {
		return false
	}
	_, count := dates.Within(text)
	return count == 0 || dates.Suffix(text).Kind == dates.Span
}

// continues reports whether a line is the wrapped rest of the one above.
func (l line) continues(above line) bool {
	const wrapped, longest = 60, 2000
	if l.gap || l.item || l.level > 0 || above.level > 0 || len(above.text) > longest || len(l.text) > longest {
		return false
	}
	hangs := above.item && l.indent > above.indent
	runsOn := len(above.text) >= wrapped && plain.StartsLower(l.text) && !strings.HasSuffix(above.text, ".")
	return (hangs || runsOn) && dates.Prefix(l.text).Kind == dates.None && !loneDate(above.text).LikeYear()
}

// enter tells a line what headings it stands under, and notes it if it is one.
func (o *outline) enter(l *line) {
	if l.level > 0 {
		clear(o.headings[l.level:])
	}
	for _, heading := range o.headings {
		if heading != "" {
			l.group = heading
		}
		if heading != "" && NamesEra(heading) {
			l.era = heading
		}
	}
	if l.level > 0 {
		o.headings[l.level] = plain.Clip(strings.TrimSuffix(l.text, ":"), longestHeading)
	}
}

// underlines makes the last line a heading, unless it is a card above a dividing line.
func (o *outline) underlines(rule string) bool {
	l := &o.lines[len(o.lines)-1]
	if cut := dates.Prefix(l.text); l.item || l.level > 0 || cut.LikeYear() && cut.Rest != "" || rule[0] == '-' && len(o.lines) > 1 && !l.gap {
		return false
	}
	l.level, l.group, l.era = 1+strings.Count(rule[:1], "-"), "", ""
	o.enter(l)
	return true
}

func cellsOf(row string) (cells []string, wide bool) {
	row = strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|"), `\|`, "&#124;")
	cells = strings.SplitN(row, "|", min(strings.Count(row, "|"), MaxColumns)+1)
	wide, cells = len(cells) > MaxColumns, cells[:min(len(cells), MaxColumns)]
	for i, cell := range cells {
		cells[i] = plain.Markdown(plain.Clean(cell))
	}
	return cells, wide
}

// startTable takes the last line back as a table's header. Tables with the same
// header are one table, so that what is found out about it holds for all.
func (o *outline) startTable(header string) int {
	number := o.lines[len(o.lines)-1].number
	o.lines = o.lines[:len(o.lines)-1]
	keys, _ := cellsOf(header)
	isCard := Row{Cells: keys}.hasYear()
	if isCard {
		keys = make([]string, len(keys))
	}
	index := slices.IndexFunc(o.tables, func(t Table) bool { return slices.Equal(t.Keys, keys) })
	if index < 0 {
		index = len(o.tables)
		o.tables = append(o.tables, Table{Keys: keys})
	}
	if isCard {
		o.addRow(index, number, header)
	}
	return index
}

func (o *outline) addRow(table, number int, text string) {
	var l line
	o.enter(&l)
	t := &o.tables[table]
	cells, wide := cellsOf(text)
	t.Rows, t.Wide = append(t.Rows, Row{Number: number, Cells: cells, Group: l.group, Heading: l.era}), t.Wide || wide
	o.rows++
	o.cells += len(cells)
}

// keepGroups lets headings be categories if they part all the cards into a few
// groups, and give no years away. A heading that is a year becomes a column.
func keepGroups(tables []Table) {
	const mostGroups = 25
	groups := map[string]bool{}
	usable := true
	for i := range tables {
		tables[i].groupsAsYears()
		for _, r := range tables[i].Rows {
			if !groups[r.Group] && r.LikeCard() {
				groups[r.Group] = true
				usable = usable && r.Group != "" && !strings.ContainsAny(r.Group, "0123456789") && !NamesEra(r.Group)
			}
		}
	}
	usable = usable && len(groups) > 1 && len(groups) <= mostGroups
	for i := range tables {
		t := &tables[i]
		if usable {
			t.Asides = slices.DeleteFunc(t.Asides, func(a Aside) bool { return groups[a.Text] })
			continue
		}
		for j := range t.Rows {
			t.Rows[j].Group = ""
		}
	}
}

// groupsAsYears gives a table one more column if most of its groups are named by years.
func (t *Table) groupsAsYears() {
	width, dated := len(t.Keys), 0
	for _, r := range t.Rows {
		width = max(width, len(r.Cells))
		if dates.Parse(r.Group).Kind == dates.OneYear {
			dated++
		}
	}
	if t.Place != "" || 2*dated <= len(t.Rows) || width*len(t.Rows) > MaxCells/4 {
		return
	}
	for i := range t.Rows {
		r := &t.Rows[i]
		r.Cells, r.Group = slices.Concat(r.Cells, make([]string, width-len(r.Cells)), []string{r.Group}), ""
	}
}
