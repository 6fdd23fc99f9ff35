package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/quiz"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// mostTeams bounds the team option. Each table checks its own number.
const mostTeams = 8

func joinCommand() router.Command {
	byButton := func(c *router.Call, control present.Control) (chat.Reply, error) {
		return takeSeat(c, control.Table, int(min(control.Number, mostTeams+1)))
	}
	return router.Command{
		Name: "join", Access: atTables(),
		Options: []chat.Option{router.Option("option.join.team", chat.Option{Kind: chat.NumberOption, Min: 1, Max: mostTeams})},
		Run: quiz.Join(func(c *router.Call) (chat.Reply, error) {
			team, _ := c.Number("team")
			return takeSeat(c, 0, team)
		}),
		Clicks: router.Clicks{
			present.Join: seatsOnce(byButton), present.Accept: seatsOnce(acceptInvitation),
			present.Leave: leaveLobby, present.Decline: leaveLobby,
		},
	}
}

// seatsOnce spares a double tap on a lobby the refusal that its owner has a seat. A move gets
// no such favour, since silence after a tapped move says that that very tap was played.
func seatsOnce(answer func(*router.Call, present.Control) (chat.Reply, error)) func(*router.Call, present.Control) (chat.Reply, error) {
	return func(c *router.Call, control present.Control) (chat.Reply, error) {
		if c.Private {
			return answer(c, control)
		}
		return c.Debounced(c.Control, func() (chat.Reply, error) { return answer(c, control) })
	}
}

// takeSeat takes a seat. Teams count from 1, and 0 is any.
func takeSeat(c *router.Call, id uint64, team int) (chat.Reply, error) {
	if err := c.Place.Need(place.Boards); err != nil {
		return chat.Reply{}, err
	}
	t, lanes, err := c.Host.Join(c.Here(id), c.Person(), team-1)
	c.Owe(lanes)
	if t != nil {
		c.Game = t.Game // the last to join may be the one whom the game refuses
	}
	return c.Done(err, "join.seated")
}

func acceptInvitation(c *router.Call, control present.Control) (chat.Reply, error) {
	shown, _, err := c.Look(c.Here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	if _, member := shown.Find(c.User.ID); member == nil && shown.Phase == table.Lobby {
		return chat.Reply{}, games.Refuse("not_invited")
	}
	return takeSeat(c, control.Table, 0)
}

func leaveLobby(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Done(c.Change(control.Table, func(v *table.Visit) error {
		if v.Phase == table.Playing {
			return games.Refuse("already_started") // a late click must not resign the game
		}
		return v.Leave(c.User.ID)
	}), "resign.left")
}
