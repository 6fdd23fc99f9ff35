package memo

import "testing"

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	const size = 2000
	const generationBytes = 1 << 20
	c := New[int, int](2 * generationBytes)
	computed := 0
	for i := range 10 * generationBytes / size {
		c.Get(i+1, func() (int, int) { return i, size })
		c.Get(0, func() (int, int) { computed++; return 0, size })
	}
	if kept := len(c.entries) * size; kept > 2*generationBytes || computed != 1 {
		t.Errorf("it keeps %d bytes, and computed the value in use %d times", kept, computed)
	}
}

func TestValuesThatAreUsedOnceDoNotPushOutThoseThatComeBack(t *testing.T) {
	const size, regulars, passersBy = 10_000, 50, 200
	c := New[int, int](2 * regulars * size)
	c.marks = make([]uint16, 1<<22) // so that hardly any two keys share one, whatever the seed
	computed, next := 0, regulars
	for round := range 10 {
		for key := range regulars {
			got := c.Get(key, func() (int, int) {
				if round >= 5 {
					computed++
				}
				return -key, size
			})
			if got != -key {
				t.Fatalf("%d gave %d", key, got)
			}
		}
		for range passersBy {
			c.Get(next, func() (int, int) { return 0, size })
			next++
		}
	}
	if computed > regulars/5 { // Two keys may share a mark.
		t.Errorf("the regular values were computed %d times in the later rounds", computed)
	}
}

func TestAValueLargerThanTheCacheIsGivenButNotKept(t *testing.T) {
	c := New[int, int](100)
	for range 3 {
		if got := c.Get(1, func() (int, int) { return 7, 101 }); got != 7 || len(c.entries) > 0 {
			t.Errorf("it gave %d, and keeps %d values", got, len(c.entries))
		}
	}
}

func TestAProvenValueNeedsNoTrial(t *testing.T) {
	c := New[int, int](1 << 20)
	c.GetProven(0, func() (int, int) { return 1, 10_000 })
	for key := range 500 {
		c.Get(key+1, func() (int, int) { return 0, 10_000 })
	}
	if c.Get(0, func() (int, int) { return 2, 10_000 }) != 1 {
		t.Error("values that were used once pushed it out")
	}
}
