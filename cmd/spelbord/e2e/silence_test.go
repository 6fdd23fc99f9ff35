package e2e

import (
	"testing"
	"time"

	"spelbord/bot/sandbox"
	life "spelbord/games/table"
)

// dueSoon shows the tables, and leaves the bot stopped with their deadlines a few seconds away.
// The clocks stand still until it is connected again.
func (w *world) dueSoon(tables ...*table) {
	w.t.Helper()
	w.start()
	w.idle()
	w.kill()
	for _, tb := range tables {
		w.alter(tb, func(stored *life.Table) { stored.Clock.Deadline = life.At(time.Now().Add(6 * time.Second)) })
	}
}

func (tb *table) wantTimeLeft(t *testing.T) {
	t.Helper()
	if b := tb.shown(t); b.over {
		t.Fatalf("the deadline fell while no move could be taken:\n%s", b.Text())
	}
}

// Discord's heartbeats would take over 80 seconds to show the silence, which is longer than this test waits.
func TestNoDeadlineFallsWhileTheGatewayIsSilent(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	tb := w.unwatched(chess())[0]
	w.dueSoon(tb)
	w.start()
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Silence})
	// The player is told that this move failed, so its replay must not make it.
	tb.people[0].Run(tb.channel, "move", sandbox.Options{"move": "a3"})
	w.Advance(patience)

	w.bot.await("went silent")
	w.bot.await("too late to answer")
	w.until("the resume", w.Connected)
	w.idle()
	tb.wantTimeLeft(t)
	tb.moves(t, "e4")
	tb.shown(t)
	w.kill()
	w.audit(tb)
}

func TestAShardThatIsDownStopsOnlyItsOwnClocks(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{Shards: 2})
	heard := w.unwatched(chess())[0]
	w.guild = w.AddGuild("Cut off", "en-US")
	unheard := w.unwatched(chess())[0]
	w.dueSoon(unheard, heard) // The one that is cut off falls due first.
	w.SetShardDown(1, true)
	w.launch()

	heard.showing(t, "never moved")
	w.idle()
	unheard.wantTimeLeft(t)
	w.SetShardDown(1, false)
	w.bot.await("connected to Discord")
	unheard.moves(t, "e4")
	unheard.shown(t)
}
