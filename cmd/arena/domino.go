package main

import (
	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/domino/ai"
)

func dominoRows() []row {
	level := func(level games.Level) entrant { return computer(ai.Computer{}, level) }
	var rows []row
	for _, variant := range []string{string(domino.Block), string(domino.Fives)} {
		add := func(name string, player, opponent entrant, target float64) {
			rows = append(rows, row{
				name: "domino/" + variant + "/" + name, game: games.Adapt(domino.Rules{}), options: games.Options{"variant": variant},
				player: player, opponent: opponent, games: 2000, target: target,
			})
		}
		add("hard-greedy", level(games.Hard), simple(greedyDomino), 0.58)
		add("hard-medium", level(games.Hard), level(games.Medium), 0.55)
		add("medium-easy", level(games.Medium), level(games.Easy), 0.55)
	}
	return rows
}

// greedyDomino takes the best score now, else the heaviest tile, and settles a tie by lot.
func greedyDomino(t turn) string {
	v := t.state.View(games.SeatedAt(t.seat)).(domino.View)
	var best []domino.Move
	most := -1
	for _, move := range (domino.Rules{}).Legal(v) {
		worth := 0
		if !move.Draw {
			ends := v.Ends()
			ends.Lay(move.Tile, move.Arm)
			worth = 100*ends.Score() + move.Tile.Pips()
		}
		if worth > most {
			best, most = nil, worth
		}
		if worth == most {
			best = append(best, move)
		}
	}
	return domino.Rules{}.Format(v, best[t.random.IntN(len(best))])
}
