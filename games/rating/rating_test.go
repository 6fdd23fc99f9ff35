package rating

import (
	"math"
	"slices"
	"testing"
)

// The figures are those that the OpenSkill libraries publish for their
// BradleyTerryFull model: newcomers in teams of these sizes, finishing in order.
func TestPublishedExamples(t *testing.T) {
	for _, example := range []struct {
		sizes []int
		want  []Rating
	}{
		{[]int{1, 1}, []Rating{{27.63523138347365, 8.065506316323548}, {22.36476861652635, 8.065506316323548}}},
		{[]int{1, 1, 1}, []Rating{{30.2704627669473, 7.788474807872566}, {25, 7.788474807872566}, {19.7295372330527, 7.788474807872566}}},
		{[]int{1, 1, 1, 1, 1}, []Rating{
			{35.5409255338946, 7.202515895247076}, {30.2704627669473, 7.202515895247076}, {25, 7.202515895247076},
			{19.729537233052703, 7.202515895247076}, {14.4590744661054, 7.202515895247076},
		}},
		{[]int{3, 1, 2}, []Rating{{25.992743915179297, 8.19709997489984}, {28.48909130001799, 8.220848339985736}, {20.518164784802718, 8.127515465304823}}},
	} {
		var teams [][]Rating
		var places []int
		for i, size := range example.sizes {
			teams, places = append(teams, slices.Repeat([]Rating{Newcomer()}, size)), append(places, i+1)
		}
		for i, team := range bradleyTerry(teams, places) {
			for _, got := range team {
				if want := example.want[i]; math.Abs(got.Mu-want.Mu) > 1e-9 || math.Abs(got.Sigma-want.Sigma) > 1e-9 {
					t.Errorf("teams of %v: place %d has %v, want %v", example.sizes, i+1, got, want)
				}
			}
		}
	}
}

func TestADrawMovesTheStrongerDown(t *testing.T) {
	after := Update([][]Rating{{{30, 3}}, {{20, 3}}}, []int{1, 1})
	if lost, gained := 30-after[0][0].Mu, after[1][0].Mu-20; lost <= 0 || math.Abs(lost-gained) > 1e-9 {
		t.Errorf("the stronger lost %v and the weaker gained %v", lost, gained)
	}
}

func TestARegularsRatingNeverFreezes(t *testing.T) {
	pair := [][]Rating{{Newcomer()}, {Newcomer()}}
	for range 20_000 {
		pair = Update(pair, []int{1, 1})
	}
	if gain := Update(pair, []int{1, 2})[0][0].Shown() - pair[0][0].Shown(); gain < 3 {
		t.Errorf("a win is worth %d", gain)
	}
}
