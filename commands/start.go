package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/quiz"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

func startCommand() router.Command {
	return router.Command{
		Name: "start", Access: atTables(),
		Run:    quiz.Start(func(c *router.Call) (chat.Reply, error) { return start(c, present.Control{}) }),
		Clicks: router.Clicks{present.Start: start, present.Computer: changeComputers, present.NoComputer: changeComputers},
	}
}

func start(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Play(control.Table, func(v *table.Visit) error { return v.Start(c.User.ID) }), "start.started")
}

// changeComputers adds a computer or takes one off. The button says how many
// there were, so a second tap on it changes nothing.
func changeComputers(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Debounced("computers", func() (chat.Reply, error) {
		return c.Done(c.Play(control.Table, func(v *table.Visit) error {
			entry, err := host.GameOf(v.Table)
			switch {
			case err != nil || entry.Choose == nil:
				return games.Refuse("unknown_button")
			case v.Phase == table.Lobby && c.User.ID == v.Host && control.Number != 0 && control.Number != uint64(v.Computers()+1):
				return nil
			case control.Verb == present.NoComputer:
				return v.RemoveComputer(c.User.ID)
			}
			return v.AddComputer(c.User.ID)
		}), "offer.answered")
	})
}
