package sandbox_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/sandbox"
)

func TestEdits(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	id := w.post(w.channel, `{"content":"x","embeds":[{"image":{"url":"attachment://board.png"}}],`+testControls+`}`, 0, "first")
	path := "/channels/" + w.channel + "/messages/" + id
	w.call("PATCH", path, `{"content":"<@`+w.bo.ID+`>"}`, 0, "second")
	equal(w, "files pile up", len(w.message(id).Files), 2)
	equal(w, "pings", len(w.Pings()), 0)
	w.call("PATCH", path, `{"components":[],"attachments":[{"id":0,"description":"alt"}]}`, 0, "third")
	m := w.message(id)
	equal(w, "swapped", fmt.Sprintf("%d %s %s %d %d", len(m.Files), m.Files[0].Data, m.Files[0].AltText, len(m.Embeds), len(m.Components)), "1 third alt 1 0")
	w.call("PATCH", path, `{"attachments":[]}`, 50035)
	w.call("PATCH", path, `{"attachments":[{"id":"`+m.Files[0].ID+`"}]}`, 50035, "unlisted")
	w.call("PATCH", path, `{"embeds":null}`, 0)
	w.DeleteMessage(w.channel, id)
	w.call("PATCH", path, `{"content":"x"}`, 10008)
	w.blamed("not among the message's files", "leaves out the upload", "null")
}

func TestMentions(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	for allowed, want := range map[string]string{
		`null`:                   "[1 2 &3 everyone]",
		`{"parse":[]}`:           "[]",
		`{"users":["2","9"]}`:    "[2]",
		`{"parse":["everyone"]}`: "[everyone]",
	} {
		id := w.post(w.channel, `{"content":"<@1> <@!2> <@&3> @here <@1>","embeds":[{"title":"<@9>"}],"allowed_mentions":`+allowed+`}`, 0)
		equal(w, allowed, fmt.Sprint(w.message(id).Pinged), want)
	}
	equal(w, "recorded", len(w.Pings()), 6)
}

func TestNonce(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	const body = `{"content":"x","nonce":"n","enforce_nonce":true}`
	first := w.post(w.channel, body, 0)
	equal(w, "a repeat", w.post(w.channel, body, 0), first)
	w.Advance(5 * time.Minute)
	w.post(w.channel, body, 0)
	w.post(w.channel, `{"content":"x","nonce":"n"}`, 0)
	equal(w, "messages", len(w.ann.Messages(w.channel)), 3)
}

func TestListingAndHistory(t *testing.T) {
	w := newWorld(t, sandbox.Config{History: 5})
	var ids []string
	for i := range 6 {
		ids = append(ids, w.post(w.channel, fmt.Sprintf(`{"content":"%d"}`, i), 0))
	}
	list := func(limit int, before, after string) (contents string) {
		messages, err := w.bot.ChannelMessages(w.channel, limit, before, after, "")
		w.ok(err)
		for _, m := range messages {
			contents += m.Content
		}
		return contents
	}
	equal(w, "all", list(100, "", ""), "54321")
	equal(w, "before", list(2, ids[4], ""), "32")
	equal(w, "after", list(2, "", ids[1]), "32")
}

func TestPermissionsAndDeletions(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	const text = `{"content":"x"}`
	w.SetPermissions(w.channel, sandbox.ViewChannel|sandbox.SendMessages)
	id := w.post(w.channel, text, 0)
	w.post(w.channel, text, 50013, "file")
	w.post(w.channel, `{"embeds":[{"title":"t"}]}`, 50013)
	w.call("GET", "/channels/"+w.channel+"/messages/"+id, "", 50001)
	w.call("POST", "/channels/"+w.channel+"/threads", `{"name":"t","type":11}`, 50013)
	w.SetPermissions(w.channel, sandbox.DefaultPermissions&^sandbox.ViewChannel)
	w.post(w.channel, text, 50001)
	w.SetPermissions(w.channel, sandbox.DefaultPermissions)

	dm, err := w.bot.UserChannelCreate(w.bo.ID)
	w.ok(err)
	equal(w, "the DM", dm.ID, w.bo.DM())
	w.bo.Update(func(p *sandbox.Profile) { p.ClosedDMs = true })
	w.post(dm.ID, text, 50007)
	w.RemoveBot(w.guild)
	w.post(w.channel, text, 50001)
	w.post(w.ann.DM(), text, 50278)
	w.AddBot(w.guild)
	w.post(w.channel, text, 0)
	w.DeleteChannel(w.channel)
	w.post(w.channel, text, 10003)
	w.blamed()
}

