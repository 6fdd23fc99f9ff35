package bot

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

// patient gives a world in which no time limit is reached, however busy the machine is.
func patient(t *testing.T, inPlace bool, arrange ...func(*world)) *world {
	t.Helper()
	w := newWorld(t, sandbox.Config{AnswerWithin: time.Minute})
	w.timing.call, w.timing.deferAfter = time.Hour, time.Hour
	for _, f := range arrange {
		f(w)
	}
	w.start()
	w.open(1, w.channel)
	w.editInPlace(inPlace)
	return w
}

func TestAClickIsAnsweredWithTheBoardThatStaysInPlace(t *testing.T) {
	t.Parallel()
	w := patient(t, true)
	old, start := w.board(), time.Now()
	answer := w.answer(w.ann.Click(old, "Move"))
	if answer.Callback != sandbox.CallbackUpdate || answer.Message.ID != old.ID || answer.Message.Content != "move 2" {
		t.Errorf("callback %d showed %q", answer.Callback, answer.Message.Content)
	}
	w.wantBoard(w.channel, 2)
	w.wantCalls(start, callback)
}

func TestABoardDoesNotWaitForTheAnswer(t *testing.T) {
	type way struct{ click, inPlace bool }
	together(t, map[string]way{"click": {true, false}, "command": {false, false}, "command in place": {false, true}}, func(t *testing.T, c way) {
		w := patient(t, c.inPlace)
		draws := read(w.parlour, &w.parlour.draws)
		callbacks := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteCallback})
		var in *sandbox.Interaction
		if c.click {
			in = w.ann.Click(w.board(), "Move")
		} else {
			in = w.ann.Run(w.channel, "move", nil)
		}
		w.awaitBoard(w.channel, 2)
		if drawn := read(w.parlour, &w.parlour.draws) - draws; drawn != 1 {
			t.Errorf("the board was drawn %d times", drawn)
		}
		w.parlour.tick(1) // Nor does a later one.
		w.awaitBoard(w.channel, 3)
		if w.bot.scheduler.UnderWay(w.channel) == nil {
			t.Error("the boards came only after the answer was given up")
		}
		callbacks.Lift()
		w.answer(in)
		w.wantBoard(w.channel, 3)
	})
}

func TestSlowDrawingDoesNotHoldUpTheAcknowledgement(t *testing.T) {
	t.Parallel()
	w := patient(t, true, func(w *world) { w.timing.deferAfter = 50 * time.Millisecond })
	drawn, board := make(chan struct{}), w.board()
	w.parlour.locked(func() { w.parlour.onNext = func() error { <-drawn; return nil } })
	answer, err := w.ann.Click(board, "Move").Ack(w.ctx)
	close(drawn)
	w.check(err)
	if now := w.wantBoard(w.channel, 2); answer.Callback != sandbox.CallbackDeferredUpdate || now.ID != board.ID {
		t.Errorf("callback %d, and the board moved from %s to %s", answer.Callback, board.ID, now.ID)
	}
}

func TestAnAnswerDoesNotOvertakeAnEarlierBoard(t *testing.T) {
	t.Parallel()
	w := patient(t, true)
	edits := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Method: http.MethodPatch})
	w.parlour.tick(1)
	w.eventually("the edit hangs", func() bool { return edits.Hits() == 1 })
	var moved sync.WaitGroup
	moved.Add(2)
	w.handle(func(r chat.Request) chat.Reply {
		defer moved.Done()
		return w.parlour.move(r)
	})
	first, second := w.ann.Click(w.board(), "Move"), w.ann.Click(w.board(), "Move")
	moved.Wait()
	edits.Lift()
	w.answer(first)
	w.answer(second)
	w.wantBoard(w.channel, 4)
}

func TestALaterBoardDoesNotOvertakeAnAnswer(t *testing.T) {
	t.Parallel()
	w := patient(t, true)
	callbacks := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteCallback})
	click := w.ann.Click(w.board(), "Move")
	w.eventually("the answer hangs", func() bool { return callbacks.Hits() == 1 })
	w.parlour.tick(1)
	callbacks.Lift()
	w.answer(click)
	w.wantBoard(w.channel, 3)
}

func TestABoardThatFailsAsTheAnswerFollowsTheAcknowledgement(t *testing.T) {
	together(t, map[string]sandbox.Fault{
		"refused": {Kind: sandbox.Refused, Code: 50035}, "server error": {Kind: sandbox.ServerError}, "lost reply": {Kind: sandbox.LostReply},
	}, func(t *testing.T, fault sandbox.Fault) {
		w := patient(t, true)
		fault.Route, fault.Times = sandbox.RouteCallback, 1
		w.Inject(fault)
		start := time.Now()
		w.answer(w.ann.Click(w.board(), "Move"))
		w.wantBoard(w.channel, 2)
		w.wantCalls(start, callback, callback, editOriginal)
	})
}

func TestAnAnswerThatLandsLateIsMended(t *testing.T) {
	t.Parallel()
	w := patient(t, true)
	slow := w.Inject(sandbox.Fault{Kind: sandbox.Slow, Route: sandbox.RouteCallback, Wait: time.Hour, Times: 1})
	w.check(w.ann.Click(w.board(), "Move").Err())
	w.eventually("the answer hangs", func() bool { return slow.Hits() == 1 })
	w.parlour.tick(1)
	w.awaitBoard(w.channel, 3)
	served := w.Stats().Requests
	slow.Lift()
	w.eventually("it lands", func() bool { return w.Stats().Requests > served })
	w.wantBoard(w.channel, 3)
}

func TestAKillAfterTheAnswerLeavesOneBoard(t *testing.T) {
	t.Parallel()
	w := patient(t, true, func(w *world) { w.timing.finish = time.Millisecond })
	old := w.board()
	w.parlour.locked(func() { w.parlour.diskFull = true })
	w.answer(w.ann.Click(old, "Move"))
	w.check(w.stop())
	w.bot.scheduler.Close()
	w.parlour.locked(func() { w.parlour.diskFull = false })
	w.start()
	if now := w.wantBoard(w.channel, 2); now.ID != old.ID {
		t.Error("the board was posted again")
	}
}
