package deck

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"spelbord/games"
)

// farFuture is where a year is more likely a slip, or a date that a spreadsheet
// has saved as a count of days.
const farFuture = 2100

var (
	noValue      = regexp.MustCompile(`^(?:#(?:N/A|[A-ZÄÖØÅ/0]+[!?])|N/A|n/a|null|NULL|NaN)$`)
	garbled      = regexp.MustCompile(`\x{fffd}|Ã[¥¤¶¸¦©¼…„–˜†]|â€|\p{Ll}[ŒŠ¿]\p{Ll}`)
	digits       = regexp.MustCompile(`\d+`)
	defaultSheet = regexp.MustCompile(`^(?i:sheet|blad|ark|table|tabell) ?\d*$`)
)

// gatherer collects the cards of a file's tables.
type gatherer struct {
	problems []Problem
	piles    [][]games.Card
	pileOf   map[string]int    // by category, in lower case
	placeOf  map[string]string // where each text, in lower case, first stood
	count    int
}

func gather(tables []table) (Deck, error) {
	tables = slices.DeleteFunc(tables, func(t table) bool { return len(t.rows) == 0 })
	if len(tables) == 0 {
		return Deck{}, games.Refuse("empty")
	}
	layouts, err := findLayouts(tables)
	if err != nil {
		return Deck{}, err
	}
	g := gatherer{pileOf: map[string]int{}, placeOf: map[string]string{}}
	for i, t := range tables {
		l, ok := layouts[i]
		if !ok {
			code := "sheet_skipped"
			if t.hidden {
				code = "sheet_hidden"
			}
			g.note(Problem{LeftOut: true, Refusal: games.Refuse(code, "Sheet", t.sheet)})
			continue
		}
		if len(layouts) > 1 && t.sheet != "" && l.category == none && !defaultSheet.MatchString(t.sheet) {
			for j := range t.rows {
				t.rows[j].group = t.sheet
			}
		}
		if err := g.addTable(t, l); err != nil {
			return Deck{}, err
		}
	}
	return g.deck()
}

// findLayouts gives the layouts of the tables that hold cards, by index. Workbooks
// often have a sheet of notes: where some sheet has a header, one without is that.
func findLayouts(tables []table) (map[int]layout, error) {
	layouts, refusals := map[int]layout{}, map[int]*games.Refusal{}
	headed := false
	for i, t := range tables {
		if !t.hidden {
			layouts[i], refusals[i] = findLayout(t)
			headed = headed || layouts[i].sure
		}
	}
	var missing error
	for i, t := range tables {
		refusal := refusals[i]
		switch {
		case t.sheet != "" && headed && !layouts[i].sure:
			delete(layouts, i)
		case refusal == nil:
		case t.sheet != "" && strings.HasPrefix(refusal.Code, "no_"):
			delete(layouts, i)
			missing = refusal
		case len(t.rows) == layouts[i].first:
			return nil, games.Refuse("empty")
		default:
			refusal.Args = append(refusal.Args, "Sheet", t.sheet)
			return nil, refusal
		}
	}
	if len(layouts) == 0 && missing != nil {
		return nil, missing
	}
	return layouts, nil
}

func (g *gatherer) note(problem Problem) { g.problems = append(g.problems, problem) }

func (g *gatherer) addTable(t table, l layout) error {
	if len(l.unused) > 0 {
		g.note(Problem{Refusal: games.Refuse("unused_columns", "Columns", strings.Join(l.unused, ", "))})
	}
	if l.guessedCategory {
		g.note(Problem{Refusal: games.Refuse("guessed_category", "Column", l.category+1)})
	}
	// Only above a header that we know is a row without a year surely a title.
	for _, r := range t.rows[:l.first] {
		if !l.sure || r.likeCard() {
			g.note(t.leftOut(r, "heading", "Text", excerpt(strings.Join(r.filled(), " "))))
		}
	}
	for _, r := range t.rows[l.first:] {
		if t.keys == nil && slices.Equal(r.cells, l.names) {
			continue // the header again, as on each page of a printed list
		}
		g.addRow(t, l, r)
		if g.count > maxCards {
			return tooManyCards()
		}
	}
	return nil
}

