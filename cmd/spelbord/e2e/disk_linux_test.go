package e2e

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"spelbord/bot/sandbox"
)

// limitFiles makes every write of the bot's past an offset fail, as on a full disk.
func (w *world) limitFiles(size uint64) {
	w.t.Helper()
	var limit unix.Rlimit
	pid := w.bot.command.Process.Pid
	w.must(unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	w.must(unix.Prlimit(pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestAFullDiskRefusesMovesAndLosesNone(t *testing.T) {
	t.Parallel()
	const unsaved = "nothing was saved"
	w := running(t)
	w.expected = "file too large"
	tb := w.open(t, chess(), typing)
	tb.moves(t, "e4 e5")
	clicked := w.open(t, game{"fia", "play fia", 2, sandbox.Options{"seats": 2}}, tapping)
	w.idle()

	w.limitFiles(0)
	told(t, tb.people[0].Run(tb.channel, "move", sandbox.Options{"move": "Nf3"}), unsaved)
	b := clicked.shown(t)
	told(t, choicesOn(b.Message)[0].tap(b.movers[0]), unsaved)
	told(t, tb.people[0].Run(w.AddChannel(w.guild, "more"), "play chess", nil), unsaved)
	told(t, tb.people[0].Run(tb.channel, "history", nil), "1. e4 e5") // Reading needs no room.

	// With a little room, a commit fails after some of its pages are written.
	refused := 0
	for pages := uint64(1); pages <= 40; pages += sized[uint64](8, 2, 1) {
		w.limitFiles(pages * 4096)
		switch err := clicked.step(t.Context(), typing); {
		case errors.Is(err, errRefused) && strings.Contains(err.Error(), unsaved):
			refused++
		default:
			w.must(err)
		}
		w.limitFiles(unix.RLIM_INFINITY)
		clicked.play(t, tapping, 1) // Play goes on when there is room, with no restart.
	}
	if refused == 0 {
		t.Error("no limit stopped a commit")
	}

	w.limitFiles(0)
	told(t, tb.people[0].Run(tb.channel, "move", sandbox.Options{"move": "Nf3"}), unsaved)
	w.kill()
	w.audit(tb, clicked)
	w.checkDatabase()
	w.start()
	tb.moves(t, "Nf3")
	clicked.play(t, tapping, 1)
}
