package chat_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/chat"
)

const testCommands = `[
{"name":"play","name_localizations":{"sv-SE":"spela"},"description":"Open a table","options":[
 {"type":1,"name":"chess","name_localizations":{"sv-SE":"schack"},"description":"Play chess",
  "description_localizations":{"sv-SE":"Spela schack"},"options":[
  {"type":6,"name":"opponent","name_localizations":{"sv-SE":"motståndare"},"description":"Whom to invite"},
  {"type":3,"name":"side","description":"Your side","choices":[
   {"name":"White","name_localizations":{"sv-SE":"Vit"},"value":"white"},{"name":"Black","value":"black"}]},
  {"type":5,"name":"thread","description":"Play in a thread"},
  {"type":4,"name":"seats","description":"The table's size","min_value":2,"max_value":4}]},
 {"type":1,"name":"domino","description":"Play domino"}]},
{"name":"move","description":"Make a move","options":[{"type":3,"name":"move","description":"Your move","required":true,"autocomplete":true}]},
{"name":"deck","description":"Add a deck","default_member_permissions":"32","options":[{"type":11,"name":"file","description":"A CSV file","required":true}]},
{"name":"grant","description":"Name a role","options":[{"type":8,"name":"role","description":"The role","required":true}]},
{"name":"help","description":"What the bot can do"}]`

const testControls = `[
{"type":1,"components":[{"type":3,"custom_id":"piece","placeholder":"Choose a piece","options":[
 {"label":"Knight g1","value":"g1","description":"f3, h3"},{"label":"Pawn e2","value":"e2","description":"e3, e4"}]}]},
{"type":1,"components":[{"type":3,"custom_id":"tiles","placeholder":"Choose tiles","max_values":2,"options":[
 {"label":"6-6","value":"66"},{"label":"5-4","value":"54"}]}]},
{"type":1,"components":[{"type":2,"style":1,"label":"Roll","emoji":{"name":"🎲"},"custom_id":"roll"},
 {"type":2,"style":3,"label":"Thread","custom_id":"thread"},{"type":2,"style":2,"label":"Report","custom_id":"report"},
 {"type":2,"style":4,"label":"Resign","custom_id":"resign","disabled":true}]}]`

const testHelp = "## Help\n**bold *both*** __under__ ~~gone~~ `a*b*` \\*plain\\* snake_case_name\n-# small\n" +
	"- one\n- two\n3. three\n> quoted\n```\n1. e4 <b>\n```\n[rules](https://example.invalid/a) [no](javascript:x) </play chess:1>"

type object = map[string]any

// testBot shows one of everything that the page can draw, and echoes what it is sent.
type testBot struct {
	t       *testing.T
	discord *sandbox.Server
}

