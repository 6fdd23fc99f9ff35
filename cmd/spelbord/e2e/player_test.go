package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

// way is how people make their moves.
type way string

const (
	tapping way = "buttons and menus"
	typing  way = "move command"
)

// reveal stands in a table's list of moves where the host closed a party's round.
const reveal = "reveal"

// prompt is sooner than the bot ever acknowledges a click just to gain time.
const prompt = time.Second

type move struct{ user, text string }

var (
	errOver    = errors.New("the game is over")
	errRefused = errors.New("refused")
	// errMissed is a tap on a board just as it was replaced. Nothing reached the bot.
	errMissed = errors.New("missed")
)

// play makes so many moves at random, or fewer if the game ends, and waits for the board.
func (tb *table) play(t *testing.T, by way, moves int) board {
	t.Helper()
	for range moves {
		if err := tb.step(t.Context(), by); errors.Is(err, errOver) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
	return tb.shown(t)
}

// step waits for the latest board, and has somebody make a move on it.
func (tb *table) step(ctx context.Context, by way) error {
	for misses := 0; ; misses++ {
		b, err := tb.latest(ctx)
		switch {
		case err != nil:
			return err
		case b.over:
			return errOver
		}
		mover := b.movers[tb.random.IntN(len(b.movers))]
		switch closing := tb.party() && tb.answers() >= len(tb.people); {
		case closing && by == typing:
			err = tb.send(ctx, tb.people[0], reveal)
		case closing:
			err = tb.conclude(ctx, move{tb.people[0].ID, reveal}, tb.people[0].Click(b.Message, "Reveal now"))
		case by == typing:
			err = tb.typeAny(ctx, mover)
		default:
			err = tb.tapAny(ctx, mover, b.Message)
		}
		if !errors.Is(err, errMissed) || misses == 3 {
			return err
		}
	}
}

// answers counts the moves of a party's present round.
func (tb *table) answers() (count int) {
	for _, m := range slices.Backward(tb.made) {
		if m.text == reveal {
			break
		}
		count++
	}
	return count
}

// typeAny sends one of the moves that autocomplete offers, but does not give up the game.
func (tb *table) typeAny(ctx context.Context, mover *sandbox.User) error {
	for {
		answer, err := mover.Autocomplete(tb.channel, "move", "move", "", nil).Wait(ctx)
		if err != nil {
			return err
		}
		choices := slices.DeleteFunc(answer.Choices, func(c sandbox.Choice) bool { return strings.HasPrefix(c.Value.(string), "resign") })
		if len(choices) > 0 {
			return tb.send(ctx, mover, choices[tb.random.IntN(len(choices))].Value.(string))
		}
		if answer.Took < prompt { // A bot that is short of time offers nothing rather than answer late.
			return fmt.Errorf("table %d: autocomplete offers the mover nothing", tb.number)
		}
	}
}

func (tb *table) send(ctx context.Context, mover *sandbox.User, text string) error {
	return tb.conclude(ctx, move{mover.ID, text}, mover.Run(tb.channel, "move", sandbox.Options{"move": text}))
}

// choice is a button, or a line of a menu, that makes a move or leads to one.
type choice struct {
	move string // empty if it opens a panel
	tap  func(*sandbox.User) *sandbox.Interaction
}

func choicesOn(m sandbox.Message) []choice {
	return choicesOf(m, func(verb, text string) (string, bool) {
		if verb == "draft" {
			return "", true
		}
		return text, verb == "move" && !strings.HasPrefix(text, "resign")
	})
}

// choicesOf lists the controls that lead on, each with the move that read finds in it.
func choicesOf(m sandbox.Message, read func(verb, text string) (move string, leadsOn bool)) (choices []choice) {
	add := func(label, verb, text string, tap func(*sandbox.User) *sandbox.Interaction) {
		if move, leadsOn := read(verb, text); leadsOn && label != "Undo" && label != "Back" {
			choices = append(choices, choice{move, tap})
		}
	}
	for _, control := range m.Controls() {
		if parts := strings.SplitN(control.CustomID, ":", 4); len(parts) == 4 {
			add(control.Label, parts[0], parts[3], func(u *sandbox.User) *sandbox.Interaction { return u.Click(m, control.CustomID) })
		}
		for _, line := range control.Options {
			verb, text, _ := strings.Cut(line.Value, ":")
			add(line.Label, verb, text, func(u *sandbox.User) *sandbox.Interaction { return u.PickIn(m, control.CustomID, line.Value) })
		}
	}
	return choices
}

// tapAny goes from the board through the private panels until a move is made.
func (tb *table) tapAny(ctx context.Context, mover *sandbox.User, on sandbox.Message) error {
	for {
		choices := choicesOn(on)
		if len(choices) == 0 {
			return fmt.Errorf("table %d: there is no way on from %q", tb.number, on.Text())
		}
		chosen := choices[tb.random.IntN(len(choices))]
		in := chosen.tap(mover)
		if chosen.move != "" || in.Err() != nil {
			return tb.conclude(ctx, move{mover.ID, chosen.move}, in)
		}
		var err error
		if on, err = reply(ctx, in); err != nil {
			return fmt.Errorf("table %d: opening a panel: %w", tb.number, err)
		}
		if !on.Ephemeral() {
			return fmt.Errorf("table %d: everybody sees the half-made move %q", tb.number, on.Text())
		}
	}
}

// conclude waits for the bot's word on a move, and keeps the table's account of it.
func (tb *table) conclude(ctx context.Context, m move, in *sandbox.Interaction) error {
	if in.Err() != nil {
		return fmt.Errorf("%w: %w", errMissed, in.Err())
	}
	tb.doubt = &m
	sealed := tb.party() && m.text != reveal
	answer, err := in.Ack(ctx)
	switch silent := answer.Callback == sandbox.CallbackDeferredUpdate && !sealed; {
	case err != nil:
	case answer.Callback == sandbox.CallbackUpdate && !answer.Message.Ephemeral(): // The next board is the answer.
	case silent && answer.Took < prompt:
	case silent:
		_, err = tb.await(ctx, "the board after a slow click", func(b board) bool { return b.over || b.revision > tb.revision })
	default:
		var said sandbox.Message
		if said, err = reply(ctx, in); err == nil && !accepts(said) {
			tb.doubt, err = nil, fmt.Errorf("%w: %s", errRefused, said.Text())
		}
	}
	if err != nil {
		return fmt.Errorf("table %d, move %q: %w", tb.number, m.text, err)
	}
	if tb.made, tb.doubt = append(tb.made, m), nil; !sealed {
		tb.revision++
	}
	if tb.acknowledged != nil && answer.Took < prompt && answer.Callback != sandbox.CallbackDeferredMessage {
		tb.acknowledged[in.ID] = len(tb.made)
	}
	return nil
}

func accepts(answer sandbox.Message) bool {
	return strings.HasPrefix(answer.Content, "✓") || strings.HasPrefix(answer.Content, "🔒") || strings.HasPrefix(answer.Content, "The round is closed.")
}

// moves types some moves, each by the one whose turn it is, and waits for the board.
func (tb *table) moves(t *testing.T, moves string) board {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		if err := tb.send(t.Context(), tb.shown(t).movers[0], text); err != nil {
			t.Fatal(err)
		}
	}
	return tb.shown(t)
}

// press makes a move by the button that has it.
func (tb *table) press(t *testing.T, mover *sandbox.User, on sandbox.Message, text string) {
	t.Helper()
	choices := choicesOn(on)
	i := slices.IndexFunc(choices, func(c choice) bool { return c.move == text })
	if i < 0 {
		t.Fatalf("no button for %s on %q", text, on.Text())
	}
	if err := tb.conclude(t.Context(), move{mover.ID, text}, choices[i].tap(mover)); err != nil {
		t.Fatal(err)
	}
}
