package bot

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

func TestABoardIsAFollowUpOnlyWhileTheGlobalLimitRunsShort(t *testing.T) {
	t.Parallel()
	w := playing(t)
	move := 1
	click := func(reply bool, calls ...string) {
		t.Helper()
		start := time.Now()
		w.answer(w.ann.Click(w.board(), "Move"))
		move++
		if board := w.wantBoard(w.channel, move); (board.ReplyTo != "") != reply {
			t.Errorf("move %d replies to %q", move, board.ReplyTo)
		}
		w.wantCalls(start, calls...)
	}
	click(false, callback, post, deleteOriginal)
	release := w.useUpGlobalLimit()
	click(true, callback, followUp, deleteOriginal)
	release()
	click(false, callback, post, deleteOriginal)

	// An ordinary wait for the channel's own limit is no reason, but one of an hour is.
	w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteMessages, Times: 1})
	click(false, callback, post, post, deleteOriginal)
	w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteMessages, Times: 1, Wait: time.Hour})
	click(true, callback, post, followUp, deleteOriginal)
}

func TestAFollowUpSurvivesEveryFault(t *testing.T) {
	together(t, map[string]sandbox.Fault{
		"limited": {Kind: sandbox.RouteLimited}, "server error": {Kind: sandbox.ServerError},
		"lost reply": {Kind: sandbox.LostReply}, "reply of 502": {Kind: sandbox.LostReply, Status: http.StatusBadGateway},
	}, func(t *testing.T, fault sandbox.Fault) {
		w := playing(t)
		fault.Route, fault.Times = sandbox.RouteFollowUps, 1
		injected, release := w.Inject(fault), w.useUpGlobalLimit()
		w.answer(w.ann.Click(w.board(), "Move"))
		w.eventually("the follow-up is hit", func() bool { return injected.Hits() == 1 })
		release()
		w.wantBoard(w.channel, 2)
	})
}

// A computer's reply comes when the token's original, the clicked board, is already deleted.
func TestASecondFollowUpWhoseOriginalIsGoneGoesByTheChannel(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{FollowUpsNeedOriginal: true})
	w.open(1, w.channel)
	release := w.useUpGlobalLimit()
	deletes := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteOriginal})
	followUps := w.Inject(sandbox.Fault{Kind: sandbox.Slow, Route: sandbox.RouteFollowUps, Wait: 1})
	w.answer(w.ann.Click(w.board(), "Move"))
	w.eventually("the old board is being deleted", func() bool { return deletes.Hits() == 1 })
	w.parlour.tick(1)
	deletes.Lift()
	w.eventually("the second follow-up is tried", func() bool { return followUps.Hits() == 2 })
	release()
	if board := w.wantBoard(w.channel, 3); board.ReplyTo != "" {
		t.Error("the board is a follow-up")
	}
}

func TestObsoleteMessagesGoAfterTheDeliveryHasArrived(t *testing.T) {
	t.Parallel()
	w := playing(t)
	nudge := func(obsolete ...string) string {
		w.parlour.change(1, func(t *counter) { t.notices, t.obsolete = []string{"your move"}, obsolete })
		w.idle()
		receipts := read(w.parlour, &w.parlour.receipts)
		return receipts[len(receipts)-1].Message
	}
	second := nudge(nudge())
	if left := w.public(w.channel); len(left) != 2 || left[1].ID != second {
		t.Fatalf("the channel holds %q, want the board and the second notice", w.texts(w.channel))
	}

	w.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteMessages, Code: 200000, Times: 1})
	w.parlour.change(1, func(t *counter) { t.moves, t.obsolete = 2, []string{second} })
	w.idle()
	if got := w.texts(w.channel); !slices.Equal(got, []string{"move 1", "your move"}) {
		t.Errorf("after a board that was refused the channel holds %q", got)
	}

	const longGone = "404"
	start := time.Now()
	w.parlour.change(1, func(t *counter) { t.moves, t.obsolete = 3, []string{second, longGone} })
	w.wantBoard(w.channel, 3)
	w.wantCalls(start, post, remove, remove, remove)
}
