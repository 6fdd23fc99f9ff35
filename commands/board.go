package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games/table"
)

func boardCommand() command {
	return command{name: "board", run: repostBoard, clicks: clicks{present.More: more}}
}

func repostBoard(c *call) (chat.Reply, error) {
	if err := c.spend(tableCost); err != nil {
		return chat.Reply{}, err
	}
	return c.done(c.play(0, func(v *table.Visit) error {
		v.Repost()
		return nil
	}), "board.reposted")
}

func more(c *call, control present.Control) (chat.Reply, error) {
	shown, state, err := c.look(c.here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.show(shown.MorePanel(c.User.ID, state))
}
