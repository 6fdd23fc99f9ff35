package deck

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"spelbord/games"
)

const (
	headerRows = 30  // how far down a header is looked for
	sampleRows = 300 // how many rows show what a column holds
	none       = -1

	sureHeader = 3 // the headerScore of a row that names the year and one more column
)

// layout says where in a table the cards are.
type layout struct {
	names []string // of the columns, if they have any
	sure  bool     // whether the names include the year's
	first int      // the index of the first row below titles and header
	width int      // how many cells a row should have

	year, era, text, category int      // columns, or none
	unused                    []string // columns of words that no name explains
	guessedCategory           bool
}

// column is what a sample of rows holds in one place.
type column struct {
	index  int
	label  string // for messages
	role   role
	rank   int
	values []string // those that are not empty
}

// headerScore tells how much cells look like a header. Naming the year counts double.
func headerScore(r row) int {
	if len(r.filled()) < 2 || r.hasYear() {
		return 0
	}
	worth := map[role]int{yearRole: 2, textRole: 1, categoryRole: 1}
	score := 0
	for _, name := range r.filled() {
		named, _ := roleOf(name)
		score += worth[named]
		delete(worth, named)
	}
	return score
}

// findHeader gives the index and score of the row most like a header.
func findHeader(rows []row) (index, score int) {
	for i, r := range rows[:min(len(rows), headerRows)] {
		if s := headerScore(r); s > score {
			index, score = i, s
		}
	}
	return index, score
}

// findLayout trusts the names of columns where it knows them, and otherwise goes
// by what they hold. It refuses rather than choose between equals.
func findLayout(t table) (layout, *games.Refusal) {
	l := layout{names: t.keys, sure: t.keys != nil}
	if t.keys == nil {
		l.findStart(t.rows)
	}
	sample := t.rows[l.first:min(len(t.rows), l.first+sampleRows)]
	if l.width = len(l.names); l.width == 0 {
		l.width = usualWidth(sample)
	}
	if t.separator == "" {
		for _, r := range sample {
			l.width = max(l.width, len(r.cells))
		}
	}
	columns := l.sampleColumns(sample)

	years := surest(columns, yearRole)
	if len(years) == 0 {
		years = where(columns, func(c column) bool { return c.role == unknownRole && c.mostly(isYearLike) && !c.counts() })
	}
	if len(years) != 1 {
		return l, notOne(years, "no_year_column", "two_year_columns")
	}
	if years[0].holdsDayCounts() {
		return l, games.Refuse("day_counts", "Column", years[0].label)
	}
	l.year, l.era = years[0].index, none
	for _, c := range columns {
		if (c.index == l.year+1 || c.index == l.year-1) && c.role != textRole && c.mostly(eraAlone.MatchString) {
			l.era = c.index
		}
	}
	refusal := l.findWords(where(columns, func(c column) bool { return c.index != l.year && c.index != l.era }))
	return l, refusal
}

// findStart finds the header. One whose names we do not know is the row just
// above the first card.
func (l *layout) findStart(rows []row) {
	if index, score := findHeader(rows); score >= sureHeader {
		l.names, l.sure, l.first = rows[index].cells, true, index+1
		return
	}
	l.first = max(0, slices.IndexFunc(rows[:min(len(rows), sampleRows)], row.likeCard))
	if l.first == 0 {
		return
	}
	above := rows[l.first-1]
	if len(above.filled()) >= len(rows[l.first].filled()) {
		l.names, l.sure = above.cells, headerScore(above) >= 2
	}
}