func (g *gatherer) addRow(t table, l layout, r row) {
	r, fits := l.rejoin(r, t.separator)
	written := l.writtenYear(r)
	year, v := parseYear(written)
	text, category := wording(r.cell(l.text)), wording(r.cell(l.category))
	if category == "" {
		category = wording(clean(r.group))
	}

	leave := func(code string, args ...any) { g.note(t.leftOut(r, code, args...)) }
	switch {
	case r.broken:
		leave("bad_json_line")
	case !fits:
		leave("extra_cells", "Separator", strings.ReplaceAll(t.separator, "\t", "⇥"))
	case written == "":
		leave("no_year", "Text", excerpt(strings.Join(r.filled(), " ")))
	case v != exact && v != approximate:
		leave(string(v), "Value", excerpt(written))
	case text == "":
		leave("no_text")
	case utf8.RuneCountInString(text) > maxTextLength:
		leave("long_text", "Length", utf8.RuneCountInString(text), "Max", maxTextLength)
	case utf8.RuneCountInString(category) > maxCategoryLength:
		leave("long_category", "Max", maxCategoryLength)
	default:
		if v == approximate {
			g.note(t.doubt(r, "approximate", "Value", excerpt(written), "Year", year))
		}
		g.noteDoubts(t, r, year, text)
		g.addCard(year, category, text)
	}
}

// writtenYear is a row's year, with the era that its neighbour or header gives it.
func (l layout) writtenYear(r row) string {
	written := r.cell(l.year)
	if _, err := strconv.Atoi(written); err != nil {
		return written
	}
	if era := r.cell(l.era); eraAlone.MatchString(era) {
		return written + " " + era
	}
	if namesYearsBC(row{cells: l.names}.cell(l.year)) {
		return written + " BC"
	}
	return written
}

// wording is what a cell says, which for a spreadsheet's error value is nothing.
func wording(cell string) string {
	if noValue.MatchString(cell) {
		return ""
	}
	return strings.TrimSpace(unguard(cell))
}

func (g *gatherer) noteDoubts(t table, r row, year int, text string) {
	if year > farFuture {
		g.note(t.doubt(r, "future", "Year", year))
	}
	if holdsYear(text, year) {
		g.note(t.doubt(r, "holds_year"))
	}
	if garbled.MatchString(text) {
		g.note(t.doubt(r, "garbled", "Text", excerpt(text)))
	}
	key := strings.ToLower(text)
	if place, seen := g.placeOf[key]; seen {
		g.note(t.doubt(r, "duplicate", "Other", place))
	} else {
		g.placeOf[key] = t.place(r)
	}
}

func holdsYear(text string, year int) bool {
	return slices.Contains(digits.FindAllString(text, -1), strconv.Itoa(max(year, -year)))
}

// addCard spells a category as it was first spelt.
func (g *gatherer) addCard(year int, category, text string) {
	if known := builtInCategory(category); known != "" {
		category = known
	}
	key := strings.ToLower(category)
	pile, ok := g.pileOf[key]
	if ok {
		category = g.piles[pile][0].Category
	} else {
		pile = len(g.piles)
		g.pileOf[key] = pile
		g.piles = append(g.piles, nil)
	}
	g.piles[pile] = append(g.piles[pile], games.Card{Year: year, Category: category, Text: map[string]string{"": text}})
	g.count++
}

func (g *gatherer) deck() (Deck, error) {
	if g.count < minCards {
		return Deck{Problems: g.problems}, games.Refuse("too_few_cards", "Cards", g.count, "Min", minCards)
	}
	if pile, ok := g.pileOf[""]; ok && len(g.piles) > 1 {
		g.note(Problem{Refusal: games.Refuse("no_category", "Count", len(g.piles[pile]))})
	}
	cards := slices.Concat(g.piles...)
	for i := range cards {
		cards[i].ID = i
	}
	return Deck{Cards: cards, Problems: g.problems}, nil
}
