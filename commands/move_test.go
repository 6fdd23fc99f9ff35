package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

func TestARefusedMoveChangesNothingAndSaysWhy(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	first := ann.board()
	alternate(ann, bo, "e4 e5 Qh5")
	board, before := ann.board(), ann.table().Revision
	r.says(bo.run("move", "move", "f6"), "king", "check")
	r.says(ann.run("move", "move", "d4"), "not your turn", "Bo")
	r.says(r.person("Cy").press("Knight"), "not playing")
	r.says(bo.click(first, "Knight"), "earlier position")
	r.says(bo.run("move", "move", strings.Repeat("e", 101)), "too long")
	bo.Locale = "sv-SE"
	r.says(bo.run("move", "move", "f6"), "kung")
	r.equal("the revision", ann.table().Revision, before)
	r.equal("the same board stands", ann.board() == board, true)
}

func TestAHalfMadeMoveIsPrivateAndSurvivesARestart(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess("fen", "8/4P3/8/8/8/k7/7p/K7 w - - 0 1")
	board := ann.board()
	squares := ann.press("Pawn")
	r.equal("the same board stands", ann.board() == board, true)
	r.restart(time.Minute)
	ann.click(ann.click(squares, squares.controls()[0].label), "Rook")
	r.equal("the move", ann.record().Moves[0].Move, "e8=R")
	r.equal("rated from a set position", ann.table().Rated, false)
}

func TestAnAmbiguousMoveOffersBoth(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "d4 d5 Nf3 Nf6")
	r.equal("the suggestions", ann.suggest("move", "move", "Nd2"), "[Nbd2 Nfd2]")
	question := ann.run("move", "move", "Nd2")
	r.equal("the choices", len(question.controls()), 2)
	ann.click(question, question.controls()[1].label)
	r.equal("the move", ann.record().Moves[4].Move, "Nfd2")
}

func TestAutocomplete(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("fen", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1")
	r.equal("the number offered", len(ann.suggest("move", "move", "")), 25)
	r.equal("the number offered out of turn", len(bo.suggest("move", "move", "")), 0)
	r.equal("what another spelling offers", ann.suggest("move", "move", "g1-h2"), "[Bh2]")
	for _, move := range ann.suggest("move", "move", "rh") {
		r.equal(move+" matches", strings.HasPrefix(move, "Rh"), true)
	}
}

func TestTheNextPlayerIsNotified(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	r.pass(3 * time.Minute)
	old, pinged := ann.board(), r.pingsOf(bo, "")
	ann.move("e4")
	r.equal("Bo's pings", r.pingsOf(bo, ""), pinged+1)
	r.equal("the messages", len(r.channels["10"]), 1)
	r.equal("a new message", ann.board().id != old.id, true)
	r.equal("its pictures", len(ann.board().Files), 1)

	// Ann has just moved, so she is watching: no ping until a minute has gone.
	old, pinged = ann.board(), r.pingsOf(ann, "")
	bo.move("e5")
	r.equal("the edited message", ann.board().id, old.id)
	r.pass(59 * time.Second)
	r.equal("Ann's pings", r.pingsOf(ann, ""), pinged)
	r.pass(time.Second)
	r.equal("Ann's pings", r.pingsOf(ann, ""), pinged+1)

	// A board over an hour old is never edited.
	r.pass(2 * time.Hour)
	old = ann.board()
	ann.run("settings", "text_boards", true)
	r.equal("a new message", ann.board().id != old.id, true)
	r.equal("Ann's pings", r.pingsOf(ann, ""), pinged+1)
}

func TestTwoClicksAtOnceMakeOneMove(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	panel := ann.press("Knight")
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() { r.service.Handle(t.Context(), ann.clicking(panel, panel.controls()[0].id, "")) })
	}
	clicks.Wait()
	r.equal("the moves", len(ann.record().Moves), 1)
}

func TestALeftoverBoardIsRemovedWhenClicked(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	old := ann.board()
	more := old.controls()[len(old.controls())-1].id
	r.equal("the live board is discarded", ann.send(ann.clicking(old, more, "")).Discard, false)
	ann.run("board")
	r.equal("the old board is discarded", ann.send(ann.clicking(old, more, "")).Discard, true)
}

