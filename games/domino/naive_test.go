package domino

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

// The naive scorer shares nothing with the real one. It keeps each tile with
// its neighbours, and finds the ends by looking at all of them.

type naiveTile struct {
	halves  [2]int
	covered []int // the number that each neighbour matched
	spinner bool
}

type naiveTable []*naiveTile

// takes lists the numbers that can be laid against a tile.
func (n *naiveTile) takes() []int {
	if len(n.covered) >= 2 && !n.spinner {
		return nil
	}
	free := n.halves[:]
	if n.spinner && len(n.covered) >= 2 {
		free = slices.Repeat(free, 2)
	}
	free = slices.Clone(free)
	for _, number := range n.covered {
		i := slices.Index(free, number)
		free = slices.Delete(free, i, i+1)
	}
	return free
}

func (table naiveTable) sum() (sum int) {
	for _, n := range table {
		switch {
		case len(n.covered) >= 2:
		case n.halves[0] == n.halves[1] || len(n.covered) == 0:
			sum += n.halves[0] + n.halves[1]
		default:
			sum += n.takes()[0]
		}
	}
	return sum
}

// lay reads a move's text. Without a named end, any that fits will do.
func (table naiveTable) lay(text string, fives bool) naiveTable {
	name, end, _ := strings.Cut(text, " on ")
	laid := &naiveTile{halves: [2]int{int(name[0] - '0'), int(name[2] - '0')}}
	laid.spinner = fives && name[0] == name[2] && !slices.ContainsFunc(table, func(n *naiveTile) bool { return n.spinner })
	// Blank ends are all alike, unless one of them is the open side of a spinner.
	blanksDiffer := slices.ContainsFunc(table, func(n *naiveTile) bool { return n.spinner && n.halves[0] == 0 && len(n.covered) < 2 })
	if end == "0-0" && !blanksDiffer {
		end = "0"
	}
	for _, n := range table {
		for _, number := range n.takes() {
			called := strconv.Itoa(number)
			if fives && n.halves[0] == n.halves[1] && (number > 0 || blanksDiffer) {
				called += "-" + called
			}
			if len(laid.covered) == 0 && slices.Contains(laid.halves[:], number) && (end == "" || end == called) {
				n.covered, laid.covered = append(n.covered, number), []int{number}
			}
		}
	}
	return append(table, laid)
}

// fitting gives each hand's tiles that can be laid.
func (table naiveTable) fitting(hands [][][2]int) (fitting [MostSeats]Set) {
	var open [7]bool
	for _, n := range table {
		for _, number := range n.takes() {
			open[number] = true
		}
	}
	for seat, hand := range hands {
		for _, halves := range hand {
			if len(table) == 0 || open[halves[0]] || open[halves[1]] {
				fitting[seat] = fitting[seat].With(NewTile(halves[0], halves[1]))
			}
		}
	}
	return fitting
}

// naiveReckoning adds what a finished round gives.
func naiveReckoning(scores []int, hands [][][2]int, fives bool) {
	pips, total := make([]int, len(hands)), 0
	for seat, hand := range hands {
		for _, halves := range hand {
			pips[seat] += halves[0] + halves[1]
		}
		total += pips[seat]
	}
	out := slices.IndexFunc(hands, func(hand [][2]int) bool { return len(hand) == 0 })
	sorted := slices.Sorted(slices.Values(pips))
	for seat := range hands {
		switch {
		case !fives:
			scores[seat] += pips[seat]
		case seat == out:
			scores[seat] += total
		case out < 0 && pips[seat] < sorted[1]:
			scores[seat] += total - pips[seat] - pips[seat]
		}
	}
}

// naiveRound follows a round of random moves, and decides for itself when it ends.
func naiveRound(t *testing.T, s *State, scores []int, chance *games.Chance, random *rand.Rand) {
	fives, round, boneyard := s.Variant == Fives, s.Round, slices.Clone(s.Boneyard)
	var table naiveTable
	hands := make([][][2]int, len(s.Hands))
	for seat, hand := range s.Hands {
		for _, tile := range hand.Tiles() {
			hands[seat] = append(hands[seat], [2]int{tile.High(), tile.Low()})
		}
	}
	fitting := table.fitting(hands)
	for goesOn := true; goesOn; {
		seat, v, ends := s.Mover, moverView(s), s.Ends()
		if s.Round != round || s.Over() || v.Hand&ends.Fitting() != fitting[seat] || !slices.Equal(scores, s.Scores) {
			t.Fatalf("the naive scorer has %v in round %d, but the game is %+v", scores, round, s)
		}
		legal := Rules{}.Legal(v)
		move := legal[random.IntN(len(legal))]
		if move.Draw {
			hands[seat], boneyard = append(hands[seat], [2]int{boneyard[0].High(), boneyard[0].Low()}), boneyard[1:]
		} else {
			table = table.lay(Rules{}.Format(v, move), fives)
			hands[seat] = slices.DeleteFunc(hands[seat], func(halves [2]int) bool { return halves == table[len(table)-1].halves })
			if fives && table.sum()%5 == 0 {
				scores[seat] += table.sum()
			}
		}
		Rules{}.Apply(s, seat, move, chance)
		fitting = table.fitting(hands)
		canLay := fitting != [MostSeats]Set{}
		goesOn = (canLay || len(boneyard) > 0) && (len(hands[seat]) > 0 || !s.EndsOut)
	}
	naiveReckoning(scores, hands, fives)
	if s.Last.Round != round || !slices.Equal(scores, s.Scores) {
		t.Fatalf("the naive scorer ends round %d on %v, but the game is %+v", round, scores, s)
	}
}

func TestANaiveScorerAgrees(t *testing.T) {
	options := []games.Options{{"variant": "fives"}, {}, {"variant": "fives"}, {"ending": "out"}}
	for seed := range 2000 {
		chance, random := games.NewChance(gametest.Seed(seed), 0, nil), rand.New(rand.NewPCG(uint64(seed), 0))
		s, _ := start(t, options[seed%4], 2+seed%3, chance)
		scores := make([]int, len(s.Scores))
		for over := false; !over; {
			naiveRound(t, s, scores, chance, random)
			sorted := slices.Sorted(slices.Values(scores))
			top, second := sorted[len(sorted)-1], sorted[len(sorted)-2]
			if over = top >= s.Target && (s.Variant == Block || top > second); over != s.Over() {
				t.Fatalf("seed %d: on %v the game's being over is %v", seed, scores, s.Over())
			}
		}
	}
}
