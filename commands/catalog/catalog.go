// Package catalog is the one list that joins each game's rules, board and
// computer. Nothing else knows which games there are.
package catalog

import (
	"sync"

	"spelbord/games/backgammon"
	backgammonai "spelbord/games/backgammon/ai"
	backgammonjudge "spelbord/games/backgammon/judge"
	"spelbord/games/chess"
	chessai "spelbord/games/chess/ai"
	chessjudge "spelbord/games/chess/judge"
	"spelbord/games/domino"
	dominoai "spelbord/games/domino/ai"
	"spelbord/games/fia"
	fiaai "spelbord/games/fia/ai"
	"spelbord/games/review"
	"spelbord/games/timeline"
	timelineai "spelbord/games/timeline/ai"
	"spelbord/render/backgammonboard"
	"spelbord/render/chessboard"
	"spelbord/render/dominoboard"
	"spelbord/render/fiaboard"
	"spelbord/render/timelineboard"
)

// All lists the games in the order that players see them.
func All() []Entry { return all() }

var all = sync.OnceValue(func() []Entry {
	return []Entry{
		join(chess.Rules{}, chessboard.Board{}, chessai.Computer{}, Export{"pgn", chess.PGN}).
			withExpert().judgedBy(review.Adapt(chessjudge.Review)),
		join(backgammon.Rules{}, backgammonboard.Board{}, backgammonai.Computer{}, Export{"mat", backgammon.Mat}).
			withExpert().judgedBy(review.Adapt(backgammonjudge.Review)),
		join(fia.Rules{}, fiaboard.Board{}, fiaai.Computer{}),
		join(domino.Rules{}, dominoboard.Board{}, dominoai.Computer{}),
		join(timeline.Rules{}, timelineboard.Board{}, timelineai.Computer{}).with(timelinePresets()...),
	}
})
