package timeline_test

import (
	"fmt"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/timelinetest"
)

// quiz is a party on a deck of six, in which each card is later than the last.
type quiz struct {
	*testing.T
	games.Match
	game games.Game
}

func newQuiz(t *testing.T, options games.Options) quiz {
	options["mode"] = "party"
	g := deal(t, options, 0, rising(6)...)
	return quiz{t, g.Match, games.Adapt(timeline.Rules{})}
}

func (q quiz) answer(seat int, isRight bool, ballot games.Ballot) {
	q.Helper()
	gaps := q.Legal(seat)
	gap := gaps[0]
	if isRight {
		gap = gaps[len(gaps)-1]
	}
	if _, err := q.Answer(seat, gap, ballot); err != nil {
		q.Fatal(err)
	}
}

func (q quiz) do(act games.Act) games.Scoreboard {
	q.Helper()
	if _, err := q.Act(act, games.Nobody); err != nil {
		q.Fatal(err)
	}
	return games.ScoreboardOf(q.game, q.View(games.Spectator()))
}

func TestSpeedGivesFromAThousandDownToFiveHundred(t *testing.T) {
	q := newQuiz(t, games.Options{"scoring": "speed"})
	for seat, delay := range []int{0, 2, 500, games.WholeTime, 0} {
		q.answer(seat, seat != 4, games.Ballot{Delay: delay})
	}
	q.answer(5, true, games.Ballot{Delay: 900})
	q.answer(5, true, games.Ballot{}) // the last answer's time counts
	var points []int
	for _, guest := range q.do(games.Late).Guests {
		points = append(points, guest.Points)
	}
	if got := fmt.Sprint(points); got != "[1000 999 750 500 0 1000]" {
		t.Errorf("the points are %s", got)
	}
}

func TestATeamScoresTheMeanOfThoseWhoAnswered(t *testing.T) {
	q := newQuiz(t, games.Options{"teams": "3"})
	q.answer(3, true, games.Ballot{Team: 2})
	var board games.Scoreboard
	for range 3 {
		for seat := range 3 {
			q.answer(seat, seat == 0, games.Ballot{Team: 1})
		}
		board = q.do(games.Late)
	}
	// Three thirds tie with one, and a team without an answer has no place.
	if got := fmt.Sprint(board.Teams); got != "[{1 1} {1 1} {0 0}]" {
		t.Errorf("the teams have %s", got)
	}
}

func TestAHostedPartyWaitsForEachStepAndEndsWithItsDeck(t *testing.T) {
	q := newQuiz(t, games.Options{"hosted": "true"})
	for round := 1; round < 5; round++ {
		if _, err := q.Act(games.Next, games.Nobody); err == nil {
			t.Fatal("an open question was skipped")
		}
		if board := q.do(games.Late); board.Asking || board.Round != round || board.Rounds != 5 || len(q.Legal(1)) > 0 {
			t.Fatalf("after a reveal: %+v", board)
		}
		if _, err := q.Act(games.Late, games.Nobody); err == nil {
			t.Fatal("a card was revealed twice")
		}
		q.do(games.Next)
	}
	q.do(games.Late)
	if outcome, over := q.Outcome(); !over || outcome.Reason != "exhausted" {
		t.Errorf("the last card leads to %+v", outcome)
	}
}

func TestABareStateIsTheSameSizeInAnyCrowd(t *testing.T) {
	suite, sizes := timelinetest.Suite(), map[int]bool{}
	for _, crowd := range []int{10, 1000} {
		g := gametest.Begin(t, suite.Game, games.Options{"mode": "party"}, 0, 1, suite.Cards)
		for seat := range crowd {
			g.Move(t, seat, "1")
		}
		g.Do(t, games.Late, games.Nobody)
		g.Move(t, crowd, "1")
		saved, err := games.Bare(g.State).Save()
		if err != nil {
			t.Fatal(err)
		}
		sizes[len(saved)] = true
	}
	if len(sizes) != 1 {
		t.Errorf("the sizes are %v", sizes)
	}
}
