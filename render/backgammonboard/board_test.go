package backgammonboard

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/boardtest"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

func english() render.Scene {
	return render.Scene{Language: words.English, Names: []string{"Anna", "Bo"}}
}

func rolled(sides backgammon.Position, a, b int) backgammon.View {
	return backgammon.View{State: backgammon.State{
		Game: 1, Sides: sides, Phase: backgammon.Playing, Dice: backgammon.Rolled(a, b), Cube: 1, Owner: games.Nobody,
	}}
}

func labels(controls render.Controls) []string {
	var rows []string
	for _, row := range controls.Buttons {
		var texts []string
		for _, choice := range row {
			texts = append(texts, choice.Label)
		}
		rows = append(rows, strings.Join(texts, ", "))
	}
	return rows
}

func TestSuite(t *testing.T) {
	boardtest.Run(t, gametest.Suite[backgammon.State]{
		Game: games.Adapt(backgammon.Rules{}), Options: []games.Options{{}, {"cube": "true"}, {"match": "2"}},
	}, Board{})
}

func TestAPlayIsBuiltStepByStep(t *testing.T) {
	v := rolled(backgammon.Opening(), 6, 5)
	controls := Board{}.Controls(v, english())
	for _, c := range []struct {
		rows []string
		tap  string
	}{
		{[]string{"24/18, 13/7, 8/2", "13/8, 8/3"}, "13/7"},
		{[]string{"13/8, 8/3, 7/2", "Undo"}, "Undo"},
		{[]string{"24/18, 13/7, 8/2", "13/8, 8/3"}, "24/18"},
		{[]string{"18/13, 13/8, 8/3", "Undo"}, "18/13"},
	} {
		if got := labels(controls); !slices.Equal(got, c.rows) {
			t.Fatalf("before %s the buttons are %q, want %q", c.tap, got, c.rows)
		}
		buttons := slices.Concat(controls.Buttons...)
		tapped := buttons[slices.IndexFunc(buttons, func(b render.Choice) bool { return b.Label == c.tap })]
		panel, err := Board{}.Panel(v, tapped.Draft, english())
		if err != nil {
			t.Fatal(err)
		}
		controls = panel.Controls
	}
	if got := labels(controls); !slices.Equal(got, []string{"Confirm, Undo"}) || controls.Buttons[0][0].Move != "24/13" {
		t.Errorf("a whole play has the controls %+v", controls)
	}
}

func TestAStepThatStrandsADieIsNeitherOfferedNorTaken(t *testing.T) {
	v := rolled(backgammon.Position{{6: 13, 8: 1, 24: 1}, {21: 2, 9: 2, 7: 3, 6: 4, 5: 4}}, 6, 2)
	if got := labels(Board{}.Controls(v, english()))[0]; got != "24/22 8/2" {
		t.Errorf("the board offers %q", got)
	}
	for _, draft := range []string{"play 8/6", "play 24/22 8/2 6/4", "play ", "", "resign x"} {
		if _, err := (Board{}).Panel(v, draft, english()); err == nil {
			t.Errorf("the draft %q opens a panel", draft)
		}
	}
}

func TestTooManyStepsForButtonsBecomeMenus(t *testing.T) {
	sides := backgammon.Position{{}, {backgammon.Off: 14, 1: 1}}
	for point := 7; point < 22; point++ {
		sides[0][point] = 1
	}
	menus := Board{}.Controls(rolled(sides, 2, 1), english()).Menus
	if len(menus) != 2 || len(menus[0].Choices) != 15 || len(menus[1].Choices) != 15 {
		t.Errorf("the menus are %+v", menus)
	}
}

func TestResigningByButtonsStatesEachPrice(t *testing.T) {
	v := rolled(backgammon.Opening(), 6, 5)
	v.Cube = 2
	var got []string
	for _, move := range (backgammon.Rules{}).Concessions(v) {
		got = append(got, Board{}.Label(v, backgammon.Rules{}.Format(v, move), english()))
	}
	want := []string{"Offer 2 points (single game)", "Offer 4 points (gammon)", "Resign: lose 6 points (backgammon)"}
	if !slices.Equal(got, want) {
		t.Errorf("the buttons are %q", got)
	}
}

func TestTheTextBoardUsesTheMoversNumbers(t *testing.T) {
	v := rolled(backgammon.Position{{backgammon.Off: 12, 2: 2, 1: 1}, {backgammon.Bar: 1, 6: 14}}, 6, 5)
	v.Turn, v.HasCube, v.Cube, v.Owner = backgammon.Dark, true, 4, backgammon.Light
	const want = `The points are numbered for Dark, who moves from 24 down to 1.
**Dark (Bo), 109 pips**
1 on the bar, 14 on 6.
**Light (Anna), 5 pips**
1 on 24, 2 on 23, 12 borne off.
The dice show 6-5.
Light owns the cube, on 4.`
	if got := (Board{}).Text(v, english()); got != want {
		t.Errorf("the text board is:\n%s", got)
	}
}