func TestAMissingPermissionIsNamedAndTheGameKept(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "10m")
	ann.move("e4")
	bo.Lacks, r.refuse["10"] = []chat.Permission{chat.SendMessages}, chat.Forbidden
	r.says(bo.run("move", "move", "e5"), "Send Messages")
	r.pass(2 * day)
	r.equal("the phase", ann.table().Phase, table.Playing)

	bo.Lacks = []chat.Permission{chat.AttachFiles}
	delete(r.refuse, "10")
	bo.move("e5")
	r.equal("the pictures", len(ann.board().Files), 0)
	r.says(ann.board(), "```", "Time runs out")
	ann.move("Nf3")
	r.equal("the pictures", len(ann.board().Files), 1)
}

func TestSlowGamesWasteNoTurn(t *testing.T) {
	for pace, rolls := range map[string]bool{"59m": true, "1h": false} {
		t.Run(pace, func(t *testing.T) {
			r := newRoom(t)
			people := r.gather("backgammon", 2, "pace", pace)
			mover(people).anyMove()
			r.equal("the player must roll", mover(people).suggest("move", "move", "")[0] == "roll", rolls)
		})
	}
	t.Run("by a setting", func(t *testing.T) {
		r := newRoom(t)
		people := r.gather("backgammon", 2, "pace", "1m")
		for _, p := range people {
			p.run("settings", "auto_roll", true)
		}
		mover(people).anyMove()
		r.equal("the roll was automatic", people[0].record().Moves[1].Auto, true)
	})
	t.Run("never a tile", func(t *testing.T) {
		r := newRoom(t)
		people := r.gather("domino", 2, "variant", "fives")
		for range 60 {
			if p := mover(people); p != nil {
				p.anyMove()
			}
		}
		for _, move := range people[0].record().Moves {
			r.equal(move.Move+" was automatic", move.Auto, move.Move == "draw")
		}
	})
}

func TestOthersPlayOnWhenOneLeaves(t *testing.T) {
	for _, game := range []string{"fia", "domino", "timeline"} {
		t.Run(game, func(t *testing.T) {
			r := newRoom(t)
			people := r.gather(game, 3, "pace", "10m")
			leaver := mover(people)
			leaver.click(leaver.run("resign"), "Resign")
			r.says(leaver.run("move", "move", "x"), "You have left")
			second := mover(people)
			second.anyMove()
			second.click(second.run("resign"), "Resign")
			seat, _ := leaver.table().Find(leaver.User.ID)
			r.says(leaver.board(), "wins", "Ratings", leaver.table().Seed.Reveal())
			r.equal("the first to leave is not placed first", leaver.record().Players[seat].Place > 1, true)
		})
	}
}

func TestAHandIsItsOwnersAlone(t *testing.T) {
	r := newRoom(t)
	people := r.gather("domino", 2, "pace", "10m")
	first, second := people[0].run("hand"), people[1].run("hand")
	r.equal("the pictures", len(first.Files), 1)
	r.equal("the hands differ", first.Files[0].Alt != second.Files[0].Alt, true)
	outsider := r.person("Cy")
	r.says(outsider.run("hand"), "not playing")
	r.says(outsider.press(outsider.board().controls()[0].label), "not playing")
	ann := r.person("Ann").in("11")
	ann.run("play chess", "computers", 1)
	r.says(ann.run("hand"), "no secret hands")
}

// A forger tries every verb on a table that is not theirs, from its own channel,
// from another, and from another server.
func TestAForgedControlGetsNothing(t *testing.T) {
	r := newRoom(t)
	people := r.gather("domino", 2, "pace", "10m", "rated", false)
	target := people[0].table()
	move := mover(people).suggest("move", "move", "")[0]
	abroad := r.person("Abroad").in("20")
	abroad.Guild = "2"
	verbs := strings.Fields("move draft pick more hint join accept leave decline start computer askresign resign offer agree " +
		"refuse resume claim time reveal report unplan rematch review history step export older")
	for _, forger := range []*person{r.person("Here"), r.person("There").in("11"), abroad} {
		for _, verb := range verbs {
			for _, text := range []string{move, "hand", "abort", "json"} {
				id := present.Control{Verb: present.Verb(verb), Table: target.ID, Number: target.Revision, Text: text}.ID()
				answer := forger.forge(id, fmt.Sprint(target.ID))
				r.equal(id+" shows a hand", slices.ContainsFunc(answer.Files, func(f chat.File) bool { return f.Name == "panel.png" }), false)
				if r.says(answer, "!"+target.Seed.Reveal()); forger == abroad {
					r.says(answer, "!P0", "!Domino")
					r.equal(id+"'s files", len(answer.Files), 0)
				}
			}
		}
	}
	r.says(abroad.run("history", "game", target.ID), "no such game")
	r.equal("the table", fmt.Sprintf("%+v", people[0].table()), fmt.Sprintf("%+v", target))
}

