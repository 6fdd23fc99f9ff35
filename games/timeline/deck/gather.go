package deck

import (
	"regexp"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

var defaultSheet = regexp.MustCompile(`^(?i:sheet|blad|ark|table|tabell) ?\d*$`)

// gatherer collects the cards of a file's tables.
type gatherer struct {
	options  Options
	layouts  []*layout // of the tables that hold cards
	asked    *layout   // the one that the questions are about
	problems []Problem
	remarks  []*games.Refusal

	piles   [][]games.Card
	pileOf  map[string]int    // by category, in lower case
	placeOf map[string]string // where each text, in lower case, first stood
	dates   []dated           // in the file's order

	eraHeading string // the last heading that was said to give an era
	hasBC      bool
	size       int // of the cards' words, in bytes
}

// dated is how a card's date was written, and where.
type dated struct {
	dates.Date
	table *layout
	row   int
}

func newGatherer(options Options) *gatherer {
	return &gatherer{options: options, pileOf: map[string]int{}, placeOf: map[string]string{}}
}

func (g *gatherer) gather(tables []formats.Table) error {
	var all []*layout
	for _, t := range tables {
		switch {
		case t.Hidden:
			g.problems = append(g.problems, Problem{LeftOut: true, Refusal: games.Refuse("sheet_hidden", "Sheet", t.Sheet)})
		case len(t.Rows) == 0:
			g.remarkOnAsides(&layout{Table: t})
		default:
			all = append(all, findLayout(t, g.options))
		}
	}
	if err := g.chooseLayouts(all); err != nil {
		return err
	}
	for _, l := range g.layouts {
		if len(g.layouts) > 1 && l.Sheet != "" && l.taken[categoryRole] == nil && !defaultSheet.MatchString(l.Sheet) && dates.EraOf(l.Sheet) == dates.NoEra {
			for i := range l.Rows {
				l.Rows[i].Group, l.hasGroups = l.Sheet, true
			}
		}
		if err := g.addTable(l); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(g.layouts, func(l *layout) bool { return len(l.open) > 0 }); i >= 0 {
		g.asked = g.layouts[i]
	}
	return nil
}

// chooseLayouts keeps the tables that hold cards. Workbooks often have a sheet
// of notes: where some sheet has a header, one without is that.
func (g *gatherer) chooseLayouts(all []*layout) error {
	lacking := func(l *layout) bool { return l.refusal != nil && strings.HasPrefix(l.refusal.Code, "no_") }
	headed := slices.ContainsFunc(all, func(l *layout) bool { return l.sure && l.Place == "" && !lacking(l) })
	skips := func(l *layout) bool { return lacking(l) || headed && l.Sheet != "" && (!l.sure || l.Place != "") }
	g.layouts = slices.DeleteFunc(slices.Clone(all), skips)
	if len(g.layouts) == 0 {
		g.layouts = all
	}
	if len(g.layouts) == 0 {
		return games.Refuse("empty")
	}
	g.asked = g.layouts[0]
	if !slices.ContainsFunc(g.layouts, func(l *layout) bool { return l.unknown == "" }) {
		return games.Refuse("bad_answer", "Answer", plain.Excerpt(g.asked.unknown))
	}
	for _, l := range all {
		switch {
		case !slices.Contains(g.layouts, l) && l.Sheet != "":
			g.problems = append(g.problems, Problem{LeftOut: true, Refusal: games.Refuse("sheet_skipped", "Sheet", l.Sheet)})
		case !slices.Contains(g.layouts, l):
			(&rowReader{layout: l, g: g, row: l.Rows[0]}).note(leftOut, "table_skipped")
		case l.refusal != nil && len(l.Rows) == l.first:
			return games.Refuse("empty")
		case l.refusal != nil:
			g.asked = l
			return l.refusal
		}
	}
	return nil
}

func (g *gatherer) doubt(code string, args ...any) {
	g.problems = append(g.problems, Problem{Refusal: games.Refuse(code, args...)})
}

func (g *gatherer) remark(code string, args ...any) {
	g.remarks = append(g.remarks, games.Refuse(code, args...))
}

func (g *gatherer) remarkOnAsides(l *layout) {
	for _, aside := range l.Asides {
		if aside.Number == 0 {
			g.remark("unused_key", "Key", aside.Text)
		} else {
			g.remarks = append(g.remarks, l.problem(aside.Number, "heading", "Text", plain.Excerpt(aside.Text)).Refusal)
		}
	}
}

// remarkOnColumns names every column that is not used, and every guess.
func (g *gatherer) remarkOnColumns(l *layout) {
	var rivals []string // of a text that was only guessed
	for _, c := range l.free(func(c *column) bool { return c.number > 0 }) {
		if l.guessed[textRole] && c.named.Kind == names.Unknown && c.letters() > 0 {
			rivals = append(rivals, c.label())
		} else {
			g.remark("unused_column", "Column", c.label(), "Sample", plain.Excerpt(c.values[0]))
		}
	}
	if len(rivals) > 0 {
		g.doubt("unused_columns", "Columns", strings.Join(rivals, ", "))
	}
	if l.guessed[categoryRole] {
		g.doubt("guessed_category", "Column", l.taken[categoryRole].number)
	}
	if l.guessed[yearRole] && l.taken[yearRole].name != "" {
		g.remark("guessed_year", "Column", l.taken[yearRole].label())
	}
	if l.guessed[eraRole] {
		g.remark("minus_is_bc")
	}
	if l.open[AskOrder] {
		g.doubt("which_order")
	}
	if l.Wide {
		g.doubt("too_wide", "Max", formats.MaxColumns)
	}
}

func (g *gatherer) addTable(l *layout) error {
	g.remarkOnAsides(l)
	g.remarkOnColumns(l)
	for i, row := range l.Rows {
		r := rowReader{layout: l, g: g, row: row}
		switch {
		case l.Keys == nil && slices.Equal(row.Cells, l.names) && (l.knowsNames() || i >= l.first):
			// This is the header, perhaps again, as on each page of a printed list.
		case len(row.Filled()) == 0 && !row.Broken && !l.Entries && l.Place == "":
		case i >= l.first:
			r.read()
		case !l.sure || row.LikeCard():
			r.note(leftOut, "heading", "Text", row.Excerpt())
		default: // Only above a header that we know is a row without a year surely a title.
			g.remarks = append(g.remarks, l.problem(row.Number, "heading", "Text", row.Excerpt()).Refusal)
		}
		if len(g.dates) > maxCards {
			g.problems = nil
			return formats.TooManyCards()
		}
		if g.size > maxDeckText {
			g.problems = nil
			return games.Refuse("too_much_text", "Max", maxDeckText/formats.Megabyte)
		}
		if len(g.piles) > maxCategories {
			return g.tooManyCategories(l)
		}
	}
	return nil
}

func (g *gatherer) tooManyCategories(l *layout) error {
	g.asked, g.problems, l.open[AskCategory] = l, nil, true
	if c := l.taken[categoryRole]; c != nil {
		return games.Refuse("too_many_categories", "Max", maxCategories, "Column", c.label())
	}
	return games.Refuse("too_many_groups", "Max", maxCategories)
}

// add spells a category as it was first spelt.
func (g *gatherer) add(card games.Card, date dated) {
	if known := names.CategoryOf(card.Category); known != "" {
		card.Category = known
	}
	key := strings.ToLower(card.Category)
	pile, ok := g.pileOf[key]
	if ok {
		card.Category = g.piles[pile][0].Category
	} else {
		pile = len(g.piles)
		g.pileOf[key] = pile
		g.piles = append(g.piles, nil)
	}
	g.piles[pile] = append(g.piles[pile], card)
	g.dates = append(g.dates, date)
	g.size += len(card.In("")) + len(card.Note) + len(card.Category) + len(card.Region)
	g.hasBC = g.hasBC || card.Year < 0
}
