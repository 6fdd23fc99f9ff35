package bot

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// receive handles a dispatch, on the connection's reader. It reads the raw
// event, because discordgo hands on half-decoded ones without a word.
func (s *shard) receive(from *discordgo.Session, e *discordgo.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.link == nil || s.link.session != from {
		return
	}
	switch e.Type {
	case "INTERACTION_CREATE":
		arrived := time.Now()
		s.requests.Go(func() { s.tell(e.Type, func() { s.take(s.work, e.RawData, arrived) }) })
	case "READY":
		s.identified(e)
	case "RESUMED":
		s.up("resume")
	case "GUILD_CREATE", "GUILD_DELETE":
		s.guildChanged(e)
	case "CHANNEL_DELETE", "THREAD_DELETE":
		if c, ok := decode[channel](s, e); ok {
			s.tell(e.Type, func() { s.service.ChannelDeleted(c.Guild, c.ID) })
		}
	case "THREAD_UPDATE":
		if c, ok := decode[channel](s, e); ok && c.Thread.Archived {
			s.tell(e.Type, func() { s.service.ThreadArchived(c.Guild, c.ID) })
		}
	}
}

func decode[T any](s *shard, e *discordgo.Event) (data T, ok bool) {
	err := json.Unmarshal(e.RawData, &data)
	if err != nil {
		s.log.Warn("ignoring an event that cannot be read", "event", e.Type, "error", err)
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
	s.resumeAt, s.guilds = cmp.Or(ready.ResumeAt, s.link.address), make(map[string]bool, len(ready.Guilds))
	ids := make([]string, len(ready.Guilds))
	for i, g := range ready.Guilds {
		ids[i], s.guilds[g.ID] = g.ID, true
	}
	s.link.watchdog.Stop() // The service may take its time over the list.
	s.tell(e.Type, func() { s.service.Guilds(ids, s.carries) })
	s.up("identify")
}

func (s *shard) up(by string) {
	if !s.link.ready {
		s.link.watchdog.Stop()
		s.link.ready = true
		s.metrics.logins.WithLabelValues(by).Inc()
		s.shardUp()
	}
}

// carries tells whether a guild belongs to this shard.
func (s *shard) carries(guild string) bool {
	id, err := strconv.ParseUint(guild, 10, 64)
	return err == nil && (id>>22)%uint64(s.shards) == uint64(s.id)
}

// guildChanged tells of joining and leaving only. The same events also come for
// every guild after READY, and around a guild's outage.
func (s *shard) guildChanged(e *discordgo.Event) {
	g, ok := decode[guild](s, e)
	switch {
	case !ok || s.guilds == nil:
	case e.Type == "GUILD_CREATE" && !s.guilds[g.ID]:
		s.guilds[g.ID] = true
		s.tell(e.Type, func() { s.service.GuildJoined(g.ID) })
	case e.Type == "GUILD_DELETE" && s.guilds[g.ID] && !g.Unavailable:
		delete(s.guilds, g.ID)
		s.tell(e.Type, func() { s.service.GuildLeft(g.ID) })
	}
}
