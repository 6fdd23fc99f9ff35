package store

import (
	"time"

	"spelbord/games/table"
)

// Uptime is what is needed to give back the time in which the bot could not
// take a move.
type Uptime struct {
	Alive    table.Instant `cbor:"1,keyasint"` // when it was last known to hear Discord
	Downtime time.Duration `cbor:"2,keyasint"` // in total, ever
}

// Outages is the detail behind the [Uptime].
type Outages struct {
	// From and Until are the latest span that was added to the downtime. Two
	// faults can cover the same time, and it must count once.
	From  table.Instant `cbor:"1,keyasint,omitempty"`
	Until table.Instant `cbor:"2,keyasint,omitempty"`

	Shards []ShardDowntime `cbor:"3,keyasint,omitempty"` // those that have had any of their own

	// Long are the latest outages that can have covered a whole date, a single shard's too.
	Long []Outage `cbor:"4,keyasint,omitempty"`
}

// Outage is a span in which the bot could take no move.
type Outage struct {
	From  table.Instant `cbor:"1,keyasint"`
	Until table.Instant `cbor:"2,keyasint"`
}

// ShardDowntime is the time that one shard has been down while others were up.
type ShardDowntime struct {
	Index int           `cbor:"1,keyasint"`
	Count int           `cbor:"2,keyasint"`
	Total time.Duration `cbor:"3,keyasint,omitempty"` // of its outages that have ended

	// While the shard is down, Since is when that began, and Base is what the
	// whole bot's downtime was then.
	Since table.Instant `cbor:"4,keyasint,omitempty"`
	Base  time.Duration `cbor:"5,keyasint,omitempty"`
}

// Uptime reads the bot's uptime.
func (tx *Tx) Uptime() Uptime {
	uptime, _ := getOr(tx, meta, key(uptimeName), Uptime{})
	return uptime
}

// PutUptime stores the bot's uptime.
func (tx *Tx) PutUptime(uptime Uptime) { tx.put(meta, key(uptimeName), uptime) }

// Outages reads the detail behind the bot's uptime.
func (tx *Tx) Outages() Outages {
	outages, _ := getOr(tx, meta, key(outagesName), Outages{})
	return outages
}

// PutOutages stores the detail behind the bot's uptime.
func (tx *Tx) PutOutages(outages Outages) { tx.put(meta, key(outagesName), outages) }
