package host

import (
	"slices"
	"time"

	"spelbord/games/table"
	"spelbord/store"
)

// guildKept is how long a server's data outlives the bot's removal from it, in
// case that was a mistake.
const guildKept = 30 * day

// ChannelDeleted ends the table of a channel, and those of its threads.
func (h *Host) ChannelDeleted(guild, channel string) {
	h.logged("a deleted channel", func(s *sitting) error {
		return s.endTables(guild, func(t *table.Table) bool { return t.Channel == channel || t.Parent == channel })
	})
}

// ThreadArchived reopens a thread whose table is still open, by posting its board.
func (h *Host) ThreadArchived(guild, thread string) {
	h.logged("an archived thread", func(s *sitting) error {
		return s.visitEach([]uint64{s.OpenTableIn(thread)}, func(v *table.Visit) error {
			// Somebody who archives it again at once means it. The next move reopens it.
			if v.Guild == guild && v.Now.Sub(v.Clock.KeptOpen) > time.Minute {
				v.Clock.KeptOpen = v.Now
				v.Repost()
			}
			return nil
		})
	})
}

// GuildJoined keeps the data of a server that has taken the bot back.
func (h *Host) GuildJoined(id string) {
	var guild store.Guild
	err := h.View(func(tx *store.Tx) error { guild, _ = tx.Guild(id); return nil })
	if err != nil || guild.PurgeAt != 0 {
		h.logged("a joined server", func(s *sitting) error {
			guild, _ := s.Guild(id)
			guild.PurgeAt = 0
			s.PutGuild(guild)
			return nil
		})
	}
}

// GuildLeft ends a server's tables, and sets the day that its data goes.
func (h *Host) GuildLeft(id string) {
	h.logged("a left server", func(s *sitting) error {
		guild, known := s.Guild(id)
		if !known || guild.PurgeAt != 0 {
			return nil
		}
		guild.PurgeAt = s.now.Add(guildKept)
		s.PutGuild(guild)
		return s.endTables(id, func(*table.Table) bool { return true })
	})
}

// Guilds notices the servers of a shard that removed the bot, or took it back,
// while it was away.
func (h *Host) Guilds(present []string, onShard func(guild string) bool) {
	var known []store.Guild
	if err := h.View(func(tx *store.Tx) error { known = tx.Guilds(); return nil }); err != nil {
		h.log.Error("the servers could not be read", "error", err)
	}
	present = slices.Sorted(slices.Values(present))
	for _, guild := range known {
		switch _, here := slices.BinarySearch(present, guild.ID); {
		case here && guild.PurgeAt != 0:
			h.GuildJoined(guild.ID)
		case !here && guild.PurgeAt == 0 && onShard(guild.ID):
			h.GuildLeft(guild.ID)
		}
	}
}

func (h *Host) logged(what string, change func(*sitting) error) {
	if err := h.unasked(change); err != nil {
		h.log.Error("an event from Discord was not saved", "event", what, "error", err)
	}
}

func (s *sitting) endTables(guild string, which func(*table.Table) bool) error {
	for _, t := range Readable(s.Tx, s.OpenTablesOn(guild)) {
		if which(t) {
			if err := s.endUnseen(t); err != nil {
				return err
			}
		}
	}
	return nil
}

// endUnseen ends a table, unrated, that has no channel left to show it in.
func (s *sitting) endUnseen(t *table.Table) error {
	err := s.visit(t, func(v *table.Visit) error {
		if v.Phase != table.Over {
			v.Abort()
		}
		v.Shown(v.Board.Serial, "")
		return nil
	})
	s.ClearNotices(t.ID)
	s.dropIfUnplayed(t)
	return err
}

// dropIfUnplayed deletes a closed lobby once its channel has been told.
func (s *sitting) dropIfUnplayed(t *table.Table) {
	if t.Phase == table.Over && t.Began == 0 && !t.Board.Owed() {
		s.DeleteTable(t)
	}
}

// purge deletes a share of a server's data if its day has come, and says when
// to go on. A share at a time keeps the transaction short.
func (s *sitting) purge(id string) (table.Instant, error) {
	guild, _ := s.Guild(id)
	if guild.PurgeAt == 0 || guild.PurgeAt > s.now {
		return guild.PurgeAt, nil
	}
	if s.PurgeGuild(id) {
		return 0, nil
	}
	guild.PurgeAt = s.now.Add(time.Second)
	s.PutGuild(guild)
	return guild.PurgeAt, nil
}
