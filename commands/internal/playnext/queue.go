package playnext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/internal/router"
	"spelbord/games/table"
)

// wants reports whether a table waits for anything from a user: a move, an
// answer to an invitation or an offer, or a verdict on a late opponent.
func wants(t *table.Table, user string) bool {
	return t.Phase != table.Over && (t.WaitsFor(user) || t.Asks(user) || t.MayClaim(user))
}

// byUrgency orders tables by their deadlines, with stopped clocks last.
func byUrgency(a, b *table.Table) int { return spotOf(a).compare(spotOf(b)) }

// spot is where a table stands in the order of urgency. A roll or an accepted
// invitation moves a table's deadline, so the controls remember the spot at which it
// was first shown, and the round goes on from there. The zero spot is before all others.
type spot struct {
	due   uint64 // in Unix seconds
	table uint64
}

func spotOf(t *table.Table) spot {
	const never = 1<<35 - 1
	if t.Clock.Deadline == 0 || t.Clock.Stopped != 0 {
		return spot{never, t.ID}
	}
	return spot{uint64(t.Clock.Deadline.Time().Unix()), t.ID}
}

func (s spot) compare(other spot) int {
	return cmp.Or(cmp.Compare(s.due, other.due), cmp.Compare(s.table, other.table))
}

// tag is what a control holds besides its meaning: when it was shown, and its table's spot.
func (s spot) tag(stamp string) string { return stamp + "." + strconv.FormatUint(s.due, 36) }

// readTag reads a [spot.tag]. One that cannot be read begins the round again.
func readTag(tag string, id uint64) (stamp string, at spot) {
	stamp, text, _ := strings.Cut(tag, ".")
	if due, err := strconv.ParseUint(text, 36, 35); err == nil {
		at = spot{due, id}
	}
	return stamp, at
}

// queue is the tables that wait for the caller, the most urgent first. It is never
// stored: each control says how far the caller has come.
type queue struct {
	tables []*table.Table
	apart  []*table.Table // these can be played only in their own channels
}

func loadQueue(c *router.Call) (q queue, err error) {
	tables, err := c.Host.OpenTablesOf(c.User.ID)
	slices.SortFunc(tables, byUrgency)
	for _, t := range tables {
		switch {
		case !wants(t, c.User.ID):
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

// after gives the table that follows a spot, or nil.
func (q queue) after(at spot) *table.Table {
	return q.first(func(t *table.Table) bool { return t.ID != at.table && at.compare(spotOf(t)) < 0 })
}

// number is a spot's place in the queue, from 1.
func (q queue) number(at spot) int {
	number := 1
	for _, t := range q.tables {
		if t.ID != at.table && spotOf(t).compare(at) < 0 {
			number++
		}
	}
	return number
}

func (q queue) first(test func(*table.Table) bool) *table.Table {
	if i := slices.IndexFunc(q.tables, test); i >= 0 {
		return q.tables[i]
	}
	return nil
}
