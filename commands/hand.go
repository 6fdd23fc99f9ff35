package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
)

func handCommand() router.Command {
	return router.Command{Name: "hand", Access: atTables(), Run: func(c *router.Call) (chat.Reply, error) { return showHand(c, 0) }}
}

func showHand(c *router.Call, id uint64) (chat.Reply, error) {
	shown, _, err := c.Look(c.Here(id))
	if err != nil {
		return chat.Reply{}, err
	}
	hand, err := c.Hand(shown.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	c.Host.PanelOpened(shown.Table, c.User.ID)
	return c.ShowPanel(shown.Table, hand)
}
