package router

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"spelbord/commands/present"
	"spelbord/games"
)

// Cost is a kind of request that takes real work. One user may make only so
// many of each kind. Moves and autocomplete have no such limit.
type Cost int

// The costs.
const (
	HeavyCost Cost = iota // GIFs, reviews, uploads and exports of a user's data
	HintCost              // hints, reports, and replays of very long games
	TableCost             // opening a table, or posting its board again
)

// allowance is how many a user may make at once, and how often one more after that.
func (cost Cost) allowance() (atOnce int, every time.Duration) {
	switch cost {
	case HeavyCost:
		return 10, 30 * time.Second
	case HintCost:
		return 30, 5 * time.Second
	}
	return 120, 5 * time.Second
}

// sweepAt is how many entries a map of users may gain before those that no
// longer say anything are dropped.
const sweepAt = 4096

type allowances struct {
	mu      sync.Mutex
	left    map[spender]*rate.Limiter
	sweepAt int
}

type spender struct {
	user string
	cost Cost
}

func newAllowances() *allowances {
	return &allowances{left: map[spender]*rate.Limiter{}, sweepAt: sweepAt}
}

// Spend refuses a caller who has used up their allowance, and says when to come back.
func (c *Call) Spend(cost Cost) error {
	now := c.Host.Now().Time()
	atOnce, every := cost.allowance()
	a := c.router.allowances
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.left) >= a.sweepAt {
		maps.DeleteFunc(a.left, func(_ spender, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
		a.sweepAt = len(a.left) + sweepAt
	}
	who := spender{c.User.ID, cost}
	if a.left[who] == nil {
		a.left[who] = rate.NewLimiter(rate.Every(every), atOnce)
	}
	if a.left[who].AllowN(now, 1) {
		return nil
	}
	return games.Refuse("too_often", "Span", present.Span(c.Language, every))
}
