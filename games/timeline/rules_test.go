package timeline_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/deck"
	"spelbord/games/timeline/timelinetest"
)

func TestSuite(t *testing.T) { timelinetest.Suite().Run(t) }

func TestSuiteWithADeckThatRunsOut(t *testing.T) {
	suite := timelinetest.Suite()
	suite.Cards, suite.Games = timelinetest.Cards(18), 6
	suite.Options = append(suite.Options, games.Options{"target": "2"})
	suite.Run(t)
}

func TestPlaythrough(t *testing.T) {
	suite := timelinetest.Suite()
	for name, kind := range map[string]struct {
		options games.Options
		seats   int
	}{
		"classic": {games.Options{"target": "4"}, 3},
		"party":   {games.Options{"mode": "party", "rounds": "4"}, 0},
		"solo":    {games.Options{"mode": "solo"}, 1},
	} {
		g := gametest.Begin(t, suite.Game, kind.options, kind.seats, 1, suite.Cards)
		gametest.Playthrough(t, name, g, func(v timeline.View) string {
			var parts []string
			for _, player := range append(v.Players, timeline.Player{Cards: v.Shared}) {
				var years []string
				for _, card := range player.Cards {
					years = append(years, fmt.Sprint(card.Year)+map[bool]string{true: "?"}[card.Unsecured])
				}
				parts = append(parts, fmt.Sprint(player.Score(), years))
			}
			if v.Mode != timeline.Party {
				parts = parts[:len(v.Players)]
			}
			if v.Question != nil {
				parts = append(parts, "open: "+v.Question.In("en"))
			}
			return strings.Join(parts, " | ")
		})
	}
}

func TestSeating(t *testing.T) {
	const pace = 2 * time.Minute
	for _, c := range []struct {
		given, settled games.Options
		want           games.Seating
	}{
		{nil, games.Options{"mode": "classic", "target": "10", "tie": "decider"}, games.Seating{Min: 2, Max: 8, Pace: pace}},
		{games.Options{"mode": "party"}, games.Options{"mode": "party", "rounds": "10"}, games.Seating{Open: true, Unrated: true, Pace: 30 * time.Second}},
		{games.Options{"mode": "solo"}, games.Options{"mode": "solo"}, games.Seating{Min: 1, Max: 1, Unrated: true, Pace: pace}},
		{games.Options{"teams": "3"}, nil, games.Seating{Min: 3, Max: 3, Teams: true, Pace: pace}},
		{games.Options{"deck": "ours"}, nil, games.Seating{Min: 2, Max: 8, Unrated: true, Pace: pace}},
	} {
		game := games.Adapt(timeline.Rules{})
		settled, seating, err := game.Settle(c.given)
		if err != nil || seating != c.want || c.settled != nil && !maps.Equal(settled, c.settled) {
			t.Errorf("%v gives %v, %+v, %v", c.given, settled, seating, err)
		}
		if again, _, err := game.Settle(settled); err != nil || !maps.Equal(again, settled) {
			t.Errorf("%v settles again as %v, %v", settled, again, err)
		}
	}
}

func TestOptionsOfAnotherModeAreRefused(t *testing.T) {
	for _, options := range []games.Options{
		{"rounds": "5"}, {"mode": "solo", "rounds": "5"}, {"mode": "solo", "teams": "2"}, {"mode": "solo", "target": "5"},
		{"hosted": "true"}, {"starts": "20:00"}, {"mode": "solo", "scoring": "speed"},
		{"mode": "party", "target": "5"}, {"mode": "party", "tie": "share"},
	} {
		if _, _, err := games.Adapt(timeline.Rules{}).Settle(options); refusalOf(err).Code != "other_mode" {
			t.Errorf("%v gives %v", options, err)
		}
	}
}

