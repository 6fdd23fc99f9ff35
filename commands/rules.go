package commands

import (
	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
)

func rulesCommand() command {
	return command{
		name: "rules", direct: true,
		options: []chat.Option{gameOption("option.rules.game", true)},
		run:     func(c *call) (chat.Reply, error) { return showRules(c, present.Control{Text: c.Options["game"]}) },
		clicks:  clicks{present.Rules: showRules},
	}
}

func showRules(c *call, control present.Control) (chat.Reply, error) {
	entry, found := catalog.Find(control.Text)
	if !found {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	lessons := entry.Board.Lessons(c.language)
	page := int(min(control.Number, uint64(len(lessons)-1)))
	lesson := lessons[page]
	message := chat.Message{
		Text: "### " + lesson.Title + "\n" + lesson.Text,
		Rows: c.pager(present.Control{Verb: present.Rules, Text: control.Text}, page, len(lessons)),
	}
	if render.Length(message.Text) > 2000 {
		message.Text, message.Embeds = "", []chat.Embed{{Title: lesson.Title, Text: lesson.Text}}
	}
	if lesson.Picture != nil && !c.noPictures() {
		message.Files = []chat.File{{Name: "rules.png", Alt: lesson.Alt, Data: lesson.Picture}}
	}
	return c.show(message)
}
