package domino

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

func tile(text string) Tile { return NewTile(int(text[0]-'0'), int(text[2]-'0')) }

func set(text string) (tiles Set) {
	for _, word := range strings.Fields(text) {
		tiles = tiles.With(tile(word))
	}
	return tiles
}

// arranged is a first round with given hands, which seat 0 leads.
func arranged(variant Variant, boneyard string, hands ...string) *State {
	s := &State{Public: Public{Variant: variant, Target: 200, EndsOut: variant == Fives, Round: 1, Scores: make([]int, len(hands))}}
	for _, hand := range hands {
		s.Hands = append(s.Hands, set(hand))
	}
	for _, word := range strings.Fields(boneyard) {
		s.Boneyard = append(s.Boneyard, tile(word))
	}
	return s
}

func moverView(s *State) View { return Rules{}.View(s, games.SeatedAt(s.Mover)) }

// play makes moves for whoever is to move, and returns the last step.
func play(t testing.TB, s *State, moves ...string) (step games.Step) {
	t.Helper()
	for _, text := range moves {
		move, err := Rules{}.Parse(moverView(s), text)
		if err != nil {
			t.Fatalf("seat %d's %q is refused: %v", s.Mover, text, err)
		}
		step = Rules{}.Apply(s, s.Mover, move, gametest.Dice())
	}
	return step
}

