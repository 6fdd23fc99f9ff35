package memo

// queue is entries in the order in which they were last used.
type queue[K comparable, V any] struct {
	ends  entry[K, V] // closes the ring: its older is the newest entry, and its newer the oldest
	bytes int
}

type entry[K comparable, V any] struct {
	queue        *queue[K, V]
	newer, older *entry[K, V]
	key          K
	value        V
	bytes        int
}

func (q *queue[K, V]) reset() { q.ends.newer, q.ends.older, q.bytes = &q.ends, &q.ends, 0 }

// push adds an entry as the newest.
func (q *queue[K, V]) push(e *entry[K, V]) {
	e.queue, e.newer, e.older = q, &q.ends, q.ends.older
	e.newer.older, e.older.newer = e, e
	q.bytes += e.bytes
}

// pop takes the oldest entry out of a queue that is not empty.
func (q *queue[K, V]) pop() *entry[K, V] {
	oldest := q.ends.newer
	oldest.leaveQueue()
	return oldest
}

func (e *entry[K, V]) leaveQueue() {
	e.newer.older, e.older.newer = e.older, e.newer
	e.queue.bytes -= e.bytes
}
