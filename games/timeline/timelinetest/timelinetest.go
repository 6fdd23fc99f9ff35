// Package timelinetest describes the timeline game to the shared suites, for the
// tests of its rules, its board and its computer.
package timelinetest

import (
	"fmt"
	"math"
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
)

// Suite plays each mode and option.
func Suite() gametest.Suite[timeline.State] {
	return gametest.Suite[timeline.State]{
		Game: games.Adapt(timeline.Rules{}), Cards: Cards(400), Games: 1, Disguise: disguise,
		Options: []games.Options{
			{"target": "4"},
			{"teams": "2"},
			{"teams": "3", "target": "3", "tie": "share", "category": "history"},
			{"mode": "party"},
			{"mode": "party", "rounds": "50"},
			{"mode": "solo", "deck": "ours"},
		},
	}
}

// Cards makes up a deck in the four built-in categories. As in a real one, most
// years are recent, some come twice and a few are BC.
func Cards(count int) []games.Card {
	random := rand.New(rand.NewPCG(1, 2))
	cards := make([]games.Card, count)
	for id := range cards {
		year := 2024 - int(math.Exp(4.5+1.5*random.NormFloat64()))
		if year <= 0 {
			year--
		}
		cards[id] = games.Card{
			ID: id, Year: year, Category: []string{"sport", "history", "discovery", "culture"}[id%4],
			Text: map[string]string{"": fmt.Sprintf("Event %c%c", 'A'+id/26%26, 'a'+id%26)},
		}
	}
	return cards
}

// disguise changes the open card's year and ID, and a party's answers.
func disguise(s *timeline.State, _ games.Viewer, random *rand.Rand) {
	if s.Open == nil {
		return
	}
	s.Open.Year, s.Open.ID = 1+random.IntN(3000), random.IntN(20_000)
	if s.Mode == timeline.Party {
		gaps := s.Shared.Gaps()
		s.Answers = map[int]timeline.Gap{random.IntN(300): gaps[random.IntN(len(gaps))]}
	}
}

// DatedCards makes up a deck about three years. Most of its cards have a day and
// a note, and some have only a year.
func DatedCards(count int) []games.Card {
	random, cards := rand.New(rand.NewPCG(5, 6)), Cards(count)
	for id := range cards {
		card := &cards[id]
		card.Year = 1939 + random.IntN(3)
		if id%5 != 0 {
			card.Month, card.Day, card.Note = 1+random.IntN(12), 1+random.IntN(28), "A note on "+card.In("")
		}
	}
	return cards
}
