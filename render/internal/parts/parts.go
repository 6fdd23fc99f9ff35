// Package parts is the one cache that all boards keep parts of their pictures in. With one
// bound, the room goes to the games that are being played.
package parts

import "spelbord/render/internal/memo"

const (
	mostBytes = 3 << 20
	overhead  = 256 // of an entry, with a small key and value
)

var kept = memo.New[any, any](mostBytes)

// Get gives a key's part. If it is not kept, compute gives it and the bytes that it and its key
// refer to. Each kind of part needs a type of key of its own.
func Get[K comparable, V any](key K, compute func() (V, int)) V {
	return kept.GetProven(key, withOverhead(compute)).(V)
}

// GetOnTrial is [Get] for a kind of part of which most are never wanted again.
func GetOnTrial[K comparable, V any](key K, compute func() (V, int)) V {
	return kept.Get(key, withOverhead(compute)).(V)
}

func withOverhead[V any](compute func() (V, int)) func() (any, int) {
	return func() (any, int) {
		part, bytes := compute()
		return part, bytes + overhead
	}
}

// Forget drops the parts of one kind.
func Forget[K comparable]() {
	kept.DeleteFunc(func(key any) bool {
		_, is := key.(K)
		return is
	})
}
