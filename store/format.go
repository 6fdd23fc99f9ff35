package store

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/fxamacker/cbor/v2"
	"go.etcd.io/bbolt"
)

// format is the version of the database's layout, and the first byte of every
// record in it.
const format = 1

// ErrNewer means that the data was written by a later release.
var ErrNewer = errors.New("the data was written by a newer version of spelbord")

// bucket is a bucket's name. In the keys, a text ends with a zero byte and a
// number is eight bytes, so that both sort and can be searched by prefix.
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

	decks    bucket = "decks"    // guild, name in lower case → Deck
	editions bucket = "editions" // edition → edition
	cards    bucket = "cards"    // edition, card → Card
	seen     bucket = "seen"     // guild, edition → a bit for each card
	reports  bucket = "reports"  // guild, edition, card → Report
)

func allBuckets() []bucket {
	return []bucket{
		meta, openTables, finishedTables, logPages, dueIndex, redraws, channelIndex, latestIndex,
		guildOpen, guildTables, userOpen, userTables, notices, users, guilds,
		standings, ranking, rivalries, decks, editions, cards, seen, reports,
	}
}

// prepare lays out a new database, and refuses one from a later release.
func prepare(tx *bbolt.Tx) error {
	if b := tx.Bucket([]byte(meta)); b != nil {
		if stored := b.Get(key("format")); len(stored) != 1 || stored[0] > format {
			return ErrNewer
		}
		return nil
	}
	for _, name := range allBuckets() {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(meta)).Put(key("format"), []byte{format})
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

func encode(record any) ([]byte, error) {
	body, err := cbor.Marshal(record)
	return append([]byte{format}, body...), err
}

func decode(value []byte, record any) error {
	if len(value) == 0 {
		return errors.New("the record is empty")
	}
	if value[0] > format {
		return ErrNewer
	}
	return cbor.Unmarshal(value[1:], record)
}