func kinds(step games.Step) (kinds []string) {
	for _, event := range step.Events {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refusal(t *testing.T, err error) games.Refusal {
	t.Helper()
	var refusal *games.Refusal
	if !errors.As(err, &refusal) {
		t.Fatalf("got %v, want a refusal", err)
	}
	return *refusal
}

func start(t *testing.T, options games.Options, seats int, chance *games.Chance) (*State, games.Step) {
	t.Helper()
	options, _, err := games.Adapt(Rules{}).Settle(options)
	if err != nil {
		t.Fatal(err)
	}
	s, step, err := Rules{}.Start(games.Setup{Options: options, Seats: seats}, chance)
	if err != nil {
		t.Fatal(err)
	}
	return s, step
}

func TestTheSetAndItsSuits(t *testing.T) {
	expect(t, "tiles and pips", []int{FullSet.Len(), FullSet.Pips()}, []int{28, 168})
	for number := range mostPips + 1 {
		for other := range mostPips + 1 {
			expect(t, "a tile is in its suit", Suit(number).Has(NewTile(number, other)), true)
		}
		expect(t, "a suit's size", Suit(number).Len(), 7)
	}
}

func TestOptions(t *testing.T) {
	game := games.Adapt(Rules{})
	block, _, _ := game.Settle(nil)
	expect(t, "block's defaults", block, games.Options{"variant": "block", "target": "100", "ending": "blocked"})
	fives, _, _ := game.Settle(games.Options{"variant": "fives"})
	expect(t, "fives' defaults", fives, games.Options{"variant": "fives", "target": "200", "ending": "out"})
	for _, c := range []struct {
		options games.Options
		code    string
	}{
		{games.Options{"target": "300"}, "target"},
		{games.Options{"variant": "fives", "target": "100"}, "target"},
		{games.Options{"variant": "fives", "ending": "blocked"}, "ending"},
	} {
		_, _, err := game.Settle(c.options)
		expect(t, "the refusal", refusal(t, err).Code, c.code)
	}
}

func TestTwoGetSevenTilesAndMoreGetFive(t *testing.T) {
	for seats, size := range map[int]int{2: 7, 3: 5, 4: 5} {
		for variant, boneyard := range map[string]int{"block": 0, "fives": 28 - seats*size} {
			s, _ := start(t, games.Options{"variant": variant}, seats, gametest.Dice())
			v := moverView(s)
			expect(t, "the hands", v.Sizes, slices.Repeat([]int{size}, seats))
			expect(t, "the boneyard", v.Boneyard, boneyard)
			expect(t, "any tile may lead", len(Rules{}.Legal(v)), size)
		}
	}
}

func TestTheHighestRollLeadsBlock(t *testing.T) {
	s, step := start(t, nil, 3, gametest.Dice(5, 2, 5, 1, 3))
	expect(t, "the leader", s.Mover, 2)
	expect(t, "those who rolled again", step.Events[1].Numbers, []int{0, 1, 2, 3})
}

func TestTheHeaviestTileLeadsFives(t *testing.T) {
	var script []games.Draw
	for _, index := range []int{2, 6, 25, 24, 0} { // 6-4, 5-5 and 0-0; then 1-0 and 6-6
		script = append(script, games.Draw{Kind: games.LotDraw, Value: index})
	}
	s, step := start(t, games.Options{"variant": "fives"}, 3, games.Scripted(script, nil))
	expect(t, "the leader", s.Mover, 1)
	expect(t, "those who drew again", step.Events[1].Numbers, []int{0, 10, 1, 66})
}

func TestDealsAreUniform(t *testing.T) {
	const deals = 2800
	counts := map[Tile]float64{}
	for seed := range deals {
		s, _ := start(t, games.Options{"variant": "fives"}, 2, games.NewChance(gametest.Seed(seed), 0, nil))
		for _, tile := range s.Hands[0].Tiles() {
			counts[tile]++
		}
	}
	const expected, limit = deals / 4, 55.5 // chi-squared with 27 degrees of freedom, at one in a thousand
	chiSquared := 0.0
	for _, tile := range FullSet.Tiles() {
		chiSquared += (counts[tile] - expected) * (counts[tile] - expected) / (expected * 0.75)
	}
	if chiSquared > limit {
		t.Errorf("chi-squared is %.1f: %v", chiSquared, counts)
	}
}

func TestInBlockAPlayerWithNoFittingTileIsSkipped(t *testing.T) {
	s := arranged(Block, "", "6-5 1-1", "2-2", "5-4 4-4 0-0")
	step := play(t, s, "6-5")
	expect(t, "the events", kinds(step), []string{EventLed, EventSkipped})
	expect(t, "the mover", s.Mover, 2)
	expect(t, "a skip cannot be taken back", step.Final, true)
}

func TestALaidTileMayBeTakenBackButIsNeverForced(t *testing.T) {
	s := arranged(Block, "", "6-5 1-1", "5-4 2-2")
	expect(t, "final", play(t, s, "6-5").Final, false)
	_, force := Rules{}.Forced(moverView(s))
	expect(t, "the only tile that fits", force, games.Unforced)
}

func TestBlockGoesOnAfterOneGoesOut(t *testing.T) {
	s := arranged(Block, "", "6-5", "5-4 4-3 1-1", "2-2 2-0")
	expect(t, "the events", kinds(play(t, s, "6-5")), []string{EventLed, EventOut})
	step := play(t, s, "5-4", "4-3")
	expect(t, "the events", kinds(step), []string{EventLaid, EventBlocked, EventPenalised, EventDealt})
	expect(t, "the minus points", s.Scores, []int{0, 2, 6})
	expect(t, "the turned-up hands", s.Last.Hands, []Set{0, set("1-1"), set("2-2 2-0")})
	expect(t, "the round and its leader", []int{s.Round, s.Mover}, []int{2, 0})
}

func TestEndingOutEndsTheRoundAtOnce(t *testing.T) {
	s := arranged(Block, "", "6-5", "5-4 4-3")
	s.EndsOut = true
	play(t, s, "6-5")
	expect(t, "the minus points", s.Scores, []int{0, 16})
}

func TestATiedLeadIsDrawnByLotAmongThoseTied(t *testing.T) {
	for _, variant := range []Variant{Block, Fives} {
		for lot, leader := range []int{0, 2} {
			s := arranged(variant, "", "6-6 2-1", "4-4", "3-0")
			chance := games.Scripted([]games.Draw{{Kind: games.LotDraw, Value: lot}}, nil)
			Rules{}.Apply(s, 0, Move{Tile: tile("6-6")}, chance)
			expect(t, "the leader", s.Mover, leader)
			expect(t, "the scores", s.Scores, map[Variant][]int{Block: {3, 8, 3}, Fives: {0, 0, 0}}[variant])
		}
	}
}

func TestBlockEndsAtTheTargetAndATieSharesTheWin(t *testing.T) {
	s := arranged(Block, "", "6-6 2-1", "4-4", "1-0")
	s.Scores = []int{40, 192, 42}
	play(t, s, "6-6")
	outcome, _ := Rules{}.Outcome(s)
	expect(t, "the outcome", outcome, games.Outcome{Reason: games.Completed, Places: []int{1, 3, 1}, Scores: []float64{43, 200, 43}})
}

func TestTheLeadScoresFiveOrTen(t *testing.T) {
	for _, led := range FullSet.Tiles() {
		ends, want := NewEnds(Fives), 0
		if led.Pips() == 5 || led.Pips() == 10 {
			want = led.Pips()
		}
		ends.Lay(led, Right)
		expect(t, led.String(), ends.Score(), want)
	}
}

func TestCountingTheEnds(t *testing.T) {
	for name, steps := range map[string][]struct {
		move      string
		sum, open int
	}{
		"a spinner that is led": {{"5-5", 10, 2}, {"5-0", 10, 2}, {"5-3", 3, 4}, {"5-2", 5, 4}, {"3-3", 8, 4}, {"3-1", 3, 4}, {"5-6", 9, 4}},
		"a later spinner":       {{"6-2", 8, 2}, {"2-2", 10, 2}, {"6-4", 8, 2}, {"4-4", 12, 2}, {"2-1", 9, 4}, {"2-3", 12, 4}},
	} {
		s := arranged(Fives, "6-6", "0-0", "1-1")
		for _, step := range steps {
			s.Hands[s.Mover] = s.Hands[s.Mover].With(tile(step.move))
			seat, want := s.Mover, s.Scores[s.Mover]
			s.Hands[1-seat] |= set("6-0 4-0 5-1 2-0")
			if step.sum%5 == 0 {
				want += step.sum
			}
			play(t, s, step.move)
			ends := s.Ends()
			expect(t, name+", "+step.move, []int{ends.Sum(), int(ends.Open), s.Scores[seat]}, []int{step.sum, step.open, want})
		}
	}
}

func TestAPlayerDrawsUntilATileFits(t *testing.T) {
	s := arranged(Fives, "1-1 6-2 0-0", "6-5 3-3", "2-2")
	play(t, s, "6-5")
	for range 2 {
		move, force := Rules{}.Forced(moverView(s))
		expect(t, "the forced move", []any{move, force}, []any{Move{Draw: true}, games.ForcedMove})
		expect(t, "a draw cannot be taken back", play(t, s, "draw").Final, true)
	}
	expect(t, "the moves", Rules{}.Legal(moverView(s)), []Move{{Tile: tile("6-2"), Arm: Left}})
}

func TestWithTheBoneyardEmptyAPlayerIsSkipped(t *testing.T) {
	s := arranged(Fives, "1-1", "6-5 5-3", "2-2")
	expect(t, "the events", kinds(play(t, s, "6-5", "draw")), []string{EventDrew, EventSkipped})
	expect(t, "the mover", s.Mover, 0)
}

func TestGoingOutScoresTheOtherHandsUnrounded(t *testing.T) {
	s := arranged(Fives, "1-1", "6-4", "4-3 6-0", "0-0")
	play(t, s, "6-4")
	expect(t, "the scores", s.Scores, []int{10 + 13, 0, 0})
	expect(t, "the next leader", []int{s.Round, s.Mover}, []int{2, 0})
}

func TestABlockedRoundScoresTheOthersLessOnesOwn(t *testing.T) {
	s := arranged(Fives, "", "6-6 5-4", "2-1", "4-4")
	play(t, s, "6-6")
	expect(t, "the scores", s.Scores, []int{0, 9 + 8 - 3, 0})
	expect(t, "the next leader", s.Mover, 1)
}

func TestFivesChecksTheTargetWhenARoundEnds(t *testing.T) {
	for other, winner := range map[int]int{207: 0, 208: games.Nobody, 209: 1} {
		s := arranged(Fives, "", "6-4 4-2", "2-1")
		s.Scores = []int{195, other}
		play(t, s, "6-4")
		expect(t, "over in the middle of a round", s.Over(), false)
		play(t, s, "4-2")
		outcome, _ := Rules{}.Outcome(s)
		expect(t, "the winner", slices.Index(outcome.Places, 1), winner)
	}
}

func TestALeaversTilesAreOutOfPlay(t *testing.T) {
	for variant, scores := range map[Variant][]int{Block: {0, 3, 8}, Fives: {0, 5, 0}} {
		s := arranged(variant, "", "6-5 6-4", "6-6 2-1", "4-4")
		Rules{}.Leave(s, 0, games.Resigned, gametest.Dice())
		expect(t, "the lead passes clockwise", s.Mover, 1)
		play(t, s, "6-6")
		expect(t, "the scores", s.Scores, scores)
		expect(t, "the leaver's hand stays hidden", s.Last.Hands[0], 0)
		expect(t, "the next deal", moverView(s).Sizes, []int{0, 7, 7})
	}
}

func TestLeavingCanBlockTheRound(t *testing.T) {
	s := arranged(Block, "", "6-6 1-1", "6-5", "4-4")
	play(t, s, "6-6")
	step := Rules{}.Leave(s, 1, games.Timeout, gametest.Dice())
	expect(t, "the events", kinds(step), []string{EventLeft, EventBlocked, EventPenalised, EventDealt})
}

func TestTheLastSeatLeftWins(t *testing.T) {
	s := arranged(Fives, "", "6-6", "6-5", "4-4")
	s.Scores = []int{250, 0, 100}
	Rules{}.Leave(s, 0, games.Resigned, gametest.Dice())
	Rules{}.Leave(s, 2, games.Timeout, gametest.Dice())
	outcome, _ := Rules{}.Outcome(s)
	expect(t, "the outcome", outcome, games.Outcome{Reason: games.Timeout, Places: []int{3, 1, 2}, Scores: []float64{250, 0, 100}})
}
