package sandbox_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/sandbox"
)

const pickyCommands = `[{"name":"pick","description":"d","options":[
	{"type":3,"name":"word","description":"d","autocomplete":true},
	{"type":3,"name":"long","description":"d","autocomplete":true,"min_length":2},
	{"type":4,"name":"number","description":"d","autocomplete":true},
	{"type":7,"name":"anywhere","description":"d"},
	{"type":7,"name":"text","description":"d","channel_types":[0]},
	{"type":8,"name":"role","description":"d"}]}]`

func picky(t *testing.T) *world {
	w := connected(t, sandbox.Config{})
	w.call("PUT", commandsPath, pickyCommands, 0)
	return w
}

func TestASuggestionMayBeSentByItsLabel(t *testing.T) {
	w := picky(t)
	knight := sandbox.Choice{Name: "Knight to f3", Names: map[string]string{"no": "Springer til f3"}, Value: "Nf3"}
	for _, c := range []struct {
		who    *sandbox.User
		option string
		given  any
		sent   any
	}{
		{w.bo, "word", knight, "Nf3"},
		{w.bo, "word", sandbox.Label(knight), "Knight to f3"},
		{w.ann, "word", sandbox.Label(knight), "Springer til f3"},
		{w.bo, "word", sandbox.Choice{Name: "Castle ", Value: "O-O"}, "Castle"},
		{w.bo, "number", sandbox.Choice{Name: "7", Value: 7.0}, 7.0},
	} {
		in := w.hear(c.who.Run(w.channel, "pick", sandbox.Options{c.option: c.given}))
		equal(w, "the value", in.ApplicationCommandData().Options[0].Value, c.sent)
	}
	if w.bo.Run(w.channel, "pick", sandbox.Options{"number": sandbox.Choice{Name: "Game 7", Value: 7.0}}).Err() == nil {
		t.Error("a number was sent whose label is text")
	}
	if w.bo.Autocomplete(w.channel, "pick", "long", "", nil).Err() == nil {
		t.Error("suggestions were asked for below the least length")
	}
}

func TestCategoriesAndRolesInOptions(t *testing.T) {
	w := picky(t)
	category, role := w.AddChannelOfType(w.guild, "Fun", sandbox.Category), w.AddRole(w.guild, "Organisers", w.bo)
	w.SetCategory(w.channel, category)
	in := w.hear(w.bo.Run(w.channel, "pick", sandbox.Options{"anywhere": category, "role": role}))
	resolved := in.ApplicationCommandData().Resolved
	equal(w, "the pick's type", resolved.Channels[category].Type, discordgo.ChannelTypeGuildCategory)
	equal(w, "the role", resolved.Roles[role].Name, "Organisers")
	equal(w, "the caller's roles", strings.Join(in.Member.Roles, ","), role)
	equal(w, "another's roles", len(w.hear(w.ann.Run(w.channel, "pick", nil)).Member.Roles), 0)
	if w.bo.Run(w.channel, "pick", sandbox.Options{"text": category}).Err() == nil || w.bo.Run(category, "pick", nil).Err() == nil {
		t.Error("a category passed for a text channel")
	}
	channel, err := w.bot.Channel(w.channel)
	w.ok(err)
	equal(w, "the parent", channel.ParentID, category)
	w.post(category, `{"content":"a"}`, 50008)
	w.DeleteChannel(category)
	left, _ := w.Channel(w.channel)
	equal(w, "the category after its deletion", left.Name+left.Category, "games")
	w.blamed()
}

func TestAnUploadsNameIsSanitised(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	for name, want := range map[string][2]string{
		"deck.csv": {"deck.csv", ""}, "Vår släkt.csv": {"Vr_slkt.csv", "Vår släkt"}, "历史.xlsx": {"ID.xlsx", "历史"},
	} {
		m, err := w.ann.Say(w.channel, "", sandbox.File{Name: name, Data: []byte("a")})
		w.ok(err)
		f := m.Files[0]
		equal(w, name, [2]string{strings.Replace(f.Name, f.ID, "ID", 1), f.Title}, want)
	}
}

