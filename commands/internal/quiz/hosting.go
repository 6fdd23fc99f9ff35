package quiz

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// stepOf reads a host's word, in any language.
func stepOf(typed string) (_ present.Verb, isStep bool) {
	if router.IsWord(typed, "quiz.next_word") {
		return present.Next, true
	}
	return present.Reveal, router.IsWord(typed, "move.reveal_word")
}

// Suggest gives the one word that a quizmaster can say now, in place of any answers.
func Suggest(c *router.Call, shown present.Shown) (_ []chat.Suggestion, hosts bool) {
	if shown.Table == nil || !shown.Quiz.Hosted || shown.Host != c.User.ID || shown.Clock.PausedUntil != 0 {
		return nil, false
	}
	word := chat.Suggestion{Label: c.Say("quiz.next_word"), Value: "next"}
	if shown.Asking() {
		word = chat.Suggestion{Label: c.Say("move.reveal_word"), Value: "reveal"}
	}
	return router.Matching(c.Options["move"], []chat.Suggestion{word}), true
}

func clickStep(c *router.Call, control present.Control) (chat.Reply, error) {
	outline, err := c.Outline(control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	if outline != nil && outline.Phase == table.Playing && outline.Host != c.User.ID {
		return chat.Reply{}, games.Refuse("host_only") // a crowd's taps are not worth loading the table for
	}
	return step(c, control.Verb, control.Table, max(control.Number, 1))
}

// step reveals the answers, or goes on to the next question.
func step(c *router.Call, verb present.Verb, id, revision uint64) (chat.Reply, error) {
	if verb == present.Next {
		err := c.Play(id, func(v *table.Visit) error { return v.NextRound(c.User.ID, revision) })
		return c.Done(err, "quiz.went_on")
	}
	err := c.Play(id, func(v *table.Visit) error { return v.CloseRound(c.User.ID, revision) })
	if err == nil && c.Kind == chat.Run && c.Table.Phase == table.Over {
		return withResults(c, id, c.Say("move.revealed"))
	}
	return c.Done(err, "move.revealed")
}

// AskToEnd asks a host whether to end their quiz: with a podium, if anybody has
// answered, or without a result.
func AskToEnd(c *router.Call, shown present.Shown, state games.State) (chat.Reply, error) {
	abort := present.Control{Verb: present.Resign, Table: shown.ID, Number: uint64(shown.Phase)}
	message := chat.Message{Text: c.Say("resign.ask_party"), Rows: present.Rows(abort.Button(c.Say("button.end"), chat.Danger))}
	if board := games.ScoreboardOf(shown.Entry.Game, state.View(games.Spectator())); len(board.Ranked())+shown.Quiz.Answers > 0 {
		message.Text += " " + c.Say("quiz.ask_podium")
		podium := present.Control{Verb: present.Adjourn, Table: shown.ID}.Button(c.Say("quiz.button.podium"), chat.Primary)
		message.Rows = append(message.Rows, present.Rows(podium)...)
	}
	return c.Show(message)
}

func adjourn(c *router.Call, control present.Control) (chat.Reply, error) {
	err := c.Play(control.Table, func(v *table.Visit) error { return v.Adjourn(c.User.ID) })
	if err != nil {
		return chat.Reply{}, err
	}
	return withResults(c, control.Table, c.Say("quiz.ended"))
}
