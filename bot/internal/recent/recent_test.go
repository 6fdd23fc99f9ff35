package recent

import (
	"strconv"
	"testing"
)

func TestAMapKeepsTheLatestKeysInAFixedSize(t *testing.T) {
	var m Map[int]
	const count = 5*generation + 7
	for i := range count {
		if m.Set(strconv.Itoa(i), i) {
			t.Fatalf("key %d was there before it was set", i)
		}
	}
	for i := count - generation; i < count; i++ {
		if got, _ := m.Get(strconv.Itoa(i)); got != i {
			t.Fatalf("key %d gives %d", i, got)
		}
	}
	if size := len(m.new) + len(m.old); size > 2*generation {
		t.Errorf("the map holds %d keys", size)
	}
	older := strconv.Itoa(count - generation)
	had := m.Set(older, 0)
	m.Delete(older)
	if _, still := m.Get(older); !had || still {
		t.Errorf("an older key was known: %v, and outlived its deletion: %v", had, still)
	}
}
