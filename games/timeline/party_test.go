package timeline_test

import (
	"reflect"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/timelinetest"
)

func party(t *testing.T, rounds string, cards int) *table {
	return deal(t, games.Options{"mode": "party", "rounds": rounds}, 0, rising(cards)...)
}

func TestAnswersAreSecretAndCanBeChanged(t *testing.T) {
	g := party(t, "2", 9)
	before := g.view()
	for _, answer := range []struct {
		seat int
		move string
	}{{0, right}, {2, wrong}, {2, right}, {0, wrong}} {
		g.answer(answer.seat, answer.move)
		if !g.last.Sealed || len(g.last.Events) > 0 || !reflect.DeepEqual(before, g.view()) {
			t.Fatalf("an answer shows: %+v", g.last)
		}
	}
	g.play(late).expect(games.Anyone, 0, 0, 1)
	if len(g.view().Shared) != 2 || len(g.last.Revealed) != 1 {
		t.Errorf("the card did not join the timeline: %+v", g.view())
	}
	g.answer(1, right)
	g.play(late).ended(games.Completed, 3, 1, 1)
}

func TestWithNoPointsNobodyWins(t *testing.T) {
	g := party(t, "1", 9)
	g.answer(1, wrong)
	g.play(late).ended(games.Completed, 0, 2)
}

func TestAPartyEndsWhenNobodyAnswersOrTheCardsRunOut(t *testing.T) {
	party(t, "10", 20).play(late, late, late).ended("deserted")
	party(t, "10", 3).play(late, late).ended("exhausted")

	g := party(t, "10", 20).play(late, late)
	g.answer(0, right)
	g.play(late, late, late).expect(games.Anyone, 1).play(late).ended("deserted", 1)
}

func TestACrowdIsSummedUpAndNoAnswerIsLost(t *testing.T) {
	const crowd = 250
	g := party(t, "20", 30)
	for range 9 {
		g.answer(0, right)
		g.play(late)
	}
	gaps := g.Legal(0)
	for seat := range crowd {
		g.answer(seat, gaps[seat%len(gaps)])
	}
	g.play(late)
	told := 0
	for _, event := range g.last.Events {
		switch event.Kind {
		case timeline.AnsweredRight, timeline.AnsweredWrong:
			told += len(event.Numbers) - 2
		case timeline.AnsweredElse:
			told += event.Numbers[0]
		}
	}
	if told != crowd || len(g.last.Events) > 7 || len(g.view().Players) != crowd {
		t.Fatalf("%d answers are told in %d events", told, len(g.last.Events))
	}
	for seat, player := range g.view().Players[1:] {
		if wasRight := (seat+1)%len(gaps) == len(gaps)-1; wasRight != (player.Points == 1) {
			t.Errorf("seat %d has %d points", seat+1, player.Points)
		}
	}
}

func TestAGuestWhoLeavesIsLastUnlessTheyComeBack(t *testing.T) {
	g := party(t, "2", 9)
	g.answer(0, right)
	g.answer(1, right)
	g.answer(2, wrong)
	g.play(late).answer(0, right)
	g.act(games.Resign, 0).act(games.Resign, 1).act(games.Resign, 7).answer(1, wrong)
	g.play(late).ended(games.Completed, 3, 1, 2)
}

func TestAnswersReachTheRecordOnlyAtTheReveal(t *testing.T) {
	suite := timelinetest.Suite()
	g := gametest.Begin(t, suite.Game, games.Options{"mode": "party"}, 0, 1, suite.Cards)
	g.Move(t, 0, "1")
	g.Move(t, 1, "2")
	g.Do(t, games.Resign, 1)
	if moves := g.Record(t).Moves; len(moves) != 0 {
		t.Fatalf("the record shows %+v", moves)
	}
	g.Do(t, games.Late, games.Nobody)
	if moves := g.Record(t).Moves; len(moves) != 2 {
		t.Fatalf("the record shows %+v", moves)
	}
}
