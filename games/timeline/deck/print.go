package deck

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/dates"
)

// plainColumns is how many of the columns [CSV] prints.
const plainColumns = 3

// ownHeader is the roles of the columns that this package prints.
func ownHeader() []string {
	return []string{"year", "category", "text", "date", "difficulty", "region", "note"}
}

func isOwnHeader(cells []string) bool {
	return slices.Equal(cells, ownHeader()) || slices.Equal(cells, ownHeader()[:plainColumns])
}

// CSV prints cards, worded under a language's tag, below the header
// "year,category,text". Text that a spreadsheet would run as a formula gets an
// apostrophe in front, which [Read] takes off again.
func CSV(cards []games.Card, tag string) []byte {
	records := recordsOf(cards, tag, guard)
	for i := range records {
		records[i] = records[i][:plainColumns]
	}
	return writeCSV(records)
}

// FullCSV is like [CSV], with the columns "date", "difficulty", "region" and "note" added.
func FullCSV(cards []games.Card, tag string) []byte { return writeCSV(recordsOf(cards, tag, guard)) }

func recordsOf(cards []games.Card, tag string, protect func(string) string) [][]string {
	records := [][]string{ownHeader()}
	for _, card := range cards {
		date := ""
		if card.HasDate() && card.Year > 0 {
			date = dates.ISO(card.Year, card.Month, card.Day)
		} else if card.HasDate() {
			date = dates.ISO(-card.Year, card.Month, card.Day) + " BC" // a spreadsheet would subtract -0044-03-15
		}
		records = append(records, []string{
			strconv.Itoa(card.Year), protect(card.Category), protect(card.In(tag)), date, card.Difficulty, protect(card.Region), protect(card.Note),
		})
	}
	return records
}

func writeCSV(records [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(records) // writing to memory cannot fail
	return out.Bytes()
}
