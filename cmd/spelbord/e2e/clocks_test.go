package e2e

import (
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/games/gametest"
)

func TestClocksAnalysisAndAutoplayWorkThroughThePage(t *testing.T) {
	t.Parallel()
	chromium := gametest.Program(t, "chromium")
	w := newWorld(t, sandbox.Config{})
	address := launch(t, w.env, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", w.dir).await(`Open http://(\S+)/ in a browser`)
	page := browser.Open(t, chromium, "http://"+address+"/")
	page.Resize(390)

	page.Send("/play chess level:easy side:white clock:10+5")
	page.WaitText("10 minutes each, plus 5 seconds a turn")
	page.WaitText("10:00")
	page.Click("More…")
	page.Click("Analysis board")
	page.WaitText("White to move")
	page.Pick("Knight g1")
	page.Click("f3")
	page.WaitText("1. Nf3")
	page.Skip("hour")
	page.WaitText("never moved")

	page.Send("/play backgammon level:easy cube:true clock:7d+12h")
	page.WaitText("7d\u00a0")
	page.Send("/autoplay")
	page.Click("Skip the cube question")
	page.WaitText("You still answer")
	page.Click("More…")
	page.WaitText("XGID=")
}
