package ai_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/ai"
	"spelbord/games/timeline/timelinetest"
)

// finish lets computers play a game out. A move that is not legal fails the test.
func finish(t *testing.T, g *gametest.Game, level func(seat int) games.Level) games.Outcome {
	for !g.Over() {
		seat := g.Mover()
		view := g.Hunch(seat, level(seat), g.Random).(timeline.View)
		g.Move(t, seat, ai.Computer{}.Choose(t.Context(), view, level(seat), g.Random))
		if g.Last.Sealed {
			g.Do(t, games.Late, games.Nobody)
		}
	}
	outcome, _ := g.Outcome()
	return outcome
}

func TestEveryMoveIsLegal(t *testing.T) {
	suite := timelinetest.Suite()
	suite.Options = append(suite.Options, games.Options{"teams": "2", "target": "50"})
	suite.Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		finish(t, begin(1), func(seat int) games.Level { return games.Levels()[2-seat%3] })
	})
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	suite := timelinetest.Suite()
	for below := range 2 {
		wins := 0
		for seed := range 100 {
			g := gametest.Begin(t, suite.Game, nil, 2, seed, suite.Cards)
			if finish(t, g, func(seat int) games.Level { return games.Levels()[below+seat] }).Places[1] == 1 {
				wins++
			}
		}
		if wins < 62 {
			t.Errorf("%s wins %d of 100 against %s", games.Levels()[below+1], wins, games.Levels()[below])
		}
	}
}

func position(secured, unsecured, rivals int) timeline.View {
	line := func(length int) (cards timeline.Line) {
		for i := range length {
			cards = append(cards, timeline.Placed{Year: 1900 + 12*i})
		}
		return cards
	}
	mine := line(secured + unsecured)
	for i := range unsecured {
		mine[i].Unsecured = true
	}
	return timeline.View{Public: timeline.Public{
		Mode: timeline.Classic, Target: 10, First: 1, Players: []timeline.Player{{Cards: mine}, {Cards: line(rivals)}},
	}}
}

func TestSecureOrContinue(t *testing.T) {
	for name, c := range map[string]struct {
		view  timeline.View
		level games.Level
		want  string
	}{
		"little at stake":               {position(1, 1, 1), games.Hard, "continue"},
		"much at stake, far ahead":      {position(1, 7, 1), games.Hard, "secure"},
		"as much, with the rival close": {position(1, 7, 9), games.Hard, "continue"},
		"the last round":                {position(1, 7, 10), games.Hard, "continue"},
		"medium in the last round":      {position(1, 7, 10), games.Medium, "continue"},
		"medium with much at stake":     {position(1, 7, 9), games.Medium, "secure"},
	} {
		if got := (ai.Computer{}).Choose(t.Context(), c.view, c.level, nil); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestOnlyABeginnerTrustsAHunchBetweenCloseYears(t *testing.T) {
	view := position(1, 0, 1)
	view.Players[0].Cards = timeline.Line{{Year: 1949}, {Year: 1951}}
	view.Question, view.Hunch = &timeline.Question{}, timeline.Depth(1950)
	for _, level := range games.Levels() {
		if got := (ai.Computer{}).Choose(t.Context(), view, level, nil); (got == "1949-1951") != (level == games.Easy) {
			t.Errorf("%s plays %s", level, got)
		}
	}
}

// The pages of the rules give these figures.
func TestTheErrorForAnEventOf1950(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	state := &timeline.State{Open: &games.Card{Year: 1950}}
	perYear := timeline.Depth(1950) - timeline.Depth(1951)
	for level, want := range map[games.Level]float64{games.Easy: 60, games.Medium: 20, games.Hard: 8} {
		const samples = 2000
		squares := 0.0
		for range samples {
			squares += math.Pow((timeline.Rules{}.Hunch(state, 0, level, random).Hunch-timeline.Depth(1950))/perYear, 2)
		}
		if got := math.Sqrt(squares / samples); math.Abs(got-want) > want/10 {
			t.Errorf("%s errs by %.1f years, want %v", level, got, want)
		}
	}
}
