package e2e

import (
	"slices"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
)

// refusals waits for some clicks on a board, of which one takes effect in
// silence, and gives what the others were told.
func (w *world) refusals(clicks []*sandbox.Interaction) (said []string) {
	w.t.Helper()
	for _, click := range clicks {
		taken(w.t, click)
	}
	w.until("all but one to be refused", func() bool {
		said = nil
		for _, click := range clicks {
			for _, m := range click.Messages() {
				if m.Ephemeral() {
					said = append(said, m.Text())
				}
			}
		}
		return len(said) >= len(clicks)-1
	})
	if len(said) == len(clicks) {
		w.t.Fatalf("every click was refused: %q", said)
	}
	return said
}

func TestClicksAtOnceTakeEffectOnce(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, game{"fia", "play fia", 2, sandbox.Options{"seats": 2}}, tapping)
	for range sized(5, 20, 40) {
		b := tb.shown(t)
		mover, text := b.movers[0], choicesOn(b.Message)[0].move
		// Forge clicks a message as a slow screen still shows it.
		enabled := slices.DeleteFunc(b.Controls(), func(c sandbox.Component) bool { return c.Disabled })
		button := enabled[0].CustomID
		for _, said := range w.refusals([]*sandbox.Interaction{mover.Forge(b.Message, button), mover.Forge(b.Message, button)}) {
			if !strings.Contains(said, "earlier position") {
				t.Errorf("the second click was told %q", said)
			}
		}
		tb.made = append(tb.made, move{mover.ID, text})
		tb.revision++
	}
	tb.shown(t)
	w.kill()
	w.audit(tb)
}

func TestRepeatedEventsTakeEffectOnce(t *testing.T) {
	t.Parallel()
	w := running(t)
	w.RepeatEvents(true)
	// A typed move names no revision, and in a party the same one is legal twice.
	tb := w.open(t, game{"party", "play timeline", 2, sandbox.Options{"mode": "party"}}, typing)
	tb.play(t, typing, 6)
	tb.play(t, tapping, 6)
	w.idle()
	if threads := w.Threads(tb.channel); len(threads) > 0 {
		t.Errorf("the repeated /play opened a table in %v", threads)
	}
	w.kill()
	w.audit(tb)
}

func TestOneOfManyGetsTheLastSeat(t *testing.T) {
	t.Parallel()
	w := running(t)
	for range sized(2, 5, 50) {
		tb := w.gather(game{"chess", "play chess", 6, nil})
		tb.lay(t)
		lobby := tb.showing(t, "").Message
		join, _ := lobby.Control("Join")
		var clicks []*sandbox.Interaction
		for _, rival := range tb.people[1:] {
			clicks = append(clicks, rival.Forge(lobby, join.CustomID))
		}
		for _, said := range w.refusals(clicks) {
			if !strings.Contains(said, "already started") {
				t.Errorf("a latecomer was told %q", said)
			}
		}
		tb.play(t, tapping, 2)
		if record := tb.verified(t); len(record.Players) != 2 || len(record.Moves) != 2 {
			t.Errorf("the game has the players %v, and the moves %v", record.Players, record.Moves)
		}
	}
}
