package playnext

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

const (
	// longestReplay is the longest log that is replayed to tell what has happened.
	longestReplay = 3000

	// mostApart is how many of the tables that cannot be played from here are linked.
	mostApart = 3
)

// showAfter shows the table that follows a spot, or says that the round is through.
func showAfter(c *router.Call, q queue, at spot, note string) (chat.Reply, error) {
	if t := q.after(at); t != nil {
		return showTable(c, q, t, spotOf(t), note)
	}
	lines, label := []string{note}, c.Say("next.check")
	switch {
	case len(q.tables) > 0:
		lines, label = append(lines, c.Say("next.left", "Count", len(q.tables))), c.Say("next.again", "Count", len(q.tables))
	case len(q.apart) == 0:
		lines = append(lines, c.Say("next.done"))
	}
	if len(q.apart) > 0 {
		lines = append(lines, c.Say("next.apart", "Count", len(q.apart)))
	}
	for _, t := range q.apart[:min(len(q.apart), mostApart)] {
		if entry, err := host.GameOf(t); err == nil {
			lines = append(lines, "- "+present.Private(t, entry, c.Language, "").Summary())
		}
	}
	return c.Show(chat.Message{
		Text: render.Clip(present.Lines(lines...), present.LongestMessage),
		Rows: present.Rows(present.Control{Verb: present.PlayNext}.Button(label, chat.Plain)),
	})
}

func showTable(c *router.Call, q queue, t *table.Table, at spot, note string) (chat.Reply, error) {
	tag, own := at.tag(c.Stamp()), *t
	own.Board.Plain = c.NoPictures() // The message is in the caller's channel, and not in the table's.
	shown, state, err := c.Shown(&own)
	if err != nil {
		return chat.Reply{}, err
	}
	heading := present.Lines(render.Clip(note, present.LongestMessage/3), "### "+titleLink(shown),
		"-# "+render.Escape(shown.Players())+" · "+c.Say("next.place", "Place", q.number(at), "Count", len(q.tables)))
	message := shown.Brought(c.User.ID, state, sinceLastMove(c, shown), present.LongestMessage-render.Length(heading)-1)
	message.Text = present.Lines(heading, message.Text)
	skip := present.Control{Verb: present.Skip, Table: t.ID, Text: tag}.Button(c.Say("next.skip"), chat.Plain)
	message.Rows = withButton(wrap(message.Rows, tag), skip, false)
	c.Host.PanelOpened(t, c.User.ID)
	return follow(c, t, message)
}

// follow shows a message about a table. If that game moves on meanwhile, the message
// says how it stands, and leads back to the queue.
func follow(c *router.Call, t *table.Table, message chat.Message) (chat.Reply, error) {
	entry, err := host.GameOf(t)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.ShowPanel(t, message)
	if reply.Panel == nil {
		return reply, err
	}
	draw, heading := reply.Panel.Draw, "### "+titleLink(present.Private(t, entry, c.Language, c.User.ID))
	rows := present.Rows(present.PlayNextButton(c.Language))
	reply.Panel.Draw = func() (*chat.Message, error) {
		later, err := draw()
		if later != nil {
			later.Text, later.Rows = render.Clip(present.Lines(heading, later.Text), present.LongestMessage), rows
		}
		return later, err
	}
	return reply, err
}

// showPanel shows a message that one of a table's controls has opened, with a way back.
func showPanel(c *router.Call, t *table.Table, at spot, panel chat.Message) (chat.Reply, error) {
	back := present.Control{Verb: present.PlayNext, Table: t.ID, Text: at.tag("")}.Button(c.Say("next.back"), chat.Plain)
	panel.Rows = withButton(wrap(panel.Rows, at.tag("")), back, true)
	return follow(c, t, panel)
}

// showChoices offers the moves that a typed one could have meant.
func showChoices(c *router.Call, t *table.Table, why string, moves []string) (chat.Reply, error) {
	shown, state, err := c.Shown(t)
	if err != nil {
		return chat.Reply{}, err
	}
	view := state.View(games.SeatedAt(t.SeatOf(c.User.ID)))
	return showPanel(c, t, spot{}, chat.Message{Text: why, Rows: present.Rows(shown.MoveButtons(view, moves, chat.Primary)...)})
}

func titleLink(s present.Shown) string { return "[" + s.Title() + "](" + s.Link() + ")" }

// sinceLastMove gives the events since the caller's last move, or those of that move
// if it is the latest. A table keeps only its latest events, so the log is
// replayed. If that cannot be done, the latest must do.
func sinceLastMove(c *router.Call, s present.Shown) []games.Event {
	if s.Began == 0 || s.Log.Len() > longestReplay {
		return s.Recent
	}
	t, log, err := c.Host.PastGame(host.Ref{Guild: s.Guild, ID: s.ID}, func(*table.Table) error { return nil })
	if err != nil {
		return s.Recent
	}
	var own, since []games.Event
	seat := t.SeatOf(c.User.ID)
	_, err = games.Replay(s.Entry.Game, t.Setup(), t.Seed, log, func(_ games.State, played games.Played) {
		if played.Seat == seat && played.Act == "" && !played.Auto {
			own, since = played.Events, nil
		} else {
			since = append(since, played.Events...)
		}
	})
	switch {
	case err != nil:
		return s.Recent
	case len(since) == 0:
		return own
	}
	return since
}
