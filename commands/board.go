package commands

import (
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games/table"
)

func boardCommand() router.Command {
	return router.Command{Name: "board", Access: atTables(), Run: repostBoard, Clicks: router.Clicks{present.More: more}}
}

func repostBoard(c *router.Call) (chat.Reply, error) {
	if err := c.Spend(router.TableCost); err != nil {
		return chat.Reply{}, err
	}
	return c.Done(c.Play(0, func(v *table.Visit) error {
		v.Repost()
		return nil
	}), "board.reposted")
}

func more(c *router.Call, control present.Control) (chat.Reply, error) {
	shown, state, err := c.Look(c.Here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	page, _ := strconv.Atoi(control.Text) // a board's own button names none, and opens the first
	return c.Show(shown.MorePage(c.User.ID, state, page))
}
