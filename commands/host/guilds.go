package host

import (
	"slices"
	"time"

	"spelbord/commands/internal/place"
	"spelbord/games/table"
	"spelbord/store"
)

// guildKept is how long a server's data outlives the bot's removal from it, in
// case that was a mistake.
const guildKept = 30 * day

// ChannelDeleted ends the table of a channel, and those of its threads.
func (h *Host) ChannelDeleted(guild, channel string) {
	h.logged("a deleted channel", func(tx *Transaction) error {
		return tx.LoseChannel(guild, channel)
	})
}

// ThreadArchived reopens a thread whose table is still open, by posting its board.
func (h *Host) ThreadArchived(guild, thread string) {
	h.logged("an archived thread", func(tx *Transaction) error {
		return tx.visitEach([]uint64{tx.OpenTableIn(thread)}, func(v *table.Visit) error {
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
	guild, err := h.Server(id)
	if err != nil || guild.PurgeAt != 0 {
		h.logged("a joined server", func(tx *Transaction) error {
			guild, _ := tx.Guild(id)
			guild.PurgeAt = 0
			tx.PutGuild(guild)
			return nil
		})
	}
}

// GuildLeft ends a server's tables, and sets the day that its data goes.
func (h *Host) GuildLeft(id string) {
	h.logged("a left server", func(tx *Transaction) error {
		guild, known := tx.Guild(id)
		if !known || guild.PurgeAt != 0 {
			return nil
		}
		guild.PurgeAt = tx.Now.Add(guildKept)
		tx.PutGuild(guild)
		return tx.LoseChannel(id, "")
	})
}

// Guilds notices the servers of a shard that removed the bot, or took it back,
// while it was away.
func (h *Host) Guilds(present []string, onShard func(guild string) bool) {
	known, err := Ask(h, func(tx *store.Tx) ([]store.Guild, error) { return tx.Guilds(), nil })
	if err != nil {
		h.log.Error("the servers could not be read", "error", err)
	}
	present = slices.Sorted(slices.Values(present))
	for _, guild := range known {
		switch _, here := slices.BinarySearch(present, guild.ID); {
		case here && guild.PurgeAt != 0:
			h.GuildJoined(guild.ID)
		case !here && guild.PurgeAt == 0 && place.OnGateway(guild.ID) && onShard(guild.ID):
			h.GuildLeft(guild.ID)
		}
	}
}

func (h *Host) logged(what string, change func(*Transaction) error) {
	err := h.Unasked(change)
	if err != nil {
		h.log.Error("an event from Discord was not saved", "event", what, "error", err)
	}
}

// endUnseen ends a table, unrated, that has no channel left to show it in.
func (tx *Transaction) endUnseen(t *table.Table) error {
	err := tx.Visit(t, func(v *table.Visit) error {
		if v.Phase != table.Over {
			v.AbortFor(table.Unreachable)
		}
		v.Shown(v.Board.Serial, "")
		return nil
	})
	tx.ClearNotices(t.ID)
	tx.dropIfUnplayed(t)
	return err
}

// dropIfUnplayed deletes a closed lobby once its channel has been told, and a
// table that ended before it had a channel.
func (tx *Transaction) dropIfUnplayed(t *table.Table) {
	if t.Phase == table.Over && (t.Began == 0 || t.Thread != nil && t.Fixture == nil) && !t.Board.Owed() {
		tx.DeleteTable(t)
	}
}

// purge deletes a share of a server's data if its day has come, and says when
// to go on. A share at a time keeps the transaction short.
func purge(tx *Transaction, work store.Work) (table.Instant, error) {
	id := work.ID
	guild, _ := tx.Guild(id)
	if guild.PurgeAt == 0 || guild.PurgeAt > tx.Now {
		return guild.PurgeAt, nil
	}
	if !place.OnGateway(id) && len(tx.OpenTablesOn(id)) > 0 {
		return tx.keepPlace(id), nil
	}
	done := tx.PurgeGuild(id)
	if done {
		return 0, nil
	}
	guild.PurgeAt = tx.Now.Add(time.Second)
	tx.PutGuild(guild)
	return guild.PurgeAt, nil
}
