package timelineboard_test

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline"
	"spelbord/games/timeline/deck"
	"spelbord/games/timeline/timelinetest"
	"spelbord/render"
	"spelbord/render/boardtest"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/timelineboard"
	"spelbord/render/words"
)

var gallery = flag.String("gallery", "", "write the pictures of TestEventsOnTheLine to this folder")

func TestSuiteWithDatesAndNotes(t *testing.T) {
	suite := timelinetest.Suite()
	suite.Cards = timelinetest.DatedCards(200)
	for i := range 100 {
		suite.Cards[2*i].Note = "@everyone **bold** " + strings.Repeat("_", 500)
	}
	suite.Options = []games.Options{{"target": "6"}, {"mode": "party", "rounds": "15"}, {"mode": "solo"}}
	boardtest.Run(t, suite, board)
}

// dealt is a game of some mode whose line in play has so many cards, and whose
// first seat has just answered one more.
func dealt(cards []games.Card, mode timeline.Mode, count, seats int, right bool, random *rand.Rand) timeline.View {
	v := timeline.View{Public: timeline.Public{Mode: mode, Target: 15, Piles: gametest.NewDeck(cards).Piles(), Players: make([]timeline.Player, seats)}}
	order := random.Perm(len(cards))
	draw := func() (games.Card, int) {
		card := cards[order[0]]
		order = order[1:]
		return card, slices.IndexFunc(v.Piles, func(p games.Pile) bool { return p.Category == card.Category })
	}
	var line timeline.Line
	for len(line) < count-1 || len(line) < count && !right {
		placed := timeline.Lay(draw())
		placed.Unsecured = mode == timeline.Classic && right && len(line)%6 == 2
		line = line.With(placed)
	}
	card, pile := draw()
	if len(line) > 0 {
		gaps := line.Gaps()
		reveal := line.Judge(card, pile, &gaps[slices.IndexFunc(gaps, func(g timeline.Gap) bool { return g.Holds(timeline.DateOf(card)) == right })])
		v.Last = &reveal
	}
	if right {
		line = line.With(timeline.Lay(card, pile))
	}
	card, pile = draw()
	v.Question = &timeline.Question{Pile: pile, Text: card.Text}
	switch mode {
	case timeline.Party:
		v.Shared, v.Turn, v.Last.Seat, v.Round, v.Rounds = line, games.Nobody, games.Nobody, count, 50
		return v
	case timeline.Solo:
		v.Lives = 2
	case timeline.Classic:
		if !right {
			v.Turn = 1
		}
	}
	for seat := range v.Players {
		v.Players[seat].Cards = line[:1+seat%len(line)]
	}
	v.Players[v.Turn].Cards = line
	return v
}

func TestEventsOnTheLine(t *testing.T) {
	ancient := timelinetest.Cards(100)
	for i := range ancient {
		ancient[i].Year = []int{-66_000_000, -12_500, -490, 79}[i%4] - i/4
		ancient[i].Text[""] = []string{"月面着陸", "🎉 Mormor fyller år 🎂", "<b>@everyone</b> **x**", strings.Repeat("Långt och omständligt berättat ", 7)[:200], "Ёлка"}[i%5]
	}
	decks := map[string][]games.Card{"builtin": deck.BuiltIn(), "dated": timelinetest.DatedCards(100), "odd": ancient}
	for name, cards := range decks {
		for i, c := range []struct {
			mode         timeline.Mode
			count, seats int
			right        bool
		}{
			{timeline.Classic, 1, 2, true}, {timeline.Classic, 5, 3, true}, {timeline.Classic, 5, 2, false}, {timeline.Solo, 9, 1, false},
			{timeline.Classic, 15, 2, true}, {timeline.Classic, 15, 8, false}, {timeline.Party, 20, 8, true}, {timeline.Party, 50, 3, true},
			{timeline.Solo, 50, 1, false},
		} {
			v := dealt(cards, c.mode, c.count, c.seats, c.right, rand.New(rand.NewPCG(uint64(i), 1)))
			scene := render.Scene{Language: words.Languages()[i%3], Names: english.Names}
			what := fmt.Sprintf("%s-%d-%s-%d", name, i, c.mode, c.count)
			picture := board.Picture(v, scene)
			config, err := png.DecodeConfig(bytes.NewReader(picture))
			if err != nil || len(picture) > 60_000 || c.count <= 15 && len(picture) > 40_000 || config.Height > 2*config.Width {
				t.Errorf("%s is %d px high and has %d bytes (%v)", what, config.Height, len(picture), err)
			}
			if *gallery != "" {
				t.Log(what, config.Height, len(picture), os.WriteFile(filepath.Join(*gallery, what+".png"), picture, 0o644))
				t.Log(board.Text(v, scene), "\n", board.Alt(v, scene), "\n", board.Controls(v, scene))
			}
			checkEvents(t, what, v, scene, name == "builtin")
		}
	}
}

