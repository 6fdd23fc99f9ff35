package e2e

import (
	"slices"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/store"
)

func TestBoardsSurviveEveryFaultOnEveryRoute(t *testing.T) {
	t.Parallel()
	faults := []sandbox.Fault{
		{Kind: sandbox.RouteLimited}, {Kind: sandbox.GlobalLimited}, {Kind: sandbox.SharedLimited},
		{Kind: sandbox.EdgeLimited}, {Kind: sandbox.EditLimited}, {Kind: sandbox.Slow},
		{Kind: sandbox.ServerError, Status: 500}, {Kind: sandbox.ServerError, Status: 502}, {Kind: sandbox.ServerError, Status: 503},
		{Kind: sandbox.Refused, Status: 503, Code: 130000},
		{Kind: sandbox.LostReply}, {Kind: sandbox.LostReply, Status: 502},
	}
	routes := []string{listMessages, post, callback, deleteOriginal, editOriginal, editMessage, deleteMessage}
	w := newWorld(t, sandbox.Config{})
	tables := w.unwatched(slices.Repeat([]game{withCube()}, len(faults))...)
	injected := map[*table][]*sandbox.Injected{}
	for i, tb := range tables {
		for _, call := range routes {
			fault := faults[i]
			fault.Method, fault.Route, _ = strings.Cut(call, " ")
			fault.Channel, fault.Times = tb.channel, 1
			if call == post {
				fault.Times = 2 // The seed's hash comes first.
			}
			injected[tb] = append(injected[tb], w.Inject(fault))
		}
	}
	everywhere := func(act func(*table)) {
		for _, tb := range tables {
			act(tb)
		}
		for _, tb := range tables {
			tb.shown(t)
		}
		w.idle()
	}

	w.start()
	everywhere(func(*table) {})
	takers, pinged := map[*table]*sandbox.User{}, map[*table]int{}
	everywhere(func(tb *table) {
		// The post of a board is struck once more, now that a click has caused it.
		fault := faults[slices.Index(tables, tb)]
		fault.Method, fault.Route, fault.Channel, fault.Times = "POST", sandbox.RouteMessages, tb.channel, 1
		w.Inject(fault)
		takers[tb] = tb.other(t)
		pinged[tb] = tb.pingsOf(takers[tb])
		tb.click(t, "double")
	})
	everywhere(func(tb *table) {
		// The answer that carries the board fails, so the token edits it afterwards.
		fault := faults[slices.Index(tables, tb)]
		fault.Route, fault.Channel, fault.Times = sandbox.RouteCallback, tb.channel, 1
		if fault.Kind == sandbox.Slow {
			fault.Kind = sandbox.ServerError
		}
		w.Inject(fault)
		tb.click(t, "take")
	})
	everywhere(func(tb *table) { w.must(tb.send(t.Context(), tb.shown(t).movers[0], "roll")) })
	everywhere(func(tb *table) {
		before := tb.shown(t)
		told(t, tb.people[0].Run(tb.channel, "board", nil))
		_, err := tb.await(t.Context(), "the board again", func(b board) bool { return b.ID != before.ID })
		w.must(err)
	})

	for i, tb := range tables {
		for j, fault := range injected[tb] {
			if fault.Hits() == 0 {
				t.Errorf("%+v never struck %s", faults[i], routes[j])
			}
		}
		// A board that was posted twice would have pinged twice, even if one was then deleted.
		if left, pings := len(w.public(tb.channel)), tb.pingsOf(takers[tb])-pinged[tb]; left != 2 || pings != 1 {
			t.Errorf("%+v left %d messages and %d pings, want 2 and 1", faults[i], left, pings)
		}
	}
	w.kill()
	w.audit(tables...)
}

func TestAStuckChannelDelaysNoOther(t *testing.T) {
	t.Parallel()
	w := running(t)
	free := w.open(t, chess(), tapping)
	stuck, holds := make([]*table, sized(2, 10, 100)), []*sandbox.Injected{}
	for i := range stuck {
		stuck[i] = w.open(t, chess(), typing)
	}
	w.idle()
	for _, tb := range stuck {
		for _, route := range []string{sandbox.RouteMessage, sandbox.RouteMessages, sandbox.RouteFollowUps} {
			holds = append(holds, w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: route, Channel: tb.channel}))
		}
		hold := holds[len(holds)-3]
		w.must(tb.send(t.Context(), tb.people[0], "e4"))
		w.until("the board to get stuck", func() bool { return hold.Hits() > 0 })
		w.must(tb.send(t.Context(), tb.people[1], "e5")) // Play goes on, unseen.
	}

	free.play(t, tapping, 3)
	free.play(t, typing, 3)
	for _, tb := range stuck {
		if tb.showing(t, "").revision >= tb.revision {
			t.Fatal("a stuck channel got its board")
		}
	}
	for _, hold := range holds {
		hold.Lift()
	}
	for _, tb := range stuck {
		tb.shown(t)
	}
}

