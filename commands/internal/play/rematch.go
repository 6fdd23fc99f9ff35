package play

import (
	"cmp"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// rematch opens the same game for the same players, or accepts the rematch that
// one of them has already asked for.
func rematch(c *router.Call, control present.Control) (chat.Reply, error) {
	old, _, err := c.Look(c.Here(control.Table))
	if err != nil {
		return chat.Reply{}, err
	}
	if _, member := old.Find(c.User.ID); old.Phase != table.Over || old.Began == 0 || member == nil && !old.Open {
		return chat.Reply{}, games.Refuse("rematch_players")
	}
	if old.Rematch != 0 {
		t, lanes, err := c.Host.Join(host.Ref{Guild: c.Place.Key, ID: old.Rematch}, c.Person(), table.AnyTeam)
		if err == nil {
			c.Owe(lanes)
			return c.Tell("play.rematch_joined", "Channel", "<#"+cmp.Or(t.Channel, t.Parent)+">")
		}
	}
	o := DefaultOpening(c, old.Game)
	o.Language, o.Options, o.Pace, o.Level = old.Language, old.Options, old.Pace, old.Level
	o.Rated, o.RematchOf, o.ByHand = old.Rated || old.Voided, old.ID, old.ByHand
	if !old.Open {
		o.Seating.Again = old.Again(c.User.ID)
	}
	o.Seating.Timed, o.Seating.Clock = old.Quiz.Timed, old.Timing
	return Open(c, o, "")
}
