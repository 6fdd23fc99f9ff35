package bot

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/bot/internal/interaction"
	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/spec"
	"spelbord/commands/chat"
	"spelbord/games/gametest"
)

// asked gives the request that an act causes.
func (w *world) asked(act func() *sandbox.Interaction) chat.Request {
	w.t.Helper()
	requests := make(chan chat.Request, 1)
	w.handle(func(r chat.Request) chat.Reply {
		requests <- r
		return say("noted")
	})
	w.answer(act())
	w.parlour.locked(func() { w.parlour.handler = nil })
	return <-requests
}

// discord is what a command of Ann's could ask of Discord.
func (w *world) discord() chat.Discord {
	return requestAPI{w.bot, &interaction.Payload{ID: w.guild, Guild: w.guild, User: interaction.User{ID: w.ann.ID}}}
}

func (w *world) thread() string {
	w.t.Helper()
	id, err := w.discord().OpenThread(w.ctx, w.channel, strings.Repeat("🎲", 60))
	w.check(err)
	return id
}

func TestRequests(t *testing.T) {
	t.Parallel()
	w := playing(t)
	bo := w.AddUser(sandbox.Profile{Name: "Bo", Nick: "Bosse", Locale: "no", ManageServer: true})
	w.SetPermissions(w.channel, sandbox.DefaultPermissions&^(sandbox.AttachFiles|sandbox.SendMessages))
	got := w.asked(func() *sandbox.Interaction {
		return bo.Run(w.channel, "try all", sandbox.Options{
			"word": `"7"`, "count": 7, "level": 1, "flag": false, "who": bo, "where": w.channel,
			"file": sandbox.File{Name: "deck.csv", Data: []byte("1066,Hastings")},
		})
	})
	data, err := got.Discord.Fetch(w.ctx, got.Uploads["file"], 13)
	if err != nil || string(data) != "1066,Hastings" {
		t.Errorf("Fetch gave %q, %v", data, err)
	}
	bosse := chat.User{ID: bo.ID, Name: "Bosse"}
	want := chat.Request{
		Guild: w.guild, Channel: w.channel, User: bosse, Manages: true, Locale: "no", GuildLocale: "sv-SE",
		Lacks: []chat.Permission{chat.SendMessages, chat.AttachFiles}, FileLimit: 10 << 20, Command: "try all",
		Options: map[string]string{"word": `"7"`, "count": "7", "level": "1", "flag": "false", "who": bo.ID, "where": w.channel, "file": got.Options["file"]},
		Users:   map[string]chat.User{"who": bosse},
		Uploads: map[string]chat.Upload{"file": {Name: "deck.csv", URL: got.Uploads["file"].URL, Size: 13}},
		Discord: got.Discord, Lookup: got.Lookup,
	}
	if got.StartLanes == nil {
		t.Error("the request cannot start its lanes")
	}
	got.StartLanes = nil // Functions are never equal.
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the request is\n%+v, want\n%+v", got, want)
	}

	thread := w.thread()
	got = w.asked(func() *sandbox.Interaction { return w.ann.Run(thread, "try deep down", nil) })
	if got.Command != "try deep down" || got.Parent != w.channel || got.Manages || !slices.Equal(got.Lacks, []chat.Permission{chat.AttachFiles}) {
		t.Errorf("in a thread the request is %+v", got)
	}
	got = w.asked(func() *sandbox.Interaction { return w.ann.Run(w.ann.DM(), "move", nil) })
	if got.Guild != "" || got.User.Name != "Ann" || got.Lacks != nil {
		t.Errorf("in a direct message the request is %+v", got)
	}
	got = w.asked(func() *sandbox.Interaction { return w.ann.Forge(w.board(), "menu", "e4") })
	if got.Kind != chat.Click || got.Control != "menu" || got.Picked != "e4" || got.Message != w.board().ID || got.Private {
		t.Errorf("for a menu the request is %+v", got)
	}
	if w.ann.Run(w.channel, "admin", nil).Err() == nil || w.ann.Run(w.ann.DM(), "try all", nil).Err() == nil {
		t.Error("a command is offered to those whom it is not for")
	}
	if c := w.Commands()[0]; c.Names["sv-SE"] != c.Name+"å" || c.Descriptions["no"] != "aboutø" {
		t.Errorf("the command is registered as %+v", c.Naming)
	}
}

