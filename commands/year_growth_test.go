package commands_test

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.etcd.io/bbolt"

	"spelbord/commands/internal/place"
	"spelbord/games/timeline/deck"
)

// census is the size of each bucket, and of each collection of the features.
type census map[string]size

type size struct{ entries, bytes int }

// botsOwn begins the name of a collection that is nobody's data, such as the daily puzzles.
const botsOwn = "the bot's "

func (y *year) census() census {
	y.service.Disconnected(y.now())
	y.stop()
	defer y.start()
	db, err := bbolt.Open(filepath.Join(y.dir, "spelbord.db"), 0, &bbolt.Options{ReadOnly: true})
	y.must(err)
	defer db.Close()
	c := census{}
	y.must(db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(bucket []byte, b *bbolt.Bucket) error {
			return b.ForEach(func(k, value []byte) error {
				name, parts := string(bucket), strings.Split(string(k), "\x00")
				if name == "features" {
					name = parts[1]
				}
				if name == "meta" || strings.Contains(string(k), place.Bot+"\x00") || strings.HasSuffix(string(k), place.Bot) {
					name = botsOwn + name
				}
				c[name] = size{c[name].entries + 1, c[name].bytes + len(k) + len(value)}
				return nil
			})
		})
	}))
	// The built-in deck is stored once, for all servers.
	for name, entries := range map[string]int{"decks": 1, "editions": 1, "cards": len(deck.BuiltIn())} {
		if c[name] = (size{c[name].entries - entries, c[name].bytes}); c[name].entries == 0 {
			delete(c, name)
		}
	}
	return c
}

// keptForGood gives, for all that stays until its user or its server is deleted,
// the most entries that the ledger can account for.
func (y *year) keptForGood() map[string]int {
	var servers, tables, seats, titles, rated, allTime int
	for r, count := range y.played {
		if r.user == "" {
			servers, tables = servers+1, tables+count
		} else {
			seats += count
		}
	}
	for _, count := range y.titles {
		titles += count
	}
	for _, s := range y.standings {
		rated += min(s.Games(), 1)
	}
	named, boards := map[row]bool{}, map[row]bool{}
	for r := range y.rows {
		if r.period == "all" {
			allTime, named[row{server: r.server, user: r.user}], boards[row{server: r.server, board: r.board}] = allTime+1, true, true
		}
	}
	const deckSize, levels = 26, 8
	return map[string]int{
		"finished": tables, "guild_games": tables, "latest": tables, "user_games": seats, "titles": titles,
		"standings": len(y.standings), "ranking": rated, "rivalries": len(y.rivals),
		"scores": allTime, "score_order": 2*allTime + levels*len(boards), "score_names": len(named), "users": len(y.members),
		"guilds": servers, "daily_morning": servers, "decks": servers, "editions": servers, "slots": servers, "seen": 2 * servers, "cards": deckSize * servers,
	}
}

// checkGrowth holds each bucket to the reason that it has to grow. It goes on from
// the year's end: first nobody plays for two years, then everybody and every server leaves.
func (y *year) checkGrowth(months []census) {
	kept := y.keptForGood()
	y.restart(2 * 365 * day)
	y.pass(3 * day)
	idle := y.census()
	for name, found := range idle {
		if found.entries > kept[name] && !strings.HasPrefix(name, botsOwn) {
			y.Errorf("after two idle years %s has %d entries, and there is a reason for %d", name, found.entries, kept[name])
		}
	}
	for _, name := range []string{"finished", "user_games", "titles", "standings", "ranking", "rivalries", "scores"} {
		y.equal("the number of entries in "+name, idle[name].entries, kept[name])
	}

	for user := range y.members {
		y.must(y.host.Forget(user))
	}
	stored := y.storedData()
	for user := range y.members {
		y.equal("whether "+user+" is stored after the deletion", bytes.Contains(stored, []byte(user)), false)
	}
	for _, s := range y.servers {
		y.service.GuildLeft(s.id)
	}
	y.pass(31 * day)
	empty := y.census()
	for name, found := range empty {
		if most := largest(months, name); !strings.HasPrefix(name, botsOwn) || found.entries > most.entries+1 {
			y.Errorf("with nobody left, %s has %d entries", name, found.entries)
		}
	}

	names := map[string]bool{}
	for _, month := range months {
		for name := range month {
			names[name] = true
		}
	}
	var report strings.Builder
	for _, name := range slices.Sorted(maps.Keys(names)) {
		middle, late := largest(months[len(months)/3:2*len(months)/3], name), largest(months[2*len(months)/3:], name)
		fmt.Fprintf(&report, "\n%-28s %-16v %-16v %-16v %v", name, middle, late, idle[name], empty[name])
		_, staysForGood := kept[name]
		staysForAYear := strings.HasPrefix(name, "tournament") || name == "timers" || name == "due" // each tournament has its time to go
		if *yearServers > 0 && !staysForGood && !staysForAYear && late.bytes > middle.bytes*3/2+10_000 {
			y.Errorf("%s has grown from %v to %v", name, middle, late)
		}
	}
	y.Logf("entries and bytes: at most in the middle third, at most in the last, after two idle years, and with nobody left%s", &report)
}

func largest(months []census, name string) (most size) {
	for _, month := range months {
		most = size{max(most.entries, month[name].entries), max(most.bytes, month[name].bytes)}
	}
	return most
}
