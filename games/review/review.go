// Package review is the contract between a game's judge, which finds out how
// well a finished game was played, and the code that shows its findings. A game
// that can be reviewed has two seats.
package review

import (
	"cmp"
	"context"
	"slices"

	"spelbord/games"
)

// Judge reviews a game whose view is V. The same turns always give the same
// report, and the work is bounded however many they are. It fails only if run does.
type Judge[V any] func(turns []Turn[V], run Runner) (Report, error)

// Runner does one short job of a [Judge], when its turn comes among other heavy
// work. If the job's context ends, the runner gives an error.
type Runner func(job func(context.Context)) error

// Report is what a judge has found. It holds no words and no names.
type Report struct {
	// First is the first turn that was judged. It is 0 unless the game was too long.
	First int

	// Chances has seat 0's chance of winning, from 0 to 1, at each turn from First on.
	Chances []float64

	Sides    [2]Side
	Mistakes []Mistake // in the order that they were made
}

// Side is how one seat did.
type Side struct {
	Decisions int     // how many of its moves had an alternative
	Accuracy  float64 // from 0 to 1

	// Luck is the chance of winning that its own rolls added, beyond average ones.
	// Lost is the chance that its decisions gave away. A game without dice has neither.
	Luck, Lost float64

	Remarks []games.Event // for the game's board to put into words
}

// Grade is how bad a mistake was.
type Grade string

// The grades.
const (
	Bad     Grade = "mistake"
	Blunder Grade = "blunder"
)

// Mistake is a move that was clearly worse than another.
type Mistake struct {
	Turn   int // its index among the turns
	Seat   int
	Grade  Grade
	Better string

	// Best and Played are the mover's chance of winning after each of the two moves.
	Best, Played float64

	// Cost ranks the mistakes of one game. Its unit is the judge's own.
	Cost float64

	// Faults say what was wrong with the move, and Merits what the better one
	// leads to. The game's board puts them into words.
	Faults, Merits []games.Event
}

// Count says how many mistakes of a grade a seat made.
func (r Report) Count(seat int, grade Grade) (count int) {
	for _, m := range r.Mistakes {
		if m.Seat == seat && m.Grade == grade {
			count++
		}
	}
	return count
}

// Costliest lists the mistakes with the worst first.
func (r Report) Costliest() []Mistake {
	return slices.SortedStableFunc(slices.Values(r.Mistakes), func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
}

// For turns seat 0's chance of winning into a seat's, and that back again.
func For(seat int, chance float64) float64 {
	if seat == 0 {
		return chance
	}
	return 1 - chance
}

// Adapt hides the type of a judge's view. The result must be given that game's views.
func Adapt[V any](judge Judge[V]) Judge[any] {
	return func(turns []Turn[any], run Runner) (Report, error) {
		typed := make([]Turn[V], len(turns))
		for i, turn := range turns {
			typed[i] = Turn[V]{turn.View.(V), turn.Step}
		}
		return judge(typed, run)
	}
}