func TestSuggestions(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.handle(func(r chat.Request) chat.Reply {
		typed := r.Options[r.Focused]
		return chat.Reply{Suggestions: slices.Repeat([]chat.Suggestion{{Label: strings.Repeat("x", 101), Value: typed}}, 30*len(typed))}
	})
	for _, c := range []struct {
		option, typed string
		count         int
		value         any
	}{{"word", "4", 25, "4"}, {"count", "4", 25, 4.0}, {"count", "", 0, nil}} {
		got := w.answer(w.ann.Autocomplete(w.channel, "try all", c.option, c.typed, nil)).Choices
		if len(got) != c.count || c.count > 0 && got[0].Value != c.value {
			t.Errorf("%+v: the choices are %v", c, got)
		}
	}
}

func richMessage(user string) *chat.Message {
	return &chat.Message{
		Text: "@everyone <@" + user + ">", Ping: []string{user, user},
		Embeds: []chat.Embed{{Title: "Rules", Text: "Play.", Image: "a.png"}},
		Files:  []chat.File{{Name: "a.png", Alt: "first", Data: []byte("a")}, {Name: "b.pgn", Data: []byte("b")}},
		Rows: []chat.Row{
			{Buttons: []chat.Button{{ID: "go", Label: "Go", Style: chat.Danger}, {ID: "off", Label: "Off", Disabled: true}}},
			{Menu: &chat.Menu{ID: "menu", Prompt: "Pick", Items: []chat.Item{{Value: "v", Label: "V", Detail: "vee"}}}},
		},
	}
}

// replies goes through each form of reply. If slow, each is ready only once it has been deferred.
func replies(w *world, slow bool) {
	t := w.t
	reply := func(reply chat.Reply, act func() *sandbox.Interaction) *sandbox.Interaction {
		goOn := make(chan struct{})
		w.handle(func(chat.Request) chat.Reply {
			<-goOn
			return reply
		})
		in := act()
		if slow {
			_, err := in.Ack(w.ctx)
			w.check(err)
		}
		close(goOn)
		w.answer(in)
		w.idle()
		return in
	}

	first := reply(chat.Reply{Message: richMessage(w.ann.ID)}, func() *sandbox.Interaction { return w.ann.Run(w.channel, "move", nil) }).Messages()[0]
	if !first.Ephemeral() || len(first.Files) != 2 || first.Files[0].AltText != "first" || len(first.Controls()) != 3 || first.Flags&4 != 0 || slices.Contains(first.Pinged, "everyone") {
		t.Errorf("the reply is %+v", first)
	}
	reply(chat.Reply{Message: &chat.Message{Text: "http://example.com"}, Replace: true}, func() *sandbox.Interaction { return w.ann.Click(first, "Go") })
	if m, _ := w.ann.Message(w.channel, first.ID); m.Content != "http://example.com" || len(m.Files)+len(m.Embeds)+len(m.Components) != 0 || m.Flags&4 == 0 {
		t.Errorf("the replaced message is %+v", m)
	}

	panel := reply(chat.Reply{Message: richMessage(w.ann.ID)}, func() *sandbox.Interaction { return w.ann.Run(w.channel, "move", nil) }).Messages()[0]
	reply(chat.Reply{Discard: true}, func() *sandbox.Interaction { return w.ann.Pick(panel, "V") })
	w.eventually("the discarded private message is gone", func() bool {
		_, there := w.ann.Message(w.channel, panel.ID)
		return !there
	})

	// A public message is never replaced by a private reply.
	click := func() *sandbox.Interaction { return w.ann.Click(w.board(), "Move") }
	told := reply(chat.Reply{Message: &chat.Message{Text: "not you"}, Replace: true}, click).Messages()
	if len(told) != 1 || !told[0].Ephemeral() || w.board().Content != "move 1" {
		t.Errorf("a refused click got %+v", told)
	}
	told = reply(chat.Reply{Message: &chat.Message{Text: "old"}, Discard: true}, click).Messages()
	if len(told) != 1 || !told[0].Ephemeral() {
		t.Errorf("a discarded board got %+v", told)
	}
	w.eventually("the discarded board is gone", func() bool { return len(w.public(w.channel)) == 0 })
	reply(chat.Reply{}, func() *sandbox.Interaction { return w.ann.Autocomplete(w.channel, "try all", "word", "", nil) })
}

func TestReplies(t *testing.T) {
	together(t, map[string]bool{"at once": false, "deferred": true}, func(t *testing.T, slow bool) {
		replies(playing(t, func(w *world) {
			if slow {
				w.timing.deferAfter = time.Millisecond
			}
		}), slow)
	})
}

