package timelineboard_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/timelinetest"
	"spelbord/render"
	"spelbord/render/boardtest"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/timelineboard"
	"spelbord/render/words"
)

var (
	board   timelineboard.Board
	english = render.Scene{Language: words.English, Names: []string{"Anna", "Björn", "Chidi", "Dagny", "Emil", "Freja", "Gustav", "Hana"}}
)

func TestSuite(t *testing.T) { boardtest.Run(t, timelinetest.Suite(), board) }

func TestSuiteWithAwkwardCards(t *testing.T) {
	suite := timelinetest.Suite()
	texts := []string{strings.Repeat("_", 200), strings.Repeat("🎲", 200), strings.Repeat("🎲*", 100), "@everyone **bold** \u202e\n# x", "月面着陸"}
	for i := range suite.Cards {
		card := &suite.Cards[i]
		card.Text = map[string]string{"": texts[i%len(texts)]}
		card.Category, card.Year = strings.Repeat("*@"[i%2:i%2+1], 100), -4_599_999_999+i*11_111_111
	}
	suite.Options = []games.Options{{"teams": "8", "target": "3"}, {"mode": "party", "rounds": "30"}, {"mode": "solo"}}
	boardtest.Run(t, suite, board)
}

// busy is a turn in progress with a timeline of some length.
func busy(cards, seats, variant int) timeline.View {
	v := timeline.View{
		Public: timeline.Public{
			Mode: timeline.Classic, Target: 15, Players: make([]timeline.Player, seats),
			Piles: []games.Pile{{Category: "sport"}, {Category: "history"}, {Category: "discovery"}, {Category: "culture"}},
		},
		Question: &timeline.Question{Pile: variant % 4, Text: map[string]string{
			"": "Thor Heyerdahl sails the balsa raft Kon-Tiki from Peru to Polynesia, to show that it could have been done",
		}},
	}
	for seat := range v.Players {
		v.Players[seat].Cards = timeline.Line{{Year: 1789}, {Year: 1905 + seat}}
	}
	line := timeline.Line{{Year: -44}}
	for i := 1; i < cards; i++ {
		line = append(line, timeline.Placed{Year: 1500 + variant + i*max(1, 500/cards), Pile: i * 7 % 4, Unsecured: i%5 == 2})
	}
	v.Players[0].Cards = line
	v.Last = &timeline.Reveal{Year: line[cards/2].Year, Right: true, Question: timeline.Question{
		Text: map[string]string{"": "The Montgolfier brothers send a sheep, a duck and a rooster up in a balloon"},
	}}
	return v
}

// taps is the fewest taps that make each move. A menu costs two.
func taps(t *testing.T, v timeline.View, controls render.Controls, rows, spent int, found map[string]int) {
	if len(controls.Menus)+len(controls.Buttons) > rows {
		t.Fatalf("more than %d rows", rows)
	}
	for _, menu := range controls.Menus {
		if len(menu.Choices) > 25 {
			t.Fatalf("a menu of %d", len(menu.Choices))
		}
		for _, choice := range menu.Choices {
			found[choice.Move] = spent + 2
		}
	}
	for _, row := range controls.Buttons {
		if len(row) > 5 {
			t.Fatalf("a row of %d", len(row))
		}
		for _, choice := range row {
			if choice.Move != "" {
				found[choice.Move] = spent + 1
				continue
			}
			panel, err := board.Panel(v, choice.Draft, english)
			if err != nil {
				t.Fatal(err)
			}
			taps(t, v, panel.Controls, 5, spent+1, found)
		}
	}
}

func TestEveryGapOfALongTimelineIsAFewTapsAway(t *testing.T) {
	for cards, most := range map[int]int{1: 1, 19: 1, 20: 2, 99: 2, 100: 2, 499: 2, 2400: 3, 6000: 3} {
		v, found := busy(cards, 2, 0), map[string]int{}
		taps(t, v, board.Controls(v, english), 4, 0, found)
		for _, move := range (timeline.Rules{}).Legal(v) {
			if n := found[move.String()]; n < 1 || n > most {
				t.Fatalf("with %d cards, %q takes %d taps", cards, move, n)
			}
		}
	}
}

func TestLimitsHoldAtAnyLength(t *testing.T) {
	for _, cards := range []int{15, 25, 26, 56, 57, 20_000} {
		v := busy(cards, 8, 0)
		v.Question.Text[""] = strings.Repeat("Wq9& Åg@ zX5% ", 15)[:200]
		scene := render.Scene{Language: words.Swedish, Names: canvastest.HostileNames()}
		canvastest.Check(t, board.Picture(v, scene))
		if alt, text := board.Alt(v, scene), board.Text(v, scene); render.Length(alt) > 1024 || render.Length(text) > 1300 {
			t.Errorf("with %d cards the alt text has %d characters and the text %d", cards, render.Length(alt), render.Length(text))
		}
	}
}

func TestAForgedOrStaleRangeIsRefused(t *testing.T) {
	for _, draft := range []string{"gaps -1 3", "gaps 3 3", "gaps 0 99", "gaps", render.Hand} {
		if _, err := board.Panel(busy(5, 2, 0), draft, english); err == nil {
			t.Errorf("%q opens a panel", draft)
		}
	}
}

