package ai

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/domino/dominotest"
	"spelbord/games/gametest"
)

func moverView(g *gametest.Game) domino.View { return g.View(games.SeatedAt(g.Mover())).(domino.View) }

func TestNeverAnIllegalMove(t *testing.T) {
	late, cancel := context.WithCancel(t.Context())
	cancel()
	dominotest.Suite().Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		for g := begin(1); !g.Over(); {
			if len(g.Log) == 9 && g.Seats() > 2 {
				g.Do(t, games.Resign, 1)
				continue
			}
			ctx := late
			if len(g.Log)%20 == 2 {
				ctx = t.Context()
			}
			move := Computer{}.Choose(ctx, moverView(g), games.Levels()[len(g.Log)%3], g.Random)
			if !slices.Contains(g.Legal(g.Mover()), move) {
				t.Fatalf("%q is not legal", move)
			}
			g.Move(t, g.Mover(), move)
		}
	})
}

// agrees reports whether a hand can be spread over its slots. They are nested,
// so the narrowest may take any tile that it allows.
func agrees(hand domino.Set, slots []domino.Set) bool {
	for _, could := range slots {
		if hand&could == 0 {
			return false
		}
		hand = hand.Without((hand & could).First())
	}
	return hand == 0
}

func TestDealsAgreeWithWhatTheRoundHasShown(t *testing.T) {
	narrowed := 0
	dominotest.Suite().Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		for g := begin(2); !g.Over(); g.Step(t) {
			v := moverView(g)
			r, dealer := newRound(v), newDealer(v, true)
			dealer.deal(&r, g.Random)
			var dealt domino.Set
			for _, tile := range r.boneyard[:r.left] {
				dealt = dealt.With(tile)
			}
			count := v.Boneyard
			for seat, size := range v.Sizes {
				if seat == v.Seat || size == 0 {
					continue
				}
				slots, held := possibleHand(v, seat), g.View(games.SeatedAt(seat)).(domino.View).Hand
				if !agrees(held, slots) || !agrees(r.hands[seat], slots) {
					t.Fatalf("seat %d holds %v and is dealt %v, but is thought to hold %v", seat, held, r.hands[seat], slots)
				}
				if slots[0] != domino.FullSet {
					narrowed++
				}
				dealt, count = dealt|r.hands[seat], count+size
			}
			if dealt.Len() != count || dealt&^dealer.unseen != 0 {
				t.Fatalf("%v is dealt from %v, for %d places", dealt, dealer.unseen, count)
			}
		}
	})
	if narrowed < 100 {
		t.Errorf("only %d hands were narrowed by a draw or a skip", narrowed)
	}
}

func TestAPlayoutScoresAsTheRulesDo(t *testing.T) {
	dominotest.Suite().Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		for seed := range 20 {
			g := begin(seed)
			r := newRound(moverView(g))
			gametest.Altered(t, g.Rules, g.State, func(s *domino.State) {
				copy(r.hands[:], s.Hands)
				slices.Reverse(s.Boneyard)
				copy(r.boneyard[:], s.Boneyard)
			})
			r.playOut(g.Mover(), r.habit(g.Mover()))
			for moverView(g).Round == 1 {
				v, move := moverView(g), "draw"
				if now := newRound(v); v.Hand&now.ends.Fitting() != 0 {
					move = domino.Rules{}.Format(v, now.habit(v.Seat))
				}
				g.Move(t, v.Seat, move)
			}
			if want := moverView(g).Scores; !slices.Equal(r.scores[:len(want)], want) {
				t.Fatalf("seed %d: the playout gives %v, and the rules %v", seed, r.scores, want)
			}
		}
	})
}

// With 6 and 3 open, and an opponent who was skipped on 6 and 5, laying 5-3
// shuts them out, although 6-4 is heavier.
func TestHardUsesWhatASkipHasShown(t *testing.T) {
	tile := domino.NewTile
	v := domino.View{
		Public: domino.Public{Variant: domino.Block, Target: 100, Round: 1, Dealt: 7, Scores: []int{0, 0}, Turns: []domino.Turn{
			{Tile: tile(6, 5)}, {Seat: 1, Kind: domino.Skipped},
			{Tile: tile(5, 2), Arm: domino.Right}, {Seat: 1, Tile: tile(3, 2), Arm: domino.Right},
		}},
		Sizes: []int{5, 6},
	}
	for _, held := range []domino.Tile{tile(5, 3), tile(6, 4), tile(6, 6), tile(5, 5), tile(5, 4)} {
		v.Hand = v.Hand.With(held)
	}
	for seed := range uint64(5) {
		if move := (Computer{}).Choose(t.Context(), v, games.Hard, rand.New(rand.NewPCG(seed, 0))); move != "5-3" {
			t.Errorf("seed %d: hard plays %s", seed, move)
		}
	}
}

func TestPlayoutsDoNotAllocate(t *testing.T) {
	g := gametest.Begin(t, games.Adapt(domino.Rules{}), games.Options{"variant": "fives"}, 4, 1, nil)
	v := moverView(g)
	dealer, dealt, move := newDealer(v, true), newRound(v), domino.Rules{}.Legal(v)[0]
	allocations := testing.AllocsPerRun(100, func() {
		r := dealt
		dealer.deal(&r, g.Random)
		r.playOut(v.Seat, move)
	})
	if allocations > 0 {
		t.Errorf("a playout allocates %v times", allocations)
	}
}

func BenchmarkHardLead(b *testing.B) {
	g := gametest.Begin(b, games.Adapt(domino.Rules{}), games.Options{"variant": "fives"}, 2, 1, nil)
	for b.Loop() {
		Computer{}.Choose(b.Context(), moverView(g), games.Hard, g.Random)
	}
}
