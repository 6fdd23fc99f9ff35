package commands

import (
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

func handCommand() command {
	return command{name: "hand", run: func(c *call) (chat.Reply, error) { return showHand(c, 0) }}
}

func showHand(c *call, id uint64) (chat.Reply, error) {
	shown, _, err := c.look(c.here(id))
	if err != nil {
		return chat.Reply{}, err
	}
	hand, err := c.hand(shown.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.show(hand)
}

// hand is the caller's own hand. The seat comes from who they are, never from
// what they sent.
func (c *call) hand(t *table.Table) (chat.Message, error) {
	shown, state, err := c.shown(t)
	seat := t.SeatOf(c.User.ID)
	switch {
	case err != nil:
		return chat.Message{}, err
	case !shown.Entry.Spec().Hands:
		return chat.Message{}, games.Refuse("no_hands")
	case t.Running() != nil:
		return chat.Message{}, t.Running()
	case seat == games.Nobody:
		return chat.Message{}, games.Refuse("spectator")
	}
	return shown.Panel(state.View(games.SeatedAt(seat)), render.Hand)
}
