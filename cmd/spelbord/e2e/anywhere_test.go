package e2e

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
)

// withUserInstalls is a running world whose application allows them.
func withUserInstalls(t *testing.T, config sandbox.Config) *world {
	t.Helper()
	w := newWorld(t, config)
	w.SetApplication(sandbox.Application{UserInstall: true})
	w.start()
	return w
}

// elsewhere makes a channel that the bot is not in, for some people.
type elsewhere func(*world, []*sandbox.User) string

func groupChat(w *world, people []*sandbox.User) string { return w.AddGroupChat("Us", people...) }

func friendsDM(_ *world, people []*sandbox.User) string { return people[0].DMWith(people[1]) }

func otherServer(w *world, _ []*sandbox.User) string {
	return w.AddChannel(w.AddGuildWithoutApp("Strangers", "en-US"), "general")
}

func commandsOnly(w *world, _ []*sandbox.User) string {
	return w.AddChannel(w.AddGuildWithoutBot("Half", "en-US"), "general")
}

// visit is a table where old boards may stay, since the bot cannot always delete them.
type visit struct {
	*table
	t *testing.T
}

// openElsewhere has the host, who alone has the app, open a table. The others join by its button.
func (w *world) openElsewhere(t *testing.T, g game, where elsewhere) visit {
	t.Helper()
	v := visit{w.gather(g), t}
	v.people[0].Update(func(p *sandbox.Profile) { p.HasApp = true })
	v.channel = where(w, v.people)
	options := sandbox.Options{"pace": "50m"}
	maps.Copy(options, g.options)
	in := v.people[0].Run(v.channel, g.command, options)
	said, err := v.people[0].WaitMessage(t.Context(), v.channel, func(m sandbox.Message) bool { return in.Err() != nil || m.Ephemeral() && !m.Loading() })
	w.must(errors.Join(in.Err(), err))
	if _, err := fmt.Sscanf(said.Content, "Table %d", &v.number); err != nil {
		t.Fatalf("the table did not open: %s", said.Content)
	}
	if taken(t, in).Callback != sandbox.CallbackMessage { // A busy machine has made the answer private.
		v.people[0].Run(v.channel, "board", nil)
	}
	for _, guest := range v.people[1:] {
		if !g.party() {
			v.tap(guest, "Join")
		}
	}
	if g.options["teams"] != nil {
		v.tap(v.people[0], "Start")
	}
	return v
}

// newest waits until the board with the highest serial passes a test, and for the bot to finish its answers.
func (v visit) newest(fits func(board) bool) (newest board) {
	v.t.Helper()
	ctx, cancel := context.WithTimeout(v.t.Context(), patience)
	defer cancel()
	err := v.w.WaitChannel(ctx, v.channel, func() bool {
		for _, b := range v.boards() {
			if b.serial >= newest.serial {
				newest = b
			}
		}
		return newest.serial != 0 && fits(newest)
	})
	if err != nil {
		v.t.Fatalf("%s: the board stays at serial %d:\n%s", v.name, newest.serial, newest.Text())
	}
	return newest
}

func (v visit) board() board { return v.newest(func(board) bool { return true }) }

func (v visit) after(old board) board {
	v.t.Helper()
	return v.newest(func(b board) bool { return b.serial > old.serial })
}

// tap presses a button that changes the board.
func (v visit) tap(who *sandbox.User, button string) board {
	v.t.Helper()
	old := v.board()
	taken(v.t, who.Click(old.Message, button))
	return v.after(old)
}

// moveByTaps makes one move with buttons and menus alone, and reports whether the game goes on.
func (v visit) moveByTaps() bool {
	v.t.Helper()
	b := v.newest(func(b board) bool { return b.over || len(b.movers) > 0 })
	if b.over {
		return false
	}
	mover, on := b.movers[v.random.IntN(len(b.movers))], b.Message
	for {
		choices := choicesOn(on)
		if len(choices) == 0 {
			v.t.Fatalf("%s: there is no way on from %q", v.name, on.Text())
		}
		chosen := choices[v.random.IntN(len(choices))]
		in := chosen.tap(mover)
		if errors.Is(in.Err(), sandbox.ErrGone) { // The board was replaced just then.
			return true
		}
		if chosen.move != "" {
			taken(v.t, in)
			v.newest(func(next board) bool { return next.over || next.serial > b.serial && next.revision != b.revision })
			return true
		}
		on = v.w.privateAnswer(in)
	}
}

// outliveTokens kills the bot, lets all its tokens die, and starts it again.
func (w *world) outliveTokens() {
	w.t.Helper()
	w.kill()
	w.Advance(20 * time.Minute)
	w.start()
}

