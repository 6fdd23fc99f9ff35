// Package stack gives a goroutine the stack that it is going to need.
package stack

// Grow makes the caller's stack 16 KB while it is still shallow. Go would otherwise double
// it several times deep inside a decoder, and adjust every frame each time.
//
//go:noinline
func Grow() {
	var room [10 << 10]byte
	keep(room[:])
}

// keep stops the compiler from leaving the room out.
//
//go:noinline
func keep([]byte) {}