func TestADeletedBoardIsPostedAgain(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, chess(), typing)
	remove := func() {
		w.idle()
		if !w.DeleteMessage(tb.channel, tb.shown(t).ID) {
			t.Fatal("there is no board to delete")
		}
	}
	remove()
	w.must(tb.send(t.Context(), tb.people[0], "e4"))
	remove()
	told(t, tb.people[1].Run(tb.channel, "board", nil))
	tb.play(t, tapping, 1)
}

func TestWithoutPicturesPlayGoesOnWithTextBoards(t *testing.T) {
	t.Parallel()
	w := running(t)
	for i, g := range everyGame() {
		tb := w.open(t, g, typing)
		w.idle()
		w.SetPermissions(tb.channel, sandbox.DefaultPermissions&^[]sandbox.Permissions{sandbox.AttachFiles, sandbox.EmbedLinks}[i%2])
		tb.textOnly = true
		tb.play(t, typing, 1)
		tb.play(t, tapping, 1)
		plain, err := tb.await(t.Context(), "a text board", func(b board) bool { return len(b.Files)+len(b.Embeds) == 0 })
		w.must(err)
		if g.name == "chess" && !strings.Contains(plain.Content, "```") {
			t.Errorf("the chess board is not in the text:\n%s", plain.Content)
		}

		w.SetPermissions(tb.channel, sandbox.DefaultPermissions)
		tb.play(t, typing, 1)
		_, err = tb.await(t.Context(), "the picture to be back", func(b board) bool { return len(b.Files) == 1 })
		w.must(err)
	}
}

func TestAMissingPermissionIsNamedAndTheGameKept(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, chess(), typing)
	for _, lacking := range []struct {
		name       string
		permission sandbox.Permissions
	}{{"Send Messages", sandbox.SendMessages}, {"View Channel", sandbox.ViewChannel}} {
		mover := tb.shown(t).movers[0]
		w.idle()
		w.SetPermissions(tb.channel, sandbox.DefaultPermissions&^lacking.permission)
		for range 2 {
			told(t, mover.Run(tb.channel, "move", sandbox.Options{"move": "a3"}), "**"+lacking.name+"**", "is kept")
			w.idle()
		}
		w.kill()
		w.read(func(tx *store.Tx) error {
			stored, err := tx.Table(tb.number)
			if err == nil && stored.Clock.Stopped == 0 {
				t.Errorf("without %s, moves are refused and the clock runs", lacking.name)
			}
			return err
		})
		w.start()
		w.idle()

		w.SetPermissions(tb.channel, sandbox.DefaultPermissions)
		w.must(tb.typeAny(t.Context(), mover))
		tb.shown(t)
	}

	host := tb.people[0]
	w.SetPermissions(tb.channel, sandbox.DefaultPermissions&^sandbox.CreatePublicThreads)
	told(t, host.Run(tb.channel, "play fia", nil), "Create Public Threads")
	w.SetPermissions(tb.channel, sandbox.DefaultPermissions&^sandbox.AttachFiles)
	told(t, host.Run(tb.channel, "history", sandbox.Options{"format": "pgn"}), "**Attach Files**")

	w.SetPermissions(tb.channel, sandbox.DefaultPermissions)
	told(t, host.Run(tb.channel, "play timeline", sandbox.Options{"mode": "solo"}), "is open in")
	thread := w.Threads(tb.channel)[0].ID
	w.until("the thread's board", func() bool { return len(w.public(thread)) == 2 })
	w.idle()
	w.SetPermissions(tb.channel, sandbox.DefaultPermissions&^sandbox.SendMessagesInThreads)
	told(t, host.Run(thread, "board", nil), "**Send Messages in Threads**")
	w.kill()
	w.audit(tb)
}
