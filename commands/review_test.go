package commands_test

import (
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/render/canvas/canvastest"
)

// throwAwayAMate is a game in which Ann misses mate in one, and gives away her queen.
func (r *room) throwAwayAMate() (ann, bo *person) {
	ann, bo = r.chess("fen", "6k1/5ppp/8/8/8/8/5PPP/RR1Q2K1 w")
	alternate(ann, bo, "Qh5 g6 Qxh7+ Kxh7")
	bo.click(bo.run("resign"), "Resign")
	return ann, bo
}

func TestAReviewNamesAMissedMateAndALostQueen(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.throwAwayAMate()
	summary := ann.press("Review")
	r.says(summary, "Review of Chess no. 1", "**Ann** (White): accuracy", "2 mistakes", "Bo made no real mistake", "!Luck")
	r.says(summary, "**Qxh7+**", "loses the queen for a pawn", "**Qh5**", "Ann missed mate in 1.", "!2. Qxh7+ Kxh7")
	r.equal("a mistake that left the chance at 100%", summary.Rows[1].Menu.Items[0].Detail, "Qh5")
	first := ann.click(summary, "Next")
	r.says(first, "1 of 2", "Mistake: Ann, move 1", "**Played:** Qh5", "Ann missed mate in 1.", "#: ", "!loses")
	second := ann.click(first, "Next")
	r.says(second, "2 of 2", "Ann, move 2", "loses the queen for a pawn", "2. Qxh7+ Kxh7")
	r.equal("Next on the last page", second.Rows[0].Buttons[1].Disabled, true)
	for page, alt := range map[*posted]string{summary: "chance of winning for Ann: move 1: ", first: "dashed arrow: Qh5", second: "queen h5"} {
		canvastest.Check(t, page.Files[0].Data)
		r.equal(page.Files[0].Alt, strings.Contains(page.Files[0].Alt, alt), true)
	}

	r.restart(time.Hour)
	r.equal("Back after a restart", ann.click(second, "‹ Back").words(), first.words())
	r.equal("Back to the start", ann.click(first, "‹ Back").words(), summary.words())
	r.equal("the menu", ann.click(summary, "Mistake: Ann, move 2").words(), second.words())
	r.equal("by text", ann.run("review", "game", 1, "mistake", 2).words(), second.words())
	r.equal("from /history", ann.click(ann.run("history"), "Review").words(), summary.words())
	r.equal("from /help elsewhere", ann.in("11").click(ann.in("11").run("help"), "Review").words(), summary.words())
	r.says(ann.run("review", "mistake", 3), "Pick one from 1 to 2")
	for _, forged := range []string{"review:1:9:0.on", "review:1:0:99999.on", "review:1:0:x"} {
		r.says(ann.forge(forged, ""), "Review of")
	}

	bo.Locale = "sv-SE"
	r.says(bo.run("review", "mistake", 2), "förlorar damen mot en bonde", "2. Dxh7+ Kxh7")
	bo.Locale = "no"
	r.says(bo.run("review", "mistake", 1), "Ann overså matt i 1.")
}

func TestTheReleasedReviewCountsEachSeatsOwnMoves(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("fen", "4k3/8/8/3p4/8/8/3Q4/4K3 w - - 0 40")
	alternate(ann, bo, "Qd3 Ke7 Qe4+ dxe4")
	bo.click(bo.run("resign"), "Resign")
	played, log, err := r.host.Game(1)
	r.must(err)
	slips, err := r.host.Review(t.Context(), played, log) //nolint:staticcheck // It is deprecated, and must keep working.
	r.must(err)
	r.equal("the costliest move", slips[0][0].Played, "Qe4+")
	r.equal("its number", slips[0][0].Number, 2)
}

func TestASoundGameGetsAKindWord(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "e4 e5")
	r.says(ann.run("review"), "nothing to review here yet")
	r.says(ann.run("review", "game", 1), "Only a finished game")
	r.says(ann.run("history"), "![Review]")
	bo.click(bo.run("resign"), "Resign")
	r.says(ann.press("Review"), "Neither side made a real mistake", "!e4", "![Next")
	r.equal("the games offered", ann.suggest("review", "game", ""), "[1]")

	stranger := r.person("Cy").in("11")
	r.says(stranger.run("review"), "nothing to review here yet")
	r.equal("a hidden game", stranger.run("review", "game", 1).words(), stranger.run("review", "game", 99).words())
	r.equal("the games offered to a stranger", stranger.suggest("review", "game", ""), "[]")
}

// A user may have only ten games judged at once, so these pages cannot each be one.
func TestTurningAReviewsPagesJudgesNothing(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.throwAwayAMate()
	ann.Lacks = []chat.Permission{chat.AttachFiles}
	page := ann.press("Review")
	r.says(page, "The chance of winning for Ann", "at the end: ")
	for range 8 {
		page = ann.click(page, "Next")
		r.says(page, "missed mate in 1", "R R . Q . . K .")
		r.equal("its pictures", len(page.Files), 0)
		page = ann.click(page, "Overview")
	}
}

func TestABackgammonReviewCoversTheCubeAndTheDice(t *testing.T) {
	r := newRoom(t)
	people := r.gather("backgammon", 2, "cube", true, "pace", "30m")
	playQuietly(people, afterMoves(people[0], 1))
	doubler := mover(people)
	doubler.move("double")
	mover(people).move("drop")
	summary := doubler.press("Review")
	r.says(summary, "**Luck:**", "**Skill:** better play gave "+doubler.User.Name, "Cube: 1 decision, which was a mistake.")
	early := doubler.click(summary, "Only "+doubler.User.Name)
	r.says(early, "1 of 1", "too early to double", "**Better:** Roll", "!was still")
	last := doubler.run("review", "mistake", len(summary.Rows[2].Menu.Items))
	r.says(last, "**Played:** Drop", "good enough to take", "to **0%**")
	canvastest.Check(t, summary.Files[0].Data)
	canvastest.Check(t, last.Files[0].Data)
}
