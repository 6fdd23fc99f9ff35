package gateway

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
)

// receive handles a dispatch, on the connection's reader. It reads the raw event,
// because discordgo hands on events that it has only half decoded.
func (s *shard) receive(from *discordgo.Session, e *discordgo.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current == nil || s.current.session != from {
		return
	}
	s.sequence.Store(e.Sequence)
	s.Recorder.Guard(e.Type, func() { s.dispatch(e) })
}

func (s *shard) dispatch(e *discordgo.Event) {
	switch e.Type {
	case interactionEvent, hiddenInteraction:
		// A resume replays what was missed before it says RESUMED.
		s.OnInteraction(Interaction{JSON: e.RawData, Arrived: time.Now(), Replayed: !s.current.ready})
	case "READY":
		s.identified(e)
	case "RESUMED":
		s.becomeReady("resume")
	case "GUILD_CREATE", "GUILD_DELETE":
		s.guildChanged(e)
	case "CHANNEL_UPDATE", "CHANNEL_DELETE", "THREAD_UPDATE", "THREAD_DELETE":
		s.channelChanged(e)
	}
}

func decode[T any](s *shard, e *discordgo.Event) (data T, ok bool) {
	err := json.Unmarshal(e.RawData, &data)
	if err != nil {
		s.Recorder.Log.Warn("ignoring an event that cannot be read", "event", e.Type, "error", err)
	}
	return data, err == nil
}

type guild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

func (s *shard) identified(e *discordgo.Event) {
	ready, ok := decode[struct {
		ResumeAt string  `json:"resume_gateway_url"`
		Guilds   []guild `json:"guilds"`
	}](s, e)
	if !ok {
		return
	}
	s.resumeAt = cmp.Or(ready.ResumeAt, s.current.address)
	s.guilds = make(map[string]bool, len(ready.Guilds))
	ids := make([]string, len(ready.Guilds))
	for i, g := range ready.Guilds {
		ids[i], s.guilds[g.ID] = g.ID, true
	}
	s.queue.add(e.Type, func() { s.Listener.Guilds(ids, s.carries) })
	s.becomeReady("identify")
}

func (s *shard) becomeReady(by string) {
	c := s.current
	if c.ready {
		return
	}
	c.watchdog.Stop()
	c.ready = true
	s.lastReady.Store(c)
	s.Recorder.Logins.WithLabelValues(by).Inc()
	s.status.up(s.Shard, c.toldUp)
}

// carries tells whether a guild belongs to this shard.
func (s *shard) carries(guild string) bool {
	id, err := strconv.ParseUint(guild, 10, 64)
	return err == nil && shardIndex(id, s.Count) == s.Index
}

func (s *shard) lists(guild string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.guilds[guild]
}

// guildChanged tells of joining and leaving only. The same events also come for
// every guild after READY, and around a guild's outage.
func (s *shard) guildChanged(e *discordgo.Event) {
	g, ok := decode[guild](s, e)
	switch {
	case !ok || s.guilds == nil:
	case e.Type == "GUILD_CREATE" && !s.guilds[g.ID]:
		s.guilds[g.ID] = true
		s.queue.add(e.Type, func() { s.Listener.GuildJoined(g.ID) })
	case e.Type == "GUILD_DELETE" && s.guilds[g.ID] && !g.Unavailable:
		delete(s.guilds, g.ID)
		s.queue.add(e.Type, func() { s.Listener.GuildLeft(g.ID) })
	}
}

func (s *shard) channelChanged(e *discordgo.Event) {
	c, ok := decode[rest.Channel](s, e)
	if !ok {
		return
	}
	s.Client.ForgetChannel(c.ID)
	switch {
	case e.Type == "CHANNEL_DELETE" || e.Type == "THREAD_DELETE":
		s.queue.offer(e.Type, func() { s.Listener.ChannelDeleted(c.Guild, c.ID) })
	case c.Thread.Archived:
		s.queue.offer(e.Type, func() { s.Listener.ThreadArchived(c.Guild, c.ID) })
	}
}
