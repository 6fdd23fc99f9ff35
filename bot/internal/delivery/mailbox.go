package delivery

import "sync"

// mailbox is how the scheduler tells a lane of something, whatever the lane is doing.
type mailbox struct {
	changed   signal // the outbox has more than the lane has read
	requested signal // a request made that change, so a person is waiting

	mu       sync.Mutex
	heldFor  *Request // the lane was started for this request, and sends nothing until it ends
	handover handover
}

// handover is what requests have left for a lane since it last looked.
type handover struct {
	urgent bool   // a request has named the lane
	token  *Token // the latest that was lent
}

func newMailbox() *mailbox { return &mailbox{changed: newSignal(), requested: newSignal()} }

func (m *mailbox) holdFor(r *Request) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.heldFor = r
}

// handOver leaves a request's token, which may be nil.
func (m *mailbox) handOver(r *Request, token *Token) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.handover.urgent = true
	if token != nil {
		m.handover.token = token
	}
	if m.heldFor != r { // A lane that is held for this very request has read its change.
		m.changed.raise()
		m.requested.raise()
	}
}

func (m *mailbox) take() handover {
	m.mu.Lock()
	defer m.mu.Unlock()
	h := m.handover
	m.handover = handover{}
	return h
}

// awaitRelease waits for the request that the lane is held for, if there is one.
// It returns false if the outbox changes meanwhile, since a slow answer must not
// hold up a later board.
func (m *mailbox) awaitRelease() (unchanged bool) {
	m.mu.Lock()
	r := m.heldFor
	m.mu.Unlock()
	if r == nil {
		return true
	}
	defer m.holdFor(nil)
	select {
	case <-r.answered:
		return !m.changed.raised()
	case <-m.changed:
		return false
	}
}

// signal is a flag that a goroutine can wait for. Receiving from it lowers it.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raised() bool { return len(s) > 0 }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

func (s signal) lower() {
	select {
	case <-s:
	default:
	}
}
