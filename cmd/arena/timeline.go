package main

import (
	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/games/timeline/ai"
	"spelbord/games/timeline/deck"
)

func timelineRows() []row {
	versus := func(player, opponent games.Level, target float64) row {
		return row{
			name: "timeline/" + string(player) + "-" + string(opponent), game: games.Adapt(timeline.Rules{}),
			player: computer(ai.Computer{}, player), opponent: computer(ai.Computer{}, opponent), games: 2000, target: target,
			cards: func() ([]games.Card, error) { return deck.BuiltIn(), nil },
		}
	}
	return []row{versus(games.Hard, games.Medium, 0.65), versus(games.Medium, games.Easy, 0.55)}
}
