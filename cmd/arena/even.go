package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/timeline/deck"
)

// A career is one fresh opponent's games against even.
const (
	warmUpGames  = 10 // which are not counted
	countedGames = 5
)

// briefLooks holds a chess search to about 5,000 nodes, since it looks at its
// context once in 256.
const briefLooks = 20

func evenRows() (rows []row) {
	for _, kind := range []struct {
		name, game  string
		options     games.Options
		games, hard int // how many are counted against the other opponents, and against hard
	}{
		{"chess", "chess", nil, 300, 200},
		{"backgammon", "backgammon", nil, 1000, 400},
		{"fia", "fia", nil, 2000, 2000},
		{"domino/block", "domino", games.Options{"variant": "block"}, 1000, 500},
		{"domino/fives", "domino", games.Options{"variant": "fives"}, 1000, 400},
		{"timeline", "timeline", nil, 1000, 1000},
	} {
		entry, _ := catalog.Find(kind.game)
		add := func(name string, opponent player, count, looks int) {
			r := row{
				name: kind.name + "/even-" + name, game: entry.Game, options: kind.options, games: count, target: 0.4, ceiling: 0.6,
				think:    time.Minute, // so that each search ends by its own count, however busy the machine is
				opponent: func() (player, func(), error) { return heldTo(looks, opponent), nil, nil },
				adapts:   &adapter{entry.Ladder, func(s games.Strength) player { return heldTo(looks, atTable(entry, s.Level())) }},
			}
			if entry.Spec().Cards {
				r.cards = func() ([]games.Card, error) { return deck.BuiltIn(), nil }
			}
			rows = append(rows, r)
		}
		add("beginner", halfRandom(atTable(entry, games.Easy)), kind.games, 0)
		add("easy", atTable(entry, games.Easy), kind.games, 0)
		add("medium", atTable(entry, games.Medium), kind.games, 0)
		if kind.game == "chess" {
			add("hard", atTable(entry, games.Hard), kind.hard, briefLooks)
		} else {
			add("hard", atTable(entry, games.Hard), kind.hard, 0)
		}
	}
	return rows
}

// atTable is a game's computer as a table asks it.
func atTable(entry catalog.Entry, level games.Level) player {
	return func(ctx context.Context, t turn) (string, error) {
		return entry.Choose(ctx, t.state.Hunch(t.seat, level, t.random), level, t.random), nil
	}
}

// halfRandom makes any legal move half the time.
func halfRandom(otherwise player) player {
	return func(ctx context.Context, t turn) (string, error) {
		if t.random.IntN(2) == 0 {
			return anyMove(t), nil
		}
		return otherwise(ctx, t)
	}
}

// heldTo ends a player's thinking when it has looked at its context so many times,
// unless that is 0. Unlike a time, that is the same on a busy machine.
func heldTo(looks int, play player) player {
	if looks == 0 {
		return play
	}
	return func(ctx context.Context, t turn) (string, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		return play(&countdown{ctx, cancel, looks}, t)
	}
}

type countdown struct {
	context.Context
	cancel func()
	looks  int
}

func (c *countdown) Err() error {
	c.looks--
	if c.looks <= 0 {
		c.cancel()
	}
	return c.Context.Err()
}

// adapter is a player that follows its opponent's results, by the bot's own rule.
type adapter struct {
	ladder games.Ladder
	at     func(games.Strength) player
}

// careers plays one career after another, until all have been begun.
func (d duel) careers(ctx context.Context, begun *atomic.Int64, t *tally) error {
	opponent, leave, err := d.opponent()
	if err != nil {
		return err
	}
	if leave != nil {
		defer leave()
	}
	for {
		number := int(begun.Add(1)) - 1
		counted := min(d.games-number*countedGames, countedGames)
		if counted <= 0 {
			return nil
		}
		if err := d.career(ctx, number, counted, opponent, t); err != nil {
			return fmt.Errorf("opponent %d: %w", number+1, err)
		}
	}
}

func (d duel) career(ctx context.Context, number, counted int, opponent player, t *tally) error {
	var bouts []games.Bout
	for game := range warmUpGames + counted {
		strength, seat := d.adapts.ladder.Next(bouts), (number+game)%2
		players := [2]player{opponent, opponent}
		players[seat] = d.adapts.at(strength)
		// No two games share their luck, since a real player's do not.
		outcome, err := d.playGame(ctx, 2*(number*(warmUpGames+countedGames)+game), players)
		if err != nil {
			return fmt.Errorf("game %d: %w", game+1, err)
		}
		own, theirs := outcome.Places[seat], outcome.Places[1-seat]
		bouts = append(bouts, games.NewBout(strength, theirs, []int{own}))
		if game >= warmUpGames {
			t.add(own, theirs)
			t.strength += int(strength)
		}
	}
	return nil
}
