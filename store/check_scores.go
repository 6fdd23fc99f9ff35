package store

// leaderboards checks the scores against their names and their order.
func (c *checker) leaderboards() {
	if c.tx.bucket(scoreOrder) == nil {
		return // the file awaits the migration that adds it
	}
	place := ""
	each(c, scores, func(k []byte, points *int) {
		b, user := scoreOf(k)
		c.score(b, user, *points)
		if b.Place != place {
			place = b.Place
			for _, b := range c.tx.Leaderboards(place) {
				c.counts(b)
			}
		}
	})
	each(c, scoreNames, func(k []byte, _ *string) {
		user := firstText(k)
		if len(c.tx.firstKeys(scores, key(firstText(k[len(user)+1:]), user), 1)) == 0 {
			c.stray(scoreNames, k)
		}
	})
}

func (c *checker) score(b Leaderboard, user string, points int) {
	who, k := "a score on server "+b.Place, b.index(c.tx).key(bottomLevel, entryOf(points, user))
	c.allow(scoreOrder, k)
	var s Score
	switch found, err := c.tx.read(scoreOrder, k, &s); {
	case err != nil:
		c.problem("%v", err)
	case !found:
		c.missing(who, scoreOrder)
	case s.Leaderboard != b || s.User != user || s.Points != points:
		c.problem("%s is filed in the wrong place", who)
	}
	if _, found := c.tx.lookUp(scoreNames, key(user, b.Place)); !found {
		c.missing(who, scoreNames)
	}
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
