// Package recent is a cache of fixed size that forgets its oldest keys.
package recent

import "sync"

// generation is how many keys a map is sure to remember. It never holds more than twice as many.
const generation = 1 << 14

// Map remembers the keys that were set most recently. The zero value is empty,
// and a map is safe for concurrent use.
type Map[V any] struct {
	mu       sync.Mutex
	new, old map[string]V
}

// Get gives a key's value, if the map remembers it.
func (m *Map[V]) Get(key string) (V, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.get(key)
}

// Set stores a value, and tells whether the map already had the key.
func (m *Map[V]) Set(key string, value V) (had bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	_, had = m.get(key)
	if m.new == nil || len(m.new) == generation {
		m.old, m.new = m.new, map[string]V{}
	}
	m.new[key] = value
	return had
}

// Delete forgets a key.
func (m *Map[V]) Delete(key string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.new, key)
	delete(m.old, key)
}

func (m *Map[V]) get(key string) (V, bool) {
	value, ok := m.new[key]
	if !ok {
		value, ok = m.old[key]
	}
	return value, ok
}
