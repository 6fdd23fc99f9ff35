package bot

import (
	"testing"

	"spelbord/bot/sandbox"
)

func TestMayPostIn(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	open, readOnly, hidden := w.AddChannel(w.guild, "open"), w.AddChannel(w.guild, "news"), w.AddChannel(w.guild, "staff")
	w.SetPermissions(readOnly, sandbox.DefaultPermissions&^sandbox.SendMessages)
	w.SetPermissions(hidden, 0)
	category := w.AddChannelOfType(w.guild, "games", sandbox.Category)
	for channel, want := range map[string]bool{open: true, readOnly: false, hidden: false, category: false} {
		lookup := w.asked(func() *sandbox.Interaction { return w.ann.Run(w.channel, "try all", sandbox.Options{"where": channel}) }).Lookup
		if got := lookup.MayPostIn(w.ctx, channel); got != want {
			t.Errorf("channel %s: got %v", channel, got)
		}
	}
}
