package chess

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
)

const shuffle = "Nf3 Nf6 Ng1 Ng8 "

func watch(g *gametest.Game) View { return g.View(games.Spectator()).(View) }

func TestSuite(t *testing.T) {
	gametest.Suite[State]{Game: games.Adapt(Rules{}), Games: 1, Options: []games.Options{
		{}, {"side": "black", "fen": "r3k2r/1P4p1/8/3pP3/8/8/1p4P1/R3K2R w KQkq d6 0 30"},
	}}.Run(t)
}

func TestPlaythrough(t *testing.T) {
	g := begin(t, "r3k3/8/8/3pP3/8/8/1p6/4K2R w Kq d6 0 30", "")
	gametest.Playthrough(t, "ending", g, func(v View) string { return v.Position.FEN() })
}

func TestSideSeatsTheHost(t *testing.T) {
	for side, want := range map[string]games.HostSeat{"white": games.HostFirst, "black": games.HostLast, "random": games.HostByLot} {
		if _, seating, err := games.Adapt(Rules{}).Settle(games.Options{"side": side}); err != nil || seating.Host != want || seating.Unrated {
			t.Errorf("%s: got %+v, %v", side, seating, err)
		}
	}
}

func TestEndings(t *testing.T) {
	const rook = "6k1/5ppp/8/8/8/8/8/R5K1 w - - "
	for _, c := range []struct{ fen, moves, want string }{
		{"", "f3 e5 g4 Qh4", "{checkmate [2 1] [0 1]}"},
		{"k7/8/8/2Q5/8/8/8/4K3 w - -", "Qc7", "{stalemate [1 1] [0.5 0.5]}"},
		{"k7/8/8/8/8/8/4r3/4KB2 w - -", "Kxe2", "{insufficient [1 1] [0.5 0.5]}"},
		{"", strings.Repeat(shuffle, 2) + "claim", "{threefold [1 1] [0.5 0.5]}"},
		{"", strings.Repeat(shuffle, 4), "{fivefold [1 1] [0.5 0.5]}"},
		{rook + "99 80", "Ra2 claim", "{fifty [1 1] [0.5 0.5]}"},
		{rook + "149 80", "Ra2", "{seventyfive [1 1] [0.5 0.5]}"},
		{rook + "149 80", "Ra8", "{checkmate [1 2] [1 0]}"},
	} {
		if outcome, _ := begin(t, c.fen, c.moves).Outcome(); fmt.Sprint(outcome) != c.want {
			t.Errorf("%s %s: got %v, want %s", c.fen, c.moves, outcome, c.want)
		}
	}
}

func TestAClaimNeedsTheSamePositionThreeTimes(t *testing.T) {
	const kings = "Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1"
	for _, c := range []struct {
		why, fen, moves string
		want            games.Reason
	}{
		{"the start counts", "", shuffle + shuffle, Threefold},
		{"the third is a move away", "", shuffle + "Nf3 Nf6 Ng1", ""},
		{"playing on loses the claim", "", shuffle + shuffle + "e4", ""},
		{"castling rights differ", "r3k3/8/8/8/8/8/8/4K3 b q -", kings, ""},
		{"en passant was possible", "4k3/8/8/8/3p4/8/4P3/4K3 w - -", "e4 " + kings, ""},
		{"en passant was not legal", "8/8/8/8/k2p3R/8/4P3/4K3 w - -", "e4 Ka5 Kd1 Ka4 Ke1 Ka5 Kd1 Ka4 Ke1", Threefold},
	} {
		if got := watch(begin(t, c.fen, c.moves)).Claim; got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestTimeoutIsADrawAgainstASideThatCannotMate(t *testing.T) {
	// Black runs out of time. Its pieces are on the seventh rank, and White's on the second.
	for pieces, whiteWins := range map[string]bool{
		"q7 8": false, "q7 N7": false, "q7 B7": false, "r7 B7": false, "r7 B1B5": false, "rb6 B7": false,
		"r7 N7": true, "p7 N7": true, "n7 N7": true, "p7 B7": true, "n7 B7": true, "b7 B7": true,
		"8 NN6": true, "8 BB6": true, "8 BN6": true, "q7 P7": true, "8 R7": true,
	} {
		black, white, _ := strings.Cut(pieces, " ")
		g := begin(t, "7k/"+black+"/8/8/8/8/"+white+"/4K3 b - -", "")
		g.Do(t, games.TimeOut, 1)
		if got := watch(g).Result; got != (Result{Reason: games.Timeout, Won: whiteWins}) {
			t.Errorf("%s: got %+v", pieces, got)
		}
	}
}

func TestResigningLosesEvenToABareKing(t *testing.T) {
	g := begin(t, "7k/8/8/8/8/8/Q7/7K w - -", "")
	if g.Do(t, games.Resign, 0); watch(g).Result != (Result{games.Resigned, true, Black}) {
		t.Errorf("got %+v", watch(g).Result)
	}
}

func TestViewShowsCapturesBalanceAndCheck(t *testing.T) {
	v := watch(begin(t, "", "e4 a6 e5 d5 exd6 Qxd6 Bxa6 Rxa6 Nf3 Qe6"))
	if want := [2][]Kind{{Pawn, Pawn}, {Pawn, Bishop}}; !reflect.DeepEqual(v.Captured, want) ||
		v.Balance != -2 || v.Check.String() != "e1" || v.Last.UCI() != "d6e6" || v.LastSAN != "Qe6+" {
		t.Errorf("got %+v", v)
	}
}

func TestEvents(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{"", "Nf3", "[{move 0 [2 6 21 0] Nf3}]"},
		{passing, "exd6", "[{en_passant 0 [1 36 43 1] exd6}]"},
		{castling, "O-O", "[{castle_short 0 [6 4 6 0] O-O}]"},
		{castling, "O-O-O", "[{castle_long 0 [6 4 2 0] O-O-O}]"},
		{"3r3k/4P3/8/8/8/8/8/K7 w - -", "exd8R", "[{capture 0 [1 52 59 4] exd8=R+} {promotion 0 [4] } {check 1 [] }]"},
	} {
		if got := fmt.Sprint(begin(t, c.fen, c.move).Last.Events); got != c.want {
			t.Errorf("%s: got %s, want %s", c.move, got, c.want)
		}
	}
}

func TestStoredStateDoesNotGrow(t *testing.T) {
	for g := begin(t, "", ""); !g.Over(); g.Step(t) {
		v := watch(g)
		if saved, err := g.Save(); err != nil || len(saved) > 130+9*v.Position.Clock() {
			t.Fatalf("%d bytes after %d plies, %v", len(saved), len(g.Log), err)
		}
	}
}

func TestCapturesAreTheMovesThatTakeOrPromote(t *testing.T) {
	for g := begin(t, "r3k2r/1P4p1/8/3pP3/8/8/1p4P1/R3K2R w KQkq d6", ""); !g.Over(); g.Step(t) {
		v := watch(g)
		var want []Move
		for _, m := range v.Moves {
			if v.Position.Victim(m) != NoKind || m.Promotion() != NoKind {
				want = append(want, m)
			}
		}
		if got := v.Position.AppendCaptures(nil); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s: got %v, want %v", v.Position.FEN(), got, want)
		}
	}
}
