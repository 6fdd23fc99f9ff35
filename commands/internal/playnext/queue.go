package playnext

import (
	"cmp"
	"math"
	"slices"

	"spelbord/commands/internal/router"
	"spelbord/games/table"
)

// Wants reports whether a table waits for anything from a user: a move, an
// answer to an invitation or an offer, or a verdict on a late opponent.
func Wants(t *table.Table, user string) bool {
	return t.Phase != table.Over && (t.WaitsFor(user) || t.Asks(user) || t.MayClaim(user))
}

// ByUrgency orders tables by their deadlines, with stopped clocks last.
func ByUrgency(a, b *table.Table) int {
	due := func(t *table.Table) table.Instant {
		if t.Clock.Deadline == 0 || t.Clock.Stopped != 0 {
			return math.MaxInt64
		}
		return t.Clock.Deadline
	}
	return cmp.Or(cmp.Compare(due(a), due(b)), cmp.Compare(a.ID, b.ID))
}

// queue is the tables that wait for the caller, the most urgent first. It is never
// stored: the table that a tap names says how far the caller has come.
type queue struct {
	tables []*table.Table
	apart  []*table.Table // these can be played only in their own channels
}

func loadQueue(c *router.Call) (q queue, err error) {
	tables, err := c.Host.OpenTablesOf(c.User.ID)
	slices.SortFunc(tables, ByUrgency)
	for _, t := range tables {
		switch {
		case !Wants(t, c.User.ID):
		case c.Reaches(t):
			q.tables = append(q.tables, t)
		default:
			q.apart = append(q.apart, t)
		}
	}
	return q, err
}

// find gives a table of the queue, or nil.
func (q queue) find(id uint64) *table.Table {
	return q.first(func(t *table.Table) bool { return t.ID == id })
}

// after gives the table that follows one as it stood in an earlier queue. After nil
// comes the first.
func (q queue) after(earlier *table.Table) *table.Table {
	return q.first(func(t *table.Table) bool { return earlier == nil || t.ID != earlier.ID && ByUrgency(earlier, t) < 0 })
}

func (q queue) first(test func(*table.Table) bool) *table.Table {
	if i := slices.IndexFunc(q.tables, test); i >= 0 {
		return q.tables[i]
	}
	return nil
}
