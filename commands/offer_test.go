package commands_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"spelbord/games"
	"spelbord/games/table"
)

func TestADrawIsAgreedAcrossARestart(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	ann.click(ann.press("More"), "Offer a draw")
	r.equal("Bo's pings", r.pingsOf(bo, "offers a draw"), 1)
	r.says(ann.press("Accept"), "already agreed")
	r.says(r.person("Cy").press("Accept"), "not playing")
	ann.move("e4") // one may offer, and then move
	r.restart(time.Hour)
	bo.press("Accept")
	r.equal("the reason", ann.record().Reason, games.Agreed)
}

func TestAnOfferLapsesAndCannotPester(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	ann.move("e4")
	ann.run("offer", "what", "draw")
	offered := ann.board()
	r.says(bo.run("offer", "what", "pause"), "Answer the offer")
	bo.move("e5")
	r.says(bo.click(offered, "Accept"), "no longer stands")
	r.says(ann.run("offer", "what", "draw"), "6 more moves")
	alternate(ann, bo, "Nf3 Nc6 Bb5 a6 Ba4")
	ann.run("offer", "what", "draw")
	r.says(bo.click(offered, "Accept"), "no longer stands")
	bo.press("Decline")
	r.says(ann.board(), "Bo declined", "![Accept]")
}

func TestATakebackGoesBackToBeforeTheAskersMove(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	r.says(ann.run("offer", "what", "takeback"), "no move to take back")
	alternate(ann, bo, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3") // a page of the log is 16
	before := ann.record().Notes["fen"]
	bo.move("O-O")
	stale := ann.press("Knight")
	ann.move("h3")
	bo.run("offer", "what", "takeback")
	ann.run("offer", "what", "takeback")
	r.equal("the position", ann.record().Notes["fen"], before)
	bo.move("O-O")
	r.says(ann.click(stale, stale.controls()[0].label), "earlier position")
	r.equal("the moves", len(ann.record().Moves), 16)
}

func TestNoTakebackCrossesChance(t *testing.T) {
	r := newRoom(t)
	people := r.gather("backgammon", 2, "pace", "10m")
	first := mover(people)
	first.anyMove()
	second := mover(people)
	r.says(first.run("offer", "what", "draw"), "cannot be drawn")
	first.run("offer", "what", "takeback")
	second.press("Accept")
	r.equal("the mover is the same again", mover(people) == first, true)
	first.anyMove()
	second.move("roll")
	r.says(first.run("offer", "what", "takeback"), "cannot cross")
}

func TestEveryoneMustAgreeToAPause(t *testing.T) {
	r := newRoom(t)
	people := r.gather("fia", 3, "pace", "10m")
	r.pass(4 * time.Minute)
	people[0].run("offer", "what", "pause")
	people[1].press("Accept")
	r.says(people[0].board(), "asks for a pause")
	waiting := mover(people)
	people[2].run("offer", "what", "pause")
	r.says(waiting.run("move", "move", "roll"), "paused")
	r.pass(13 * day)
	people[1].run("offer", "what", "resume")
	r.says(waiting.board(), fmt.Sprintf("<t:%d:R>", r.now().Unix()+360))

	for _, p := range people {
		p.run("offer", "what", "pause")
	}
	r.pass(14 * day)
	r.says(waiting.board(), "pause is over")
	for _, p := range people {
		p.run("offer", "what", "abort")
	}
	r.equal("the reason", waiting.record().Reason, games.Aborted)
}

func TestPlansArePlayedAtOnceAndStaySecret(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	r.says(ann.run("plan", "moves", "if e5 then Nf3"), "your move now")
	r.says(bo.run("plan", "moves", "if Nf3"), "pairs of moves")
	r.says(bo.run("plan", "moves", "if Nf3 then Ke7"), "Ke7", "not saved")
	board := ann.board()
	bo.run("plan", "moves", "om Sf3 så c5")
	r.says(bo.run("plan", "moves", "if Nf3 then d5, if c4 then e6; 1. nf3 d5 2. g3 Nf6; e4 c5"), "if Nf3 then **d5**, if c4 then **e6**", "!if Nf3 then **c5**")
	r.equal("the same board stands", ann.board() == board, true)
	r.says(ann.run("plan"), "no plans")

	ann.move("Nf3")
	r.says(ann.board(), "d5", "!e6")
	r.equal("the moves", len(ann.record().Moves), 2)
	r.says(bo.run("plan"), "if g3 then **Nf6**", "!e4")
	ann.run("offer", "what", "takeback")
	bo.press("Accept")
	r.says(bo.run("plan"), "no plans")
}

func TestComputersAnswerOffers(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play chess", "computers", 1, "side", "white", "fen", "3qk3/8/8/8/8/8/P7/4K3 w - - 0 1")
	ann.run("offer", "what", "draw")
	r.says(ann.board(), "declined")
	ann.move("a3")
	ann.run("offer", "what", "takeback")
	r.equal("the moves", len(ann.record().Moves), 0)
	ann.click(ann.run("resign"), "Resign")

	ann.run("play chess", "computers", 1, "side", "white", "fen", "4k3/p7/8/8/8/8/8/3QK3 w - - 0 1")
	ann.run("offer", "what", "draw")
	r.equal("the reason", ann.record().Reason, games.Agreed)
}

func TestComputersInARowAreOneUpdate(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play domino", "computers", 3, "level", "easy", "pace", "5m")
	before := ann.table()
	ann.anyMove()
	after := ann.table()
	r.equal("several moves were made", after.Log.Len()-before.Log.Len() > 1, true)
	r.equal("the redraws: hers, and then theirs", after.Board.Serial-before.Board.Serial, 2)

	ann.click(ann.run("resign"), "Resign")
	r.equal("the phase with only computers left", ann.table().Phase, table.Over)
	r.equal("her place", ann.record().Players[0].Place, 4)
}

func TestAComputersTurnSurvivesARestart(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play chess", "computers", 1, "side", "white")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	r.host.Run(stopped) // from here on the computers think no more
	ann.move("e4")
	r.says(ann.board(), "is thinking")
	r.restart(time.Minute)
	r.pass(5 * time.Second)
	r.equal("the moves", len(ann.record().Moves), 2)
}

func TestHintsAreForUnratedGames(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	r.says(bo.press("Hint"), "not your turn")
	hint := ann.press("Hint")
	r.says(hint, "Ra8#")
	ann.click(hint, hint.controls()[0].label)
	r.equal("the reason", ann.record().Reason, "checkmate")

	ann.run("play chess", "opponent", bo, "side", "white")
	bo.run("join")
	r.says(ann.board(), "![Hint]")
	r.says(ann.forge(fmt.Sprintf("hint:%d:0:", ann.table().ID), ""), "unrated games")
}
