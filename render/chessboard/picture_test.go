package chessboard

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
)

func pixelIs(picture image.Image, at image.Point, want canvas.Color) bool {
	return color.RGBAModel.Convert(picture.At(at.X, at.Y)) == color.RGBAModel.Convert(want)
}

// squareOrigin works out a square's corner from its name alone.
func squareOrigin(name string, facing int) image.Point {
	column, row := int(name[0]-'a'), int('8'-name[1])
	if facing == 1 {
		column, row = int('h'-name[0]), int(name[1]-'1')
	}
	return image.Pt(boardLeft+column*squareSize, boardTop+row*squareSize)
}

func TestPictureShowsThePositionFromEitherSide(t *testing.T) {
	v := viewOf(play(t, chess.StartFEN, "e4 f6 Qh5+"))
	corner, rim, body := image.Pt(6, 20), image.Pt(1, 1), image.Pt(squareSize/2-4, 55)
	for facing := range 2 {
		scene := sceneIn(words.English)
		scene.Facing = facing
		picture := canvastest.Check(t, Board{}.Picture(v, scene))
		for _, want := range []struct {
			what, square string
			at           image.Point
			color        canvas.Color
		}{
			{"a dark square", "a3", corner, darkSquare},
			{"a light square", "a4", corner, lightSquare},
			{"a white pawn", "e4", body, ivory},
			{"a black pawn", "f6", body, ebony},
			{"no pawn", "e2", body, lightSquare},
			{"the last move's tint", "d1", corner, lightMoved},
			{"the last move's frame", "h5", rim, movedFrame},
			{"check", "e8", image.Pt(20, 20), canvas.Alert},
		} {
			if !pixelIs(picture, squareOrigin(want.square, facing).Add(want.at), want.color) {
				t.Errorf("facing %d: want %s on %s", facing, want.what, want.square)
			}
		}
		for top, toMove := range map[int]bool{canvas.Margin: facing == 0, nearPlate: facing == 1} {
			if pixelIs(picture, image.Pt(canvas.Width/2, top+1), canvas.ToMove) != toMove {
				t.Errorf("facing %d: the plate at y = %d should be marked: %t", facing, top, toMove)
			}
		}
	}
}

func TestPointDrawsOnlyLegalMoves(t *testing.T) {
	v, scene := viewOf(play(t, tricks, "")), sceneIn(words.English)
	middle := squareOrigin("a3", 0).Add(image.Pt(squareSize/2, squareSize/2))
	if !pixelIs(canvastest.Check(t, Board{}.Point(v, "Ra5", scene)), middle, guide) {
		t.Error("the arrow from a1 to a5 does not cross a3")
	}
	if bytes.Equal(Board{}.Point(v, "a8=Q", scene), Board{}.Point(v, "a8=N", scene)) {
		t.Error("two promotions look the same")
	}
	for _, move := range []string{"Rb2", "claim", ""} {
		if !bytes.Equal(Board{}.Point(v, move, scene), Board{}.Picture(v, scene)) {
			t.Errorf("%q changed the picture", move)
		}
	}
}

func TestNamesStayOnTheirPlates(t *testing.T) {
	v := viewOf(play(t, busy, "Qxf6 Bxe2"))
	board := func(name string) []byte {
		picture := canvastest.Check(t, Board{}.Picture(v, render.Scene{Names: []string{name, name}}))
		return picture.Pix[picture.PixOffset(0, boardTop-canvas.Margin):picture.PixOffset(0, nearPlate)]
	}
	want := board("Åsa")
	for _, name := range canvastest.HostileNames() {
		if !bytes.Equal(board(name), want) {
			t.Errorf("%q spills over the board", name)
		}
	}
}

// scattered puts all 32 pieces anywhere, which compresses worse than any game.
func scattered(random *rand.Rand) chess.View {
	for {
		squares := []byte("KQRRBBNNPPPPPPPPkqrrbbnnpppppppp" + strings.Repeat("1", 32))
		random.Shuffle(64, func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
		var ranks []string
		for rank := range 8 {
			ranks = append(ranks, string(squares[rank*8:rank*8+8]))
		}
		if p, err := chess.ParseFEN(strings.Join(ranks, "/") + " w - - 0 1"); err == nil {
			return chess.Rules{}.View(&chess.State{Position: p}, games.Spectator())
		}
	}
}

func longNames(facing int) render.Scene {
	return render.Scene{
		Language: words.Swedish, Facing: facing,
		Names: []string{"Quick Brown Fox & Jumpy Zoë 1987", "Åsa Ødegård-Wykström @KVMGHX 345"},
	}
}

func TestFullestPicturesKeepTheirSize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 4 {
		v := scattered(random)
		v.Last, v.Result = v.Moves[0], chess.Result{Reason: chess.SeventyFive}
		canvastest.Check(t, Board{}.Point(v, v.Moves[len(v.Moves)-1].UCI(), longNames(i%2)))
	}
}

func TestEveryResultFitsItsBanner(t *testing.T) {
	results := []chess.Result{
		{Reason: chess.Checkmate, Won: true}, {Reason: games.Resigned, Won: true}, {Reason: games.Timeout, Won: true},
		{Reason: games.Timeout}, {Reason: games.Agreed}, {Reason: chess.Stalemate}, {Reason: chess.Insufficient},
		{Reason: chess.Threefold}, {Reason: chess.Fivefold}, {Reason: chess.Fifty}, {Reason: chess.SeventyFive},
	}
	for _, l := range words.Languages() {
		seen := map[string]bool{}
		for _, r := range results {
			text := result(r, l)
			if seen[text] || strings.Contains(text, words.Missing) || canvas.Bold(canvas.BodySize).Width(text) > canvas.Width-2*canvas.Margin {
				t.Errorf("%s: %+v is told as %q, which is missing, used twice or too wide", l, r, text)
			}
			seen[text] = true
		}
	}
}

// BenchmarkPicture draws middle games with nearly every piece on the board, and long names.
func BenchmarkPicture(b *testing.B) {
	var views []chess.View
	for g := play(b, busy, ""); len(views) < 16 && !g.Over(); {
		g.Step(b)
		views = append(views, viewOf(g))
	}
	canvastest.Benchmark(b, func(i int) []byte { return Board{}.Picture(views[i%len(views)], longNames(i%2)) })
}
