package chat

import (
	"context"
	"time"
)

// Shard is one of the bot's connections to Discord. It carries the requests of
// the servers whose ID, shifted right by 22 bits, leaves Index when divided by
// Count. Direct messages come by the first shard.
type Shard struct{ Index, Count int }

// ShardListener is a [Listener] that can tell the shards apart, so that one
// shard's outage does not stop the clocks on the others.
type ShardListener interface {
	Listener

	// ShardDown says that one shard has carried no requests since a time, while
	// others do. When the last shard goes down, Disconnected is called instead.
	// Every shard that is not ready is reported before Connected is called.
	ShardDown(shard Shard, since time.Time)

	// ShardUp says that a shard is ready. It is called before Connected.
	ShardUp(Shard)

	// UseProbe names the function that finds out whether a server's requests come
	// through right now. A connection can go silent without closing, so a
	// deadline must not fall until the probe has said yes. Before it says no, it
	// reports the outage to the listener.
	UseProbe(func(ctx context.Context, guild string) bool)
}
