package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

func closing(codes ...int) (faults []sandbox.GatewayFault) {
	for _, code := range codes {
		faults = append(faults, sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: code})
	}
	return faults
}

func TestPlayGoesOnAfterEveryGatewayFault(t *testing.T) {
	t.Parallel()
	// A bot logs in at most every five seconds, so each list has one fault that costs the session.
	for name, faults := range map[string][]sandbox.GatewayFault{
		"opcodes": {{Kind: sandbox.Reconnect}, {Kind: sandbox.InvalidSession}, {Kind: sandbox.InvalidResumable}, {Kind: sandbox.Silence}},
		"cuts":    append(closing(0, 1000, 1001, 4009), sandbox.GatewayFault{Kind: sandbox.NoAcks}),
		"codes":   closing(4000, 4001, 4002, 4003, 4005, 4007, 4008),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, sandbox.Config{Heartbeat: time.Second})
			w.start()
			tb := w.open(t, chess(), typing)
			for _, fault := range sized(faults[:1], faults, faults) {
				before := w.Stats()
				w.BreakGateway(fault)
				w.until(fmt.Sprintf("a login after %+v", fault), func() bool {
					now := w.Stats()
					return now.Identifies+now.Resumes > before.Identifies+before.Resumes && w.Connected()
				})
				tb.play(t, tapping, 1)
			}
			eventually(t, "good health", func() bool { return w.bot.monitor("/healthz") == "ok\n" })
			w.kill()
			w.audit(tb)
		})
	}
}

func TestAFatalCloseEndsTheProcessForGood(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, chess(), typing)
	for _, fatal := range []struct {
		code   int
		advice string
	}{{4004, "DISCORD_TOKEN"}, {4010, "shards"}, {4011, "shards"}, {4012, "upgrade"}, {4013, "intents"}, {4014, "intents"}} {
		tb.play(t, typing, 1)
		connections := w.Stats().Connections
		w.BreakGateway(closing(fatal.code)[0])
		status, last := w.bot.status(), lastLines(w.bot.output(), 1)
		if status != 78 || !strings.HasPrefix(last, "spelbord: Discord ") || !strings.Contains(last, fatal.advice) {
			t.Errorf("code %d gave the status %d, and the last line %q", fatal.code, status, last)
		}
		if w.Stats().Connections != connections {
			t.Errorf("the bot connected again after code %d", fatal.code)
		}
		w.start()
	}
	w.kill()
	w.audit(tb)
}

func TestACrashLoopCannotUseUpTheIdentifies(t *testing.T) {
	t.Parallel()
	const slowed, connected = "look for a crash loop", "connected to Discord"
	w := newWorld(t, sandbox.Config{})
	crash := func() string {
		outcome := w.launch().await("(" + slowed + "|" + connected + ")")
		w.kill()
		return outcome
	}
	// Half of the day's thousand are free. After those, each start waits longer than the last.
	w.SetIdentifiesLeft(502)
	for crash() == connected {
		if used := w.Stats().Identifies; used > 10 {
			t.Fatalf("%d logins in a row, and the bot has not slowed down", used)
		}
	}
	used := w.Stats().Identifies
	if used < 3 {
		t.Errorf("only %d ordinary restarts went without a wait", used)
	}
	for _, left := range []int{100, 5, 1, 0} {
		w.SetIdentifiesLeft(left)
		if crash() != slowed || w.Stats().Identifies != used {
			t.Errorf("with %d identifies left, the bot logged in at once", left)
		}
	}
}
