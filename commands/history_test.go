package commands_test

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/commands/host"
	"spelbord/games/table"
	"spelbord/render/words"
)

func TestAFinishedGameIsCountedOnce(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "f3 e5 g4 Qh4")
	r.says(ann.board(), "Bo wins", "1579 (+79)", "1421 (-79)")
	r.restart(day)
	r.pass(30 * day)
	r.says(bo.run("stats"), "Rating **1579**", "won 1, drawn 0, lost 0", "streak 1", "1. <@"+bo.User.ID+">", "Against <@"+ann.User.ID+">: won 1")
	r.says(bo.run("stats", "player", ann, "game", "chess"), "Rating **1421**", "Against <@"+bo.User.ID+">: won 0, drawn 0, lost 1")
	bo.Guild = "2"
	r.says(bo.run("stats"), "no results")
}

func TestHistoryFindsStepsAndExports(t *testing.T) {
	r := newRoom(t)
	r.says(r.person("Cy").run("history"), "No game has been played")
	ann, bo := r.chess()
	alternate(ann, bo, "f3 e5 g4 Qh4")
	ann.run("play fia", "computers", 1)
	r.says(ann.run("history"), "Fia")
	r.equal("the games found by a name", ann.suggest("history", "game", "bo"), "[1]")
	moves := ann.click(ann.run("history"), "Chess no. 1")
	r.says(moves, "1. f3 e5\n2. g4 Qh4#", "Bo wins")

	step := ann.click(ann.click(moves, "Step through"), "Next")
	r.says(step, "position 2 of 5", "f3")
	r.says(ann.click(step, "Last"), "position 5 of 5")
	r.equal("the PGN ends the game", strings.Contains(string(ann.click(moves, "PGN").Files[0].Data), "Qh4# 0-1"), true)
	r.says(ann.run("history", "game", 1, "format", "mat"), "no mat file", "pgn")

	film, err := gif.DecodeAll(bytes.NewReader(ann.click(moves, "GIF").Files[0].Data))
	r.equal("the GIF's error", err, nil)
	r.equal("its frames", len(film.Image), 5)
}

func TestCostlyCommandsAreLimited(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	for range 10 {
		r.equal("the files", len(ann.run("history", "format", "gif").Files), 1)
	}
	r.says(ann.run("history", "format", "gif"), "Try again in 30 seconds")
	ann.move("e4")
}

func TestHelpLeadsToAGameInTwoTaps(t *testing.T) {
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann := r.person("Ann")
			if opponents := ann.click(ann.run("help"), words.English.Say(name+".name")); entry.Choose != nil {
				ann.click(opponents, "Computer (easy)")
				r.equal("the game begun", ann.record().Game, name)
			}
			for _, ann.Locale = range []string{"en-GB", "sv-SE", "no"} {
				page, pages := ann.run("rules", "game", name), 1
				for ; len(page.Rows) > 0 && strings.HasSuffix(page.controls()[len(page.controls())-1].label, "›"); pages++ {
					page = ann.click(page, page.controls()[len(page.controls())-1].label)
				}
				r.equal("the pages of rules", pages, len(entry.Board.Lessons(words.Match(ann.Locale))))
			}
		})
	}
}

func TestReplayingAVeryLongGameIsLimited(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play timeline", "mode", "party")
	answer := ann.suggest("move", "move", "")[0]
	_, _, err := r.host.Change(host.Ref{Guild: ann.Guild, Channel: ann.Channel}, func(v *table.Visit) (err error) {
		for i := 0; i < 5000 && err == nil; i++ {
			_, err = v.Move(table.Member{ID: ann.User.ID}, table.AnyRevision, answer)
		}
		return err
	})
	r.equal("answering", err, nil)
	for range 29 {
		ann.forge("report:1:0:", "") // the same allowance, and quicker to use up
	}
	r.says(ann.run("history"), "no. 1")
	r.says(ann.run("history"), "Try again in 5 seconds")
}
