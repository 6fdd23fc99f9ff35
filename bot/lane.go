package bot

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"spelbord/commands/chat"
)

const (
	// maxStale is how many old boards may wait for deletion before new ones wait for them.
	maxStale = 8
	// patience is how many failures in a row a lane bears before it does without: the
	// token, its place ahead of the queue, or having the old board deleted first.
	patience = 3
)

// lane sends one queue's deliveries, in order.
//
// A board takes three steps: post it, delete the old one, report it done. The
// report comes last, so a kill at any point leaves the lane owed, and the next
// start finds what is in the channel and takes the remaining steps.
type lane struct {
	courier *courier
	id      chat.Lane
	news    chan struct{} // marked when the outbox has more than the lane has seen
	hurry   chan struct{} // marked as well when that came by a request

	// These are under the courier's lock.
	state   laneState
	alarm   *time.Timer
	offered *pass
	awaited bool // a request has named the lane since it last collected

	// early is closed when the request that the lane was started for is answered.
	// Only the lane changes it, under the courier's lock.
	early <-chan struct{}

	// The rest belongs to the goroutine that serves the lane.
	urgent   bool // somebody is waiting, so its calls go before the queue's
	pass     *pass
	ticket   *ticket // taken for it by dispatch
	failures int

	sent    *chat.Delivery // it has arrived, or never will, and is not yet reported
	receipt chat.Receipt
	stale   []staleBoard
	inbox   string // the channel of a lane of direct messages

	boardInDoubt  bool
	noticeInDoubt *doubt
	editInDoubt   bool
	audit         *audit
}

type staleBoard struct{ channel, message string }

// pass is an answered interaction's token, good for posting in its channel outside the global limit.
type pass struct {
	interaction, token string
	channel            string
	original           string // the clicked message, if the token can edit and delete it
	expires            time.Time
	used               bool // a board has gone by it
}

// serve sends until the lane is empty or must wait.
func (l *lane) serve() {
	c := l.courier
	for {
		var more bool
		var err error
		if panicked := c.guard("delivery", func() { more, err = l.step() }); panicked != nil {
			err = panicked
		}
		if l.ticket != nil {
			l.ticket.release()
			l.ticket = nil
		}
		switch {
		case c.work.Err() != nil:
			return
		case errors.Is(err, errInterrupted):
		case err != nil:
			if c.retire(l, true, l.setback(err)) {
				return
			}
		case more:
		case l.audit != nil:
			l.urgent, l.failures = false, 0
			if c.retire(l, true, time.Until(l.audit.due)) {
				return
			}
		case c.retire(l, false, 0):
			return
		}
	}
}

// step takes one delivery as far as it goes, and tells whether there may be more.
func (l *lane) step() (more bool, err error) {
	l.courier.collect(l)
	if l.sent != nil {
		if err := l.settle(); err != nil {
			return false, err
		}
	}
	unsignal(l.news)
	unsignal(l.hurry)
	d, err := l.courier.service.Next(l.id)
	if err != nil {
		return false, fmt.Errorf("reading the outbox: %w", err)
	}
	if d == nil {
		return false, l.tidy()
	}
	if !l.courier.awaitAnswer(l) {
		return true, nil
	}
	if l.courier.collect(l); l.pass == nil || l.pass.used {
		l.courier.awaitRequests(d.Channel)
		l.courier.collect(l)
	}

	message, err := l.send(d)
	if passing(err) {
		return false, err
	}
	l.sent, l.receipt = d, chat.Receipt{Message: message}
	if err != nil {
		l.receipt = chat.Receipt{Failure: refused(err).failure()}
		l.courier.log.Warn("a delivery was refused", "lane", l.id, "channel", d.Channel, "error", err)
	}
	return true, l.settle()
}

// settle deletes the old boards and reports the delivery. The deletion is put
// off if it would hold up a newer one, which keeps the lane owed in its turn.
func (l *lane) settle() error {
	err := l.deleteStale()
	canWait := errors.Is(err, errInterrupted) || len(l.news) > 0 || l.failures >= patience
	if err != nil && !canWait {
		return err
	}
	if err := l.courier.service.Done(l.sent, l.receipt); err != nil {
		return fmt.Errorf("recording a delivery: %w", err)
	}
	outcome := [...]string{chat.Delivered: "delivered", chat.Gone: "gone", chat.Forbidden: "forbidden", chat.Unwelcome: "unwelcome"}
	l.courier.metrics.deliveries.WithLabelValues(outcome[l.receipt.Failure]).Inc()
	if l.sent = nil; err == nil {
		l.failures = 0
	}
	return nil
}

// tidy does what is left when nothing more is owed.
func (l *lane) tidy() error {
	if l.audit != nil && !time.Now().Before(l.audit.due) {
		if err := l.findLateBoards(); err != nil {
			return err
		}
	}
	return l.deleteStale()
}

// setback notes a failure that may pass, and gives the time to wait.
func (l *lane) setback(err error) time.Duration {
	if l.sent != nil { // A lane that waits holds no picture.
		light := *l.sent
		light.Message.Files = slices.Clone(light.Message.Files)
		for i := range light.Message.Files {
			light.Message.Files[i].Data = nil
		}
		l.sent = &light
	}
	no := refused(err)
	if no.unsent && no.wait > 0 { // Keeping to a known limit is no failure.
		return no.wait
	}
	if l.failures++; l.failures >= patience {
		l.urgent = false
	}
	if l.failures&(l.failures-1) == 0 { // The 1st, 2nd, 4th and so on, so that an outage does not flood the log.
		l.courier.log.Warn("a delivery failed, and will be tried again", "lane", l.id, "failures", l.failures, "error", err)
	}
	return max(no.wait, l.courier.timing.retry.after(l.failures))
}

// do makes a call for the lane. A request interrupts its wait for the global
// limit, since the request's board can go by its token and need not wait.
func (l *lane) do(c call) error {
	rest := l.courier.rest
	if !c.byToken {
		if l.ticket != nil && rest.pacer.pauseLeft() > 0 {
			l.ticket.release()
			l.ticket = nil
		}
		if c.ticket, l.ticket = l.ticket, nil; c.ticket == nil {
			interrupt := l.hurry
			if len(l.stale) >= maxStale {
				interrupt = nil
			}
			var err error
			if c.ticket, err = rest.pacer.take(l.courier.work, !l.urgent, interrupt); err != nil {
				return err
			}
		}
	}
	return rest.do(l.courier.work, c)
}
