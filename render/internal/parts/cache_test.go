package parts

import "testing"

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	const size, room = 2000, 50
	c := newCache(room * size)
	c.add("in use", 7, size)
	for key := range 10 * room {
		c.add(key, key, size)
		if value, _ := c.get("in use"); value != 7 {
			t.Fatalf("after %d others, the value in use is %v", key+1, value)
		}
	}
	if _, found := c.get(0); found || c.entries.Len() != room {
		t.Errorf("it keeps %d values, want %d; the oldest among them: %t", c.entries.Len(), room, found)
	}
}

func TestAValueLargerThanTheCacheIsNotKept(t *testing.T) {
	c := newCache(100)
	c.add(1, 7, 101)
	if c.entries.Len() > 0 || c.unfilled() != 100 {
		t.Errorf("it keeps %d values, and has room for %d bytes", c.entries.Len(), c.unfilled())
	}
}

func TestAValueTakesItsRoomOnceAndGivesItBack(t *testing.T) {
	c := newCache(100)
	c.add(1, 7, 30)
	c.add(1, 7, 30)
	c.add(2, 8, 20)
	c.deleteFunc(func(key any) bool { return key == 2 })
	if c.unfilled() != 70 {
		t.Errorf("it has room for %d bytes, want 70", c.unfilled())
	}
}
