package table

import "spelbord/games"

// logBeforeMoveOf gives the log as it was before a seat's last move, unless
// somebody has learned something since.
func (v *Visit) logBeforeMoveOf(seat int) ([]games.Entry, error) {
	if !v.Seats[seat].Moved {
		return nil, games.Refuse("nothing_to_take_back")
	}
	log, err := v.FullLog()
	if err != nil {
		return nil, err
	}
	for i := len(log) - 1; i >= v.Log.Firm && !v.Open; i-- {
		if log[i].Seat == seat && !log[i].Auto {
			return log[:i:i], nil
		}
	}
	if v.Log.Firm == 1 && !v.Open {
		return nil, games.Refuse("nothing_to_take_back")
	}
	return nil, games.Refuse("takeback_crosses")
}

func (v *Visit) takeBack(seat int, actor string) error {
	log, err := v.logBeforeMoveOf(seat)
	if err != nil {
		return err
	}
	if err := v.takeBackIncrements(len(log)); err != nil {
		return err
	}
	replayed, err := games.Replay(v.Rules, v.Setup(), v.Seed, log, nil)
	if err != nil {
		return err
	}
	// No chance was crossed, so the counter stands where it did.
	v.match = games.Match{State: replayed.State, Chance: games.NewChance(v.Seed, v.Counter, v.Deck)}
	v.Log = Log{Tail: log, Firm: v.Log.Firm}
	v.Revision, v.ChoiceSince = v.Revision+1, 0
	v.ToMove, v.Recent = v.match.ToMove(), nil
	v.retractNews()
	v.Clock.Deadline = 0 // The mover has been charged, and the next is not yet running.
	for i := range v.Seats {
		v.Seats[i].Plans = nil
	}
	v.tell("happened.taken_back", seat)
	return v.advance(actor)
}
