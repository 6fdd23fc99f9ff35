package cupchart

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"testing"

	"spelbord/render/canvas"
)

func bracketOf(rounds int, name string) []byte {
	var all [][]Match
	for round := range rounds {
		all = append(all, slices.Repeat([]Match{{Sides: [2]Side{{Name: name, Score: "1½", Won: true}, {Name: name, Score: "½", Out: true}}}}, 1<<(rounds-1-round)))
	}
	return Bracket(name, "Round 1 of 4", all)
}

func rowsOf(players, cells int, name string) (rows []Row) {
	for i := range min(players, PageSize) {
		row := Row{Number: i + 1, Name: name, Points: "12½"}
		for j := range cells {
			row.Cells = append(row.Cells, []string{Win, "½", Loss, Running, ""}[(i+j)%5])
		}
		rows = append(rows, row)
	}
	return rows
}

// A name that is too long is cut at its own box, so a longer one changes nothing.
func TestEveryChartKeepsItsShapeWhateverTheNames(t *testing.T) {
	charts := map[string]func(name string) []byte{
		"standings": func(name string) []byte { return Standings(name, "", []string{"a", "b", "c"}, rowsOf(16, 2, name)) },
	}
	for rounds := 2; rounds <= 4; rounds++ {
		charts[fmt.Sprint("bracket ", rounds)] = func(name string) []byte { return bracketOf(rounds, name) }
	}
	for _, players := range []int{3, 16, 20} {
		charts[fmt.Sprint("cross table ", players)] = func(name string) []byte { return CrossTable(name, "", rowsOf(players, players, name)) }
	}
	long := string(bytes.Repeat([]byte("W"), 40))
	for chart, draw := range charts {
		data := draw(long)
		size, err := png.DecodeConfig(bytes.NewReader(data))
		if err != nil || size.Width != canvas.Width || size.Height > 800 {
			t.Errorf("%s is %d by %d: %v", chart, size.Width, size.Height, err)
		}
		if !bytes.Equal(data, draw(long+long)) || bytes.Equal(data, draw("Ann")) {
			t.Errorf("%s does not show names, or does not cut them", chart)
		}
	}
}
