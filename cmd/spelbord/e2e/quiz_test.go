package e2e

import (
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/bot/sandbox/browser"
	"spelbord/games/gametest"
)

func TestAQuizIsHostedOnAPhoneAcrossASkippedHourAndAKill(t *testing.T) {
	t.Parallel()
	chromium := gametest.Program(t, "chromium")
	w := newWorld(t, sandbox.Config{})
	const announcement = `Open http://(\S+)/ in a browser`
	first := launch(t, w.env, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", w.dir)
	address := first.await(announcement)
	page := browser.Open(t, chromium, "http://"+address+"/")
	page.Resize(390)
	answer := func(name, gap string) {
		t.Helper()
		page.SwitchUser(name)
		page.Send("/move move:" + gap)
		page.WaitText("Your answer")
	}
	host := func(button, then string) {
		t.Helper()
		page.SwitchUser("Ann")
		page.Click(button)
		page.WaitText(then)
	}

	page.Send("/play timeline mode:party hosted:true teams:2 scoring:speed rounds:2 pace:10m starts:in 1h")
	page.WaitText("Quiz night")
	page.SwitchUser("Bo")
	page.Click("Remind me")
	page.WaitText("You will be pinged")
	page.Skip("hour")
	page.WaitText("Round 1 of 2")
	answer("Bo", "1")
	answer("Cleo", "2")
	page.WaitText("2 answers are in")
	host("Reveal now", "brings the next question")
	page.SwitchUser("Bo")
	page.WaitText("Round 1: ")
	host("Next question", "Round 2 of 2")
	answer("Bo", "last") // There is no third gap if the first two cards share a year.

	first.kill()
	page.WaitFor("#status:not([hidden])")
	second := launch(t, w.env, "sandbox", "--listen", address, "--data-dir", w.dir)
	second.await(announcement)
	page.WaitFor("#status[hidden]")

	answer("Cleo", "1")
	host("Reveal now", "My result")
	page.Click("Results (CSV)")
	page.WaitText("results of all 2 players")
	if results := string(page.Download(".csv")); strings.Contains(results, ",\n") || !strings.Contains(results, ",Bo,") {
		t.Errorf("Bo and Cleo have answered both rounds, but the results are:\n%s", results)
	}
	page.SwitchUser("Bo")
	page.Click("My result")
	page.WaitText("You finish with")
	if log := first.output() + second.output(); strings.Contains(log, "Discord would not accept this") || strings.Contains(log, "level=ERROR") {
		t.Errorf("the sandbox logged:\n%s", log)
	}
}
