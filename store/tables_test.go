package store

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/rating"
	"spelbord/games/table"
)

func TestTheIndexesFollowATable(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	indexes := func(tx *Tx) []any {
		return []any{
			tx.OpenTableIn("c1"), tx.LatestGameIn("c1"), tx.OpenTablesOf("bo"), tx.OpenTablesOn("g"),
			tx.TablesOn("g", "bo", math.MaxUint64, 9), tx.OwedLanes(), len(tx.Due(9)),
		}
	}
	for _, step := range []struct {
		change func(*Tx, *table.Table)
		want   string
	}{
		{func(tx *Tx, _ *table.Table) { begin(tx, "g", "ann", "bo") }, "[1 0 [1] [1] [1] [1] 1]"},
		{func(tx *Tx, t *table.Table) { t.Board.Shown = t.Board.Serial; tx.PutTable(t) }, "[1 0 [1] [1] [1] [] 1]"},
		{func(tx *Tx, t *table.Table) { move(tx, t, 1) }, "[1 0 [1] [1] [1] [1] 1]"},
		{finish, "[0 1 [] [] [1] [1] 0]"},
		{(*Tx).DeleteTable, "[0 0 [] [] [] [] 0]"},
	} {
		update(t, s, func(tx *Tx) { stored, _ := tx.Table(1); step.change(tx, stored) })
		view(t, s, func(tx *Tx) { equal(t, "the state of the indexes", indexes(tx), step.want) })
	}
	sound(t, s)
}

func TestListsKeepToTheirServerAndOrder(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	update(t, s, func(tx *Tx) {
		for _, guild := range []string{"1", "11", "1", "2", "1"} {
			begin(tx, guild, "ann", "bo")
		}
		for i, user := range []string{"bo", "ann", "cy", "bo"} {
			r := rating.Newcomer()
			for range i {
				r = rating.Update([][]rating.Rating{{r}, {rating.Newcomer()}}, []int{1, 2})[0][0]
			}
			tx.PutStanding(Standing{Guild: "1", Game: "chess", User: user, Rating: r, Rated: Tally{Won: 1}})
		}
		tx.PutUser("ann", User{RemindAt: 9})
		tx.PutUser("ann", User{RemindAt: 5})
		tx.PutGuild(Guild{ID: "2", PurgeAt: 3})
	})
	view(t, s, func(tx *Tx) {
		equal(t, "the newest", tx.TablesOn("1", "", math.MaxUint64, 2), "[5 3]")
		equal(t, "the older", tx.TablesOn("1", "ann", 3, 2), "[1]")
		equal(t, "the last server's", tx.TablesOn("2", "", math.MaxUint64, 2), "[4]")
		equal(t, "all of a user's", tx.TablesOf("bo"), "[1 2 3 4 5]")
		equal(t, "the first work", tx.Due(2), []Work{{3, GuildWork, 0, "2"}, {5, UserWork, 0, "ann"}})
		var leaders []string
		for _, leader := range tx.Leaders("1", "chess", 9) {
			leaders = append(leaders, leader.User)
		}
		equal(t, "the leaders", leaders, "[bo cy ann]")
	})
	sound(t, s)
}

func TestTheLogIsFiledInPages(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	var want []games.Entry
	step := func(pages int, change func(*Tx, *table.Table)) {
		t.Helper()
		update(t, s, func(tx *Tx) { stored, _ := tx.Table(1); change(tx, stored) })
		view(t, s, func(tx *Tx) {
			stored, _ := tx.Table(1)
			log, err := tx.Log(stored)
			tx.fail(err)
			common := min(len(log), len(want))
			equal(t, "the log so far", log[:common], want[:common])
			equal(t, "the log's length", len(log), stored.Log.Len())
			equal(t, "the number of pages", len(tx.numbers(logPages, nil)), pages)
			want = log
		})
	}
	step(0, func(tx *Tx, _ *table.Table) { begin(tx, "g", "ann", "bo") })
	for length := 2; length <= 2*logPage; length++ {
		step(length/logPage, func(tx *Tx, t *table.Table) { move(tx, t, 1) })
	}
	step(1, func(tx *Tx, t *table.Table) {
		visit(tx, t, func(v *table.Visit) error {
			return errors.Join(v.Propose("ann", table.Takeback), v.Propose("bo", table.Takeback))
		})
	})
	equal(t, "the length after a takeback", len(want), 2*logPage-1)
	step(2, func(tx *Tx, t *table.Table) { move(tx, t, 2) })
	step(0, finish)
	equal(t, "the length at the end", len(want), 2*logPage+2)
	sound(t, s)
}

func TestATableThatWasSetAside(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir(), unsynced)
	update(t, s, func(tx *Tx) {
		first := begin(tx, "g", "ann", "bo")
		tx.SetAside(first.ID, first.Channel)
		tx.set(channelIndex, key(first.Channel), key(uint64(7)))
		equal(t, "whether it is owed a board", tx.OwesBoard(first.ID), false)
		finish(tx, first)
		equal(t, "whether its next board is owed", tx.OwesBoard(first.ID), true)
		equal(t, "the table that took its channel", tx.OpenTableIn(first.Channel), 7)
	})
}

func TestAnUnreadableTableCostsOnlyItself(t *testing.T) {
	t.Parallel()
	s := open(t, furnished(t, unsynced, 2), unsynced)
	update(t, s, func(tx *Tx) {
		tx.set(openTables, key(uint64(1)), []byte{format, 0xff})
		tx.set(finishedTables, key(uint64(2)), []byte{format + 1, 0xa0})
	})
	update(t, s, func(tx *Tx) {
		var errs []error
		for id := range uint64(4) {
			_, err := tx.Table(id)
			errs = append(errs, err)
		}
		if !slices.EqualFunc(errs, []error{ErrNoTable, ErrUnreadable, ErrNewer, nil}, errors.Is) {
			t.Errorf("the tables gave %v", errs)
		}
	})
}

func TestAnUnreadableSettingOrStandingBlocksNobody(t *testing.T) {
	t.Parallel()
	s := open(t, furnished(t, unsynced, 2), unsynced)
	update(t, s, func(tx *Tx) {
		for name, k := range map[bucket][]byte{
			users: key("u"), guilds: key("g"), standings: key("g", "chess", "u"),
			rivalries: key("g", "chess", "u", "v"), seen: key("g", "e"), meta: key(uptimeName),
		} {
			tx.set(name, k, []byte{format, 0xff})
		}
	})
	update(t, s, func(tx *Tx) {
		guild, _ := tx.Guild("g")
		got := fmt.Sprint(tx.User("u").Zone, guild.ID, tx.Standing("g", "chess", "u").Rating.Shown(),
			tx.Rivalry("g", "chess", "u", "v"), len(tx.Seen("g", "e")), tx.Uptime())
		equal(t, "the defaults", got, "g1500 {0 0 0} 0 {0 0s}")
		tx.PutUser("u", User{Zone: "UTC"})
		equal(t, "what is written anew", tx.User("u").Zone, "UTC")
	})
}