func TestPlacesThatOnlyTokensReach(t *testing.T) {
	w := connected(t, sandbox.Config{})
	without := w.AddGuildWithoutBot("Strangers", "en-US")
	thread := w.ann.StartThread(w.channel, "secret", true)
	for channel, admit := range map[string]func(){
		w.AddChannel(without, "games"): func() { w.AddBot(without) },
		thread:                         func() { _, _ = w.ann.Say(thread, "<@"+sandbox.ApplicationID+">") },
	} {
		in := w.hear(w.ann.Run(channel, "help", nil))
		equal(w, "app_permissions", sandbox.Permissions(in.AppPermissions), sandbox.DefaultPermissions)
		w.respond(in, `{"type":4,"data":{"content":"a"}}`, 0)
		w.call("POST", webhook(in), `{"content":"b"}`, 0)
		w.call("GET", "/channels/"+channel, "", 50001)
		w.post(channel, `{"content":"c"}`, 50001)
		admit()
		w.post(channel, `{"content":"c"}`, 0)
	}
	w.blamed()
}

func TestAFollowUpIsAReplyThatMayNeedItsOriginal(t *testing.T) {
	w := connected(t, sandbox.Config{FollowUpsNeedOriginal: true})
	for callback, code := range map[string]int{`{"type":4,"data":{"content":"a"}}`: 0, `{"type":5}`: 10008, `{"type":6}`: 10008} {
		in := w.hear(w.ann.Click(w.board(), "Roll"))
		w.respond(in, callback, 0)
		original := w.call("GET", webhook(in)+"/messages/@original", "", 0)
		w.call("DELETE", webhook(in)+"/messages/@original", "", 0)
		if id := w.call("POST", webhook(in), `{"content":"b"}`, code); code == 0 {
			equal(w, "what it replies to", w.message(id).ReplyTo, original)
		}
	}
	w.blamed()
}

func TestAnEntryPointMustBeSentBack(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	w.EnableActivities()
	w.call("PUT", commandsPath, `[{"name":"help","description":"d"}]`, 50240)
	entry, err := json.Marshal(w.Commands()[0])
	w.ok(err)
	w.call("PUT", commandsPath, `[{"name":"help","description":"d"},`+string(entry)+`]`, 0)
	equal(w, "the slash commands", len(w.ann.Commands(w.channel)), 1)
	w.blamed()
}

func TestWhatKeepsAThreadFromOpening(t *testing.T) {
	w := newWorld(t, sandbox.Config{ActiveThreads: 4, ThreadLimit: sandbox.Limit{Requests: 6, Per: time.Hour}})
	news := w.AddChannelOfType(w.guild, "news", sandbox.AnnouncementChannel)
	open := func(parent, body string, code int) string {
		return w.call("POST", "/channels/"+parent+"/threads", body, code)
	}
	w.BlockWord(w.guild, "rude")
	open(w.channel, `{"name":"Mr Rude","type":11}`, 200001)
	open(w.channel, `{"name":"a","type":10}`, 50024)
	open(news, `{"name":"a","type":11}`, 50024)
	want := []string{open(news, `{"name":"a","type":10}`, 0), open(w.channel, `{"name":"b","type":11}`, 0), w.ann.StartThread(w.channel, "c", false)}
	w.SetThread(w.ann.StartThread(w.channel, "archived", false), true, false)
	w.ann.StartThread(w.channel, "private", true)
	open(w.channel, `{"name":"d","type":11}`, 160006)

	_, err := w.bot.ThreadStart(w.channel, "e", discordgo.ChannelTypeGuildPublicThread, 60)
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); !ok || limited.RetryAfter < 50*time.Minute {
		t.Errorf("the seventh attempt gave %v, want a long 429", err)
	}
	active, err := w.bot.GuildThreadsActive(w.guild)
	w.ok(err)
	var got []string
	for _, thread := range slices.Backward(active.Threads) {
		got = append(got, thread.ID)
	}
	equal(w, "the active threads", strings.Join(got, " "), strings.Join(want, " "))
	equal(w, "the newest one's owner", active.Threads[0].OwnerID, w.ann.ID)
	w.blamed()
}

func TestALateEventCannotBeAnswered(t *testing.T) {
	w := connected(t, sandbox.Config{})
	release := w.HoldEvents()
	sent := w.ann.Run(w.channel, "help", nil)
	w.Advance(time.Minute)
	release()
	w.respond(w.hear(sent), `{"type":5}`, 10062)
	w.blamed()
}
