package e2e

import (
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/store"
)

// refusedUntil checks that a table is refused with some advice, stores nothing, and can be played once that is followed.
func (tb *table) refusedUntil(t *testing.T, follow func(), advice ...string) {
	t.Helper()
	told(t, tb.people[0].Run(tb.channel, tb.command, nil), advice...)
	tb.w.idle()
	if left := tb.w.public(tb.channel); len(left) > 0 {
		t.Fatalf("the refused table posted %q", left[0].Text())
	}
	follow()
	tb.lay(t)
	if tb.number != 1 {
		t.Errorf("the first table that opened has the number %d", tb.number)
	}
	tb.inLobby(t, tb.people[1], tapping, "Join")
	tb.play(t, tapping, 1)
	tb.play(t, typing, 1)
	tb.w.kill()
	tb.w.read(func(tx *store.Tx) error { return tb.audit(tx) })
}

func TestAPrivateThreadIsToldHowToAddTheBot(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb, mention := w.gather(chess()), "<@"+sandbox.ApplicationID+">"
	tb.channel = tb.people[0].StartThread(tb.channel, "just us", true)
	tb.refusedUntil(t, func() {
		_, err := tb.people[0].Say(tb.channel, mention+" <@"+tb.people[1].ID+">")
		w.must(err)
	}, "private thread", mention)
}

func TestAServerWithoutTheBotIsGivenItsLink(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb, guild := w.gather(chess()), w.AddGuildWithoutBot("Strangers", "en-US")
	tb.channel = w.AddChannel(guild, "games")
	tb.refusedUntil(t, func() { w.AddBot(guild) }, "client_id="+sandbox.ApplicationID+"&scope=bot+applications.commands&permissions=")
}

func TestAnAllowedCategoryCoversItsChannelsAndTheirThreads(t *testing.T) {
	t.Parallel()
	w := running(t)
	admin := w.AddUser(sandbox.Profile{Name: "Admin", ManageServer: true})
	category, inside, outside := w.AddChannelOfType(w.guild, "Fun", sandbox.Category), w.AddChannel(w.guild, "in"), w.AddChannel(w.guild, "out")
	w.SetCategory(inside, category)
	told(t, admin.Run(outside, "server", sandbox.Options{"allow": category}), "<#"+category+">")
	told(t, admin.Run(inside, "play chess", nil), "Table 1 is open")
	told(t, admin.Run(admin.StartThread(inside, "side", false), "play chess", nil), "Table 2 is open")
	told(t, admin.Run(outside, "play chess", nil), "<#"+category+">")
	w.SetCategory(outside, category)
	told(t, admin.Run(outside, "play chess", nil), "Table 3 is open")
	w.idle()
}
