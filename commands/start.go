package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

func startCommand() command {
	return command{
		name:   "start",
		run:    func(c *call) (chat.Reply, error) { return start(c, present.Control{}) },
		clicks: clicks{present.Start: start, present.Computer: addComputer},
	}
}

func start(c *call, control present.Control) (chat.Reply, error) {
	return c.done(c.play(control.Table, func(v *table.Visit) error { return v.Start(c.User.ID) }), "start.started")
}

func addComputer(c *call, control present.Control) (chat.Reply, error) {
	return c.done(c.play(control.Table, func(v *table.Visit) error {
		if entry, err := host.GameOf(v.Table); err != nil || entry.Choose == nil {
			return games.Refuse("unknown_button")
		}
		return v.AddComputer(c.User.ID)
	}), "start.computer")
}
