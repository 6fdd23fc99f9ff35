package quiz

import (
	"fmt"
	"slices"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
)

// stepOf reads a host's word, in any language.
func stepOf(typed string) (_ present.Verb, isStep bool) {
	if router.IsWord(typed, "quiz.next_word") {
		return present.Next, true
	}
	return present.Reveal, router.IsWord(typed, "move.reveal_word")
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

func sendResults(c *router.Call, control present.Control) (chat.Reply, error) {
	shown, _, err := lookAtQuiz(c, control.Table)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.User.ID != shown.Host && !c.Manages:
		return chat.Reply{}, games.Refuse("results_host_only")
	}
	if err := c.Spend(router.HeavyCost); err != nil {
		return chat.Reply{}, err
	}
	return withResults(c, shown.ID, "")
}

// withResults replies with a line and the full results.
func withResults(c *router.Call, id uint64, line string) (chat.Reply, error) {
	t, log, err := c.Host.Game(id)
	if err != nil {
		return chat.Reply{}, err
	}
	rows, err := results(t, log, present.Names(t, c.Language))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Show(chat.Message{
		Text:  present.Lines(line, c.Say("quiz.results", "Count", len(rows)-1)),
		Files: []chat.File{{Name: fmt.Sprintf("quiz-%d.csv", t.ID), Data: deck.SafeCSV(rows)}},
	})
}

// results has a row for each guest who is ranked, and a column for each round
// that was revealed. A round that a guest did not answer is left empty.
func results(t *table.Table, log []games.Entry, names []string) ([][]string, error) {
	entry, err := host.GameOf(t)
	if err != nil {
		return nil, err
	}
	var (
		rounds [][]games.GuestScore
		last   games.Scoreboard
	)
	_, err = games.Replay(entry.Game, t.Setup(), t.Seed, log, func(state games.State, played games.Played) {
		if played.Act == games.Late {
			last = games.ScoreboardOf(entry.Game, state.View(games.Spectator()))
			rounds = append(rounds, last.Guests)
		}
	})
	header := []string{"place", "id", "name", "score"}
	if len(last.Teams) > 0 {
		header = append(header, "team", "team_place", "team_score")
	}
	for i := range rounds {
		header = append(header, "round_"+strconv.Itoa(i+1))
	}
	rows := [][]string{header}
	for _, seat := range last.Ranked() {
		guest := last.Guests[seat]
		row := []string{strconv.Itoa(guest.Place), t.Seats[seat].Members[0].ID, names[seat], strconv.Itoa(guest.Points)}
		if guest.Team > 0 {
			team := last.Teams[guest.Team-1]
			row = append(row, strconv.Itoa(guest.Team), strconv.Itoa(team.Place), strconv.FormatFloat(team.Points, 'f', -1, 64))
		}
		gains := make([]string, len(rounds))
		for i, round := range rounds {
			if seat < len(round) && round[seat].Answered {
				gains[i] = strconv.Itoa(round[seat].Gain)
			}
		}
		rows = append(rows, slices.Concat(row, gains))
	}
	return rows, err
}