func startRoom(t *testing.T, config chat.Config) *chat.Room {
	t.Helper()
	room, err := chat.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	b := testBot{t, room.Discord}
	b.call("PUT", "/applications/"+sandbox.ApplicationID+"/commands", json.RawMessage(testCommands))
	conn, reply, err := websocket.DefaultDialer.Dial(b.call("GET", "/gateway", nil)["url"].(string)+"?v=10&encoding=json", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if err := conn.WriteJSON(object{"op": 2, "d": object{"token": b.discord.Token(), "intents": 1, "properties": object{}}}); err != nil {
		t.Fatal(err)
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		b.listen(conn)
	}()
	t.Cleanup(func() {
		conn.Close()
		<-done
		for _, v := range room.Discord.Violations() {
			t.Error(v)
		}
		if err := room.Close(); err != nil {
			t.Error(err)
		}
	})
	return room
}

func (b testBot) listen(conn *websocket.Conn) {
	for {
		var event discordgo.Event
		if conn.ReadJSON(&event) != nil {
			return
		}
		var in discordgo.Interaction
		if event.Type == "INTERACTION_CREATE" && json.Unmarshal(event.RawData, &in) == nil {
			b.handle(&in)
		}
	}
}

func (b testBot) call(method, path string, body any, files ...*discordgo.File) (reply object) {
	kind, data, _ := discordgo.MultipartBodyWithJSON(body, files)
	request, _ := http.NewRequest(method, b.discord.APIURL()+path, bytes.NewReader(data))
	request.Header = http.Header{"Content-Type": {kind}, "Authorization": {"Bot " + b.discord.Token()}, "User-Agent": {"DiscordBot (test, 1)"}}
	if response, err := http.DefaultClient.Do(request); err == nil { // The room may have been closed.
		defer response.Body.Close()
		_ = json.NewDecoder(response.Body).Decode(&reply) // Some replies are empty, or lists.
	}
	return reply
}

func (b testBot) handle(in *discordgo.Interaction) {
	answer := func(kind int, data object, files ...*discordgo.File) {
		b.call("POST", "/interactions/"+in.ID+"/"+in.Token+"/callback", object{"type": kind, "data": data}, files...)
	}
	whisper := func(text string) { answer(4, object{"content": text, "flags": 64}) }
	switch data := in.Data.(type) {
	case discordgo.ModalSubmitInteractionData:
		whisper("reported " + data.Components[0].(*discordgo.ActionsRow).Components[0].(*discordgo.TextInput).Value)
	case discordgo.MessageComponentInteractionData:
		switch data.CustomID {
		case "report":
			answer(9, object{"custom_id": "form", "title": "Report a card", "components": json.RawMessage(
				`[{"type":1,"components":[{"type":4,"style":1,"custom_id":"why","label":"Why?"}]}]`)})
		case "thread":
			thread := b.call("POST", "/channels/"+in.ChannelID+"/threads", object{"name": "Ann v Bo", "type": 11})
			dm := b.call("POST", "/users/@me/channels", object{"recipient_id": in.Member.User.ID})
			b.call("POST", fmt.Sprint("/channels/", dm["id"], "/messages"), object{"content": fmt.Sprintf("See <#%s>", thread["id"])})
			whisper("opened")
		default:
			whisper(fmt.Sprint(in.Member.DisplayName(), " used ", data.CustomID, data.Values))
		}
	case discordgo.ApplicationCommandInteractionData:
		switch {
		case in.Type == discordgo.InteractionApplicationCommandAutocomplete:
			typed := data.Options[0].StringValue()
			answer(8, object{"choices": []object{{"name": "Pawn to " + typed + "4", "value": typed + "4"}}})
		case data.Name == "play":
			board := &discordgo.File{Name: "board.png", Reader: chequers()}
			answer(4, boardMessage(data.Options[0].Options, string(in.Locale)), board)
		case data.Name == "deck":
			upload := data.Resolved.Attachments[data.Options[0].Value.(string)]
			answer(4, object{"content": "copied"}, &discordgo.File{Name: upload.Filename, Reader: strings.NewReader(get(b.t, upload.URL, nil).body)})
		case data.Name == "grant":
			whisper(fmt.Sprintf("granted <@&%s> by a member with %d roles", data.Options[0].Value, len(in.Member.Roles)))
		case data.Name == "help":
			whisper(testHelp)
		default:
			whisper("moved " + data.Options[0].StringValue())
		}
	}
}

func boardMessage(options []*discordgo.ApplicationCommandInteractionDataOption, locale string) object {
	content := locale
	for _, o := range options {
		if o.Type == discordgo.ApplicationCommandOptionUser {
			o.Value = fmt.Sprintf("<@%s>", o.Value)
		}
		content += fmt.Sprintf(" %s=%v", o.Name, o.Value)
	}
	return object{
		"content": content, "components": json.RawMessage(testControls),
		"attachments": []object{{"id": 0, "description": "An empty board"}},
		"embeds": []object{{
			"title": "Chess", "color": 0x769656, "image": object{"url": "attachment://board.png"}, "footer": object{"text": "Game 12"},
			"description": fmt.Sprintf("**White** to move <t:%d:R>", time.Now().Add(72*time.Hour).Unix()),
			"fields":      []object{{"name": "White", "value": "Ann", "inline": true}, {"name": "Black", "value": "Bo", "inline": true}},
		}},
	}
}

func chequers() io.Reader {
	board := image.NewPaletted(image.Rect(0, 0, 720, 720), color.Palette{color.RGBA{240, 217, 181, 255}, color.RGBA{181, 136, 99, 255}})
	for i := range board.Pix {
		board.Pix[i] = uint8((i%720/90 + i/720/90) % 2)
	}
	var data bytes.Buffer
	_ = png.Encode(&data, board) // A buffer takes all.
	return &data
}
