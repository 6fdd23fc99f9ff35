package commands

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"spelbord/commands/present"
	"spelbord/games"
)

// cost is a kind of request that takes real work, and how much of it one user
// may ask for: some at once, and then one more each so often. Moves and
// autocomplete have no such limit.
type cost struct {
	atOnce int
	every  time.Duration
}

var (
	heavyCost = cost{10, 30 * time.Second} // GIFs, reviews, uploads and exports of a user's data
	hintCost  = cost{30, 5 * time.Second}  // hints, reports, and replays of very long games
	tableCost = cost{120, 5 * time.Second} // opening a table, or posting its board again
)

// sweepAt is how many allowances there may be before the full ones, which say
// nothing, are forgotten.
const sweepAt = 4096

type allowances struct {
	mu      sync.Mutex
	left    map[spender]*rate.Limiter
	sweepAt int
}

type spender struct {
	user string
	cost cost
}

func newAllowances() *allowances {
	return &allowances{left: map[spender]*rate.Limiter{}, sweepAt: sweepAt}
}

// spend refuses a caller who has used up their allowance, and says when to come back.
func (c *call) spend(cost cost) error {
	now := c.host.Now().Time()
	a := c.costs
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.left) >= a.sweepAt {
		maps.DeleteFunc(a.left, func(_ spender, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
		a.sweepAt = len(a.left) + sweepAt
	}
	who := spender{c.User.ID, cost}
	if a.left[who] == nil {
		a.left[who] = rate.NewLimiter(rate.Every(cost.every), cost.atOnce)
	}
	if a.left[who].AllowN(now, 1) {
		return nil
	}
	return games.Refuse("too_often", "Span", present.Span(c.language, cost.every))
}
