package fia

import "spelbord/games"

// PieceSet is a set of pieces, of any seats.
type PieceSet uint16

// Has reports whether a seat's piece is in the set.
func (set PieceSet) Has(seat, piece int) bool { return set&only(seat, piece) != 0 }

func only(seat, piece int) PieceSet { return 1 << (seat*MostPieces + piece) }

// noteFallen follows a seat's move, given where the victim's pieces stood before it.
func (s *State) noteFallen(seat, victim int, before [MostPieces]int) {
	s.JustFallen = 0
	for piece, step := range before {
		s.Fallen &^= only(seat, piece)
		if step != Nest && s.Steps[victim][piece] == Nest {
			s.JustFallen |= only(victim, piece)
		}
	}
	s.Fallen |= s.JustFallen
}

// Outdated implements [games.Snapshotter]. The first release noted no fallen
// pieces, but a game goes on well without them.
func (Rules) Outdated(*State) bool { return false }

// Compact implements [games.Snapshotter].
func (Rules) Compact(*State, []games.Pile) {}

// Align implements [games.Snapshotter]. A snapshot may lack the pieces that fell
// under the first release, but may have none that its log does not.
func (Rules) Align(stored, replayed *State, _ []games.Pile) {
	replayed.Fallen &= stored.Fallen
	replayed.JustFallen &= stored.JustFallen
}
