// Package playnext is /games and its button Play next, which takes a player through
// all the games that wait for them, in one private message in any channel. It makes
// no moves itself. Each control in that message wraps one of the table's own, which
// is answered as if it had been tapped in the table's channel.
package playnext

import (
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// begin shows the table that a button names if that still waits, or else the most urgent.
func begin(c *router.Call, control present.Control) (chat.Reply, error) {
	q, err := loadQueue(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if t := q.find(control.Table); t != nil {
		_, at := readTag(control.Text, t.ID)
		return showTable(c, q, t, at, "")
	}
	return showAfter(c, q, spot{}, "")
}

func skip(c *router.Call, control present.Control) (chat.Reply, error) {
	stamp, at := readTag(control.Text, control.Table)
	if c.Hasty(stamp) {
		return chat.Reply{}, nil
	}
	q, err := loadQueue(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return showAfter(c, q, at, "")
}

// relay answers a wrapped control.
func relay(c *router.Call, control present.Control) (chat.Reply, error) {
	tag, inner, allowed := unwrap(control, c.Picked)
	stamp, at := readTag(tag, control.Table)
	switch {
	case !allowed:
		return chat.Reply{}, games.Refuse("unknown_button")
	case c.Hasty(stamp):
		return chat.Reply{}, nil
	}
	return act(c, inner.Table, at, func(there *router.Call) (chat.Reply, error) { return there.Press(inner) })
}

// act does something at one of the caller's tables. It then shows that table again if
// it still waits for them, and otherwise the next one.
func act(c *router.Call, id uint64, at spot, do func(there *router.Call) (chat.Reply, error)) (chat.Reply, error) {
	t, err := c.OwnTable(id)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.At(t, do)
	why, refusal := c.Why(err)
	switch {
	case refusal == nil && err != nil:
		return chat.Reply{}, err
	case refusal != nil && len(refusal.Choices) > 0:
		return showChoices(c, t, why, refusal.Choices)
	case refusal != nil && c.Kind == chat.Run && (!wants(t, c.User.ID) || !c.Reaches(t)):
		return chat.Reply{}, err
	case refusal != nil && refusal.Code == "stale":
		why = c.Say("next.stale")
	case refusal == nil && reply.Message != nil && len(reply.Message.Rows) > 0:
		return showPanel(c, t, at, *reply.Message)
	case refusal == nil && reply.Message != nil:
		why = strings.TrimSpace(reply.Message.Text)
	}
	return goOn(c, t, at, why)
}

// goOn shows what follows an act at a table, under a note of what became of that act.
func goOn(c *router.Call, before *table.Table, at spot, note string) (reply chat.Reply, err error) {
	q, err := loadQueue(c)
	if err != nil {
		return chat.Reply{}, err
	}
	t := q.find(before.ID)
	if t != nil {
		reply, err = showTable(c, q, t, at, note)
	} else if t, err = c.OwnTable(before.ID); err == nil {
		reply, err = showAfter(c, q, at, farewell(c, t, note))
	}
	// In the table's own channel, its new board would push the round off a phone's screen.
	if err == nil && t.Channel == c.Channel && present.Stage(t) > present.Stage(before) {
		board := chat.LaneStage{Lane: chat.Lane(t.ID), Stage: present.Stage(t)}
		if reply.Panel == nil { // The end of the round follows no game.
			reply.Panel = &chat.Panel{Lane: board.Lane, Name: "panel", Stage: board.Stage, Draw: func() (*chat.Message, error) { return nil, nil }}
		}
		reply.Panel.Beneath = board
	}
	return reply, err
}

// farewell names the table that a note is about, since another is shown below it.
func farewell(c *router.Call, t *table.Table, note string) string {
	shown, state, err := c.Shown(t)
	if err != nil {
		return note
	}
	return present.Lines(note+" · "+titleLink(shown), shown.Aftermath(state))
}
