package delivery

import "sync"

// mailbox is how the scheduler tells a lane of something, whatever the lane is doing.
type mailbox struct {
	changed   signal // the outbox has more than the lane has read
	requested signal // a request made that change, so a person is waiting

	mu      sync.Mutex
	request *Request // the latest that has named the lane, until the lane takes it
}

func newMailbox() *mailbox { return &mailbox{changed: newSignal(), requested: newSignal()} }

// put leaves a request for the lane. One that the lane has not taken yet is then
// answered without it, since only one of them can carry the board.
func (m *mailbox) put(r *Request) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.request != nil {
		m.request.offer.decline()
	}
	m.request = r
	m.changed.raise()
	m.requested.raise()
}

// take lowers the signals, and gives the request that was left, or nil.
func (m *mailbox) take() *Request {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.changed.lower()
	m.requested.lower()
	r := m.request
	m.request = nil
	return r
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
