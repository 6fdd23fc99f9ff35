// Package dominotest holds what the tests of domino's rules, board and computer share.
package dominotest

import (
	"math/rand/v2"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/gametest"
)

// Suite is domino with each value of each option.
func Suite() gametest.Suite[domino.State] {
	return gametest.Suite[domino.State]{
		Game: games.Adapt(domino.Rules{}), Games: 1, Disguise: Disguise,
		Options: []games.Options{
			{}, {"ending": "out", "target": "200"}, {"variant": "fives"}, {"variant": "fives", "target": "300"},
		},
	}
}

// Disguise deals again every tile that the viewer has not seen: the others'
// hands, those of players who have left, the boneyard, and the tiles that were
// never dealt. Only the sizes are kept.
func Disguise(s *domino.State, viewer games.Viewer, random *rand.Rand) {
	unseen := domino.FullSet &^ s.Laid()
	if viewer.Seat() >= 0 {
		unseen &^= s.Hands[viewer.Seat()]
	}
	tiles := unseen.Tiles()
	random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	for seat, hand := range s.Hands {
		if seat == viewer.Seat() {
			continue
		}
		s.Hands[seat] = 0
		for range hand.Len() {
			s.Hands[seat], tiles = s.Hands[seat].With(tiles[0]), tiles[1:]
		}
	}
	copy(s.Boneyard, tiles)
}
