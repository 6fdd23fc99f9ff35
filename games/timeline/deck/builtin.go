// Package deck holds the timeline game's built-in cards, reads the decks that
// people upload, and prints either kind as CSV. It takes bytes and gives cards,
// and does no I/O of its own.
package deck

import (
	"embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/names"
)

//go:embed cards/*.tsv
var cardFiles embed.FS

// The built-in categories, which also name the files in cards/.
const (
	sport     = "sport"
	history   = "history"
	discovery = "discovery"
	culture   = "culture"
)

const cardFileHeader = "key\tyear\treference\tregion\tdifficulty\ten\tsv\tno"

// BuiltIn gives the built-in cards: the categories "sport", "history",
// "discovery" and "culture" in turn, worded under the tags "en", "sv" and "no".
// A card's ID is its index, which moves when the deck changes; its Key does not.
// All callers share the cards, and must not change them.
func BuiltIn() []games.Card { return builtIn() }

// BuiltInCategory gives the built-in category that a name stands for in any of
// the three languages, or "". [Read] gives these names the same keys, so no deck
// has one of them as a category of its own.
func BuiltInCategory(name string) string { return names.CategoryOf(strings.ToLower(name)) }

// The files are part of the program, and the tests load them, so a fault in one
// is a bug and not an error to handle.
var builtIn = sync.OnceValue(func() []games.Card {
	var cards []games.Card
	for _, category := range []string{sport, history, discovery, culture} {
		name := "cards/" + category + ".tsv"
		data, err := cardFiles.ReadFile(name)
		if err == nil {
			cards, err = appendCardFile(cards, category, string(data))
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
	}
	return cards[:len(cards):len(cards)]
})

func appendCardFile(cards []games.Card, category, file string) ([]games.Card, error) {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(file, "\r\n", "\n")), "\n")
	if lines[0] != cardFileHeader {
		return nil, fmt.Errorf("the header is not %q", cardFileHeader)
	}
	for i, line := range lines[1:] {
		fields := strings.Split(line, "\t")
		if len(fields) != 8 {
			return nil, fmt.Errorf("line %d has %d fields, not 8", i+2, len(fields))
		}
		year, err := strconv.Atoi(fields[1])
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
		cards = append(cards, games.Card{
			ID: len(cards), Key: fields[0], Year: year, Category: category, Region: fields[3], Difficulty: fields[4],
			Text: map[string]string{"en": fields[5], "sv": fields[6], "no": fields[7]},
		})
	}
	return cards, nil
}