func TestStartRefusesADeckThatCannotBePlayed(t *testing.T) {
	named := []games.Pile{{Category: "Kings", Size: 3}, {Category: "Ships", Size: 30}}
	for _, c := range []struct {
		piles    []games.Pile
		category string
		want     string
	}{
		{[]games.Pile{{Size: 3}}, "", "few_cards [Count 3 Need 4]"},
		{nil, "", "few_cards [Count 0 Need 4]"},
		{named, "kings", "few_cards [Count 3 Need 4]"},
		{named, "Queens", "unknown_category [Category Queens Categories Kings, Ships]"},
		{[]games.Pile{{Size: 30}}, "Kings", "no_categories"},
	} {
		setup := games.Setup{Options: games.Options{"mode": "classic", "category": c.category}, Seats: 3, Piles: c.piles}
		if _, _, err := (timeline.Rules{}).Start(setup, nil); fmt.Sprint(err) != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestTheDiePicksEvenlyAmongCategoriesWithCards(t *testing.T) {
	cards := timelinetest.Cards(130)
	for i := range cards {
		cards[i].Category = map[bool]string{true: "small", false: "large"}[i < 10]
	}
	small, firsts := 0, map[int]int{}
	const deals = 600
	for seed := range deals {
		g := gametest.Begin(t, games.Adapt(timeline.Rules{}), nil, 2, seed, cards)
		firsts[g.Mover()]++
		if g.Last.Dealt[0].Card.Category == "small" {
			small++
		}
	}
	for what, count := range map[string]int{"the small category": small, "the first seat": firsts[0]} {
		if count < 255 || count > 345 {
			t.Errorf("%s came %d times of %d", what, count, deals)
		}
	}
}

func TestACategoryIsFoundByTheNameThatItsFileGaveIt(t *testing.T) {
	for name, want := range map[string]string{
		"Historia": "history", "Sport 🏆": "sport", "Kultur/underhållning": "culture", "Upptackter": "discovery", "Ships": "Ships",
	} {
		read, err := deck.Read("ours.csv", []byte("year,category,text\n1628,"+name+",Vasa\n1912,"+name+",Titanic\n"))
		if err != nil {
			t.Fatal(err)
		}
		options, _, err := games.Adapt(timeline.Rules{}).Settle(games.Options{"category": name})
		if err != nil || options["category"] != want || read.Cards[0].Category != want {
			t.Errorf("%q is %q as an option and %q in the deck, want %q (%v)", name, options["category"], read.Cards[0].Category, want, err)
		}
	}
}

func TestOneCategoryNeedsNoDie(t *testing.T) {
	suite := timelinetest.Suite()
	g := gametest.Begin(t, suite.Game, games.Options{"mode": "solo", "category": "Sport"}, 1, 1, suite.Cards)
	for ; !g.Over(); g.Step(t) {
		for _, draw := range g.Last.Draws {
			if draw.Card == nil || draw.Card.Category != "sport" {
				t.Fatalf("drew %+v", draw)
			}
		}
	}
}

func TestEveryCardIsDealtOnceBeforeTheGameRunsOut(t *testing.T) {
	g := gametest.Begin(t, games.Adapt(timeline.Rules{}), games.Options{"target": "50"}, 2, 1, timelinetest.Cards(41))
	var seen []int
	for seen = g.Last.Revealed; !g.Over(); seen = append(seen, g.Last.Revealed...) {
		g.Step(t)
	}
	if slices.Sort(seen); len(seen) != 41 || len(slices.Compact(seen)) != 41 {
		t.Errorf("revealed %v", seen)
	}
}

// Each year is a number that nothing else in a record or an event could be.
func TestAnOpenCardIsInNoEventAndNoRecord(t *testing.T) {
	suite := timelinetest.Suite()
	for i := range suite.Cards {
		suite.Cards[i].Year, suite.Cards[i].ID = -(3_000_000_000 + i*7919%1000), 4_000_000_000+i
	}
	suite.Options = []games.Options{{"teams": "3", "target": "3"}, {"mode": "party", "rounds": "4"}, {"mode": "solo"}}
	suite.Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		var steps []games.Step
		for g := begin(1); !g.Over(); g.Step(t) {
			steps = append(steps, g.Last.Step)
			public, err := json.Marshal([]any{g.Record(t), steps, g.View(games.SeatedAt(g.Mover())), g.Legal(g.Mover())})
			if err != nil {
				t.Fatal(err)
			}
			gametest.Altered(t, g.Rules, g.State, func(s *timeline.State) {
				shows := func(n int) bool { return strings.Contains(string(public), fmt.Sprint(max(n, -n))) }
				if s.Open != nil && (shows(s.Open.Year) || shows(s.Open.ID)) {
					t.Fatalf("step %d gives away %+v: %s", len(g.Log), s.Open, public)
				}
				if s.Last != nil && !shows(s.Last.Year) {
					t.Fatalf("step %d hides the revealed %+v", len(g.Log), s.Last)
				}
			})
		}
	})
}

func TestAnEventCarriesEveryWording(t *testing.T) {
	cards := timelinetest.Cards(2)
	for i := range cards {
		cards[i].Text = map[string]string{"en": `A "card"`, "sv": "Ett kört"}
	}
	dealt := gametest.Begin(t, games.Adapt(timeline.Rules{}), games.Options{"mode": "solo"}, 1, 1, cards).Last.Events[0]
	if en, sv := timeline.Wording(dealt, "en"), timeline.Wording(dealt, "sv"); en != `A "card"` || sv != "Ett kört" {
		t.Errorf("got %q and %q", en, sv)
	}
}
