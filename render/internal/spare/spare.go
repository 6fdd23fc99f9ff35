// Package spare lends out the large buffers that drawing a picture takes.
package spare

import (
	"runtime"
	"sync"
)

// Pool keeps one value for each core for good, and any more only while a rush lasts. A
// sync.Pool alone would drop them between two pictures when the collector runs often.
type Pool[T any] struct {
	idle  chan *T
	extra sync.Pool
}

// NewPool makes an empty pool.
func NewPool[T any]() *Pool[T] {
	return &Pool[T]{idle: make(chan *T, runtime.GOMAXPROCS(0)), extra: sync.Pool{New: func() any { return new(T) }}}
}

// Get gives a value that was put back, or else a zero one.
func (p *Pool[T]) Get() *T {
	select {
	case value := <-p.idle:
		return value
	default:
		return p.extra.Get().(*T)
	}
}

// Put hands a value back.
func (p *Pool[T]) Put(value *T) {
	select {
	case p.idle <- value:
	default:
		p.extra.Put(value)
	}
}
