package chessboard

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/boardtest"
	"spelbord/render/words"
)

func TestTextBoardIsComplete(t *testing.T) {
	scene := sceneIn(words.English)
	scene.Facing = 1
	got := Board{}.Text(viewOf(play(t, "r3k3/3p4/8/4P3/8/8/1n6/R1B1K2R w KQq - 0 9", "Bxb2 d5")), scene)
	want := `Move 10, White to play.
Last move: d5, from d7 to d5.
**White** (Åsa)
King e1; rooks a1, h1; bishop b2; pawn e5.
**Black** (Bjørn)
King e8; rook a8; pawn d5.
White has taken 1 knight.
White leads by 8 in material.
White still has the right to castle on both sides.
Black still has the right to castle queenside.
A pawn can take en passant on d6.
The same as a diagram, with White in capitals:
` + "```" + `
1  R . . K . . . R
2  . . . . . . B .
3  . . . . . . . .
4  . . . . . . . .
5  . . . P p . . .
6  . . . . . . . .
7  . . . . . . . .
8  . . . k . . . r
   h g f e d c b a
` + "```"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAltGivesThePositionAndTheResult(t *testing.T) {
	got := Board{}.Alt(viewOf(play(t, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8")), sceneIn(words.Swedish))
	want := "Schackbräde. Vit vinner genom schack matt. Senaste drag: Ta8#, från a1 till a8. Kungen på g8 står i schack. " +
		"Vit (Åsa): kung e1; torn a8. Svart (Bjørn): kung g8; bönder f7, g7, h7. Vit leder med 2 i material."
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestMovesInWords(t *testing.T) {
	for _, test := range []struct{ move, label, story string }{
		{"Kd2", "Kd2: king e1 to d2", "Åsa played **Kd2**: the king from e1 to d2."},
		{"O-O", "O-O: castle kingside", "Åsa castled kingside (**O-O**)."},
		{"O-O-O", "O-O-O: castle queenside", "Åsa castled queenside (**O-O-O**)."},
		{"exd6", "exd6: pawn e5 to d6, takes en passant", "Åsa played **exd6**: the pawn went from e5 to d6 and took a pawn en passant."},
		{
			"axb8=Q+", "axb8=Q+: pawn a7 to b8, takes knight, becomes a queen",
			"Åsa played **axb8=Q+**: the pawn from a7 took the knight on b8. The pawn became a queen. Bjørn is in **check**.",
		},
	} {
		for _, l := range words.Languages() {
			label := Board{}.Label(viewOf(play(t, tricks, "")), test.move, sceneIn(l))
			story := strings.Join(boardtest.Story(render.Adapt(Board{}), play(t, tricks, test.move).Last.Events, sceneIn(l)), " ")
			if strings.Contains(label+story, words.Missing) || (label == test.label && story == test.story) != (l == words.English) {
				t.Errorf("%s in %s:\n%s\n%s", test.move, l, label, story)
			}
		}
	}
}

func TestMovesCanBeTypedAsTheyAreShown(t *testing.T) {
	// Here a queen's D and the d-file, and a bishop and the b-file, share targets.
	const lookalikes = "4k3/8/8/2p1p3/1P1P3Q/4B3/4Q3/4K3 w - - 0 1"
	for _, fen := range []string{busy, tricks, mostMoves, lookalikes} {
		v := viewOf(play(t, fen, ""))
		for _, m := range v.Moves {
			shown := notation(v.SAN(m), words.Swedish)
			if got, ok := readMove(v, shown); !ok || got != m {
				t.Errorf("%s: %s is not read as %s", fen, shown, m.UCI())
			}
		}
	}
}

func TestEveryRefusalOfTheRulesHasWords(t *testing.T) {
	files, err := filepath.Glob("../../games/chess/*.go")
	if err != nil || len(files) == 0 {
		t.Fatalf("the rules' source is missing (%v)", err)
	}
	refusal, argument := regexp.MustCompile(`games\.Refuse\("(\w+)"(.*)`), regexp.MustCompile(`"([A-Z]\w+)"`)
	found := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range refusal.FindAllStringSubmatch(string(source), -1) {
			var args []any
			for _, name := range argument.FindAllStringSubmatch(call[2], -1) {
				args = append(args, name[1], "value of "+name[1])
			}
			for _, l := range words.Languages() {
				text, _ := render.Refusal(l, "chess", games.Refuse(call[1], args...))
				if strings.Contains(text, words.Missing) || strings.Count(text, "value of") != len(args)/2 {
					t.Errorf("%s %v in %s: %s", call[1], args, l, text)
				}
			}
			found++
		}
	}
	if found == 0 {
		t.Error("no refusal was found in the rules")
	}
}

func TestAPinIsExplainedByTheKing(t *testing.T) {
	_, err := play(t, chess.StartFEN, "e4 e5 Nf3 d6 Bb5+ Nc6 O-O").Read(1, "Nd4")
	if text, _ := render.Refusal(words.English, "chess", err); !strings.HasPrefix(text, "Your king would be in check: the knight on c6") {
		t.Errorf("got %q", text)
	}
}
