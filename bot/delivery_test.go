package bot

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"spelbord/bot/internal/delivery"
	"spelbord/bot/internal/rest"
	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

const (
	callback       = "POST " + sandbox.RouteCallback
	followUp       = "POST " + sandbox.RouteFollowUps
	editOriginal   = "PATCH " + sandbox.RouteOriginal
	deleteOriginal = "DELETE " + sandbox.RouteOriginal
	list           = "GET " + sandbox.RouteMessages
	post           = "POST " + sandbox.RouteMessages
	edit           = "PATCH " + sandbox.RouteMessage
	remove         = "DELETE " + sandbox.RouteMessage
	reopen         = "PATCH " + sandbox.RouteChannel
)

// turn is a way in which a move comes, and the calls that it should cost.
type turn struct {
	move    func(*world)
	inPlace bool
	calls   []string
}

func turns() map[string]turn {
	click := func(w *world) { w.answer(w.ann.Click(w.board(), "Move")) }
	command := func(w *world) { w.answer(w.ann.Run(w.channel, "move", nil)) }
	timer := func(w *world) { w.parlour.tick(1) }
	return map[string]turn{
		"click":            {click, false, []string{callback, post, deleteOriginal}},
		"click in place":   {click, true, []string{callback}},
		"command":          {command, false, []string{callback, post, remove}},
		"command in place": {command, true, []string{callback, edit}},
		"timer":            {timer, false, []string{post, remove}},
		"timer in place":   {timer, true, []string{edit}},
	}
}

func (w *world) editInPlace(on bool) { w.parlour.locked(func() { w.parlour.tables[1].inPlace = on }) }

func TestThePathOfATurn(t *testing.T) {
	together(t, turns(), func(t *testing.T, c turn) {
		w := playing(t)
		w.editInPlace(c.inPlace)
		old, start := w.board(), time.Now()
		c.move(w)
		if kept := w.wantBoard(w.channel, 2).ID == old.ID; kept != c.inPlace {
			t.Errorf("the board kept its message: %v", kept)
		}
		w.wantCalls(start, c.calls...)
	})
}

func TestQuickClicksDoWithoutAGlobalLimitThatIsUsedUp(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.useUpGlobalLimit()
	start := time.Now()
	for move := 1; move <= 50; move++ {
		w.check(w.ann.Click(w.awaitBoard(w.channel, move), "Move").Err())
	}
	w.wantBoard(w.channel, 51)
	calls := w.calls(start, 150)
	if others := slices.DeleteFunc(slices.Clone(calls), func(c string) bool {
		return c == callback || c == followUp || c == deleteOriginal
	}); len(calls) != 150 || len(others) > 0 {
		t.Errorf("50 clicks took %d calls, among them %q", len(calls), others)
	}
}

// Each fault strikes each call of each kind of turn.
func TestATurnSurvivesEveryFault(t *testing.T) {
	together(t, turns(), func(t *testing.T, c turn) {
		w := playing(t, func(w *world) { w.options.GlobalLimit = 5000 })
		w.editInPlace(c.inPlace)
		move := 1
		for _, fault := range []sandbox.Fault{
			{Kind: sandbox.RouteLimited}, {Kind: sandbox.GlobalLimited}, {Kind: sandbox.SharedLimited},
			{Kind: sandbox.ServerError}, {Kind: sandbox.ServerError, Status: 500}, {Kind: sandbox.Refused, Status: 503, Code: 130000},
			{Kind: sandbox.LostReply}, {Kind: sandbox.LostReply, Status: 502}, {Kind: sandbox.Slow},
		} {
			for skip := range c.calls {
				for _, times := range []int{1, 3} {
					fault.Skip, fault.Times, fault.Wait = skip, times, 2*time.Millisecond
					injected := w.Inject(fault)
					move++
					c.move(w)
					w.wantBoard(w.channel, move)
					if injected.Lift(); injected.Hits() == 0 {
						t.Fatalf("%+v hit nothing", fault)
					}
				}
			}
		}
	})
}

