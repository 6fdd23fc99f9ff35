package e2e

import (
	"strings"
	"testing"
	"time"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/games/gametest"
)

// awayFromMonthsEnd waits for the next month if that is about to begin. The bot runs on the
// real clock, so a game would else count in one month or year and be looked for in the next.
func awayFromMonthsEnd() {
	const longestTest = 3 * time.Minute
	year, month, _ := time.Now().UTC().Date()
	if left := time.Until(time.Date(year, month+1, 1, 0, 0, 0, 0, time.UTC)); left < longestTest {
		time.Sleep(left + time.Second)
	}
}

func TestALeaderboardIsSharedAndDownloadedOnAPhone(t *testing.T) {
	t.Parallel()
	chromium := gametest.Program(t, "chromium")
	awayFromMonthsEnd()
	w := newWorld(t, sandbox.Config{})
	process := launch(t, w.env, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", w.dir)
	page := browser.Open(t, chromium, "http://"+process.await(`Open http://(\S+)/ in a browser`)+"/")
	playFoolsMate(page)

	page.Resize(390)
	page.Send("/leaderboard period:month")
	page.WaitText("1. Bo · 1579? (+79) ← you")
	page.Click("Share here")
	page.WaitFor(`img[alt*="2. Ann: 1421 (-79) (provisional)"]`)
	page.Pick("All time")
	page.WaitText("Chess · All time")
	page.Click("Download CSV")
	if file := string(page.Download(".csv")); !strings.Contains(file, ",Ann,1421,1,true\n") {
		t.Errorf("the file is:\n%s", file)
	}
	if log := process.output(); strings.Contains(log, "Discord would not accept this") || strings.Contains(log, "level=ERROR") {
		t.Errorf("the sandbox logged:\n%s", log)
	}
}

// playFoolsMate has Bo win a first rated game against Ann.
func playFoolsMate(page *browser.Page) {
	page.Send("/play chess opponent:@Bo side:white")
	page.SwitchUser("Bo")
	page.Click("Accept")
	for i, move := range strings.Fields("f3 e5 g4 Qh4") {
		name := []string{"Ann", "Bo"}[i%2]
		page.WaitText("Your turn, @" + name)
		page.SwitchUser(name)
		page.Send("/move move:" + move)
	}
	page.WaitText("1579 (+79)")
}
