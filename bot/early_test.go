package bot

import (
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

// clickUnanswered clicks the board, and returns when the next one is ready behind a callback that hangs.
func (w *world) clickUnanswered() (answer func(), draws int) {
	draws = read(w.parlour, &w.parlour.draws) + 1
	callbacks := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteCallback})
	click := w.ann.Click(w.board(), "Move")
	w.eventually("the board is ready", func() bool { return callbacks.Hits() == 1 && read(w.parlour, &w.parlour.draws) == draws })
	return func() { callbacks.Lift(); w.answer(click) }, draws
}

func TestBoardIsMadeReadyDuringTheAnswerAndSentAfterIt(t *testing.T) {
	t.Parallel()
	w := playing(t, func(w *world) { w.timing.call, w.timing.handover = time.Hour, 0 })
	start := time.Now()
	answer, draws := w.clickUnanswered()
	answer()
	w.wantBoard(w.channel, 2)
	w.wantCalls(start, callback, post, deleteOriginal)
	if again := read(w.parlour, &w.parlour.draws) - draws; again > 0 {
		t.Errorf("the board was drawn %d times more", again)
	}
}

func TestSlowAnswerHoldsUpNoLaterBoard(t *testing.T) {
	t.Parallel()
	w := playing(t, func(w *world) { w.timing.call, w.timing.handover = time.Hour, 0 })
	start := time.Now()
	answer, _ := w.clickUnanswered()
	w.parlour.tick(1)
	w.awaitBoard(w.channel, 3)
	answer()
	w.wantBoard(w.channel, 3)
	if calls := w.calls(start, 3); len(calls) != 3 {
		t.Errorf("the calls are %q, want the answer and only the later board", calls)
	}
}
