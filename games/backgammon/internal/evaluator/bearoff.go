package evaluator

import (
	"sync"

	"spelbord/games/backgammon"
)

// home counts a side's checkers on the points 1 to 6. Its first place is unused.
type home [backgammon.Home + 1]uint8

const (
	homeCount = 54264 // the ways to put up to 15 checkers on six points

	// mostRolls is where the count of rolls is cut off. Fifteen checkers on the six
	// point need more about once in a million times.
	mostRolls = 20
)

// ranks[k][n] is how many ways there are to put fewer than n checkers on k+1 points.
var ranks = func() (ranks [backgammon.Home][backgammon.Checkers + 1]uint16) {
	for k := range ranks {
		for n := 1; n <= backgammon.Checkers; n++ {
			if k == 0 {
				ranks[k][n] = ranks[k][n-1] + 1
			} else {
				ranks[k][n] = ranks[k][n-1] + ranks[k-1][n]
			}
		}
	}
	return ranks
}()

// number is the home's place in the table. Every move lowers it.
func (h *home) number() (number uint16) {
	var checkers uint8
	for k := range ranks {
		checkers += h[backgammon.Home-k]
		number += ranks[k][checkers]
	}
	return number
}

// next appends the number of each home that one die can lead to.
func (h home) next(die int, numbers []uint16) []uint16 {
	for from := backgammon.Home; from > 0; from-- {
		if h[from] > 0 && (from >= die || len(numbers) == 0) {
			after := h
			after[from]--
			after[max(from-die, backgammon.Off)]++
			numbers = append(numbers, after.number())
		}
	}
	return numbers
}

// bearoff knows for each home how many rolls it takes to bear off, with the plays
// that need the fewest on average.
type bearoff struct {
	mean  [homeCount]float32
	rolls [homeCount][mostRolls]float32 // the chance of needing just so many
}

// bearoffs works the table out at its first use, in about a tenth of a second.
var bearoffs = sync.OnceValue(func() *bearoff {
	homes := make([]home, homeCount)
	var place func(h home, point int, left uint8)
	place = func(h home, point int, left uint8) {
		if point == backgammon.Off {
			homes[h.number()] = h
			return
		}
		for h[point] = 0; h[point] <= left; h[point]++ {
			place(h, point-1, left-h[point])
		}
	}
	place(home{}, backgammon.Home, backgammon.Checkers)

	b, ends := new(bearoff), make([]dieEnds, homeCount)
	b.rolls[0][0] = 1
	for number := 1; number < homeCount; number++ {
		b.solve(number, homes[number], ends)
	}
	return b
})

// dieEnds are the best homes that one to four moves of each die lead to.
type dieEnds [7][4]uint16

// solve fills in one home, from those with lower numbers.
func (b *bearoff) solve(number int, h home, ends []dieEnds) {
	var buffer [7][backgammon.Home]uint16
	var next [7][]uint16
	better := func(x, y uint16) uint16 {
		if b.mean[y] < b.mean[x] {
			return y
		}
		return x
	}
	// then is the best end of a first die, and so many more moves of a second.
	then := func(first, second, moves int) uint16 {
		best := ends[next[first][0]][second][moves-1]
		for _, n := range next[first][1:] {
			best = better(best, ends[n][second][moves-1])
		}
		return best
	}
	for die := 1; die <= 6; die++ {
		next[die] = h.next(die, buffer[die][:0])
		best := next[die][0]
		for _, n := range next[die] {
			best = better(best, n)
		}
		ends[number][die] = [4]uint16{best, then(die, die, 1), then(die, die, 2), then(die, die, 3)}
	}
	mean, rolls := float32(1), &b.rolls[number]
	for _, roll := range Rolls {
		high, low := roll.Dice[0], roll.Dice[1]
		end := ends[number][high][3]
		if high != low {
			end = better(then(high, low, 1), then(low, high, 1))
		}
		chance := roll.Ways / 36
		mean += float32(chance * b.mean[end])
		for n, later := range b.rolls[end][:mostRolls-1] {
			rolls[n+1] += float32(chance * later)
		}
	}
	b.mean[number] = mean
}

// win is the chance that the mover is off first. Both sides must be home.
func (b *bearoff) win(p *backgammon.Position) float32 {
	mine, theirs := &b.rolls[(*home)(p[0][:]).number()], &b.rolls[(*home)(p[1][:]).number()]
	var win, slower float32
	for n := mostRolls - 1; n > 0; n-- {
		slower += theirs[n]
		win += float32(mine[n] * slower)
	}
	return min(win, 1)
}
