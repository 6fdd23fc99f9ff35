package commands_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/table"
)

func (p *person) backgammon() backgammon.State {
	_, state, err := host.Position(p.table())
	if err != nil {
		p.r.Fatal(err)
	}
	return state.View(games.Spectator()).(backgammon.View).State
}

// untilRace plays without doubling until contact has ended.
func untilRace(people ...*person) {
	for {
		s := people[0].backgammon()
		if position := s.Position(); !position.Contact() {
			return
		}
		mover(people).anyMove()
	}
}

func TestASlowTableRollsForWhoeverCannotDoubleAndALiveOneDoesNot(t *testing.T) {
	for _, timing := range [][]any{{"pace", "1d"}, {"clock", "7d+12h"}, {"pace", "5m"}, {"clock", "10+5"}} {
		t.Run(timing[1].(string), func(t *testing.T) {
			r := newRoom(t)
			first, second := r.backgammon(append(timing, "cube", true)...)
			first.anyMove()
			r.equal("the phase of a player who may double", first.backgammon().Phase, backgammon.Rolling)
			second.move("double")
			first.move("take")
			r.equal("the roll is made", first.backgammon().Phase == backgammon.Playing, strings.Contains(timing[1].(string), "d"))
		})
	}
}

func TestTheCubeQuestionIsSkippedUntilThePlayerSaysOtherwise(t *testing.T) {
	r := newRoom(t)
	first, second := r.backgammon("match", 11)
	first.anyMove()
	panel := second.click(second.press("Autoplay"), "Skip the cube question")
	r.says(panel, "✓ The table rolls for you", "This game is rated")
	r.equal("the phase", first.backgammon().Phase, backgammon.Playing)
	second.anyMove()
	r.restart(time.Hour)
	first.move("roll")
	first.anyMove()
	r.equal("the phase on their next turn", first.backgammon().Phase, backgammon.Playing)

	second.anyMove()
	first.move("double")
	second.move("drop") // A double is still theirs to answer, and the order outlives the game.
	r.says(second.run("autoplay"), "✓ The table rolls for you")
	second.click(panel, "Ask me")
	for mover([]*person{first, second}) != second || first.backgammon().Last.Dice == (backgammon.Dice{}) {
		mover([]*person{first, second}).anyMove()
	}
	r.equal("the phase after the order", first.backgammon().Phase, backgammon.Rolling)
}

func TestAutoplaySaysWhyItIsRefused(t *testing.T) {
	r := newRoom(t)
	first, second := r.backgammon("pace", "5m", "cube", true, "rated", false)
	r.says(first.run("autoplay", "race", true), "can still be hit")
	r.says(first.run("autoplay", "skip_cube", true), "you roll yourself")
	r.says(r.person("Cy").run("autoplay"), "not playing")
	r.says(first.forge("autoplay:1:1:cheat", ""), "Only backgammon")
	first.anyMove()
	r.says(second.board(), "![Autoplay")
	second.run("settings", "auto_roll", true)
	r.says(second.run("autoplay", "skip_cube", true), "✓")
	first.click(first.run("resign"), "Resign")

	first, second = r.backgammon()
	r.says(first.run("autoplay", "skip_cube", true), "no cube")
	untilRace(first, second)
	r.says(first.run("autoplay", "race", true), "This game is rated")
	r.says(first.board(), "![Autoplay")
}

func TestTheTablePlaysOutARace(t *testing.T) {
	r := newRoom(t)
	first, second := r.backgammon("rated", false, "match", 11, "clock", "7d+1h")
	people := []*person{first, second}
	untilRace(people...)
	if mover(people) == second {
		first, second = second, first
	}
	moves, pings := len(first.record().Moves), r.pingsOf(first, "")
	r.says(first.click(first.press("Autoplay"), "Play out my race"), "✓ The computer rolls and moves")
	r.restart(time.Hour)
	for first.backgammon().Game == 1 {
		r.equal("the table waits for the other player", mover(people) == second, true)
		r.equal("the pings of the player who left it to the table", r.pingsOf(first, ""), pings)
		r.pass(time.Hour)
		second.anyMove()
	}
	record := first.record()
	for _, move := range record.Moves[moves:] {
		if move.Seat == first.table().SeatOf(first.User.ID) && !move.Auto {
			t.Errorf("%s is not marked as automatic", move.Move)
		}
	}
	_, err := games.Verify(games.Adapt(backgammon.Rules{}), record)
	r.equal("the record's fault", err, nil)
	r.says(first.run("autoplay"), "can still be hit", "!✓") // The next game is theirs to play.
}

func TestARaceThatIsPlayedOutStillAsksAboutADouble(t *testing.T) {
	r := newRoom(t)
	first, second := r.backgammon("rated", false, "cube", true, "pace", "5m")
	untilRace(first, second)
	first.run("autoplay", "race", true)
	for !slices.Contains(second.suggest("move", "move", ""), "double") {
		second.anyMove()
	}
	second.move("double")
	first.move("take")
	second.run("autoplay", "race", true)
	r.equal("the phase", first.table().Phase, table.Over)
	r.equal("the reason", first.record().Reason, games.Completed)
}

func TestAMenuOffersFewPlaysWholeAndMoreHasTheXGID(t *testing.T) {
	r := newRoom(t)
	first, second := r.backgammon()
	menus := 0
	for range 30 {
		p, s := mover([]*person{first, second}), first.backgammon()
		r.says(p.press("More"), "`"+s.XGID()+"`")
		var whole []string
		for _, control := range p.board().controls() {
			if strings.HasPrefix(control.value, "move:") || strings.HasPrefix(control.id, "move:") {
				whole = append(whole, control.label)
			}
		}
		if plays := len(s.Plays()); plays > 25 {
			p.anyMove()
			continue
		} else {
			r.equal("the whole plays on offer", len(whole), plays)
		}
		if p.board().Rows[0].Menu != nil {
			menus++
		}
		revision := p.table().Revision
		p.press(whole[0])
		r.equal("the play was made", p.table().Revision > revision, true)
	}
	r.equal("menus were met", menus > 5, true)
}

func TestAutoplayWorksFromPlayNext(t *testing.T) {
	r := newRoom(t)
	first, second := r.backgammon("cube", true)
	first.anyMove()
	away := second.in("20")
	shown := away.run("games")
	for _, label := range []string{"Play next", "More", "Autoplay", "Skip the cube question"} {
		r.pass(time.Second)
		shown = away.click(shown, label)
	}
	r.says(shown, "✓ The table rolls for you")
	r.equal("the phase", first.backgammon().Phase, backgammon.Playing)
}
