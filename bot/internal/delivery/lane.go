package delivery

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/stack"
	"spelbord/commands/chat"
)

// maxFailures is how many failures in a row a lane bears before it does without
// its token, its place ahead of the queue, and having the old board deleted first.
const maxFailures = 3

// phase is the step that a lane takes next.
//
//	reading → choosing → sending   → deleting → reporting → reading
//	          choosing → answering → deleting     (a click's answer carries the board)
//	                     answering → sending      (that answer failed)
//	          choosing → reading                  (a request has just named the lane)
//	reading → tidying → finished                  (nothing is owed)
//
// After a failure the lane sleeps. It then starts again from reading, so that it
// sends the latest board, unless the delivery has arrived: then it repeats the
// step that failed. Reporting comes last, so a kill at any point leaves the lane
// owed, and the next start finds what is in the channel and takes the remaining steps.
type phase int

const (
	reading   phase = iota // ask the outbox for the first delivery
	choosing               // decide whether it is a click's answer, or goes beside the answer
	answering              // answer the click with it
	sending                // post it, edit the live board, or open the thread
	deleting               // delete the messages that it replaces
	reporting              // tell the outbox what became of it
	tidying                // delete what was put off, and look for posts that landed late
	finished
)

// lane sends one queue's deliveries, in order. It belongs to the goroutine that runs it.
type lane struct {
	*Config
	id       chat.Lane
	mailbox  *mailbox
	underWay func(channel string) []*Request

	phase    phase
	asked    bool           // a request has named the lane, and no board has gone since
	offer    *offer         // from reading to answering; may be nil
	delivery *chat.Delivery // from reading to reporting
	receipt  chat.Receipt   // from sending to reporting
	failures int            // in a row
	sender   sender
}

// pause is what a lane asks of the scheduler when it can go no further.
type pause struct {
	finished      bool // nothing is left to do; otherwise the lane sleeps
	wait          time.Duration
	priority      rest.Priority // at which it wakes
	endsOnChange  bool          // a change that the lane has not read makes the wait needless
	endsOnRequest bool          // so does one that a person is waiting for
}

func newLane(config *Config, id chat.Lane, m *mailbox, underWay func(string) []*Request) *lane {
	return &lane{
		Config: config, id: id, mailbox: m, underWay: underWay,
		sender: sender{Config: config, lane: id, interrupt: m.requested, changed: m.changed, priority: rest.Background},
	}
}

// run takes steps until the lane is empty or must wait. The permit, which may be nil, is for its first call.
func (l *lane) run(ctx context.Context, permit *rest.Permit) pause {
	l.sender.permit = permit
	defer l.sender.releasePermit()
	defer l.declineOffer()
	for l.phase != finished && ctx.Err() == nil {
		var next phase
		err := l.Recorder.Try("delivery", func() (err error) {
			next, err = l.step(ctx)
			return err
		})
		if err != nil {
			next = l.retryPhase()
		}
		l.phase = next
		if err != nil && !errors.Is(err, rest.ErrInterrupted) && ctx.Err() == nil {
			return l.backOff(err)
		}
	}
	l.phase = reading
	check := l.sender.unconfirmed.check
	if check == nil {
		return pause{finished: true}
	}
	l.sender.priority, l.failures = rest.Background, 0
	return pause{wait: time.Until(check.due), priority: rest.Background, endsOnChange: true, endsOnRequest: true}
}

// step does the work of the present phase, and gives the next. After an error, retryPhase gives it instead.
func (l *lane) step(ctx context.Context) (phase, error) {
	switch l.phase {
	case reading:
		return l.read()
	case choosing:
		return l.choose(), nil
	case answering:
		return l.answer(), nil
	case sending:
		return deleting, l.send(ctx)
	case deleting:
		return reporting, l.delete(ctx)
	case reporting:
		return reading, l.report()
	default:
		return finished, l.sender.tidy(ctx)
	}
}

// retryPhase is where the lane goes on if the present phase fails.
func (l *lane) retryPhase() phase {
	if l.phase == deleting || l.phase == reporting {
		return l.phase
	}
	return reading
}

func (l *lane) read() (phase, error) {
	if r := l.mailbox.take(); r != nil {
		l.declineOffer()
		l.asked, l.offer = true, r.offer
		l.sender.accept(r)
	}
	stack.Grow() // The collector may have shrunk it while the lane waited.
	d, err := l.Outbox.Next(l.id)
	if err != nil {
		return reading, fmt.Errorf("reading the outbox: %w", err)
	}
	l.delivery = d
	if d == nil {
		l.declineOffer()
		return tidying, nil
	}
	return choosing, nil
}

