package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands/present"
)

// patience bounds every wait for the bot.
const patience = time.Minute

// way is how a player makes a move.
type way string

const (
	onBoard way = "click"
	inPanel way = "private menu"
	typed   way = "/move"
)

// calls counts the REST calls that concern a channel.
type calls struct {
	all, global atomic.Int32
	board       atomic.Pointer[time.Time] // when the stand-in had read the whole of the latest board
}

func (c *deployment) countCall(r sandbox.Request) error {
	if found, ok := c.calls.Load(r.Channel); ok {
		calls := found.(*calls)
		if calls.all.Add(1); r.Global {
			calls.global.Add(1)
		}
		if bytes.Contains(r.Body, []byte(`"custom_id":"`+present.More+`:`)) {
			calls.board.Store(new(time.Now()))
		}
	}
	return nil
}

// scripted is a table whose players know their coming moves.
type scripted struct {
	deployment *deployment
	id         uint64
	channel    string
	watcher    *sandbox.User
	calls      *calls
	made       int // moves before the script
	script     []nextMove
	board      sandbox.Message
	seen       time.Time // when that board could first be seen
}

// turn is what one move took.
type turn struct {
	took   time.Duration // until the stand-in had read the board
	seen   time.Duration // until a player could see it
	posted bool          // the board is a new message
}

var errNoPanel = errors.New("the board opens no private menu")

// play makes the next move, and returns when the new board is there and the old one gone.
// The table's count of calls begins again with it.
func (t *scripted) play(how way) (turn, error) {
	ctx, cancel := context.WithTimeout(t.deployment.ctx, patience)
	defer cancel()
	next, old := t.script[0], t.board
	player, clicked := t.deployment.discord.User(next.player.ID), t.board
	if how == inPanel {
		var err error
		if clicked, err = t.openPanel(ctx, player); err != nil {
			return turn{}, err
		}
	}
	t.script = t.script[1:]
	t.calls.all.Store(0)
	t.calls.global.Store(0)

	var asked *sandbox.Interaction
	if how == typed {
		asked = player.Run(t.channel, "move", sandbox.Options{"move": next.move})
	} else {
		asked = player.Forge(clicked, present.Control{Verb: present.Move, Table: t.id, Number: next.before, Text: next.move}.ID())
	}
	err := asked.Err()
	if err == nil {
		err = t.await(ctx, next.then)
	}
	var answer sandbox.Answer
	if err == nil {
		answer, err = asked.Ack(ctx)
	}
	if err == nil && how == inPanel && answer.Callback == sandbox.CallbackDeferredUpdate {
		err = t.deployment.discord.WaitChannel(ctx, t.channel, func() bool { // The spent menu is being deleted.
			_, there := player.Message(t.channel, clicked.ID)
			return !there
		})
	}
	if err != nil {
		return turn{}, fmt.Errorf("playing %q at table %d: %w", next.move, t.id, err)
	}
	return turn{t.calls.board.Load().Sub(asked.Sent), t.seen.Sub(asked.Sent), t.board.ID != old.ID}, nil
}

// await waits until the channel's one board shows a revision.
func (t *scripted) await(ctx context.Context, revision uint64) error {
	t.seen = time.Time{}
	return t.deployment.discord.WaitChannel(ctx, t.channel, func() bool {
		boards := slices.DeleteFunc(t.watcher.Messages(t.channel), func(m sandbox.Message) bool {
			return m.Ephemeral() || len(m.Files) == 0
		})
		if len(boards) == 0 {
			return false
		}
		t.board = boards[len(boards)-1]
		control, _ := present.Clicked(t.board.Components[0].Components[0].CustomID, "")
		if control.Number == revision && t.seen.IsZero() {
			t.seen = time.Now()
		}
		return control.Number == revision && len(boards) == 1
	})
}

// openPanel uses the first control of the board that opens a private menu.
func (t *scripted) openPanel(ctx context.Context, player *sandbox.User) (sandbox.Message, error) {
	opens := func(id, picked string) bool {
		control, _ := present.Clicked(id, picked)
		return control.Verb == present.Draft
	}
	for _, control := range t.board.Controls() {
		if opens(control.CustomID, "") {
			return player.Click(t.board, control.CustomID).WaitMessage(ctx)
		}
		for _, option := range control.Options {
			if opens(control.CustomID, option.Value) {
				return player.Pick(t.board, option.Value).WaitMessage(ctx)
			}
		}
	}
	return sandbox.Message{}, errNoPanel
}

// series is tables that are played one after the other.
type series []*scripted

// next gives the table whose turn it is, or nil when all are played out.
func (s series) next() *scripted {
	for _, t := range s {
		if len(t.script) > 0 {
			return t
		}
	}
	return nil
}

// ready waits for the boards that a bot owes when it starts.
func (s series) ready() error {
	for _, t := range s {
		if len(t.script) == 0 {
			continue
		}
		ctx, cancel := context.WithTimeout(t.deployment.ctx, patience)
		err := t.await(ctx, t.script[0].before)
		cancel()
		if err != nil {
			return fmt.Errorf("waiting for the first board of table %d: %w", t.id, err)
		}
	}
	return nil
}

// rest is the time between turns that no baseline separates, in which the bot
// finishes with the last. A lone turn is what is being timed.
const rest = 8 * time.Millisecond

// timeNext plays the series' next move after a rest, and adds what it took.
func (s series) timeNext(how way, took *timings) error {
	time.Sleep(rest)
	played, err := s.next().play(how)
	*took = append(*took, played.took)
	return err
}
