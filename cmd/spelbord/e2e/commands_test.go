package e2e

import (
	"strings"
	"testing"

	"spelbord/bot/sandbox"
)

// Package commands tests what each command means. Here each one's real payload
// meets the stand-in, and none that is registered may be left out.
func TestEveryCommandIsAnswered(t *testing.T) {
	t.Parallel()
	awayFromMonthsEnd()
	w := running(t)
	tb := w.gather(chess())
	ann, bo := tb.people[0], tb.people[1]
	ann.Update(func(p *sandbox.Profile) { p.ManageServer = true })
	used := map[string]bool{"play": true}
	run := func(who *sandbox.User, command string, options sandbox.Options, phrases ...string) sandbox.Message {
		t.Helper()
		used[strings.Fields(command)[0]] = true
		return told(t, who.Run(tb.channel, command, options), phrases...)
	}
	suggests := func(command, option, typed string) {
		t.Helper()
		if answer := taken(t, ann.Autocomplete(tb.channel, command, option, typed, nil)); len(answer.Choices) == 0 && answer.Took < prompt {
			t.Errorf("/%s suggests no %s", command, option)
		}
	}

	help := run(ann, "help", nil, "Spelbord")
	told(t, ann.Click(help, "Chess"), "Whom do you want to play?")
	for _, g := range []string{"chess", "backgammon", "fia", "domino", "timeline"} {
		for page := run(ann, "rules", sandbox.Options{"game": g}); ; {
			buttons := page.Controls()
			if len(buttons) == 0 || !strings.HasPrefix(buttons[len(buttons)-1].Label, "Next") {
				break
			}
			page = told(t, ann.Click(page, buttons[len(buttons)-1].Label))
		}
	}
	run(ann, "settings", sandbox.Options{"quiet": "22-7", "timezone": "Oslo", "vacation": 0, "auto_roll": true}, "22:00–07:00", "Europe/Oslo")
	suggests("settings", "timezone", "stock")
	run(ann, "server", sandbox.Options{"pace": "12h", "allow": tb.channel}, "12 hours", "<#"+tb.channel+">")
	run(ann, "deck list", nil, "no decks")
	suggests("play timeline", "category", "")

	tb.lay(t)
	run(ann, "start", nil, "2")
	run(bo, "join", nil, "You have a seat")
	run(ann, "move", sandbox.Options{"move": "e4"}, "✓")
	run(ann, "plan", sandbox.Options{"moves": "if e5 then Nf3"}, "Nf3")
	run(bo, "move", sandbox.Options{"move": "e5"}, "✓")
	tb.showing(t, "f3")
	run(bo, "analysis", sandbox.Options{"moves": "Nc6 Bb5"}, "2... Nc6 3. Bb5")
	run(bo, "autoplay", sandbox.Options{"race": true}, "Only backgammon")
	run(bo, "hand", nil, "no secret hands")
	run(bo, "games", nil, "Waiting for you", "<#"+tb.channel+">")
	told(t, bo.Run(bo.DM(), "games", nil), "<#"+tb.channel+">")
	suggests("server", "end", "")
	run(ann, "board", nil, "The board follows")
	w.idle()
	run(ann, "offer", sandbox.Options{"what": "draw"}, "Your offer")
	taken(t, bo.Click(tb.showing(t, "draw").Message, "Decline"))
	told(t, bo.Click(tb.shown(t).Message, "More…"), "Chess no. 1")
	told(t, bo.Click(run(bo, "resign", nil, "Resign this game?"), "Resign"), "You have left")
	ending := tb.showing(t, "Player 1 wins").Message

	told(t, ann.Click(run(ann, "history", nil, "1. e4 e5"), "Step through"), "position 1 of")
	suggests("history", "game", "")
	if gif := tb.export(t, "gif"); !strings.HasPrefix(string(gif), "GIF89a") {
		t.Error("the animation is no GIF")
	}
	told(t, ann.Click(ending, "Review"), "accuracy")
	run(bo, "review", nil, "Review of Chess no. 1")
	suggests("review", "game", "")
	run(bo, "stats", sandbox.Options{"player": ann, "game": "chess"}, "won 1")
	run(bo, "leaderboard", sandbox.Options{"game": "chess", "period": "year"}, "1579?", "**you**")
	run(bo, "daily", nil, "Card 2 of 9")
	run(bo, "daily", sandbox.Options{"game": "timeline", "move": "first"}, "Card 3 of 9")
	run(ann, "tournament new chess", sandbox.Options{"name": "Winter", "clock": "10+5"}, "sign-up is open", "10 minutes each")
	run(ann, "challenge new", sandbox.Options{"cards": 5, "until": "3 days"}, "5 cards")
	run(ann, "challenge play", nil, "Card 2 of 5")
	suggests("challenge play", "move", "")
	run(ann, "challenge results", sandbox.Options{"format": "csv"}, "a row for each player")
	told(t, ann.Click(ending, "Rematch"), "Table 2 is open")
	run(ann, "server", sandbox.Options{"end": "2"}, "has been ended")
	if data := told(t, bo.Click(run(bo, "privacy", nil, "What is stored"), "Download my data")); len(data.Files) != 1 {
		t.Errorf("the download has %d files", len(data.Files))
	}
	asked := told(t, bo.Click(run(bo, "privacy", nil), "Delete my data…"), "cannot be undone")
	told(t, bo.Click(asked, "Delete for good"), "Your data is deleted")

	for _, command := range w.Commands() {
		if !used[command.Name] {
			t.Errorf("/%s is registered, and this test does not use it", command.Name)
		}
	}
	w.idle()
}
