package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// pace is the longest, so that no deadline or reminder falls within a run.
const pace = 14 * 24 * time.Hour

// deployment is a database, the stand-in that its servers are on, and the bot that serves both.
type deployment struct {
	*bench
	dir     string
	discord *sandbox.Server
	calls   sync.Map // by channel, its *calls
	random  *rand.Rand
	entropy *rand.ChaCha8
	bot     *process

	samplePlayer samplePlayer // if the database has been filled
}

func (b *bench) newDeployment() (*deployment, error) {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return nil, err
	}
	// Every deployment is dealt the same games, so that two can be compared.
	c := &deployment{bench: b, dir: dir}
	c.reseed()
	c.discord, err = sandbox.Start(sandbox.Config{History: 4, AnswerWithin: patience, Hook: c.countCall})
	return c, err
}

func (c *deployment) reseed() {
	c.random, c.entropy = rand.New(rand.NewPCG(1, 2)), rand.NewChaCha8([32]byte{})
}

// withDeployment gives use a deployment with an empty database.
func (b *bench) withDeployment(use func(*deployment) error) error {
	c, err := b.newDeployment()
	if err != nil {
		return err
	}
	return errors.Join(use(c), c.close())
}

// close also fails if the bot has broken any of Discord's rules.
func (c *deployment) close() error {
	if c == nil {
		return nil
	}
	_, err := c.stop()
	if violations := c.discord.Violations(); len(violations) > 0 {
		err = errors.Join(err, fmt.Errorf("the stand-in saw a violation: %v", violations[0]))
	}
	return errors.Join(err, c.discord.Close(), os.RemoveAll(c.dir))
}

// offlineDB is the database while no bot is running.
type offlineDB struct {
	*deployment
	store *store.Store
	host  *host.Host
}

// prepare changes the database without syncing, and then syncs it once, so that
// the disk is at rest when the measuring begins.
func (c *deployment) prepare(change func(*offlineDB) error) error {
	st, err := store.Open(c.dir, store.Options{Unsynced: true})
	if err != nil {
		return err
	}
	err = change(&offlineDB{c, st, host.New(st, host.Options{Entropy: c.entropy})})
	if err = errors.Join(err, st.Close()); err != nil {
		return err
	}
	if st, err = store.Open(c.dir, store.Options{}); err != nil {
		return err
	}
	return errors.Join(commitOnce(st), st.Close())
}

// commitOnce stores one small record as it is.
func commitOnce(st *store.Store) error {
	return st.Update(func(tx *store.Tx) error { tx.PutUptime(tx.Uptime()); return nil })
}

// open begins a game between some people.
func (s *offlineDB) open(f fixture, guild, channel string, people []table.Member) (host.Ref, error) {
	options := games.Options{}
	maps.Copy(options, f.options)
	t, _, err := s.host.Open(host.Opening{
		Guild: guild, Channel: channel, Language: "en", Game: f.game, Options: options, Pace: pace, Rated: true,
		Seating: table.Seating{Host: people[0], Invited: people[1:]},
	})
	if err != nil {
		return host.Ref{}, err
	}
	ref := host.Ref{Guild: guild, ID: t.ID}
	for _, guest := range people[1:] {
		if _, _, err := s.host.Join(ref, guest, table.AnyTeam); err != nil {
			return ref, err
		}
	}
	return ref, nil
}

// nextMove is a move that a player is going to make.
type nextMove struct {
	player       table.Member
	move         string
	before, then uint64 // the table's revisions
}

var errRehearsed = errors.New("only a rehearsal")

// rehearse plays at most so many moves, shows each position to see, and takes them
// all back. A table's chance is fixed by its seed, so the same moves can then be
// made through the bot, and the players need no thought while they are timed.
func (s *offlineDB) rehearse(ref host.Ref, f fixture, most int, see func(*table.Table, games.State)) (script []nextMove, ended bool, err error) {
	_, _, err = s.host.Change(ref, func(v *table.Visit) error {
		entry, err := host.GameOf(v.Table)
		if err != nil {
			return err
		}
		for len(script) < most && v.Phase == table.Playing {
			state, err := v.Position()
			if err != nil {
				return err
			}
			if see != nil {
				see(v.Table, state)
			}
			seat := v.ToMove[0]
			next := nextMove{player: v.Seats[seat].Members[0], move: f.choose(entry, state, seat, len(script), s.random), before: v.Revision}
			if _, err := v.Move(next.player, next.before, next.move); err != nil {
				return err
			}
			next.then = v.Revision
			script = append(script, next)
		}
		ended = v.Phase == table.Over
		return errRehearsed
	})
	if errors.Is(err, errRehearsed) {
		err = context.Cause(s.ctx)
	}
	return script, ended, err
}

// perform makes moves for good, as if long ago, so that nobody is owed a nudge.
func (s *offlineDB) perform(ref host.Ref, script []nextMove) error {
	_, _, err := s.host.Change(ref, func(v *table.Visit) error {
		for _, next := range script {
			if _, err := v.Move(next.player, next.before, next.move); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	// The host sets the nudge when a change is over, so clearing it takes another.
	_, _, err = s.host.Change(ref, func(v *table.Visit) error {
		v.Clock.Nudge = 0
		return nil
	})
	return err
}

func playerName(seat int) string {
	return []string{"Annika Lindqvist", "Bjørn-Åge", "wolfgang_amadeus_1756", "Cleo"}[seat]
}

// seat opens a table on a server of its own. It makes the first skip moves, or as
// many as leave room, and has at most keep more in its script. The game outlasts them.
func (s *offlineDB) seat(f fixture, skip, keep int) (*scripted, error) {
	guild := s.discord.AddGuild("Friends", "en-US")
	t := &scripted{deployment: s.deployment, channel: s.discord.AddChannel(guild, "games"), calls: new(calls)}
	s.calls.Store(t.channel, t.calls)
	people := make([]table.Member, f.seats)
	for i := range people {
		t.watcher = s.discord.AddUser(sandbox.Profile{Name: playerName(i)})
		people[i] = table.Member{ID: t.watcher.ID, Name: playerName(i)}
	}
	ref, err := s.open(f, guild, t.channel, people)
	if err != nil {
		return nil, err
	}
	script, ended, err := s.rehearse(ref, f, skip+keep, nil)
	if err != nil {
		return nil, err
	}
	if ended {
		script = script[:len(script)-1]
	}
	t.id, t.made = ref.ID, max(len(script)-keep, 0)
	t.script = script[t.made:]
	return t, s.perform(ref, script[:t.made])
}

// seatFor opens as many tables as have so many moves among them.
func (s *offlineDB) seatFor(f fixture, skip, moves int) (tables series, err error) {
	const fromEach = 30
	for moves > 0 {
		t, err := s.seat(f, skip, min(moves, fromEach))
		if err != nil {
			return nil, err
		}
		tables, moves = append(tables, t), moves-len(t.script)
	}
	return tables, nil
}
