package e2e

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"spelbord/bot/sandbox"
	life "spelbord/games/table"
	"spelbord/store"
)

// match is a table on a server, from /play to its last board. Its steps are those before the first move.
type match struct {
	*table
	steps
	o     *ordeal
	asked int // for the board, since the bot started
}

func (o *ordeal) newMatch(g game) pursuit {
	m := &match{table: o.gather(g), o: o}
	if o.random.IntN(8) > 0 { // A game's first picture is a large part of what a short run costs.
		m.textOnly = true
		o.SetPermissions(m.channel, sandbox.DefaultPermissions&^sandbox.AttachFiles)
	}
	return m
}

// stepsToBegin counts /play, a /join for each guest, and /start if there are teams.
func (m *match) stepsToBegin() int {
	switch {
	case m.party():
		return 1
	case m.options["teams"] != nil:
		return len(m.people) + 1
	}
	return len(m.people)
}

func (m *match) act(ctx context.Context) (err error) {
	switch host := m.people[0]; {
	case m.done == m.stepsToBegin():
		return m.anyhow(ctx)
	case m.done == 0:
		options := sandbox.Options{"pace": "50m"}
		maps.Copy(options, m.options)
		var answer sandbox.Message
		if answer, err = m.take(ctx, host.Run(m.channel, m.command, options), " is open."); err == nil {
			m.number, err = strconv.ParseUint(tableNumber.FindStringSubmatch(answer.Content)[1], 10, 64)
		}
	case m.done < len(m.people):
		_, err = m.take(ctx, m.people[m.done].Run(m.channel, "join", nil), "")
	default:
		_, err = m.take(ctx, host.Run(m.channel, "start", nil), "")
	}
	return err
}

// anyhow makes a move in either way. Now and then it first asks for the board,
// since players this quick mostly have theirs edited, and never replaced.
func (m *match) anyhow(ctx context.Context) error {
	const allowed = 100 // within the limit on one user
	tb := m.table
	if tb.random.IntN(4) == 0 && m.asked < allowed {
		m.asked++
		before, err := tb.latest(ctx)
		if err != nil {
			return err
		}
		if before.over {
			return errOver
		}
		if _, err := tb.people[0].Run(tb.channel, "board", nil).Wait(ctx); err != nil {
			return err
		}
		if _, err := tb.await(ctx, "the board again", func(b board) bool { return b.ID != before.ID }); err != nil {
			return err
		}
	}
	return tb.step(ctx, []way{tapping, typing}[tb.random.IntN(2)])
}

func (m *match) audit(tx *store.Tx) (bool, error) {
	if m.number == 0 {
		if m.number = tx.OpenTableIn(m.channel); m.number == 0 {
			return m.settle(0)
		}
	}
	stored, err := tx.Table(m.number)
	if err != nil {
		return false, err
	}
	onDisk := m.stepsToBegin()
	if stored.Phase == life.Lobby {
		onDisk = len(stored.Everyone())
	}
	if !slices.Contains(m.o.tables, m.table) {
		m.o.tables = append(m.o.tables, m.table)
	}
	inDoubt, err := m.settle(onDisk)
	return inDoubt || m.table.doubt != nil, errors.Join(err, m.table.audit(tx))
}

func (m *match) await() bool {
	m.asked = 0
	if m.done == m.stepsToBegin() {
		return m.shown(m.o.t).over
	}
	if m.done > 0 {
		_, err := m.table.await(m.o.t.Context(), "the lobby", func(b board) bool { return b.serial >= m.serial })
		m.o.must(err)
	}
	return false
}

// conclude expects the board, and above it the hash of any seed.
func (m *match) conclude() {
	want := 2
	m.o.SetPermissions(m.channel, sandbox.DefaultPermissions) // for the record's file
	if record := m.verified(m.o.t); record.Game == "chess" {
		want = 1
	}
	if left := m.o.public(m.channel); len(left) != want {
		m.o.t.Fatalf("%s, table %d, has left %d public messages: %+v", m.name, m.number, len(left), left)
	}
	m.o.DeleteChannel(m.channel)
}

// chatMatch is a table in a group chat, where the bot can speak only in answer to
// somebody. A step is acknowledged by the board that shows it.
type chatMatch struct{ match }

func (o *ordeal) newChatMatch() pursuit {
	m := &chatMatch{match{table: o.gather(game{"fia in a group chat", "play fia", 2, sandbox.Options{"seats": 2, "pieces": 2, "pace": "50m"}}), o: o}}
	m.people[0].Update(func(p *sandbox.Profile) { p.HasApp = true })
	o.DeleteChannel(m.channel)
	m.channel = groupChat(o.world, m.people)
	return m
}

// newest is the board with the highest serial, since old ones may stay.
func (m *chatMatch) newest() (newest board) {
	if m.number == 0 {
		m.number = numberIn(m.o.public(m.channel))
	}
	for _, b := range m.boards() {
		if b.serial >= newest.serial {
			newest = b
		}
	}
	return newest
}

// numberIn finds the table that some messages show, or gives 0.
func numberIn(messages []sandbox.Message) (number uint64) {
	for _, message := range messages {
		if more, found := message.Control("More…"); found {
			number, _ = strconv.ParseUint(strings.Split(more.CustomID, ":")[1], 10, 64)
		}
	}
	return number
}

// see waits for a board. One that is slow to come is asked for, as the manual says.
func (m *chatMatch) see(ctx context.Context, first time.Duration, fits func(board) bool) (b board, err error) {
	for wait := first; wait < patience && ctx.Err() == nil; wait = 2*wait + time.Second {
		soon, cancel := context.WithTimeout(ctx, wait)
		err = m.o.WaitChannel(soon, m.channel, func() bool { b = m.newest(); return b.serial > 0 && fits(b) })
		if cancel(); err == nil {
			return b, nil
		}
		if _, found := b.Control("Refresh"); found {
			m.people[1].Click(b.Message, "Refresh")
		} else {
			m.people[0].Run(m.channel, "board", nil)
		}
	}
	return b, fmt.Errorf("table %d stays at board %d: %w", m.number, b.serial, errors.Join(err, ctx.Err()))
}

func (m *chatMatch) act(ctx context.Context) error {
	b := m.newest()
	var in *sandbox.Interaction
	switch {
	case b.over:
		return errOver
	case m.done == 0:
		in, m.steps.doubt = m.people[0].Run(m.channel, m.command, m.options), true
	case m.done == 1:
		in, m.steps.doubt = m.people[1].Click(b.Message, "Join"), true
	default:
		choices := choicesOn(b.Message)
		chosen := choices[m.random.IntN(len(choices))]
		in, m.table.doubt = chosen.tap(b.movers[0]), &move{b.movers[0].ID, chosen.move}
	}
	if errors.Is(in.Err(), sandbox.ErrGone) { // The board was replaced just then.
		m.steps.doubt, m.table.doubt = false, nil
		return m.act(ctx)
	}
	_, err := m.see(ctx, 3*time.Second, func(next board) bool { return m.done == 0 || next.over || next.revision > b.revision })
	switch {
	case err != nil:
	case m.table.doubt != nil:
		m.made, m.table.doubt = append(m.made, *m.table.doubt), nil
	default:
		m.steps = steps{done: m.done + 1}
	}
	return err
}

func (m *chatMatch) await() bool {
	if m.done == 0 {
		return false
	}
	b, err := m.see(m.o.t.Context(), time.Millisecond, func(b board) bool { return b.serial >= m.serial })
	m.o.must(err)
	return b.over
}

func (m *chatMatch) conclude() {
	m.verified(m.o.t)
	m.o.DeleteChannel(m.channel)
}
