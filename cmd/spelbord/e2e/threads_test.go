package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

// askForThread has the host ask for the world's first table, in a thread of its channel.
func (tb *table) askForThread() *sandbox.Interaction {
	tb.number = 1
	return tb.people[0].Run(tb.channel, tb.command, sandbox.Options{"side": "white", "pace": "50m", "thread": true})
}

// playInThread follows the table into its thread and plays there. It checks that the thread is the only one.
func (tb *table) playInThread(t *testing.T) sandbox.Channel {
	t.Helper()
	w, parent := tb.w, tb.channel
	w.until("the thread", func() bool { return len(w.Threads(parent)) > 0 })
	tb.channel = w.Threads(parent)[0].ID
	tb.showing(t, "")
	if thread, _ := w.Channel(tb.channel); !slices.Contains(thread.Members, tb.people[0].ID) {
		t.Errorf("the host is not among the members %v", thread.Members)
	}
	tb.inLobby(t, tb.people[1], tapping, "Join")
	tb.play(t, tapping, 2)
	w.idle()
	w.kill()
	w.audit(tb)
	threads := w.Threads(parent)
	if len(threads) != 1 {
		t.Errorf("the channel has the threads %+v", threads)
	}
	return threads[0]
}

func TestAnOwedThreadSurvivesAKill(t *testing.T) {
	t.Parallel()
	for name, route := range map[string]string{"before it is made": sandbox.RouteThreads, "before it is stored": sandbox.RouteThreadMember} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := running(t)
			tb := w.gather(chess())
			stuck := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: route, Times: 1})
			tb.askForThread()
			w.until("the call to hang", func() bool { return stuck.Hits() == 1 })
			w.kill()
			w.start()
			tb.playInThread(t)
		})
	}
}

func TestAnOwedThreadOutwaitsALongLimit(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.gather(chess())
	limit := w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteThreads, Wait: time.Hour})
	told(t, tb.askForThread(), "Table 1 is saved")
	w.open(t, chess(), tapping).play(t, tapping, 2)
	if limit.Hits() != 1 || len(w.Threads(tb.channel)) != 0 {
		t.Errorf("the limit was hit %d times, and the threads are %+v", limit.Hits(), w.Threads(tb.channel))
	}

	// The next run is told to wait for what is left.
	w.kill()
	limit.Lift()
	rest := w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteThreads, Wait: time.Second, Times: 1})
	w.start()
	tb.playInThread(t)
	if rest.Hits() != 1 {
		t.Error("the second run never met the limit")
	}
}

func TestAThreadOpensDespiteAFilterAndInAnAnnouncementChannel(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.gather(chess())
	tb.channel = w.AddChannelOfType(w.guild, "news", sandbox.AnnouncementChannel)
	w.BlockWord(w.guild, "Player")
	w.Inject(sandbox.Fault{Kind: sandbox.LostReply, Route: sandbox.RouteThreads, Skip: 1, Times: 1})
	told(t, tb.askForThread(), "Table 1 is")
	if thread := tb.playInThread(t); thread.Type != sandbox.AnnouncementThread || !strings.Contains(thread.Name, "Chess") {
		t.Errorf("the thread is %+v", thread)
	}
}
