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
