package dominoboard

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/domino/dominotest"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/boardtest"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

func TestBoard(t *testing.T) { boardtest.Run(t, dominotest.Suite(), Board{}) }

// example is fives with 5-5, 5-0 and 5-3 down, seen by seat 0, who is to move.
func example(hand ...domino.Tile) domino.View {
	v := domino.View{
		Public: domino.Public{Variant: domino.Fives, Target: 200, Round: 1, Scores: []int{10, 10}, Turns: []domino.Turn{
			{Seat: 1, Tile: domino.NewTile(5, 5)}, {Tile: domino.NewTile(5, 0)}, {Seat: 1, Tile: domino.NewTile(5, 3), Arm: domino.Left},
		}},
		Sizes: []int{len(hand), 5}, Boneyard: 14,
	}
	for _, tile := range hand {
		v.Hand = v.Hand.With(tile)
	}
	return v
}

func handButtons(t *testing.T, v domino.View) (labels []string) {
	t.Helper()
	panel, err := Board{}.Panel(v, render.Hand, testScene())
	if err != nil {
		t.Fatal(err)
	}
	canvastest.Check(t, panel.Picture)
	if len(panel.Buttons) > 5 {
		t.Fatalf("%d rows of buttons", len(panel.Buttons))
	}
	for _, button := range slices.Concat(panel.Buttons...) {
		if button.Move == "" {
			t.Errorf("%q needs another tap", button.Label)
		}
		labels = append(labels, button.Label)
	}
	return labels
}

func TestEveryMoveIsOneTapFromTheHand(t *testing.T) {
	tile := domino.NewTile
	v := example(tile(5, 2), tile(3, 0), tile(4, 4))
	waiting := v
	waiting.Mover = 1
	for _, c := range []struct {
		view domino.View
		want []string
	}{
		{v, []string{"5-2 · 5 points", "3-0 on 0", "3-0 on 3"}},
		{example(tile(4, 4)), []string{"Draw a tile"}},
		{waiting, nil},
	} {
		if got := handButtons(t, c.view); !slices.Equal(got, c.want) {
			t.Errorf("the buttons are %q, want %q", got, c.want)
		}
	}
}

func TestTheLargestHandFits(t *testing.T) {
	v := example()
	v.Turns = append(v.Turns, domino.Turn{Tile: domino.NewTile(5, 2), Arm: domino.Up})
	v.Hand = domino.FullSet &^ v.Laid()
	if got, want := len(handButtons(t, v)), len(domino.Rules{}.Legal(v)); got != want || got < 20 {
		t.Errorf("%d buttons for %d moves", got, want)
	}
}

func TestOnlyPlayersHaveAHand(t *testing.T) {
	spectator, leaver := example(), example(domino.NewTile(1, 1))
	spectator.Seat, leaver.Gone = games.Nobody, []int{0}
	for _, v := range []domino.View{spectator, leaver} {
		_, err := Board{}.Panel(v, render.Hand, testScene())
		if text, _ := render.Refusal(words.English, "domino", err); !strings.HasPrefix(text, "You have no tiles") {
			t.Errorf("seat %d is told %q", v.Seat, text)
		}
	}
}

func TestLabelsCanBeTypedInEveryLanguage(t *testing.T) {
	g := gametest.Begin(t, games.Adapt(domino.Rules{}), games.Options{"variant": "fives"}, 2, 1, nil)
	for ; !g.Over(); g.Step(t) {
		v, scene := g.View(games.SeatedAt(g.Mover())).(domino.View), testScene()
		scene.Language = words.Languages()[len(g.Log)%3]
		for _, move := range g.Legal(v.Seat) {
			label := Board{}.Label(v, move, scene)
			if read, err := g.Read(v.Seat, label); read != move {
				t.Fatalf("%q is read as %q (%v), want %q", label, read, err, move)
			}
		}
	}
}

