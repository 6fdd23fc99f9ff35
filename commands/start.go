package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

func startCommand() router.Command {
	return router.Command{
		Name: "start", Access: atTables(),
		Run:    func(c *router.Call) (chat.Reply, error) { return start(c, present.Control{}) },
		Clicks: router.Clicks{present.Start: start, present.Computer: addComputer},
	}
}

func start(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Play(control.Table, func(v *table.Visit) error { return v.Start(c.User.ID) }), "start.started")
}

func addComputer(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Play(control.Table, func(v *table.Visit) error {
		if entry, err := host.GameOf(v.Table); err != nil || entry.Choose == nil {
			return games.Refuse("unknown_button")
		}
		return v.AddComputer(c.User.ID)
	}), "start.computer")
}
