// Package privacy is /privacy: it shows, exports and deletes what is stored about
// the caller, by the tables and by every feature.
package privacy

import (
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/store"
)

// The steps of /privacy, as the text of its buttons. Each acts on whoever clicks.
const (
	privacyShow   = "show"
	privacyExport = "export" // the control's table is the last one already exported
	privacyAsk    = "ask"
	privacyDelete = "delete"
)

// privacy knows the features that store anything about people.
type privacy struct{ personal []*feature.Personal }

// Command is /privacy, for a bot with some features.
func Command(features []feature.Feature) router.Command {
	var p privacy
	for _, f := range features {
		if f.Personal != nil {
			p.personal = append(p.personal, f.Personal)
		}
	}
	return router.Command{Name: "privacy", Run: p.show, Clicks: router.Clicks{present.Privacy: p.click}}
}

// featuresData gives what each feature stores about the caller, and a line on each.
func (p privacy) featuresData(c *router.Call) (data map[string]any, lines []string, err error) {
	data, err = host.Ask(c.Host, func(tx *store.Tx) (map[string]any, error) {
		data := map[string]any{}
		for _, personal := range p.personal {
			if found, line := personal.Find(c, tx); found != nil {
				data[personal.Name], lines = found, append(lines, line)
			}
		}
		return data, nil
	})
	return data, lines, err
}

func (p privacy) click(c *router.Call, control present.Control) (chat.Reply, error) {
	switch control.Text {
	case privacyShow:
		return p.show(c)
	case privacyExport:
		return c.Attach(func() (chat.Message, error) { return p.export(c, control.Table) })
	case privacyAsk:
		return askToForget(c)
	case privacyDelete:
		return forget(c)
	}
	return chat.Reply{}, games.Refuse("unknown_button")
}

func privacyButton(c *router.Call, step, key string, style chat.Style) chat.Button {
	return present.Control{Verb: present.Privacy, Text: step}.Button(c.Say(key), style)
}

func (p privacy) show(c *router.Call) (chat.Reply, error) {
	held, err := c.Host.Holdings(c.User.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	_, lines, err := p.featuresData(c)
	if err != nil {
		return chat.Reply{}, err
	}
	settings := "privacy.settings_none"
	if held.HasSettings {
		settings = "privacy.settings_stored"
	}
	text := c.Say("privacy.text", "Games", len(held.Tables), "Open", held.Open, "Standings", len(held.Standings), "Settings", c.Say(settings))
	text = present.Lines(text, present.Lines(lines...), c.Say("privacy.promise"))
	contact := c.Say("privacy.no_address")
	if address := c.Host.Policy().Address; address != "" {
		// It is the operator's text, and escapes would break a link.
		if strings.HasPrefix(address, "http") && !strings.Contains(address, " ") {
			address = "<" + address + ">"
		}
		contact = c.Say("privacy.address", "Address", address)
	}
	return c.Show(chat.Message{Text: present.Lines(text, contact), Rows: present.Rows(
		privacyButton(c, privacyExport, "privacy.download", chat.Primary),
		privacyButton(c, privacyAsk, "privacy.delete", chat.Plain),
	)})
}

func askToForget(c *router.Call) (chat.Reply, error) {
	held, err := c.Host.Holdings(c.User.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	text := c.Say("privacy.ask")
	if held.Open > 0 {
		text = present.Lines(text, c.Say("privacy.ask_open", "Count", held.Open))
	}
	// Cancel takes the place of the button just pressed, so a double tap deletes nothing.
	return c.Show(chat.Message{Text: text, Rows: present.Rows(
		privacyButton(c, privacyDelete, "privacy.confirm", chat.Danger),
		privacyButton(c, privacyShow, "privacy.cancel", chat.Plain),
	)})
}

func forget(c *router.Call) (chat.Reply, error) {
	if err := c.Host.Forget(c.User.ID); err != nil {
		return chat.Reply{}, err
	}
	text := c.Say("privacy.deleted")
	if days := c.Host.Policy().BackupDays; days > 0 {
		text += " " + c.Say("privacy.backups", "Count", days)
	}
	return c.Show(chat.Message{Text: text})
}
