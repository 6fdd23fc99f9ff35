package commands_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
)

// try moves a piece by taps on an analysis board.
func (p *person) try(on *posted, piece, square string) *posted {
	p.r.Helper()
	return p.click(p.click(on, piece), square)
}

func TestAnAnalysisBoardIsTappedThroughAndOutlivesARestart(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	ann.move("e4")
	before := ann.table()
	board := ann.click(ann.press("More"), "Analysis board")
	r.says(board, "Black to move", "Only you see them")
	board = ann.try(board, "Pawn e7", "e5")
	r.restart(0)
	board = ann.try(board, "Knight g1", "f3")
	r.says(board, "`1... e5 2. Nf3`", "![Hint]", "![Review]")
	r.equal("the pictures", len(board.Files), 1)
	r.says(ann.click(ann.click(board, "Knight b8"), "Back"), "[Pawn a7]", "[Reset]")
	r.says(ann.click(board, "‹ Back"), "`1... e5`", "White to move")
	r.says(ann.click(board, "Reset"), "!e5 2.", "Black to move")
	r.equal("the game's revision", ann.table().Revision, before.Revision)

	r.says(ann.click(board, "Save as plan"), "Saved as a plan: `1... e5 2. Nf3`")
	bo.move("e5")
	r.equal("the moves", len(ann.record().Moves), 3)
}

func TestALineIsTyped(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	for _, typed := range []string{"e4 e5 Nf3", "1.e4 e5 2.Nf3", "1. e4 {best} 1... e5, 2. Sf3 *", "e2 e4 e7e5 knight to f3"} {
		r.says(bo.run("analysis", "moves", typed), "`1. e4 e5 2. Nf3`")
	}
	r.says(bo.run("analysis", "moves", "f3 e5 g4 Qh4"), "would end here", "checkmate")
	r.says(bo.run("analysis", "moves", "e4 e5 Ke3 d5"), "stops before “Ke3”", "!not saved", "`1. e4 e5`")
	unclear := ann.run("analysis", "moves", "d4 d5 Nf3 Nf6 Nd2")
	r.says(ann.click(unclear, "Nbd2"), "3. Nbd2`")
	r.equal("the game's moves", len(ann.record().Moves), 0)

	r.says(bo.run("analysis", "moves", "e4 c5 Nf3", "save", true), "Saved as a plan: `1. e4 c5`")
	r.says(bo.run("analysis", "moves", "e4", "save", true), "needs a move")
	r.says(r.person("Cy").run("analysis", "moves", "e4 e5", "save", true), "not playing", "![Save")
	bo.Locale = "sv-SE"
	r.says(bo.run("analysis", "moves", "e4 e5 Lc4"), "2. Lc4`", "Svart")
}

func TestALineFollowsItsGame(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	board := ann.run("analysis", "moves", "e4 e5 Nf3")
	other := ann.run("analysis", "moves", "d4 d5 c4")
	board = ann.click(board, "Save as plan")
	r.says(board, "Play e4 in the game")
	ann.move("e4")
	board = ann.click(board, "Save as plan")
	r.says(board, "Saved as a plan: `1... e5 2. Nf3`")
	r.says(ann.click(other, "Save as plan"), "has left this line", "`1. d4 d5 2. c4`", "has moved on")

	ann.run("offer", "what", "takeback")
	bo.run("offer", "what", "takeback")
	ann.move("c4")
	r.says(ann.click(board, "‹ Back"), "no longer in the game", "!e5`")

	bo.click(bo.run("resign"), "Resign")
	r.says(ann.run("analysis", "moves", "e5"), "`1... e5`", "![Save")
}

func TestAnalysisObeysWhoMaySeeAGame(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	ann.move("e4")
	board, cy := ann.run("analysis", "moves", "e5"), r.person("Cy")
	r.says(cy.run("analysis"), "Black to move")
	r.says(ann.in("20").run("analysis", "game", "1"), "Black to move")
	missing := cy.in("20").run("analysis", "game", "99").Text
	r.equal("the answer elsewhere", cy.in("20").run("analysis", "game", "1").Text, missing)
	r.equal("the answer to a copied button", cy.in("20").click(board, "‹ Back").Text, missing)

	r.says(cy.in("20").try(cy.in("20").click(cy.in("20").run("help"), "Analysis board"), "Pawn e2", "e4"), "`1. e4`", "!no. 1")
	cy.in("20").run("play fia", "computers", 1)
	r.says(cy.in("20").run("analysis"), "Only chess")
	r.says(cy.in("20").click(cy.in("20").run("help"), "Analysis board"), "White to move")
}

func TestAnyLineFitsItsButtons(t *testing.T) {
	r := newRoom(t)
	// The first position has 218 legal moves, which is the most that there can be.
	ann, _ := r.chess("fen", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1")
	r.says(ann.click(ann.run("analysis", "moves", "Rh7"), "Save"), "`1. Rh7`")
	for _, id := range []string{"analyse:1:1:0.", "analyse:1:99999999999:.", "analyse:0:65536:___.", "analyse:0:5:é.<"} {
		r.says(ann.forge(id, ""), "no longer in the game")
	}

	ann = ann.in("20")
	r.says(ann.run("analysis", "moves", strings.Repeat("a3 ", 400)), "1000")
	board, random := ann.run("analysis"), rand.New(rand.NewPCG(1, 1))
	for taps := 0; !strings.Contains(board.Text, "as long as it can be"); taps++ {
		r.equal("the line is still going", taps < 400 && !strings.Contains(board.Text, "would end"), true)
		controls := (&posted{Message: chat.Message{Rows: board.Rows[:1]}}).controls()
		pick := controls[random.IntN(len(controls))]
		board = ann.answer(ann.send(ann.clicking(board, pick.id, pick.value)))
		r.pass(time.Second)
	}
	line := strings.Split(board.Text, "`")[1]
	r.says(ann.run("analysis", "moves", line), line)
	r.says(ann.click(board, "‹ Back"), "to move")
}
