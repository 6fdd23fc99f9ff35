package timeline_test

import (
	"slices"
	"testing"

	"spelbord/games"
)

func TestEachStartsWithOneCardThatCounts(t *testing.T) {
	g := dealFrom(t, 2, nil, 3, rising(9)...).expect(2, 1, 1, 1)
	if !slices.Equal(g.last.Revealed, []int{0, 1, 2}) {
		t.Errorf("revealed %v", g.last.Revealed)
	}
}

func TestSecuringEndsTheTurn(t *testing.T) {
	deal(t, nil, 2, rising(9)...).play(right).expect(0, 1, 1).play("continue", right, "secure").expect(1, 3, 1)
}

func TestAWrongCardLosesOnlyTheUnsecured(t *testing.T) {
	g := deal(t, nil, 2, rising(12)...).play(right, "secure", wrong, right, "continue", right, "continue", wrong).expect(1, 2, 1)
	if cards := g.view().Players[0].Cards; len(cards) != 2 {
		t.Errorf("the timeline is %v", cards)
	}
}

func TestUnsecuredCardsMakeGaps(t *testing.T) {
	g := deal(t, nil, 2, 1912, 1, 1969, 1950).play(right, "continue")
	if got := g.Legal(0); !slices.Equal(got, []string{"before 1912", "1912-1969", "after 1969"}) {
		t.Errorf("the gaps are %q", got)
	}
}

func TestEitherSideOfTheSameYearIsRight(t *testing.T) {
	for _, move := range []string{"before 1969", "after 1969"} {
		g := deal(t, nil, 2, 1969, 1, 1969, 1970).play(move, "continue")
		if got := g.Legal(0); !slices.Equal(got, []string{"before 1969", "after 1969"}) || len(g.view().Line()) != 2 {
			t.Errorf("after %q the gaps are %q", move, got)
		}
	}
}

func TestYearsBCComeFirst(t *testing.T) {
	g := deal(t, nil, 2, 14, 1, -44, -4_600_000_000, 5).play("before 14", "continue", "before 44 BC", "continue")
	want := []string{"before 4600000000 BC", "4600000000 BC-44 BC", "44 BC-AD 14", "after 14"}
	if got := g.Legal(0); !slices.Equal(got, want) {
		t.Errorf("the gaps are %q", got)
	}
}

func TestReachingTheTargetSecuresAndTheRoundIsFinished(t *testing.T) {
	g := dealFrom(t, 1, games.Options{"target": "3"}, 3, rising(20)...)
	g.play(right, "continue", right).expect(2, 1, 3, 1)
	g.play(right, "secure").expect(0, 1, 3, 2)
	g.play(wrong).ended(games.Completed, 3, 1, 2)
}

func TestTheLastSeatOfARoundWinsAtOnce(t *testing.T) {
	deal(t, games.Options{"target": "2"}, 2, rising(9)...).play(wrong, right).ended(games.Completed, 2, 1)
}

func TestATieMayShare(t *testing.T) {
	deal(t, games.Options{"target": "2", "tie": "share"}, 3, rising(20)...).play(right, wrong, right).ended(games.Completed, 1, 3, 1)
}

func TestTheDecider(t *testing.T) {
	g := deal(t, games.Options{"target": "2"}, 4, rising(30)...)
	g.play(wrong, right, right, right).expect(1, 1, 2, 2, 2)
	g.play(wrong, wrong, wrong).expect(1, 1, 2, 2, 2) // nobody was right, so nobody drops out
	g.play(wrong, right, right).expect(2, 1, 2, 3, 3)
	g.play(late, right).ended(games.Completed, 4, 3, 2, 1)
}

func TestADeciderWithTooFewCardsShares(t *testing.T) {
	deal(t, games.Options{"target": "2"}, 2, rising(5)...).play(right, right).ended("exhausted", 1, 1)
}

func TestWhenTheCardsRunOutTheMoversAreSecured(t *testing.T) {
	deal(t, nil, 2, rising(4)...).play(right, "continue", right).ended("exhausted", 1, 2)
	deal(t, nil, 2, rising(4)...).play(right, "secure", right).ended("exhausted", 1, 1)
}

func TestALateAnswerIsWrongAndALateChoiceSecures(t *testing.T) {
	g := deal(t, nil, 2, rising(9)...).play(right, "continue", late).expect(1, 1, 1)
	if len(g.last.Revealed) != 1 {
		t.Errorf("revealed %v", g.last.Revealed)
	}
	g.play(right, late).expect(0, 1, 2)
}

func TestThreeMissedTurnsInARowLeave(t *testing.T) {
	g := deal(t, nil, 2, rising(30)...).play(late, wrong, late, wrong)
	g.play(right, "continue", late, wrong) // a turn that was begun is not missed
	g.play(late, wrong, late, wrong).expect(0, 1, 1)
	g.play(late).ended(games.Timeout, 2, 1)
	if !slices.Equal(g.last.Out, []int{0}) {
		t.Errorf("the table is told that %v are out", g.last.Out)
	}
}

func TestALeaverLosesTheOpenAndUnsecuredCards(t *testing.T) {
	g := deal(t, nil, 3, rising(20)...).play(right, "secure", wrong, wrong, right, "continue")
	g.act(games.Resign, 0).expect(1, 2, 1, 1)
	if len(g.last.Revealed) != 0 || len(g.last.Dealt) != 1 || len(g.view().Players[0].Cards) != 2 {
		t.Errorf("leaving gave %+v", g.last)
	}
	g.play(wrong, wrong).expect(1, 2, 1, 1)
	g.act(games.Resign, 0).expect(1, 2, 1, 1)
	g.act(games.Resign, 2).ended(games.Resigned, 3, 1, 2)
}

func TestPlayGoesOnWhenTheOneAtTheTargetLeaves(t *testing.T) {
	g := deal(t, games.Options{"target": "2"}, 3, rising(20)...).play(right).act(games.Resign, 0)
	g.play(wrong, wrong).expect(1, 2, 1, 1).play(right, wrong).ended(games.Completed, 3, 1, 2)
}

func TestLeavingADeciderHandsItToTheOther(t *testing.T) {
	deal(t, games.Options{"target": "2"}, 3, rising(20)...).play(right, right, wrong, right).
		act(games.Resign, 0).ended(games.Resigned, 3, 1, 2)
}

func TestSoloHasThreeLives(t *testing.T) {
	g := deal(t, games.Options{"mode": "solo"}, 1, rising(20)...).play(right, right).expect(0, 3)
	g.play(wrong, late, right).expect(0, 4)
	g.play(wrong).ended("lives", 1)
	if outcome, _ := g.Outcome(); outcome.Scores[0] != 4 {
		t.Errorf("the score is %v", outcome.Scores)
	}
}

func TestSoloEndsWithTheCards(t *testing.T) {
	deal(t, games.Options{"mode": "solo"}, 1, rising(3)...).play(right, wrong).ended("exhausted", 1)
}
