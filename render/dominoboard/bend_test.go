package dominoboard

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

// allDown lays all 28 tiles in a random legal order. Each arm is chosen in
// proportion to its weight, so that some grow far longer than others.
func allDown(variant domino.Variant, weights [4]int, random *rand.Rand) domino.View {
	for {
		v := domino.View{
			Public: domino.Public{Variant: variant, Target: 200, Round: 3, Scores: []int{145, 85, 120, 60}},
			Seat:   games.Nobody, Sizes: []int{0, 0, 0, 0},
		}
		ends, left := domino.NewEnds(variant), domino.FullSet
		for left&ends.Fitting() != 0 {
			var chosen domino.Turn
			total := 0
			for _, tile := range (left & ends.Fitting()).Tiles() {
				for arm := range domino.Arm(max(ends.Open, 1)) {
					// The rules cover the right side of a lone double first.
					if ends.Open > 0 && !tile.Shows(int(ends.At[arm].Number)) || len(v.Turns) == 1 && !slices.Contains(ends.Ways(tile, nil), arm) {
						continue
					}
					if total += weights[arm]; random.IntN(total) < weights[arm] {
						chosen = domino.Turn{Tile: tile, Arm: arm}
					}
				}
			}
			ends.Lay(chosen.Tile, chosen.Arm)
			v.Turns, left = append(v.Turns, chosen), left.Without(chosen.Tile)
		}
		if left == 0 {
			return v
		}
	}
}

func someWeights(random *rand.Rand) (weights [4]int) {
	for arm := range weights {
		weights[arm] = []int{1, 1, 30, 1000}[random.IntN(4)]
	}
	return weights
}

func testScene() render.Scene {
	return render.Scene{Language: words.English, Names: []string{"Red", "Yellow", "Blue", "Green"}}
}

func TestEveryLayoutFits(t *testing.T) {
	// A table that is higher than wide would be shrunk to fit a screen.
	const tallest = feltWidth
	for _, variant := range []domino.Variant{domino.Block, domino.Fives} {
		random := rand.New(rand.NewPCG(1, 2))
		longestArm, fourArms, highest := 0, 0, 0
		for order := range 150 {
			v := allDown(variant, someWeights(random), random)
			if order%10 == 0 {
				canvastest.Check(t, Board{}.Picture(v, testScene()))
			}
			layout, _ := v.Layout()
			for _, arm := range layout.Arms {
				longestArm = max(longestArm, len(arm))
			}
			if len(layout.Arms[domino.Up]) > 0 && len(layout.Arms[domino.Down]) > 0 {
				fourArms++
			}
			for ; len(v.Turns) > 0; v.Turns = v.Turns[:len(v.Turns)-1] {
				table := newTable(v)
				highest = max(highest, table.height())
				if err := checkTable(v, table); err != nil {
					t.Fatalf("%s, order %d, %d tiles: %v\n%v", variant, order, len(v.Turns), err, v.Turns)
				}
			}
		}
		t.Logf("%s: longest arm %d, %d with four arms, highest table %d px", variant, longestArm, fourArms, highest)
		if longestArm < 24 || (fourArms > 30) != (variant == domino.Fives) || highest > tallest {
			t.Errorf("%s: the orders are too tame, or a table is too high", variant)
		}
	}
}

// checkTable judges a table by its pixels' geometry alone.
func checkTable(v domino.View, table table) error {
	if onPhone := table.tiles.cell * 350 / canvas.Width; onPhone < 18 {
		return fmt.Errorf("half a tile is %d px on a phone", onPhone)
	}
	cloth := canvas.Box(0, 0, feltWidth, table.height())
	pieces, ends := table.placed(cloth), v.Ends()
	var shown domino.Set
	joints, labels := 0, 0
	for i, a := range pieces {
		box := table.tiles.box(a.inner, a.outer)
		if !box.Inset(-6).In(cloth) {
			return fmt.Errorf("%+v leaves the cloth %v", a, cloth)
		}
		if a.label {
			labels++
			a.link.Inner = int(ends.At[a.arm].Number)
			a.link.Outer = a.link.Inner
		} else {
			shown = shown.With(a.link.Tile())
		}
		for _, b := range pieces[:i] {
			if box.Overlaps(table.tiles.box(b.inner, b.outer)) {
				return fmt.Errorf("%+v overlaps %+v", a, b)
			}
			joined, match := touching(table.tiles, a, b)
			if joined && (!match || b.label || a.label && b.link.Tile() != ends.At[a.arm].Tile) {
				return fmt.Errorf("%+v touches %+v without matching it", a, b)
			}
			if joined {
				joints++
			}
		}
	}
	if shown.Len() != len(v.Turns) || labels != int(ends.Open) || joints != len(pieces)-1 || len(pieces) != shown.Len()+labels {
		return fmt.Errorf("%d tiles, %d labels and %d joints are shown", shown.Len(), labels, joints)
	}
	return nil
}

// touching reports whether any halves of two pieces share an edge, and whether
// all that do show the same number.
func touching(set tileSet, a, b piece) (joined, match bool) {
	halves := func(p piece) map[image.Point]int {
		return map[image.Point]int{p.inner: p.link.Inner, p.outer: p.link.Outer}
	}
	if !set.box(a.inner, a.outer).Inset(-1).Overlaps(set.box(b.inner, b.outer)) {
		return false, true
	}
	match = true
	for here, number := range halves(a) {
		for there, other := range halves(b) {
			if shared := set.box(here, here).Inset(-1).Intersect(set.box(there, there)); shared.Dx()*shared.Dy() > 1 {
				joined, match = true, match && number == other
			}
		}
	}
	return joined, match
}

func BenchmarkPicture(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 4))
	views := make([]domino.View, 64)
	for i := range views {
		views[i] = allDown(domino.Fives, someWeights(random), random)
	}
	canvastest.Benchmark(b, func(i int) []byte { return Board{}.Picture(views[i%len(views)], testScene()) })
}
