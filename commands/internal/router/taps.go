package router

import (
	"maps"
	"strconv"
	"sync"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

const (
	// repeatWindow is how long after its answer a private button counts as
	// already pressed. The answer needs that long to reach a slow phone.
	repeatWindow = time.Second

	// doubleTapWindow is longer than any double tap, and shorter than reading a
	// changed message and tapping again.
	doubleTapWindow = 400 * time.Millisecond
)

// taps remembers each user's last tap on a message, so that a double tap acts
// once. It is only a courtesy: a move is guarded by its revision, which is stored.
type taps struct {
	now func() table.Instant

	mu      sync.Mutex
	last    map[tapper]*tap
	sweepAt int
}

type tapper struct{ user, message string }

type tap struct {
	what  string
	at    table.Instant
	until table.Instant // when it may be repeated; zero while it is being answered
}

func newTaps(now func() table.Instant) *taps {
	return &taps{now: now, last: map[tapper]*tap{}, sweepAt: sweepAt}
}

// begin notes a tap. It returns nil if the tap repeats the one before it.
func (t *taps) begin(who tapper, what string) *tap {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.now()
	if last := t.last[who]; last != nil && last.what == what && (last.until == 0 || last.at < now && now < last.until) {
		return nil
	}
	if len(t.last) >= t.sweepAt {
		maps.DeleteFunc(t.last, func(_ tapper, old *tap) bool { return old.until != 0 && old.until <= now })
		t.sweepAt = len(t.last) + sweepAt
	}
	t.last[who] = &tap{what: what, at: now}
	return t.last[who]
}

func (t *taps) end(answered *tap, window time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	answered.until = t.now().Add(window)
}

// once answers a tap, unless it repeats the caller's last one on that message.
// A repeat is acknowledged in silence, which leaves the first answer standing.
func (c *Call) once(what string, window time.Duration, answer func() (chat.Reply, error)) (chat.Reply, error) {
	if c.Message == "" {
		return answer()
	}
	first := c.router.taps.begin(tapper{c.User.ID, c.Message}, what)
	if first == nil {
		return chat.Reply{}, nil
	}
	var guard time.Duration // a tap that failed may be tried again at once
	defer func() { c.router.taps.end(first, guard) }()
	reply, err := answer()
	if err == nil {
		guard = window
	}
	return reply, err
}

// Debounced answers a tap on a public button that stays under the finger, and
// would act again. Buttons that may take each other's place share a group.
func (c *Call) Debounced(group string, answer func() (chat.Reply, error)) (chat.Reply, error) {
	return c.once(group, doubleTapWindow, answer)
}

// Stamp is the present time, for the ID of a button that takes the place of the
// one that was just tapped.
func (c *Call) Stamp() string { return strconv.FormatInt(int64(c.Host.Now()), 36) }

// Hasty reports whether a button was tapped so soon after its [Call.Stamp] that
// this is the second half of a double tap, which was aimed at another button.
func (c *Call) Hasty(stamp string) bool {
	at, err := strconv.ParseInt(stamp, 36, 64)
	since := c.Host.Now().Sub(table.Instant(at))
	return err == nil && c.Picked == "" && 0 < since && since < doubleTapWindow
}
