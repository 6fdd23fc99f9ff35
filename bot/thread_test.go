package bot

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"testing"
	"time"

	"spelbord/bot/internal/delivery"
	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

const threadName, plainThreadName = "Chess 7: Mr Rude", "Chess 7"

func ready(t *testing.T, config sandbox.Config, arrange ...func(*world)) *world {
	t.Helper()
	w := newWorld(t, config)
	for _, f := range arrange {
		f(w)
	}
	w.start()
	return w
}

// oweThread makes lane 7 owe a thread in a channel, and then a board in that thread.
func (w *world) oweThread(parent string, members ...string) {
	w.parlour.change(7, func(t *counter) {
		t.channel, t.moves = parent, 1
		t.thread = &chat.Thread{Guild: w.guild, Name: threadName, PlainName: plainThreadName, Members: members}
	})
}

// wantThread checks that the bot has made exactly one thread in a channel, and put the board in it.
func (w *world) wantThread(parent, name string) sandbox.Channel {
	w.t.Helper()
	w.eventually("the thread is reported", func() bool { return len(read(w.parlour, &w.parlour.receipts)) > 0 })
	w.idle()
	threads := slices.DeleteFunc(w.Threads(parent), func(c sandbox.Channel) bool { return c.Owner != "" })
	if len(threads) != 1 || threads[0].Name != name {
		w.t.Fatalf("the threads are %+v, want one named %q", threads, name)
	}
	if got := read(w.parlour, &w.parlour.receipts)[0]; got != (chat.Receipt{Thread: threads[0].ID}) {
		w.t.Fatalf("the receipt is %+v, want the thread %s", got, threads[0].ID)
	}
	w.wantBoard(threads[0].ID, 1)
	return threads[0]
}

func TestAnOwedThreadIsOpened(t *testing.T) {
	type parent struct{ kind, thread sandbox.ChannelType }
	together(t, map[string]parent{
		"text":         {sandbox.TextChannel, sandbox.PublicThread},
		"announcement": {sandbox.AnnouncementChannel, sandbox.AnnouncementThread},
	}, func(t *testing.T, c parent) {
		w := ready(t, sandbox.Config{})
		channel, bo := w.AddChannelOfType(w.guild, "parent", c.kind), w.AddUser(sandbox.Profile{Name: "Bo"})
		// Neither a user's thread nor one in another channel is the bot's, whatever its name.
		w.ann.StartThread(channel, threadName, false)
		_, err := w.discord().OpenThread(w.ctx, w.channel, threadName)
		w.check(err)
		w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteThreadMember, Times: 1})

		const departed = "404"
		w.oweThread(channel, w.ann.ID, departed, bo.ID)
		thread := w.wantThread(channel, threadName)
		if thread.Type != c.thread || !slices.Equal(thread.Members, []string{sandbox.ApplicationID, w.ann.ID, bo.ID}) {
			t.Errorf("the thread is %+v", thread)
		}
	})
}

func TestACommandOpensAThreadInAnAnnouncementChannel(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	news := w.AddChannelOfType(w.guild, "news", sandbox.AnnouncementChannel)
	request := w.asked(func() *sandbox.Interaction { return w.ann.Run(news, "move", nil) })
	lookups := w.Inject(sandbox.Fault{Kind: sandbox.Slow, Route: sandbox.RouteChannel})
	id, err := request.Discord.OpenThread(w.ctx, news, "Fia")
	w.check(err)
	if thread, _ := w.Channel(id); thread.Type != sandbox.AnnouncementThread || lookups.Hits() > 0 {
		t.Errorf("the thread is %+v, after %d lookups", thread, lookups.Hits())
	}
}

func TestAFilteredNameGivesWayToThePlainOne(t *testing.T) {
	t.Parallel()
	// Each attempt uses the limit up, so trying the refused name again would never end.
	w := ready(t, sandbox.Config{ThreadLimit: sandbox.Limit{Requests: 1, Per: 50 * time.Millisecond}})
	w.BlockWord(w.guild, "rude")
	if _, err := w.discord().OpenThread(w.ctx, w.channel, threadName); !errors.Is(err, chat.ThreadFiltered) {
		t.Errorf("a command got %v", err)
	}
	w.oweThread(w.channel)
	w.wantThread(w.channel, plainThreadName)
}

func TestWhyAnOwedThreadCannotBeMade(t *testing.T) {
	type obstacle struct {
		arrange func(*world)
		want    chat.Receipt
	}
	together(t, map[string]obstacle{
		"no permission": {func(w *world) { w.SetPermissions(w.channel, sandbox.ViewChannel) }, chat.Receipt{Failure: chat.Forbidden, NoThread: chat.ThreadForbidden}},
		"bot removed":   {func(w *world) { w.RemoveBot(w.guild) }, chat.Receipt{Failure: chat.Forbidden, NoThread: chat.ThreadForbidden}},
		"deleted":       {func(w *world) { w.DeleteChannel(w.channel) }, chat.Receipt{Failure: chat.Gone}},
		"full":          {func(w *world) { w.ann.StartThread(w.channel, "talk", false) }, chat.Receipt{Failure: chat.Unwelcome, NoThread: chat.ThreadsFull}},
		"both filtered": {func(w *world) { w.BlockWord(w.guild, "chess") }, chat.Receipt{Failure: chat.Unwelcome, NoThread: chat.ThreadFiltered}},
		"voice": {func(w *world) {
			w.channel = w.AddChannelOfType(w.guild, "talk", sandbox.VoiceChannel)
		}, chat.Receipt{Failure: chat.Forbidden, NoThread: chat.ThreadWrongKind}},
	}, func(t *testing.T, c obstacle) {
		w := ready(t, sandbox.Config{ActiveThreads: 1})
		c.arrange(w)
		w.oweThread(w.channel)
		w.idle()
		if got := read(w.parlour, &w.parlour.receipts)[0]; got != c.want {
			t.Errorf("the receipt is %+v, want %+v", got, c.want)
		}
	})
}

