package formats

import (
	"slices"
	"strings"

	"spelbord/games/timeline/deck/internal/dates"
	"spelbord/games/timeline/deck/internal/names"
)

// sampleSize is how many bytes show what kind of text a file is.
const sampleSize = 256 << 10

// readText reads a text file in the way that makes the most of its first rows into cards.
func readText(text string, options Options) ([]Table, error) {
	if isAnki(text) {
		return readAnki(text)
	}
	sample := strings.TrimLeft(text, "\n")
	sample = sample[:min(len(sample), sampleSize)]
	if tableRule.MatchString(sample) {
		return readOutline(text, options)
	}
	separator, headed := findSeparator(sample)
	if !headed {
		if isRecords(sample) {
			return readRecords(text)
		}
		if separator == "" || readsBetterAsLines(sample, separator) {
			return readOutline(text, options)
		}
	}
	t, err := readSeparated(text, separator)
	return []Table{t}, err
}

// findSeparator gives the separator that splits the first known header, or else the most
// rows into cards. It gives "" if none does.
func findSeparator(sample string) (separator string, headed bool) {
	header, headerAt, most := "", 0, 0
	for _, candidate := range []string{"\t", ";", "|", ",", ":"} {
		if !strings.Contains(sample, candidate) {
			continue
		}
		rows := splitRows(sample, candidate, SampleRows).Rows
		cards := countCards(rows, candidate)
		for _, r := range rows[:min(len(rows), headerRows)] {
			r.clean()
		}
		if index, score := FindHeader(rows); score >= SureHeader && (header == "" || rows[index].Number < headerAt) {
			header, headerAt = candidate, rows[index].Number
		}
		if cards > most {
			separator, most = candidate, cards
		}
		// Under "Event,Category" the years are inside the texts.
		if most == 0 && len(rows) > 2 && HeaderScore(rows[0]) > 0 && len(rows[0].Cells) == UsualWidth(rows[1:]) && names.Of(rows[0].Cells[0]).Whole {
			separator, headed = candidate, true
		}
	}
	if header != "" {
		return header, true
	}
	return separator, headed && most == 0
}

func countCards(rows []Row, separator string) (cards int) {
	for _, r := range rows {
		bare := Row{Cells: slices.Clone(r.Cells)}
		bare.tidy()
		if bare.LikeCard() && !cutsYear(r.Cells, separator) {
			cards++
		}
	}
	return cards
}

// readsBetterAsLines weighs a separator against plain lines. Most rows with a
// separator also pass as lines, so those must do clearly better, or look like a list.
func readsBetterAsLines(sample, separator string) bool {
	t := splitRows(sample, separator, SampleRows)
	cards := countCards(t.Rows, separator)
	lines := sampleLines(sample)
	marked := 0
	for _, l := range lines {
		if l.item || l.level > 0 {
			marked++
		}
	}
	dated := max(tally(lines, dates.Prefix).lines, tally(lines, dates.Suffix).lines)
	prose := separator == ":" || separator == "," && !strings.Contains(sample, `"`) && strings.Count(sample, ", ") == strings.Count(sample, ",")
	return 4*cards < 3*dated || 2*marked > len(lines) && separator != "\t" || prose && (dated > cards || dated == cards && separator == ":" && UsualWidth(t.Rows) == 2)
}