// neverTriedChannel fails if the bot has called a route of a channel that it is not in.
func (v visit) neverTriedChannel() {
	v.t.Helper()
	for _, r := range v.w.Requests() {
		if r.Channel == v.channel && strings.HasPrefix(r.Route, "/channels/") {
			v.t.Errorf("the bot tried %s %s", r.Method, r.Route)
		}
	}
}

func TestFriendsWithoutTheAppPlayEveryGameByTapsAcrossAKill(t *testing.T) {
	t.Parallel()
	for _, private := range []bool{false, true} {
		t.Run(fmt.Sprint("private follow-ups ", private), func(t *testing.T) {
			w := withUserInstalls(t, sandbox.Config{PrivateFollowUps: private, RequestLog: 10_000})
			visits := []visit{
				w.openElsewhere(t, game{"chess", "play chess", 2, sandbox.Options{"fen": "4k3/P6p/8/8/8/8/p6P/4K3 w - - 0 1"}}, friendsDM),
				w.openElsewhere(t, game{"backgammon", "play backgammon", 2, nil}, groupChat),
				w.openElsewhere(t, game{"fia", "play fia", 2, sandbox.Options{"seats": 3, "computers": 1, "level": "easy", "pieces": 2}}, groupChat),
				w.openElsewhere(t, game{"domino", "play domino", 2, sandbox.Options{"seats": 2}}, otherServer),
				w.openElsewhere(t, game{"timeline", "play timeline", 3, sandbox.Options{"teams": 2, "target": 3}}, commandsOnly),
			}
			for _, v := range visits {
				v.moveByTaps()
				v.moveByTaps()
				v.newest(func(b board) bool { return b.over || len(b.movers) > 0 })
			}
			w.idle()
			w.outliveTokens()
			for _, v := range visits {
				for moves := 0; moves < sized(4, 8, endless) && v.moveByTaps(); moves++ {
				}
				v.neverTriedChannel()
				if !v.verifiedElsewhere() && *long {
					t.Errorf("%s was not played out:\n%s", v.name, v.board().Text())
				}
			}
			w.kill()
			w.checkDatabase()
		})
	}
}

// verifiedElsewhere reports whether the game has a result, in a record that verifies.
func (v visit) verifiedElsewhere() bool {
	v.w.idle()
	record := v.verified(v.t)
	return record.Finished && record.Reason != "aborted"
}

func TestAFriendOffersResignsAndAsksForARematchByButtons(t *testing.T) {
	t.Parallel()
	w := withUserInstalls(t, sandbox.Config{PrivateFollowUps: true})
	v := w.openElsewhere(t, chess(), friendsDM)
	ann, bo := v.people[0], v.people[1]
	if commands := bo.Commands(v.channel); len(commands) > 0 {
		t.Fatalf("the friend has /%s", commands[0].Name)
	}
	for _, offered := range ann.Commands(v.channel) {
		if slices.Contains([]string{"server", "deck", "tournament"}, offered.Name) {
			t.Errorf("/%s is offered among friends", offered.Name)
		}
	}

	// Each turn is a new board that pings, and the one before it goes.
	old, pings := v.board(), v.pingsOf(bo)
	taken(t, ann.Run(v.channel, "move", sandbox.Options{"move": "e4"}))
	old = v.after(old)
	w.until("one board", func() bool { return len(w.public(v.channel)) == 1 })
	if v.pingsOf(bo) != pings+1 {
		t.Errorf("the friend was pinged %d times for his turn", v.pingsOf(bo)-pings)
	}

	// A day later no token is left, but the tap that opens a panel brings one for the old board.
	w.idle()
	w.outliveTokens()
	// The friend taps the panel before the bot hears that it has arrived.
	w.Inject(sandbox.Fault{Kind: sandbox.LateReply, Route: sandbox.RouteFollowUps, Times: 1, Wait: 300 * time.Millisecond})
	taken(t, bo.Click(v.w.privateAnswer(bo.Pick(old.Message, "Pawn e7")), "e5"))
	old = v.after(old)
	w.until("one board and no spent panel", func() bool { return len(bo.Messages(v.channel)) == 1 })

	taken(t, bo.Click(v.w.privateAnswer(bo.Click(old.Message, "More…")), "offer:1:0:draw"))
	if old = v.after(old); !slices.Contains(old.Pinged, ann.ID) {
		t.Errorf("the offer calls nobody: %s", old.Text())
	}
	old = v.tap(ann, "refuse:1:"+strings.Split(old.Controls()[len(old.Controls())-3].CustomID, ":")[2]+":")
	question := v.w.privateAnswer(bo.Click(v.w.privateAnswer(bo.Click(old.Message, "More…")), "askresign:1:0:"))
	taken(t, bo.Click(question, "Resign"))
	old = v.newest(func(b board) bool { return b.over })

	taken(t, bo.Click(old.Message, "Rematch"))
	v.number++
	if next := v.tap(ann, "Accept"); !slices.Equal(next.movers, []*sandbox.User{bo}) {
		t.Errorf("the rematch begins: %s", next.Text())
	}
}

