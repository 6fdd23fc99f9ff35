package quiz

import (
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/quiz/poll"
	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/store"
)

// personal is what quizzes store about a user, besides their seats at tables.
type personal struct {
	Playing   []playing `json:"playing,omitempty"`
	Reminders []awaited `json:"reminders,omitempty"`
	Announced []awaited `json:"announced,omitempty"`
}

type playing struct {
	Server     string   `json:"server"`
	Table      uint64   `json:"table"`
	Name       string   `json:"name"`
	Team       int      `json:"team,omitempty"`
	Unrevealed []string `json:"unrevealed_answers,omitempty"`
	Points     int      `json:"points"`
	Place      int      `json:"place,omitempty"`
}

type awaited struct {
	Server  string        `json:"server"`
	Channel string        `json:"channel"`
	Starts  time.Time     `json:"starts"`
	Options games.Options `json:"options"`
}

func findPersonal(c *router.Call, tx *store.Tx) (data any, line string) {
	var found personal
	unrevealed := 0
	for _, server := range tx.Guilds() {
		for _, p := range poll.All(tx, server.ID) {
			guest, plays := p.Guest(tx, c.User.ID)
			if !plays {
				continue
			}
			at := playing{Server: server.ID, Table: p.Outline.ID, Name: guest.Member.Name, Team: guest.Team, Points: guest.Result.Points, Place: guest.Result.Place}
			for _, answer := range guest.Answers {
				at.Unrevealed = append(at.Unrevealed, answer.Move)
			}
			found.Playing, unrevealed = append(found.Playing, at), unrevealed+min(len(guest.Answers), 1)
		}
		for a := range announcements().All(tx, server.ID) {
			quiz := awaited{server.ID, a.Channel, a.At.Time(), a.Options}
			if _, asked := reminders().Get(tx, a.Place, a.Number, c.User.ID); asked {
				found.Reminders = append(found.Reminders, quiz)
			}
			if a.Host.ID == c.User.ID {
				found.Announced = append(found.Announced, quiz)
			}
		}
	}
	if len(found.Playing)+len(found.Reminders)+len(found.Announced) == 0 {
		return nil, ""
	}
	return found, c.Say("quiz.privacy", "Playing", len(found.Playing), "Answers", unrevealed, "Reminders", len(found.Reminders), "Announced", len(found.Announced))
}

// forget deletes a user's answers and reminders, and cancels what they have announced.
func forget(tx *host.Transaction, user string) error {
	for _, server := range tx.Guilds() {
		for _, p := range poll.All(tx.Tx, server.ID) {
			if p.Forget(tx.Tx, user) {
				oweCount(tx, p.Outline)
			}
		}
		for _, a := range slices.Collect(announcements().All(tx.Tx, server.ID)) {
			if a.Host.ID == user {
				a.callOff(tx, cancelledNotice)
			} else if err := a.setReminder(tx.Tx, user, false); err != nil {
				return err
			}
		}
	}
	return nil
}
