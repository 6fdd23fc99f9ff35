package games

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Strength is how well [Even] plays in one game. Each game has a scale of its own.
type Strength int

// The ends of every game's scale.
const (
	Weakest   Strength = 1
	Strongest Strength = 100
)

// Level is [Even] at this strength, which is how a [Computer] and a [Guesser] are told of it.
func (s Strength) Level() Level { return Even + Level(":"+strconv.Itoa(int(s))) }

// Strength is the inverse of [Strength.Level]. It reports whether the level is
// [Even], which by itself stands for the middle of the scale.
func (l Level) Strength() (s Strength, even bool) {
	name, number, _ := strings.Cut(string(l), ":")
	if Level(name) != Even {
		return 0, false
	}
	n, err := strconv.Atoi(number)
	if err != nil {
		return Strongest / 2, true
	}
	return min(max(Strength(n), Weakest), Strongest), true
}

// Between reads a trait off a row of at least two values, which stand evenly
// spaced from the weakest to the strongest.
func (s Strength) Between(values ...float64) float64 {
	at := float64(s-Weakest) * float64(len(values)-1) / float64(Strongest-Weakest)
	below := min(int(at), len(values)-2)
	return values[below] + (at-float64(below))*(values[below+1]-values[below])
}

// Adaptive is implemented by a [Computer] that plays [Even].
type Adaptive interface{ Ladder() Ladder }

// Ladder describes one game's scale of strength.
type Ladder struct {
	First              Strength // against somebody that it has never played
	Easy, Medium, Hard Strength // about where those levels stand

	// Lead is about how much stronger a player must be to win three games of four.
	// The more luck a game has, the larger it is, and so are the steps.
	Lead float64
}

// Nearest is the one of [Levels] that plays most like a strength.
func (l Ladder) Nearest(s Strength) Level {
	switch {
	case 2*s <= l.Easy+l.Medium:
		return Easy
	case 2*s <= l.Medium+l.Hard:
		return Medium
	}
	return Hard
}

// Bout is one game of a player's against [Even]. The tags are the stored format.
type Bout struct {
	Strength Strength `cbor:"1,keyasint" json:"strength"`
	Score    float64  `cbor:"2,keyasint" json:"score"` // the player's: 1 for a win, and 0 for a loss
}

// NewBout scores a player's place by the share of the computers that they came
// ahead of. A tie counts half.
func NewBout(strength Strength, place int, computers []int) Bout {
	halves := 0
	for _, other := range computers {
		halves += 1 + cmp.Compare(other, place)
	}
	return Bout{strength, float64(halves) / float64(2*len(computers))}
}

const (
	// BoutsKept is how many of a player's latest bouts bear on the next.
	BoutsKept = 30

	// fading is what a bout counts for beside the one after it, since people improve.
	fading = 0.92

	// upset is the least chance of any result. Anybody can lose by a slip or by
	// leaving, and one such game must not undo the rest.
	upset = 0.01

	// beyond is how many leads past either end of the scale a player may be. Without
	// it a lucky run would pull the strength away from an end too soon.
	beyond = 2

	// longestStep keeps one win over a beginner from bringing out a master.
	longestStep = 20
)

// Next is the strength for a player's next game, given their bouts from the oldest.
//
// It is the median of how strong they may be, by Bayes' rule. While little is known
// a result moves it far, and later ones less and less. A bout at any strength counts
// for what it shows, so games may overlap or be shared with other people.
func (l Ladder) Next(bouts []Bout) Strength {
	margin := Strength(beyond * l.Lead)
	low, next := Weakest-margin, l.First
	evidence := make([]float64, Strongest+margin-low+1) // the log of the results' chance, by the player's strength
	for _, bout := range bouts[max(len(bouts)-BoutsKept, 0):] {
		for i := range evidence {
			behind := float64(bout.Strength-low) - float64(i)
			win := upset + (1-2*upset)/(1+math.Exp(math.Log(3)*behind/l.Lead))
			evidence[i] = fading*evidence[i] + bout.Score*math.Log(win) + (1-bout.Score)*math.Log(1-win)
		}
		median := low + Strength(weightedMedian(evidence, int(l.First-low)))
		next = min(max(median, next-longestStep, Weakest), next+longestStep, Strongest)
	}
	return next
}

// weightedMedian is the index that has half of the likelihood below it, when an
// index was at first as likely to be below the given one as not.
func weightedMedian(logs []float64, first int) int {
	sums, total := make([]float64, len(logs)), 0.0
	for i, log := range logs {
		among := first
		if i >= first {
			among = len(logs) - first
		}
		total += math.Exp(log) / float64(among)
		sums[i] = total
	}
	median, _ := slices.BinarySearch(sums, total/2)
	return median
}
