package timelineboard

import "testing"

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	const size = 2000
	var c cache[int]
	computed := 0
	for i := range 10 * cacheBytes / size {
		c.get(row{rowStyle: rowStyle{size: i + 1}}, func() (int, int) { return i, size })
		c.get(row{}, func() (int, int) { computed++; return 0, size })
	}
	if kept := (len(c.young) + len(c.aged)) * size; kept > 2*cacheBytes || computed != 1 {
		t.Errorf("it keeps %d bytes, and computed the row in use %d times", kept, computed)
	}
}
