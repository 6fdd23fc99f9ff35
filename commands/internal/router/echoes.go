package router

import (
	"errors"
	"maps"
	"sync"

	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// echoes knows the second half of a double tap on a public button. Unlike [taps] it
// holds nothing back, since the same button may be a legal move twice running.
type echoes struct {
	now func() table.Instant

	mu      sync.Mutex
	last    map[echoKey]echo
	sweepAt int
}

// echoKey leaves out a control's number, since the first tap may have brought a new revision's button.
type echoKey struct {
	tapper
	verb present.Verb
	text string
}

type echo struct {
	underWay int
	worked   table.Instant // when such a tap last did
}

func newEchoes(now func() table.Instant) *echoes {
	return &echoes{now: now, last: map[echoKey]echo{}, sweepAt: sweepAt}
}

func (e *echoes) begin(key echoKey) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.last) >= e.sweepAt {
		now := e.now()
		maps.DeleteFunc(e.last, func(_ echoKey, old echo) bool { return old.underWay == 0 && now.Sub(old.worked) >= doubleTapWindow })
		e.sweepAt = len(e.last) + sweepAt
	}
	taps := e.last[key]
	taps.underWay++
	e.last[key] = taps
}

// end reports whether a tap has a twin, which is still under way or has just worked.
func (e *echoes) end(key echoKey, worked bool) (twin bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	taps, now := e.last[key], e.now()
	taps.underWay--
	twin = taps.underWay > 0 || taps.worked < now && now.Sub(taps.worked) < doubleTapWindow
	if worked {
		taps.worked = now
	}
	e.last[key] = taps
	return twin
}

// forgiving answers a tap on a public message. If it is refused only because its twin
// came first, the caller is not told off.
func (c *Call) forgiving(control present.Control, answer func() (chat.Reply, error)) (reply chat.Reply, err error) {
	key, worked := echoKey{tapper{c.User.ID, c.Message}, control.Verb, control.Text}, false
	c.router.echoes.begin(key)
	defer func() { // also after a panic, or every later refusal would seem to have a twin
		twin := c.router.echoes.end(key, worked)
		if _, refused := errors.AsType[*games.Refusal](err); refused && twin {
			reply, err = chat.Reply{}, nil
		}
	}()
	reply, err = answer()
	worked = err == nil
	return reply, err
}
