package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
)

func (p *person) verified() games.Record {
	p.r.Helper()
	record := p.record()
	entry, _ := catalog.Find(record.Game)
	_, err := games.Verify(entry.Game, record)
	p.r.must(err)
	return record
}

// match starts a backgammon match, and gives the player on turn first.
func (r *room) match(points int) (onTurn, other *person) {
	people := r.gather("backgammon", 2, "match", points, "pace", "30m")
	if mover(people) == people[0] {
		return people[0], people[1]
	}
	return people[1], people[0]
}

func TestAGameOfAMatchIsResignedApartFromTheMatch(t *testing.T) {
	for _, waits := range []bool{false, true} {
		t.Run(fmt.Sprint("out of turn: ", waits), func(t *testing.T) {
			r := newRoom(t)
			loser, other := r.match(7)
			if waits {
				loser = other
			}
			question := loser.click(loser.press("More"), "Resign")
			r.equal("/resign", loser.run("resign").words(), question.words())
			r.says(question, "[Resign the match: lose 0–7]", "[Resign this game: lose 3 points]", "goes on at 0–3")
			r.equal("smaller offers", strings.Contains(question.words(), "[Offer 1 point"), !waits)
			r.equal("the styles", []bool{question.Rows[0].Buttons[0].Style == chat.Danger, question.Rows[1].Buttons[0].Style == chat.Danger}, "[true false]")
			loser.click(question, "Resign this game")
			r.restart(time.Second)
			r.says(loser.board(), "resigned the game", "won **3 points**", "Game 2 of a match to 7")
			r.equal("finished", loser.verified().Finished, false)

			loser.click(loser.run("resign"), "Resign this game")
			r.says(loser.run("resign"), "which also loses the match 0–9")
			loser.click(loser.run("resign"), "Resign the match")
			r.says(loser.board(), "Final score", " 9")
			r.equal("the reason", loser.verified().Reason, games.Resigned)
		})
	}
}

func TestAGameIsNotGivenUpAtAnotherCostThanWasShown(t *testing.T) {
	r := newRoom(t)
	first, second := r.match(7)
	first.anyMove()
	question := first.run("resign")
	second.move("double")
	again := first.click(question, "Resign this game")
	r.says(again, "nothing was given up", "[Resign this game: lose 1 point]")
	r.pass(5 * time.Second)
	first.click(again, "Resign this game")
	r.says(first.board(), "dropped", "won **1 point**")
	first.verified()

	revision := first.table().Revision
	r.says(r.person("Cy").forge(fmt.Sprint("concede:1:", revision, ":"), ""), "not playing")
	r.equal("the revision", first.table().Revision, revision)
}

func TestOnlyAMatchHasAGameToGiveUp(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	r.says(ann.forge(fmt.Sprint("concede:1:", ann.table().Revision, ":"), ""), "Resign this game?")
	r.equal("the phase", ann.table().Phase, table.Playing)
}

func TestAForfeitHasTheSamePointsInTheMatFile(t *testing.T) {
	for name, forfeit := range map[string]func(*room, *person){
		"a button that an earlier release posted": func(_ *room, p *person) { p.forge("resign:1:1:", "") },
		"a timeout": func(r *room, _ *person) { r.pass(time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			first, second := r.match(7)
			playQuietly([]*person{first, second}, afterMoves(first, 3))
			forfeit(r, first)
			record := first.verified()
			r.equal("the points", *record.Players[0].Score+*record.Players[1].Score, 7)
			mat := string(first.run("history", "format", "mat").Files[0].Data)
			r.equal(mat, strings.Contains(mat, "Wins 7 points and the match"), true)
		})
	}
}

func TestGivingUpASoloRunIsNoLoss(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play timeline", "mode", "solo")
	question := ann.run("resign")
	r.says(question, "End this run?", "!loss")
	ann.click(question, "End the run")
	r.says(ann.board(), "The game is over")
}

func TestOnlyChessEndsInADraw(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	ann.run("offer", "what", "draw")
	bo.run("offer", "what", "draw")
	r.says(ann.board(), "It is a draw")

	// Both answer the one card of a party, and both are right.
	for round := 0; !strings.Contains(ann.board().Text, "share the win"); round++ {
		r.equal("a shared win came", round < 20, true)
		ann.run("play timeline", "mode", "party", "rounds", 1)
		ann.anyMove()
		bo.anyMove()
		ann.run("move", "move", "reveal")
		r.says(ann.board(), "!draw")
	}
}

func TestWhoeverLeavesLaterIsPlacedHigher(t *testing.T) {
	for _, game := range []string{"fia", "domino", "timeline"} {
		t.Run(game, func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.person("Ann"), r.person("Bo")
			ann.run("play "+game, "opponent", bo, "computers", 2, "level", "easy", "pace", "30m")
			bo.run("join")
			bo.click(bo.run("resign"), "Resign")
			ann.click(ann.run("resign"), "Resign")
			record, places := ann.verified(), map[string]*int{}
			for seat := range record.Players {
				places[record.Players[seat].Name] = &record.Players[seat].Place
			}
			r.equal("the ending", []any{record.Reason, *places["Ann"], *places["Bo"]}, "[abandoned 3 4]")

			entry, _ := catalog.Find(game)
			*places["Bo"] = 3 // as the first release placed them
			_, err := games.Verify(entry.Game, record)
			r.must(err)
			*places["Ann"] = 4
			_, err = games.Verify(entry.Game, record)
			r.equal("the places the wrong way round are found", err != nil, true)
		})
	}
}
