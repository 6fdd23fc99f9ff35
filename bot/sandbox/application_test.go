package sandbox_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/sandbox"
)

func TestTheBotsGuildsAreListedInPages(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	left, bare, last := w.AddGuild("Left", ""), w.AddGuild("Bare", ""), w.AddGuild("Last", "")
	w.RemoveBot(left)
	w.SetGuildPermissions(bare, sandbox.ViewChannel)
	page, err := w.bot.UserGuilds(1, "", w.guild, false)
	w.ok(err)
	equal(w, "the page's length", len(page), 1)
	equal(w, "the next guild's permissions", page[0].Permissions, int64(sandbox.ViewChannel))
	page, err = w.bot.UserGuilds(1, last, "", false)
	w.ok(err)
	equal(w, "the guild before the last", page[0].ID, bare)
	w.call("GET", sandbox.RouteMyGuilds+"?limit=201", "", 50035)
	w.blamed("limit")
}

func TestAnEndpointURLKeepsInteractionsOffTheGateway(t *testing.T) {
	w := connected(t, sandbox.Config{})
	w.SetApplication(sandbox.Application{EndpointURL: "https://example.invalid/hook"})
	lost := w.ann.Run(w.channel, "help", nil)
	w.SetApplication(sandbox.Application{})
	sent := w.ann.Run(w.channel, "help", nil)
	equal(w, "the first that the bot hears", w.hear(sent).ID, sent.ID)
	w.Advance(time.Minute)
	_, err := lost.Ack(w.ctx)
	equal(w, "the other is unanswered", errors.Is(err, sandbox.ErrNoAnswer), true)
}

func TestTheClockDatesRepliesAndIDsAndStaysAheadAfterARestart(t *testing.T) {
	noon := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	config := sandbox.Config{DataDir: t.TempDir(), Now: func() time.Time { return noon }}
	w := newWorld(t, config)
	w.Advance(time.Hour)
	w.ok(w.Close())

	w = newWorld(t, config)
	reply, err := http.Get(w.APIURL() + sandbox.RouteGateway)
	w.ok(err)
	defer reply.Body.Close()
	equal(w, "the date", reply.Header.Get("Date"), "Tue, 01 Jan 2030 13:00:00 GMT")
	made, err := discordgo.SnowflakeTimestamp(w.channel)
	w.ok(err)
	equal(w, "a new id's time", made.Sub(noon), time.Hour)
}
