package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"spelbord/games"
	"spelbord/games/gametest"
)

// tableThink is the most that a computer may think at a real table.
const tableThink = 2 * time.Second

// row is a series of games between two players.
type row struct {
	name             string // "chess/hard-medium"
	game             games.Game
	options          games.Options
	player, opponent entrant
	games            int
	target           float64 // the least that player should score, from 0 to 1
	ceiling          float64 // the most, unless it is 0

	adapts    *adapter // in place of player
	mostError float64  // in thousandths, if the player meets itself and is rated by GNU Backgammon

	think   time.Duration                // the time for a move; 0 is tableThink
	cards   func() ([]games.Card, error) // the deck, in games of cards
	opening func(*rand.Rand) []string    // moves to make before the players take over
}

// duel is a row made ready to play.
type duel struct {
	row
	seed uint64
	deck []games.Card
	keep func(games.Record) error // is given each finished game, unless it is nil
}

// play runs the row's games, and stops at the first error.
func (r row) play(ctx context.Context, set settings) (total tally, err error) {
	d := duel{row: r, seed: set.seed}
	d.games, d.think = cmp.Or(set.games, r.games), cmp.Or(set.think, r.think, tableThink)
	if d.options, _, err = r.game.Settle(r.options); err != nil {
		return tally{}, fmt.Errorf("the options are refused: %w", err)
	}
	if r.cards != nil {
		if d.deck, err = r.cards(); err != nil {
			return tally{}, err
		}
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var begun atomic.Int64
	var workers sync.WaitGroup
	tallies := make([]tally, min(set.workers, d.games))
	work := d.work
	if d.adapts != nil {
		work = d.careers
	} else if d.mostError > 0 {
		work = d.rate
	}
	for i := range tallies {
		workers.Go(func() {
			if err := work(ctx, &begun, &tallies[i]); err != nil {
				fail(err)
			}
		})
	}
	workers.Wait()
	for _, t := range tallies {
		total = tally{total.won + t.won, total.drawn + t.drawn, total.lost + t.lost, total.strength + t.strength, total.errors.plus(t.errors)}
	}
	return total, context.Cause(ctx)
}

// work plays games until all have been begun.
func (d duel) work(ctx context.Context, begun *atomic.Int64, t *tally) error {
	var players [2]player
	for i, enter := range []entrant{d.player, d.opponent} {
		play, leave, err := enter()
		if err != nil {
			return err
		}
		if leave != nil {
			defer leave()
		}
		players[i] = play
	}
	for {
		number := int(begun.Add(1)) - 1
		if number >= d.games {
			return nil
		}
		seat := number % 2
		outcome, err := d.playGame(ctx, number, [2]player{players[seat], players[1-seat]})
		if err != nil {
			return fmt.Errorf("game %d: %w", number+1, err)
		}
		t.add(outcome.Places[seat], outcome.Places[1-seat])
	}
}

// playGame depends on the game's number alone, not on its worker. Games 2n and
// 2n+1 share their chance and opening, so that each player gets both ends of the luck.
func (d duel) playGame(ctx context.Context, number int, seated [2]player) (games.Outcome, error) {
	seed := sha256.Sum256(fmt.Append(nil, "arena ", d.seed, " ", number/2))
	deck := gametest.NewDeck(d.deck)
	setup := games.Setup{Options: d.options, Seats: 2, Piles: deck.Piles()}
	match, start, err := games.Begin(d.game, setup, games.NewChance(seed, 0, deck))
	if err != nil {
		return games.Outcome{}, err
	}
	var opening []string
	if d.opening != nil {
		opening = d.opening(rand.New(rand.NewPCG(d.seed, ^uint64(number/2))))
	}
	t := turn{state: match.State, random: rand.New(rand.NewPCG(d.seed, uint64(number))), think: d.think}
	for ctx.Err() == nil {
		if outcome, over := match.Outcome(); over {
			return outcome, d.record(setup, seed, append([]games.Entry{start.Entry}, t.log...))
		}
		t.seat = match.ToMove()[0]
		move, force := match.Forced(t.seat)
		if len(t.log) < len(opening) {
			move = opening[len(t.log)]
		} else if force == games.Unforced {
			if move, err = ask(ctx, seated[t.seat], t); err != nil {
				return games.Outcome{}, err
			}
		}
		played, err := match.Play(t.seat, move)
		if err != nil {
			return games.Outcome{}, fmt.Errorf("seat %d's %q is refused: %w", t.seat, move, err)
		}
		t.log = append(t.log, played.Entry)
	}
	return games.Outcome{}, ctx.Err()
}

func (d duel) record(setup games.Setup, seed games.Seed, log []games.Entry) error {
	if d.keep == nil {
		return nil
	}
	record, err := games.NewRecord(d.game, setup, seed, log, make([]games.RecordPlayer, setup.Seats), "")
	if err != nil {
		return err
	}
	return d.keep(record)
}

func ask(ctx context.Context, play player, t turn) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, t.think)
	defer cancel()
	return play(ctx, t)
}
