package host

import (
	"cmp"
	"errors"
	"time"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// The limits on open tables, well above what friends need.
const (
	mostTablesOfUser  = 100
	mostTablesOnGuild = 1000
)

// ErrBusy means that the channel already has an open table.
var ErrBusy = errors.New("the channel has an open table")

// errTrial undoes a table that was opened only to see that it could be.
var errTrial = errors.New("only a trial")

// Opening is a table that somebody asks for.
type Opening struct {
	Guild           string // the key of the place
	Channel, Parent string
	PublicThread    bool
	Language        string // used unless the server has chosen one
	Game            string
	Options         games.Options
	Pace            time.Duration // 0 is the default
	Rated           bool
	ByHand          bool // see [table.Table.ByHand]
	Plain           bool // the channel takes no pictures
	AnswerOnly      bool // the bot cannot post there
	Level           games.Level
	Seating         table.Seating
	RematchOf       uint64

	// NameThread names the thread of a table that gets one. The names must hold the
	// table's number, by which a thread is recognised after a kill.
	NameThread func(*table.Table) *table.Thread

	// Fixture makes it an arranged game. It must then have no channel and no host,
	// and Seating.Again must hold its seats.
	Fixture *table.Fixture
}

// Open opens a table, or fails with [ErrBusy].
func (h *Host) Open(o Opening) (t *table.Table, lanes []uint64, err error) {
	lanes, err = h.Transact(func(tx *Transaction) error {
		t, err = tx.Open(o)
		return err
	})
	return t, lanes, err
}

// Try gives the refusal that Open would, had it a free channel. It changes nothing.
func (h *Host) Try(o Opening) error {
	_, err := h.Transact(func(tx *Transaction) error {
		o.Channel, o.NameThread = "", func(*table.Table) *table.Thread { return new(table.Thread) }
		_, err := tx.Open(o)
		return cmp.Or(err, errTrial)
	})
	if errors.Is(err, errTrial) {
		return nil
	}
	return err
}

func (tx *Transaction) vacant(channel string) error {
	id := tx.OpenTableIn(channel)
	if id == 0 {
		return nil
	}
	t, err := tx.Table(id)
	if err == nil {
		_, _, err = Position(t)
	}
	if err == nil {
		return ErrBusy
	}
	tx.SetAside(id, channel) // a table that cannot be read must not hold its channel
	return nil
}

// Open opens a table, or fails with [ErrBusy]. An opening without a channel gets
// a new thread in its parent, which the table's lane opens.
func (tx *Transaction) Open(o Opening) (*table.Table, error) {
	if err := tx.vacant(o.Channel); err != nil {
		return nil, err
	}
	if err := tx.mayOpenElsewhere(o); err != nil {
		return nil, err
	}
	tx.keepPlace(o.Guild)
	tx.NoteServer(o.Guild)
	guild, _ := tx.Guild(o.Guild)
	if len(tx.OpenTablesOn(o.Guild)) >= mostTablesOnGuild {
		return nil, games.Refuse("too_many_on_server", "Max", mostTablesOnGuild)
	}
	t := &table.Table{
		ID: tx.NewTableID(), Guild: o.Guild, Channel: o.Channel, Parent: o.Parent, PublicThread: o.PublicThread,
		Language: cmp.Or(guild.Language, o.Language), Game: o.Game, Options: o.Options,
		Rated: o.Rated, Level: cmp.Or(o.Level, games.Medium), AnswerOnly: o.AnswerOnly, ByHand: o.ByHand,
	}
	t.Clock.Downtime, t.Board.Plain = Downtime(tx.Tx, t.Guild, tx.Now), o.Plain
	if o.Channel == "" {
		t.Thread = o.NameThread(t)
	}
	if o.Fixture != nil {
		layFixture(t, o)
	}
	seed, err := tx.NewSeed()
	if err != nil {
		return nil, err
	}
	t.Seed = seed
	err = tx.equip(t, o, guild)
	if err != nil {
		if t.Cards.Edition != "" { // The caller may go on with its transaction.
			tx.Release(t.Guild, t.Cards.Edition)
		}
		return nil, err
	}
	err = tx.linkRematch(o.RematchOf, t.ID)
	if err != nil {
		return nil, err
	}
	return t, tx.Visit(t, func(v *table.Visit) (err error) {
		if o.Seating.Host, err = tx.member(o.Seating.Host, t.ID); err != nil {
			return err
		}
		for _, seat := range o.Seating.Again {
			for i, member := range seat.Members {
				seat.Members[i].Habits = tx.User(member.ID).Habits
			}
		}
		err = v.Lay(o.Seating)
		if err == nil {
			nameThread(t, o)
		}
		return err
	})
}

// equip gives a new table its pace and its cards, and makes sure that its game
// can start, so that no lobby fills only to be refused.
func (tx *Transaction) equip(t *table.Table, o Opening, guild store.Guild) error {
	entry, err := GameOf(t)
	if err != nil {
		return err
	}
	if o.Seating.Computers > 0 && entry.Choose == nil {
		return games.Refuse("option_unknown", "Option", "computers")
	}
	options, seating, err := entry.Settle(t.Options)
	if err != nil {
		return err
	}
	t.Pace = cmp.Or(o.Pace, seating.Pace, guild.Pace, table.DefaultPace)
	if !entry.Spec().Cards {
		return nil
	}
	setup := games.Setup{Options: options, Seats: seating.Min}
	if seating.Open {
		setup.Seats = 0
	}
	return tx.giveCards(t, entry.Game, setup)
}

// linkRematch notes a finished table's rematch, of which there is one at a time.
func (tx *Transaction) linkRematch(of, id uint64) error {
	if of == 0 {
		return nil
	}
	old, err := tx.Table(of)
	if err != nil {
		return err
	}
	if old.Fixture != nil {
		return games.Refuse("fixture_rematch")
	}
	if other, err := tx.Table(old.Rematch); err == nil && other.Phase != table.Over {
		return rematchOpen(other)
	}
	old.Rematch = id
	tx.PutTable(old)
	return nil
}

// channelLink is a channel's mention, which a refusal does not escape.
type channelLink string

func rematchOpen(t *table.Table) error {
	return games.Refuse("rematch_open", "Channel", channelLink("<#"+cmp.Or(t.Channel, t.Parent)+">"))
}

// member gives a person their settings, unless they have too many tables to
// sit down at one more. Invitations do not count, or others could fill the quota.
func (tx *Transaction) member(person table.Member, at uint64) (table.Member, error) {
	if ids := tx.OpenTablesOf(person.ID); len(ids) >= mostTablesOfUser {
		seated := 0
		for _, t := range Readable(tx.Tx, ids) {
			if _, member := t.Find(person.ID); t.ID != at && member != nil && !member.Invited {
				seated++
			}
		}
		if seated >= mostTablesOfUser {
			return person, games.Refuse("too_many_tables", "Max", mostTablesOfUser)
		}
	}
	person.Habits = tx.User(person.ID).Habits
	return person, nil
}

// Join seats a person at a table.
func (h *Host) Join(ref Ref, person table.Member, team int) (t *table.Table, lanes []uint64, err error) {
	lanes, err = h.Transact(func(tx *Transaction) error {
		if t, err = Find(tx.Tx, ref); err != nil {
			return err
		}
		if person, err = tx.member(person, t.ID); err != nil {
			return err
		}
		return tx.Visit(t, func(v *table.Visit) error { return v.Join(person, team) })
	})
	return t, lanes, err
}
