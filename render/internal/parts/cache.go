package parts

import (
	"container/list"
	"sync"
)

// cache is a least-recently-used cache that is bounded by bytes. It is safe for concurrent use.
type cache struct {
	mu      sync.Mutex
	byKey   map[any]*list.Element
	entries list.List // of *entry, with the one that was used last in front
	room    int       // the bytes that are left
}

type entry struct {
	key, value any
	bytes      int
}

func newCache(bytes int) *cache { return &cache{byKey: map[any]*list.Element{}, room: bytes} }

func (c *cache) get(key any) (value any, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.byKey[key]
	if element == nil {
		return nil, false
	}
	c.entries.MoveToFront(element)
	return element.Value.(*entry).value, true
}

func (c *cache) add(key, value any, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey[key] != nil { // Another caller has computed it meanwhile.
		return
	}
	c.byKey[key] = c.entries.PushFront(&entry{key, value, bytes})
	c.room -= bytes
	for c.room < 0 {
		c.remove(c.entries.Back())
	}
}

func (c *cache) deleteFunc(matches func(key any) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for key, element := range c.byKey {
		if matches(key) {
			c.remove(element)
		}
	}
}

func (c *cache) unfilled() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.room
}

func (c *cache) remove(element *list.Element) {
	e := c.entries.Remove(element).(*entry)
	delete(c.byKey, e.key)
	c.room += e.bytes
}
