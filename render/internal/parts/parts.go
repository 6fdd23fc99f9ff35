// Package parts is the one cache that all boards keep parts of their pictures in. With one
// bound, the room goes to the games that are being played.
package parts

const (
	// A part is mostly wanted again one move later, or two if the board turns to face the mover.
	// With this much room it is still there while 200 tables take turns.
	mostBytes = 12 << 20
	overhead  = 256 // of an entry, with a small key and value
)

var kept = newCache(mostBytes)

// Get gives a key's part. If it is not kept, compute gives it and the bytes that it and its key
// refer to. Each kind of part needs a type of key of its own.
func Get[K comparable, V any](key K, compute func() (V, int)) V {
	if part, found := kept.get(key); found {
		return part.(V)
	}
	part, bytes := compute()
	kept.add(key, part, bytes+overhead)
	return part
}

// Room is the bytes that the cache has yet to fill.
func Room() int { return kept.unfilled() }

// Forget drops the parts of one kind.
func Forget[K comparable]() {
	kept.deleteFunc(func(key any) bool {
		_, is := key.(K)
		return is
	})
}
