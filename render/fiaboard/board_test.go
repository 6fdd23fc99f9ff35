package fiaboard

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/boardtest"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

var english = render.Scene{Language: words.English, Names: []string{"Anna", "Björn", "Chidi", "Dagny"}}

func TestSuite(t *testing.T) {
	boardtest.Run(t, gametest.Suite[fia.State]{
		Game:    games.Adapt(fia.Rules{}),
		Options: []games.Options{{}, {"finish": "bounce", "passing": "allowed", "pieces": "2"}},
	}, Board{})
}

func TestTheBoardHas57Dots(t *testing.T) {
	grid := func(color fia.Color, step int) image.Point { // as row and column
		p := dotAt(color, step).Sub(middle()).Div(cell)
		return image.Pt(p.Y+5, p.X+5)
	}
	for step, want := range map[int]image.Point{
		1: {4, 0}, 2: {4, 1}, 3: {4, 2}, 4: {4, 3}, 5: {4, 4}, 6: {3, 4}, 7: {2, 4}, 8: {1, 4}, 9: {0, 4}, 10: {0, 5},
		40: {5, 0}, 41: {5, 1}, 44: {5, 4}, 45: {5, 5},
	} {
		if got := grid(fia.Red, step); got != want {
			t.Errorf("step %d is at %v, want %v", step, got, want)
		}
	}
	dots := map[image.Point]bool{}
	for color := fia.Red; color <= fia.Green; color++ {
		for step := 1; step <= fia.Centre; step++ {
			p := grid(color, step)
			dots[p] = true
			if next := grid((color+1)%4, step); next != image.Pt(p.Y, 10-p.X) {
				t.Errorf("colour %d's step %d is at %v, and the next colour's at %v", color, step, p, next)
			}
			if d := p.Sub(grid(color, max(step-1, 1))); step > 1 && d.X*d.X+d.Y*d.Y != 1 {
				t.Errorf("colour %d's step %d is not beside the one before", color, step)
			}
		}
	}
	if len(dots) != 57 {
		t.Errorf("%d dots", len(dots))
	}
}

func view(die int, steps ...[fia.MostPieces]int) fia.View {
	v := fia.View{State: fia.State{Position: fia.Position{Seats: len(steps), Pieces: 4, Bounce: true}, Die: die, LastRoll: fia.Roll{Face: die}}}
	copy(v.Steps[:], steps)
	return v
}

func TestAButtonSaysWhatItDoes(t *testing.T) {
	for want, v := range map[string]fia.View{
		"Roll the die": view(0, [4]int{}, [4]int{}),
		"Piece 1: out of the nest|Piece 2: knock out Blue|Two pieces out":  view(6, [4]int{0, 17, 0, 45}, [4]int{3}),
		"Piece 1: enter and knock out Blue|Two pieces out: knock out Blue": view(6, [4]int{}, [4]int{21, 26}),
		"Piece 1: forward 2|Piece 2: into the lane|Piece 3: go home":       view(2, [4]int{5, 39, 43}, [4]int{}),
		"Piece 1: bounce back": view(5, [4]int{43}, [4]int{}),
	} {
		var labels []string
		for _, button := range slices.Concat(Board{}.Controls(v, english).Buttons...) {
			labels = append(labels, Board{}.Label(v, button.Move, english))
		}
		if got := strings.Join(labels, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheTextBoardSaysWhoIsInReach(t *testing.T) {
	want := `**● Red**, Anna
- Pieces 1 and 3: in the nest
- Piece 2: step 17, 4 behind Blue
- Piece 4: home
**■ Blue**, Björn
- Piece 1: step 3
- Piece 2: in the lane, 3 from home
- Pieces 3 and 4: step 1
`
	if got := (Board{}).Text(view(0, [4]int{0, 17, 0, 45}, [4]int{3, 42, 1, 1}), english); !strings.HasPrefix(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

func TestEveryRefusalHasWords(t *testing.T) {
	codes := map[string]bool{}
	for die := range 7 {
		for _, steps := range [][4]int{{0, 1, 3, 45}, {2, 9, 20, 44}} {
			v := view(die, steps, [4]int{})
			v.Bounce = false
			for _, typed := range []string{"roll", "1", "2", "3", "4", "5", "pair", "enter", "3: 1-2"} {
				_, err := fia.Rules{}.Parse(v, typed)
				for _, language := range words.Languages() {
					if text, refused := render.Refusal(language, "fia", err); strings.Contains(text, words.Missing) {
						t.Errorf("%v has no words in %s", err, language)
					} else if refused {
						codes[strings.Fields(err.Error())[0]] = true
					}
				}
			}
		}
	}
	if len(codes) != 11 {
		t.Errorf("only %v were met", codes)
	}
}

// busy has all sixteen pieces out, a knock just made and a roll to use.
func busy(variant int) fia.View {
	v := view(3, [4]int{2, 14, 27, 42}, [4]int{1, 1, 7, 23}, [4]int{4 + variant%3, 12, 28, 41}, [4]int{4, 9, 26, 43})
	v.Steps[0][0] += variant / 3 % 3
	v.LastMove = fia.Made{Roll: fia.Roll{Seat: 3, Face: 5}, Move: fia.Move{Piece: 1, From: 4, To: 9}, Knocked: true}
	v.Steps[3][0] = 1
	return v
}

func TestThePictureMarksTheLastMoveAndAHint(t *testing.T) {
	v := busy(0)
	marked := Board{}.Picture(v, english)
	canvastest.Check(t, Board{}.Picture(v, render.Scene{Names: canvastest.HostileNames()}))
	if bytes.Equal(marked, Board{}.Point(v, v.Choices()[0].String(), english)) {
		t.Error("a hint looks like any board")
	}
	if v.LastMove = (fia.Made{}); bytes.Equal(marked, Board{}.Picture(v, english)) {
		t.Error("the last move does not show")
	}
}

func BenchmarkPicture(b *testing.B) {
	canvastest.Benchmark(b, func(i int) []byte { return Board{}.Picture(busy(i), english) })
}
