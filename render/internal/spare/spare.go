// Package spare lends out the large buffers that drawing a picture takes.
package spare

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Pool keeps one value for each core for good, and any more only while a rush lasts. A
// sync.Pool alone would drop them between two pictures when the collector runs often.
type Pool[T any] struct {
	kept []Loan[T]

	// latest gives a core the value that it had last, which is still in its cache.
	// That may since have been lent from kept.
	latest sync.Pool
}

// Loan is a value that one borrower has at a time.
type Loan[T any] struct {
	Value T
	out   atomic.Bool
}

func (l *Loan[T]) take() bool { return l.out.CompareAndSwap(false, true) }

// NewPool makes a pool of zero values.
func NewPool[T any]() *Pool[T] { return &Pool[T]{kept: make([]Loan[T], runtime.GOMAXPROCS(0))} }

// NewRarePool makes a pool that keeps nothing for good, for what is seldom needed.
func NewRarePool[T any]() *Pool[T] { return new(Pool[T]) }

// Get lends a value that was put back, or else a zero one.
func (p *Pool[T]) Get() *Loan[T] {
	if loan, ok := p.latest.Get().(*Loan[T]); ok && loan.take() {
		return loan
	}
	for i := range p.kept {
		if p.kept[i].take() {
			return &p.kept[i]
		}
	}
	extra := new(Loan[T])
	extra.take()
	return extra
}

// Put ends a loan.
func (p *Pool[T]) Put(loan *Loan[T]) {
	loan.out.Store(false)
	p.latest.Put(loan)
}
