package pairing

import (
	"math/rand/v2"
	"testing"
)

// cheapest tries every perfect matching of the vertices in a set.
func cheapest(g graph, set uint, known map[uint]int64) int64 {
	if cost, found := known[set]; found || set == 0 {
		return cost
	}
	least, u := int64(noEdge), 0
	for set&(1<<u) == 0 {
		u++
	}
	for v := u + 1; v < len(g); v++ {
		if set&(1<<v) != 0 && g[u][v] != noEdge {
			if rest := cheapest(g, set&^(1<<u|1<<v), known); rest != noEdge {
				least = min(least, rest+g[u][v])
			}
		}
	}
	known[set] = least
	return least
}

func TestTheMatchingIsTheCheapestThatBruteForceFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	impossible := 0
	for trial := range 6000 {
		g := newGraph(2 + 2*random.IntN(8))
		density, spread := 0.2+random.Float64(), []int64{2, 10, 1000, 1 << 55}[trial%4]
		for u := range g {
			for v := range u {
				if random.Float64() < density {
					// Cheap triangles make blossoms.
					g.set(u, v, random.Int64N(spread)+spread*int64(min(u/3-v/3, trial%3)))
				}
			}
		}
		want, mates := cheapest(g, 1<<len(g)-1, map[uint]int64{}), g.match()
		if want == noEdge && mates == nil {
			impossible++
			continue
		}
		for u, v := range mates {
			if mates[v] != u || g[u][v] == noEdge {
				t.Fatalf("trial %d: %v is no matching", trial, mates)
			}
		}
		if mates == nil || g.total(mates) != want {
			t.Fatalf("trial %d: %v costs %d, want %d", trial, mates, g.total(mates), want)
		}
	}
	if impossible < 100 {
		t.Errorf("only %d graphs had no matching", impossible)
	}
}
