package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

func resignCommand() command {
	return command{
		name:   "resign",
		run:    func(c *call) (chat.Reply, error) { return askResign(c, present.Control{}) },
		clicks: clicks{present.AskResign: askResign, present.Resign: resign},
	}
}

func askResign(c *call, control present.Control) (chat.Reply, error) {
	shown, state, err := c.look(c.here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	question, answer := "resign.ask", "button.resign"
	switch _, member := shown.Find(c.User.ID); {
	case shown.Phase == table.Over:
		return chat.Reply{}, games.Refuse("game_over")
	case shown.Open && c.User.ID != shown.Host:
		return chat.Reply{}, games.Refuse("open_table")
	case member == nil:
		return chat.Reply{}, games.Refuse("spectator")
	case member.Left:
		return chat.Reply{}, games.Refuse("you_left")
	case shown.Open:
		question, answer = "resign.ask_party", "button.end"
	case shown.Phase == table.Lobby:
		question, answer = "resign.ask_lobby", "button.leave"
	case shown.Teams:
		question, answer = "resign.ask_team", "button.leave"
	}
	confirm := present.Control{Verb: present.Resign, Table: shown.ID, Number: uint64(shown.Phase)}
	message := chat.Message{Text: c.say(question), Rows: present.Rows(confirm.Button(c.say(answer), chat.Danger))}
	if seat, err := shown.MayMove(c.User.ID, table.AnyRevision); err == nil && len(state.Concessions(seat)) > 0 {
		message.Text += "\n" + c.say("resign.concede")
		cheaper := shown.MoveButtons(state.View(games.SeatedAt(seat)), state.Concessions(seat), chat.Plain)
		message.Rows = append(message.Rows, present.Rows(cheaper...)...)
	}
	return c.show(message)
}

func resign(c *call, control present.Control) (chat.Reply, error) {
	return c.done(c.change(control.Table, func(v *table.Visit) error {
		if v.Phase == table.Playing && control.Number != uint64(table.Playing) {
			return games.Refuse("already_started") // they agreed to leave a lobby, not to lose
		}
		return v.Leave(c.User.ID)
	}), "resign.left")
}
