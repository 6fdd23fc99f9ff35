package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

// moveList is the whole list of moves, from its file if the message has only the end.
func (p *person) moveList() string {
	answer := p.run("history")
	if len(answer.Files) > 0 {
		return string(answer.Files[0].Data)
	}
	return strings.NewReplacer("**", "", `\`, "").Replace(answer.Text)
}

// playQuietly makes moves that neither resign nor double, until a test holds.
func playQuietly(people []*person, until func() bool) {
	for !until() && people[0].table().Phase == table.Playing {
		p := mover(people)
		p.move(slices.DeleteFunc(p.suggest("move", "move", ""), func(move string) bool {
			return move == "double" || strings.HasPrefix(move, "resign")
		})[0])
	}
}

func afterMoves(p *person, count int) func() bool {
	end := p.table().Log.Len() + count
	return func() bool { return p.table().Log.Len() >= end }
}

func TestAGameFromAFENKeepsItsMoveNumbers(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("fen", "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 40")
	alternate(bo, ann, "Ra3 h3 Ra4 Rd8")
	moves := ann.run("history")
	r.says(moves, "40. … Ra3\n41. h3 Ra4\n42. Rd8#")
	r.equal("the PGN", strings.Contains(string(ann.click(moves, "PGN").Files[0].Data), "40... Ra3 41. h3 Ra4 42. Rd8#"), true)
	first := ann.click(moves, "Step through")
	r.says(first, "!· move")
	r.says(ann.click(first, "Next"), "· move 40", "Ra3")
	r.says(ann.click(first, "Last"), "· move 42", "Rd8#")
	r.says(ann.press("Review"), "Bo, move 4", "!move 1", "!move 2")

	ann.Locale = "sv-SE"
	r.says(ann.run("history"), "40. … Ta3\n41. h3 Ta4\n42. Td8#")
	r.equal("the record's move", ann.record().Moves[0].Move, "Ra3")
}

func TestAMatchIsNumberedAsItsMatFile(t *testing.T) {
	r := newRoom(t)
	people := r.gather("backgammon", 2, "match", 9, "pace", "30m")
	playQuietly(people, afterMoves(people[0], 7))
	mover(people).move("double")
	mover(people).move("take")
	mover(people).move("resign single")
	mover(people).move("reject")
	playQuietly(people, afterMoves(people[0], 6))
	mover(people).move("double")
	mover(people).move("drop")
	playQuietly(people, afterMoves(people[0], 5))
	people[0].click(people[0].run("resign"), "Resign this game")
	playQuietly(people, afterMoves(people[0], 3))

	// Each game gives its rolls, each under the number of its line.
	rolls := func(text string, roll *regexp.Regexp) (found []string) {
		game := ""
		for line := range strings.Lines(text) {
			if strings.HasPrefix(strings.TrimSpace(line), "Game ") {
				game = strings.TrimSpace(line)
			}
			for _, dice := range roll.FindAllStringSubmatch(line, -1) {
				number := regexp.MustCompile(`\d+`).FindString(line)
				found = append(found, fmt.Sprintf("%s, %s: %s%s", game, number, max(dice[1], dice[2]), min(dice[1], dice[2])))
			}
		}
		return found
	}
	list, mat := people[0].moveList(), string(people[0].run("history", "format", "mat").Files[0].Data)
	listed := rolls(list, regexp.MustCompile(`🎲(\d) 🎲(\d)`))
	r.equal("the rolls in\n"+list, listed, rolls(mat, regexp.MustCompile(`(\d)(\d):`)))
	r.equal("their number", len(listed) > 10, true)
	for _, pattern := range []string{`drop\nScore: P0 [02] · P1 [02]\nGame 2\n1\. P\d: 🎲\d 🎲\d \d`, `\nScore: P0 [02] · P1 [35]\nGame 3\n1\. `} {
		r.equal(pattern+" in\n"+list, regexp.MustCompile(pattern).MatchString(list), true)
	}

	last := listed[len(listed)-1]
	number := last[len("Game 3, "):strings.Index(last, ":")]
	r.says(people[0].click(people[0].click(people[0].run("history"), "Step through"), "Last"), "· Game 3 · move "+number)
	people[0].click(people[0].run("resign"), "Resign the match")
	page := people[0].press("Review")
	for range 3 {
		page = people[0].click(page, "Next")
		named := regexp.MustCompile(`: (P\d), game (\d), move (\d+)\*\* · \d+ of \d+\n.*Played:\*\* (.*)`).FindStringSubmatch(page.Text)
		if named == nil {
			t.Fatalf("the page names no move:\n%s", page.Text)
		}
		_, game, _ := strings.Cut(list, "Game "+named[2])
		_, line, _ := strings.Cut(game, "\n"+named[3]+". ")
		line, _, _ = strings.Cut(strings.ToLower(line), "\n")
		played := strings.Fields(strings.ToLower(strings.NewReplacer(`\`, "", ":", "").Replace(named[4])))[0]
		r.equal(page.Text+" is on the line "+line, strings.Contains(line, played) && strings.Contains(line, strings.ToLower(named[1])), true)
	}
}

func TestDominoIsListedByRoundsInTheReadersLanguage(t *testing.T) {
	r := newRoom(t)
	people := r.gather("domino", 2, "variant", "fives", "pace", "30m")
	playQuietly(people, func() bool { return strings.Contains(people[0].board().Text, "Round 3") })
	playQuietly(people, afterMoves(people[0], 1))
	for locale, patterns := range map[string][]string{
		"en-US": {`Round 1\n1\. P\d: \d-\d\n2\. `, `\nScore: P0 \d+ · P1 \d+\nRound 2\n1\. `, `draw, `, `\d on \d`},
		"sv-SE": {`\nStällning: P0 \d+ · P1 \d+\nOmgång 3\n1\. `, `dra, `, `\d på \d`},
		"no":    {`\nStilling: P0 \d+ · P1 \d+\nRunde 2\n1\. `, `trekk, `, `\d på \d`},
	} {
		people[0].Locale = locale
		list := people[0].moveList()
		for _, pattern := range patterns {
			r.equal(pattern+" in\n"+list, regexp.MustCompile(pattern).MatchString(list), true)
		}
		r.equal("English in "+locale, strings.Contains(list, "draw") || strings.Contains(list, " on "), locale == "en-US")
	}
}

func TestAPartysListHasOnlyTheRoundsThatAreRevealed(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.run("play timeline", "mode", "party")
	ann.anyMove()
	bo.anyMove()
	r.says(bo.run("history"), "No move has been made")
	ann.run("move", "move", "reveal")
	ann.run("move", "move", "reveal")
	bo.anyMove()
	r.says(bo.run("history"), "1. Ann: before ", " · Bo: before ", "!3. Bo", "!3\\. Bo")
	ann.run("move", "move", "reveal")
	r.says(bo.run("history"), "1\\. Ann: ", "\n3\\. Bo: before ")
}

func TestHistoryTakesANumberOrAnyOfItsOwnLabels(t *testing.T) {
	r := newRoom(t)
	ann := r.person("2 · #7 " + strings.Repeat("ö", 25))
	for i, game := range []string{"chess", "backgammon", "fia", "domino", "timeline"} {
		ann.in(fmt.Sprint(20+i)).run("play "+game, "level", "easy")
	}
	for _, ann.Locale = range []string{"sv-SE", "no", "en-US"} {
		request := ann.command("history", "game", "")
		request.Kind, request.Focused = chat.Suggest, "game"
		offered := ann.send(request).Suggestions
		r.equal("the games offered", len(offered), 5)
		for _, game := range offered {
			title, _, _ := strings.Cut(game.Label, " · ")
			for _, typed := range []string{game.Label, game.Value, " #" + game.Value} {
				r.says(ann.run("history", "game", typed), "**"+title+"**")
			}
		}
	}
	r.equal("the games that #3 finds", ann.suggest("history", "game", "#3")[0], "3")
	for _, typed := range []string{"chess", "0", "-1", "1 2", "99999999999999999999"} {
		r.says(ann.run("history", "game", typed), "is not a game’s number")
	}
}

func TestAGameThatMayNotBeSeenLooksLikeNone(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "f3 e5 g4 Qh4")
	ann.in("11").run("play fia") // a lobby, which has another refusal for those who may see it
	cy := r.person("Cy").in("12")
	for range 2 {
		cy.run("play chess", "level", "easy")
		cy.click(cy.run("resign"), "Resign")
	}
	none := cy.run("history", "game", 99).words()
	ways := func(p *person, id string) (answers []*posted) {
		for _, format := range []string{"text", "json", "pgn", "gif", "mat"} {
			answers = append(answers, p.run("history", "game", id, "format", format))
		}
		for _, button := range []string{"history:#:0:", "step:#:1:", "export:#:0:json", "review:#:0:"} {
			answers = append(answers, p.forge(strings.Replace(button, "#", id, 1), ""))
		}
		return append(answers, p.forge("older:0:0:", id))
	}
	for _, answer := range append(ways(cy, "1"), ways(cy, "2")...) {
		r.equal("the answer", []any{answer.words(), len(answer.Files)}, []any{none, 0})
	}
	r.equal("the games offered", cy.suggest("history", "game", ""), "[4 3]")
	r.says(cy.run("history"), "[Chess no. 3", "!Ann")

	manager := *cy
	manager.Manages = true
	for _, p := range []*person{cy.in("10"), bo.in("12"), &manager} {
		for _, answer := range ways(p, "1") {
			r.says(answer, "!"+none)
		}
		r.equal("game 1 is offered", slices.Contains(p.suggest("history", "game", ""), "1"), true)
	}
	manager.Guild = "2"
	r.says(manager.run("history", "game", 1), none)
}

func TestAPublicThreadsGameIsSeenInItsParent(t *testing.T) {
	r := newRoom(t)
	ann, cy := r.person("Ann"), r.person("Cy")
	ann.run("play chess", "level", "easy", "thread", true)
	r.says(cy.run("history", "game", 1), "Chess no. 1")
	r.says(cy.in("11").run("history", "game", 1), "no such game")
}

func TestChessNeverMovesForAPlayer(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "3d")
	alternate(ann, bo, "e4 f5 Qh5")
	r.equal("Black's moves", bo.suggest("move", "move", ""), "[g6]")
	r.equal("the moves made", len(bo.record().Moves), 3)
}