func TestRateLimitsAreWaitedOut(t *testing.T) {
	kinds := map[string]sandbox.FaultKind{
		"route": sandbox.RouteLimited, "shared": sandbox.SharedLimited, "global": sandbox.GlobalLimited, "edge": sandbox.EdgeLimited,
	}
	together(t, kinds, func(t *testing.T, kind sandbox.FaultKind) {
		w := playing(t)
		other, third := w.AddChannel(w.guild, "other"), w.AddChannel(w.guild, "third")
		w.open(2, other)
		w.open(3, third)
		limit := w.Inject(sandbox.Fault{Kind: kind, Route: sandbox.RouteMessages, Channel: w.channel, Wait: time.Hour})
		w.parlour.tick(1)
		w.eventually("the lane waits", func() bool { return w.bot.scheduler.State(1) == delivery.Sleeping && limit.Hits() == 1 })

		w.parlour.tick(1)
		w.parlour.tick(2)
		w.answer(w.ann.Click(w.public(third)[0], "Move"))
		w.awaitBoard(third, 2) // Tokens are free of it.
		if kind == sandbox.RouteLimited || kind == sandbox.SharedLimited {
			w.awaitBoard(other, 2)
		} else if w.bot.client.Limiter.Paused() < 50*time.Minute || w.texts(other)[0] != "move 1" {
			t.Error("a global limit did not pause other channels")
		}
		w.answer(w.ann.Click(w.board(), "Move"))
		w.awaitBoard(w.channel, 4)
		if limit.Hits() != 1 {
			t.Errorf("the limit was hit %d times", limit.Hits())
		}
	})
}

// useUpGlobalLimit holds every permit, as a burst of calls would, until the function is called.
func (w *world) useUpGlobalLimit() (release func()) {
	var permits []*rest.Permit
	for range w.bot.client.GlobalLimit * 24 / 25 {
		permit, err := w.bot.client.Limiter.Acquire(w.ctx, rest.Urgent, nil)
		w.check(err)
		permits = append(permits, permit)
	}
	return sync.OnceFunc(func() {
		for _, permit := range permits {
			permit.Release()
		}
	})
}

func TestABucketThatIsUsedUpIsNotTried(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{ChannelLimit: sandbox.Limit{Requests: 2, Per: 100 * time.Millisecond}})
	w.start()
	notices := []string{"a", "b", "c", "d", "e", "f", "g"}
	w.parlour.change(1, func(t *counter) { t.channel, t.notices = w.channel, notices })
	w.idle()
	if got := w.texts(w.channel); !slices.Equal(got, notices) || w.Stats().RateLimited != 0 {
		t.Errorf("the channel holds %q, after %d refusals", got, w.Stats().RateLimited)
	}
}

func TestABoardThatCannotBeEditedIsPostedAnew(t *testing.T) {
	together(t, turns(), func(t *testing.T, c turn) {
		w := playing(t)
		w.editInPlace(c.inPlace)
		w.handle(func(r chat.Request) chat.Reply {
			w.DeleteMessage(w.channel, w.board().ID)
			return w.parlour.move(r)
		})
		if c.calls[0] != callback {
			w.DeleteMessage(w.channel, w.board().ID)
		}
		c.move(w)
		w.wantBoard(w.channel, 2)

		w.handle(w.parlour.move)
		w.Inject(sandbox.Fault{Kind: sandbox.EditLimited, Method: http.MethodPatch, Wait: time.Hour})
		c.move(w)
		w.wantBoard(w.channel, 3)
	})
}

func TestAnArchivedThreadIsReopened(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	w.start()
	thread := w.thread()
	w.open(1, thread)
	w.editInPlace(true)
	w.SetThread(thread, true, false)
	start := time.Now()
	w.parlour.tick(1)
	w.wantBoard(thread, 2)
	w.wantCalls(start, edit, reopen, edit)
}

