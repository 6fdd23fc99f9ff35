package tournament

import (
	"cmp"

	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// change is a tournament inside a transaction. Each step stores what it changes
// at once, since ending a table calls a listener that reads the stored tournament.
type change struct {
	*state
	tx *host.Transaction
}

func (ch change) save() {
	tournaments().Put(ch.tx.Tx, ch.tournament, ch.Place, ch.Number)
	if here, _ := channels().Get(ch.tx.Tx, ch.Place, ch.Channel); here.Number <= ch.Number {
		channels().Put(ch.tx.Tx, latest{ch.Number, ch.open()}, ch.Place, ch.Channel)
	}
}

func (ch change) saveGame(i int) {
	pairings().Put(ch.tx.Tx, ch.games[i], ch.Place, ch.Number, uint64(i))
}

func (t *tournament) work(kind store.WorkKind) store.Work {
	return store.Work{Kind: kind, Table: t.Number, ID: t.Place}
}

// carryOn does what follows from a change, and sets when to look again.
func (ch change) carryOn() error {
	next, err := ch.advance()
	ch.tx.Schedule(ch.work(progressWork), next)
	return err
}

// find loads the tournament of a number, or with 0 the channel's latest. It is
// shown only in its own channel and that channel's threads.
func find(c *router.Call, tx *store.Tx, number uint64) (*state, error) {
	here, _ := channels().Get(tx, c.Place.Key, c.Place.Home())
	s, found := load(tx, c.Place.Key, cmp.Or(number, here.Number))
	if !found || s.Channel != c.Place.Home() {
		return nil, games.Refuse("tournament_none")
	}
	return s, nil
}

func look(c *router.Call, number uint64) (*state, error) {
	return host.Ask(c.Host, func(tx *store.Tx) (*state, error) { return find(c, tx, number) })
}

// alter changes a tournament for a request, and then does what follows from that.
func alter(c *router.Call, number uint64, step func(change) error) error {
	lanes, err := c.Host.Transact(func(tx *host.Transaction) error {
		s, err := find(c, tx.Tx, number)
		if err != nil {
			return err
		}
		ch := change{s, tx}
		if err := step(ch); err != nil {
			return err
		}
		s.redraw(tx, func(l *live) { l.Plain = c.NoPictures() })
		return ch.carryOn()
	})
	c.Owe(lanes)
	return err
}

// alterAsOrganiser is alter for what only the organiser and the managers may do.
func alterAsOrganiser(c *router.Call, number uint64, step func(change) error) error {
	return alter(c, number, func(ch change) error {
		if err := ch.mayOrganise(c); err != nil {
			return err
		}
		return step(ch)
	})
}

func (t *tournament) mayOrganise(c *router.Call) error {
	if c.Manages || c.User.ID == t.Organiser {
		return nil
	}
	return games.Refuse("tournament_organiser")
}

// during refuses unless the tournament is in a phase.
func (t *tournament) during(want phase) error {
	switch t.Phase {
	case want:
		return nil
	case signingUp:
		return games.Refuse("tournament_not_started")
	case running:
		return games.Refuse("tournament_started")
	}
	return games.Refuse("tournament_over")
}

// visit changes the table of a game, if that is still being played. A table that
// cannot be read is passed over, so that the tournament can go on without it.
func (ch change) visit(g game, step func(*table.Visit) error) error {
	for _, t := range host.Readable(ch.tx.Tx, []uint64{g.Table}) {
		if _, _, damaged := host.Position(t); damaged == nil && t.Phase == table.Playing {
			return ch.tx.Visit(t, step)
		}
	}
	return nil
}

func abort(v *table.Visit) error {
	v.AbortFor(table.EndedByArranger)
	return nil
}
