package store

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/rating"
	"spelbord/games/table"
)

var (
	noon     = time.Date(2030, 3, 4, 12, 0, 0, 0, time.UTC)
	unsynced = Options{Unsynced: true}
)

func onlyChess(name string) (games.Game, bool) { return games.Adapt(chess.Rules{}), name == "chess" }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func open(t testing.TB, dir string, options Options) *Store {
	t.Helper()
	s, err := Open(dir, options)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func update(t testing.TB, s *Store, change func(*Tx)) {
	t.Helper()
	must(t, s.Update(func(tx *Tx) error { change(tx); return nil }))
}

func view(t testing.TB, s *Store, read func(*Tx)) {
	t.Helper()
	must(t, s.View(func(tx *Tx) error { read(tx); return nil }))
}

func keyed(t testing.TB, digit string) Options {
	t.Helper()
	k, err := ParseKey(strings.Repeat(digit, 64))
	must(t, err)
	return Options{Key: k, Unsynced: true}
}

func member(id string) table.Member { return table.Member{ID: id, Name: "Name of " + id} }

// visit changes a table as the host does. A failure fails the transaction.
func visit(tx *Tx, t *table.Table, change func(*table.Visit) error) {
	rules, _ := onlyChess("chess")
	v := &table.Visit{Table: t, Rules: rules, Now: table.At(noon), FullLog: func() ([]games.Entry, error) { return tx.Log(t) }}
	tx.fail(change(v))
	tx.fail(v.Depart())
	tx.PutTable(t)
}

// begin starts a game of chess in a channel of its own.
func begin(tx *Tx, guild, white, black string) *table.Table {
	id := tx.NewTableID()
	t := &table.Table{ID: id, Guild: guild, Channel: fmt.Sprint("c", id), Game: "chess", Options: games.Options{"side": "white"}, Pace: time.Minute}
	visit(tx, t, func(v *table.Visit) error {
		tx.fail(v.Lay(table.Seating{Host: member(white), Invited: []table.Member{member(black)}}))
		return v.Join(member(black), table.AnyTeam)
	})
	return t
}

// move makes moves that neither end the game soon nor repeat a position.
func move(tx *Tx, t *table.Table, count int) {
	for range count {
		visit(tx, t, func(v *table.Visit) error {
			state, err := v.Position()
			if err != nil {
				return err
			}
			seat := v.ToMove[0]
			legal := state.Legal(seat)
			_, err = v.Move(v.Seats[seat].Members[0], table.AnyRevision, legal[v.Log.Len()*7%len(legal)])
			return err
		})
	}
}

func finish(tx *Tx, t *table.Table) {
	visit(tx, t, func(v *table.Visit) error { return v.Leave(v.Seats[0].Members[0].ID) })
}

// furnish gives a server something in every bucket: an open table with pages of
// its log, and some finished ones. Its users are named after it.
func furnish(tx *Tx, guild string, finished int) (playing *table.Table) {
	ann, bo, edition := guild+"-ann", guild+"-bo", guild+"-edition"
	playing = begin(tx, guild, ann, bo)
	move(tx, playing, 2*logPage+3)
	for range finished {
		finish(tx, begin(tx, guild, ann, bo))
	}
	tx.PutGuild(Guild{ID: guild, Language: "sv", PurgeAt: table.At(noon)})
	for user, other := range map[string]string{ann: bo, bo: ann} {
		tx.PutStanding(Standing{Guild: guild, Game: "chess", User: user, Rating: rating.Newcomer(), Rated: Tally{Won: 1}})
		tx.PutRivalry(guild, "chess", user, other, Tally{Won: 1})
	}
	card := games.Card{Year: 1912, Text: map[string]string{"": "A card of " + guild}}
	tx.AddEdition(edition, []games.Card{card})
	tx.PutDeck(guild, Deck{Name: "ours", Edition: edition})
	tx.PutSeen(guild, edition, []byte{1})
	tx.AddReport(guild, edition, Report{Card: card})
	tx.AddNotice(Notice{Lane: playing.ID, Kind: ReminderNotice, User: ann})
	return playing
}

// furnished makes a folder whose database is closed, and whose table 1 is open.
func furnished(t testing.TB, options Options, finished int) (dir string) {
	t.Helper()
	dir = t.TempDir()
	s := open(t, dir, options)
	update(t, s, func(tx *Tx) {
		furnish(tx, "home", finished)
		tx.PutUser("home-ann", User{Zone: "Europe/Oslo", RemindAt: table.At(noon)})
		tx.PutUptime(Uptime{Alive: table.At(noon)})
	})
	must(t, s.Close())
	return dir
}

// contents gives every value of a store, decrypted, and each bucket's sequence.
func contents(t testing.TB, s *Store) map[string]string {
	t.Helper()
	all := map[string]string{}
	view(t, s, func(tx *Tx) {
		for _, name := range allBuckets() {
			all[string(name)] = fmt.Sprint(tx.bucket(name).Sequence())
			for k := range tx.keys(name, nil) {
				value, _ := tx.lookUp(name, k)
				if isRecord(name, k, value) {
					var err error
					value, err = s.key.open(name, k, value)
					tx.fail(err)
				}
				all[fmt.Sprintf("%s %q", name, k)] = string(value)
			}
		}
	})
	delete(all, fmt.Sprintf("%s %q", meta, key(proofName)))
	return all
}

func contentsOf(t testing.TB, path string, options Options) map[string]string {
	t.Helper()
	s, err := openFile(path, options)
	must(t, err)
	defer s.Close()
	return contents(t, s)
}

func same(t testing.TB, got, want map[string]string) {
	t.Helper()
	for k, value := range want {
		if other, found := got[k]; !found || other != value {
			t.Fatalf("%s differs (found: %v)", k, found)
		}
	}
	equal(t, "the number of entries", len(got), len(want))
}

func bytesOf(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// holders lists the files under a folder that have a text among their bytes.
func holders(t testing.TB, dir, text string) (names []string) {
	t.Helper()
	for _, pattern := range []string{"*.db*", "*/*.db*"} {
		paths, err := filepath.Glob(filepath.Join(dir, pattern))
		must(t, err)
		for _, path := range paths {
			if bytes.Contains(bytesOf(t, path), []byte(text)) {
				names = append(names, filepath.Base(path))
			}
		}
	}
	return names
}

// sound closes a store, and expects its check to find nothing.
func sound(t testing.TB, s *Store) {
	t.Helper()
	must(t, s.Close())
	findings, err := Check(t.Context(), filepath.Dir(s.path), s.options, onlyChess)
	must(t, err)
	if findings.Count > 0 {
		t.Errorf("the check found %q", findings.Problems)
	}
}

// upkeep logs to a buffer, for a test that calls the rounds itself.
func upkeep(every time.Duration, keep int, maxAge time.Duration) (Upkeep, *bytes.Buffer) {
	log := new(bytes.Buffer)
	return Upkeep{every, keep, maxAge, slog.New(slog.NewTextHandler(log, nil))}, log
}
