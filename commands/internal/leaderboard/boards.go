package leaderboard

import (
	"slices"

	"spelbord/commands/catalog"
)

// The names of the boards that are not a game's ratings. They are stored, and are
// the values of the option "game".
const (
	Daily           = "daily"
	DailyChess      = "daily_chess"
	DailyBackgammon = "daily_backgammon"
	party           = "party"
	solo            = "solo"
)

// board is one thing that members are ranked by. Each has a leaderboard for every period.
type board struct {
	name               string
	titleKey, aboutKey string
	rating             bool
}

// boards lists the boards in the order that players see them. A new board of
// points is one more name here, with its title and its explanation in the locales.
func boards() []board {
	var all []board
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		all = append(all, board{name, name + ".name", "leaderboard.about.rating", true})
	}
	for _, name := range []string{party, solo, Daily, DailyChess, DailyBackgammon} {
		all = append(all, board{name, "leaderboard.board." + name, "leaderboard.about." + name, false})
	}
	return all
}

func findBoard(name string) (board, bool) {
	all := boards()
	if i := slices.IndexFunc(all, func(b board) bool { return b.name == name }); i >= 0 {
		return all[i], true
	}
	return board{}, false
}
