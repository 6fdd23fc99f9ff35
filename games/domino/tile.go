package domino

import (
	"math/bits"
	"strconv"
	"strings"
)

// mostPips is the highest number on half a tile.
const mostPips = 6

// Tile is one of the 28 tiles: eight times its higher half, plus its lower.
type Tile uint8

// NewTile is the tile with two numbers from 0 to 6, in either order.
func NewTile(a, b int) Tile { return Tile(max(a, b)<<3 | min(a, b)) }

// High is the number on the higher half.
func (t Tile) High() int { return int(t >> 3) }

// Low is the number on the lower half.
func (t Tile) Low() int { return int(t & 7) }

// Pips is the sum of the halves.
func (t Tile) Pips() int { return t.High() + t.Low() }

// Double reports whether the halves are alike.
func (t Tile) Double() bool { return t.High() == t.Low() }

// Shows reports whether either half has a number.
func (t Tile) Shows(number int) bool { return t.High() == number || t.Low() == number }

// Other is the number opposite to one that the tile shows.
func (t Tile) Other(number int) int { return t.Pips() - number }

// String writes the higher half first: "6-3".
func (t Tile) String() string { return strconv.Itoa(t.High()) + "-" + strconv.Itoa(t.Low()) }

// Set is some tiles, one bit for each.
type Set uint64

// FullSet is all 28 tiles.
const FullSet Set = 0x7F_3F_1F_0F_07_03_01

// Suit is the seven tiles that show a number.
func Suit(number int) Set {
	const higherIsZero, lowerIsZero Set = 0x7F, 0x01_01_01_01_01_01_01
	return (higherIsZero<<(8*uint(number)) | lowerIsZero<<uint(number)) & FullSet
}

// Has reports whether the set holds a tile.
func (s Set) Has(t Tile) bool { return s>>t&1 != 0 }

// With adds a tile.
func (s Set) With(t Tile) Set { return s | 1<<t }

// Without removes a tile.
func (s Set) Without(t Tile) Set { return s &^ (1 << t) }

// Len is the number of tiles.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the highest tile of a set that is not empty.
func (s Set) First() Tile { return Tile(bits.Len64(uint64(s)) - 1) }

// Tiles lists the tiles from 6-6 down to 0-0.
func (s Set) Tiles() []Tile {
	tiles := make([]Tile, 0, s.Len())
	for ; s != 0; s = s.Without(s.First()) {
		tiles = append(tiles, s.First())
	}
	return tiles
}

// Pips is the sum of all the tiles' pips.
func (s Set) Pips() int {
	pips := 0
	for ; s != 0; s = s.Without(s.First()) {
		pips += s.First().Pips()
	}
	return pips
}

// String lists the tiles: "6-3, 2-2".
func (s Set) String() string {
	var texts []string
	for _, tile := range s.Tiles() {
		texts = append(texts, tile.String())
	}
	return strings.Join(texts, ", ")
}
