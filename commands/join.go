package commands

import (
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// mostTeams bounds the team option. Each table checks its own number.
const mostTeams = 8

func joinCommand() command {
	byButton := func(c *call, control present.Control) (chat.Reply, error) {
		return c.join(control.Table, int(min(control.Number, mostTeams+1)))
	}
	return command{
		name:    "join",
		options: []chat.Option{option("option.join.team", chat.Option{Kind: chat.NumberOption, Min: 1, Max: mostTeams})},
		run: func(c *call) (chat.Reply, error) {
			team, _ := c.number("team")
			return c.join(0, team)
		},
		clicks: clicks{present.Join: byButton, present.Accept: acceptInvitation, present.Leave: leaveLobby, present.Decline: leaveLobby},
	}
}

// join takes a seat. Teams count from 1, and 0 is any.
func (c *call) join(id uint64, team int) (chat.Reply, error) {
	if err := c.mayPost(); err != nil {
		return chat.Reply{}, err
	}
	t, lanes, err := c.host.Join(c.here(id), c.person(), team-1)
	if c.owe(lanes); t != nil {
		c.game = t.Game // the last to join may be the one whom the game refuses
	}
	return c.done(err, "join.seated")
}

func acceptInvitation(c *call, control present.Control) (chat.Reply, error) {
	shown, _, err := c.look(c.here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	if _, member := shown.Find(c.User.ID); member == nil && shown.Phase == table.Lobby {
		return chat.Reply{}, games.Refuse("not_invited")
	}
	return c.join(control.Table, 0)
}

func leaveLobby(c *call, control present.Control) (chat.Reply, error) {
	return c.done(c.change(control.Table, func(v *table.Visit) error {
		if v.Phase == table.Playing {
			return games.Refuse("already_started") // a late click must not resign the game
		}
		return v.Leave(c.User.ID)
	}), "resign.left")
}
