package deck

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/names"
)

// layout says where in a table the cards are.
type layout struct {
	formats.Table
	answers Answers

	names []string // of the columns, if they have any
	sure  bool     // whether the names include the year's
	own   bool     // whether the names are those that this package prints
	first int      // the index of the first row below titles and header
	width int      // how many cells a row should have

	columns   []*column
	taken     map[Role]*column
	more      *column // the rest of the text
	joint     string  // between the text and its rest
	yearsAD   *column // beside a year column that has only those BC
	end       *column // the years that events ended
	hasGroups bool
	count     reckoning

	guessed map[Role]bool  // the roles that no name gave
	open    map[Topic]bool // what the file leaves in doubt
	unknown string         // an answer that names no column of the table
	refusal *games.Refusal
}

// findLayout follows the answers, then the names of columns where their cells
// bear them out, and then what the cells hold. It asks rather than choose between equals.
func findLayout(t formats.Table, options Options) *layout {
	l := &layout{
		Table: t, answers: options.Answers, names: t.Keys, sure: t.Keys != nil,
		taken: map[Role]*column{}, guessed: map[Role]bool{}, open: map[Topic]bool{},
	}
	l.findStart()
	l.sampleColumns()
	l.followAnswers()
	l.findYear()
	if l.refusal != nil && l.refusal.Code == "no_year_column" && l.Place == "" {
		if c := l.yearsInText(); c != nil {
			for _, r := range l.Rows[:l.first] {
				t.Asides = append(t.Asides, formats.Aside{Number: r.Number, Text: r.Excerpt()})
			}
			return findLayout(t.CutColumn(l.first, c.index, l.names, options.forFormats()), options)
		}
	}
	l.findDateParts()
	l.findWords()
	if l.taken[yearRole] != nil {
		l.findReckoning(options.ThisYear)
	}
	return l
}

// ask opens a question that must be answered. Of several, the first gives the refusal.
func (l *layout) ask(topic Topic, refusal *games.Refusal) {
	l.open[topic] = true
	if l.refusal == nil {
		l.refusal = refusal
	}
}

// askWhich refuses to choose between two columns.
func (l *layout) askWhich(topic Topic, code string, first, second *column) {
	l.ask(topic, games.Refuse(code, "First", first.label(), "Second", second.label(), "Sheet", l.Sheet))
}

// sample is the first rows below the header.
func (l *layout) sample() []formats.Row {
	return l.Rows[l.first:min(len(l.Rows), l.first+formats.SampleRows)]
}

// halfFilled reports whether a column has a value in at least half the rows.
func (l *layout) halfFilled(c *column) bool { return 2*c.filled >= len(l.Rows)-l.first }

func (l *layout) take(role Role, c *column) { l.taken[role], c.role = c, role }

func (l *layout) where(keep func(*column) bool) []*column { return where(l.columns, keep) }

// free gives the columns without a role that a test holds for.
func (l *layout) free(keep func(*column) bool) []*column {
	return l.where(func(c *column) bool { return c.role == "" && keep(c) })
}

// wants reports whether a role is still to be found.
func (l *layout) wants(role Role) bool {
	answer := l.answers[Topic(role)]
	return l.taken[role] == nil && answer != noColumn && answer != byGroups
}

func (l *layout) cell(r formats.Row, role Role) string {
	if c := l.taken[role]; c != nil {
		return r.Cell(c.index)
	}
	return ""
}

// knowsNames reports whether the row that was taken for a header surely is one.
func (l *layout) knowsNames() bool {
	return l.sure || slices.ContainsFunc(l.columns, func(c *column) bool {
		return c.named.Whole || c.role == yearRole && (c.marks != dates.Marks{} || l.answers[AskYear] != "")
	})
}

// grouped reports whether rows without a category get that of their heading, sheet or key.
func (l *layout) grouped() bool { return l.hasGroups && l.answers[AskCategory] != noColumn }

