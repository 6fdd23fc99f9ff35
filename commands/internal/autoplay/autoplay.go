// Package autoplay is /autoplay and its buttons: the standing orders with which a
// player lets the table make some of their moves.
package autoplay

import (
	"slices"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// Feature is /autoplay, with an option for each order of each game.
func Feature() feature.Feature {
	command := router.Command{Name: "autoplay", Access: router.Access{Needs: place.Tables}, Clicks: router.Clicks{present.Autoplay: click}}
	var names []string
	for _, entry := range catalog.All() {
		for _, order := range entry.Spec().Orders {
			names = append(names, order.Name)
			command.Options = append(command.Options, router.Option(entry.Spec().Name+".order."+order.Name, chat.Option{Kind: chat.FlagOption}))
		}
	}
	command.Run = func(c *router.Call) (chat.Reply, error) { return run(c, names) }
	return feature.Feature{
		Commands: []router.Command{command},
		Help:     func(c *router.Call) (string, []feature.HelpItem) { return c.Say("autoplay.help"), nil },
	}
}

func run(c *router.Call, names []string) (chat.Reply, error) {
	named := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return c.Options[name] == "" })
	if len(named) == 0 {
		return click(c, present.Control{})
	}
	return change(c, 0, named, func(name string) bool { return c.Options[name] == "true" })
}

func click(c *router.Call, control present.Control) (chat.Reply, error) {
	if control.Text != "" {
		return change(c, control.Table, []string{control.Text}, func(string) bool { return control.Number == 1 })
	}
	shown, state, err := c.Look(c.Here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	return panel(c, shown, state)
}

func change(c *router.Call, id uint64, names []string, given func(name string) bool) (chat.Reply, error) {
	err := c.Play(id, func(v *table.Visit) error {
		for _, name := range names {
			if err := v.SetOrder(c.User.ID, name, given(name)); err != nil || v.Phase == table.Over {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Table.Phase == table.Over {
		return c.Tell("autoplay.finished")
	}
	shown, state, err := c.Shown(c.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	return panel(c, shown, state)
}

// panel says how each order stands, and why one cannot be given. Giving and
// withdrawing have a button each, so that a double tap does not undo itself.
func panel(c *router.Call, shown present.Shown, state games.State) (chat.Reply, error) {
	seat, orders := shown.SeatOf(c.User.ID), shown.Entry.Spec().Orders
	switch {
	case len(orders) == 0:
		return chat.Reply{}, games.Refuse("no_orders")
	case shown.Running() != nil:
		return chat.Reply{}, shown.Running()
	case seat == games.Nobody:
		return chat.Reply{}, games.Refuse("spectator")
	}
	var message chat.Message
	lines := []string{c.Say("autoplay.title", "Title", shown.Title())}
	for _, order := range orders {
		label := c.Say(shown.Game + ".order." + order.Name + ".give")
		given := slices.Contains(shown.Seats[seat].Orders, order.Name)
		why, refused := render.Refusal(c.Language, shown.Game, shown.MayOrder(shown.Entry.Game, state.View(games.Spectator()), seat, order))
		switch {
		case given:
			lines = append(lines, "- ✓ "+c.Say(shown.Game+".order."+order.Name+".on"))
		case refused:
			lines = append(lines, "- **"+label+":** "+why)
			continue
		default:
			lines = append(lines, "- **"+label+":** "+c.Say(shown.Game+".order."+order.Name+".off"))
		}
		give := present.Control{Verb: present.Autoplay, Table: shown.ID, Number: 1, Text: order.Name}.Button(label, chat.Primary)
		withdraw := present.Control{Verb: present.Autoplay, Table: shown.ID, Text: order.Name}.Button(c.Say(shown.Game+".order."+order.Name+".withdraw"), chat.Plain)
		give.Disabled, withdraw.Disabled = given, !given
		message.Rows = append(message.Rows, present.Rows(give, withdraw)...)
	}
	message.Text = present.Lines(lines...)
	return c.Show(message)
}
