//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"

	"spelbord/bot/sandbox"
)

func TestAGameGoesOnFromAMenuPostedBeforeAKill(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.gather(chess())
	ann, bo := tb.people[0], tb.people[1]
	tb.options["opponent"] = bo
	tb.lay(t)
	tb.inLobby(t, bo, tapping, "Accept")
	before := tb.moves(t, "e4 e5 Bc4 Nc6")
	halfMade := told(t, ann.Pick(before.Message, "Queen d1"))
	w.idle()

	w.kill()
	w.start()
	told(t, bo.Pick(before.Message, "Queen d1"), "waiting for Player 1")
	told(t, ann.Pick(before.Message, "Knight g1"), "g1")
	tb.press(t, ann, halfMade, "Qh5")
	tb.press(t, bo, told(t, bo.Pick(tb.shown(t).Message, "Knight g8")), "Nf6")
	tb.press(t, ann, told(t, ann.Pick(tb.shown(t).Message, "Queen h5")), "Qxf7#")
	tb.showing(t, "**Player 1 wins** (by checkmate)")

	pgn := string(tb.export(t, "pgn"))
	for _, want := range []string{`[White "Player 1"]`, `[Result "1-0"]`, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"} {
		if !strings.Contains(pgn, want) {
			t.Errorf("the PGN lacks %s:\n%s", want, pgn)
		}
	}
}

func TestSIGTERMFinishesWhatIsBegunAndExitsWithZero(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, chess(), typing)
	w.idle()
	held := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteMessage})
	w.must(tb.send(t.Context(), tb.people[0], "e4"))
	w.until("the board to be on its way", func() bool { return held.Hits() > 0 })

	w.must(w.bot.command.Process.Signal(syscall.SIGTERM))
	w.until("the bot to hang up", func() bool { return !w.Connected() })
	held.Lift()
	if status := w.bot.status(); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
	tb.shown(t)
	w.audit(tb)
	w.checkDatabase()
}
