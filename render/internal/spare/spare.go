// Package spare lends out the large buffers that drawing a picture takes.
package spare

import "runtime"

// Pool keeps one value for each core. A sync.Pool would drop them between two pictures
// when the collector runs often, and keep many more than that after a rush.
type Pool[T any] struct{ idle chan *T }

// NewPool makes an empty pool.
func NewPool[T any]() Pool[T] { return Pool[T]{make(chan *T, max(runtime.GOMAXPROCS(0), 2))} }

// Get gives a value that was put back, or else a zero one.
func (p Pool[T]) Get() *T {
	select {
	case value := <-p.idle:
		return value
	default:
		return new(T)
	}
}

// Put hands a value back.
func (p Pool[T]) Put(value *T) {
	select {
	case p.idle <- value:
	default:
	}
}
