package spare

import (
	"runtime"
	"testing"
)

func TestAPoolKeepsAFewValuesThroughCollections(t *testing.T) {
	p := NewPool[int]()
	for range cap(p.idle) + 3 {
		p.Put(new(1))
	}
	runtime.GC()
	runtime.GC()
	kept := 0
	for *p.Get() == 1 {
		kept++
	}
	if kept != cap(p.idle) {
		t.Errorf("it kept %d values, want %d", kept, cap(p.idle))
	}
}
