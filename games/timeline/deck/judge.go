package deck

import (
	"regexp"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/plain"
)

// judge looks at the deck as a whole, since a misread file often gives rows that each look sound.
func (g *gatherer) judge() error {
	if len(g.dates) < minCards {
		return games.Refuse("too_few_cards", "Cards", len(g.dates), "Min", minCards)
	}
	g.dropPlaceholderDays()
	first := g.dates[0]
	refuse := func(topic Topic, refusal *games.Refusal) error {
		g.problems = slices.DeleteFunc(g.problems, func(p Problem) bool { return !p.LeftOut })
		g.asked, first.table.open[topic] = first.table, true
		return refusal
	}
	oneYear := g.all(func(d dated) bool { return d.Year == first.Year })
	switch {
	case len(g.placeOf) == 1:
		return refuse(AskText, games.Refuse("one_text", "Text", plain.Excerpt(g.piles[0][0].In(""))))
	case oneYear && first.table.open[AskOrder]:
		return refuse(AskOrder, games.Refuse("needs_order"))
	case oneYear && !g.hasTwoDays():
		return refuse(AskYear, games.Refuse("one_year", "Year", first.Year))
	case g.yearsCount():
		return refuse(AskYear, games.Refuse("years_count"))
	}
	if pile, ok := g.pileOf[""]; ok && len(g.piles) > 1 {
		g.doubt("no_category", "Count", len(g.piles[pile]))
	}
	if !first.table.own {
		g.doubtYears()
		g.doubtOpenings()
	}
	return nil
}

func (g *gatherer) all(is func(dated) bool) bool {
	return !slices.ContainsFunc(g.dates, func(d dated) bool { return !is(d) })
}

func (g *gatherer) hasTwoDays() bool {
	days := map[[2]int]bool{}
	for _, d := range g.dates {
		if d.Day != 0 {
			days[[2]int{d.Month, d.Day}] = true
		}
	}
	return len(days) > 1
}

// dropPlaceholderDays keeps only the years if every date is 1 January, which is
// how a database writes a year that has no day.
func (g *gatherer) dropPlaceholderDays() {
	isNewYear := func(d dated) bool { return d.Month == 1 && d.Day == 1 && !d.table.own }
	if !g.all(isNewYear) {
		return
	}
	g.remark("new_year")
	for _, pile := range g.piles {
		for i := range pile {
			pile[i].Month, pile[i].Day = 0, 0
		}
	}
}

// yearsCount reports whether the years are 1, 2, 3 and so on, in any order and
// with a few gaps for rows that were left out.
func (g *gatherer) yearsCount() bool {
	years := map[int]bool{}
	for _, d := range g.dates {
		years[d.Year] = true
	}
	n := len(g.dates)
	return n > 2 && len(years) == n && g.all(func(d dated) bool {
		return d.Bare() && d.Day == 0 && !d.table.count.answered && d.Year <= n+n/4+1
	})
}

// doubtYears notes the patterns that a lost era or century leaves.
func (g *gatherer) doubtYears() {
	if len(g.dates) < 3 || g.dates[0].table.count.answered {
		return
	}
	last := g.dates[len(g.dates)-1]
	switch {
	case g.all(func(d dated) bool { return d.Bare() && d.Year < 100 }):
		g.doubt("small_years")
	case !g.hasBC && last.Year < 1000 && slices.IsSortedFunc(g.dates, func(a, b dated) int { return b.Year - a.Year }) && g.dates[0].Year < 1800,
		!g.hasBC && g.fallsAndRises(), g.fallsBesideBC():
		last.table.open[AskEra] = true
		g.doubt("falling_years")
	case g.all(func(d dated) bool {
		return d.Day != 0 && d.Year >= 1902 && d.Year <= 1905 && d.table.answers[AskCells] == ""
	}):
		g.doubt("early_dates")
	}
	for i := 1; i < len(g.dates)-1; i++ {
		if before, d, after := g.dates[i-1], g.dates[i], g.dates[i+1]; d.Bare() && after.Year < 0 && before.Year <= -d.Year && -d.Year <= after.Year {
			g.problems = append(g.problems, d.table.problem(d.row, "maybe_bc", "Year", d.Year))
		}
	}
}

// fallsAndRises reports whether the years fall towards the year 1 and then only
// rise, as those of a sorted list do when its eras are missing.
func (g *gatherer) fallsAndRises() bool {
	turn := 1
	for turn < len(g.dates) && g.dates[turn].Year <= g.dates[turn-1].Year {
		turn++
	}
	return turn > 2 && g.dates[turn-1].Year < 800 && slices.IsSortedFunc(g.dates[turn-1:], func(a, b dated) int { return a.Year - b.Year })
}

// fallsBesideBC reports whether bare years fall on from a year BC, or down to one,
// as they do when only the first or the last has its era written.
func (g *gatherer) fallsBesideBC() bool {
	falls := func(a, b dated) bool { return max(a.Year, -a.Year) > max(b.Year, -b.Year) }
	for i := 2; i < len(g.dates); i++ {
		a, b, c := g.dates[i-2], g.dates[i-1], g.dates[i]
		if b.Bare() && b.Year < 1000 && falls(a, b) && falls(b, c) && (a.Era == dates.BC && c.Bare() || a.Bare() && a.Year < 1000 && c.Era == dates.BC) {
			return true
		}
	}
	return false
}

var abbreviation = regexp.MustCompile(`^(?:\pL{1,3}\.)+\pL{0,3}$|^\p{Lu}{2,3}$`)

// doubtOpenings notes an abbreviation that begins most texts of a list. It may be an era that we do not know.
func (g *gatherer) doubtOpenings() {
	if g.dates[0].table.Place == "" {
		return
	}
	count := map[string]int{}
	for _, card := range slices.Concat(g.piles...) {
		word, _, _ := strings.Cut(card.In(""), " ")
		if word = strings.TrimRight(word, ":,"); !abbreviation.MatchString(word) {
			continue
		}
		if count[word]++; count[word] == max(2, (len(g.dates)+1)/2) {
			g.dates[0].table.open[AskEra] = true
			g.doubt("same_opening", "Text", word)
		}
	}
}