func TestAComputersMoveShowsByTheTokenOrElseAtTheNextTap(t *testing.T) {
	t.Parallel()
	w := withUserInstalls(t, sandbox.Config{PrivateFollowUps: true})
	v := w.openElsewhere(t, game{"chess", "play chess", 1, sandbox.Options{"side": "white", "level": "easy"}}, groupChat)
	ann := v.people[0]
	v.moveByTaps()
	old := v.newest(func(b board) bool { return len(b.movers) > 0 })
	w.idle()

	// No edit gets through before the kill, so the computer's answer is never shown.
	edits := w.Inject(sandbox.Fault{Kind: sandbox.ServerError, Method: "PATCH"})
	told(t, ann.Run(v.channel, "move", sandbox.Options{"move": firstSuggestion(t, ann, v.channel)}), "✓")
	w.kill()
	edits.Lift()
	w.start()
	eventually(t, "the computer's move", func() bool {
		answer, err := ann.Autocomplete(v.channel, "move", "move", "", nil).Wait(t.Context())
		return err == nil && len(answer.Choices) > 0
	})
	w.idle()
	if b := v.board(); b.serial != old.serial {
		t.Fatalf("a board came without a token: %s", b.Text())
	}
	if b := v.tap(ann, "Refresh"); b.ID != old.ID || b.revision != old.revision+2 {
		t.Errorf("the tap showed revision %d after %d, in the message %s and not %s", b.revision, old.revision, b.ID, old.ID)
	}
}

func firstSuggestion(t *testing.T, mover *sandbox.User, channel string) (move string) {
	t.Helper()
	eventually(t, "a suggestion", func() bool {
		answer, _ := mover.Autocomplete(channel, "move", "move", "", nil).Wait(t.Context()) // A busy bot offers nothing, and is asked again.
		if len(answer.Choices) > 0 {
			move, _ = answer.Choices[0].Value.(string)
		}
		return move != ""
	})
	return move
}

func TestTheBotsDirectMessagesWorkOpenOrClosed(t *testing.T) {
	t.Parallel()
	w := withUserInstalls(t, sandbox.Config{PrivateFollowUps: true})
	var visits []visit
	for _, profile := range []sandbox.Profile{{Name: "Open"}, {Name: "Closed", ClosedDMs: true}, {Name: "Stranger", Stranger: true, HasApp: true}} {
		v := visit{w.gather(chess()), t}
		ann := w.AddUser(profile)
		v.people, v.channel, v.number = []*sandbox.User{ann}, ann.DM(), uint64(len(visits)+1)
		told(t, ann.Run(v.channel, "play chess", sandbox.Options{"side": "white", "level": "easy"}), "is open")
		first, err := ann.WaitMessage(t.Context(), v.channel, func(m sandbox.Message) bool { return len(m.Files) == 1 })
		w.must(err)
		if first.Ephemeral() != profile.Stranger {
			t.Errorf("%s: whether the first board is private: %v", profile.Name, first.Ephemeral())
		}
		if first.Ephemeral() {
			w.idle()
			taken(t, ann.Click(first, "Refresh"))
		}
		v.moveByTaps()
		v.newest(func(b board) bool { return len(b.movers) > 0 })
		visits = append(visits, v)
	}
	w.idle()
	w.outliveTokens()
	for _, v := range visits {
		v.moveByTaps()
		v.moveByTaps()
		told(t, v.people[0].Run(v.channel, "games", nil), "https://discord.com/channels/@me/"+v.channel)
	}
}

func TestAServerThatForbidsExternalAppsIsToldWhy(t *testing.T) {
	t.Parallel()
	w := withUserInstalls(t, sandbox.Config{})
	v := w.openElsewhere(t, chess(), otherServer)
	muted := w.AddUser(sandbox.Profile{Name: "Muted", HasApp: true, NoExternalApps: true})
	told(t, muted.Run(otherServer(w, nil), "play chess", nil), "Use External Apps")

	// A player who loses the permission plays on, and so do both once the bot has been added.
	v.people[1].Update(func(p *sandbox.Profile) { p.NoExternalApps = true })
	v.moveByTaps()
	v.moveByTaps()
	here, _ := w.Channel(v.channel)
	w.AddBot(here.Guild)
	w.idle()
	w.outliveTokens()
	v.moveByTaps()
	v.moveByTaps()
}