// findWords picks the text and the category from the columns beside the year.
func (l *layout) findWords(columns []column) *games.Refusal {
	texts, categories := surest(columns, textRole), surest(columns, categoryRole)
	unnamed := where(columns, func(c column) bool {
		return c.role == unknownRole && c.mostly(func(value string) bool { return !isYearLike(value) })
	})
	if len(categories) > 1 {
		return notOne(categories, "", "two_category_columns")
	}
	if len(categories) == 0 && len(texts)+len(unnamed) > 1 {
		categories = where(unnamed, func(c column) bool {
			return c.mostly(func(value string) bool { return builtInCategory(value) != "" })
		})
		if len(categories) == 0 && l.names == nil {
			categories = where(unnamed, column.repeats)
			l.guessedCategory = len(categories) == 1
		}
	}
	l.category = none
	if len(categories) == 1 {
		l.category = categories[0].index
		unnamed = where(unnamed, func(c column) bool { return c.index != l.category })
	}
	named := len(texts) > 0
	if !named {
		longest := 0
		for _, c := range unnamed {
			longest = max(longest, c.letters())
		}
		texts = where(unnamed, func(c column) bool { return 2*c.letters() >= longest })
	}
	if len(texts) != 1 {
		return notOne(texts, "no_text_column", "two_text_columns")
	}
	l.text = texts[0].index
	if !named {
		l.unused = labels(where(unnamed, func(c column) bool { return c.index != l.text }))
	}
	return nil
}

// sampleColumns leaves out the columns that are empty.
func (l *layout) sampleColumns(sample []row) []column {
	var columns []column
	for i := range l.width {
		name := row{cells: l.names}.cell(i)
		c := column{index: i, label: strconv.Itoa(i + 1)}
		if name != "" {
			c.label = excerpt(name)
			c.role, c.rank = roleOf(name)
		}
		for _, r := range sample {
			if value := r.cell(i); value != "" {
				c.values = append(c.values, value)
			}
		}
		// A category may well begin further down than the sample goes.
		if len(c.values) > 0 || c.role == categoryRole {
			columns = append(columns, c)
		}
	}
	return columns
}

// usualWidth is the most common number of cells, and the least of equals.
func usualWidth(rows []row) int {
	var count [maxColumns + 1]int
	for _, r := range rows {
		if len(r.cells) > 1 {
			count[len(r.cells)]++
		}
	}
	return slices.Index(count[:], slices.Max(count[:]))
}

// surest gives the columns with the best name for a role.
func surest(columns []column, wanted role) []column {
	var best []column
	for _, c := range columns {
		switch {
		case c.role != wanted:
		case best == nil || c.rank < best[0].rank:
			best = []column{c}
		case c.rank == best[0].rank:
			best = append(best, c)
		}
	}
	return best
}

func where(columns []column, keep func(column) bool) []column {
	return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !keep(c) })
}

func labels(columns []column) []string {
	var names []string
	for _, c := range columns {
		names = append(names, c.label)
	}
	return names
}

func notOne(columns []column, ifNone, ifSeveral string) *games.Refusal {
	if len(columns) == 0 {
		return games.Refuse(ifNone)
	}
	return games.Refuse(ifSeveral, "First", columns[0].label, "Second", columns[1].label)
}

func (c column) mostly(is func(string) bool) bool {
	n := 0
	for _, value := range c.values {
		if is(value) {
			n++
		}
	}
	return n > 0 && 2*n >= len(c.values)
}

// counts reports whether the column only numbers the rows.
func (c column) counts() bool {
	start := 1
	if c.values[0] == "0" {
		start = 0
	}
	for i, value := range c.values {
		if strings.TrimSuffix(value, ".") != strconv.Itoa(start+i) {
			return false
		}
	}
	return true
}

// holdsDayCounts reports whether a column named for dates has them as a
// spreadsheet stores them. Those of the early 1900s would pass for years.
func (c column) holdsDayCounts() bool {
	const year2100 = 73_051
	n := 0
	for _, value := range c.values {
		if days, err := strconv.ParseFloat(value, 64); err == nil && days > farFuture && days < year2100 {
			n++
		}
	}
	_, dateRank := roleOf("date")
	return c.role == yearRole && c.rank%len(columnNames) == dateRank && 4*n >= len(c.values)
}

// repeats reports whether the column has few different values, as categories do.
func (c column) repeats() bool {
	return 2*len(slices.Compact(slices.Sorted(slices.Values(c.values)))) <= len(c.values)
}

// letters counts the letters in the column, other than those of links.
func (c column) letters() int {
	n := 0
	for _, value := range c.values {
		for _, r := range value {
			if unicode.IsLetter(r) && !strings.HasPrefix(value, "http") {
				n++
			}
		}
	}
	return n
}
