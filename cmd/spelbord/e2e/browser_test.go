package e2e

import (
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/games/gametest"
)

func TestAGameIsPlayedThroughThePageAcrossAKill(t *testing.T) {
	t.Parallel()
	chromium := gametest.Program(t, "chromium")
	w := newWorld(t, sandbox.Config{})
	// The sandbox is given the real bot's folder and variables, and must keep out of both.
	const announcement = `Open http://(\S+)/ in a browser`
	first := launch(t, w.env, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", w.dir)
	address := first.await(announcement)
	page := browser.Open(t, chromium, "http://"+address+"/")
	turn := func(name string) {
		t.Helper()
		page.WaitText("Your turn, @" + name)
		page.SwitchUser(name)
	}

	page.Send("/play chess opponent:@Bo side:white")
	page.SwitchUser("Bo")
	page.Click("Accept")
	turn("Ann")
	page.Pick("Pawn f2")
	page.Click("f3")
	turn("Bo")
	page.Send("/move move:e5")
	turn("Ann")
	page.Pick("Pawn g2")
	page.WaitText("on g2")

	first.kill()
	page.WaitFor("#status:not([hidden])")
	second := launch(t, w.env, "sandbox", "--listen", address, "--data-dir", w.dir)
	second.await(announcement)
	page.WaitFor("#status[hidden]")

	page.Click("g4")
	turn("Bo")
	page.Send("/move move:Qh4")
	page.WaitText("Bo wins (by checkmate)")
	page.Send("/history format:pgn")
	if pgn := string(page.Download(".pgn")); !strings.Contains(pgn, "1. f3 e5 2. g4 Qh4# 0-1") {
		t.Errorf("the PGN is:\n%s", pgn)
	}
	if log := first.output() + second.output(); strings.Contains(log, "Discord would not accept this") || strings.Contains(log, "level=ERROR") {
		t.Errorf("the sandbox logged:\n%s", log)
	}
	if calls := w.Stats().Requests; calls > 0 {
		t.Errorf("the sandbox made %d calls to the real bot's Discord", calls)
	}

	// The real bot runs beside it, and has no game yet.
	w.start()
	w.idle()
	if tb := w.open(t, chess(), typing); tb.number != 1 || len(tb.verified(t).Moves) > 0 {
		t.Errorf("the real bot's first table has the number %d, or moves in it", tb.number)
	}
}
