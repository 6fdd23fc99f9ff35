package host

import (
	"context"
	"sync"
)

// computerTurns gives each table that waits for a computer one goroutine.
type computerTurns struct {
	ctx    context.Context
	cancel context.CancelFunc

	mu     sync.Mutex
	idle   *sync.Cond
	served map[uint64]bool // true if the table was woken again meanwhile
}

func newComputerTurns() *computerTurns {
	c := &computerTurns{served: map[uint64]bool{}}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.idle = sync.NewCond(&c.mu)
	return c
}

// serve runs a table's job in a goroutine of its own. If the table is already
// being served, the job runs once more afterwards. The job must not panic.
func (c *computerTurns) serve(id uint64, job func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ctx.Err() != nil {
		return
	}
	_, running := c.served[id]
	c.served[id] = running
	if running {
		return
	}
	go func() {
		for again := true; again; again = c.finish(id) {
			job()
		}
	}()
}

func (c *computerTurns) finish(id uint64) (again bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.served[id] && c.ctx.Err() == nil {
		c.served[id] = false
		return true
	}
	delete(c.served, id)
	c.idle.Broadcast()
	return false
}

func (c *computerTurns) wait() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.served) > 0 {
		c.idle.Wait()
	}
}

// stop drops what is being thought. Those turns are stored, so none is lost.
func (c *computerTurns) stop() {
	c.cancel()
	c.wait()
}
