package e2e

import (
	"strconv"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/games/gametest"
)

func TestAMistakeAndTheDailyResultsFitAPhone(t *testing.T) {
	t.Parallel()
	const screen = 680 // pixels that the page leaves for messages on a phone
	chromium := gametest.Program(t, "chromium")
	w := newWorld(t, sandbox.Config{})
	address := launch(t, w.env, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", w.dir).await(`Open http://(\S+)/ in a browser`)
	page := browser.Open(t, chromium, "http://"+address+"/")
	const latest = `[...document.querySelectorAll(".message[data-ephemeral]")].at(-1)`
	fits := func(what string) {
		t.Helper()
		page.Resize(390)
		height, err := strconv.Atoi(page.Eval(latest + `.querySelector(".body").offsetHeight`))
		if t.Logf("%s is %d px tall below its sender", what, height); err != nil || height > screen {
			t.Errorf("%s does not fit in %d px: %v", what, screen, err)
		}
	}
	// playOut makes suggested moves, another one each time.
	playOut := func(game string) {
		page.Send("/daily game:" + game)
		page.WaitText("Daily " + game + " ·")
		for try := 1; !strings.Contains(page.Eval(latest+".innerText"), "Streak"); try++ {
			if try > 20 {
				t.Fatalf("the daily %s does not end", game)
			}
			page.Type("/daily move:")
			page.WaitFor("#suggestions [data-label]")
			nth := try%page.Count("#suggestions [data-label]") + 1
			page.Press(`#suggestions [data-label]:nth-child(` + strconv.Itoa(nth) + `)`)
			page.Enter()
			page.WaitFor("body:not(:has(.thinking))")
		}
		fits(game)
	}

	page.Send("/server timezone:" + atNoon())
	playFoolsMate(page)
	page.Send("/review mistake:1")
	page.WaitText("Better:")
	fits("mistake")
	for _, game := range []string{"timeline", "chess", "backgammon"} {
		playOut(game)
	}
}
