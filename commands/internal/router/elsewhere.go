package router

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// This file is for requests about one of the caller's tables in any channel.

// OwnTable loads one of the caller's tables, wherever it is. Anybody else's is
// refused just as one that does not exist.
func (c *Call) OwnTable(id uint64) (*table.Table, error) {
	tables, err := c.Host.Tables([]uint64{id})
	if err != nil {
		return nil, err
	}
	for _, t := range tables {
		if _, member := t.Find(c.User.ID); member != nil {
			return t, nil
		}
	}
	return nil, games.Refuse("not_your_table", "Number", id)
}

// Reaches reports whether the caller can act on a table from where they are. From
// another channel they can only if the bot can show the board in the table's own.
func (c *Call) Reaches(t *table.Table) bool {
	return t.Channel == c.Channel || t.Channel != "" && !t.Open && !t.AnswerOnly && t.Clock.Blocked == 0
}

// At answers the request as if it were made in the channel of one of the caller's
// own tables. What the caller and the bot may do where the request really came
// from says nothing about that channel, so none of it is passed on.
func (c *Call) At(t *table.Table, answer func(there *Call) (chat.Reply, error)) (chat.Reply, error) {
	c.Game = t.Game
	if !c.Reaches(t) {
		return chat.Reply{}, games.Refuse("only_at_the_table", "Link", Markup(present.Shown{Table: t}.Link()))
	}
	there := *c
	there.Relayed = true
	if t.Channel != c.Channel {
		there.Elsewhere, there.Place = true, c.Place.Towards(t.Guild, t.Channel, t.Parent)
		there.Guild, there.Channel, there.Parent = place.Server(t.Guild), t.Channel, t.Parent
		there.Manages, there.Roles, there.Lookup = false, nil, nil
	}
	err := there.admit(Access{Needs: place.Tables}, t.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := answer(&there)
	c.lanes = there.lanes
	return reply, err
}

// Press answers a control as if it had been tapped on a private message.
func (c *Call) Press(control present.Control) (chat.Reply, error) {
	command, known := c.router.byVerb[control.Verb]
	if !known {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	if err := c.Check(command.Access); err != nil {
		return chat.Reply{}, err
	}
	c.Private, c.clicked = true, control
	return command.Clicks[control.Verb](c, control)
}
