package store

import (
	"bytes"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestParseKey(t *testing.T) {
	t.Parallel()
	proof := keyed(t, "0").Key.proof()
	for _, text := range []string{"\ufeff" + strings.Repeat("0", 64) + "\r\n", strings.Repeat("A", 43) + "="} {
		k, err := ParseKey(text)
		must(t, err)
		_, err = Options{Key: k}.keyFor(proof)
		must(t, err)
	}
	for _, text := range []string{"", "hunter2", strings.Repeat("0", 62), strings.Repeat("0", 66)} {
		if _, err := ParseKey(text); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestAWrongOrMissingKeyIsRefused(t *testing.T) {
	t.Parallel()
	dir := furnished(t, keyed(t, "a"), 1)
	refusedUntouched(t, "no key", dir, unsynced, ErrKey)
	refusedUntouched(t, "a wrong key", dir, keyed(t, "b"), ErrKey)
}

func TestARecordOpensOnlyWhereItWasFiledAndAsItWas(t *testing.T) {
	t.Parallel()
	s := open(t, furnished(t, keyed(t, "a"), 1), keyed(t, "a"))
	update(t, s, func(tx *Tx) {
		sealed, _ := tx.lookUp(users, key("home-ann"))
		changed := bytes.Clone(sealed)
		changed[len(changed)/2]++
		plain, _ := encode(User{})
		for at, value := range map[location][]byte{
			{users, "bo\x00"}: sealed, {guilds, "home-ann\x00"}: sealed, {users, "home-ann\x00"}: changed, {users, "cy\x00"}: plain,
		} {
			tx.set(at.bucket, []byte(at.key), value)
			if _, err := tx.read(at.bucket, []byte(at.key), new(any)); !errors.Is(err, ErrUnreadable) {
				t.Errorf("%q gave %v", at, err)
			}
		}
	})
}

func TestTheDatabaseAndItsBackupsFollowTheKey(t *testing.T) {
	t.Parallel()
	dir := furnished(t, unsynced, 20)
	s := open(t, dir, unsynced)
	update(t, s, func(tx *Tx) { tx.PutUser("home-ann", User{Zone: "Europe/Paris"}) }) // leaves Oslo in a free page
	_, err := s.backUp(t.Context(), scheduled, noon)
	must(t, err)
	want := contents(t, s)
	must(t, s.Close())
	secrets := []string{"Name of", "A card of", "Europe/Oslo", "Europe/Paris"}
	for _, text := range secrets {
		if len(holders(t, dir, text)) == 0 {
			t.Fatalf("%q is not there to begin with", text)
		}
	}

	var old *Key
	for _, options := range []Options{keyed(t, "a"), keyed(t, "b"), unsynced} {
		alone := options
		options.OldKey, old = old, options.Key
		s := open(t, dir, options)
		u, log := upkeep(time.Hour, 9, time.Hour)
		s.newMaintenance(u, noon).resealBackups(t.Context())
		_, err := s.backUp(t.Context(), scheduled, noon)
		must(t, err)
		sound(t, s)
		equal(t, "the log", log, "")
		same(t, contentsOf(t, filepath.Join(dir, fileName), alone), want)
		for _, b := range listBackups(dir) {
			same(t, contentsOf(t, b.path, alone), want)
		}
		for _, text := range secrets {
			if found := holders(t, dir, text); options.Key != nil && len(found) > 0 {
				t.Errorf("%q is still in %q", text, found)
			}
		}
	}
}
