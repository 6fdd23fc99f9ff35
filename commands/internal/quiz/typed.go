package quiz

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/store"
)

// Run answers a slash command.
type Run = func(*router.Call) (chat.Reply, error)

// Join is /join where it concerns a quiz: it picks a team, or asks to be reminded
// of the channel's next quiz. Anywhere else it is left to another function.
func Join(otherwise Run) Run {
	return func(c *router.Call) (chat.Reply, error) {
		outline, err := c.Outline(0)
		if err != nil {
			return chat.Reply{}, err
		}
		if outline != nil && outline.Quiz.Teams > 0 {
			team, _ := c.Number("team")
			return pickTeam(c, outline.ID, team)
		}
		return ifAnnounced(remind, remindVerb, func(announcement) bool { return true }, otherwise)(c)
	}
}

// Start makes /start begin the caller's announced quiz, in a channel without a table.
func Start(otherwise Run) Run { return ifOwnAnnounced(beginNow, beginVerb, otherwise) }

// Resign makes /resign cancel the caller's announced quiz, in a channel without a table.
func Resign(otherwise Run) Run { return ifOwnAnnounced(cancel, cancelVerb, otherwise) }

type click = func(*router.Call, present.Control) (chat.Reply, error)

func ifOwnAnnounced(answer click, verb present.Verb, otherwise Run) Run {
	return func(c *router.Call) (chat.Reply, error) {
		return ifAnnounced(answer, verb, func(a announcement) bool { return a.Host.ID == c.User.ID }, otherwise)(c)
	}
}

// ifAnnounced answers a command as a tap on the channel's next announcement that
// passes a test, unless the channel has a table for the command to act on.
func ifAnnounced(answer click, verb present.Verb, test func(announcement) bool, otherwise Run) Run {
	return func(c *router.Call) (chat.Reply, error) {
		next, err := host.Ask(c.Host, func(tx *store.Tx) (next announcement, _ error) {
			if tx.OpenTableIn(c.Channel) != 0 {
				return next, nil
			}
			for a := range announcements().All(tx, c.Place.Key) {
				if a.Channel == c.Channel && test(a) && (next.Number == 0 || a.At < next.At) {
					next = a
				}
			}
			return next, nil
		})
		if err != nil || next.Number == 0 {
			return otherwise(c)
		}
		return answer(c, present.Control{Verb: verb, Table: next.Number})
	}
}