func TestARefusedFollowUpFallsBackOnTheChannel(t *testing.T) {
	together(t, map[string]sandbox.Fault{
		"dead token":       {Status: 401, Code: 50027},
		"original deleted": {Status: 404, Code: 10008},
		"none left":        {Status: 400, Code: 40094},
	}, func(t *testing.T, fault sandbox.Fault) {
		w := playing(t)
		fault.Kind, fault.Route = sandbox.Refused, sandbox.RouteFollowUps
		refusals, release, start := w.Inject(fault), w.useUpGlobalLimit(), time.Now()
		w.answer(w.ann.Click(w.board(), "Move"))
		w.eventually("the follow-up is refused", func() bool { return refusals.Hits() == 1 })
		release()
		w.wantBoard(w.channel, 2)
		w.wantCalls(start, callback, followUp, post, remove)
	})
}

func TestATokenServesOnlyItsOwnChannel(t *testing.T) {
	t.Parallel()
	w := playing(t)
	other := w.AddChannel(w.guild, "other")
	w.handle(func(chat.Request) chat.Reply { return w.parlour.move(chat.Request{Channel: w.channel}) })
	w.answer(w.ann.Run(other, "move", nil))
	if w.wantBoard(w.channel, 2); len(w.public(other)) != 0 {
		t.Errorf("the other channel holds %q", w.texts(other))
	}
}

func TestPermanentFailures(t *testing.T) {
	type failure struct {
		arrange func(*world, *counter)
		want    chat.Failure
	}
	together(t, map[string]failure{
		"channel deleted": {func(w *world, _ *counter) { w.DeleteChannel(w.channel) }, chat.Gone},
		"may not post":    {func(w *world, _ *counter) { w.SetPermissions(w.channel, sandbox.ViewChannel) }, chat.Forbidden},
		"may not see":     {func(w *world, _ *counter) { w.SetPermissions(w.channel, 0) }, chat.Forbidden},
		"thread locked": {func(w *world, t *counter) {
			t.channel = w.thread()
			w.SetThread(t.channel, true, true)
		}, chat.Forbidden},
		"inbox closed": {func(w *world, t *counter) {
			w.ann.Update(func(p *sandbox.Profile) { p.ClosedDMs = true })
			*t = counter{user: w.ann.ID, notices: []string{"your move"}}
		}, chat.Forbidden},
		"filtered": {func(w *world, _ *counter) {
			w.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteMessages, Status: 403, Code: 200000})
		}, chat.Unwelcome},
		"invalid": {func(w *world, _ *counter) {
			w.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteMessages, Code: 50035})
		}, chat.Unwelcome},
	}, func(t *testing.T, c failure) {
		w := newWorld(t, sandbox.Config{})
		w.start()
		table := counter{channel: w.channel, moves: 1}
		c.arrange(w, &table)
		w.parlour.change(1, func(t *counter) { *t = table })
		w.idle()
		if got := read(w.parlour, &w.parlour.receipts); !slices.Equal(got, []chat.Receipt{{Failure: c.want}}) {
			t.Errorf("the receipts are %v, want one with failure %d", got, c.want)
		}
	})
}

func TestOnlyTheLatestBoardFollowsAnOutage(t *testing.T) {
	t.Parallel()
	w := playing(t)
	outage := w.Inject(sandbox.Fault{Kind: sandbox.ServerError})
	for range 5 {
		w.parlour.tick(1)
	}
	w.eventually("it has been tried a few times", func() bool { return outage.Hits() > 3 })
	outage.Lift()
	w.wantBoard(w.channel, 6)
	if got := read(w.parlour, &w.parlour.receipts); len(got) != 2 {
		t.Errorf("the receipts are %v, want those of moves 1 and 6", got)
	}
}

func TestAStuckChannelDelaysNoOther(t *testing.T) {
	t.Parallel()
	w := playing(t, func(w *world) { w.timing.call = time.Hour })
	stuck := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Channel: w.channel})
	w.parlour.tick(1)
	w.eventually("the post hangs", func() bool { return stuck.Hits() == 1 })
	other := w.AddChannel(w.guild, "other")
	w.parlour.change(2, func(t *counter) { t.channel, t.moves = other, 1 })
	w.awaitBoard(other, 1)
	w.parlour.tick(1)
	stuck.Lift()
	w.wantBoard(w.channel, 3)
}

