package chessboard

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/words"
)

func offered(controls render.Controls) []render.Choice {
	choices := slices.Concat(controls.Buttons...)
	for _, menu := range controls.Menus {
		choices = append(choices, menu.Choices...)
	}
	return choices
}

func open(t *testing.T, v chess.View, draft string) render.Panel {
	t.Helper()
	panel, err := Board{}.Panel(v, draft, sceneIn(words.English))
	if err != nil {
		t.Fatalf("the draft %q is refused: %v", draft, err)
	}
	return panel
}

func TestEveryMoveIsAPieceAndThenASquare(t *testing.T) {
	for _, test := range []struct {
		fen, moves string
		want       int
	}{
		{mostMoves, "", 218},
		{"8/7k/8/8/3Q4/8/8/K7 w - - 0 1", "", 29},
		{"7k/8/8/8/4Q3/8/8/K7 w - - 0 1", "", 30},
		{"7k/8/8/8/4Q3/8/4P3/1K6 w - - 0 1", "", 30}, // 24 for the queen, which with Back fills five rows
	} {
		v, found := viewOf(play(t, test.fen, test.moves)), map[string]bool{}
		for _, piece := range offered(Board{}.Controls(v, sceneIn(words.English))) {
			panel := open(t, v, piece.Draft)
			if rows := len(panel.Menus) + len(panel.Buttons); rows > 5 {
				t.Errorf("%s: %s has %d rows", test.fen, piece.Label, rows)
			}
			for _, square := range offered(panel.Controls) {
				if square.Move != "" {
					found[square.Move] = true
				}
			}
		}
		if len(found) != test.want {
			t.Errorf("%s: %d moves are offered, want %d", test.fen, len(found), test.want)
		}
	}
}

func TestPanelsLeadOnAndBack(t *testing.T) {
	v := viewOf(play(t, tricks, ""))
	for draft, want := range map[string]string{
		"pieces": "Pawn a7>a7, Pawn e5>e5, Rook a1>a1, Rook h1>h1, King e1>e1",
		"a7":     "a8>a7a8, b8 (takes knight)>a7b8, Back>pieces",
		"a7b8":   "Queen=axb8=Q+, Rook=axb8=R+, Bishop=axb8=B, Knight=axb8=N, Back>a7",
		"e5":     "d6 (takes en passant)=exd6, e6=e6, Back>pieces",
		"e1":     "c1 (castle queenside)=O-O-O, d1=Kd1, d2=Kd2, e2=Ke2, f1=Kf1, f2=Kf2, g1 (castle kingside)=O-O, Back>pieces",
	} {
		var got []string
		for _, choice := range offered(open(t, v, draft).Controls) {
			if choice.Move != "" {
				got = append(got, choice.Label+"="+choice.Move)
			} else {
				got = append(got, choice.Label+">"+choice.Draft)
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s:\n got %s\nwant %s", draft, strings.Join(got, ", "), want)
		}
	}
}

func TestDraftsThatDoNotFitAreRefused(t *testing.T) {
	g := play(t, tricks, "")
	refused := func(v chess.View, draft string) {
		var refusal *games.Refusal
		if _, err := (Board{}).Panel(v, draft, sceneIn(words.English)); !errors.As(err, &refusal) || refusal.Code != "stale_choice" {
			t.Errorf("seat %d, %q: got %v, want stale_choice", v.Seat, draft, err)
		}
	}
	for _, draft := range []string{"", "a", "a7a", "a7a8q", "e5e6", "e8", "c3", "z9", "å", render.Hand} {
		refused(viewOf(g), draft)
	}
	refused(g.View(games.SeatedAt(1)).(chess.View), "a7")
	g.Do(t, games.Resign, 1)
	refused(g.View(games.SeatedAt(0)).(chess.View), pickPiece)
}

func TestClaimIsOfferedOnlyWhileItStands(t *testing.T) {
	scene := sceneIn(words.English)
	g := play(t, chess.StartFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
	if buttons := (Board{}).Controls(viewOf(g), scene).Buttons; len(buttons) > 0 {
		t.Fatalf("before the third repetition: %v", buttons)
	}
	g.Move(t, 1, "Ng8")
	if status := (Board{}).Status(viewOf(g), scene); !strings.Contains(status, "claim a draw by threefold repetition") {
		t.Errorf("the status is %q", status)
	}
	g.Move(t, 0, Board{}.Controls(viewOf(g), scene).Buttons[0][0].Move)
	if got := (Board{}).Tell(g.Last.Events[0], scene); !g.Over() || got != "Åsa claimed a draw by threefold repetition." {
		t.Errorf("the button gave %q", got)
	}
}
