package e2e

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"spelbord/bot/sandbox"
	life "spelbord/games/table"
)

// overwrite replaces a value in the database of a bot that is not running.
func (w *world) overwrite(bucket string, key, value []byte) {
	w.t.Helper()
	db, err := bbolt.Open(filepath.Join(w.dir, databaseFile), 0o600, nil)
	w.must(err)
	defer db.Close()
	w.must(db.Update(func(tx *bbolt.Tx) error {
		b := tx.Bucket([]byte(bucket))
		if b == nil || b.Get(key) == nil {
			w.t.Fatalf("the bucket %s has no key %q", bucket, key)
		}
		return b.Put(key, value)
	}))
}

func TestAnUnreadableRecordCostsOneTable(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	w.expected = "cannot be read"
	// Their boards are owed, so the bot meets the damage by itself before anybody asks.
	tables := w.unwatched(chess(), chess(), chess(), chess())
	garbled, newer, positionless, sound := tables[0], tables[1], tables[2], tables[3]
	w.alter(positionless, func(stored *life.Table) { stored.State = []byte("not a position") })
	w.overwrite("open", binary.BigEndian.AppendUint64(nil, garbled.number), []byte("\x01not a table"))
	w.overwrite("open", binary.BigEndian.AppendUint64(nil, newer.number), []byte("\xf0\xa0"))

	w.start()
	sound.play(t, tapping, 2)
	w.idle()
	for _, tb := range tables[:3] {
		told(t, tb.people[0].Run(tb.channel, "move", sandbox.Options{"move": "e4"}), "cannot be read", "backup")
		told(t, tb.people[0].Run(tb.channel, "games", nil))
		tb.lay(t) // The channel is not lost with its table.
		tb.inLobby(t, tb.people[1], tapping, "Join")
		tb.play(t, tapping, 2)
	}
	sound.play(t, typing, 2)
	w.kill()
	w.audit(tables...)
	if check := launch(t, w.env, "db", "check"); check.status() == 0 {
		t.Errorf("db check passes a damaged database:\n%s", check.output())
	}
}

func TestADamagedOrNewerDatabaseIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]func(w *world, file []byte) []byte{
		"no database": func(_ *world, file []byte) []byte { return bytes.Repeat([]byte("?"), len(file)) },
		"cut short":   func(_ *world, file []byte) []byte { return file[:2*os.Getpagesize()] },
		"only its header left": func(_ *world, file []byte) []byte {
			clear(file[2*os.Getpagesize():])
			return file
		},
		"newer": func(w *world, _ []byte) []byte {
			w.overwrite("meta", []byte("format\x00"), []byte{200})
			return w.file()
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, sandbox.Config{})
			w.unwatched(chess())
			damaged := damage(w, w.file())
			w.must(os.WriteFile(filepath.Join(w.dir, databaseFile), damaged, 0o600))
			status, said := w.launch().status(), strings.TrimSpace(w.bot.output())
			if status != 78 || strings.Contains(said, "\n") || !strings.Contains(said, "restore") {
				t.Errorf("the status is %d, after:\n%s", status, said)
			}
			if !bytes.Equal(w.file(), damaged) || w.Stats().Requests > 0 {
				t.Error("the bot changed the file, or called Discord")
			}
		})
	}
}
