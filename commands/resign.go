package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

func resignCommand() router.Command {
	return router.Command{
		Name: "resign", Access: atTables(),
		Run:    func(c *router.Call) (chat.Reply, error) { return askResign(c, present.Control{}) },
		Clicks: router.Clicks{present.AskResign: askResign, present.Resign: resign},
	}
}

func askResign(c *router.Call, control present.Control) (chat.Reply, error) {
	shown, state, err := c.Look(c.Here(control.Table))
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
	message := chat.Message{Text: c.Say(question), Rows: present.Rows(confirm.Button(c.Say(answer), chat.Danger))}
	if seat, err := shown.MayMove(c.User.ID, table.AnyRevision); err == nil && len(state.Concessions(seat)) > 0 {
		message.Text += "\n" + c.Say("resign.concede")
		cheaper := shown.MoveButtons(state.View(games.SeatedAt(seat)), state.Concessions(seat), chat.Plain)
		message.Rows = append(message.Rows, present.Rows(cheaper...)...)
	}
	return c.Show(message)
}

func resign(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Change(control.Table, func(v *table.Visit) error {
		if v.Phase == table.Playing && control.Number != uint64(table.Playing) {
			return games.Refuse("already_started") // they agreed to leave a lobby, not to lose
		}
		return v.Leave(c.User.ID)
	}), "resign.left")
}
