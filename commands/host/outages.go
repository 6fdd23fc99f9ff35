package host

import (
	"context"
	"sync"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	// pulseEvery is how often the process shows that it runs. If it misses its
	// pulse for longestStall it was frozen, and requests went unanswered.
	pulseEvery   = 500 * time.Millisecond
	longestStall = 2500 * time.Millisecond

	// savingRetry is how often a store that cannot be written is tried.
	savingRetry = time.Second
)

// outages knows of the time in which the bot could not take a move: it did not
// hear Discord, it could not save, or it did not run. The next transaction adds
// that time to the stored downtime, and each table moves its clock by the
// difference when it is next visited. An outage so costs one write, however many
// tables there are.
type outages struct {
	mu        sync.Mutex
	connected bool
	down      map[chat.Shard]table.Instant // the shards that are down while others are up, and since when
	probe     func(ctx context.Context, guild string) bool

	lostSince  table.Instant // the start of the time that is still to be given back
	sinceAlive bool          // so is all the time since the stored sign of life
	changes    uint64        // counts the changes to the above, and is 0 when the store knows of them all

	lastSaved table.Instant
	pulse     time.Time // by the machine's own clock; zero unless [Host.Run] is running
}

// Connected starts the clocks, and gives every table back the time since the
// bot last heard Discord.
func (h *Host) Connected() {
	h.changeOutages(func(o *outages) {
		o.sinceAlive, o.connected = o.sinceAlive || !o.connected, true
	})
}

// Disconnected stops the clocks, as of the time that requests stopped coming.
func (h *Host) Disconnected(since time.Time) {
	o := &h.outages
	o.mu.Lock()
	was := o.connected
	o.connected = false
	if was {
		o.lose(table.At(since))
	}
	alive := o.lostSince
	o.mu.Unlock()
	if !was {
		return
	}
	// The process may end before it connects again.
	h.saveUptime(func(tx *Transaction) {
		uptime := tx.Uptime()
		uptime.Alive = alive
		tx.PutUptime(uptime)
	})
}

// ShardDown stops the clocks of one shard's servers.
func (h *Host) ShardDown(shard chat.Shard, since time.Time) {
	h.changeOutages(func(o *outages) {
		if o.down == nil {
			o.down = map[chat.Shard]table.Instant{}
		}
		if o.down[shard] == 0 {
			o.down[shard] = table.At(since)
		}
	})
}

// ShardUp starts the clocks of one shard's servers.
func (h *Host) ShardUp(shard chat.Shard) {
	h.changeOutages(func(o *outages) { delete(o.down, shard) })
}

// UseProbe names the function that finds out whether a server can be heard.
func (h *Host) UseProbe(probe func(ctx context.Context, guild string) bool) {
	h.outages.mu.Lock()
	defer h.outages.mu.Unlock()
	h.outages.probe = probe
}

// changeOutages makes a change and, unless the bot is cut off, stores what follows from it.
func (h *Host) changeOutages(change func(*outages)) {
	o := &h.outages
	o.mu.Lock()
	change(o)
	o.changes++
	connected := o.connected
	o.mu.Unlock()
	if connected {
		h.saveUptime(func(*Transaction) {})
		h.wakeLoop()
	}
}

// beat notes that the bot is alive, and tells whether that was saved. A long gap
// since the last beat means that the machine's clock has jumped.
func (h *Host) beat() bool {
	h.skipping.Lock()
	defer h.skipping.Unlock()
	return h.outages.isConnected() && h.saveUptime(func(tx *Transaction) {
		var lostSince table.Instant
		if alive := tx.Uptime().Alive; tx.Now.Sub(alive) > 3*heartbeat {
			lostSince = alive
		}
		noteAlive(tx.Tx, lostSince, tx.Now)
	})
}

func (h *Host) saveUptime(change func(*Transaction)) (saved bool) {
	failing := h.outages.isOwed()
	_, err := h.Transact(func(tx *Transaction) error {
		change(tx)
		return nil
	})
	if err != nil && !failing { // It is tried every second, and said once.
		h.log.Error("the uptime was not saved", "error", err)
	}
	return err == nil
}

func (o *outages) isConnected() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.connected
}

// isOwed reports whether the store has yet to learn of an outage.
func (o *outages) isOwed() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.connected && o.changes != 0
}

// lose notes that no move could be taken since a time. The caller holds the lock.
func (o *outages) lose(since table.Instant) {
	if o.lostSince == 0 || since < o.lostSince {
		o.lostSince = since
	}
	o.changes++
}

// savingFailed counts the outage from the last write that is known to have worked.
func (o *outages) savingFailed(now table.Instant) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lose(min(now, max(o.lastSaved, now.Add(-heartbeat))))
}

// keepPulse shows that the process runs, until the context ends.
func (h *Host) keepPulse(ctx context.Context) {
	o := &h.outages
	ticker := time.NewTicker(pulseEvery)
	defer ticker.Stop()
	for {
		o.mu.Lock()
		o.checkPulse(h.Now())
		o.pulse = time.Now().Round(0) // the monotonic part stands still while the machine sleeps
		o.mu.Unlock()
		select {
		case <-ticker.C:
		case <-ctx.Done():
			o.mu.Lock()
			defer o.mu.Unlock()
			o.pulse = time.Time{}
			return
		}
	}
}

// checkPulse notes a stall. The caller holds the lock.
func (o *outages) checkPulse(now table.Instant) {
	if stall := time.Since(o.pulse); !o.pulse.IsZero() && stall > longestStall {
		o.lose(now.Add(-stall))
		o.pulse = time.Now().Round(0)
	}
}

// count adds to the store what it does not know yet, and says how many changes
// that covers. Doing it twice does no harm, since the transaction may fail. While
// the bot is cut off it adds nothing, and says when that began.
func (o *outages) count(tx *store.Tx, now table.Instant) (changes uint64, cutOffSince table.Instant) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.checkPulse(now)
	if o.connected && o.changes == 0 {
		return 0, 0
	}
	since := o.lostSince
	if alive := tx.Uptime().Alive; (o.sinceAlive || !o.connected) && alive != 0 && (since == 0 || alive < since) {
		since = alive
	}
	if !o.connected {
		return 0, since
	}
	noteAlive(tx, since, now)
	noteShards(tx, o.down, now)
	return o.changes, 0
}

// saved notes a transaction that is on disk, and that had counted some changes.
func (o *outages) saved(counted uint64, at table.Instant) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lastSaved = max(o.lastSaved, at)
	if counted != 0 && counted == o.changes {
		o.lostSince, o.sinceAlive, o.changes = 0, false, 0
	}
}

// hears reports whether a place's requests come through right now.
func (o *outages) hears(ctx context.Context, key string) bool {
	o.mu.Lock()
	probe, heard := o.probe, o.connected
	for shard := range o.down {
		heard = heard && !carries(shard, key)
	}
	o.mu.Unlock()
	return heard && (probe == nil || probe(ctx, place.Server(key)))
}