func FuzzClick(f *testing.F) {
	for _, id := range []string{"", "move:1:1:e4", "pick:1:1:0", "step:1:99999999999999:x", "join:1:9223372036854775807:", "games:0:77:", "rules:0:9:chess", "play:0:4:fia", "older:0:0:"} {
		f.Add(id, "draft:g1")
	}
	f.Fuzz(func(t *testing.T, id, picked string) {
		r := newRoom(t)
		ann, _ := r.chess()
		ann.forge(id, picked) // the room fails on any logged error, and on any message past a limit
	})
}

func TestAwkwardNamesStayText(t *testing.T) {
	for _, entry := range catalog.All() {
		t.Run(entry.Spec().Name, func(t *testing.T) {
			r := newRoom(t)
			people := []*person{r.person("@everyone **x** <@1>"), r.person("\u202e[a](https://b.c) " + strings.Repeat("Ｗ", 12))}
			people[0].run("play "+entry.Spec().Name, "seats", 2, "pace", "5m")
			shown := []*posted{people[0].board()}
			people[1].run("join")
			mover(people).anyMove()
			shown = append(shown, people[0].board(), people[0].run("history"), people[0].run("games"), people[0].press("More"))
			people[1].click(people[1].run("resign"), "Resign")
			for _, message := range append(shown, people[0].board()) {
				message.Rows = nil // labels are plain text
				r.says(message, "!@everyone", "!**x**", "!<@1>", "!\u202e", "![a](", "!https://b.c")
			}
		})
	}
}

// Every game is played to its end against the computer, by controls alone.
func TestEveryGameAgainstTheComputer(t *testing.T) {
	shorter := map[string][]any{"fia": {"pieces", 2}, "timeline": {"target", 7}, "domino": {"ending", "out"}}
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		if entry.Choose == nil {
			continue
		}
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann, random := r.person("Ann"), rand.New(rand.NewPCG(1, 2))
			ann.Lacks = []chat.Permission{chat.EmbedLinks} // text boards are quicker
			ann.run("play "+name, append([]any{"computers", 1, "level", "easy"}, shorter[name]...)...)
			for at := ann.board(); ann.table().Phase == table.Playing; {
				choices := slices.DeleteFunc(at.controls(), func(c control) bool {
					return !strings.HasPrefix(c.id, "move:") && !strings.HasPrefix(c.id, "draft:") && !strings.HasPrefix(c.id, "pick:")
				})
				if len(choices) == 0 {
					at = ann.board()
					continue
				}
				choice := choices[random.IntN(len(choices))]
				at = ann.answer(ann.send(ann.clicking(at, choice.id, choice.value)))
			}
			r.says(ann.board(), "[Rematch]", "!Ratings")
			if checked, err := games.Verify(entry.Game, ann.record()); err != nil || checked.Chance != entry.Spec().Chance {
				t.Fatalf("the record gives %+v, %v", checked, err)
			}
		})
	}
}

func TestTypedMovesDoNotBuryTheBoard(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	first, pings := ann.board().id, len(r.pings)
	alternate(ann, bo, "e4 e5 Nf3 Nc6")
	r.equal("the message under two answers each", ann.board().id, first)
	ann.move("Bb5")
	second := ann.board().id
	r.equal("a new message after the third", second != first, true)
	alternate(bo, ann, "a6 Ba4")
	r.equal("the message", ann.board().id, second)
	r.equal("the pings", len(r.pings), pings)
}

func TestResigningOffersAGamesOwnPrices(t *testing.T) {
	r := newRoom(t)
	people := r.gather("backgammon", 2, "match", 5)
	loser := mover(people)
	loser.click(loser.click(loser.press("More"), "Resign"), "Offer 1 point")
	mover(people).press("Accept")
	r.says(loser.board(), "accepted the resignation", "Your turn")
}
