package sandbox_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/sandbox"
)

func TestCommandPayload(t *testing.T) {
	w := connected(t, sandbox.Config{})
	in := w.hear(w.ann.Run(w.channel, "play chess", sandbox.Options{
		"opponent": w.bo, "side": "white", "seats": 2, "file": sandbox.File{Name: "a deck.csv", Data: []byte("1969")},
	}))
	data := in.ApplicationCommandData()
	options := data.Options[0].Options
	equal(w, "caller", fmt.Sprint(in.Member.User.ID, in.Member.Nick, in.User), w.ann.ID+"Annie<nil>")
	equal(w, "locales", string(in.Locale)+string(*in.GuildLocale), "nosv-SE")
	equal(w, "may manage", in.Member.Permissions&discordgo.PermissionManageServer != 0, true)
	equal(w, "bot's permissions", in.AppPermissions, 309237763072)
	equal(w, "seats", options[2].IntValue(), 2)
	equal(w, "resolved user", data.Resolved.Users[w.bo.ID].GlobalName, "Bo")
	equal(w, "resolved member's user", data.Resolved.Members[w.bo.ID].User, nil)

	download := func(url string) string {
		response, err := http.Get(url)
		w.ok(err)
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		return fmt.Sprintf("%d %.4s", response.StatusCode, body)
	}
	url := data.Resolved.Attachments[options[3].Value.(string)].URL
	equal(w, "download", download(url), "200 1969")
	equal(w, "wrong signature", download(url+"0"), "404 This")
	w.Advance(24 * time.Hour)
	equal(w, "expired", download(url), "404 This")

	in = w.hear(w.bo.Run(w.bo.DM(), "help", nil))
	equal(w, "in a DM", in.Member == nil && in.GuildLocale == nil && in.User.ID == w.bo.ID, true)
	w.blamed()
}

func TestUsersDoOnlyWhatAClientAllows(t *testing.T) {
	w := connected(t, sandbox.Config{})
	board, gone := w.board(), w.board()
	w.DeleteMessage(w.channel, gone.ID)
	sent := w.ann.Run(w.channel, "help", nil)
	w.respond(w.hear(sent), `{"type":4,"data":{"flags":64,`+testControls+`}}`, 0)
	private := sent.Messages()[0]
	for name, in := range map[string]*sandbox.Interaction{
		"unknown command":    w.ann.Run(w.channel, "spela chess", nil),
		"bare command":       w.ann.Run(w.channel, "play", nil),
		"missing option":     w.ann.Run(w.channel, "move", nil),
		"unknown option":     w.ann.Run(w.channel, "help", sandbox.Options{"x": 1}),
		"not a choice":       w.ann.Run(w.channel, "play chess", sandbox.Options{"side": "red"}),
		"out of range":       w.ann.Run(w.channel, "play chess", sandbox.Options{"seats": 5}),
		"wrong type":         w.ann.Run(w.channel, "play chess", sandbox.Options{"seats": 2.5}),
		"no permission":      w.bo.Run(w.channel, "server", nil),
		"wrong context":      w.ann.Run(w.ann.DM(), "server", nil),
		"another's DM":       w.bo.Run(w.ann.DM(), "help", nil),
		"no autocomplete":    w.ann.Autocomplete(w.channel, "play chess", "side", "", nil),
		"disabled button":    w.ann.Click(board, "Off"),
		"unknown option row": w.ann.Pick(board, "Queen"),
		"too few options":    w.ann.PickIn(board, "piece"),
		"deleted message":    w.ann.Click(gone, "Roll"),
		"another's private":  w.bo.Click(private, "Roll"),
	} {
		if _, err := in.Wait(w.ctx); err == nil || in.Err() == nil {
			t.Errorf("%s was sent", name)
		}
	}
	equal(w, "picked", w.hear(w.ann.Pick(private, "Knight")).MessageComponentData().Values[0], "g1")
	equal(w, "forged", w.hear(w.bo.Forge(gone, "x", "y")).MessageComponentData().CustomID, "x")
	equal(w, "forged command", w.hear(w.bo.ForgeCommand(w.channel, "server", nil)).ApplicationCommandData().Name, "server")
	w.blamed()
}

func TestOneCallbackInTime(t *testing.T) {
	start := time.Now()
	w := newWorld(t, sandbox.Config{Now: func() time.Time { return start }}).connect()
	in := w.hear(w.ann.Run(w.channel, "help", nil))
	w.call("POST", webhook(in), `{"content":"early"}`, 10015)
	w.respond(in, `{"type":6}`, 50035)
	w.Advance(2999 * time.Millisecond)
	w.respond(in, `{"type":4,"data":{"content":"hi"}}`, 0)
	w.respond(in, `{"type":4,"data":{"content":"hi"}}`, 40060)

	late := w.ann.Run(w.channel, "help", nil)
	w.Advance(3 * time.Second)
	w.respond(w.hear(late), `{"type":5}`, 10062)
	_, err := late.Wait(w.ctx)
	equal(w, "the user's view", errors.Is(err, sandbox.ErrNoAnswer), true)

	w.call("POST", webhook(in), `{"content":"still"}`, 0)
	w.Advance(15 * time.Minute)
	w.call("POST", webhook(in), `{"content":"dead"}`, 50027)
	w.blamed("10015", "does not answer", "40060", "too late")
}

