package commands_test

import (
	"fmt"
	"testing"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
)

func TestHelpSaysWhatEachPartIsForAndHasAWayBack(t *testing.T) {
	r := newRoom(t)
	boss := r.managerOf("1")
	help := boss.run("help")
	r.says(help, "*even*", "/review", "/daily", "/games", "/deck", "/challenge new", "/tournament new", "/leaderboard", "morning post")
	items := help.Rows[1].Menu.Items
	r.equal("the first item", items[0].Label, "Daily challenge")
	seen := map[string]bool{"": true}
	for _, item := range items {
		r.equal("whether "+item.Label+" lacks a description of its own", seen[item.Detail], false)
		seen[item.Detail] = true
	}
	for _, page := range []string{"How it works", "Domino"} {
		r.equal("back from "+page, boss.through(help, page, "‹ Back").words(), help.words())
	}
}

func TestHelpLeadsAManagerToTheMorningPost(t *testing.T) {
	r := newRoom(t)
	boss, ann := r.managerOf("1"), r.person("Ann")
	help := boss.run("help")
	r.says(boss.fill(boss.click(help, "Morning post"), "In which", "10"), "posted in <#10>")
	r.says(ann.run("help"), "![Morning post]")
	r.says(ann.click(help, "Morning post"), "Manage Server")
}

func TestAParentAndAChildAddTheEvenComputerByTaps(t *testing.T) {
	r := newRoom(t)
	parent, child := r.person("Ann"), r.person("Bo")
	whom := parent.through(parent.run("help"), "Fia", "Now, together", "Add a computer")
	r.says(parent.click(whom, "Remove the computer"), "[Add a computer]", "!plays too")
	parent.fill(whom, "Pick up to 2", child.User.ID, child.User)
	child.press("Accept")
	begun := parent.table()
	r.equal("phase, seats and level", []any{begun.Phase, len(begun.Seats), begun.Level}, []any{table.Playing, 3, games.Even})

	cy := r.person("Cy").in("11")
	cy.through(cy.run("help"), "Domino", "Now, together", "Add a computer", "Let anyone join")
	r.equal("the phase of an open table", cy.table().Phase, table.Lobby)

	r.says(cy.through(cy.run("help"), "Chess", "Now, together"), "!computer]")
	r.says(cy.through(cy.run("help"), "Fia", "Over days"), "!computer]")
	r.says(cy.forge("invite:0:0:chess:together+computer", ""), words.English.Say("refuse.unknown_button"))
}

func TestATeacherGoesFromAnUploadToAChallengeAndAQuizByTaps(t *testing.T) {
	r := newRoom(t)
	teacher := r.person("Teacher")
	r.says(teacher.through(teacher.run("help"), "Set a challenge", "The built-in deck"), "9 cards")
	r.says(r.lastPost(), "Timeline challenge")

	saved := teacher.upload("Kings.csv", cards(12))
	teacher.through(saved, "Set a challenge", "Kings")
	r.says(r.lastPost(), "Challenge · Kings")

	for i, deck := range [][2]string{{"Kings", "Kings"}, {"The built-in deck", ""}} {
		host := teacher.in(fmt.Sprint(20 + i))
		host.through(saved, "Host a quiz", deck[0])
		options := host.table().Options
		r.equal("the deck and whether it is hosted", []string{options["deck"], options["hosted"]}, []string{deck[1], "true"})
	}

	teacher.run("server", "organisers", "77")
	pupil := r.person("Pupil")
	r.says(pupil.click(pupil.run("help"), "Set a challenge"), "<@&77>", "!Kings")
	r.says(pupil.forge("challengenew:0:0:", "Kings"), "<@&77>")
}

func TestEveryDeckOfAFullServerCanBePicked(t *testing.T) {
	r := newRoom(t)
	teacher := r.person("Teacher")
	for i := range 25 {
		r.pass(day)
		teacher.upload(fmt.Sprintf("Deck %02d.csv", i), cards(12))
	}
	asked := teacher.click(teacher.run("help"), "Set a challenge")
	r.equal("the items", len(asked.Rows[1].Menu.Items), 25)
	r.says(asked, "[Deck 24]", "[The built-in deck]")
}

func TestOnlyThoseWhoMayExportADeckSeeItsCardsInOpenResults(t *testing.T) {
	r := newRoom(t)
	cards := r.classDeck(12, "")
	maker, boss, ann := r.person("Maker"), r.managerOf("1"), r.person("Ann")
	maker.run("challenge new", "deck", "Class")
	ann.tapGap(ann.run("challenge play"), cards, false)
	r.says(maker.run("challenge results"), "Card 2", "!Event")
	r.says(boss.run("challenge results"), "Event", "!Card 2")
	boss.run("server", "organisers", "77")
	maker.Roles = []string{"77"}
	r.says(maker.run("challenge results"), "Event")

	boss.run("challenge new")
	r.equal("a built-in card's column", r.csvOf(boss.run("challenge results", "format", "csv"))[0][6], "Card 2")
}