// checkEvents expects every event whole under More, and its beginning in the text
// board, in the alt text and on the controls of the gaps beside it.
func checkEvents(t *testing.T, what string, v timeline.View, scene render.Scene, usual bool) {
	t.Helper()
	pages, text, alt := board.Pages(v, scene), board.Text(v, scene), board.Alt(v, scene)
	if slices.ContainsFunc(pages, func(page string) bool { return render.Length(page) > render.LongestPage }) {
		t.Errorf("%s has too long a page", what)
	}
	if strings.Contains(text+alt, "Kr..") {
		t.Errorf("%s has two full stops in\n%s\nor\n%s", what, text, alt)
	}
	for _, card := range v.Line() {
		event, date := card.Text.In(string(scene.Language)), timelineboard.DateName(scene.Language, card.Date())
		if !strings.Contains(strings.Join(pages, "\n"), render.Escape(event)) {
			t.Errorf("%s: More lacks %q", what, event)
		}
		if start := string([]rune(event)[:3]); usual && (!strings.Contains(text, date) || !strings.Contains(text, start) || !strings.Contains(alt, start)) {
			t.Errorf("%s: %s %q is missing from\n%s\nor\n%s", what, date, event, text, alt)
		}
	}
	controls := board.Controls(v, scene)
	choices := slices.Concat(controls.Buttons...)
	for _, menu := range controls.Menus {
		choices = append(choices, menu.Choices...)
	}
	for _, choice := range choices {
		move, err := timeline.Rules{}.Parse(v, choice.Label)
		if err != nil || move.String() != choice.Move {
			t.Fatalf("%s: %q reads as %q, %v", what, choice.Label, move, err)
		}
		earlier, later := v.Line().Neighbours(move.Gap)
		for _, card := range []*timeline.Placed{earlier, later} {
			if card == nil {
				continue
			}
			named := slices.ContainsFunc(strings.Fields(card.Text.In(string(scene.Language))), func(word string) bool {
				return strings.Contains(render.Clean(choice.Label+choice.Detail), string([]rune(word)[:min(len([]rune(word)), 6)]))
			})
			if !named {
				t.Errorf("%s: %+v does not name %q", what, choice, card.Text)
			}
		}
	}
}

func TestEveryEventOfFifteenCardsIsDrawn(t *testing.T) {
	for seed := range uint64(10) {
		v := dealt(deck.BuiltIn(), timeline.Classic, 15, 4, seed%2 == 0, rand.New(rand.NewPCG(seed, 2)))
		scene := render.Scene{Language: words.Swedish, Names: english.Names}
		before := board.Picture(v, scene)
		// The change lies past the middle of a row, which a trimmed picture leaves out.
		card := &v.Line()[seed]
		card.Text = timeline.Pack(map[string]string{"": "Ett kort vars slut syns, fast det är långt: A"})
		first := board.Picture(v, scene)
		card.Text = timeline.Pack(map[string]string{"": "Ett kort vars slut syns, fast det är långt: B"})
		if bytes.Equal(first, board.Picture(v, scene)) || bytes.Equal(first, before) {
			t.Errorf("with seed %d, an event is not drawn to its end", seed)
		}
	}
}

func TestARevealTellsItsDateItsNoteAndItsPlace(t *testing.T) {
	cards := timelinetest.Cards(8)
	for i := range cards {
		cards[i].Year, cards[i].Month, cards[i].Day, cards[i].Note = 1940, 4, 1+i, "A *note*"
	}
	g := gametest.Begin(t, games.Adapt(timeline.Rules{}), games.Options{"mode": "solo"}, 1, 1, cards)
	v := g.View(games.Spectator()).(timeline.View)
	if shown := fmt.Sprint(board.Status(v, english), board.Pages(v, english), board.Alt(v, english)); strings.Contains(shown, "note") {
		t.Fatalf("a note is shown before the reveal: %s", shown)
	}
	open, first := g.Log[0].Dealt[1].Card, v.Line()[0].Day.OfMonth()
	answer, place := "last", "before"
	if open.Day > first {
		answer, place = "first", "after"
	}
	g.Move(t, 0, answer)
	v = g.View(games.Spectator()).(timeline.View)
	told := board.Tell(g.Last.Events[0], english) + board.Text(v, english)
	for _, want := range []string{
		fmt.Sprintf(" %d Apr 1940” … ❌ **Wrong!**\n**%d Apr 1940** · %s\n💡 A \\*note\\*", first, open.Day, open.In("")),
		fmt.Sprintf("%d Apr 1940 belonged %s %d Apr 1940.", open.Day, place, first),
	} {
		if !strings.Contains(told, want) {
			t.Errorf("%q is missing from %q", want, told)
		}
	}
}

