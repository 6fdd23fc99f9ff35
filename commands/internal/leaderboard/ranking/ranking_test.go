package ranking

import (
	"bytes"
	"fmt"
	"testing"

	"spelbord/render/canvas"
	"spelbord/render/canvas/canvastest"
)

func fullSheet(name string) Sheet {
	s := Sheet{Title: "Backgammon", Subtitle: "September 2030", Notes: []string{"100000 players · page 10000 of 10000", "", "? = provisional"}}
	for i := range 11 {
		s.Rows = append(s.Rows, Row{
			Place: 99_990 + i, Name: name, Score: fmt.Sprint(1688 - 37*i), Change: "-123", Provisional: i%2 == 0, Marked: i == 10, AfterGap: i == 10,
		})
	}
	return s
}

func TestANameNeverReachesTheScores(t *testing.T) {
	sheet := fullSheet("")
	widths := sheet.columns()
	scores := canvas.Width - canvas.Margin - padding - widths.change - widths.mark - widths.score
	bare := canvastest.Check(t, sheet.PNG())
	for _, name := range append(canvastest.HostileNames(), "Wilhelmina Åström-Mäkeläinen WWW") {
		named := canvastest.Check(t, fullSheet(name).PNG())
		for y := range bare.Bounds().Dy() {
			if from, to := bare.PixOffset(scores, y), bare.PixOffset(canvas.Width, y); !bytes.Equal(bare.Pix[from:to], named.Pix[from:to]) {
				t.Fatalf("%q changes the scores at the height %d", name, y)
			}
		}
	}
}

func TestEveryPartOfARowShows(t *testing.T) {
	seen := map[string]Row{}
	for _, row := range []Row{
		{}, {Place: 1}, {Place: 4}, {Name: "Ann"}, {Score: "7"}, {Change: "+7"}, {Provisional: true}, {Marked: true}, {AfterGap: true},
	} {
		picture := string(Sheet{Rows: []Row{row}}.PNG())
		if same, found := seen[picture]; found {
			t.Errorf("%+v looks like %+v", row, same)
		}
		seen[picture] = row
	}
}
