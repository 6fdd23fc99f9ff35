package rest

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// channelLife is how long a cached channel is trusted. The gateway tells of
// changes sooner, but its events can be lost.
const channelLife = 10 * time.Minute

// Channel is the part of a channel or thread that the bot reads.
type Channel struct {
	ID     string                `json:"id"`
	Type   discordgo.ChannelType `json:"type"`
	Name   string                `json:"name"`
	Guild  string                `json:"guild_id"`
	Parent string                `json:"parent_id"` // a thread's channel, or a channel's category
	Owner  string                `json:"owner_id"`  // who opened a thread
	Thread struct {
		Archived bool `json:"archived"`
		Locked   bool `json:"locked"`
	} `json:"thread_metadata"`

	LastMessage string `json:"last_message_id"`
}

// IsThread tells whether the channel is a thread of any kind.
func (c Channel) IsThread() bool { return (&discordgo.Channel{Type: c.Type}).IsThread() }

type cachedChannel struct {
	Channel
	expires time.Time
}

// Channel describes a channel. It makes one call, unless the channel is cached.
func (c *Client) Channel(ctx context.Context, priority Priority, id string) (Channel, error) {
	if cached, ok := c.channels.Get(id); ok && time.Now().Before(cached.expires) {
		return cached.Channel, nil
	}
	var channel Channel
	err := c.Do(ctx, NewCall(http.MethodGet, RouteChannel, id).At(priority).Into(&channel))
	if err == nil {
		c.CacheChannel(channel)
	}
	return channel, err
}

// CacheChannel keeps what an event has said of a channel, which saves a call later.
func (c *Client) CacheChannel(channel Channel) {
	c.channels.Set(channel.ID, cachedChannel{channel, time.Now().Add(channelLife)})
}

// ForgetChannel drops a channel that has changed from the cache.
func (c *Client) ForgetChannel(id string) { c.channels.Delete(id) }

// Newer compares two IDs, which are decimal numbers that rise with time.
func Newer(a, b string) bool { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) > 0 }