func TestWithUserInstallsOffNoCommandLeavesTheBotsPlaces(t *testing.T) {
	t.Parallel()
	w := running(t)
	for _, command := range w.Commands() {
		if !slices.Equal(command.IntegrationTypes, []int{0}) || slices.Contains(command.Contexts, 2) {
			t.Errorf("/%s has the installs %v and the contexts %v", command.Name, command.IntegrationTypes, command.Contexts)
		}
	}
}

func TestAPartyIsPlayedInAGroupChatAcrossAKill(t *testing.T) {
	t.Parallel()
	w := withUserInstalls(t, sandbox.Config{PrivateFollowUps: true})
	v := w.openElsewhere(t, game{"party", "play timeline", 3, sandbox.Options{"mode": "party", "rounds": 2}}, groupChat)
	host := v.people[0] // The pace is too slow for tokens, so the party is hosted.
	for round := range 2 {
		asking := v.newest(func(b board) bool { return len(choicesOn(b.Message)) > 0 })
		for _, guest := range v.people[1:] {
			if receipt := v.w.privateAnswer(choicesOn(asking.Message)[0].tap(guest)); !strings.Contains(receipt.Text(), "🔒") {
				t.Fatalf("the answer got: %s", receipt.Text())
			}
		}
		w.idle()
		w.outliveTokens()
		taken(t, host.Click(v.board().Message, fmt.Sprintf("reveal:1:%d:", asking.revision)))
		revealed := v.newest(func(b board) bool { return len(choicesOn(b.Message)) == 0 })
		if !revealed.over {
			taken(t, host.Click(revealed.Message, revealed.Controls()[0].CustomID))
		} else if round == 0 {
			t.Fatal("the party ended after one round")
		}
	}
	v.newest(func(b board) bool { return b.over })
	if record := v.verified(t); len(record.Players) != 3 || !record.Finished {
		t.Errorf("the record has %d players, and is finished: %v", len(record.Players), record.Finished)
	}
}

func TestTurnAlertsReachThoseWhoCanBeWrittenTo(t *testing.T) {
	t.Parallel()
	w := withUserInstalls(t, sandbox.Config{})
	v := w.openElsewhere(t, chess(), groupChat)
	v.people[0].Update(func(p *sandbox.Profile) { p.ClosedDMs = true })
	alerts := func(u *sandbox.User) sandbox.Message {
		return v.w.privateAnswer(u.Click(v.w.privateAnswer(u.Click(v.board().Message, "More…")), "Alerts"))
	}
	for _, u := range v.people {
		told(t, u.Click(alerts(u), "Turn alerts on"), "Turn alerts are on")
	}
	w.idle()
	if said := alerts(v.people[0]).Text(); !strings.Contains(said, "Discord refused") {
		t.Errorf("somebody with closed direct messages is told: %s", said)
	}
	bo := v.people[1]
	first, err := bo.WaitMessage(t.Context(), bo.DM(), func(sandbox.Message) bool { return true })
	w.must(err)
	told(t, bo.Click(first, "Turn alerts off"), "Turn alerts are off")
}

func TestATurnThatFollowsAComputerPingsByAFollowUpOrAtTheNextTap(t *testing.T) {
	t.Parallel()
	for _, private := range []bool{false, true} {
		w := withUserInstalls(t, sandbox.Config{PrivateFollowUps: private})
		v := w.openElsewhere(t, game{"timeline", "play timeline", 2, sandbox.Options{"seats": 3, "computers": 1, "level": "easy", "target": 15}}, groupChat)
		// Whatever the order of the seats, one person follows the computer in each round.
		for turns, last := 0, (*sandbox.User)(nil); turns < 4; v.moveByTaps() {
			w.idle()
			mover := v.newest(func(b board) bool { return len(b.movers) > 0 }).movers[0]
			if mover == last {
				continue
			}
			w.idle()
			if last != nil && private && !slices.Contains(v.board().Pinged, mover.ID) {
				v.tap(last, "Refresh")
			}
			if b := v.board(); last != nil && !slices.Contains(b.Pinged, mover.ID) {
				t.Fatalf("with private follow-ups %v, nothing pings for: %s", private, b.Text())
			}
			turns, last = turns+1, mover
		}
	}
}
