package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/maphash"

	"github.com/fxamacker/cbor/v2"

	"spelbord/games"
	"spelbord/games/table"
)

// mostProblems is how many problems a check describes.
const mostProblems = 50

// Catalog finds a game's rules by its name.
type Catalog func(name string) (games.Game, bool)

// Findings are what a check found in a file whose pages are sound.
type Findings struct {
	Open, Finished int      // tables
	Count          int      // of problems
	Problems       []string // the first of them
	Encrypted      bool
	Copied         bool // a bot is running, so it was a copy that was checked
}

// Check reads all of a folder's database and changes nothing: its pages, every
// record, every index against the records, and each game against its log.
func Check(ctx context.Context, dir string, options Options, catalog Catalog) (findings Findings, err error) {
	err = withData(ctx, dir, func(path string, copied bool) error {
		findings, err = checkFile(ctx, path, options, catalog)
		findings.Copied = copied
		return err
	})
	return findings, err
}

// checkFile replays no games if the catalog is nil.
func checkFile(ctx context.Context, path string, options Options, catalog Catalog) (Findings, error) {
	s, err := inspectAndOpen(path, everyPage, options)
	if err != nil {
		return Findings{}, err
	}
	defer s.Close()
	var findings Findings
	err = s.View(func(tx *Tx) error {
		var broken error
		for err := range tx.bolt.Check() {
			if broken == nil {
				broken = fmt.Errorf("%w: %w", ErrDamaged, err)
			}
		}
		if broken != nil {
			return broken
		}
		findings = checkRecords(ctx, tx, catalog, false)
		if findings.Count > 0 {
			findings = checkRecords(ctx, tx, catalog, true)
		}
		return nil
	})
	findings.Encrypted = s.key != nil
	return findings, errors.Join(err, ctx.Err())
}

func checkRecords(ctx context.Context, tx *Tx, catalog Catalog, naming bool) Findings {
	c := checker{
		ctx: ctx, tx: tx, catalog: catalog, naming: naming, counted: map[bucket]int{}, holds: map[string]int{},
		seed: maphash.MakeSeed(), due: map[Work][]table.Instant{}, unreadable: map[uint64]bool{},
	}
	c.everything()
	return c.Findings
}

// checker goes through the records, and notes each index entry that they account for.
// Any other entry is a stray. The first pass only counts the entries, which takes no
// memory. If it finds a problem, a second pass remembers them, so that it can name the strays.
type checker struct {
	Findings
	ctx     context.Context
	tx      *Tx
	catalog Catalog
	counted map[bucket]int
	holds   map[string]int

	naming     bool // this is the second pass
	seed       maphash.Seed
	accounted  []uint64 // hashes of the entries
	due        map[Work][]table.Instant
	unreadable map[uint64]bool
}

func (c *checker) problem(format string, args ...any) {
	c.Count++
	if c.Count <= mostProblems {
		c.Problems = append(c.Problems, fmt.Sprintf(format, args...))
	}
}

func (c *checker) missing(who string, index bucket) {
	c.problem("%s is missing from the index %q", who, index)
}

func (c *checker) stray(index bucket, k []byte) {
	c.problem("the index %q has the stray entry %x", index, k)
}

// each gives check every record of a bucket that can be read.
func each[T any](c *checker, name bucket, check func(k []byte, record *T)) {
	if c.tx.bucket(name) == nil {
		return // the file awaits the migration that adds it
	}
	for k := range c.tx.keys(name, nil) {
		if c.ctx.Err() != nil {
			return
		}
		record := new(T)
		if _, err := c.tx.read(name, k, record); err != nil && (name == openTables || name == finishedTables) && len(k) == 8 {
			c.unreadable[lastNumber(k)] = true
			c.problem("table %d: %v", lastNumber(k), err)
		} else if err != nil {
			c.problem("%v", err)
		} else if check != nil {
			c.safely(name, k, func() { check(k, record) })
		}
	}
}

// safely makes a record that is absurd enough to cause a panic one more problem.
func (c *checker) safely(name bucket, k []byte, check func()) {
	defer func() {
		if cause := recover(); cause != nil {
			c.problem("%s %x makes no sense: %v", name, k, cause)
		}
	}()
	check()
}

