package chess

import (
	"math/bits"
	"strings"
)

// Side is White or Black. Its number is its seat.
type Side uint8

// The sides.
const (
	White Side = iota
	Black
)

// Other is the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// String is "white" or "black".
func (s Side) String() string { return [...]string{"white", "black"}[s] }

// forward is what a step of the side's pawns adds to a square.
func (s Side) forward() Square { return 8 - 16*Square(s) }

// Kind is a kind of piece. The zero Kind is no piece.
type Kind uint8

// The kinds of piece.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const kindLetters = " PNBRQK"

// String is the kind's English name, in lower case.
func (k Kind) String() string {
	return [...]string{"", "pawn", "knight", "bishop", "rook", "queen", "king"}[k]
}

// Value is what the kind counts for in the material balance.
func (k Kind) Value() int { return [...]int{0, 1, 3, 3, 5, 9, 0}[k] }

func (k Kind) letter() string { return kindLetters[k : k+1] }

// Piece is a kind of one side. The zero Piece is an empty square.
type Piece uint8

// Of is the kind as a piece of a side.
func (k Kind) Of(side Side) Piece { return Piece(k) | Piece(side)<<3 }

// Kind is [NoKind] for an empty square.
func (p Piece) Kind() Kind { return Kind(p & 7) }

// Side is the piece's owner.
func (p Piece) Side() Side { return Side(p >> 3 & 1) }

func (p Piece) letter() string {
	if p.Side() == Black {
		return strings.ToLower(p.Kind().letter())
	}
	return p.Kind().letter()
}

// Square counts from a1 = 0 and b1 = 1 to h8 = 63.
type Square int8

// NoSquare stands for the lack of one.
const NoSquare Square = -1

// SquareAt is the square of a file and a rank, both from 0.
func SquareAt(file, rank int) Square { return Square(rank*8 + file) }

// parseSquare reads a name such as "e4".
func parseSquare(name string) (Square, bool) {
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return NoSquare, false
	}
	return SquareAt(int(name[0]-'a'), int(name[1]-'1')), true
}

// File is 0 for the a-file.
func (s Square) File() int { return int(s & 7) }

// Rank is 0 for White's first rank.
func (s Square) Rank() int { return int(s >> 3 & 7) }

// SeenBy mirrors the ranks for Black, so that each side's first rank is 0.
func (s Square) SeenBy(side Side) Square { return s ^ 56*Square(side) }

// Set holds just this square.
func (s Square) Set() Squares { return 1 << (s & 63) }

func (s Square) String() string { return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())}) }

// Squares is a set of squares with one bit for each: a bitboard.
type Squares uint64

const (
	fileA       Squares = 0x0101010101010101
	fileH               = fileA << 7
	rank1       Squares = 0xff
	backRanks           = rank1 | rank1<<56
	darkSquares Squares = 0xaa55aa55aa55aa55
	everywhere          = ^Squares(0)
)

// FileOf is the whole file that a square is on.
func FileOf(s Square) Squares { return fileA << s.File() }

// Has reports whether a square is in the set.
func (b Squares) Has(s Square) bool { return b&s.Set() != 0 }

// Count is the size of the set.
func (b Squares) Count() int { return bits.OnesCount64(uint64(b)) }

// First is the lowest square of a set that is not empty.
func (b Squares) First() Square { return Square(bits.TrailingZeros64(uint64(b)) & 63) }

// Rest is the set without its first square.
func (b Squares) Rest() Squares { return b & (b - 1) }

// Ahead moves every square one rank up the board, as a side sees it.
func (b Squares) Ahead(side Side) Squares {
	if side == White {
		return b << 8
	}
	return b >> 8
}

// Beside is the squares to the left and right of those in the set.
func (b Squares) Beside() Squares { return b&^fileA>>1 | b&^fileH<<1 }
