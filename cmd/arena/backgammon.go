package main

import (
	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai"
)

func backgammonRows() []row {
	level := func(level games.Level) entrant { return computer(ai.Computer{}, level) }
	versus := func(name string, player, opponent entrant, target float64) row {
		return row{name: "backgammon/" + name, game: games.Adapt(backgammon.Rules{}), player: player, opponent: opponent, games: 2000, target: target}
	}
	rated := func(name string, player entrant, mostError float64) row {
		return row{name: "backgammon/" + name, game: games.Adapt(backgammon.Rules{}), options: games.Options{"match": "5"}, player: player, games: 30, mostError: mostError}
	}
	return []row{
		rated("expert-error", level(games.Expert), 6),
		versus("expert-gnubg", level(games.Expert), gnubg(), 0.49),
		versus("hard-gnubg", level(games.Hard), gnubg(), 0.42),
		versus("hard-medium", level(games.Hard), level(games.Medium), 0.55),
		versus("medium-easy", level(games.Medium), level(games.Easy), 0.55),
		versus("easy-random", level(games.Easy), randomMover(), 0.55),
	}
}
