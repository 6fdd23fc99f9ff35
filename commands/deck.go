package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/router"
)

const categoryOption = decks.CategoryOption

// suggestCards completes the deck, or the category, of a game of cards.
func suggestCards(c *router.Call, game string) ([]chat.Suggestion, error) {
	return decks.SuggestOption(c, game)
}