func TestThreads(t *testing.T) {
	w := connected(t, sandbox.Config{})
	const text = `{"content":"x"}`
	starter := w.board().ID
	thread, err := w.bot.MessageThreadStartComplex(w.channel, starter, &discordgo.ThreadStart{Name: "t", AutoArchiveDuration: 60})
	w.ok(err)
	equal(w, "its id", thread.ID, starter)
	path := "/channels/" + thread.ID
	w.call("POST", "/channels/"+w.channel+"/messages/"+starter+"/threads", `{"name":"t"}`, 160004)
	w.call("POST", "/channels/"+w.channel+"/threads", `{"name":"private by default"}`, 50013)
	w.call("POST", path+"/threads", `{"name":"t","type":11}`, 50024)
	w.ok(w.bot.ThreadMemberAdd(thread.ID, w.bo.ID))

	message := path + "/messages/" + w.post(thread.ID, text, 0)
	w.Advance(59 * time.Minute)
	w.call("PATCH", message, text, 0)
	w.Advance(time.Minute)
	w.call("PATCH", message, text, 50083)
	w.call("PUT", path+"/thread-members/"+w.ann.ID, "", 50083)
	equal(w, "a command is refused", w.ann.Run(thread.ID, "help", nil).Err() != nil, true)
	w.post(thread.ID, text, 0)
	w.call("PATCH", message, text, 0)

	w.SetThread(thread.ID, true, false)
	w.call("PATCH", path, `{"name":"u"}`, 50083)
	w.call("PATCH", path, `{"archived":false}`, 0)
	w.SetThread(thread.ID, true, true)
	w.post(thread.ID, text, 160005)
	w.call("PATCH", path, `{"archived":false}`, 160005)
	w.call("DELETE", message, "", 0)
	equal(w, "members", len(w.Threads(w.channel)[0].Members), 2)
	w.DeleteChannel(w.channel)
	w.call("GET", path, "", 10003)
	w.blamed()
}

func TestTheWorldSurvivesAKill(t *testing.T) {
	dir, copied := t.TempDir(), t.TempDir()
	w := connected(t, sandbox.Config{DataDir: dir})
	thread := w.call("POST", "/channels/"+w.channel+"/threads", `{"name":"t","type":11}`, 0)
	id := w.post(thread, `{`+testControls+`}`, 0, "picture")
	w.DeleteMessage(w.channel, w.board().ID)
	dm := w.ann.DM()
	if _, err := sandbox.Start(sandbox.Config{DataDir: dir}); err == nil {
		t.Error("two stand-ins share a folder")
	}
	// A copy of the open file is what a kill would leave.
	data, err := os.ReadFile(filepath.Join(dir, "chat.db"))
	w.ok(err)
	w.ok(os.WriteFile(filepath.Join(copied, "chat.db"), data, 0o600))

	again := connected(t, sandbox.Config{DataDir: copied})
	ann := again.User(w.ann.ID)
	m, _ := ann.Message(thread, id)
	equal(w, "profile", ann.Profile(), w.ann.Profile())
	equal(w, "DM", ann.DM(), dm)
	equal(w, "file", string(m.Files[0].Data), "picture")
	equal(w, "deleted messages", len(ann.Messages(w.channel)), 0)
	equal(w, "command id", again.Commands()[0].ID, w.Commands()[0].ID)
	equal(w, "the click's guild", again.hear(ann.Click(m, "Roll")).GuildID, w.guild)
}
