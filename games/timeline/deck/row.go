package deck

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/names"
	"spelbord/games/timeline/deck/internal/plain"
)

var (
	garbled = regexp.MustCompile(`\x{fffd}|Ã[¥¤¶¸¦©¼…„–˜†]|â€|\p{Ll}[ŒŠ¿]\p{Ll}`)
	digits  = regexp.MustCompile(`\d+`)
)

// rowReader makes a card of one row.
type rowReader struct {
	*layout
	g   *gatherer
	row formats.Row

	doubts     []Problem // which count only if the row becomes a card
	mentionsBC bool      // whether something beside a bare year speaks of BC
}

func (l *layout) problem(number int, code string, args ...any) Problem {
	unit := games.Term("deck.row")
	if l.Entries {
		unit = "deck.entry"
	}
	args = append([]any{"Unit", unit, "Row", l.place(number)}, args...)
	return Problem{Row: number, Refusal: games.Refuse(code, args...)}
}

func (l *layout) place(number int) string {
	if l.Sheet == "" {
		return fmt.Sprint(number)
	}
	return fmt.Sprintf("%d (%s)", number, l.Sheet)
}

// fate is what a problem does to its row.
type fate bool

const leftOut, doubtful fate = true, false

func (r *rowReader) note(f fate, code string, args ...any) {
	problem := r.problem(r.row.Number, code, args...)
	if f == leftOut {
		problem.LeftOut = true
		r.g.problems = append(r.g.problems, problem)
	} else {
		r.doubts = append(r.doubts, problem)
	}
}

func (r *rowReader) read() {
	var fits bool
	r.row, fits = r.Rejoin(r.row, r.width, r.taken[yearRole].index == 0)
	switch {
	case r.row.Broken:
		r.note(leftOut, "bad_json_line")
	case !fits:
		r.note(leftOut, "extra_cells", "Separator", strings.ReplaceAll(r.Separator, "\t", "⇥"))
	case r.row.TwoYears:
		r.note(leftOut, "two_years")
	case r.writtenYear() == "":
		r.note(leftOut, "no_year", "Text", r.row.Excerpt())
	default:
		r.readCard()
	}
}

func (r *rowReader) readCard() {
	date, ok := r.when()
	if !ok {
		return
	}
	text, note := r.text()
	if !r.own {
		_, text = cutEra(text)
	}
	category := r.cell(r.row, categoryRole)
	if category == "" && r.grouped() {
		category = plain.Text(plain.Clean(r.row.Group))
	}
	switch {
	case text == "":
		r.note(leftOut, "no_text")
		return
	case tooLong(text):
		r.note(leftOut, "long_text", "Length", utf8.RuneCountInString(text), "Max", maxTextLength)
		return
	case utf8.RuneCountInString(category) > maxCategoryLength:
		r.note(leftOut, "long_category", "Max", maxCategoryLength)
		return
	}
	if utf8.RuneCountInString(note) > maxNoteLength {
		r.note(doubtful, "long_note", "Max", maxNoteLength)
	}
	// The texts are copied, so that a deck does not keep its whole file in memory.
	card := games.Card{
		Year: date.Year, Month: date.Month, Day: date.Day, Category: strings.Clone(category), Text: map[string]string{"": strings.Clone(text)},
		Note: plain.Clip(note, maxNoteLength), Difficulty: difficultyOf(r.cell(r.row, difficultyRole)),
	}
	if written := r.cell(r.row, difficultyRole); written != "" && card.Difficulty == "" {
		r.note(doubtful, "bad_difficulty", "Value", plain.Excerpt(written))
	}
	if region := r.cell(r.row, regionRole); region != "" {
		card.Region = cmp.Or(names.RegionOf(region), plain.Clip(region, maxRegionLength))
	}
	r.doubtDate(date)
	r.doubtText(text, date.Year)
	r.g.problems = append(r.g.problems, r.doubts...)
	r.g.add(card, dated{date, r.layout, r.row.Number})
}

// text gives a card's text and note. The rest of a text that would grow too long goes to the note.
func (r *rowReader) text() (text, note string) {
	text, note = r.cell(r.row, textRole), r.cell(r.row, noteRole)
	if r.more == nil {
		return text, note
	}
	more := r.row.Cell(r.more.index)
	switch joined := text + r.joint + more; {
	case text == "" || more == "":
		return text + more, note
	case tooLong(joined) && r.joint != " " && !tooLong(text):
		r.note(doubtful, "rest_in_note")
		return text, strings.TrimSpace(more + " " + note)
	default:
		return joined, note
	}
}

func (r *rowReader) doubtText(text string, year int) {
	if holdsYear(text, year) {
		r.note(doubtful, "holds_year")
	}
	if garbled.MatchString(text) {
		r.note(doubtful, "garbled", "Text", plain.Excerpt(text))
	}
	key := strings.ToLower(text)
	if place, seen := r.g.placeOf[key]; seen {
		r.note(doubtful, "duplicate", "Other", place)
	} else {
		r.g.placeOf[key] = r.place(r.row.Number)
	}
}

func holdsYear(text string, year int) bool {
	written := strconv.Itoa(max(year, -year))
	return len(text) <= plain.Longest && strings.Contains(text, written) && slices.Contains(digits.FindAllString(text, -1), written)
}
