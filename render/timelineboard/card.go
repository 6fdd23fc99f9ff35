package timelineboard

import (
	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render/words"
)

// CardDate names a card's year, with its day if it has one.
func CardDate(language words.Language, card games.Card) string {
	return dateName(language, timeline.DateOf(card))
}
