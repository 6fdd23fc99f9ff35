package main

import (
	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/games/fia/ai"
)

func fiaRows() []row {
	level := func(level games.Level) entrant { return computer(ai.Computer{}, level) }
	versus := func(name string, player, opponent entrant, target float64) row {
		return row{name: "fia/" + name, game: games.Adapt(fia.Rules{}), player: player, opponent: opponent, games: 10_000, target: target}
	}
	return []row{
		versus("hard-random", level(games.Hard), randomMover(), 0.65),
		versus("hard-medium", level(games.Hard), level(games.Medium), 0.55),
		versus("medium-easy", level(games.Medium), level(games.Easy), 0.55),
	}
}