func TestFirstFollowUpFillsThePlaceholder(t *testing.T) {
	w := connected(t, sandbox.Config{})
	sent := w.ann.Run(w.channel, "help", nil)
	in := w.hear(sent)
	w.ok(w.bot.InteractionRespond(in, &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}))
	equal(w, "loading", w.bo.Messages(w.channel)[0].Loading(), true)
	params := &discordgo.WebhookParams{Content: "<@" + w.ann.ID + ">", Flags: discordgo.MessageFlagsEphemeral}
	_, err := w.bot.FollowupMessageCreate(in, true, params)
	w.ok(err)
	answer, err := sent.Wait(w.ctx)
	w.ok(err)
	equal(w, "public, filled and silent", fmt.Sprint(answer.Message.Ephemeral(), answer.Message.Loading(), len(w.Pings())), "false false 0")

	second, err := w.bot.FollowupMessageCreate(in, true, params)
	w.ok(err)
	equal(w, "seen by Ann and Bo", fmt.Sprint(len(w.ann.Messages(w.channel)), len(w.bo.Messages(w.channel))), "2 1")
	w.call("GET", "/channels/"+w.channel+"/messages/"+second.ID, "", 10008)
	w.call("PATCH", webhook(in)+"/messages/"+second.ID, `{"content":"edited","flags":0}`, 0)
	equal(w, "stays private", w.message(second.ID).Ephemeral(), true)
	w.blamed()
}

func TestOriginalAfterAClickIsTheBoard(t *testing.T) {
	w := connected(t, sandbox.Config{})
	board := w.board()
	in := w.hear(w.bo.Click(board, "Roll"))
	w.call("POST", "/interactions/"+in.ID+"/"+in.Token+"/callback?with_response=true", `{"type":7,"data":{"content":"rolled"}}`, 0)
	equal(w, "updated, with its controls kept", fmt.Sprint(w.message(board.ID).Content, len(w.message(board.ID).Controls())), "rolled3")

	sent := w.bo.Click(board, "roll")
	in = w.hear(sent)
	w.respond(in, `{"type":6}`, 0)
	id := w.call("POST", webhook(in), `{"content":"<@`+w.ann.ID+`> @everyone"}`, 0)
	w.ok(w.bot.InteractionResponseDelete(in))
	next, err := sent.WaitMessage(w.ctx)
	w.ok(err)
	equal(w, "the follow-up", next.ID, id)
	equal(w, "pinged", fmt.Sprint(next.Pinged), "["+w.ann.ID+"]")
	equal(w, "messages left", len(w.ann.Messages(w.channel)), 1)
	w.call("DELETE", webhook(in)+"/messages/"+w.board().ID, "", 10008)
	w.blamed("10008")
}

func TestAutocompleteAndModal(t *testing.T) {
	w := connected(t, sandbox.Config{})
	sent := w.ann.Autocomplete(w.channel, "move", "move", "e", nil)
	in := w.hear(sent)
	equal(w, "focused", in.ApplicationCommandData().Options[0].Focused, true)
	w.respond(in, `{"type":5}`, 50035)
	w.respond(in, `{"type":8,"data":{}}`, 50035)
	w.respond(in, `{"type":8,"data":{"choices":[{"name":"e4","value":4}]}}`, 50035)
	w.respond(in, `{"type":8,"data":{"content":"","embeds":null,"choices":[{"name":"e4","value":"e4"}]}}`, 0)
	answer, err := sent.Wait(w.ctx)
	w.ok(err)
	equal(w, "choice", answer.Choices[0].Value, "e4")

	sent = w.ann.Run(w.channel, "help", nil)
	in = w.hear(sent)
	const modal = `{"type":9,"data":{"custom_id":"m","title":"T","components":[{"type":1,"components":[{"type":4,"style":%d,"custom_id":"a","label":"A"}]}]}}`
	w.respond(in, fmt.Sprintf(modal, 0), 50035)
	w.respond(in, fmt.Sprintf(modal, 1), 0)
	answer, err = sent.Wait(w.ctx)
	w.ok(err)
	equal(w, "an empty required field is refused", w.ann.Submit(answer.Modal, nil).Err() != nil, true)
	in = w.hear(w.ann.Submit(answer.Modal, map[string]string{"a": "text"}))
	equal(w, "modal", in.ModalSubmitData().CustomID, "m")
	w.respond(in, `{"type":7,"data":{"content":"x"}}`, 50035)
	w.blamed("does not answer", "choices is required", "does not fit", "style", "does not answer")
}

// BenchmarkTurn is a click, its acknowledgement, a new 32 KB board and the old one's removal.
func BenchmarkTurn(b *testing.B) {
	w := connected(b, sandbox.Config{})
	board, picture := w.board(), string(make([]byte, 32<<10))
	b.ReportAllocs()
	for b.Loop() {
		in := w.hear(w.ann.Click(board, "Roll"))
		w.respond(in, `{"type":6}`, 0)
		board = w.message(w.call("POST", webhook(in), `{`+testControls+`}`, 0, picture))
		w.call("DELETE", webhook(in)+"/messages/@original", "", 0)
	}
	w.blamed()
}

func TestOldEphemeralsAreForgotten(t *testing.T) {
	w := connected(t, sandbox.Config{History: 2})
	board := w.board()
	for i := range 3 {
		w.respond(w.hear(w.ann.Click(board, "Roll")), fmt.Sprintf(`{"type":4,"data":{"flags":64,"content":"%d"}}`, i), 0)
	}
	seen := w.ann.Messages(w.channel)
	equal(w, "kept", fmt.Sprint(len(seen), seen[0].Content, seen[1].Content), "3board1")
}
