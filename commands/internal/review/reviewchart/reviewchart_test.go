package reviewchart

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"spelbord/games/review"
	"spelbord/render"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

func TestTheWildestGameFitsItsFile(t *testing.T) {
	random, names := rand.New(rand.NewPCG(1, 2)), canvastest.HostileNames()
	for i, turns := range []int{1, 2, 60, 300, 3001} {
		chart := Chart{Luck: true, Report: review.Report{Sides: [2]review.Side{{Decisions: 1, Accuracy: 1, Luck: -1.23}}}}
		for turn := range turns {
			chart.Chances, chart.Ticks = append(chart.Chances, random.Float64()), append(chart.Ticks, Tick{Turn: turn, Label: "88"})
			if turn+1 < turns {
				chart.Mistakes = append(chart.Mistakes, review.Mistake{Turn: turn, Seat: turn % 2, Grade: review.Blunder, Cost: random.Float64()})
			}
		}
		canvastest.Check(t, Picture(chart, render.Scene{Language: words.Languages()[i%3], Names: names[i:], Facing: i % 2}))
	}
}

func TestTheReadersShareRisesFromTheFoot(t *testing.T) {
	chart := Chart{Report: review.Report{Chances: []float64{0.8, 0.8}}}
	for facing, want := range [2][3]int{{1, 0, 0}, {0, 0, 1}} { // whose colour is near the top, above the middle, and near the foot
		picture := canvastest.Check(t, Picture(chart, render.Scene{Facing: facing}))
		for i, y := range []int{graphHeight / 10, graphHeight * 4 / 10, graphHeight * 9 / 10} {
			if got := picture.At(graphLeft+graphWidth/2, graphTop+y); got != color.RGBAModel.Convert(seatColor(want[i])) {
				t.Errorf("facing %d, the graph has %v at %d, want the colour of seat %d", facing, got, y, want[i])
			}
		}
	}
}
