package backgammon

import (
	"encoding/base64"
)

// The places of a [Side], and what it starts with.
const (
	Off      = 0  // borne off
	Home     = 6  // the highest point of the home board
	Bar      = 25 // hit, and waiting to enter
	Checkers = 15
)

// Side counts one player's checkers on each place, in that player's own
// numbering: they move from [Bar] down to [Off].
type Side [Bar + 1]uint8

// Position is the mover's side, and then the opponent's.
type Position [2]Side

// Opening is the position that every game starts from.
func Opening() Position {
	side := Side{6: 5, 8: 3, 13: 5, 24: 2}
	return Position{side, side}
}

// Opposite is the other player's number for a point.
func Opposite(point int) int { return Bar - point }

// Pips is how far the side's checkers have left to go.
func (s *Side) Pips() int {
	pips := 0
	for place, count := range s {
		pips += place * int(count)
	}
	return pips
}

// Farthest is the place of the checker with the longest way to go, or [Off]
// when all are borne off.
func (s *Side) Farthest() int {
	place := Bar
	for place > Off && s[place] == 0 {
		place--
	}
	return place
}

// Turned is the position as the opponent sees it.
func (p Position) Turned() Position { return Position{p[1], p[0]} }

// Contact reports whether any checker has yet to pass an opposing one.
func (p *Position) Contact() bool { return p[0].Farthest()+p[1].Farthest() > Bar }

// Value is what a game counts for, before the cube.
type Value int

// The values.
const (
	Single Value = iota + 1
	Gammon
	Backgammon
)

// Loss is what the side loses if the opponent has borne off their last checker.
func (s *Side) Loss() Value {
	switch {
	case s[Off] > 0:
		return Single
	case s.Farthest() >= Opposite(Home):
		return Backgammon
	}
	return Gammon
}

// Worst is what the mover concedes by resigning outright.
func (p *Position) Worst() Value {
	if p[0][Off] == 0 && p.Contact() {
		return Backgammon
	}
	return p[0].Loss()
}

// idBytes is the size of a position ID before it is put in Base64.
const idBytes = 10

// ID is the position's ID in GNU Backgammon, with the mover on roll.
func (p Position) ID() string {
	var packed [idBytes]byte
	bit := 0
	for _, side := range p.Turned() {
		for _, count := range side[1:] {
			for range count {
				packed[bit/8] |= 1 << (bit % 8)
				bit++
			}
			bit++
		}
	}
	return base64.RawStdEncoding.EncodeToString(packed[:])
}
