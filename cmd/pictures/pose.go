package main

import (
	"context"
	"math/rand/v2"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/render/words"
)

// pose is the moment of a game that is shown.
type pose struct {
	options games.Options
	seats   int // raised to the fewest that the game allows
	seed    int
	opening []string // the first moves, before the computers take over
	moves   int
	draft   string // if set, the mover's private panel for this half-made move is shown
}

// poseOf gives moments that were picked for their looks. A new game needs none.
func poseOf(game string) pose {
	switch game {
	case "chess":
		return pose{seed: 3, moves: 25, opening: []string{"e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5", "c3", "Nf6", "d3", "d6", "O-O", "O-O"}}
	case "backgammon":
		return pose{options: games.Options{"cube": "true"}, seed: 1, moves: 18}
	case "fia":
		return pose{seats: 4, seed: 3, moves: 330}
	case "domino":
		return pose{options: games.Options{"variant": "fives"}, seats: 4, seed: 1, moves: 17}
	case "timeline":
		return pose{options: games.Options{"mode": "solo"}, seed: 1, moves: 4}
	}
	return pose{seed: 1, moves: 20}
}

// firstGame is the first turn of chess, which the players' manual begins with.
func firstGame() []pose {
	return []pose{{}, {draft: "e2"}, {opening: []string{"e4", "e5"}, moves: 2}}
}

// picture plays up to the pose, or to the end if that comes first, and draws what a spectator sees.
func (p pose) picture(game catalog.Entry) ([]byte, error) {
	options, seating, err := game.Settle(p.options)
	if err != nil {
		return nil, err
	}
	var cards []games.Card
	if game.Spec().Cards {
		cards = deck.BuiltIn()
	}
	pile := gametest.NewDeck(cards)
	setup := games.Setup{Options: options, Seats: max(p.seats, seating.Min), Piles: pile.Piles()}
	match, _, err := games.Begin(game.Game, setup, games.NewChance(gametest.Seed(p.seed), 0, pile))
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(uint64(p.seed), 0))
	for n := 0; n < p.moves && len(match.ToMove()) > 0; n++ {
		seat := max(match.ToMove()[0], 0)
		legal := match.Legal(seat)
		move := legal[random.IntN(len(legal))]
		if n < len(p.opening) {
			move = p.opening[n]
		} else if game.Choose != nil {
			move = game.Choose(context.Background(), match.Hunch(seat, games.Medium, random), games.Medium, random)
		}
		if _, err := match.Play(seat, move); err != nil {
			return nil, err
		}
	}
	scene := render.Scene{Language: words.English, Names: names()[:min(setup.Seats, len(names()))]}
	if p.draft != "" {
		panel, err := game.Board.Panel(match.View(games.SeatedAt(match.ToMove()[0])), p.draft, scene)
		return panel.Picture, err
	}
	return game.Board.Picture(match.View(games.Spectator()), scene), nil
}

// names are the sandbox's seats.
func names() []string { return []string{"Ann", "Bo", "Cleo", "Dag", "Eli", "Finn"} }
