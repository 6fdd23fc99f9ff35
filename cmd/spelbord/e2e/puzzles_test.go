package e2e

import (
	"math/rand/v2"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
)

func TestTheDailyPuzzlesAreTappedThroughAcrossAKill(t *testing.T) {
	t.Parallel()
	w := running(t)
	channel, ann, random := w.AddChannel(w.guild, "daily"), w.person("Ann"), rand.New(rand.NewPCG(1, 0))
	// tap makes any move, or any part of one.
	tap := func(on sandbox.Message) sandbox.Message {
		choices := choicesOf(on, func(verb, text string) (string, bool) {
			return text, verb == "dailymove" && !strings.HasSuffix(text, "?")
		})
		if len(choices) == 0 {
			t.Fatalf("there is no way on from %q", on.Text())
		}
		return told(t, choices[random.IntN(len(choices))].tap(ann))
	}
	tapOut := func(on sandbox.Message) sandbox.Message {
		for !strings.Contains(on.Text(), "Streak: 1 day") {
			on = tap(on)
		}
		return on
	}

	told(t, ann.Run(channel, "settings", sandbox.Options{"timezone": atNoon()}))
	half := tap(told(t, ann.Run(channel, "daily", sandbox.Options{"game": "chess"}), "3 tries"))
	w.kill()
	w.start()
	end := tapOut(told(t, ann.Click(tapOut(half), "Daily backgammon"), "one try"))
	told(t, ann.Click(end, "Share"))
	w.until("the shared line", func() bool { return len(w.public(channel)) == 1 })
	told(t, ann.Run(ann.DM(), "daily", sandbox.Options{"game": "chess"}), "Solution")
}
