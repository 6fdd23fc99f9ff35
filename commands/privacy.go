package commands

import (
	"strings"

	"spelbord/commands/chat"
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

func privacyCommand() command {
	return command{name: "privacy", direct: true, run: showPrivacy, clicks: clicks{present.Privacy: clickPrivacy}}
}

func clickPrivacy(c *call, control present.Control) (chat.Reply, error) {
	switch control.Text {
	case privacyShow:
		return showPrivacy(c)
	case privacyExport:
		return exportData(c, control.Table)
	case privacyAsk:
		return askToForget(c)
	case privacyDelete:
		return forget(c)
	}
	return chat.Reply{}, games.Refuse("unknown_button")
}

func (c *call) privacyButton(step, key string, style chat.Style) chat.Button {
	return present.Control{Verb: present.Privacy, Text: step}.Button(c.say(key), style)
}

func showPrivacy(c *call) (chat.Reply, error) {
	var text string
	err := c.host.View(func(tx *store.Tx) error {
		settings := "privacy.settings_none"
		if tx.HasUser(c.User.ID) {
			settings = "privacy.settings_stored"
		}
		text = c.say("privacy.text", "Games", len(tx.TablesOf(c.User.ID)), "Open", len(tx.OpenTablesOf(c.User.ID)),
			"Standings", len(tx.StandingsOf(c.User.ID)), "Settings", c.say(settings))
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	contact := c.say("privacy.no_address")
	if address := c.host.Policy().Address; address != "" {
		// It is the operator's text, and escapes would break a link.
		if strings.HasPrefix(address, "http") && !strings.Contains(address, " ") {
			address = "<" + address + ">"
		}
		contact = c.say("privacy.address", "Address", address)
	}
	return c.show(chat.Message{Text: present.Lines(text, contact), Rows: present.Rows(
		c.privacyButton(privacyExport, "privacy.download", chat.Primary),
		c.privacyButton(privacyAsk, "privacy.delete", chat.Plain),
	)})
}

func askToForget(c *call) (chat.Reply, error) {
	text := c.say("privacy.ask")
	err := c.host.View(func(tx *store.Tx) error {
		if open := len(tx.OpenTablesOf(c.User.ID)); open > 0 {
			text = present.Lines(text, c.say("privacy.ask_open", "Count", open))
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	// Cancel takes the place of the button just pressed, so a double tap deletes nothing.
	return c.show(chat.Message{Text: text, Rows: present.Rows(
		c.privacyButton(privacyDelete, "privacy.confirm", chat.Danger),
		c.privacyButton(privacyShow, "privacy.cancel", chat.Plain),
	)})
}

func forget(c *call) (chat.Reply, error) {
	if err := c.host.Forget(c.User.ID); err != nil {
		return chat.Reply{}, err
	}
	text := c.say("privacy.deleted")
	if days := c.host.Policy().BackupDays; days > 0 {
		text += " " + c.say("privacy.backups", "Count", days)
	}
	return c.show(chat.Message{Text: text})
}
