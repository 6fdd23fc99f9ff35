// Package delivery serves the lanes of tables and of users' inboxes. A table's
// lane opens its thread, if it is owed one, then posts its notices in order, and
// last shows its latest board.
package delivery

import (
	"cmp"
	"errors"
	"log/slog"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/announce"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/prerender"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Tables is the [outbox.Handler] of tables' lanes.
type Tables struct {
	host     *host.Host
	log      *slog.Logger
	notices  outbox.Notices
	renderer *prerender.Renderer
}

// NewTables makes the handler of tables' lanes.
func NewTables(h *host.Host, log *slog.Logger, renderer *prerender.Renderer) *Tables {
	return &Tables{host: h, log: log, notices: Notices(h, log), renderer: renderer}
}

// Next gives what a table is owed first. A table that cannot be read is set
// aside, so that it is not tried for ever.
func (d *Tables) Next(lane chat.Lane) (*chat.Delivery, error) {
	delivery, err := d.next(lane)
	if errors.Is(err, store.ErrUnreadable) {
		d.log.Error("a table cannot be shown", "table", uint64(lane), "error", err)
		return nil, d.host.SetAside(uint64(lane))
	}
	return delivery, err
}

func (d *Tables) next(lane chat.Lane) (*chat.Delivery, error) {
	for {
		t, noticed, err := d.host.OwedTo(uint64(lane))
		switch {
		case t != nil && t.Thread != nil:
			return d.thread(t)
		case t != nil && t.AnswerOnly: // Only the first answer is sure to be public, so the board comes first.
			return d.board(t)
		case noticed:
			delivery, err := d.notices.Next(lane)
			if delivery != nil || err != nil {
				return delivery, err
			}
		case t == nil:
			return nil, err
		default:
			return d.board(t)
		}
	}
}

func (d *Tables) thread(t *table.Table) (*chat.Delivery, error) {
	switch {
	case d.host.OpeningThread(t.ID):
		return nil, nil // the request wakes the lane again when it is through
	case t.Phase == table.Over:
		return nil, d.host.ThreadRefused(t.ID, "")
	}
	// A request may have opened the thread since the table was read.
	t, err := d.host.Table(host.Ref{Guild: t.Guild, ID: t.ID})
	if err != nil {
		return nil, err
	}
	if t.Thread == nil {
		return d.next(chat.Lane(t.ID))
	}
	thread := &chat.Thread{Guild: t.Guild, Name: t.Thread.Name, PlainName: t.Thread.PlainName}
	if t.Host != "" {
		thread.Members = []string{t.Host} // the first board's pings bring in the others
	}
	if t.Fixture != nil {
		thread.Members = t.Everyone()
	}
	return &chat.Delivery{Lane: chat.Lane(t.ID), Channel: t.Parent, Thread: thread}, nil
}

func (d *Tables) board(t *table.Table) (*chat.Delivery, error) {
	entry, state, err := host.Position(t)
	if err != nil {
		return nil, err
	}
	var view any
	if state != nil {
		view = state.View(games.Spectator())
	}
	entry.Board = d.renderer.Board(t, entry.Board)
	shown, now := present.Public(t, entry), d.host.Now()
	board := &chat.Board{Live: t.Board.Message, InPlace: announce.Stays(t, now), Stage: present.Stage(t)}
	board.Stamp, board.Tag = shown.Stamp()
	return &chat.Delivery{
		Lane: chat.Lane(t.ID), Serial: t.Board.Serial, Channel: t.Channel, AnswerOnly: t.AnswerOnly,
		Message: shown.Message(view), Board: board, Obsolete: announce.SpentPing(t, now),
	}, nil
}

// Done records what became of a table's thread, notice or board.
func (d *Tables) Done(delivery *chat.Delivery, receipt chat.Receipt) error {
	var (
		id  = uint64(delivery.Lane)
		err error
	)
	switch {
	case delivery.Thread != nil && receipt.Thread != "":
		err = d.host.ThreadOpened(id, receipt.Thread)
	case delivery.Thread != nil && receipt.Failure == chat.Gone:
		err = d.host.ThreadRefused(id, "")
	case delivery.Thread != nil:
		err = d.host.ThreadRefused(id, cmp.Or(receipt.NoThread, chat.ThreadForbidden))
	case delivery.Board == nil:
		err = d.notices.Done(delivery, receipt)
	case receipt.Failure == chat.Delivered:
		err = d.host.BoardShown(id, delivery.Serial, receipt.Message, delivery.Obsolete)
	case receipt.Failure == chat.NoToken:
		err = d.host.AwaitRequest(id, delivery.Serial, receipt.Message)
	case receipt.Failure == chat.Gone:
		err = d.host.Gone(id)
	default:
		err = d.host.Refused(id, delivery.Serial, receipt.Failure == chat.Forbidden)
	}
	if errors.Is(err, store.ErrUnreadable) {
		return d.host.SetAside(id)
	}
	return err
}
