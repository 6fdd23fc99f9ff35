package e2e

import (
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

func TestWithoutTheBotATypedMovesBoardDoesNotWaitForTheAnswer(t *testing.T) {
	t.Parallel()
	w := withUserInstalls(t, sandbox.Config{AnswerWithin: time.Minute})
	v := w.openElsewhere(t, game{"chess", "play chess", 1, sandbox.Options{"side": "white", "level": "easy"}}, groupChat)
	ann, old := v.people[0], v.board()
	w.idle()
	answers := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Route: sandbox.RouteCallback})
	move := ann.Run(v.channel, "move", sandbox.Options{"move": "e4"})
	if b := v.after(old); b.ID != old.ID {
		t.Error("the board did not stay in its place")
	}
	answers.Lift()
	told(t, move, "✓") // A bot that had waited would have given the answer up by now.
}
