package quiz

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/quiz/poll"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

func smallestTeam(tally poll.Tally, teams int) int {
	smallest := 1
	for team := 2; team <= teams; team++ {
		if tally.Teams[team] < tally.Teams[smallest] {
			smallest = team
		}
	}
	return smallest
}

// joinTeam moves a guest to a team, and their unrevealed answers with them.
func joinTeam(guest *poll.Guest, tally *poll.Tally, team int) {
	if guest.Team > 0 {
		tally.Teams[guest.Team]--
	}
	tally.Teams[team]++
	guest.Team = team
	for i := range guest.Answers {
		guest.Answers[i].Ballot.Team = team
	}
}

// pickTeam puts the caller in a team from 1, or in the smallest if that is 0.
func pickTeam(c *router.Call, id uint64, team int) (chat.Reply, error) {
	r, err := changeGuest(c, id, func(_ *host.Transaction, r *receipt, tally *poll.Tally) error {
		switch t := r.Outline; {
		case t.Phase == table.Over:
			return games.Refuse("game_over")
		case t.Quiz.Hosted && t.Host == c.User.ID:
			return games.Refuse("quizmaster")
		case team < 0 || team > t.Quiz.Teams:
			return games.Refuse("no_such_team", "Max", t.Quiz.Teams)
		case r.guest.Team > 0 && (team == 0 || team == r.guest.Team):
		case r.guest.Result.Place > 0:
			return games.Refuse("team_settled", "Number", r.guest.Team)
		case team == 0:
			joinTeam(&r.guest, tally, smallestTeam(*tally, t.Quiz.Teams))
		default:
			joinTeam(&r.guest, tally, team)
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return r.reply(c, "")
}

func clickTeam(c *router.Call, control present.Control) (chat.Reply, error) {
	outline, err := c.Outline(control.Table)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case outline == nil || outline.Phase == table.Over:
		return chat.Reply{}, games.Refuse("game_over")
	case outline.Quiz.Teams == 0:
		return chat.Reply{}, games.Refuse("no_teams")
	case control.Number > 0:
		return pickTeam(c, outline.ID, int(min(control.Number, uint64(outline.Quiz.Teams+1))))
	}
	tally, err := host.Ask(c.Host, func(tx *store.Tx) (poll.Tally, error) { return poll.Poll{Outline: outline}.Tally(tx), nil })
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	for team := 1; team <= outline.Quiz.Teams; team++ {
		label := c.Say("quiz.team.choice", "Team", c.Say("seat.team", "Number", team), "Size", tally.Teams[team])
		buttons = append(buttons, present.Control{Verb: present.Team, Table: outline.ID, Number: uint64(team)}.Button(label, chat.Primary))
	}
	return c.Show(chat.Message{Text: c.Say("quiz.team.ask"), Rows: present.Rows(buttons...)})
}