// findStart finds the header, and takes the markup out of a table that is not
// our own. A header whose names we do not know is the row just above the first card.
func (l *layout) findStart() {
	l.own = l.Keys == nil && isOwnHeader(l.Rows[0].Cells)
	for _, r := range l.Rows {
		for i, cell := range r.Cells {
			if l.Place == "" {
				r.Cells[i] = wording(cell, l.own)
			}
		}
		l.hasGroups = l.hasGroups || r.Group != ""
	}
	if l.Keys != nil {
		return
	}
	if index, score := formats.FindHeader(l.Rows); score >= formats.SureHeader && !slices.ContainsFunc(l.Rows[max(0, index-3):index], l.likeRowsBelow(index)) {
		l.names, l.sure, l.first = l.Rows[index].Cells, true, index+1
		return
	}
	l.first = slices.IndexFunc(l.Rows[:min(len(l.Rows), formats.SampleRows)], formats.Row.LikeCard)
	if l.first < 0 {
		l.first = min(1, formats.HeaderScore(l.Rows[0]))
	}
	if l.first == 0 {
		return
	}
	above := l.Rows[l.first-1]
	if len(above.Filled()) >= len(l.Rows[l.first].Filled()) {
		l.names, l.sure = above.Cells, formats.HeaderScore(above) >= 2
	}
}

// likeRowsBelow gives a test for cards above a supposed header that has fewer rows below it than above.
func (l *layout) likeRowsBelow(header int) func(formats.Row) bool {
	return func(r formats.Row) bool { return header > len(l.Rows)-header && r.LikeCard() }
}

// sampleColumns leaves out the columns that are empty.
func (l *layout) sampleColumns() {
	rows := l.Rows[l.first:]
	l.width = len(l.names)
	if l.width == 0 {
		l.width = formats.UsualWidth(rows)
	}
	for _, r := range rows {
		if l.Separator == "" {
			l.width = max(l.width, len(r.Cells))
		}
	}
	for i := range l.width {
		c := &column{index: i, number: i + 1, name: formats.Row{Cells: l.names}.Cell(i)}
		if l.Place != "" {
			c.number = max(0, i-formats.NoteCell)
		}
		c.named, c.marks = names.Of(c.name), dates.MarksIn(c.name)
		for _, r := range rows {
			if value := r.Cell(i); value != "" && (value != c.name || l.Keys != nil || l.own) {
				c.filled++
				if c.filled <= formats.SampleRows {
					c.values = append(c.values, value)
				}
			}
		}
		if c.filled > 0 {
			l.columns = append(l.columns, c)
		}
	}
}

// followAnswers takes the columns that the user chose, or whose roles are fixed.
func (l *layout) followAnswers() {
	for _, role := range []Role{yearRole, textRole, categoryRole, noteRole, dateRole, difficultyRole, regionRole} {
		answer := l.answers[Topic(role)]
		optional := role != yearRole && role != textRole
		if answer == "" || optional && !l.wants(role) || role == yearRole && slices.Contains(formats.Places(), formats.Place(answer)) {
			continue
		}
		found, ok := l.lookUp(answer)
		if !ok || len(found) > 1 && role != textRole {
			l.unknown = answer
			continue
		}
		// An answer that took a column earlier wins, so that a menu can move a column to another role.
		if found = where(found, func(c *column) bool { return c.role == "" }); len(found) > 0 {
			l.take(role, found[0])
		}
		if len(found) > 1 {
			l.join(found[0], found[1])
		}
	}
	for _, c := range l.free(func(c *column) bool { return l.own || c.number == 0 }) {
		if role := Role(c.name); l.wants(role) {
			l.take(role, c)
		}
	}
}

// lookUp finds the one or two columns that an answer names.
func (l *layout) lookUp(answer string) ([]*column, bool) {
	if found := l.called(answer); len(found) > 0 {
		return found[:1], true
	}
	first, second, _ := strings.Cut(answer, "+")
	a, b := l.called(first), l.called(second)
	if len(a) == 0 || len(b) == 0 || a[0] == b[0] {
		return nil, false
	}
	return []*column{a[0], b[0]}, true
}

// called gives the columns that have a number or a header.
func (l *layout) called(name string) []*column {
	name = strings.TrimSpace(name)
	number, err := strconv.Atoi(name)
	return l.where(func(c *column) bool {
		return c.number > 0 && (err == nil && c.number == number || err != nil && name != "" && strings.EqualFold(c.name, name))
	})
}