func TestALineIsDrawnWithoutATable(t *testing.T) {
	v := dealt(deck.BuiltIn(), timeline.Party, 9, 0, true, rand.New(rand.NewPCG(1, 1)))
	canvastest.Check(t, timelineboard.LinePicture(v, "Today's nine", english))
	if alt := timelineboard.LineAlt(v, "Today's nine", english); !strings.Contains(alt, "Today's nine: ") || strings.Contains(alt, "No points") {
		t.Errorf("the alt text is %q", alt)
	}
}

// BenchmarkEvents draws lines of built-in cards. In play, each picture has one
// card that the one before lacked. Cold, as after a restart, all its cards are new.
func BenchmarkEvents(b *testing.B) {
	for _, count := range []int{5, 15, 50} {
		for _, kind := range []string{"play", "cold"} {
			b.Run(fmt.Sprint(count, "-", kind), func(b *testing.B) {
				var views []timeline.View
				for seed := range uint64(6) {
					views = append(views, dealt(deck.BuiltIn(), timeline.Classic, count, 4, seed%2 == 0, rand.New(rand.NewPCG(seed, 3))))
				}
				scene := render.Scene{Language: words.Swedish, Names: english.Names}
				canvastest.BenchmarkWithin(b, map[bool]int{false: 40_000, true: 60_000}[count > 15], func(i int) []byte {
					v := views[i%len(views)]
					v.Players = slices.Clone(v.Players)
					line := slices.Clone(v.Line())
					v.Players[v.Turn].Cards = line
					for at := range line {
						if kind == "cold" || at == i%count {
							line[at].Text = timeline.Pack(map[string]string{"": fmt.Sprint(line[at].Text.In("sv"), " ", i)})
						}
					}
					if count > 15 { // in two columns, a new card gives the others new partners
						half, turn := line[count/2:], i/len(views)%(count/2)
						copy(half, slices.Concat(half[turn:], half[:turn]))
					}
					return board.Picture(v, scene)
				})
			})
		}
	}
}

func TestEveryNameOfADatedGapCanBeTyped(t *testing.T) {
	cards := timelinetest.DatedCards(120)
	for i := range cards {
		cards[i].Year = []int{-12_500, -44, -1, 1, 9, 12, 1940, 1941}[i%8]
	}
	for seed := range uint64(60) {
		v := dealt(cards, timeline.Solo, 2+int(seed)/3, 1, true, rand.New(rand.NewPCG(seed, 4)))
		scene := render.Scene{Language: words.Languages()[seed%3]}
		for _, move := range (timeline.Rules{}).Legal(v) {
			for _, name := range []string{move.String(), board.Label(v, move.String(), scene), board.Notation(v, move.String(), scene)} {
				if read, err := (timeline.Rules{}).Parse(v, name); err != nil || read != move {
					t.Fatalf("%q is named %q, which reads as %q, %v", move, name, read, err)
				}
			}
		}
		checkEvents(t, fmt.Sprint("seed ", seed), v, scene, false)
	}
}

// A row that wraps on a phone would bring the next card's gap under a double tap.
func TestSoloNeverPutsTwoGapsInOneRow(t *testing.T) {
	for count := 2; count < 12; count++ {
		v := dealt(deck.BuiltIn(), timeline.Solo, count-1, 1, count > 2, rand.New(rand.NewPCG(uint64(count), 1)))
		controls, offered := board.Controls(v, render.Scene{Language: words.English}), 0
		for _, row := range controls.Buttons {
			if offered += len(row); len(row) > 1 {
				t.Errorf("%d gaps: a row has %v", count, row)
			}
		}
		for _, menu := range controls.Menus {
			offered += len(menu.Choices)
		}
		if want := len(v.Line().Gaps()); offered != want {
			t.Errorf("%d of %d gaps are offered", offered, want)
		}
	}
}
