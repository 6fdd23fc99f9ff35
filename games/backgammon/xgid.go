package backgammon

import (
	"fmt"
	"math/bits"
)

// usualCubeLimit is the power of two that an XGID gives when the cube has no cap.
const usualCubeLimit = 10

// XGID writes a running game as eXtreme Gammon's ID, which GNU Backgammon reads
// too. The player on turn is always the bottom one, so that no program asks
// whether to turn the board. A single game is money play without the Jacoby rule.
func (s *State) XGID() string {
	own, other := s.Sides[s.Turn], s.Sides[1-s.Turn]
	var points [Bar + 1]byte
	for point := range points {
		switch {
		case point != Off && own[point] > 0:
			points[point] = 'A' + own[point] - 1
		case point != Bar && other[Opposite(point)] > 0:
			points[point] = 'a' + other[Opposite(point)] - 1
		default:
			points[point] = '-'
		}
	}
	owner := map[int]int{s.Turn: 1, 1 - s.Turn: -1}[s.Owner]
	dice := fmt.Sprint(10*s.Dice[0] + s.Dice[1])
	if s.Phase == Doubled {
		dice = "D"
	} else if s.Dice == (Dice{}) {
		dice = "00"
	}
	cube, crawford, limit := bits.Len(uint(s.Cube))-1, 0, 0
	if s.IsCrawford() && s.Length > 1 { // A match to one point has no game that the rule sets apart.
		crawford = 1
	}
	if s.HasCube {
		limit = max(usualCubeLimit, cube+1)
	}
	return fmt.Sprintf("XGID=%s:%d:%d:1:%s:%d:%d:%d:%d:%d",
		points[:], cube, owner, dice, s.Score[s.Turn], s.Score[1-s.Turn], crawford, s.Length, limit)
}
