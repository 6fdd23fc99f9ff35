package e2e

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"spelbord/commands"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	life "spelbord/games/table"
	"spelbord/store"
)

const databaseFile = "spelbord.db"

// fixtureKey is the key of the encrypted fixtures in package commands.
const fixtureKey = "5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b"

// useKeys gives the next runs an encryption key and an old one. Either may be empty.
func (w *world) useKeys(key, old string) {
	parse := func(text string) (parsed *store.Key) {
		if text != "" {
			var err error
			parsed, err = store.ParseKey(text)
			w.must(err)
		}
		return parsed
	}
	w.keys = store.Options{Key: parse(key), OldKey: parse(old)}
	w.env = append(w.env, "SPELBORD_ENCRYPTION_KEY="+key, "SPELBORD_OLD_ENCRYPTION_KEY="+old)
}

func (w *world) file() []byte {
	w.t.Helper()
	data, err := os.ReadFile(filepath.Join(w.dir, databaseFile))
	w.must(err)
	return data
}

// read looks into the database of a bot that is not running. It opens the file by
// a link in another folder, so that the next run finds its own as the last one left it.
func (w *world) read(look func(*store.Tx) error) {
	w.t.Helper()
	dir := w.t.TempDir()
	defer os.RemoveAll(dir)
	w.must(os.Link(filepath.Join(w.dir, databaseFile), filepath.Join(dir, databaseFile)))
	st, err := store.Open(dir, store.Options{Key: w.keys.Key, OldKey: w.keys.OldKey, Unsynced: true})
	w.must(err)
	defer st.Close()
	w.must(st.View(look))
}

// audit holds the database of a bot that is not running to the tables' own accounts.
func (w *world) audit(tables ...*table) {
	w.t.Helper()
	w.read(func(tx *store.Tx) (err error) {
		for _, tb := range tables {
			err = errors.Join(err, tb.audit(tx))
		}
		return err
	})
}

// audit checks that the log is the moves that were acknowledged, once each and
// in order, and at most the one in doubt besides. It also notes which board the
// table is to show.
func (tb *table) audit(tx *store.Tx) error {
	stored, logged, err := tb.logged(tx)
	if err != nil {
		return err
	}
	if tb.doubt != nil && len(logged) > len(tb.made) {
		tb.made = append(tb.made, *tb.doubt)
	}
	if !slices.Equal(logged, tb.made) {
		return fmt.Errorf("%s, table %d:\nacknowledged %v\nin doubt     %v\non disk      %v", tb.name, tb.number, tb.made, tb.doubt, logged)
	}
	if stored.Revision < tb.revision {
		return fmt.Errorf("table %d has gone back from revision %d to %d", tb.number, tb.revision, stored.Revision)
	}
	tb.doubt, tb.revision, tb.serial = nil, stored.Revision, stored.Board.Serial
	return nil
}

// logged loads the table, and lists the moves that people have made at it.
func (tb *table) logged(tx *store.Tx) (stored *life.Table, moves []move, err error) {
	if stored, err = tx.Table(tb.number); err != nil {
		return nil, nil, fmt.Errorf("table %d: %w", tb.number, err)
	}
	log, err := tx.Log(stored)
	for _, entry := range log {
		switch {
		case entry.Act == games.Late && tb.party():
			moves = append(moves, move{stored.Host, reveal})
		case entry.Act != "" || entry.Auto || stored.Seats[entry.Seat].Computer != "":
		default:
			mover := stored.Seats[entry.Seat].Members[0].ID
			// The log has the team, and not who spoke for it.
			if sent := tb.sent(len(moves)); sent != nil && stored.SeatOf(sent.user) == entry.Seat {
				mover = sent.user
			}
			moves = append(moves, move{mover, entry.Move})
		}
	}
	return stored, append(moves, unrevealed(tx, stored)...), err
}

