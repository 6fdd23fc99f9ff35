package host

import (
	"cmp"
	"errors"
	"io"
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
	Guild, Channel, Parent string
	PublicThread           bool
	Language               string // used unless the server has chosen one
	Game                   string
	Options                games.Options
	Pace                   time.Duration // 0 is the default
	Rated                  bool
	Plain                  bool // the channel takes no pictures
	Level                  games.Level
	Seating                table.Seating
	RematchOf              uint64
}

// Open opens a table, or fails with [ErrBusy].
func (h *Host) Open(o Opening) (t *table.Table, lanes []uint64, err error) {
	lanes, err = h.transact(func(s *sitting) error {
		if err := s.vacant(o.Channel); err != nil {
			return err
		}
		t, err = s.open(o, h.entropy)
		return err
	})
	return t, lanes, err
}

// Try gives the refusal that Open would, had it a free channel. It changes
// nothing, so that no thread is made for a table that cannot be opened.
func (h *Host) Try(o Opening) error {
	_, err := h.transact(func(s *sitting) error {
		_, err := s.open(o, h.entropy)
		return cmp.Or(err, errTrial)
	})
	if errors.Is(err, errTrial) {
		return nil
	}
	return err
}

func (s *sitting) vacant(channel string) error {
	id := s.OpenTableIn(channel)
	if id == 0 {
		return nil
	}
	t, err := s.Table(id)
	if err == nil {
		_, _, err = Position(t)
	}
	if err == nil {
		return ErrBusy
	}
	s.SetAside(id, channel) // a table that cannot be read must not hold its channel
	return nil
}

func (s *sitting) open(o Opening, entropy io.Reader) (*table.Table, error) {
	guild, known := s.Guild(o.Guild)
	if !known {
		s.PutGuild(guild)
	}
	if len(s.OpenTablesOn(o.Guild)) >= mostTablesOnGuild {
		return nil, games.Refuse("too_many_on_server", "Max", mostTablesOnGuild)
	}
	t := &table.Table{
		ID: s.NewTableID(), Guild: o.Guild, Channel: o.Channel, Parent: o.Parent, PublicThread: o.PublicThread,
		Language: cmp.Or(guild.Language, o.Language), Game: o.Game, Options: o.Options,
		Rated: o.Rated, Level: cmp.Or(o.Level, games.Medium),
	}
	t.Clock.Downtime, t.Board.Plain = s.Uptime().Downtime, o.Plain
	if _, err := io.ReadFull(entropy, t.Seed[:]); err != nil {
		return nil, err
	}
	if err := s.equip(t, o, guild); err != nil {
		return nil, err
	}
	if err := s.linkRematch(o.RematchOf, t.ID); err != nil {
		return nil, err
	}
	return t, s.visit(t, func(v *table.Visit) (err error) {
		if o.Seating.Host, err = s.member(o.Seating.Host, t.ID); err != nil {
			return err
		}
		for _, seat := range o.Seating.Again {
			for i, member := range seat.Members {
				seat.Members[i].Habits = s.User(member.ID).Habits
			}
		}
		return v.Lay(o.Seating)
	})
}

// equip gives a new table its pace and its cards, and makes sure that its game
// can start, so that no lobby fills only to be refused.
func (s *sitting) equip(t *table.Table, o Opening, guild store.Guild) error {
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
	if t.Cards.Edition, err = s.edition(t.Guild, options[DeckOption]); err != nil {
		return err
	}
	t.Cards.Piles = s.Piles(t.Cards.Edition)
	s.Hold(t.Cards.Edition)
	setup := games.Setup{Options: options, Seats: seating.Min, Piles: t.Cards.Piles}
	if seating.Open {
		setup.Seats = 0
	}
	_, err = games.Replay(entry.Game, setup, games.Seed{}, nil, nil)
	return err
}

// linkRematch notes a finished table's rematch, of which there is one at a time.
func (s *sitting) linkRematch(of, id uint64) error {
	if of == 0 {
		return nil
	}
	old, err := s.Table(of)
	if err != nil {
		return err
	}
	if other, err := s.Table(old.Rematch); err == nil && other.Phase != table.Over {
		return games.Refuse("rematch_open")
	}
	old.Rematch = id
	s.PutTable(old)
	return nil
}

// member gives a person their settings, unless they have too many tables to
// sit down at one more. Invitations do not count, or others could fill the quota.
func (s *sitting) member(person table.Member, at uint64) (table.Member, error) {
	if ids := s.OpenTablesOf(person.ID); len(ids) >= mostTablesOfUser {
		seated := 0
		for _, t := range Readable(s.Tx, ids) {
			if _, member := t.Find(person.ID); t.ID != at && member != nil && !member.Invited {
				seated++
			}
		}
		if seated >= mostTablesOfUser {
			return person, games.Refuse("too_many_tables", "Max", mostTablesOfUser)
		}
	}
	person.Habits = s.User(person.ID).Habits
	return person, nil
}

// Join seats a person at a table.
func (h *Host) Join(ref Ref, person table.Member, team int) (t *table.Table, lanes []uint64, err error) {
	lanes, err = h.transact(func(s *sitting) error {
		if t, err = Find(s.Tx, ref); err != nil {
			return err
		}
		if person, err = s.member(person, t.ID); err != nil {
			return err
		}
		return s.visit(t, func(v *table.Visit) error { return v.Join(person, team) })
	})
	return t, lanes, err
}
