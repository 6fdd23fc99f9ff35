package router

import (
	"spelbord/commands/host"
	"spelbord/commands/internal/quiz/poll"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Outline loads an open table in the caller's channel without its crowd, at a
// cost that does not depend on how many play. For any other table it gives nil.
func (c *Call) Outline(id uint64) (*table.Table, error) {
	outline, err := host.Ask(c.Host, func(tx *store.Tx) (*table.Table, error) {
		if id == 0 {
			id = tx.OpenTableIn(c.Channel)
		}
		p, _ := poll.Find(tx, c.Place.Key, id)
		return p.Outline, nil
	})
	if outline == nil || outline.Channel != c.Channel {
		return nil, err
	}
	c.found(outline)
	return outline, err
}

// Glance is [Call.Look] for choosing a move, for which an open table's outline will do.
func (c *Call) Glance(id uint64) (present.Shown, games.State, error) {
	outline, err := c.Outline(id)
	if outline == nil || err != nil {
		return c.Look(c.Here(id))
	}
	return c.Shown(outline)
}
