package commands_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"spelbord/games/timeline"
)

// placeCard answers rightly or wrongly, having looked at the back of the card.
func (p *person) placeCard(right bool) {
	p.r.Helper()
	var state timeline.State
	p.r.must(cbor.Unmarshal(p.table().State, &state))
	line := state.Shared
	if state.Mode == timeline.Solo {
		line = state.Players[0].Cards
	}
	for _, gap := range line.Gaps() {
		if gap.Holds(timeline.DateOf(*state.Open)) == right {
			p.move(timeline.Move{Gap: gap}.String())
			return
		}
	}
	p.r.Fatalf("no gap is %v", right)
}

// partyOf plays a party in which each guest has so many right answers.
func (r *room) partyOf(guests []*person, right []int, options ...any) {
	r.Helper()
	guests[0].run("play timeline", append([]any{"mode", "party", "rounds", max(right[0], 1)}, options...)...)
	for round := range max(right[0], 1) {
		for i, count := range right {
			guests[i].placeCard(round < count)
		}
		r.pass(31 * time.Second)
	}
}

func TestPartyPointsGoByPlaceAndCannotBeFarmed(t *testing.T) {
	r := newRoom(t)
	var guests []*person
	for i := range 14 {
		guests = append(guests, r.person(fmt.Sprint("G", i)))
	}
	board := func() *posted { return guests[0].run("leaderboard", "game", "party", "period", "month") }
	r.partyOf(guests, []int{3})
	r.says(board(), "Nobody is on")

	r.partyOf(guests, []int{3, 2, 2, 1, 0})
	r.says(board(), "1\\. G0 · **5**", "2\\. G1 · **4**", "2\\. G2 · **4**", "4\\. G3 · **2**", "!G4")
	large := []int{2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 0}
	r.partyOf(guests, large)
	r.says(board(), "G0 · **15**", "G4 · **10**", "13 players")
	r.says(guests[12].run("leaderboard", "game", "party"), "13\\. G12 · **1**")

	for range 3 {
		r.partyOf(guests, large)
	}
	r.says(board(), "G0 · **30**", "G4 · **30**")
	r.pass(day)
	r.partyOf(guests, []int{1, 0})
	r.says(board(), "G0 · **32**")
}

func TestSoloCountsTheBestRunWithTheWholeDeckAndNoHint(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	finish := func(right int) {
		for i := range right + timeline.Lives {
			ann.placeCard(i < right)
		}
	}
	run := func(right int, options ...any) {
		ann.run("play timeline", append([]any{"mode", "solo"}, options...)...)
		finish(right)
	}
	run(4)
	run(2)
	run(6, "difficulty", "easy")
	run(6, "category", "history")
	ann.run("play timeline", "mode", "solo")
	r.says(ann.forge(fmt.Sprintf("hint:%d:0:", ann.table().ID), ""), "does not count")
	r.restart(time.Second)
	finish(6)
	r.says(ann.run("leaderboard", "game", "solo"), "1\\. Ann · **5**")

	r.pass(30 * day)
	run(1)
	r.says(ann.run("leaderboard", "game", "solo", "period", "month"), "1\\. Ann · **2**")
	r.says(ann.run("leaderboard", "game", "solo", "period", "year"), "1\\. Ann · **5**")
	r.checkDatabase()
}

func TestAnUpgradedServerHasItsRatingsAtOnce(t *testing.T) {
	for _, file := range []string{"testdata/format1/plain.db", "testdata/format1/encrypted.db"} {
		t.Run(file, func(t *testing.T) {
			r := newRoom(t)
			r.load(file)
			cy := r.person("Cy")
			r.says(cy.run("leaderboard"), "Chess · All time", "1\\. Bo · **1579?**\n2\\. Ann · **1421?**")
			r.says(cy.run("leaderboard", "game", "chess", "period", "year"), "Nobody is on")
		})
	}
}

func TestAHostedSpeedQuizInTeamsIsWorthWhatAnyPartyIs(t *testing.T) {
	r := newRoom(t)
	quizmaster, quick, slow, wrong := r.person("Host"), r.person("Quick"), r.person("Slow"), r.person("Wrong")
	quizmaster.run("play timeline", "mode", "party", "rounds", 1, "hosted", true, "scoring", "speed", "teams", 2, "pace", "30s")
	quick.placeCard(true)
	r.pass(10 * time.Second)
	slow.placeCard(true)
	wrong.placeCard(false)
	quizmaster.run("move", "move", "reveal")
	r.says(quick.run("leaderboard", "game", "party"), "1\\. Quick · **3**", "2\\. Slow · **2**", "2 players")
}