// unrevealed lists the answers that a party keeps apart from its log until the reveal.
func unrevealed(tx *store.Tx, party *life.Table) (moves []move) {
	type guest struct {
		Member  life.Member `cbor:"1,keyasint"`
		Answers []struct {
			Serial int    `cbor:"1,keyasint"`
			Move   string `cbor:"2,keyasint"`
		} `cbor:"4,keyasint"`
	}
	bySerial := map[int]move{}
	for g := range (store.Collection[guest]{Name: "poll guest"}).All(tx, party.Guild, party.ID) {
		for _, answer := range g.Answers {
			bySerial[answer.Serial] = move{g.Member.ID, answer.Move}
		}
	}
	for _, serial := range slices.Sorted(maps.Keys(bySerial)) {
		moves = append(moves, bySerial[serial])
	}
	return moves
}

func (tb *table) sent(i int) *move {
	if i < len(tb.made) {
		return &tb.made[i]
	}
	return tb.doubt
}

// alter changes a stored table behind the back of a bot that is not running.
func (w *world) alter(tb *table, change func(*life.Table)) {
	w.t.Helper()
	st, err := store.Open(w.dir, store.Options{})
	w.must(err)
	defer st.Close()
	w.must(st.Update(func(tx *store.Tx) error {
		stored, err := tx.Table(tb.number)
		if err == nil {
			change(stored)
			tx.PutTable(stored)
		}
		return err
	}))
}

// checkDatabase runs spelbord db check.
func (w *world) checkDatabase() {
	w.t.Helper()
	succeed(w.t, w.env, "db", "check")
}

// past runs the commands on the bot's database before the bot starts, at an earlier time.
type past struct {
	w       *world
	host    *host.Host
	service chat.Service
}

func (w *world) earlier(ago time.Duration, happen func(past)) {
	w.t.Helper()
	st, err := store.Open(w.dir, store.Options{Unsynced: true})
	w.must(err)
	defer st.Close()
	then := time.Now().Add(-ago)
	h := host.New(st, host.Options{Now: func() time.Time { return then }})
	happen(past{w, h, commands.New(h, slog.New(slog.DiscardHandler))})
}

// begin starts a table's game. Its board is then owed.
func (p past) begin(tb *table, pace string) {
	p.w.t.Helper()
	channel, _ := p.w.Channel(tb.channel)
	request := chat.Request{Guild: channel.Guild, Channel: tb.channel, Locale: "en-US", Command: tb.command, Options: map[string]string{"pace": pace}}
	for name, value := range tb.options {
		request.Options[name] = fmt.Sprint(value)
	}
	for _, person := range tb.people {
		request.User = chat.User{ID: person.ID, Name: person.Profile().Name}
		answer := p.service.Handle(p.w.t.Context(), request)
		if len(answer.Lanes) == 0 {
			p.w.t.Fatalf("/%s: %s", request.Command, answer.Message.Text)
		}
		tb.number, request.Command = uint64(answer.Lanes[0]), "join"
	}
}

// opening makes a table's first move, after which there is a cube to turn.
func (p past) opening(tb *table) {
	for _, person := range tb.people {
		request := chat.Request{Kind: chat.Suggest, Guild: p.w.guild, Channel: tb.channel, Command: "move", User: chat.User{ID: person.ID, Name: person.Profile().Name}}
		if offered := p.service.Handle(p.w.t.Context(), request).Suggestions; len(offered) > 0 {
			request.Kind, request.Options = chat.Run, map[string]string{"move": offered[0].Value}
			p.service.Handle(p.w.t.Context(), request)
			tb.made = append(tb.made, move{person.ID, offered[0].Value})
			return
		}
	}
}

// unwatched begins games whose players have since looked away, so that the first
// change of turn at each must notify. It is called before the bot starts.
func (w *world) unwatched(all ...game) (tables []*table) {
	w.t.Helper()
	w.earlier(10*time.Minute, func(p past) {
		for _, g := range all {
			tables = append(tables, w.gather(g))
			p.begin(tables[len(tables)-1], "50m")
			if g.options["cube"] != nil {
				p.opening(tables[len(tables)-1])
			}
		}
	})
	// An opening move can leave a nudge due, whose line would add calls to the first turn.
	for _, tb := range tables {
		w.alter(tb, func(stored *life.Table) { stored.Clock.Nudge = 0 })
	}
	return tables
}
