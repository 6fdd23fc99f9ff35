package main

import (
	"context"
	"math/rand/v2"
	"time"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/chess/ai"
)

func chessRows() []row {
	at := func(level games.Level) entrant { return computer[chess.View](ai.Computer{}, level) }
	rows := []row{
		{name: "chess/hard-stockfish2000", player: at(games.Hard), opponent: stockfish(2000), games: 200, target: 0.5},
		{name: "chess/expert-stockfish2500", player: at(games.Expert), opponent: stockfish(2500), games: 200, target: 0.5},
		{name: "chess/expert-hard", player: at(games.Expert), opponent: at(games.Hard), games: 40, target: 0.75},
		{name: "chess/hard-medium", player: at(games.Hard), opponent: at(games.Medium), games: 40, target: 0.75},
		{name: "chess/medium-easy", player: at(games.Medium), opponent: at(games.Easy), games: 200, target: 0.75},
		{name: "chess/easy-random", player: at(games.Easy), opponent: randomMover(), games: 200, target: 0.75},
	}
	for i := range rows {
		rows[i].game, rows[i].think, rows[i].opening = games.Adapt(chess.Rules{}), 50*time.Millisecond, chessOpening
	}
	rows[0].think, rows[1].think = 100*time.Millisecond, 100*time.Millisecond
	return rows
}

// chessOpening is five moves of medium against itself: three from its book, and
// two that its whims make different nearly every time.
func chessOpening(random *rand.Rand) (moves []string) {
	var rules chess.Rules
	state, _, _ := rules.Start(games.Setup{}, nil) // only a FEN can be refused
	for ply := range 10 {
		view := rules.View(state, games.SeatedAt(ply%2))
		text := ai.Computer{}.Choose(context.Background(), view, games.Medium, random)
		move, err := rules.Parse(view, text)
		moves = append(moves, text)
		if err != nil {
			break // the duel reports the move when it is refused again
		}
		rules.Apply(state, ply%2, move, nil)
	}
	return moves
}