func TestAThreadIsNeverOpenedTwice(t *testing.T) {
	together(t, map[string]sandbox.Fault{
		"lost reply":   {Kind: sandbox.LostReply},
		"reply of 502": {Kind: sandbox.LostReply, Status: http.StatusBadGateway},
		"server error": {Kind: sandbox.ServerError},
		"limited":      {Kind: sandbox.RouteLimited},
	}, func(t *testing.T, fault sandbox.Fault) {
		w := ready(t, sandbox.Config{})
		fault.Route, fault.Times = sandbox.RouteThreads, 1
		w.Inject(fault)
		w.Inject(sandbox.Fault{Kind: sandbox.ServerError, Route: sandbox.RouteActiveThreads, Skip: 1, Times: 2})
		w.oweThread(w.channel)
		w.wantThread(w.channel, threadName)

		// A command's names need not be unique, so an older thread is not taken for its own.
		request := w.asked(func() *sandbox.Interaction { return w.ann.Run(w.channel, "move", nil) })
		w.Inject(fault)
		id, err := request.Discord.OpenThread(w.ctx, w.channel, threadName)
		if threads := w.Threads(w.channel); err != nil || len(threads) != 2 || threads[1].ID != id {
			t.Errorf("a command got %s and %v, and the threads are %+v", id, err, threads)
		}
	})
}

func TestAThreadThatWasMadeBeforeAKillIsFound(t *testing.T) {
	together(t, map[string]string{"under its name": threadName, "under its plain name": plainThreadName}, func(t *testing.T, name string) {
		w := ready(t, sandbox.Config{}, func(w *world) { w.timing.finish = time.Millisecond })
		if name == plainThreadName {
			w.BlockWord(w.guild, "rude")
		}
		joins := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteThreadMember, Times: 1})
		w.oweThread(w.channel, w.ann.ID)
		w.eventually("it gets no further", func() bool { return joins.Hits() == 1 })
		w.check(w.stop())
		w.bot.scheduler.Close()
		w.start()
		if thread := w.wantThread(w.channel, name); !slices.Contains(thread.Members, w.ann.ID) {
			t.Errorf("the members are %v", thread.Members)
		}
	})
}

func TestTheLaneWaitsForAThreadThatACommandGaveUpOn(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	slow := w.Inject(sandbox.Fault{Kind: sandbox.Slow, Route: sandbox.RouteThreads, Wait: time.Hour, Times: 1})
	ctx, giveUp := context.WithCancel(w.ctx)
	go func() {
		defer giveUp()
		_ = w.Wait(ctx, func() bool { return slow.Hits() == 1 })
	}()
	if _, err := w.discord().OpenThread(ctx, w.channel, threadName); err == nil {
		t.Fatal("the command got its thread")
	}
	looks := w.Inject(sandbox.Fault{Kind: sandbox.Slow, Route: sandbox.RouteActiveThreads, Wait: 1})
	w.oweThread(w.channel)
	w.eventually("the lane has looked a few times", func() bool { return looks.Hits() >= 3 })
	slow.Lift()
	w.wantThread(w.channel, threadName)
}

func TestALongLimitOnThreadsHoldsUpNothingElse(t *testing.T) {
	t.Parallel()
	w := playing(t)
	limit := w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteThreads, Wait: time.Hour})
	_, err := w.discord().OpenThread(w.ctx, w.channel, threadName)
	if err == nil || errors.As(err, new(chat.NoThread)) || errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a command got %v, want the refusal at once", err)
	}
	w.oweThread(w.channel)
	w.eventually("the lane sleeps", func() bool { return w.bot.scheduler.State(7) == delivery.Sleeping })
	w.parlour.tick(1)
	w.awaitBoard(w.channel, 2)
	if limit.Hits() != 1 || len(w.Threads(w.channel)) != 0 {
		t.Errorf("the limit was hit %d times, and the threads are %+v", limit.Hits(), w.Threads(w.channel))
	}
}

func TestAThreadDoesNotWaitForTheRequestThatWaitsForIt(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{AnswerWithin: time.Minute}, func(w *world) { w.timing.handover = time.Hour })
	w.handle(func(chat.Request) chat.Reply {
		w.oweThread(w.channel)
		_ = w.Wait(w.ctx, func() bool { return len(w.Threads(w.channel)) > 0 })
		return say("opened")
	})
	w.answer(w.ann.Run(w.channel, "move", nil))
	w.wantThread(w.channel, threadName)
}

func TestTheChannelsOfAServerShareItsLimitOnThreads(t *testing.T) {
	w := ready(t, sandbox.Config{ThreadLimit: sandbox.Limit{Requests: 1, Per: 300 * time.Millisecond}})
	var parents []string
	for lane := range chat.Lane(3) {
		parent := w.AddChannel(w.guild, "cup")
		parents = append(parents, parent)
		w.parlour.change(7+lane, func(t *counter) {
			t.channel, t.moves, t.thread = parent, 1, &chat.Thread{Guild: w.guild, Name: threadName}
		})
	}
	for _, parent := range parents {
		w.eventually("the thread is opened", func() bool { return len(w.Threads(parent)) == 1 })
	}
	if limited := w.Stats().RateLimited; limited != 0 {
		t.Errorf("%d calls were answered with 429", limited)
	}
}
