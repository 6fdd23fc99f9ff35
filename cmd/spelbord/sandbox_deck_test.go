package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"spelbord/bot/sandbox/browser"
	"spelbord/games/gametest"
)

func TestATeacherMakesADeckOnAPhone(t *testing.T) {
	t.Parallel()
	chromium := gametest.Program(t, "chromium")
	bot := begin(t, nil, "sandbox", "--listen", "127.0.0.1:0", "--data-dir", t.TempDir())
	page := browser.Open(t, chromium, "http://"+bot.out.await(t, `Open http://(\S+)/ in`)+"/")
	page.Resize(390)
	see := func(text, picture string) {
		page.WaitText(text)
		if *screenshots != "" {
			page.Screenshot(filepath.Join(*screenshots, "deck-"+picture+".png"), 390)
		}
	}
	upload := func(name string, data []byte, options string) {
		file := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(file, data, 0o600); err != nil {
			t.Fatal(err)
		}
		page.Attach(file)
		page.Send("/deck add" + options)
	}

	page.Send("/help")
	page.Pick("Your own deck")
	see("template.xlsx", "guide")

	upload("Kap. 1 Författare.csv", []byte("namn;född;död\nCarl von Linné;1707;1778\nHenrik Ibsen;1828;1906\nSelma Lagerlöf;1858;1940\nSigrid Undset;1882;1949\n"), "")
	see("Where are the years?", "asked")
	page.Pick("född")
	see("1707 Carl von Linné", "answered")
	page.Click("Add the deck")
	see("Kap. 1 Författare has 4 cards", "added")

	page.Send("/play timeline mode:solo years:1800-talet deck:Kap. 1 Författare")
	see("3 cards, from the years 1800–1899", "played")
	page.Send("/move move:1")
	page.WaitText("Ann says")
	page.Click("Report the last card")
	page.WaitText("Thank you")

	page.Send("/deck export name:Kap. 1 Författare")
	page.WaitText("Kap-1-Forfattare.xlsx")
	upload("again.xlsx", page.Download(".xlsx"), " name:Kap. 1 Författare")
	see("Replace it?", "replace")
	page.Click("Replace")
	page.WaitText("has been replaced")
	page.Send("/deck reports")
	see("1 person", "reports")
	page.Click("Clear all")
	page.WaitText("are cleared")

	bot.stopCleanly(t)
	if log := bot.err.String(); strings.Contains(log, "would not accept") || strings.Contains(log, "level=ERROR") {
		t.Errorf("the sandbox logged:\n%s", log)
	}
}