func TestAGapIsNamedByItsNeighboursAndItsNameCanBeTyped(t *testing.T) {
	v := busy(1, 2, 0)
	v.Players[0].Cards = timeline.Line{{Year: -12500}, {Year: -44}, {Year: 14}, {Year: 1912}, {Year: 1969}}
	for language, want := range map[words.Language]string{
		words.English:   "Before 12,500 BC|12,500 BC – 44 BC|44 BC – AD 14|14 – 1912|1912 – 1969|After 1969",
		words.Swedish:   "Före 12 500 f.Kr.|12 500 f.Kr. – 44 f.Kr.|44 f.Kr. – 14 e.Kr.|14 – 1912|1912 – 1969|Efter 1969",
		words.Norwegian: "Før 12 500 f.Kr.|12 500 f.Kr. – 44 f.Kr.|44 f.Kr. – 14 e.Kr.|14 – 1912|1912 – 1969|Etter 1969",
	} {
		var labels []string
		for _, choice := range slices.Concat(board.Controls(v, render.Scene{Language: language}).Buttons...) {
			labels = append(labels, choice.Label)
			if move, err := (timeline.Rules{}).Parse(v, choice.Label); err != nil || move.String() != choice.Move {
				t.Errorf("%q reads as %q, %v", choice.Label, move, err)
			}
		}
		if got := strings.Join(labels, "|"); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestACardThatCannotBeDrawnIsStillInTheMessage(t *testing.T) {
	v := busy(3, 2, 0)
	v.Question.Text[""] = "月面着陸"
	drawn, status := board.Picture(v, english), board.Status(v, english)
	v.Question.Text[""] = english.Say("timeline.picture.see_message")
	if !strings.Contains(status, "月面着陸") || !bytes.Equal(drawn, board.Picture(v, english)) {
		t.Errorf("the status is %q, or the picture does not point to it", status)
	}
}

func TestTheRevealTellsCardYearVerdictAndStake(t *testing.T) {
	cards := timelinetest.Cards(4)
	for i := range cards {
		cards[i].Year, cards[i].Text = -44, map[string]string{"en": "Caesar is killed", "sv": "Caesar mördas"}
	}
	g := gametest.Begin(t, games.Adapt(timeline.Rules{}), nil, 2, 1, cards)
	name := english.Name(g.Mover())
	g.Move(t, g.Mover(), "1")
	got := append(boardtest.Story(render.Adapt(board), g.Last.Events, english), board.Status(g.View(games.Spectator()).(timeline.View), english))
	want := []string{
		name + " says “Before 44 BC” … ✅ **Right!**\n**44 BC** · Caesar is killed",
		"**Secure** 1 card to stand at 2 of 10, or **continue** and risk it.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEveryEventHasWords(t *testing.T) {
	for _, kind := range []string{
		timeline.Dealt, timeline.Right, timeline.Wrong, timeline.TooLate, timeline.Revealed, timeline.Begins,
		timeline.Continues, timeline.Dawdled, timeline.Secured, timeline.Lost, timeline.Reached, timeline.Decider,
		timeline.Dropped, timeline.Absent, timeline.LifeLost, timeline.AnsweredRight, timeline.AnsweredWrong, timeline.AnsweredElse,
	} {
		for _, language := range words.Languages() {
			for n := range 3 {
				told := board.Tell(games.Event{Kind: kind, Seat: n - 1, Numbers: []int{n, n, n}}, render.Scene{Language: language})
				if told == "" || strings.Contains(told, words.Missing) {
					t.Errorf("%s in %s: %q", kind, language, told)
				}
			}
		}
	}
}

func TestACrowdFitsInAMessage(t *testing.T) {
	suite := timelinetest.Suite()
	g := gametest.Begin(t, suite.Game, games.Options{"mode": "party"}, 0, 1, suite.Cards)
	scene := render.Scene{Language: words.Norwegian, Names: slices.Repeat([]string{strings.Repeat("W", 32)}, 300)}
	for !g.Over() {
		gaps := g.Legal(0)
		for seat := range scene.Names {
			g.Move(t, seat, gaps[g.Random.IntN(len(gaps))])
		}
		g.Do(t, games.Late, games.Nobody)
		v := g.View(games.Spectator()).(timeline.View)
		message := strings.Join(boardtest.Story(render.Adapt(board), g.Last.Events, scene), "\n") + board.Status(v, scene)
		if text := board.Text(v, scene); render.Length(message+text) > 1900 || !strings.Contains(text, "290 spillere til") {
			t.Fatalf("%d characters: %s\n%s", render.Length(message+text), message, text)
		}
	}
	canvastest.Check(t, board.Picture(g.View(games.Spectator()).(timeline.View), scene))
}

func BenchmarkPicture(b *testing.B) {
	var views []timeline.View
	for variant := range 16 {
		views = append(views, busy(15, 8, variant))
	}
	canvastest.Benchmark(b, func(i int) []byte { return board.Picture(views[i%len(views)], english) })
}