func (c *checker) everything() {
	if c.naming {
		c.readDue()
	}
	each(c, openTables, func(k []byte, t *table.Table) { c.Open++; c.table(openTables, k, t) })
	each(c, finishedTables, func(k []byte, t *table.Table) { c.Finished++; c.table(finishedTables, k, t) })
	each(c, users, func(k []byte, u *User) { c.isDue("a user", Work{Kind: UserWork, ID: firstText(k)}, u.RemindAt) })
	each(c, guilds, func(_ []byte, g *Guild) { c.isDue("server "+g.ID, Work{Kind: GuildWork, ID: g.ID}, g.PurgeAt) })
	each(c, standings, func(_ []byte, s *Standing) {
		if s.Rated.Games() > 0 {
			c.expect("a standing on server "+s.Guild, ranking, s.rankKey(), nil)
		}
	})
	c.leaderboards()
	each(c, decks, func(_ []byte, d *Deck) { c.holds[d.Edition]++ })
	each(c, editions, c.edition)
	each[games.Card](c, cards, nil)
	each[cardSlots](c, slots, nil)
	each[[]byte](c, seen, nil)
	each[Report](c, reports, nil)
	each[Tally](c, rivalries, nil)
	each[Notice](c, notices, nil)
	each[cbor.RawMessage](c, features, nil)
	each(c, timers, func(k []byte, at *table.Instant) { c.isDue("a timer on server "+firstText(k), timerOf(k), *at) })
	for name, record := range map[string]any{uptimeName: new(Uptime), outagesName: new(Outages), erasuresName: new(erasures)} {
		if _, err := c.tx.read(meta, key(name), record); err != nil {
			c.problem("%v", err)
		}
	}
	for name := range c.holds {
		c.problem("the cards of edition %s are in use, but missing", name)
	}
	c.strays()
}

func (c *checker) table(name bucket, k []byte, t *table.Table) {
	state, id, who := indexStateOf(t), key(t.ID), fmt.Sprint("table ", t.ID)
	_, stillOpen := c.tx.lookUp(openTables, id)
	if name != state.bucket() || !bytes.Equal(k, id) || state.over && stillOpen || t.ID > c.tx.bucket(openTables).Sequence() {
		c.problem("%s is filed in the wrong place", who)
	}
	c.expect(who, guildTables, key(t.Guild, t.ID), nil)
	for _, user := range state.members {
		c.expect(who, userTables, key(user, t.Guild, t.ID), nil)
	}
	for _, user := range state.playing {
		c.expect(who, userOpen, key(user, t.ID), nil)
	}
	if state.owed {
		c.expect(who, redraws, id, nil)
	}
	for first := 0; first < t.Log.Filed; first += logPage {
		c.allow(logPages, key(t.ID, uint64(first)))
	}
	if !state.over {
		c.openTable(who, t)
	} else if t.Began != 0 && t.Channel != "" {
		if _, found := c.tx.lookUp(latestIndex, key(t.Channel)); c.tx.LatestGameIn(t.Channel) == t.ID {
			c.allow(latestIndex, key(t.Channel))
		} else if !found {
			c.missing(who, latestIndex)
		}
	}
	if err := c.replay(t); err != nil {
		c.problem("%s: %v", who, err)
	}
}

func (c *checker) openTable(who string, t *table.Table) {
	c.expect(who, guildOpen, key(t.Guild, t.ID), nil)
	if t.Channel != "" {
		c.expect(who, channelIndex, key(t.Channel), key(t.ID))
	}
	if t.Due() == 0 {
		c.problem("%s is open, but has no due time", who)
	}
	c.isDue(who, Work{Kind: TableWork, Table: t.ID}, t.Due())
	if t.Cards.Edition != "" {
		c.holds[t.Cards.Edition]++
	}
}

func (c *checker) replay(t *table.Table) error {
	if t.Cards.PilesDigest != nil {
		c.allow(logPages, pilesKey(t.ID))
	}
	// A list in memory would hide that the stored one is damaged.
	if err := c.tx.attachPiles(t, new(pileCache)); err != nil {
		return err
	}
	log, err := c.tx.Log(t)
	if err != nil || c.catalog == nil {
		return err
	}
	rules, known := c.catalog(t.Game)
	if !known {
		return fmt.Errorf("it plays the unknown game %q", t.Game)
	}
	if t.Began == 0 {
		return nil
	}
	_, err = games.Rebuild(rules, t.Setup(), t.Seed, log, t.State, t.Counter)
	return err
}

func (c *checker) edition(k []byte, e *edition) {
	name, size := firstText(k), 0
	if e.Holds < c.holds[name] {
		c.problem("edition %s has %d users, but counts %d", name, c.holds[name], e.Holds)
	}
	delete(c.holds, name)
	for _, pile := range e.Piles {
		size += pile.Size
	}
	for id := range size {
		if _, found := c.tx.lookUp(cards, key(name, uint64(id))); !found {
			c.problem("edition %s lacks card %d", name, id)
			return
		}
		c.allow(cards, key(name, uint64(id)))
	}
}