func TestTheEventsOfAMatchHaveWords(t *testing.T) {
	g := gametest.Begin(t, games.Adapt(backgammon.Rules{}), games.Options{"match": "25"}, 2, 1, nil)
	var story []string
	for _, move := range []string{"resign single", "reject", "resign gammon", "accept", "", "double", "take", "resign"} {
		if move == "" {
			move = g.Legal(g.Mover())[0]
		}
		g.Move(t, g.Mover(), move)
		for _, language := range words.Languages() {
			scene := english()
			scene.Language = language
			story = append(story, boardtest.Story(render.Adapt(Board{}), g.Last.Events, scene)...)
			story = append(story, Board{}.Status(g.View(games.Spectator()).(backgammon.View), scene))
		}
	}
	told := strings.Join(story, "\n")
	if strings.Contains(told, words.Missing) || !strings.Contains(told, "won **6 points** (backgammon 3 × cube 2).\nScore: ") {
		t.Errorf("the match is told as:\n%s", told)
	}
}

func TestLightMovesClockwiseFromEitherSide(t *testing.T) {
	for facing := range 2 {
		l := layout{facing}
		for point := 2; point < backgammon.Bar; point++ {
			from, near := l.point(backgammon.Light, point)
			if to, stillNear := l.point(backgammon.Light, point-1); near == stillNear && near != (to < from) {
				t.Errorf("facing %d, Light's %d/%d goes anticlockwise", facing, point, point-1)
			}
		}
		if _, near := l.point(facing, 1); !near {
			t.Errorf("seat %d's home is on the far side", facing)
		}
	}
}

func TestThePictureShowsEachPartOfTheState(t *testing.T) {
	base := rolled(backgammon.Opening(), 6, 5)
	base.Length, base.HasCube = 5, true
	seen := map[string]string{string(Board{}.Picture(base, english())): "nothing"}
	for part, change := range map[string]func(*backgammon.View){
		"the turn":      func(v *backgammon.View) { v.Turn = backgammon.Dark },
		"the dice":      func(v *backgammon.View) { v.Dice[1] = 4 },
		"the cube":      func(v *backgammon.View) { v.Cube = 1 << 20 },
		"its owner":     func(v *backgammon.View) { v.Owner = backgammon.Dark },
		"the score":     func(v *backgammon.View) { v.Score[0] = 3 },
		"Crawford":      func(v *backgammon.View) { v.Crawford = 1 },
		"the last play": func(v *backgammon.View) { v.Last.Steps = []backgammon.Step{{From: 13, To: 8, Die: 5}} },
	} {
		v := base
		change(&v)
		picture := Board{}.Picture(v, english())
		if other, ok := seen[string(picture)]; ok {
			t.Errorf("changing %s looks like changing %s", part, other)
		}
		seen[string(picture)] = part
	}
	one, other := Board{}.Point(base, "24/13", english()), Board{}.Point(base, "13/2", english())
	if canvastest.Check(t, one); bytes.Equal(one, other) {
		t.Error("two plays are pointed out alike")
	}
}

// fullest is a board with every checker apart, doubles to play and long names.
func fullest(seed uint64) (backgammon.View, render.Scene) {
	random := rand.New(rand.NewPCG(seed, 0))
	var sides backgammon.Position
	for i, point := range random.Perm(24) {
		place := [2]int{point + 1, 24 - point}[i%2]
		if sides[i%2][place]++; i < 6 {
			sides[i%2][place]++
		}
	}
	v := rolled(sides, 4, 4)
	v.Length, v.Score, v.HasCube = 25, [2]int{23, 18}, true
	v.Last = backgammon.LastTurn{Seat: backgammon.Dark, Dice: backgammon.Dice{6, 5}}
	return v, render.Scene{Language: words.Swedish, Names: []string{"Åsa Öberg-Wägner & Gösta @ 1969%", "QuizMästare_Björn#8 (Søgård/Ås)"}}
}

func TestTheFullestBoardsKeepTheirSize(t *testing.T) {
	largest := 0
	for seed := range uint64(4) {
		v, scene := fullest(seed)
		plays, position := v.Plays(), v.Position()
		for _, picture := range [][]byte{Board{}.Picture(v, scene), Board{}.Point(v, position.Write(plays[len(plays)/2].Steps()), scene)} {
			canvastest.Check(t, picture)
			largest = max(largest, len(picture))
		}
	}
	_, scene := fullest(0)
	canvastest.Check(t, Board{}.Point(rolled(backgammon.Opening(), 6, 6), "13/7(4)", scene)) // the longest arrows
	t.Log("the largest picture has", largest, "bytes")
}

func BenchmarkPicture(b *testing.B) {
	g := gametest.Begin(b, games.Adapt(backgammon.Rules{}), games.Options{"match": "7"}, 2, 1, nil)
	var views []backgammon.View
	for len(views) < 40 {
		v := g.View(games.Spectator()).(backgammon.View)
		if v.Phase == backgammon.Playing {
			views = append(views, v)
			g.Step(b)
		} else {
			g.Move(b, g.Mover(), "roll")
		}
	}
	canvastest.Benchmark(b, func(i int) []byte { return Board{}.Picture(views[8+i%32], english()) })
}
