package delivery

import (
	"sync"
	"time"

	"spelbord/commands/chat"
)

// Click is a click on a public message that needs no private reply. Its answer can
// therefore be that message's new content, which saves a round trip.
type Click struct {
	Message string

	// Until is how long the answer can wait for a lane to draw the board.
	Until time.Time

	// Fits tells whether a board is small enough to arrive in time.
	Fits func(*chat.Message) bool

	// Update makes one attempt at answering the click with a board.
	Update func(*chat.Message) error
}

// offer lets one of a request's lanes answer its click. The request waits until a lane
// has done so, until all have declined, or until its time is up. Nil is no offer.
type offer struct {
	Click
	settled chan struct{}

	mu        sync.Mutex
	undecided int // lanes that may still take it; 0 once it is taken or withdrawn
}

func newOffer(click *Click, lanes int) *offer {
	if click == nil || lanes == 0 {
		return nil
	}
	return &offer{Click: *click, settled: make(chan struct{}), undecided: lanes}
}

// suits tells whether a delivery is an edit of the clicked message.
func (o *offer) suits(d *chat.Delivery) bool {
	return o != nil && d.Board != nil && d.Board.InPlace && d.Board.Live == o.Message && o.Fits(&d.Message)
}

// decline says that one lane has no use for the offer.
func (o *offer) decline() {
	if o == nil {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.undecided == 1 {
		close(o.settled)
	}
	o.undecided = max(o.undecided-1, 0)
}

// take gives the caller the sole right to answer, unless that is gone.
func (o *offer) take() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	open := o.undecided > 0
	o.undecided = 0
	return open
}

// answer uses an offer that the caller has taken, and lets the request go on.
func (o *offer) answer(board *chat.Message) error {
	defer close(o.settled)
	return o.Update(board)
}

// wait returns when no lane is using the offer, or ever will.
func (o *offer) wait() {
	if o == nil {
		return
	}
	timeout := time.NewTimer(time.Until(o.Until))
	defer timeout.Stop()
	select {
	case <-o.settled:
	case <-timeout.C:
		if !o.take() {
			<-o.settled
		}
	}
}
