package timeline_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/timelinetest"
)

func TestSuiteWithDates(t *testing.T) {
	suite := timelinetest.Suite()
	suite.Cards = timelinetest.DatedCards(120)
	suite.Run(t)
}

func lineOf(dates ...timeline.Date) (line timeline.Line) {
	for _, date := range dates {
		line = line.With(timeline.Placed{Year: date.Year, Day: date.Day})
	}
	return line
}

func TestAGapIsRightExactlyWhenItPutsNoKnownOrderWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	draw := func() timeline.Date {
		return timeline.Date{Year: []int{-1, 1, 1940}[random.IntN(3)], Day: []timeline.Day{0, 0, 101, 409, 510, 1231}[random.IntN(6)]}
	}
	earlier := func(a, b timeline.Date) bool {
		return a.Year < b.Year || a.Year == b.Year && a.Day != 0 && b.Day != 0 && a.Day < b.Day
	}
	for range 2000 {
		line := lineOf(draw())
		for range random.IntN(8) {
			line = line.With(lineOf(draw())[0])
		}
		card, rightGaps := draw(), 0
		for _, gap := range line.Gaps() {
			split := len(line)
			if _, later := line.Neighbours(gap); later != nil {
				split = slices.Index(line, *later)
			}
			want := !slices.ContainsFunc(line[:split], func(p timeline.Placed) bool { return earlier(card, p.Date()) }) &&
				!slices.ContainsFunc(line[split:], func(p timeline.Placed) bool { return earlier(p.Date(), card) })
			if gap.Holds(card) != want {
				t.Fatalf("in %v, %v holds %v: %v", line, timeline.Move{Gap: gap}, card, !want)
			}
			if want {
				rightGaps++
			}
		}
		if rightGaps == 0 {
			t.Fatalf("%v has no gap for %v", line, card)
		}
	}
}

func TestAGapCanBeTypedByItsDays(t *testing.T) {
	v := timeline.View{Question: &timeline.Question{}, Public: timeline.Public{Mode: timeline.Party, Shared: lineOf(
		timeline.Date{Year: -44, Day: 315}, timeline.Date{Year: 1939}, timeline.Date{Year: 1940, Day: 409},
		timeline.Date{Year: 1940, Day: 510}, timeline.Date{Year: 1940}, timeline.Date{Year: 1941, Day: 409},
	)}}
	const spring, winter = "9 Apr 1940-10 May 1940", "10 May 1940-9 Apr 1941"
	for typed, want := range map[string]string{
		"9 Apr – 10 May 1940": spring, "efter 9 april 1940": spring, "før 10. mai": spring, "before May 10th, 1940": spring,
		"1940-04-09 - 1940-05-10": spring, "mellan 9/4 och 10/5": spring, "after 9.4.1940": spring, "4": spring,
		"After 9 Apr 1940 · Norway is invaded": spring,
		"after 1940":                           winter, "1940-1941": winter, "after 10 maj": winter,
		"before 1940": "1939-9 Apr 1940", "före 15 mars 44 f.Kr.": "before 15 Mar 44 BC",
		"after 9 april": "not_dated_neighbours [" + spring + " after 9 Apr 1941]", "after 11 May 1940": "not_dated_neighbours []",
		"1940-1940": "not_neighbours [1939-9 Apr 1940 " + spring + " " + winter + "]", "after 40 May": "unreadable []",
	} {
		move, err := timeline.Rules{}.Parse(v, typed)
		got := move.String()
		if err != nil {
			got = fmt.Sprint(refusalOf(err).Code, " ", refusalOf(err).Choices)
		}
		if got != want {
			t.Errorf("%q reads as %q, want %q", typed, got, want)
		}
	}
}

func TestARecordWithDatesVerifiesOnlyWithItsOwnDates(t *testing.T) {
	cards := timelinetest.DatedCards(60)
	g := gametest.Begin(t, games.Adapt(timeline.Rules{}), games.Options{"target": "6"}, 2, 1, cards)
	for !g.Over() {
		g.Step(t)
	}
	written, err := json.Marshal(g.Record(t))
	if err != nil {
		t.Fatal(err)
	}
	record, err := games.ReadRecord(written)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := games.Verify(g.Rules, record); err != nil {
		t.Fatal(err)
	}
	for _, move := range record.Moves {
		for _, draw := range move.Chance {
			if draw.Card != nil {
				draw.Card.Month = 13
			}
		}
	}
	if _, err := games.Verify(g.Rules, record); err == nil {
		t.Error("a record with forged dates verifies")
	}
}
