package router

import (
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// longLog is how many entries make a game costly to replay. A party has no end
// of them, since an answer can be changed any number of times.
const longLog = 5000

// PastGame finds a game that the caller may see, with its whole log; 0 is the
// channel's current or latest one. Every way into a game's history leads through here.
func (c *Call) PastGame(id uint64) (present.Shown, []games.Entry, error) {
	t, log, err := c.Host.PastGame(c.Here(id), func(t *table.Table) error {
		switch {
		case !c.MaySee(t):
			return games.Refuse("no_such_game") // any other answer would show that there is one
		case t.Began == 0:
			return games.Refuse("not_started")
		case t.Log.Len() > longLog:
			return c.Spend(HintCost)
		}
		return nil
	})
	if err != nil {
		return present.Shown{}, nil, err
	}
	shown, _, err := c.Shown(t)
	return shown, log, err
}

// NamedGame reads the number in the option "game". It is 0 if that was left out.
func (c *Call) NamedGame() (uint64, error) {
	typed, given := c.Options["game"]
	id, readable := TableNumber(typed)
	if given && !readable {
		return 0, games.Refuse("game_number", "Text", typed)
	}
	return id, nil
}
