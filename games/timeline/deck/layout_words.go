package deck

import (
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

// findWords picks the text, and the other columns of words, from those beside the year.
func (l *layout) findWords() {
	l.takeNamed(difficultyRole, names.Difficulty, func(c *column) bool {
		return c.mostly(func(value string) bool { return names.DifficultyOf(value) != "" }) ||
			c.share(func(value string) bool { return difficultyOf(value) != "" }) == 1
	})
	l.findCategory()
	l.findText()
	l.takeNamed(regionRole, names.Region, func(*column) bool { return true })
	l.takeNamed(noteRole, names.Note, func(*column) bool { return true })
	if text := l.taken[textRole]; text != nil && text.named.Kind != names.Description {
		l.takeNamed(noteRole, names.Description, func(*column) bool { return true })
		// Beside a headline or a title, a column named "text" is the longer story.
		l.takeNamed(noteRole, names.Event, func(c *column) bool {
			return text.named.Kind == names.Headline || text.named.Kind != names.Event && c.letters()/len(c.values) > 15
		})
	}
}

func (l *layout) takeNamed(role Role, kind names.Kind, fits func(*column) bool) {
	found := surest(l.free(func(c *column) bool { return c.named.Kind == kind && fits(c) }), func(names.Name) bool { return true })
	if len(found) > 0 && l.wants(role) {
		l.take(role, found[0])
	}
}

// difficultyOf also reads a scale from 1 to 3.
func difficultyOf(value string) string {
	if i := slices.Index([]string{"1", "2", "3"}, value); i >= 0 {
		return []string{games.EasyCard, games.NormalCard, games.HardCard}[i]
	}
	return names.DifficultyOf(value)
}

// textColumns gives the free columns that are named for a text, and those whose name says nothing.
func (l *layout) textColumns() (named, unnamed []*column) {
	words := l.free(func(c *column) bool { return c.share(c.isYear) <= 0.5 })
	named = where(words, func(c *column) bool { return c.named.IsText() })
	unnamed = where(words, func(c *column) bool {
		return (c.named.Kind == names.Unknown || c.named.Kind == names.Answer) && c.letters() > 0 && !c.holdsYears()
	})
	return named, unnamed
}

func (l *layout) findCategory() {
	if !l.wants(categoryRole) {
		return
	}
	named, unnamed := l.textColumns()
	found := surest(l.free(func(c *column) bool {
		// Under "Topic" many write the event itself.
		isText := len(named) == 0 && l.wants(textRole) && !c.repeats() &&
			!slices.ContainsFunc(unnamed, func(other *column) bool { return other.letters() > c.letters() })
		return !isText && !c.holdsStrongYears()
	}), names.Name.IsCategory)
	if len(found) > 1 {
		l.askWhich(AskCategory, "two_category_columns", found[0], found[1])
		return
	}
	if len(found) == 0 && (len(named)+len(unnamed) > 1 || !l.wants(textRole)) {
		found = where(unnamed, func(c *column) bool {
			return c.mostly(func(value string) bool { return names.CategoryOf(value) != "" })
		})
		if len(found) == 0 && l.names == nil {
			found = where(unnamed, (*column).repeats)
			l.guessed[categoryRole] = len(found) == 1
		}
	}
	if len(found) == 1 {
		l.take(categoryRole, found[0])
	}
}

func (l *layout) findText() {
	if l.taken[textRole] != nil {
		return
	}
	named, unnamed := l.textColumns()
	usable := preferring(named, func(c *column) bool { return !c.mostly(tooLong) })
	usable = preferring(usable, l.halfFilled)
	texts := surest(preferring(usable, func(c *column) bool { return !c.repeats() }), names.Name.IsText)
	if len(texts) == 0 {
		l.guessed[textRole] = true
		unnamed = append(unnamed, l.free(func(c *column) bool { return c.named.IsCategory() })...)
		if len(unnamed) == 0 {
			unnamed = l.free(func(c *column) bool { return c.named.Kind == names.Note })
		}
		unnamed = preferring(unnamed, func(c *column) bool { return !c.mostly(tooLong) })
		longest := 0
		for _, c := range unnamed {
			longest = max(longest, c.letters())
		}
		texts = where(unnamed, func(c *column) bool { return 2*c.letters() >= longest })
	}
	switch {
	case len(texts) == 0 || l.Place != "":
		l.ask(AskText, games.Refuse("no_text_column"))
	case len(texts) > 1:
		l.askWhich(AskText, "two_text_columns", texts[0], texts[1])
	default:
		l.take(textRole, texts[0])
		l.findRestOfText()
	}
}

// findRestOfText joins two columns where neither is an event on its own: a
// subject and the rest of its sentence, or a name and its description.
func (l *layout) findRestOfText() {
	text := l.taken[textRole]
	named, unnamed := l.textColumns()
	beside := where(unnamed, func(c *column) bool { return c.index == text.index+1 || c.index == text.index-1 })
	for _, other := range slices.Concat(named, beside) {
		first, second := text, other
		if other.index < text.index {
			first, second = other, text
		}
		describes := first == text && text.named.Kind == names.Subject && !other.mostly(tooLong) &&
			(other.named.Kind == names.Description || other.letters() > 2*text.letters() && !other.repeats())
		if (describes || runsOn(first, second)) && !l.givesYearsAway(other) {
			l.join(first, second)
			return
		}
	}
}

func runsOn(first, second *column) bool {
	return !first.mostly(plain.StartsLower) && !second.repeats() &&
		second.mostly(func(value string) bool { return plain.StartsLower(value) && strings.Contains(value, " ") })
}

func (l *layout) givesYearsAway(c *column) bool {
	rows := l.sample()
	holding := 0
	for _, r := range rows {
		if year := dates.Parse(l.cell(r, yearRole)).Year; year != 0 && holdsYear(r.Cell(c.index), year) {
			holding++
		}
	}
	return 4*holding > len(rows)
}

func (l *layout) join(first, second *column) {
	l.take(textRole, first)
	l.more, second.role, l.joint = second, textRole, ": "
	if second.mostly(plain.StartsLower) {
		l.joint = " "
	}
}
