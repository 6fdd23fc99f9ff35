package fia

import "testing"

func TestAPieceLiesUntilItsOwnerMoves(t *testing.T) {
	s := &State{Position: Position{Seats: 2, Pieces: MostPieces, Steps: [4][MostPieces]int{{17}, {9, 1, 1}}}}
	play := func(seat int, move Move) {
		s.Turn, s.Die = seat, move.To-move.From
		Rules{}.Apply(s, seat, move, nil)
	}
	pair := only(1, 1) | only(1, 2)
	if play(0, Move{From: 17, To: 21}); s.Fallen != pair || s.JustFallen != pair {
		t.Errorf("after the knock %b have fallen, %b of them just now", s.Fallen, s.JustFallen)
	}
	if play(0, Move{From: 21, To: 22}); s.Fallen != pair || s.JustFallen != 0 {
		t.Errorf("a move later %b have fallen, %b of them just now", s.Fallen, s.JustFallen)
	}
	released, replayed := *s, *s
	released.Fallen = 0
	if (Rules{}).Align(&released, &replayed, nil); released != replayed {
		t.Error("a snapshot without its fallen pieces differs from its log")
	}
	if play(1, Move{From: 9, To: 10}); s.Fallen != 0 {
		t.Errorf("after their owner's move %b still lie", s.Fallen)
	}
}
