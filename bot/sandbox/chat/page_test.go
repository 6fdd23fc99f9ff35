package chat_test

import (
	"flag"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/bot/sandbox/chat"
	"spelbord/games/gametest"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the page")

// visit is one person's way through the page. Its steps share a browser, which is slow to start.
type visit struct {
	*browser.Page
	t *testing.T
}

func TestPage(t *testing.T) {
	chromium, dir := gametest.Program(t, "chromium"), t.TempDir()
	room := startRoom(t, chat.Config{DataDir: dir})
	v := visit{browser.Open(t, chromium, room.URL), t}
	v.pickCommand()
	v.useControls()
	v.typeCommands()
	v.readMarkdown()
	v.passFiles()
	v.followThread()
	v.speakSwedish()
	v.nameRole()
	v.followMessageLinks(room)
	v.skipTime()

	if err := room.Close(); err != nil {
		t.Fatal(err)
	}
	v.WaitText("The sandbox is not running")
	address, _ := url.Parse(room.URL)
	startRoom(t, chat.Config{DataDir: dir, Listen: address.Host})
	v.WaitFor("#status[hidden]")
	v.SwitchUser("Eli")
	v.WaitText("in 2 days")
	v.Click("Roll")
	v.WaitText("Eli used roll")
	if picture := v.Download("board.png"); !strings.HasPrefix(string(picture), "\x89PNG") {
		t.Errorf("after a restart the picture is %q", picture)
	}
}

// look checks that nothing sticks out at any width, and takes pictures if asked to.
func (v visit) look(name string) {
	v.t.Helper()
	for _, width := range []int{350, 390, 1200} {
		v.Resize(width)
		if *screenshots != "" {
			v.Screenshot(filepath.Join(*screenshots, fmt.Sprintf("%s-%d.png", name, width)), width)
		}
		// The clock gets one of the year's widest times, so that today's does not matter.
		v.expect(`(document.getElementById("now").textContent = "Wed, May 12, 12:33 AM") &&
			[...document.querySelectorAll("main, main > header, #clock, #now, #scroller")].some((e) => e.scrollWidth > e.clientWidth)`, "false")
	}
}

func (v visit) expect(expression, want string) {
	v.t.Helper()
	if got := v.Eval(expression); got != want {
		v.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func (v visit) pickCommand() {
	v.Press(`.welcome [data-command="play"]`)
	v.WaitFor(`[data-label="/play domino"]`)
	v.look("commands")
	v.Suggest("/play chess")
	v.Suggest("opponent")
	v.Suggest("@Bo")
	v.Type("si\t")
	v.Suggest("Black")
	v.Enter()
	v.WaitText("en-US opponent=@Bo side=black")
	v.WaitText("in 3 days")
	v.WaitFor(`.embed img[alt="An empty board"]`)
	v.WaitFor(`[data-seat="Bo"] .badge`)
	v.expect(`getComputedStyle(document.querySelector('[data-label="Resign"]:disabled')).opacity`, "0.5")
	v.look("board")
}

func (v visit) useControls() {
	v.SwitchUser("Bo")
	v.WaitFor("[data-pinged]")
	v.expect(`document.querySelectorAll(".badge").length`, "0")
	v.Press(`[data-menu="piece"]`)
	v.look("menu")
	v.Press(`#menu [data-label="Pawn e2"]`)
	v.WaitText("Bo used piece[e2]")
	v.WaitText("Only you can see this")
	v.Press("[data-dismiss]")
	v.expect(`document.querySelectorAll("[data-ephemeral]").length`, "0")
	v.missOnce()
	v.Pick("6-6", "5-4")
	v.WaitText("Bo used tiles[66 54]")
	v.missOnce()
	v.Click("Report")
	v.Eval(`document.querySelector("#modal[open] input").value = "wrong year"`)
	v.Press("#modal .primary")
	v.WaitText("reported wrong year")
	v.SwitchUser("Ann")
	if strings.Contains(v.Text(), "Bo used") {
		v.t.Error("Ann sees Bo's private messages")
	}
}

// missOnce makes the next act name a control that is not there, as it does when the page lags behind the bot.
func (v visit) missOnce() {
	v.Eval(`window.fetch = ((real) => (url, init) => {
		if (url !== "api/act") return real(url, init);
		window.fetch = real;
		return real(url, {...init, body: init.body.replace('"control":"', '"control":"old ')});
	})(fetch)`)
}

func (v visit) typeCommands() {
	v.Type("/move d")
	v.Suggest("Pawn to d4")
	v.Enter()
	v.WaitText("moved d4")
	for _, c := range [][2]string{
		{"/move 24/18 13/11", "moved 24/18 13/11"},
		{"/move move:e4", "moved e4"},
		{"/move", "The option move is required"},
		{"/play chess seats:9", "“9” does not fit the option seats"},
		{"/help me", "No option takes “me”"},
		{"/nothing", "There is no such command"},
		{"/play chess @cleo seats: 3 thread:true", "opponent=@Cleo thread=true seats=3"},
	} {
		v.Send(c[0])
		v.WaitText(c[1])
	}
}

func (v visit) readMarkdown() {
	v.SwitchChannel("table-2")
	v.Send(`<img src=x> <b>text</b> for @Dag`)
	v.WaitText(`<img src=x> <b>text</b> for @Dag`)
	v.WaitFor(`[data-seat="Dag"] .badge`)
	v.Send("/help")
	v.WaitText("*plain* snake_case_name")
	v.expect(`[...document.querySelectorAll(".message .text *")].map((e) => e.localName + ":" + e.textContent).join("|")`,
		"span:@Dag|div:Help|strong:bold both|em:both|u:under|s:gone|code:a*b*|small:small|ul:onetwo|li:one|li:two|ol:three|li:three|"+
			"blockquote:quoted|pre:1. e4 <b>|code:1. e4 <b>|a:rules|button:/play chess")

	// A small line ends where it was written, also in a message that has been edited.
	v.Eval(`document.querySelector(".message .subtext").after("next line", Object.assign(document.createElement("small"), {className: "edited"}))`)
	v.expect(`getComputedStyle(document.querySelector(".message .subtext")).display`, "block")
}

func (v visit) passFiles() {
	const deck = "year,text\n1969,Månen\n"
	path := filepath.Join(v.t.TempDir(), "deck.csv")
	if err := os.WriteFile(path, []byte(deck), 0o600); err != nil {
		v.t.Fatal(err)
	}
	v.Attach(path)
	v.Send("/deck")
	if got := v.Download("deck.csv"); string(got) != deck {
		v.t.Errorf("the file came back as %q", got)
	}
	v.Press("#theme")
	v.look("light")
	v.Press("#theme")
	v.SwitchUser("Bo")
	v.Send("/deck")
	v.WaitText("There is no such command")
}

func (v visit) followThread() {
	v.Resize(390)
	v.SwitchChannel("games")
	v.Click("Thread")
	v.WaitFor(".thread")
	v.Press("#drawer")
	v.WaitFor(`[data-channel="@"] .badge`)
	v.look("drawer")
	v.SwitchChannel("@")
	v.Press(".message [data-link]")
	v.WaitFor(`[data-channel="Ann v Bo"][aria-current]`)
	v.SwitchChannel("games")
}

func (v visit) speakSwedish() {
	v.SwitchLanguage("sv-SE")
	v.Send("/spela schack motståndare:@Ann side:vit")
	v.WaitText("sv-SE opponent=@Ann side=white")
	v.WaitText("om 3 dagar")
	v.Type("/sp")
	v.WaitText("Spela schack")
	v.Suggest("/spela schack")
	v.look("swedish")
	v.Send("")
	v.SwitchLanguage("no")
	v.WaitText("Velkommen til #games")
	v.SwitchUser("Ann")
	v.WaitText("Welcome to #games")
}

func (v visit) nameRole() {
	v.SwitchUser("Bo")
	v.SwitchLanguage("en-US")
	v.Type("/grant ")
	v.WaitFor(`[data-label="@everyone"]`)
	v.look("roles")
	v.Suggest("@Organisers")
	v.Enter()
	v.WaitText("granted @Organisers by a member with 1 roles")
}

func (v visit) followMessageLinks(room *chat.Room) {
	channels := room.Discord.Channels()
	far := channels[slices.IndexFunc(channels, func(c sandbox.Channel) bool { return c.Name == "table-3" })]
	var said []string
	for i := range 60 {
		m, err := room.Discord.Users()[1+i%2].Say(far.ID, fmt.Sprint("line ", i))
		if err != nil {
			v.t.Fatal(err)
		}
		said = append(said, m.ID)
	}
	v.Resize(390)
	// No message has the id 1, so that link leads to the first that came after it.
	for _, c := range []struct{ linked, shown, marked string }{{"1", said[0], "0"}, {said[20], said[20], "1"}} {
		v.SwitchChannel("games")
		v.Send(fmt.Sprintf("[there](https://discord.com/channels/%s/%s/%s)", far.Guild, far.ID, c.linked))
		v.Press(`.message [data-link]`)
		v.expect(`(({top, bottom}) => top > 80 && bottom < innerHeight - 60)(document.querySelector('[data-message="`+c.shown+`"]').getBoundingClientRect())`, "true")
		v.expect(`document.querySelectorAll("[data-linked]").length`, c.marked)
	}
	v.look("linked")
	v.SwitchChannel("games")
}

func (v visit) skipTime() {
	for _, span := range []string{"minute", "hour", "hour", "day"} {
		v.Skip(span)
	}
	v.expect(`document.getElementById("now").title`, "Skipped so far: 1 d 2 h 1 min")
	v.expect(`document.querySelector(".timestamp").textContent`, "in 2 days")
	v.look("skipped")
}
