package chess

// Move is a move of a piece, or [Claim]. Castling is the king's step of two
// files. The zero Move is no move.
type Move uint16

// Claim claims a draw by threefold repetition or the fifty-move rule.
const Claim Move = 1 << 15

func newMove(from, to Square, promotion Kind) Move {
	return Move(from) | Move(to)<<6 | Move(promotion)<<12
}

// From is the square that the piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To is the square that the piece reaches.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Promotion is what a pawn becomes, or [NoKind].
func (m Move) Promotion() Kind { return Kind(m >> 12 & 7) }

// UCI writes a piece's move as engines do: e2e4, e7e8q.
func (m Move) UCI() string {
	text := m.From().String() + m.To().String()
	if kind := m.Promotion(); kind != NoKind {
		text += kind.Of(Black).letter()
	}
	return text
}

// The squares that castling concerns, as their side sees them.
const (
	longRookHome  Square = 0
	kingHome      Square = 4
	shortRookHome Square = 7
)

// Position is all that a FEN says. It is a plain value: a copy shares nothing.
type Position struct {
	board     [64]Piece
	kinds     [8]Squares
	sides     [2]Squares
	castlers  Squares // the rooks that may still castle
	placement uint64  // the part of the key that comes from the pieces
	clock     int32
	number    int32
	enPassant Square // set only if the capture is legal
	turn      Side
}

// At is the piece on a square.
func (p *Position) At(s Square) Piece { return p.board[s&63] }

// Turn is the side to move.
func (p *Position) Turn() Side { return p.turn }

// Number is the number of the move about to be made, from 1.
func (p *Position) Number() int { return int(p.number) }

// Clock counts the half-moves since the last capture or pawn move.
func (p *Position) Clock() int { return int(p.clock) }

// Army is where a side's pieces stand.
func (p *Position) Army(side Side) Squares { return p.sides[side&1] }

// Pieces is where a side's pieces of one kind stand.
func (p *Position) Pieces(side Side, kind Kind) Squares { return p.sides[side&1] & p.kinds[kind&7] }

// Taken is the squares that are not empty.
func (p *Position) Taken() Squares { return p.sides[White] | p.sides[Black] }

// King is where a side's king stands.
func (p *Position) King(side Side) Square { return p.Pieces(side, King).First() }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checked(p.turn) }

func (p *Position) checked(side Side) bool {
	return p.Attackers(p.King(side), side.Other(), p.Taken()) != 0
}

// Victim is the kind that a legal move takes, or [NoKind].
func (p *Position) Victim(m Move) Kind {
	if p.isEnPassant(m) {
		return Pawn
	}
	return p.At(m.To()).Kind()
}

func (p *Position) isEnPassant(m Move) bool {
	return m.To() == p.enPassant && p.At(m.From()).Kind() == Pawn
}

func (p *Position) isCastling(m Move) bool {
	step := m.To() - m.From()
	return p.At(m.From()).Kind() == King && (step == 2 || step == -2)
}

// Play makes a legal move.
func (p *Position) Play(m Move) {
	us, from, to := p.turn, m.From(), m.To()
	piece := p.At(from)
	p.clock++
	switch {
	case p.At(to) != 0:
		p.lift(to)
		p.clock = 0
	case p.isEnPassant(m):
		p.lift(to - us.forward())
	case p.isCastling(m):
		p.put(p.lift(castlingRook(m)), (from+to)/2)
	}
	p.lift(from)
	if kind := m.Promotion(); kind != NoKind {
		p.put(kind.Of(us), to)
	} else {
		p.put(piece, to)
	}
	p.castlers &^= from.Set() | to.Set()
	p.number += int32(us)
	p.turn, p.enPassant = us.Other(), NoSquare
	switch piece.Kind() {
	case King:
		p.castlers &^= rank1 << (56 * us)
	case Pawn:
		p.clock = 0
		if passed := from + us.forward(); to == passed+us.forward() && p.enPassantTakers(passed) != 0 {
			p.enPassant = passed
		}
	}
}

// Pass hands over the turn without a move, for a search to see what is
// threatened. No repetition reaches across it.
func (p *Position) Pass() { p.turn, p.enPassant, p.clock = p.turn.Other(), NoSquare, 0 }

// castlingRook is the home of the rook that a king castles with.
func castlingRook(m Move) Square {
	if m.To() > m.From() {
		return m.From() - kingHome + shortRookHome
	}
	return m.From() - kingHome + longRookHome
}

func (p *Position) put(piece Piece, s Square) {
	p.board[s&63] = piece
	p.toggle(piece, s)
}

func (p *Position) lift(s Square) Piece {
	piece := p.At(s)
	p.board[s&63] = 0
	p.toggle(piece, s)
	return piece
}

func (p *Position) toggle(piece Piece, s Square) {
	p.kinds[piece.Kind()] ^= s.Set()
	p.sides[piece.Side()] ^= s.Set()
	p.placement ^= pieceKeys[piece&15][s&63]
}
