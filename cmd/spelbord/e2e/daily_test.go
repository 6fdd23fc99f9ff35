package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/commands/chat"
	"spelbord/games/gametest"
)

// atNoon names a time zone where it is about noon, so that the date cannot turn during a test.
func atNoon() string { return fmt.Sprintf("UTC%+d", 12-time.Now().UTC().Hour()) }

// The post arrives, but its reply is lost and the bot is killed. By the next start
// Discord has forgotten the nonce, and the post is no longer the bot's latest message.
func TestAMorningPostIsNotRepeatedAfterALostReplyAndAKill(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	channel, ann := w.AddChannel(w.guild, "daily"), w.person("Ann")
	w.earlier(24*time.Hour, func(p past) {
		p.service.Handle(t.Context(), chat.Request{
			Guild: w.guild, Channel: channel, User: chat.User{ID: ann.ID}, Manages: true,
			Command: "server", Options: map[string]string{"daily": channel, "timezone": atNoon()},
		})
	})
	w.Inject(sandbox.Fault{Kind: sandbox.LostReply, Method: "POST", Route: sandbox.RouteMessages, Times: 1})
	reading := w.Inject(sandbox.Fault{Kind: sandbox.Stuck, Method: "GET", Route: sandbox.RouteMessages})
	w.start()
	w.until("the morning post", func() bool { return len(w.public(channel)) == 1 })
	w.kill()

	w.Advance(10 * time.Minute)
	w.start()
	told(t, ann.Run(channel, "challenge new", nil), "9 cards")
	w.until("the challenge", func() bool { return len(w.public(channel)) == 2 })
	reading.Lift()
	w.idle()
	posts := w.public(channel)
	if len(posts) != 2 || len(w.Pings()) > 0 {
		t.Fatalf("%d messages and %d pings", len(posts), len(w.Pings()))
	}
	told(t, ann.Click(posts[0], "Play"), "Card 2 of 9")
}

func TestTheMorningPostNeedsAChannelThatTheBotCanPostIn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	here, news := w.AddChannel(w.guild, "staff"), w.AddChannel(w.guild, "news")
	manager := w.AddUser(sandbox.Profile{Name: "Max", ManageServer: true})
	w.SetPermissions(news, sandbox.DefaultPermissions&^sandbox.SendMessages)
	w.start()
	told(t, manager.Run(here, "server", sandbox.Options{"daily": news}), "cannot post in <#"+news+">")
	w.SetPermissions(news, sandbox.DefaultPermissions)
	told(t, manager.Run(here, "server", sandbox.Options{"daily": news}), "posted in <#"+news+"> at 08:00")
}

func TestChallengesArePlayedThroughThePage(t *testing.T) {
	t.Parallel()
	chromium := gametest.Program(t, "chromium")
	w := newWorld(t, sandbox.Config{})
	address := launch(t, w.env, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", w.dir).await(`Open http://(\S+)/ in a browser`)
	page := browser.Open(t, chromium, "http://"+address+"/")
	page.Resize(390)
	// playOut puts every card first.
	playOut := func(cards int) {
		t.Helper()
		for card := 2; card <= cards; card++ {
			page.WaitText(fmt.Sprintf("Card %d of %d", card, cards))
			page.Press(`[data-menu]:enabled`)
			page.Press(`#menu[open] [data-label^="Before"]`)
		}
		page.WaitText(fmt.Sprintf("of %d right", cards-1))
	}

	page.Send("/server daily:#games timezone:" + atNoon())
	page.WaitText("at 08:00")
	page.Send("/help")
	page.Pick("Daily challenge")
	playOut(9)
	page.Click("Share")
	page.WaitText("/8 ")
	page.SwitchUser("Bo")
	page.Skip("day")
	page.WaitText("Daily challenge ·")

	page.Send("/challenge new cards:4 until:2 hours")
	page.WaitText("Put 4 events in order")
	page.Click("Play")
	playOut(4)
	page.Skip("day")
	page.WaitText("these are the answers")
	page.Click("Results")
	page.Click("Download CSV")
	if file := string(page.Download(".csv")); !strings.Contains(file, ",Bo,") {
		t.Errorf("the file is:\n%s", file)
	}
}
