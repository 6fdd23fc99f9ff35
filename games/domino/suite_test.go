package domino_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/domino/dominotest"
	"spelbord/games/gametest"
)

func TestSuite(t *testing.T) { dominotest.Suite().Run(t) }

func TestPlaythroughs(t *testing.T) {
	describe := func(v domino.View) string {
		ends := v.Ends()
		line := fmt.Sprintf("round %d, open %v, hands %v, scores %v", v.Round, ends.Numbers(), v.Sizes, v.Scores)
		if v.Variant == domino.Fives {
			line += fmt.Sprintf(", sum %d, boneyard %d", ends.Sum(), v.Boneyard)
		}
		return line
	}
	for variant, seats := range map[string]int{"block": 3, "fives": 2} {
		g := gametest.Begin(t, games.Adapt(domino.Rules{}), games.Options{"variant": variant}, seats, 1, nil)
		gametest.Playthrough(t, variant, g, describe)
	}
}

// A disguise that changed nothing would prove nothing.
func TestTheDisguiseChangesAllThatIsHidden(t *testing.T) {
	suite := dominotest.Suite()
	g := gametest.Begin(t, suite.Game, games.Options{"variant": "fives"}, 3, 1, nil)
	var plain, disguised domino.State
	a, b := suite.Twins(t, g, games.SeatedAt(1))
	gametest.Altered(t, suite.Game, a, func(s *domino.State) { plain = *s })
	gametest.Altered(t, suite.Game, b, func(s *domino.State) { disguised = *s })
	if plain.Hands[0] == disguised.Hands[0] || plain.Hands[1] != disguised.Hands[1] ||
		plain.Hands[2] == disguised.Hands[2] || slices.Equal(plain.Boneyard, disguised.Boneyard) {
		t.Errorf("%+v is disguised as %+v", plain, disguised)
	}
}

// swapped is domino with two tiles changing places in the first deal.
type swapped struct {
	domino.Rules
	a, b domino.Tile
}

func (r swapped) Start(setup games.Setup, chance *games.Chance) (*domino.State, games.Step, error) {
	s, step, err := r.Rules.Start(setup, chance)
	both := domino.Set(0).With(r.a).With(r.b)
	for seat, hand := range s.Hands {
		if (hand & both).Len() == 1 {
			s.Hands[seat] ^= both
		}
	}
	for i, tile := range s.Boneyard {
		if both.Has(tile) {
			s.Boneyard[i] = both.Without(tile).First()
		}
	}
	return s, step, err
}

// The same moves are replayed on every deal that differs by two unseen tiles
// and allows them. A running record must not tell the deals apart, and must hold
// neither the seed nor the shuffle.
func TestARunningRecordShowsNoHandAndNoBoneyard(t *testing.T) {
	for _, variant := range []string{"block", "fives"} {
		g := gametest.Begin(t, games.Adapt(domino.Rules{}), games.Options{"variant": variant}, 2, 4, nil)
		for len(g.Log) < 8 || variant == "fives" && g.Last.Move != "draw" {
			g.Step(t)
		}
		view, record := g.View(games.Spectator()).(domino.View), g.Record(t)
		want, _ := json.Marshal(record)
		unseen := domino.FullSet &^ view.Laid()
		if view.Round != 1 {
			t.Fatalf("the test needs a first round: %s", want)
		}
		for _, secret := range []string{`"order"`, `"seed"`, g.Seed.Reveal()} {
			if bytes.Contains(want, []byte(secret)) {
				t.Errorf("the record holds %s: %s", secret, want)
			}
		}
		compared := 0
		for _, a := range unseen.Tiles() {
			for _, b := range unseen.Without(a).Tiles() {
				twin := games.Adapt[domino.State, domino.Move, domino.View](swapped{a: a, b: b})
				match, err := games.Replay(twin, g.Setup, g.Seed, g.Log, nil)
				if err != nil || !reflect.DeepEqual(match.View(games.Spectator()), view) {
					continue // this deal would have led to another game
				}
				other, err := games.NewRecord(twin, g.Setup, g.Seed, g.Log, record.Players, "")
				if got, _ := json.Marshal(other); err != nil || !bytes.Equal(got, want) {
					t.Fatalf("swapping %v and %v changes the record (%v):\n%s\n%s", a, b, err, got, want)
				}
				compared++
			}
		}
		if compared < 100 {
			t.Errorf("only %d deals were compared", compared)
		}
	}
}
