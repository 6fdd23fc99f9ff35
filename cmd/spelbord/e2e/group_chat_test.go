package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/games/gametest"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the sandbox's group chat")

const phoneWidth = 390

var moverLine = regexp.MustCompile(`Your turn, .*|.* is out of time`)

// groupPage is the sandbox's group chat on a phone.
type groupPage struct {
	*browser.Page
	t      *testing.T
	random *rand.Rand
	game   string
}

// seen is what the page shows to its present seat.
type seen struct {
	User     string
	Users    []struct{ ID, Name string }
	Messages []sandbox.Message
}

func (p groupPage) look() (s seen) {
	p.t.Helper()
	err := json.Unmarshal([]byte(p.Eval(`fetch("api/view?" + sessionStorage.getItem("place")).then((reply) => reply.text())`)), &s)
	if err != nil {
		p.t.Fatal(err)
	}
	return s
}

// newest waits until the newest message with a More button, or the newest private one, passes a test.
func (p groupPage) newest(private bool, fits func(sandbox.Message) bool) (found sandbox.Message) {
	p.t.Helper()
	eventually(p.t, "the next message of "+p.game, func() bool {
		for _, m := range slices.Backward(p.look().Messages) {
			if _, isBoard := m.Control("More…"); m.Ephemeral() == private && (private || isBoard) {
				found = m
				return fits(m)
			}
		}
		return false
	})
	return found
}

func isOver(board sandbox.Message) bool {
	_, over := board.Control("Rematch")
	return over
}

func (p groupPage) board() sandbox.Message {
	return p.newest(false, func(m sandbox.Message) bool {
		return isOver(m) || len(waysOn(m)) > 0 && !strings.Contains(m.Content, "is thinking")
	})
}

// wayOn is a button or a line of a menu, which makes a move or opens a panel.
type wayOn struct {
	label        string
	inMenu, move bool
}

func waysOn(m sandbox.Message) (ways []wayOn) {
	add := func(label, id string, inMenu bool) {
		verb, _, _ := strings.Cut(id, ":")
		if (verb == "move" || verb == "draft") && label != "Undo" && label != "Back" && !strings.Contains(id, "resign") && !strings.HasSuffix(id, ":claim") {
			ways = append(ways, wayOn{label, inMenu, verb == "move"})
		}
	}
	for _, control := range m.Controls() {
		add(control.Label, control.CustomID, false)
		for _, line := range control.Options {
			add(line.Label, line.Value, true)
		}
	}
	return ways
}

func version(m sandbox.Message) string { return fmt.Sprint(m.ID, m.Content, m.Components) }

// tap takes any way on from a message, and reports whether that was a move.
func (p groupPage) tap(on sandbox.Message) bool {
	p.t.Helper()
	ways := waysOn(on)
	way, within := ways[p.random.IntN(len(ways))], fmt.Sprintf(`[data-message="%s"] `, on.ID)
	label, _ := json.Marshal(way.label) // It is plain text.
	if way.inMenu {
		p.Press(within + `[data-menu][data-options*=` + fmt.Sprintf("%q", label) + `]`)
		within = "#menu[open] "
	}
	p.Press(within + `[data-label=` + string(label) + `]`)
	return way.move
}

// move has whoever is to move do so by taps, and reports whether the game goes on.
func (p groupPage) move() bool {
	p.t.Helper()
	board := p.board()
	if isOver(board) {
		return false
	}
	s := p.look()
	for _, u := range s.Users {
		if u.ID != s.User && strings.Contains(moverLine.FindString(board.Content), u.ID) {
			p.SwitchUser(u.Name)
		}
	}
	var panel sandbox.Message
	for _, m := range p.look().Messages {
		if m.Ephemeral() {
			panel = m
		}
	}
	for on := board; !p.tap(on); on = panel {
		before := version(panel)
		panel = p.newest(true, func(m sandbox.Message) bool { return version(m) != before && len(waysOn(m)) > 0 })
	}
	p.newest(false, func(m sandbox.Message) bool { return version(m) != version(board) })
	return true
}

