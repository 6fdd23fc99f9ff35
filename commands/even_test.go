package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/games"
	"spelbord/games/table"
)

// strengths lists those of the computers at the person's table.
func (p *person) strengths() (all []games.Strength) {
	for _, seat := range p.table().Seats {
		if seat.Computer != "" {
			all = append(all, seat.Strength)
		}
	}
	return all
}

func (p *person) giveUp() {
	p.r.Helper()
	question := p.run("resign")
	for _, control := range question.controls() {
		if control.label == "Resign" || control.label == "Leave" || strings.HasPrefix(control.label, "Yes") {
			p.click(question, control.label)
			return
		}
	}
	p.r.Fatalf("no way to resign among %v", question.controls())
}

// loseToEven plays one move of chess, and resigns.
func (p *person) loseToEven() {
	p.r.Helper()
	p.run("play chess", "level", "even")
	p.anyMove()
	p.giveUp()
}

func TestHelpOffersEvenFirstAndExpertWhereThereIsOne(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	for game, want := range map[string]string{"Chess": "even easy medium hard expert", "Backgammon": "even easy medium hard expert", "Fia": "even easy medium hard"} {
		var levels []string
		for _, control := range ann.click(ann.run("help"), game).controls() {
			if level, is := strings.CutPrefix(control.label, "Computer ("); is {
				levels = append(levels, strings.TrimSuffix(level, ")"))
			}
		}
		r.equal("the levels of "+game, strings.Join(levels, " "), want)
	}
	r.says(ann.run("play fia", "level", "expert"), "Only chess and backgammon have an expert")
	r.says(ann.run("tournament new domino", "name", "Cup", "level", "expert"), "Only chess and backgammon have an expert")
	r.says(ann.run("play fia", "level", "even:99"), "must be one of: even, easy, medium, hard")
	r.says(ann.forge("play:0:4:fia", ""), "Only chess and backgammon have an expert")

	ann.forge("play:0:3:fia", "") // as the first release posted it
	r.equal("the third level", ann.table().Level, games.Hard)
	bo := r.person("Bo").in("11")
	bo.click(bo.click(bo.run("help"), "Chess"), "Computer (even)")
	r.equal("the strength three taps from /help", bo.strengths(), "[25]")
	cy := r.person("Cy").in("12")
	cy.run("play chess", "level", "expert", "side", "white")
	cy.move("e4")
	r.says(cy.board(), "Computer (expert)")
	r.equal("whether the expert has answered", cy.table().WaitsFor(cy.User.ID), true)
}

func TestEvenFollowsAPersonEverywhereAndStaysPutWithinAGame(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	elsewhere := ann.in("20")
	elsewhere.Guild = "2"
	elsewhere.run("play chess", "level", "even")

	ann.loseToEven()
	r.says(ann.board(), "Next time the computer plays more gently: 25 → 6 of 100")
	r.says(ann.run("stats"), "meets you at strength **6** of 100")
	r.equal("whether others see that", strings.Contains(r.person("Bo").run("stats", "player", ann).words(), "strength"), false)
	for _, player := range ann.record().Players {
		if player.ID == "" {
			r.equal("the computer in the record", []any{player.Level, player.Strength}, "[even 25]")
		}
	}

	r.restart(time.Minute)
	elsewhere.anyMove()
	r.equal("the strength in the game that had begun", elsewhere.strengths(), "[25]")
	ann.press("Rematch")
	r.equal("the rematch's", ann.strengths(), "[6]")
	third := elsewhere.in("21")
	third.run("play chess", "level", "even")
	r.equal("a new game's on another server", third.strengths(), "[6]")
	fia := ann.in("12")
	fia.run("play fia", "level", "even")
	r.equal("another game's", fia.strengths(), "[50]")
}

func TestEvenGetsStrongerWhenItLoses(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play timeline", "level", "even", "target", 2)
	for range 200 {
		for ann.table().Phase == table.Playing {
			ann.anyMove()
		}
		ended := ann.table()
		seat, _ := ended.Find(ann.User.ID)
		if ended.Seats[seat].Place == 1 && ended.NextStrength > ann.strengths()[0] {
			r.says(ann.board(), fmt.Sprintf("Next time the computer plays stronger: %d → %d of 100", ann.strengths()[0], ended.NextStrength))
			return
		}
		ann.press("Rematch")
		r.equal("the rematch's strength", ann.strengths()[0], ended.NextStrength)
	}
	t.Fatal("even never got stronger")
}

func TestGamesThatSayNothingLeaveEvenAsItWas(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play chess", "level", "even")
	ann.giveUp()
	r.says(ann.board(), "does not change how the computer plays")

	ann.run("play chess", "level", "even", "side", "white", "fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	ann.move("Ra8")
	r.says(ann.board(), "Ann wins", "does not change how the computer plays")

	ann.run("play chess", "level", "even")
	ann.anyMove()
	ann.run("offer", "what", "abort")
	r.says(ann.board(), "aborted")

	ann.run("play chess", "level", "even")
	r.equal("the strength", ann.strengths(), "[25]")
}

func TestEvenMeetsSeveralPeopleHalfwayAndTeamsApart(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.run("play timeline", "level", "even")
	ann.anyMove()
	ann.giveUp()
	r.says(ann.board(), "45 → 25")

	ann.run("play timeline", "level", "even", "computers", 1, "seats", 4)
	ann.press("Add")
	bo.run("join")
	r.equal("both computers' strength", ann.strengths(), "[35 35]")

	team := ann.in("11")
	team.run("play timeline", "level", "even", "teams", 2)
	team.run("start")
	r.equal("the strength against a team", team.strengths(), "[45]")
	team.anyMove()
	team.giveUp()
	r.says(ann.run("stats"), "meets you at strength **25**", "meets your team at strength **25**")
}

func TestATournamentsEvenComputerMeetsEachPersonAtTheirStrength(t *testing.T) {
	c := newCup(t, 1)
	ann := c.people[0]
	ann.in("11").loseToEven()
	c.begin("chess", "computers", 3, "level", "even")
	for thread := range c.names {
		c.equal("the strength", ann.in(thread).strengths(), "[6]")
	}
	c.equal("the games", len(c.names), 1)
}

func TestEvensResultsAreExportedAndDeleted(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.loseToEven()
	page := ann.run("privacy")
	r.says(page, "your latest results against it (1)")
	file := strings.Join(strings.Fields(string(ann.click(page, "Download").Files[0].Data)), "")
	if want := `"even":[{"game":"chess","latest_games":[{"strength":25,"score":0}],"next_strength":6}]`; !strings.Contains(file, want) {
		t.Errorf("the file lacks %s: %s", want, file)
	}

	// Deleting resigns this game, which must not be remembered either.
	ann.run("play chess", "level", "even")
	ann.anyMove()
	ann.deleteData()
	r.equal("whether /privacy tells of results", strings.Contains(ann.run("privacy").words(), "even computer"), false)
	r.leavesFile(ann.User.ID)
}
