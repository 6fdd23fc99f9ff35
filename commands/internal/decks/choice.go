package decks

import (
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/render/timelineboard"
)

// CategoryOption is the option that names one category of a deck.
const CategoryOption = "category"

// DescribeChoice says how a new table's choice of cards was understood, and how
// many it leaves. It is empty if the table has made none.
func DescribeChoice(c *router.Call, t *table.Table) string {
	choice, err := deck.ChoiceOf(t.Options)
	if err != nil || choice.All() {
		return ""
	}
	count, category := 0, t.Options[CategoryOption]
	for _, pile := range t.Cards.Piles {
		if category == "" || strings.EqualFold(pile.Category, category) {
			count += pile.Size
		}
	}
	from, to := timelineboard.YearName(c.Language, choice.Years.From), timelineboard.YearName(c.Language, choice.Years.To)
	key := "decks.chosen.between"
	switch years := choice.Years; {
	case years == deck.Span{}:
		key = "decks.chosen.any"
	case years.From == years.To:
		key = "decks.chosen.year"
	case years.From == 0:
		key = "decks.chosen.until"
	case years.To == 0:
		key = "decks.chosen.since"
	}
	return c.Say(key, "Count", count, "From", from, "To", to)
}

// SuggestOption completes the deck, or the category, of a game of cards.
func SuggestOption(c *router.Call, game string) ([]chat.Suggestion, error) {
	if c.Focused == host.DeckOption {
		return suggestDecks(c)
	}
	categories, err := storedCategories(c, strings.TrimSpace(c.Options[host.DeckOption]))
	// A deck from the first release can have thousands, so only the best so far are kept.
	const batch = 200
	var best []chat.Suggestion
	typed := strings.ToLower(strings.TrimSpace(c.Options[c.Focused]))
	for some := range slices.Chunk(categories, batch) {
		for _, category := range some {
			best = append(best, chat.Suggestion{Label: render.OptionValue(c.Language, game, CategoryOption, category), Value: category})
		}
		best = router.Matching(typed, best)
		if len(best) == router.MostSuggestions && strings.HasPrefix(strings.ToLower(best[len(best)-1].Value), typed) {
			break // nothing later could come before these
		}
	}
	return best, err
}