func TestTheTextBoardIsComplete(t *testing.T) {
	v := example(domino.NewTile(4, 4))
	v.Turns = append(v.Turns, domino.Turn{Tile: domino.NewTile(5, 2), Arm: domino.Up})
	v.Round, v.Last = 2, domino.Reckoning{Round: 1, Hands: []domino.Set{0, domino.Set(0).With(domino.NewTile(6, 1))}, Points: []int{7, 0}}
	const want = `Fives to 200 points. Round 2.
Open ends: 5, 3, 2 and 0. Sum: 3 + 0 + 2 = 5.
The line, end to end: 3-5, 5-5, 5-0.
The spinner is 5-5.
Up from the spinner: 5-2.
Last laid: 5-2.
Boneyard: 14 tiles.
Red, to play: 1 tile, 10 points.
Yellow: 5 tiles, 10 points.
Left in hand after round 1:
Red: went out, +7 points.
Yellow: 6-1 (7 pips).`
	if got := (Board{}).Text(v, testScene()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if status := (Board{}).Status(v, testScene()); !strings.Contains(status, "Red **10** (+7) · Yellow **10**") {
		t.Errorf("the status lacks the score or the reckoning: %s", status)
	}
}

func TestEveryEventAndRefusalHasWords(t *testing.T) {
	kinds := []string{
		domino.EventRolled, domino.EventPicked, domino.EventLot, domino.EventDealt, domino.EventLed, domino.EventLaid,
		domino.EventSpinner, domino.EventSpinnerOpen, domino.EventDrew, domino.EventSkipped, domino.EventOut,
		domino.EventBlocked, domino.EventCounted, domino.EventPenalised, domino.EventRoundWon, domino.EventRoundTied,
		domino.EventGameTied, domino.EventLeft,
	}
	rules, v := domino.Rules{}, example(domino.NewTile(3, 0), domino.NewTile(4, 4))
	block := domino.View{Public: domino.Public{Variant: domino.Block}, Hand: v.Hand}
	_, target := rules.Settle(games.Options{"variant": "block", "target": "300"})
	_, ending := rules.Settle(games.Options{"variant": "fives", "ending": "blocked"})
	_, mustDraw := rules.Parse(example(domino.NewTile(4, 4)), "pass")
	_, noDrawing := rules.Parse(block, "draw")
	refusals := []error{target, ending, mustDraw, noDrawing}
	for _, typed := range []string{"?", "9-9", "1-1", "4-4", "3-0", "3-0 on 5", "draw"} {
		_, err := rules.Parse(v, typed)
		refusals = append(refusals, err)
	}
	for _, language := range words.Languages() {
		var texts []string
		for _, kind := range kinds {
			texts = append(texts, Board{}.Tell(games.Event{Kind: kind, Numbers: []int{1, 5}}, render.Scene{Language: language}))
		}
		for _, err := range refusals {
			text, _ := render.Refusal(language, "domino", err)
			texts = append(texts, text)
		}
		for i, text := range texts {
			if text == "" || strings.Contains(text, words.Missing) || slices.Index(texts, text) != i {
				t.Errorf("%s: text %d is %q", language, i, text)
			}
		}
	}
}

// The shared suite looks at some steps. This looks at every seat at every step
// of two rounds, in which a player leaves.
func TestNothingShownDependsOnASecret(t *testing.T) {
	suite, board, scene := dominotest.Suite(), Board{}, testScene()
	for _, variant := range []string{"block", "fives"} {
		g := gametest.Begin(t, suite.Game, games.Options{"variant": variant}, 3, 5, nil)
		for ; g.View(games.Spectator()).(domino.View).Round < 3 && !g.Over(); g.Step(t) {
			if len(g.Log) == 8 {
				g.Do(t, games.Resign, 2)
			}
			for seat := games.Nobody; seat < g.Seats(); seat++ {
				shown := func(state games.State) []any {
					v := state.View(games.SeatedAt(seat)).(domino.View)
					all := []any{v, board.Text(v, scene), board.Alt(v, scene), board.Status(v, scene), board.Controls(v, scene), state.Legal(seat)}
					if seat == len(g.Log)%4-1 {
						panel, err := board.Panel(v, render.Hand, scene)
						all = append(all, panel, err, board.Picture(v, scene))
					}
					for _, tile := range domino.FullSet.Tiles() {
						_, err := state.Read(seat, tile.String())
						all = append(all, err)
					}
					return all
				}
				if plain, disguised := suite.Twins(t, g, games.SeatedAt(seat)); !reflect.DeepEqual(shown(plain), shown(disguised)) {
					t.Fatalf("%s, step %d: seat %d is shown a secret", variant, len(g.Log), seat)
				}
			}
		}
	}
}

func TestAHintShowsTheTileInPlace(t *testing.T) {
	v := example(domino.NewTile(5, 2))
	after := example(domino.NewTile(5, 2))
	after.Turns = append(after.Turns, domino.Turn{Tile: domino.NewTile(5, 2), Arm: domino.Up})
	if !bytes.Equal(Board{}.Point(v, "5-2", testScene()), Board{}.Picture(after, testScene())) {
		t.Error("the hint does not show 5-2 on the spinner")
	}
}

func TestTheFullestPictureKeepsItsLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	v, scene := allDown(domino.Fives, [4]int{1, 1, 1, 1}, random), testScene()
	hands := []domino.Set{domino.Suit(6), domino.Suit(5) | domino.Suit(1), domino.Suit(4), domino.Suit(3)}
	v.Reason, v.Mover, v.Last = games.Completed, games.Nobody, domino.Reckoning{Round: v.Round, Hands: hands, Points: []int{0, 0, 0, 123}}
	for _, name := range canvastest.HostileNames() {
		scene.Names = slices.Repeat([]string{name}, 4)
		canvastest.Check(t, Board{}.Picture(v, scene))
	}
}