func (p groupPage) shoot(moment string) {
	if *screenshots != "" {
		p.Screenshot(filepath.Join(*screenshots, p.game+"-"+moment+".png"), phoneWidth)
	}
}

// playTimedParty has the rounds close by the token of the last answer.
func (p groupPage) playTimedParty() {
	p.game = "party"
	p.SwitchUser("Ann")
	p.Send("/play timeline mode:party rounds:3 pace:1m")
	p.SwitchUser("Bo")
	question := p.newest(false, func(m sandbox.Message) bool { return len(waysOn(m)) > 0 })
	for round := range 3 {
		p.tap(question)
		p.newest(false, func(m sandbox.Message) bool { return version(m) != version(question) })
		p.shoot(fmt.Sprint("round", round+1))
		asked := fmt.Sprint(question.Components[0])
		p.Skip([]string{"minute", "day", "minute"}[round])
		question = p.newest(false, func(m sandbox.Message) bool { return fmt.Sprint(m.Components[0]) != asked })
		if isOver(question) {
			p.shoot("over")
			return
		}
	}
	p.t.Errorf("the party goes on: %s", question.Content)
}

func TestGamesArePlayedInTheSandboxsGroupChatAcrossAKillAndADay(t *testing.T) {
	t.Parallel()
	const announcement = `Open http://(\S+)/ in a browser`
	chromium, dir := gametest.Program(t, "chromium"), t.TempDir()
	runs := []*process{launch(t, nil, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", dir)}
	address := runs[0].await(announcement)
	page := groupPage{Page: browser.Open(t, chromium, "http://"+address+"/"), t: t, random: rand.New(rand.NewPCG(*seed, 0))}
	page.Resize(phoneWidth)
	page.SwitchChannel("Friends")
	page.playTimedParty()
	commands := []string{
		"chess pace:1h fen:4k3/8/8/8/8/8/R7/4K3 w - - 145 100", // The 75-move rule soon ends it.
		"timeline seats:2 target:4 pace:1h", "domino seats:2", "fia seats:3 computers:1 level:easy pieces:2", "backgammon",
	}
	for _, command := range commands[:sized(1, 1, len(commands))] {
		page.game, _, _ = strings.Cut(command, " ")
		page.SwitchUser("Ann")
		page.Send("/play " + command)
		page.SwitchUser("Bo")
		page.newest(false, func(m sandbox.Message) bool { return strings.Contains(m.Content, "Nobody loses on time") })
		page.shoot("lobby")
		page.Click("Join")
		page.move()
		page.move()
		page.board()
		page.shoot("playing")

		runs[len(runs)-1].kill()
		page.WaitFor("#status:not([hidden])")
		runs = append(runs, launch(t, nil, "sandbox", "--listen", address, "--data-dir", dir))
		runs[len(runs)-1].await(announcement)
		page.WaitFor("#status[hidden]")
		page.Skip("day")
		if strings.Contains(command, "pace:1h") { // Its pace has run out, so the tap shows that the mover is late.
			page.Click("Refresh")
			page.WaitText("is out of time")
			page.shoot("late")
		}
		moves := 2
		for ; page.move(); moves++ {
		}
		page.SwitchUser("Bo")
		page.shoot("over")
		if last := page.board().Content; !strings.Contains(last, "🏆") && !strings.Contains(strings.ToLower(last), "draw") {
			t.Errorf("%s ended so: %s", page.game, last)
		}
		t.Logf("%s took %d moves", page.game, moves)
	}
	for _, run := range runs {
		if log := run.output(); strings.Contains(log, "Discord would not accept this") || strings.Contains(log, "level=ERROR") {
			t.Errorf("the sandbox logged:\n%s", log)
		}
	}
}
