package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"

	"github.com/fxamacker/cbor/v2"
	"go.etcd.io/bbolt"
)

// format is the version of the database's layout, and the first byte of every
// record in it.
const format = 2

// ErrNewer means that the data was written by a later release.
var ErrNewer = errors.New("the data was written by a newer version of spelbord")

// bucket is a bucket's name. In the keys, a text ends with a zero byte and a
// number is eight bytes, so that both sort and can be searched by prefix. A
// guild is the key of a place, which for a server is its ID.
type bucket string

const (
	meta bucket = "meta"

	openTables     bucket = "open"     // table → Table
	finishedTables bucket = "finished" // table → Table, with its whole log
	logPages       bucket = "log"      // table, index of the first entry → entries

	dueIndex     bucket = "due"         // time, kind, id
	redraws      bucket = "redraw"      // table
	channelIndex bucket = "channel"     // channel → its open table
	latestIndex  bucket = "latest"      // channel → its last finished game
	guildOpen    bucket = "guild_open"  // guild, table
	guildTables  bucket = "guild_games" // guild, table
	userOpen     bucket = "user_open"   // user, table
	userTables   bucket = "user_games"  // user, guild, table

	notices bucket = "notices" // lane, serial → Notice
	users   bucket = "users"   // user → User
	guilds  bucket = "guilds"  // guild → Guild

	standings bucket = "standings" // guild, game, user → Standing
	ranking   bucket = "ranking"   // guild, game, rating downwards, user
	rivalries bucket = "rivalries" // guild, game, user, other → Tally

	scores     bucket = "scores"      // place, user, leaderboard, period → the points
	scoreOrder bucket = "score_order" // place, leaderboard, period, level, points downwards, user → Score, or a count: see countedIndex
	scoreNames bucket = "score_names" // user, place → the name that its leaderboards show

	decks    bucket = "decks"    // guild, name in lower case → Deck
	editions bucket = "editions" // edition → edition
	cards    bucket = "cards"    // edition, card → Card
	slots    bucket = "slots"    // edition → cardSlots
	seen     bucket = "seen"     // guild, a deck's first edition → a bit for each slot
	reports  bucket = "reports"  // guild, edition, card → Report

	features bucket = "features" // place, collection, id → the feature's own record
	timers   bucket = "timers"   // place, kind of work, number → when it is due
)

func allBuckets() []bucket {
	return []bucket{
		meta, openTables, finishedTables, logPages, dueIndex, redraws, channelIndex, latestIndex,
		guildOpen, guildTables, userOpen, userTables, notices, users, guilds,
		standings, ranking, rivalries, decks, editions, cards, slots, seen, reports, features, timers,
		scores, scoreOrder, scoreNames,
	}
}

// errNoOwner is a bug caught in time: all that had an empty owner would share their data.
var errNoOwner = errors.New("a key begins with an empty text")

// isOwned reports whether a bucket's keys begin with a place, a user or a channel.
func isOwned(name bucket) bool {
	switch name {
	case meta, openTables, finishedTables, logPages, dueIndex, redraws, notices:
		return false
	}
	return true
}

// What the meta bucket holds. The first two are not records: they are read
// before the format and the key are known.
const (
	formatName   = "format"
	proofName    = "proof"
	uptimeName   = "uptime"
	outagesName  = "outages"
	erasuresName = "erasures"
)

// isRecord tells what is encoded, and encrypted, from the entries of an index.
func isRecord(name bucket, k, value []byte) bool {
	if name == meta {
		return !bytes.Equal(k, key(formatName)) && !bytes.Equal(k, key(proofName))
	}
	if name == scoreOrder {
		return len(value) > countSize
	}
	return len(value) > 0 && name != channelIndex && name != latestIndex
}

// layOut makes the buckets of a new database.
func (o Options) layOut(tx *bbolt.Tx) error {
	for _, name := range allBuckets() {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	b := tx.Bucket([]byte(meta))
	if o.Key != nil {
		if err := b.Put(key(proofName), o.Key.proof()); err != nil {
			return err
		}
	}
	return b.Put(key(formatName), []byte{o.version()})
}

// recognise learns a file's format and key, or refuses it.
func (s *Store) recognise(tx *Tx) (err error) {
	var stored []byte
	if tx.bucket(meta) != nil {
		stored = tx.bucket(meta).Get(key(formatName))
	}
	if len(stored) == 0 || stored[0] == 0 {
		return fmt.Errorf("%w: it does not hold spelbord's data", ErrDamaged)
	}
	s.version = stored[0]
	if s.version > s.options.version() || len(stored) > 1 {
		return ErrNewer
	}
	for _, name := range allBuckets() {
		if tx.bucket(name) == nil && s.version == s.options.version() {
			return fmt.Errorf("%w: its part %q is missing", ErrDamaged, name)
		}
	}
	s.key, err = s.options.keyFor(tx.bucket(meta).Get(key(proofName)))
	return err
}

// key joins texts and numbers into a key.
func key(parts ...any) []byte {
	k := make([]byte, 0, 32)
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			k = append(append(k, part...), 0)
		case uint64:
			k = binary.BigEndian.AppendUint64(k, part)
		default:
			panic(fmt.Sprintf("a key cannot hold a %T", part))
		}
	}
	return k
}

// lastNumber reads the number that ends a key.
func lastNumber(k []byte) uint64 { return binary.BigEndian.Uint64(k[len(k)-8:]) }

// firstText reads the text that begins a key.
func firstText(k []byte) string {
	text, _, _ := bytes.Cut(k, []byte{0})
	return string(text)
}

var encodeBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func encode(record any) ([]byte, error) {
	buffer := encodeBuffers.Get().(*bytes.Buffer)
	defer encodeBuffers.Put(buffer)
	buffer.Reset()
	buffer.WriteByte(format)
	err := cbor.MarshalToBuffer(record, buffer)
	return bytes.Clone(buffer.Bytes()), err
}

func decode(value []byte, record any) error {
	if len(value) == 0 {
		return errors.New("the record is empty")
	}
	if value[0] > format {
		return ErrNewer
	}
	if err := cbor.Unmarshal(value[1:], record); err != nil {
		return err
	}
	upgrade(record, value[0])
	return nil
}
