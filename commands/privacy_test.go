package commands_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/commands"
	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// inFile reports whether the database's bytes hold any of some texts.
func (r *room) inFile(texts ...string) bool {
	data, err := os.ReadFile(filepath.Join(r.dir, "spelbord.db"))
	if err != nil {
		return true // It is being replaced.
	}
	for _, text := range texts {
		if bytes.Contains(data, []byte(text)) {
			return true
		}
	}
	return false
}

// leavesFile runs the upkeep until some texts are gone from the database's
// bytes, and then checks the database.
func (r *room) leavesFile(texts ...string) {
	r.Helper()
	ctx, stop := context.WithTimeout(r.Context(), 20*time.Second)
	var tending sync.WaitGroup
	tending.Go(func() { r.store.Tend(ctx, store.Upkeep{Log: slog.New(slog.DiscardHandler)}) })
	for r.inFile(texts...) && ctx.Err() == nil {
		time.Sleep(5 * time.Millisecond)
	}
	stop()
	tending.Wait()
	for _, text := range texts {
		r.equal("whether the file holds "+text, r.inFile(text), false)
	}
	r.checkDatabase()
}

func (r *room) checkDatabase() {
	r.Helper()
	r.stop()
	defer r.start()
	findings, err := store.Check(r.Context(), r.dir, store.Options{}, func(name string) (games.Game, bool) { return catalog.Find(name) })
	r.equal("what the check found", []any{findings.Problems, err}, "[[] <nil>]")
}

func (p *person) deleteData() *posted {
	p.r.Helper()
	return p.click(p.click(p.run("privacy"), "Delete my data"), "Delete for good")
}

func TestPrivacyShowsWhatIsStoredAndAsksBeforeDeleting(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	ann.Guild, ann.Channel = "", "99" // a direct message
	r.says(ann.run("privacy"), "**Games:** 1, of which 1", "reminders:** none", "whoever runs this bot")
	ann.run("settings", "timezone", "Oslo")
	question := ann.click(ann.run("privacy"), "Delete my data")
	r.says(question, "your open table.", "resigning")
	r.equal("the button's style", question.Rows[0].Buttons[0].Style, chat.Danger)
	r.says(ann.click(question, "Cancel"), "of which 1", "reminders:** stored")
	r.says(ann.forge("privacy:1:0:other", ""), "!deleted")

	policy := host.Policy{Address: "https://example.org/a_b_c", BackupDays: 14}
	r.service = commands.New(host.New(r.store, host.Options{Now: r.now, Policy: policy}), slog.New(slog.DiscardHandler))
	r.says(ann.run("privacy"), "<https://example.org/a_b_c>")
	r.says(ann.click(question, "Delete for good"), "within 14 days")
	r.says(ann.run("privacy"), "**Games:** 0", "records:** 0", "reminders:** none")
	for _, locale := range []string{"sv-SE", "no"} {
		ann.Locale = locale
		r.says(ann.run("privacy"), "!stored")
		for _, step := range []string{"ask", "export", "delete"} {
			r.says(ann.forge("privacy:0:0:"+step, ""), "!our data", "!stored")
		}
	}
}

func TestTheExportHoldsOnlyWhatItsUserMayKnow(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	bo.run("settings", "timezone", "Tokyo")
	ann.run("settings", "timezone", "Oslo")
	alternate(ann, bo, "f3 e5 g4 Qh4")
	ann.run("play chess", "opponent", bo, "side", "white")
	bo.press("Accept")
	bo.run("plan", "moves", "a4 Nc6")
	r.equal("Bo's plans", bo.table().Seats[1].Plans, "[[a4 Nc6]]")
	ann.in("11").run("play domino", "opponent", bo)
	bo.in("11").press("Accept")

	exported := func(p *person) string { return string(p.click(p.run("privacy"), "Download").Files[0].Data) }
	hers := &posted{Message: chat.Message{Text: exported(ann)}}
	r.says(hers, "Europe/Oslo", "Qh4#", `"lost": 1`, `"against"`, `"commitment"`,
		"!Tokyo", "!Nc6", `!"seed"`, `!"order"`, "!"+ann.in("11").table().Seed.Reveal())
	r.equal("whether Bo's has his plan", strings.Contains(exported(bo), "Nc6"), true)
	var data struct {
		Games []struct{ Record json.RawMessage }
	}
	r.equal("the error", json.Unmarshal([]byte(hers.Text), &data), nil)
	var got, want bytes.Buffer
	_ = json.Compact(&got, data.Games[2].Record)
	_ = json.Compact(&want, r.person("Spectator").in("11").run("history", "format", "json").Files[0].Data)
	r.equal("the running game", &got, &want)

	for range 9 {
		exported(ann)
	}
	r.says(ann.click(ann.run("privacy"), "Download"), "too many")
}

func TestALargeExportComesInParts(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "f3 e5 g4 Qh4")
	game := ann.table()
	r.equal("the error", r.store.Update(func(tx *store.Tx) error {
		for range 520 {
			game.ID = tx.NewTableID()
			tx.PutTable(game)
		}
		return nil
	}), nil)
	first := ann.click(ann.run("privacy"), "Download")
	second := ann.click(first, "Next part")
	count := func(m *posted) int { return bytes.Count(m.Files[0].Data, []byte(`"record"`)) }
	r.equal("the games in each part", []int{count(first), count(second), len(second.Rows)}, "[500 21 0]")
	ann.deleteData()
	r.leavesFile(ann.User.ID)
}

