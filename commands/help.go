package commands

import (
	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
)

func helpCommand() command {
	return command{name: "help", direct: true, run: runHelp, clicks: clicks{present.Choose: chooseGame, present.Play: quickPlay}}
}

func runHelp(c *call) (chat.Reply, error) {
	var buttons []chat.Button
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		buttons = append(buttons, present.Control{Verb: present.Choose, Text: name}.Button(c.say(name+".name"), chat.Primary))
	}
	return c.show(chat.Message{Text: c.say("help.text"), Rows: present.Rows(buttons...)})
}

// chooseGame asks whom to play, so that a game is two taps from /help.
func chooseGame(c *call, control present.Control) (chat.Reply, error) {
	entry, found := catalog.Find(control.Text)
	if !found {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	var computers []chat.Button
	for i, level := range games.Levels() {
		if entry.Choose != nil {
			label := c.say("seat.computer", "Level", c.say("level."+string(level)))
			computers = append(computers, present.Control{Verb: present.Play, Number: uint64(i + 1), Text: control.Text}.Button(label, chat.Primary))
		}
	}
	return c.show(chat.Message{
		Text: c.say("help.game", "Game", c.say(control.Text+".name"), "About", c.say(control.Text+".about")),
		Rows: append(present.Rows(computers...), present.Rows(
			present.Control{Verb: present.Play, Text: control.Text}.Button(c.say("button.friends"), chat.Success),
			present.Control{Verb: present.Rules, Text: control.Text}.Button(c.say("button.rules"), chat.Plain),
		)...),
	})
}

func quickPlay(c *call, control present.Control) (chat.Reply, error) {
	if _, found := catalog.Find(control.Text); !found || control.Number > uint64(len(games.Levels())) {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	o := c.opening(control.Text)
	if control.Number > 0 {
		o.Seating.Computers, o.Level = 1, games.Levels()[control.Number-1]
	}
	return c.open(o, "")
}
