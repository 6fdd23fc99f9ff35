package commands

import (
	"errors"
	"fmt"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/internal/quiz"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

func resignCommand() router.Command {
	return router.Command{
		Name: "resign", Access: atTables(),
		Run:    quiz.Resign(func(c *router.Call) (chat.Reply, error) { return askResign(c, present.Control{}) }),
		Clicks: router.Clicks{present.AskResign: askResign, present.Resign: resign, present.Concede: concede},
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
		return quiz.AskToEnd(c, shown, state)
	case shown.Phase == table.Lobby:
		question, answer = "resign.ask_lobby", "button.leave"
	case shown.Teams:
		question, answer = "resign.ask_team", "button.leave"
	case len(shown.Seats) == 1:
		question, answer = "resign.ask_solo", "button.end_run"
	}
	confirm := present.Control{Verb: present.Resign, Table: shown.ID, Number: uint64(shown.Phase)}
	if shown.Phase == table.Playing {
		if message, isMatch := matchQuestion(c, shown, state, confirm); isMatch {
			return c.Show(message)
		}
	}
	message := chat.Message{Text: c.Say(question), Rows: present.Rows(confirm.Button(c.Say(answer), chat.Danger))}
	if seat, err := shown.MayMove(c.User.ID, table.AnyRevision); err == nil && len(state.Concessions(seat)) > 0 {
		message.Text += "\n" + c.Say("resign.concede")
		cheaper := shown.MoveButtons(state.View(games.SeatedAt(seat)), state.Concessions(seat), chat.Plain)
		message.Rows = append(message.Rows, present.Rows(cheaper...)...)
	}
	return c.Show(message)
}

// matchQuestion offers the whole match and its present game apart. It learns the
// cost of each by trying it on a copy of the position.
func matchQuestion(c *router.Call, shown present.Shown, state games.State, whole present.Control) (_ chat.Message, isMatch bool) {
	seat := shown.SeatOf(c.User.ID)
	conceded, isMatch := games.AfterAct(shown.Entry.Game, state, games.Concede, seat)
	if !isMatch {
		return chat.Message{}, false
	}
	resigned, _ := games.AfterAct(shown.Entry.Game, state, games.Resign, seat)
	now, next, final := games.CountOf(state), games.CountOf(conceded), games.CountOf(resigned)
	// A score is given with the reader's own points first.
	score := func(count games.Count) string { return fmt.Sprint(count.Scores[seat], "–", count.Scores[1-seat]) }
	cost := next.Scores[1-seat] - now.Scores[1-seat]
	gameLine := "resign.game_goes_on"
	if next.Part == now.Part {
		gameLine = "resign.game_decides"
	}
	text := present.Lines(c.Say("resign.ask_match"), c.Say("resign.whole_match", "Score", score(final)), c.Say(gameLine, "Count", cost, "Score", score(next)))

	// On their own turn the player has moves for this, which records then show.
	game := present.Control{Verb: present.Concede, Table: shown.ID, Number: shown.Revision}
	var offers []string
	if _, err := shown.MayMove(c.User.ID, table.AnyRevision); err == nil {
		for _, move := range state.Concessions(seat) {
			if after, possible := games.AfterMove(shown.Entry.Game, state, move, seat); possible && slices.Equal(games.CountOf(after).Scores, next.Scores) {
				game.Verb, game.Text = present.Move, move
			} else {
				offers = append(offers, move)
			}
		}
	}
	if len(offers) > 0 {
		text += "\n" + c.Say("resign.offer_less")
	}
	return chat.Message{Text: text, Rows: slices.Concat(
		present.Rows(whole.Button(c.Say("button.resign_match", "Score", score(final)), chat.Danger)),
		present.Rows(game.Button(c.Say("button.resign_game", "Count", cost), chat.Primary)),
		present.Rows(shown.MoveButtons(state.View(games.SeatedAt(seat)), offers, chat.Plain)...),
	)}, true
}

// concede gives up one game of a match. If a move has come between, the cost may
// have changed, so the caller is asked again.
func concede(c *router.Call, control present.Control) (chat.Reply, error) {
	err := c.Play(control.Table, func(v *table.Visit) error { return v.Concede(c.User.ID, control.Number) })
	if refusal, refused := errors.AsType[*games.Refusal](err); refused && refusal.Code == "stale" {
		reply, err := askResign(c, control)
		if err == nil {
			reply.Message.Text = present.Lines(c.Say("resign.moved_on"), reply.Message.Text)
		}
		return reply, err
	}
	return c.Done(err, "resign.conceded")
}

func resign(c *router.Call, control present.Control) (chat.Reply, error) {
	err := c.Change(control.Table, func(v *table.Visit) error {
		if v.Phase == table.Playing && control.Number != uint64(table.Playing) {
			return games.Refuse("already_started") // they agreed to leave a lobby, not to lose
		}
		return v.Leave(c.User.ID)
	})
	if err == nil && c.Table.Open {
		return c.Done(nil, "quiz.ended")
	}
	return c.Done(err, "resign.left")
}
