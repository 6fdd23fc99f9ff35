// Package anywhere is what playing needs outside the servers that have the bot: in
// its direct messages, in a chat among friends, and on a server without it. It fits
// a new table to its place, and has the buttons for turn alerts and for refreshing a board.
package anywhere

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
)

// Feature is the buttons, and the line in /help.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{
			{Access: router.Access{Needs: place.Tables}, Clicks: router.Clicks{present.Refresh: refresh}},
			{Clicks: router.Clicks{present.Alerts: alerts}},
		},
		Help: help,
	}
}

// refresh has nothing to do, since any tap at a table shows the board that is owed.
func refresh(c *router.Call, control present.Control) (chat.Reply, error) {
	_, _, err := c.Look(c.Here(control.Table))
	return chat.Reply{}, err
}

func help(c *router.Call) (string, []feature.HelpItem) {
	switch {
	case !c.Place.Has(place.Post):
		return c.Say("anywhere.help.without_bot"), []feature.HelpItem{{Verb: present.Alerts, Label: c.Say("button.alerts")}}
	case !c.Place.Has(place.Company):
		return c.Say("anywhere.help.direct"), nil
	}
	return c.Say("anywhere.help.server"), nil
}

// alerts shows whether the caller gets turn alerts, or changes that.
func alerts(c *router.Call, control present.Control) (chat.Reply, error) {
	on, key := c.Settings.Alerts, "anywhere.alerts.off"
	if control.Text != "" {
		on = control.Text == "on"
		lanes, err := c.Host.SetAlerts(c.User.ID, string(c.Language), on)
		if err != nil {
			return chat.Reply{}, err
		}
		c.Owe(lanes)
	}
	button := present.Control{Verb: present.Alerts, Text: "on"}.Button(c.Say("anywhere.alerts.start"), chat.Primary)
	switch {
	case on:
		key, button = "anywhere.alerts.on", present.Control{Verb: present.Alerts, Text: "off"}.Button(c.Say("anywhere.alerts.stop"), chat.Plain)
	case c.Settings.InboxClosed:
		key = "anywhere.alerts.refused"
	}
	return c.Show(chat.Message{Text: c.Say(key), Rows: present.Rows(button)})
}