func (l *lane) choose() phase {
	// A lane that was already running can read a move just before its request names the lane.
	// A thread waits for nobody, because the request may be waiting for the thread.
	if !l.asked && l.delivery.Thread == nil {
		l.awaitRequests()
		if l.mailbox.requested.raised() {
			return reading
		}
	}
	if l.offer.suits(l.delivery) && l.sender.trustsLiveBoard() {
		return answering
	}
	l.declineOffer()
	return sending
}

// awaitRequests waits a moment for the requests under way in the delivery's channel to
// name their lanes. It waits no longer once any request has named this one.
func (l *lane) awaitRequests() {
	if awaitAll(l.underWay(l.delivery.Channel), started, l.Handover, l.mailbox.requested) {
		l.mailbox.requested.raise() // Receiving it has lowered it.
	}
}

// declineOffer lets the click that the lane could have answered be acknowledged.
func (l *lane) declineOffer() {
	l.offer.decline()
	l.offer = nil
}

func (l *lane) answer() phase {
	offer := l.offer
	l.offer = nil
	if !offer.take() || !l.sender.answerWithBoard(offer, l.delivery) {
		return sending
	}
	l.receipt = chat.Receipt{Message: offer.Message}
	return deleting
}

// send fails only if another attempt may succeed. A lasting refusal goes into the receipt.
func (l *lane) send(ctx context.Context) error {
	receipt, err := l.sender.send(ctx, l.delivery)
	if rest.Temporary(err) {
		return err
	}
	if err != nil {
		receipt.Failure = rest.AsError(err).Failure()
		l.Recorder.Log.Warn("a delivery was refused", "lane", l.id, "channel", l.delivery.Channel, "error", err)
	}
	l.receipt = receipt
	return nil
}

// delete puts its work off rather than hold up a newer delivery, which keeps the lane owed in its turn.
func (l *lane) delete(ctx context.Context) error {
	err := l.sender.deleteStale(ctx)
	moreIsOwed := errors.Is(err, rest.ErrInterrupted) || l.mailbox.changed.raised() || l.mailbox.requested.raised()
	if ctx.Err() == nil && (moreIsOwed || l.failures >= maxFailures) {
		return nil
	}
	return err
}

func (l *lane) report() error {
	l.sender.releasePermit() // The report waits for the disk, and another lane can use the permit meanwhile.
	err := l.Outbox.Done(l.delivery, l.receipt)
	if err != nil {
		return fmt.Errorf("recording a delivery: %w", err)
	}
	outcome := [...]string{chat.Delivered: "delivered", chat.Gone: "gone", chat.Forbidden: "forbidden", chat.Unwelcome: "unwelcome"}
	l.Recorder.Deliveries.WithLabelValues(outcome[l.receipt.Failure]).Inc()
	if l.delivery.Board != nil {
		l.asked = false
		// In a rush the next move shares this report's commit. If the lane read that move
		// before its request had named the lane, it would draw the board twice.
		l.awaitRequests()
	}
	l.delivery = nil
	if len(l.sender.stale) == 0 {
		l.failures = 0
	}
	return nil
}

// backOff notes a temporary failure, and gives the sleep that follows it.
func (l *lane) backOff(err error) pause {
	if l.phase == reading {
		l.delivery = nil
	} else {
		l.delivery = withoutFileData(l.delivery)
	}
	e := rest.AsError(err)
	wait := e.Wait
	if !e.Throttled() { // Keeping to a known limit is no failure.
		l.failures++
		wait = max(wait, l.Client.Backoff.After(l.failures))
		if l.failures&(l.failures-1) == 0 { // The 1st, 2nd, 4th and so on, so that an outage does not flood the log.
			l.Recorder.Log.Warn("a delivery failed, and will be tried again", "lane", l.id, "failures", l.failures, "error", err)
		}
		if l.failures >= maxFailures {
			l.sender.priority, l.sender.token, l.sender.request = rest.Background, nil, nil
		}
	}
	return pause{wait: wait, priority: l.sender.priority, endsOnChange: l.failures == 0, endsOnRequest: l.phase != reporting}
}

// withoutFileData copies a delivery that has arrived, so that a sleeping lane holds no picture.
func withoutFileData(d *chat.Delivery) *chat.Delivery {
	light := *d
	light.Message.Files = slices.Clone(light.Message.Files)
	for i := range light.Message.Files {
		light.Message.Files[i].Data = nil
	}
	return &light
}
