package e2e

import (
	"slices"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	life "spelbord/games/table"
)

// The calls that a turn is made of.
const (
	callback       = "POST " + sandbox.RouteCallback
	editOriginal   = "PATCH " + sandbox.RouteOriginal
	deleteOriginal = "DELETE " + sandbox.RouteOriginal
	listMessages   = "GET " + sandbox.RouteMessages
	post           = "POST " + sandbox.RouteMessages
	editMessage    = "PATCH " + sandbox.RouteMessage
	deleteMessage  = "DELETE " + sandbox.RouteMessage
)

// withCube is a game in which one click on the board passes the turn: Double, and then Take.
func withCube() game { return game{"backgammon", "play backgammon", 2, sandbox.Options{"cube": true}} }

// calls lists the calls in a table's channel from a time on.
func (tb *table) calls(since time.Time) (calls []string) {
	requests := tb.w.Requests()
	slices.SortStableFunc(requests, func(a, b sandbox.Request) int { return a.At.Compare(b.At) })
	for _, r := range requests {
		if r.Channel == tb.channel && !r.At.Before(since) {
			calls = append(calls, r.Method+" "+r.Route)
		}
	}
	return calls
}

// other is the player who is not to move.
func (tb *table) other(t *testing.T) *sandbox.User {
	t.Helper()
	return tb.people[1-slices.Index(tb.people, tb.shown(t).movers[0])]
}

// click makes a move by its button on the board.
func (tb *table) click(t *testing.T, text string) {
	t.Helper()
	b := tb.shown(t)
	tb.press(t, b.movers[0], b.Message, text)
}

func TestTheCallsOfATurn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{RequestLog: 10_000})
	tables := w.unwatched(withCube(), chess(), chess())
	clicked, typed, picked := tables[0], tables[1], tables[2]
	w.start()
	w.idle()
	if calls, want := typed.calls(time.Time{}), []string{listMessages, post}; !slices.Equal(calls, want) {
		t.Errorf("a board owed at the start took the calls %q, want %q", calls, want)
	}

	turn := func(name string, tb *table, pings int, act func(), want ...string) {
		t.Helper()
		next := tb.other(t)
		since, pinged := time.Now(), tb.pingsOf(next)
		act()
		tb.shown(t)
		w.idle()
		calls := tb.calls(since)
		if time.Since(since) > prompt { // A slow answer is deferred, and filled in by one call more.
			calls, want = withoutFilling(calls), withoutFilling(want)
		}
		slices.Sort(calls) // The answer and the board go side by side.
		slices.Sort(want)
		if !slices.Equal(calls, want) {
			t.Errorf("%s took the calls\n%q, want\n%q", name, calls, want)
		}
		if got := tb.pingsOf(next) - pinged; got != pings {
			t.Errorf("%s pinged the next player %d times, want %d", name, got, pings)
		}
	}
	turn("a click", clicked, 1, func() { clicked.click(t, "double") }, callback, post, deleteOriginal)
	turn("a click that is watched", clicked, 0, func() { clicked.click(t, "take") }, callback)
	turn("a typed move", typed, 1, func() { typed.moves(t, "e4") }, callback, post, deleteMessage)
	turn("a typed move that is watched", typed, 0, func() { typed.moves(t, "e5") }, callback, editMessage)

	white, black := picked.people[0], picked.people[1]
	// White taps the menu before the bot hears that it has arrived, which must cost no call.
	late := w.Inject(sandbox.Fault{Kind: sandbox.LateReply, Route: sandbox.RouteCallback, Times: 1, Wait: time.Second})
	panel := told(t, white.Pick(picked.shown(t).Message, "Knight g1"))
	turn("a private menu", picked, 1, func() {
		picked.press(t, white, panel, "Nf3")
		picked.shown(t)
		w.idle()
		late.Lift()
	}, callback, post, deleteMessage)
	panel = told(t, black.Pick(picked.shown(t).Message, "Knight g8"))
	// The board stays where it is, so the spent panel is cleared away.
	turn("a private menu that is watched", picked, 0, func() {
		picked.press(t, black, panel, "Nf6")
		w.until("the panel to go", func() bool {
			_, there := black.Message(picked.channel, panel.ID)
			return !there
		})
	}, callback, deleteOriginal, editMessage)
}

func withoutFilling(calls []string) []string {
	return slices.DeleteFunc(calls, func(call string) bool { return call == editOriginal })
}

func TestTheCallsOfATimer(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{RequestLog: 100})
	tb := w.unwatched(chess())[0]
	w.start()
	w.idle()
	before := tb.shown(t)
	w.kill()
	w.alter(tb, func(stored *life.Table) { stored.Clock.Nudge = life.At(time.Now().Add(-time.Minute)) })

	since := time.Now()
	w.start()
	w.until("the nudge", func() bool { return tb.pingsOf(tb.people[0]) == 2 })
	w.idle()
	if calls, want := tb.calls(since), []string{post}; !slices.Equal(calls, want) {
		t.Errorf("a nudge took the calls %q, want %q", calls, want)
	}
	if tb.shown(t).ID != before.ID {
		t.Error("a nudge replaced the board, on which the player may be choosing")
	}

	tb.moves(t, "e4")
	w.until("the spent nudge to be deleted", func() bool { return len(w.public(tb.channel)) == 1 })
}
