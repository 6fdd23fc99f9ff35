package store

import (
	"crypto/sha256"
	"errors"
	"sync"

	"spelbord/games"
	"spelbord/games/table"
)

// A table whose deck has many categories keeps their list in a record of its
// own, which is written once. Every load of the table then shares one copy of
// the list in memory, so a move costs what it does with a deck of four.

// pilesKey sorts before the pages of the table's log, in the same bucket.
func pilesKey(id uint64) []byte { return key(id) }

// filePiles stores a table's long list of piles if it is not stored yet, and
// gives the record to write for the table itself.
func (tx *Tx) filePiles(t *table.Table) *table.Table {
	if len(t.Cards.Piles) <= games.FewPiles {
		return t
	}
	if _, stored := tx.lookUp(logPages, pilesKey(t.ID)); !stored || t.Cards.PilesDigest == nil {
		encoded, err := encode(t.Cards.Piles)
		tx.fail(err)
		digest := sha256.Sum256(encoded)
		t.Cards.PilesDigest = digest[:]
		tx.put(logPages, pilesKey(t.ID), t.Cards.Piles)
	}
	record := *t
	record.Cards.Piles = nil
	return &record
}

// attachPiles undoes filePiles for a table that has been read.
func (tx *Tx) attachPiles(t *table.Table, cache *pileCache) (err error) {
	if t.Cards.PilesDigest == nil {
		return nil
	}
	t.Cards.Piles, err = cache.get(string(t.Cards.PilesDigest), func() (piles []games.Pile, err error) {
		if _, err := tx.read(logPages, pilesKey(t.ID), &piles); err != nil || len(piles) == 0 {
			return nil, errors.Join(ErrUnreadable, err)
		}
		return piles, nil
	})
	return err
}

// pileCacheBytes bounds the memory of a pileCache, whatever decks are in play.
const pileCacheBytes = 16 << 20

// pileCache holds lists of piles by their digests. Nobody may change a list.
type pileCache struct {
	mu    sync.Mutex
	lists map[string][]games.Pile
	bytes int
}

// get holds the lock while it reads, so that a crowd does not read one list many
// times over.
func (c *pileCache) get(digest string, read func() ([]games.Pile, error)) ([]games.Pile, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if piles, found := c.lists[digest]; found {
		return piles, nil
	}
	piles, err := read()
	if err != nil {
		return nil, err
	}
	const overhead = 32
	cost := 0
	for _, pile := range piles {
		cost += len(pile.Category) + overhead
	}
	if c.lists == nil || c.bytes+cost > pileCacheBytes {
		c.lists, c.bytes = map[string][]games.Pile{}, 0
	}
	c.lists[digest] = piles
	c.bytes += cost
	return piles, nil
}
