package backgammon

import (
	"encoding/base64"
	"fmt"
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
		p, err := parseID(row["position_id"])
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

// parseID reads what [Position.ID] writes.
func parseID(id string) (Position, error) {
	packed, err := base64.RawStdEncoding.DecodeString(id)
	if err != nil || len(packed) != idBytes {
		return Position{}, fmt.Errorf("the position ID %q is not 14 characters of Base64", id)
	}
	p := Position{{Off: Checkers}, {Off: Checkers}}
	for bit, passed := 0, 0; passed < 2*Bar; bit++ {
		side := &p[passed/Bar]
		switch {
		case packed[bit/8]>>(bit%8)&1 == 0:
			passed++
		case side[Off] == 0:
			return Position{}, fmt.Errorf("the position ID %q gives a side more than %d checkers", id, Checkers)
		default:
			side[Off]--
			side[passed%Bar+1]++
		}
	}
	for point := 1; point < Bar; point++ {
		if p[0][point] > 0 && p[1][Opposite(point)] > 0 {
			return Position{}, fmt.Errorf("the position ID %q puts both sides on one point", id)
		}
	}
	return p.Turned(), nil
}

func BenchmarkPlays(b *testing.B) {
	p := Opening()
	var plays []Play
	for i := 0; b.Loop(); i++ {
		plays = p.Plays(Rolled(i%6+1, i/6%6+1), plays)
	}
}
