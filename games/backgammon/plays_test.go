package backgammon

import (
	"slices"
	"strings"
	"testing"

	"spelbord/games/gametest"
)

// eachOracleRow gives every position and roll of the oracle, with the IDs of
// the positions that GNU Backgammon can reach from it.
func eachOracleRow(t *testing.T, test func(p Position, dice Dice, results []string)) {
	t.Helper()
	for _, row := range gametest.Rows(t, gametest.Oracle(t, "backgammon-moves.tsv")) {
		p, err := ParseID(row["position_id"])
		if err != nil {
			t.Fatal(err)
		}
		test(p, Rolled(int(row["dice"][0]-'0'), int(row["dice"][1]-'0')), strings.Fields(row["results"]))
	}
}

func TestPlaysAgreeWithTheOracle(t *testing.T) {
	eachOracleRow(t, func(p Position, dice Dice, want []string) {
		var got []string
		for _, play := range p.Plays(dice, nil) {
			got = append(got, play.After.Turned().ID())
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s with %v leads to %v, want %v", p.ID(), dice, got, want)
		}
	})
}

func TestOpeningPosition(t *testing.T) {
	p := Opening()
	if p.ID() != "4HPwATDgc/ABMA" || p[0].Pips() != 167 || !p.Contact() {
		t.Errorf("the opening is %s, with %d pips", p.ID(), p[0].Pips())
	}
}

func FuzzParseID(f *testing.F) {
	for _, id := range []string{"4HPwATDgc/ABMA", "//////////////", "AAAAAAAAAAAAAA", "", "4HPw"} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		p, err := ParseID(id)
		if err != nil {
			return
		}
		if again, err := ParseID(p.ID()); err != nil || again != p {
			t.Errorf("%q gives %v, which reads back as %v, %v", id, p, again, err)
		}
	})
}

func BenchmarkPlays(b *testing.B) {
	p := Opening()
	var plays []Play
	for i := 0; b.Loop(); i++ {
		plays = p.Plays(Rolled(i%6+1, i/6%6+1), plays)
	}
}
