package stakes

import (
	"sync"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
)

// longestMatch sizes the match table, which must hold every score.
const longestMatch = backgammon.LongestMatch

// matchTable holds the chance of winning a match, by the points still needed.
type matchTable struct {
	chance        [longestMatch + 1][longestMatch + 1]float64 // a score of one away is the Crawford game
	afterCrawford [longestMatch + 1]float64                   // for the trailer
}

// matchEquities is the table of medium and hard, whose moves must stay as they are.
var matchEquities = sync.OnceValue(func() *matchTable { return solveMatch(0.13, 0) })

// refinedEquities has the gammon rate that the expert's network gives the player
// who starts, and knows of the free drop.
var refinedEquities = sync.OnceValue(func() *matchTable { return solveMatch(0.14, 0.024) })

// Refined are the same stakes by the expert's match table.
func (s Stakes) Refined() Stakes {
	if s.table != nil {
		s.table = refinedEquities()
	}
	return s
}

// solveMatch works the table out backwards from the end of the match, for equal
// players who use the cube as this computer does. Gammons is the share of games that
// each wins so. After the Crawford game, a trailer who needs an even number of points
// gains nothing by one, so the leader drops after a bad start. FreeDrop is the share
// of the trailer's chance that this takes away.
func solveMatch(gammons float32, freeDrop float64) *matchTable {
	even := network.Odds{0.5, gammons, 0.005, gammons, 0.005}
	t := new(matchTable)
	t.afterCrawford[1] = 0.5
	for away := 2; away <= longestMatch; away++ {
		// After the Crawford game the trailer doubles at once.
		t.afterCrawford[away] = Stakes{away: [2]int{away, 1}, table: t}.Outlook(even).Cubeless(2)
		if away%2 == 0 {
			t.afterCrawford[away] *= 1 - freeDrop
		}
	}
	for mine := 1; mine <= longestMatch; mine++ {
		for theirs := 1; theirs <= longestMatch; theirs++ {
			s := Stakes{away: [2]int{mine, theirs}, table: t, Cube: 1, owner: nobody}
			if min(mine, theirs) > 1 {
				s.Liveness = usualLiveness
			}
			t.chance[mine][theirs] = s.Outlook(even).Undoubled()
		}
	}
	return t
}
