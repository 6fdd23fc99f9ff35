package sandbox

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The saved world has a bucket of JSON values for each kind of thing. Tokens and sessions are not saved.
const (
	guildsBucket   = "guilds"
	usersBucket    = "users"
	channelsBucket = "channels"
	messagesBucket = "messages"
	commandsBucket = "commands"
	clockBucket    = "clock"
)

// save writes a value, or with nil deletes it, before anyone hears of the change.
func (s *Server) save(bucket, key string, value any) {
	if s.disk == nil {
		return
	}
	err := s.disk.Update(func(tx *bolt.Tx) error {
		b, err := tx.CreateBucketIfNotExists([]byte(bucket))
		if err != nil {
			return err
		}
		if value == nil {
			return b.Delete([]byte(key))
		}
		return b.Put([]byte(key), encode(value))
	})
	if err != nil {
		s.diskErr = cmp.Or(s.diskErr, fmt.Errorf("save the chat: %w", err))
		if s.config.Log != nil {
			s.config.Log.Error("the chat could not be saved", "error", err)
		}
	}
}

func (s *Server) load() error {
	if err := os.MkdirAll(s.config.DataDir, 0o700); err != nil {
		return fmt.Errorf("make the chat's folder: %w", err)
	}
	path := filepath.Join(s.config.DataDir, "chat.db")
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: time.Second})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return fmt.Errorf("another sandbox is using %s: stop it, or choose another data folder", path)
	} else if err != nil {
		return fmt.Errorf("open %s: %w", path, err)
	}
	if err := db.View(s.restore); err != nil {
		return errors.Join(fmt.Errorf("read %s (delete it to start a new chat): %w", path, err), db.Close())
	}
	s.disk = db
	return nil
}

func (s *Server) restore(tx *bolt.Tx) error {
	return errors.Join(
		restoreEach(s, tx, clockBucket, func(_ string, ahead *time.Duration) { s.ahead = *ahead }),
		restoreEach(s, tx, guildsBucket, func(_ string, g *guild) { s.guilds = append(s.guilds, g) }),
		restoreEach(s, tx, usersBucket, func(id string, p *Profile) { s.users[id] = &User{ID: id, server: s, profile: *p} }),
		restoreEach(s, tx, commandsBucket, func(_ string, all *map[string][]Command) { s.commands = *all }),
		restoreEach(s, tx, channelsBucket, func(id string, ch *channel) {
			s.channels[id], ch.guild = ch, s.guild(ch.Guild)
			if ch.context() == contextBotDM {
				s.users[ch.Members[0]].direct = id
			}
		}),
		restoreEach(s, tx, messagesBucket, func(_ string, m *Message) {
			// A placeholder's token is gone, so it could never be filled.
			if ch := s.channels[m.Channel]; ch != nil && !m.Loading() {
				ch.setShelf(m.Viewer, append(ch.shelf(m.Viewer), m))
				s.keep(ch, m)
			}
		}),
	)
}

// restoreEach reads a bucket in the order of its ids, and keeps new ids above them.
func restoreEach[T any](s *Server, tx *bolt.Tx, bucket string, add func(string, *T)) error {
	b := tx.Bucket([]byte(bucket))
	if b == nil {
		return nil
	}
	return b.ForEach(func(key, data []byte) error {
		value := new(T)
		if err := json.Unmarshal(data, value); err != nil {
			return fmt.Errorf("%s %s: %w", bucket, key, err)
		}
		if id, err := strconv.ParseUint(string(key), 10, 64); err == nil {
			s.lastID = max(s.lastID, id)
		}
		add(string(key), value)
		return nil
	})
}
