package table

import "spelbord/games"

// Concede gives up the present game of a match for a user, on their turn or not.
// The revision is that on which they were told its cost.
func (v *Visit) Concede(user string, revision uint64) error {
	seat, _, err := v.player(user)
	switch {
	case err != nil:
		return err
	case revision != v.Revision:
		return games.Refuse("stale")
	case v.Clock.PausedUntil != 0:
		return games.Refuse("paused")
	}
	state, err := v.Position()
	if err != nil {
		return err
	}
	if _, possible := games.AfterAct(v.Rules, state, games.Concede, seat); !possible {
		return games.Refuse("stale")
	}
	if err := v.act(games.Concede, seat); err != nil {
		return err
	}
	return v.advance(user)
}
