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
	if kept := (len(c.young) + len(c.aged)) * size; kept > 2*generationBytes || computed != 1 {
		t.Errorf("it keeps %d bytes, and computed the value in use %d times", kept, computed)
	}
}