func TestCallsMatchTheOpenAPIDescription(t *testing.T) {
	t.Parallel()
	description, err := spec.Load(gametest.Shared(t, "discord/openapi.json"))
	if err != nil {
		t.Fatal(err)
	}
	w := newWorld(t, sandbox.Config{Hook: description.Check, AnswerWithin: time.Minute})
	w.EnableActivities()
	w.start()
	w.oweThread(w.AddChannelOfType(w.guild, "news", sandbox.AnnouncementChannel), w.ann.ID)
	thread := w.thread()
	w.open(2, thread)
	w.answer(w.ann.Run(thread, "move", nil))
	w.answer(w.ann.Click(w.wantBoard(thread, 2), "Move"))
	w.wantBoard(thread, 3)
	w.SetThread(thread, true, false)
	w.parlour.change(2, func(t *counter) { t.inPlace, t.moves = true, 4 })
	w.answer(w.ann.Click(w.wantBoard(thread, 4), "Move"))
	w.wantBoard(thread, 5)
	w.parlour.change(3, func(t *counter) { t.user, t.notices = w.ann.ID, []string{"your move"} })
	w.open(1, w.channel)
	replies(w, false)
}

func TestACallerAlwaysGetsAnAnswer(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.ann.Update(func(p *sandbox.Profile) { p.Locale = "sv-SE" })
	want := func(why string) {
		t.Helper()
		if m := w.answer(w.ann.Run(w.channel, "move", nil)).Message; !m.Ephemeral() || !strings.HasPrefix(m.Content, "Något gick fel") {
			t.Errorf("after %s the answer is %+v", why, m)
		}
	}
	w.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteCallback, Code: 200000, Times: 1})
	want("a filtered reply")
	w.wantBoard(w.channel, 2)
	w.handle(func(chat.Request) chat.Reply { panic("oops") })
	want("a panic")
	w.handle(func(chat.Request) chat.Reply { return chat.Reply{} })
	want("no reply")
}

func TestARepeatedEventCountsOnce(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.RepeatEvents(true)
	for move := 2; move < 5; move++ {
		w.answer(w.ann.Click(w.board(), "Move"))
		w.wantBoard(w.channel, move)
	}
}

func TestALargeReplyIsDeferredFirst(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.handle(func(chat.Request) chat.Reply {
		return chat.Reply{Message: &chat.Message{Files: []chat.File{{Name: "game.gif", Data: make([]byte, quickUpload+1)}}}}
	})
	if got := w.answer(w.ann.Run(w.channel, "move", nil)); got.Callback != sandbox.CallbackDeferredMessage || len(got.Message.Files) != 1 {
		t.Errorf("callback %d, with %d files", got.Callback, len(got.Message.Files))
	}
}

func TestOpenThread(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.Inject(sandbox.Fault{Kind: sandbox.RouteLimited, Route: sandbox.RouteThreads, Times: 1})
	thread, _ := w.Channel(w.thread())
	if thread.Type != sandbox.PublicThread || thread.AutoArchive != 10080 || !slices.Contains(thread.Members, w.ann.ID) {
		t.Errorf("the thread is %+v", thread)
	}
	want := func(parent string, why chat.NoThread) {
		t.Helper()
		if _, err := w.discord().OpenThread(w.ctx, parent, " "); !errors.Is(err, why) {
			t.Errorf("got %v, want %v", err, why)
		}
	}
	want(thread.ID, chat.ThreadWrongKind)
	w.Inject(sandbox.Fault{Kind: sandbox.Refused, Route: sandbox.RouteThreads, Code: 160006, Times: 1})
	want(w.channel, chat.ThreadsFull)
	w.SetPermissions(w.channel, sandbox.DefaultPermissions&^sandbox.CreatePublicThreads)
	want(w.channel, chat.ThreadForbidden)
}

func TestAThreadThatCannotBePostedInIsNotMade(t *testing.T) {
	t.Parallel()
	w := playing(t)
	w.SetPermissions(w.channel, sandbox.DefaultPermissions&^sandbox.SendMessagesInThreads)
	got := w.asked(func() *sandbox.Interaction { return w.ann.Run(w.channel, "move", nil) })
	if !slices.Equal(got.Lacks, []chat.Permission{chat.CreateThreads}) {
		t.Errorf("the bot is said to lack %v", got.Lacks)
	}
}
