package spare

import (
	"runtime"
	"sync"
	"testing"
)

func TestAPoolKeepsAFewValuesThroughCollections(t *testing.T) {
	p := NewPool[int]()
	var loans []*Loan[int]
	for range len(p.kept) + 3 {
		loans = append(loans, p.Get())
	}
	for _, loan := range loans {
		loan.Value = 1
		p.Put(loan)
	}
	runtime.GC()
	runtime.GC()
	kept := 0
	for p.Get().Value == 1 {
		kept++
	}
	if kept != len(p.kept) {
		t.Errorf("it kept %d values, want %d", kept, len(p.kept))
	}
}

func TestAValueHasOneBorrowerAtATime(t *testing.T) {
	p := NewPool[int]()
	var borrowers sync.WaitGroup
	for borrower := range 8 {
		borrowers.Go(func() {
			for range 1000 {
				loan := p.Get()
				loan.Value = borrower
				runtime.Gosched()
				if loan.Value != borrower {
					t.Error("another borrower wrote to the value")
				}
				p.Put(loan)
			}
		})
	}
	borrowers.Wait()
}