func TestDeletionLeavesNoTraceAndOthersKeepTheirGames(t *testing.T) {
	r := newRoom(t)
	ann, bo, cy := r.person("Annika Privat"), r.person("Bo"), r.person("Cy")
	channel := 20
	// at gives the three a new channel.
	at := func() (a, b, c *person) {
		channel++
		return ann.in(fmt.Sprint(channel)), bo.in(fmt.Sprint(channel)), cy.in(fmt.Sprint(channel))
	}
	ann.run("settings", "timezone", "Africa/Nairobi", "reminders", "direct", "interval", "10m", "quiet", "12-18")

	a, finished, _ := at()
	a.Guild, finished.Guild = "2", "2"
	a.run("play chess", "opponent", bo, "side", "white")
	finished.run("join")
	alternate(a, finished, "f3 e5 g4 Qh4")

	a, running, _ := at()
	a.run("play chess", "opponent", bo, "side", "white")
	running.run("join")
	alternate(a, running, "e4 e5")
	a.run("offer", "what", "draw")

	a, three, third := at()
	a.run("play fia", "seats", 3)
	three.run("join")
	third.run("join")
	a.run("offer", "what", "pause")

	a, team, c := at()
	a.run("play timeline", "teams", 2, "pace", "1d")
	team.run("join", "team", 1)
	c.run("join", "team", 2)
	a.run("start")

	a, lobby, _ := at()
	a.run("play domino", "seats", 4)
	lobby.run("join")
	a, _, _ = at()
	a.run("play backgammon")
	_, inviter, _ := at()
	inviter.run("play chess", "opponent", ann)
	r.pass(30 * time.Minute) // Reminders gather during her quiet hours.

	a, party, _ := at()
	party.run("play timeline", "mode", "party")
	a.anyMove()
	a, herParty, _ := at()
	a.run("play timeline", "mode", "party")

	r.equal("whether the file holds her", r.inFile(ann.User.ID) && r.inFile(ann.User.Name) && r.inFile("Nairobi"), true)
	r.says(ann.deleteData(), "Your data is deleted")
	r.restart(time.Second)
	r.leavesFile(ann.User.ID, "Annika", "Nairobi")

	r.says(finished.run("history"), "Former player", "Qh4#")
	r.equal("her ID in a record", finished.record().Players[0].ID, "")
	r.equal("the running game's end", []any{running.table().Reason, running.table().Seats[1].Place}, "[resigned 1]")
	r.says(running.board(), "Former player", "!<@>", "!Annika")
	r.says(running.run("stats"), "!"+ann.User.ID)
	r.equal("the lobby's host", lobby.table().Host, bo.User.ID)
	r.equal("her party", herParty.table().Reason, games.Aborted)
	r.says(three.board(), "Former player", "!Annika")
	mover([]*person{three, third}).anyMove()
	mover([]*person{team, c}).anyMove()
	party.anyMove()
	r.pass(31 * time.Second)
	for _, p := range []*person{three, team, party} {
		r.equal("the phase of "+p.table().Game, p.table().Phase, table.Playing)
		r.says(p.board(), "!<@>", "!Annika")
	}
	r.pass(30 * day)
	r.equal("whether the file holds her later", r.inFile(ann.User.ID), false)
}

func TestAGameThatCannotBeLoadedDoesNotStopADeletion(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	r.equal("the error", r.store.Update(func(tx *store.Tx) error {
		t, err := tx.Table(1)
		t.State = []byte{0xff}
		tx.PutTable(t)
		return err
	}), nil)
	r.says(ann.deleteData(), "Your data is deleted")
	r.equal("the game", []any{ann.table().Reason, ann.table().Seats[0].Members[0].Name}, "[aborted ]")
	r.failures = nil // Its last board cannot be drawn.
}

func TestAServersDataGoesThirtyDaysAfterTheBot(t *testing.T) {
	r := newRoom(t)
	const guild, channel = "777000111222333444", "888000111222333444"
	stays, _ := r.chess("pace", "14d")
	stays.move("e4")
	ann, bo := r.person("Annika Borta").in(channel), r.person("Bo").in(channel)
	ann.Guild, bo.Guild, ann.Manages = guild, guild, true
	r.uploads["u"] = []byte("year,text\n")
	for i := range 30 {
		r.uploads["u"] = fmt.Appendf(r.uploads["u"], "%d,Our own event %c%c\n", 1900+i, 'a'+i/26, 'a'+i%26)
	}
	ann.run("deck add", "file", chat.Upload{Name: "a.csv", URL: "u", Size: 9}, "name", "ours")
	ann.run("play chess", "opponent", bo, "side", "white")
	bo.run("join")
	alternate(ann, bo, "f3 e5 g4 Qh4")
	ann.run("play timeline", "mode", "solo", "deck", "ours", "pace", "14d")
	ann.anyMove()
	traces := []string{guild, channel, ann.User.ID, "Annika", "Our own event"}
	for _, trace := range traces {
		r.equal("whether the file holds "+trace, r.inFile(trace), true)
	}

	r.service.GuildLeft(guild)
	r.pass(29 * day)
	r.service.GuildJoined(guild) // It was a mistake, and nothing is lost.
	r.pass(2 * day)
	r.says(ann.run("history", "game", 2), "Qh4#")

	r.service.Guilds([]string{"1"}, func(string) bool { return true }) // This time the bot was away.
	r.pass(30*day - time.Minute)
	r.says(ann.run("history", "game", 2), "Qh4#")
	r.pass(2 * time.Minute)
	r.leavesFile(traces...)
	r.says(stays.run("history"), "e4")
}

func TestWhatIsStoredIsOneList(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.loseToEven()
	ann.run("daily", "game", "chess")
	list, after, _ := strings.Cut(ann.run("privacy").Text, "The bot does not read the chat")
	r.equal("whether the list has the features' lines", strings.Contains(list, "even computer") && strings.Contains(list, "Daily challenge"), true)
	r.equal("whether it goes on below the promise", after == "" || strings.Contains(after, "\n- "), false)
}
