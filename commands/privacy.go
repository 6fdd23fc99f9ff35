package commands

import (
	"strings"

	"spelbord/commands/chat"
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

func privacyCommand() router.Command {
	return router.Command{Name: "privacy", Run: showPrivacy, Clicks: router.Clicks{present.Privacy: clickPrivacy}}
}

func clickPrivacy(c *router.Call, control present.Control) (chat.Reply, error) {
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

func privacyButton(c *router.Call, step, key string, style chat.Style) chat.Button {
	return present.Control{Verb: present.Privacy, Text: step}.Button(c.Say(key), style)
}

func showPrivacy(c *router.Call) (chat.Reply, error) {
	var text string
	err := c.Host.View(func(tx *store.Tx) error {
		settings := "privacy.settings_none"
		if tx.HasUser(c.User.ID) {
			settings = "privacy.settings_stored"
		}
		text = c.Say("privacy.text", "Games", len(tx.TablesOf(c.User.ID)), "Open", len(tx.OpenTablesOf(c.User.ID)),
			"Standings", len(tx.StandingsOf(c.User.ID)), "Settings", c.Say(settings))
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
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
	text := c.Say("privacy.ask")
	err := c.Host.View(func(tx *store.Tx) error {
		if open := len(tx.OpenTablesOf(c.User.ID)); open > 0 {
			text = present.Lines(text, c.Say("privacy.ask_open", "Count", open))
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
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
