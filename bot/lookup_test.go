package bot

import (
	"slices"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

func (w *world) askedIn(channel string) chat.Request {
	w.t.Helper()
	return w.asked(func() *sandbox.Interaction { return w.ann.Run(channel, "move", nil) })
}

// countLookups counts the calls that read a channel.
func (w *world) countLookups() *sandbox.Injected {
	return w.Inject(sandbox.Fault{Kind: sandbox.Slow, Method: "GET", Route: sandbox.RouteChannel, Wait: 1})
}

func TestAdmission(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	want := func(where, channel string, want chat.Admission) {
		t.Helper()
		if got := w.askedIn(channel).Lookup.Admission(w.ctx); got != want {
			t.Errorf("%s: got %+v, want %+v", where, got, want)
		}
	}
	lookups := w.countLookups()
	want("a channel", w.channel, chat.Admission{})
	want("a public thread", w.ann.StartThread(w.channel, "open", false), chat.Admission{})
	want("a direct message", w.ann.DM(), chat.Admission{})
	if lookups.Hits() != 0 {
		t.Errorf("%d calls were made where there is no doubt", lookups.Hits())
	}
	lookups.Lift()

	mention, thread := "<@"+sandbox.ApplicationID+">", w.ann.StartThread(w.channel, "secret", true)
	want("a private thread", thread, chat.Admission{Mention: mention})
	outage := w.Inject(sandbox.Fault{Kind: sandbox.ServerError, Route: sandbox.RouteChannel})
	want("when Discord cannot be asked", thread, chat.Admission{})
	outage.Lift()
	w.SetPermissions(w.channel, 0)
	want("where a mention would not help", thread, chat.Admission{})
	w.SetPermissions(w.channel, sandbox.DefaultPermissions)
	_, err := w.ann.Say(thread, mention)
	w.check(err)
	want("after the mention", thread, chat.Admission{})
	if !w.askedIn(thread).PrivateThread || w.askedIn(w.channel).PrivateThread {
		t.Error("a private thread is not told from a channel")
	}

	without := w.AddGuildWithoutBot("Strangers", "")
	channel := w.AddChannel(without, "games")
	want("a server without the bot", channel, chat.Admission{Invite: inviteLink(sandbox.ApplicationID)})
	stale := w.askedIn(channel)
	w.HoldEvents() // The event that tells of the bot's arrival is lost.
	w.AddBot(without)
	if got := stale.Lookup.Admission(w.ctx); got != (chat.Admission{}) {
		t.Errorf("once the bot is added: got %+v", got)
	}
}

func TestCategory(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	thread, lookups := w.ann.StartThread(w.channel, "game", false), w.countLookups()
	for i, category := range []string{"", w.AddChannelOfType(w.guild, "Fun", sandbox.Category), w.AddChannelOfType(w.guild, "Work", sandbox.Category)} {
		w.SetCategory(w.channel, category)
		for _, channel := range []string{w.channel, thread, thread} {
			if got := w.askedIn(channel).Lookup.Category(w.ctx); got != category {
				t.Errorf("the category is %q, want %q", got, category)
			}
		}
		if lookups.Hits() != i+1 {
			t.Errorf("%d lookups for %d moves of the channel", lookups.Hits(), i+1)
		}
	}
}

func TestRolesAndControlsReachTheCommands(t *testing.T) {
	t.Parallel()
	w := playing(t)
	held, other := w.AddRole(w.guild, "Organisers", w.ann), w.AddRole(w.guild, "Others")
	got := w.asked(func() *sandbox.Interaction { return w.ann.Run(w.channel, "try all", sandbox.Options{"role": other}) })
	if !slices.Equal(got.Roles, []string{held}) || got.Options["role"] != other {
		t.Errorf("the roles are %v, and the options %v", got.Roles, got.Options)
	}
	w.handle(func(chat.Request) chat.Reply { return chat.Reply{Message: richMessage(w.ann.ID)} })
	panel := w.answer(w.ann.Run(w.channel, "move", nil)).Message
	got = w.asked(func() *sandbox.Interaction { return w.ann.Click(panel, "Go") })
	if !slices.Equal(got.Controls, []string{"go", "off", "menu"}) {
		t.Errorf("the controls are %q", got.Controls)
	}
}

func TestAChannelOptionOffersOnlyPlacesForGames(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	for kind, offered := range map[sandbox.ChannelType]bool{
		sandbox.TextChannel: true, sandbox.AnnouncementChannel: true, sandbox.Category: true, sandbox.ForumChannel: true, sandbox.StageChannel: false,
	} {
		in := w.ann.Run(w.channel, "try all", sandbox.Options{"where": w.AddChannelOfType(w.guild, "a", kind)})
		if _, err := in.Wait(w.ctx); (err == nil) != offered {
			t.Errorf("a channel of type %d gave %v", kind, err)
		}
	}
}

func TestAnUploadHasTheNameThatItsUserGaveIt(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	for _, name := range []string{"deck.csv", "Vår släkt.csv", "历史.xlsx", "år 1.5.tsv", "utan ändelse"} {
		got := w.asked(func() *sandbox.Interaction {
			return w.ann.Run(w.channel, "try all", sandbox.Options{"file": sandbox.File{Name: name, Data: []byte("a")}})
		})
		if got.Uploads["file"].Name != name {
			t.Errorf("%q arrived as %q", name, got.Uploads["file"].Name)
		}
	}
}

func TestSuggestionsStartFromAnEmptyFieldAndKeepTheirValues(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	w.handle(func(chat.Request) chat.Reply {
		return chat.Reply{Suggestions: []chat.Suggestion{{Label: "Castle ", Value: "O-O"}}}
	})
	choice := w.answer(w.ann.Autocomplete(w.channel, "try all", "word", "", nil)).Choices[0]
	got := w.asked(func() *sandbox.Interaction { return w.ann.Run(w.channel, "try all", sandbox.Options{"word": choice}) })
	if got.Options["word"] != "O-O" {
		t.Errorf("the pick arrived as %q", got.Options["word"])
	}
}

func TestEmbedsAreSuppressedOnlyWhereThereIsALink(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{})
	for text, suppressed := range map[string]bool{"e4 e5": false, "http is a word": false, "see HTTPS://example.com": true, "[a](http://example.com)": true} {
		w.handle(func(chat.Request) chat.Reply { return say(text) })
		if m := w.answer(w.ann.Run(w.channel, "move", nil)).Message; (m.Flags&4 != 0) != suppressed {
			t.Errorf("%q has the flags %d", text, m.Flags)
		}
	}
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	t.Parallel()
	w := ready(t, sandbox.Config{}, func(w *world) { w.EnableActivities() })
	commands := w.Commands()
	if entry := commands[0]; len(commands) != 4 || entry.Name != "launch" || entry.Names["sv-SE"] != "starta" || entry.Handler != 2 {
		t.Errorf("the commands are %+v", commands)
	}
	w.answer(w.ann.Run(w.channel, "move", nil))
}
