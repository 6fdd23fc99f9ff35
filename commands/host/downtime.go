package host

import (
	"slices"
	"strconv"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	// shortestDate is the length of a date on which the clocks go forward, at the least.
	shortestDate = 22 * time.Hour

	longOutagesKept = 30
)

// noteAlive stores that the bot can take moves now. If it could not since some
// time, that span is added to the downtime, less any part that was added last time.
func noteAlive(tx *store.Tx, lostSince, now table.Instant) {
	uptime := tx.Uptime()
	if lostSince != 0 && lostSince < now {
		last := tx.Outages()
		uptime.Downtime += uncounted(last, lostSince, now)
		if lostSince > last.Until || lostSince < last.From {
			last.From = lostSince
		}
		last.Until = now
		if now.Sub(last.From) >= shortestDate {
			last.Long = slices.DeleteFunc(last.Long, func(old store.Outage) bool { return old.From >= last.From })
			last.Long = withOutage(last.Long, last.From, now)
		}
		tx.PutOutages(last)
	}
	uptime.Alive = now
	tx.PutUptime(uptime)
}

// withOutage adds a span to the latest long outages, if it can have covered a date.
func withOutage(long []store.Outage, from, until table.Instant) []store.Outage {
	if from == 0 || until.Sub(from) < shortestDate {
		return long
	}
	return append(long[max(len(long)+1-longOutagesKept, 0):], store.Outage{From: from, Until: until})
}

// LongOutages lists the latest spans that can have covered a whole date, and in
// which the bot or one of its shards was down. A shard's may still go on.
func LongOutages(tx *store.Tx, now table.Instant) []store.Outage {
	stored := tx.Outages()
	for _, shard := range stored.Shards {
		stored.Long = withOutage(stored.Long, shard.Since, now)
	}
	return stored.Long
}

// uncounted is the part of a span that the last stored outage does not cover.
func uncounted(last store.Outages, since, now table.Instant) time.Duration {
	if since == 0 || since >= now {
		return 0
	}
	return now.Sub(since) - max(min(now, last.Until).Sub(max(since, last.From)), 0)
}

// noteShards closes the stored outages of shards that are up, and opens one for
// each shard that is down.
func noteShards(tx *store.Tx, down map[chat.Shard]table.Instant, now table.Instant) {
	uptime, stored := tx.Uptime(), tx.Outages()
	if len(stored.Shards) == 0 && len(down) == 0 {
		return
	}
	for i, old := range stored.Shards {
		if down[shardOf(old)] == 0 {
			stored.Long = withOutage(stored.Long, old.Since, now)
			stored.Shards[i] = store.ShardDowntime{Index: old.Index, Count: old.Count, Total: shardDowntime(old, uptime, now)}
		}
	}
	for shard, since := range down {
		i := slices.IndexFunc(stored.Shards, func(old store.ShardDowntime) bool { return shardOf(old) == shard })
		if i < 0 {
			i = len(stored.Shards)
			stored.Shards = append(stored.Shards, store.ShardDowntime{Index: shard.Index, Count: shard.Count})
		}
		if stored.Shards[i].Since == 0 {
			stored.Shards[i].Since, stored.Shards[i].Base = max(since, stored.Until), uptime.Downtime
		}
	}
	tx.PutOutages(stored)
}

func shardOf(stored store.ShardDowntime) chat.Shard {
	return chat.Shard{Index: stored.Index, Count: stored.Count}
}

// shardDowntime leaves out the time that the whole bot was down, which counts anyway.
func shardDowntime(shard store.ShardDowntime, uptime store.Uptime, now table.Instant) time.Duration {
	if shard.Since == 0 {
		return shard.Total
	}
	return shard.Total + max(now.Sub(shard.Since)-(uptime.Downtime-shard.Base), 0)
}

// Downtime is all the time, ever, in which a place's moves could not be taken.
// Whatever has a deadline remembers the total that it last saw, and moves its
// deadline by the difference.
func Downtime(tx *store.Tx, place string, now table.Instant) time.Duration {
	total, _ := downtime(tx, place, 0, now)
	return total
}

// downtime is [Downtime] for a bot that has been cut off since a time, or is not
// if that is zero. It also reports whether the place's outage still goes on.
//
// The store learns of an outage when it ends. A turn can begin before that, as when
// a board that was owed arrives after a restart, and must not be given the time
// that was lost before it began.
func downtime(tx *store.Tx, place string, cutOffSince, now table.Instant) (total time.Duration, ongoing bool) {
	uptime, stored := tx.Uptime(), tx.Outages()
	uptime.Downtime += uncounted(stored, cutOffSince, now)
	total, ongoing = uptime.Downtime, cutOffSince != 0
	for _, shard := range stored.Shards {
		if carries(shardOf(shard), place) {
			total += shardDowntime(shard, uptime, now)
			ongoing = ongoing || shard.Since != 0
		}
	}
	return total, ongoing
}

// carries reports whether a place's requests come by a shard. A key that is no
// server's reads as 0, and so gives the first shard, as Discord does.
func carries(shard chat.Shard, key string) bool {
	id, _ := strconv.ParseUint(place.Server(key), 10, 64)
	return int(id>>22%uint64(max(shard.Count, 1))) == shard.Index
}