// The call lands only after the bot has given up on it and shown a newer board.
func TestACallThatLandsLateIsMended(t *testing.T) {
	together(t, map[string]bool{"post": false, "edit": true}, func(t *testing.T, inPlace bool) {
		w := playing(t, func(w *world) { w.timing.call, w.timing.lateLanding = time.Second, time.Second })
		w.editInPlace(inPlace)
		slow := w.Inject(sandbox.Fault{Kind: sandbox.Slow, Wait: time.Hour, Times: 1})
		w.parlour.tick(1)
		w.eventually("the call hangs", func() bool { return slow.Hits() == 1 })
		w.parlour.tick(1)
		w.awaitBoard(w.channel, 3)
		served := w.Stats().Requests
		slow.Lift()
		w.eventually("it lands", func() bool { return w.Stats().Requests > served })
		w.wantBoard(w.channel, 3)
	})
}

func TestANoticeIsNeitherDoubledNorLost(t *testing.T) {
	faults := map[string]sandbox.FaultKind{"lost reply": sandbox.LostReply, "server error": sandbox.ServerError}
	together(t, faults, func(t *testing.T, kind sandbox.FaultKind) {
		w := newWorld(t, sandbox.Config{})
		w.start()
		add := func(t *counter) { t.channel, t.notices = w.channel, append(t.notices, "the same words") }
		w.handle(func(chat.Request) chat.Reply {
			w.parlour.locked(func() { add(w.parlour.tables[1]) })
			return chat.Reply{Message: &chat.Message{Text: "ok"}, Lanes: []chat.Lane{1}}
		})
		for n := 1; n <= 4; n++ {
			release := func() {}
			if n%2 == 1 {
				w.Inject(sandbox.Fault{Kind: kind, Method: http.MethodPost, Route: sandbox.RouteMessages, Times: 1})
				w.parlour.change(1, add)
			} else {
				release = w.useUpGlobalLimit()
				fault := w.Inject(sandbox.Fault{Kind: kind, Route: sandbox.RouteFollowUps, Times: 1})
				w.answer(w.ann.Run(w.channel, "move", nil))
				w.eventually("the follow-up is hit", func() bool { return fault.Hits() == 1 })
			}
			release()
			if w.idle(); len(w.public(w.channel)) != n {
				t.Fatalf("after %d notices the channel holds %q", n, w.texts(w.channel))
			}
		}
	})
}

// A bot that is stopped while it cannot get past a step is as good as killed there.
func TestAKillAtAnyStepIsMended(t *testing.T) {
	type kill struct {
		beforeDelete, movedOn bool
		calls                 []string
	}
	together(t, map[string]kill{
		"before the delete":              {true, false, []string{list, remove}},
		"before the report":              {false, false, []string{list, remove}},
		"before the delete, then a move": {true, true, []string{list, post, remove, remove}},
		"before the report, then a move": {false, true, []string{list, post, remove, remove}},
	}, func(t *testing.T, c kill) {
		w := playing(t, func(w *world) { w.timing.finish = time.Millisecond })
		w.parlour.locked(func() { w.parlour.diskFull = true })
		deletes := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Method: http.MethodDelete})
		if !c.beforeDelete {
			deletes.Lift()
		}
		w.parlour.tick(1)
		w.eventually("it gets no further", func() bool { return deletes.Hits() > 0 || read(w.parlour, &w.parlour.dones) > 1 })
		served := w.Stats().Requests
		w.check(w.stop())
		w.bot.scheduler.Close()
		w.eventually("the delete is cut off", func() bool { return !c.beforeDelete || w.Stats().Requests > served })
		deletes.Lift()

		w.Advance(time.Hour) // The nonce is forgotten.
		w.parlour.locked(func() { w.parlour.diskFull = false })
		move := 2
		if c.movedOn {
			w.parlour.tick(1)
			move++
		}
		start := time.Now()
		w.start()
		w.wantBoard(w.channel, move)
		w.wantCalls(start, c.calls...)
	})
}

func TestAFullDiskRepeatsNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	w.timing.retry = rest.Backoff{First: 20 * time.Millisecond, Most: time.Second}
	w.start()
	w.parlour.locked(func() { w.parlour.diskFull = true })
	start := time.Now()
	w.parlour.change(1, func(t *counter) { t.user, t.notices = w.ann.ID, []string{"your move"} })
	w.eventually("the report is retried", func() bool { return read(w.parlour, &w.parlour.dones) >= 4 })
	if took := time.Since(start); took < 100*time.Millisecond {
		t.Errorf("four attempts came within %v", took)
	}
	w.check(w.stop())

	w.Advance(time.Hour)
	w.parlour.locked(func() { w.parlour.diskFull = false })
	w.start()
	w.idle()
	if got := w.texts(w.ann.DM()); len(got) != 1 || len(read(w.parlour, &w.parlour.receipts)) != 1 {
		t.Errorf("the inbox holds %q", got)
	}
}

func TestABacklogKeepsTheLimitAndDelaysNobody(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{GlobalLimit: true})
	w.start()
	w.open(1, w.channel)
	const backlog = 10_000
	busy := w.AddChannel(w.guild, "busy")
	for lane := range chat.Lane(backlog) {
		w.parlour.change(lane+2, func(t *counter) { t.channel, t.moves = busy, 1 })
	}
	w.parlour.tick(1) // It is last in the queue, until somebody moves.
	w.answer(w.ann.Run(w.channel, "move", nil))
	w.answer(w.ann.Click(w.awaitBoard(w.channel, 3), "Move"))
	w.awaitBoard(w.channel, 4)
	w.eventually("the old boards are deleted", func() bool { return len(w.public(w.channel)) == 1 })
	w.eventually("the third second has begun", func() bool { return len(w.public(busy)) > 90 })
	w.check(w.stop())

	posted, drawn := len(w.public(busy)), read(w.parlour, &w.parlour.draws)
	if limited := w.Stats().RateLimited; limited != 0 || drawn > posted+10 {
		t.Errorf("%d calls were over the limit; %d boards were drawn for %d posted", limited, drawn, posted)
	}
}

func TestADeleteThatWaitsHoldsUpNoBoard(t *testing.T) {
	t.Parallel()
	w := playing(t, func(w *world) { w.timing.finish = time.Millisecond })
	w.bot.client.Limiter.Pause(time.Hour)
	for move := 2; move < 6; move++ {
		w.answer(w.ann.Run(w.channel, "move", nil))
		w.awaitBoard(w.channel, move)
	}
	w.check(w.stop())
	w.start()
	w.wantBoard(w.channel, 5)
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.answer(w.ann.Click(w.board(), "Move"))
	w.wantBoard(w.channel, 2)
	families, err := w.bot.Metrics().Gather()
	w.check(err)
	got := map[string]float64{}
	for _, family := range families {
		for _, m := range family.Metric {
			name := family.GetName()
			for _, label := range m.Label {
				name += " " + label.GetValue()
			}
			got[name] = m.Counter.GetValue() + m.Gauge.GetValue() + float64(m.Histogram.GetSampleCount())
		}
	}
	for name, want := range map[string]float64{
		"requests_total click": 1, "request_seconds click": 1, "rest_calls_total callback 204": 1, "rest_calls_total webhook 204": 1,
		"deliveries_total delivered": 2, "lanes_owed": 0, "gateway_shards": 1, "gateway_shards_ready": 1, "gateway_logins_total identify": 1,
	} {
		if value, ok := got["spelbord_"+name]; !ok || value != want {
			t.Errorf("%s is %v, want %v", name, value, want)
		}
	}
}

// BenchmarkClick is a turn's cost in the bot and the stand-in together, with a 30 KB picture and no game.
func BenchmarkClick(b *testing.B) {
	w := playing(b, func(w *world) { w.options.GlobalLimit = 1_000_000 })
	board := w.board()
	b.ReportAllocs()
	for move := 2; b.Loop(); move++ {
		w.check(w.ann.Click(board, "Move").Err())
		board = w.awaitBoard(w.channel, move)
	}
}
