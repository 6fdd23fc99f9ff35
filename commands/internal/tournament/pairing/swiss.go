package pairing

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// What a pair costs. From pointsCost upwards, each outweighs the most that all
// before it can add up to in a round.
const (
	rankCost      int64 = 1       // for each step away from the top half meeting the bottom half
	sameSeatCost  int64 = 1 << 9  // if both are due the same seat
	pointsCost    int64 = 1 << 17 // times the square of their difference in half points
	byeRankCost   int64 = 1 << 35 // for each player below the one who gets the bye
	seatFaultCost int64 = 1 << 43
	byePointsCost int64 = 1 << 51 // for each half point of the one who gets the bye
	secondByeCost int64 = 1 << 57
)

// nextInSwiss pairs a round once the one before it is over. It gives nothing if
// those who are left have no pairing in which all meet somebody new.
func (t Tournament) nextInSwiss() (games []Game) {
	round := 1
	for _, g := range t.Games {
		if g.Result == Undecided {
			return nil
		}
		round = max(round, g.Round+1)
	}
	all := t.histories()
	var field []int // best first
	for player, left := range t.Left {
		if !left {
			field = append(field, player)
		}
	}
	if round > t.Rounds || len(field) < 2 {
		return nil
	}
	slices.SortStableFunc(field, func(a, b int) int { return cmp.Compare(all[b].points, all[a].points) })

	var bye []Game
	for i, j := range pairAhead(t.costs(field, all), t.Rounds-round) {
		switch {
		case j == len(field):
			bye = []Game{{Round: round, Board: len(field) / 2, Players: [2]int{field[i], Nobody}, Result: FirstWins}}
		case i < j:
			games = append(games, Game{Round: round, Board: len(games), Players: seat(all, field[i], field[j], len(games)%2 == 1)})
		}
	}
	return append(games, bye...)
}

// costs gives the cost of each pair in a field, by rank. An odd field gets one
// more, whose partner has the bye.
func (t Tournament) costs(field []int, all []history) graph {
	g := newGraph(len(field) + len(field)%2)
	equals, rank := map[float64]int{}, slices.Repeat([]int{Nobody}, len(all))
	for i, player := range field {
		equals[all[player].points]++
		rank[player] = i
	}
	for i, player := range field {
		a := all[player]
		half := equals[a.points] / 2
		for j := i + 1; j < len(field); j++ {
			b := all[field[j]]
			gap, steps := int64(2*(a.points-b.points)), j-i
			if gap == 0 {
				steps = max(steps-half, half-steps)
			}
			cost := rankCost*int64(steps) + pointsCost*gap*gap + seatFaultCost*int64(min(faults(a, b), faults(b, a)))
			if a.claim()*b.claim() > 0 {
				cost += sameSeatCost
			}
			g.set(i, j, cost)
		}
		if len(field) < len(g) {
			cost := byePointsCost*int64(2*a.points) + byeRankCost*int64(len(field)-1-i)
			if a.hadBye {
				cost += secondByeCost
			}
			g.set(i, len(field), cost)
		}
	}
	for _, game := range t.Games {
		if !game.IsBye() && rank[game.Players[0]] != Nobody && rank[game.Players[1]] != Nobody {
			g.set(rank[game.Players[0]], rank[game.Players[1]], noEdge)
		}
	}
	return g
}

// pairAhead gives the cheapest pairing, unless that seems to leave some later
// round without any. It then gives the cheapest that it finds a way on from. That
// can only happen when a small field plays more rounds than half its size.
func pairAhead(g graph, later int) []int {
	const attempts = 200
	best := g.match()
	if best == nil || later == 0 {
		return best
	}
	fresh := g.without(nil)
	// By Dirac's theorem there is a pairing while each may still meet half the field.
	if fresh.leastDegree()-later >= len(g)/2 || fresh.leastDegree() <= later {
		return best
	}
	random := rand.New(rand.NewPCG(uint64(len(g)), uint64(later)))
	for range attempts {
		if fresh.without(best).schedule(later, random) != nil {
			return best
		}
	}
	var safe [][]int
	for range attempts {
		safe = append(safe, fresh.schedule(later+1, random)...)
	}
	if len(safe) == 0 {
		return best
	}
	return slices.MinFunc(safe, func(a, b []int) int { return cmp.Compare(g.total(a), g.total(b)) })
}

// without copies a graph, less a pairing's edges and any second bye.
func (g graph) without(mates []int) graph {
	rest := newGraph(len(g))
	for i := range g {
		for j, cost := range g[i] {
			if cost < secondByeCost && (mates == nil || mates[i] != j) {
				rest[i][j] = cost
			}
		}
	}
	return rest
}

func (g graph) leastDegree() int {
	least := len(g)
	for _, row := range g {
		degree := 0
		for _, cost := range row {
			if cost != noEdge {
				degree++
			}
		}
		least = min(least, degree)
	}
	return least
}

// schedule makes one random attempt at some rounds in which nobody meets twice.
func (g graph) schedule(rounds int, random *rand.Rand) (pairings [][]int) {
	g = g.without(nil)
	for i := range g {
		for j := range i {
			if g[i][j] != noEdge {
				g.set(i, j, random.Int64N(1<<10))
			}
		}
	}
	for range rounds {
		mates := g.match()
		if mates == nil {
			return nil
		}
		for i, j := range mates {
			g[i][j] = noEdge
		}
		pairings = append(pairings, mates)
	}
	return pairings
}
