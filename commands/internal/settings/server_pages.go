package settings

import (
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games"
)

const (
	serverVerb present.Verb = "server" // 0 or which menu; see [sheet]
	askEndVerb present.Verb = "askend" // the value picked is a table's number
)

func serverSheet() sheet {
	return sheet{verb: serverVerb, options: serverOptions(), run: runServer, pages: []page{
		{"setting.title.pace", []string{"pace"}, paceRows},
		{"setting.title.timezone", []string{"timezone"}, zoneRows},
		{"setting.title.channels", []string{"allow", "disallow", "everywhere"}, channelRows},
		{"", []string{"organisers", "no_organisers"}, organiserRows},
		{"setting.title.end", []string{"end"}, endRows},
		{"setting.title.daily", []string{"daily", "daily_time", "daily_off"}, dailyRows},
	}}
}

func paceRows(c *router.Call, s sheet) ([]chat.Row, error) {
	items := spans(c, 30*time.Second, time.Minute, 2*time.Minute, 5*time.Minute, 10*time.Minute, 30*time.Minute,
		time.Hour, 6*time.Hour, 12*time.Hour, day, 2*day, 3*day, 5*day, 7*day, 14*day)
	return []chat.Row{s.menu("pace", 0, chat.Menu{Prompt: c.Say("setting.how_long"), Items: items})}, nil
}

func channelRows(c *router.Call, s sheet) ([]chat.Row, error) {
	return append([]chat.Row{
		s.menu("allow", 0, chat.Menu{Kind: chat.ChannelMenu, Prompt: c.Say("setting.allow")}),
		s.menu("disallow", 0, chat.Menu{Kind: chat.ChannelMenu, Prompt: c.Say("setting.disallow")}),
	}, present.Rows(s.button("everywhere", "true", c.Say("setting.everywhere")))...), nil
}

func organiserRows(c *router.Call, s sheet) ([]chat.Row, error) {
	roles := s.menu("organisers", 0, chat.Menu{Kind: chat.RoleMenu, Prompt: c.Say("setting.role")})
	return append([]chat.Row{roles}, present.Rows(s.button("no_organisers", "true", c.Say("setting.no_role")))...), nil
}

func dailyRows(c *router.Call, s sheet) ([]chat.Row, error) {
	return append([]chat.Row{
		s.menu("daily", 0, chat.Menu{Kind: chat.ChannelMenu, Prompt: c.Say("setting.channel")}),
		s.menu("daily_time", 0, chat.Menu{Prompt: c.Say("setting.time"), Items: hours(when.Clock)}),
	}, present.Rows(s.button("daily_off", "true", c.Say("setting.turn_off")))...), nil
}

func endRows(c *router.Call, _ sheet) ([]chat.Row, error) {
	tables, err := suggestOpenTables(c)
	if len(tables) == 0 {
		none := present.Control{Verb: present.Idle}.Button(c.Say("setting.no_tables"), chat.Plain)
		none.Disabled = true
		return present.Rows(none), err
	}
	menu := &chat.Menu{ID: present.Control{Verb: askEndVerb}.ID(), Prompt: c.Say("setting.table")}
	for _, t := range tables {
		menu.Items = append(menu.Items, chat.Item{Value: t.Value, Label: t.Label})
	}
	return []chat.Row{{Menu: menu}}, err
}

// askEnd asks once, since a slip in a menu must not end a game.
func askEnd(c *router.Call, _ present.Control) (chat.Reply, error) {
	id, numbered := router.TableNumber(c.Picked)
	if !numbered {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	shown, _, err := c.Look(host.Ref{Guild: c.Place.Key, ID: id})
	if err != nil {
		return chat.Reply{}, err
	}
	end := serverSheet().button("end", c.Picked, c.Say("setting.end"))
	end.Style = chat.Danger
	return c.Show(chat.Message{
		Text: c.Say("setting.ask_end", "Table", shown.Summary()),
		Rows: present.Rows(present.Control{Verb: serverVerb}.Button(c.Say("setting.back"), chat.Plain), end),
	})
}
