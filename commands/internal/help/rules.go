package help

import (
	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
)

// RulesCommand is /rules.
func RulesCommand() router.Command {
	return router.Command{
		Name:    "rules",
		Options: []chat.Option{router.GameOption("option.rules.game", true)},
		Run: func(c *router.Call) (chat.Reply, error) {
			return showRules(c, present.Control{Text: c.Options["game"]})
		},
		Clicks: router.Clicks{present.Rules: showRules},
	}
}

func showRules(c *router.Call, control present.Control) (chat.Reply, error) {
	entry, found := catalog.Find(control.Text)
	if !found {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	lessons := entry.Board.Lessons(c.Language)
	page := int(min(control.Number, uint64(len(lessons)-1)))
	lesson := lessons[page]
	message := chat.Message{
		Text: "### " + lesson.Title + "\n" + lesson.Text,
		Rows: c.Pager(present.Control{Verb: present.Rules, Text: control.Text}, page, len(lessons)),
	}
	if render.Length(message.Text) > present.LongestMessage {
		message.Text, message.Embeds = "", []chat.Embed{{Title: lesson.Title, Text: lesson.Text}}
	}
	if lesson.Picture != nil && !c.NoPictures() {
		message.Files = []chat.File{{Name: "rules.png", Alt: lesson.Alt, Data: lesson.Picture}}
	}
	return c.Show(message)
}
