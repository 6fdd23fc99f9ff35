package store

import "bytes"

// leaderboards checks the scores against their names and their order.
func (c *checker) leaderboards() {
	if c.tx.bucket(scoreOrder) == nil {
		return // the file awaits the migration that adds it
	}
	var last Leaderboard
	each(c, scores, func(k []byte, s *Score) {
		who := "a score on server " + s.Place
		if !bytes.Equal(k, s.scoreKey(s.User)) {
			c.problem("%s is filed in the wrong place", who)
		}
		c.expect(who, scoreOrder, s.index(c.tx).key(bottomLevel, s.entry()), nil)
		if _, found := c.tx.lookUp(scoreNames, key(s.User, s.Place)); !found {
			c.problem("%s is missing from the index %q", who, scoreNames)
		}
		if s.Place != last.Place {
			for _, b := range c.tx.Leaderboards(s.Place) {
				c.counts(b)
			}
		}
		last = s.Leaderboard
	})
	each(c, scoreNames, func(k []byte, _ *string) {
		user := firstText(k)
		if len(c.tx.firstKeys(scores, key(firstText(k[len(user)+1:]), user), 1)) == 0 {
			c.problem("the index %q has the stray entry %x", scoreNames, k)
		}
	})
}

// counts works out the upper levels of a leaderboard's order from its entries.
func (c *checker) counts(b Leaderboard) {
	index := b.index(c.tx)
	var open [bottomLevel]stretch
	closeFrom := func(top int, next []byte) {
		for level := top; level < bottomLevel; level++ {
			if s := open[level]; s.count > 0 {
				c.expect("a count of a leaderboard on server "+b.Place, scoreOrder, index.key(level, s.entry), key(uint64(s.count)))
			}
			open[level] = stretch{entry: next}
		}
	}
	prefix := index.key(bottomLevel, nil)
	for k := range c.tx.keys(scoreOrder, prefix) {
		closeFrom(topLevel(k[len(prefix):]), k[len(prefix):])
		for level := range open {
			open[level].count++
		}
	}
	closeFrom(0, nil)
}
