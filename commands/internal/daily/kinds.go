package daily

import (
	"math/rand/v2"

	"github.com/fxamacker/cbor/v2"

	"spelbord/commands/internal/backgammonpuzzle"
	"spelbord/commands/internal/cardrow"
	"spelbord/commands/internal/chesspuzzle"
	"spelbord/commands/internal/leaderboard"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

// kind is one game's daily puzzle. Runs, streaks and results are kept apart for each.
type kind struct {
	name  string // the game's; it is stored
	board string // the leaderboard that its points go to

	// deal makes the next date's puzzle in its stored form, and read opens that.
	deal func(tx *store.Tx, on date, secret games.Seed) ([]byte, error)
	read func([]byte) (puzzle.Puzzle, error)
}

// kinds is the one list of them. The first is the default.
func kinds() []kind {
	return []kind{
		{name: cardrow.Game, board: leaderboard.Daily, deal: dealCards, read: readCards},
		{name: chesspuzzle.Game, board: leaderboard.DailyChess, deal: dealChess, read: chesspuzzle.Read},
		{name: backgammonpuzzle.Game, board: leaderboard.DailyBackgammon, deal: dealBackgammon, read: backgammonpuzzle.Read},
	}
}

// findKind finds a kind by its name, or the default by the empty one.
func findKind(name string) (kind, error) {
	for _, k := range kinds() {
		if k.name == name || name == "" {
			return k, nil
		}
	}
	return kind{}, games.Refuse("unknown_button")
}

// chance follows from the bot's secret and a purpose.
func chance(secret games.Seed, purpose ...any) *rand.Rand {
	return rand.New(rand.NewChaCha8(puzzle.Derive(secret, purpose...)))
}

func dealChess(_ *store.Tx, on date, secret games.Seed) ([]byte, error) {
	const week = 7
	weekday := on.utc().Weekday()
	return chesspuzzle.Deal(weekday, int(on/week), chance(secret, "order", chesspuzzle.Game, weekday)), nil
}

func dealBackgammon(_ *store.Tx, on date, secret games.Seed) ([]byte, error) {
	return backgammonpuzzle.Deal(int(on), chance(secret, "order", backgammonpuzzle.Game)), nil
}

func dealCards(tx *store.Tx, on date, secret games.Seed) ([]byte, error) {
	stored := store.Collection[cardrow.Rounds]{Name: "daily_rounds"}
	rounds, _ := stored.Get(tx, place.Bot)
	row := rounds.Deal(deck.BuiltIn(), chance(secret, "deal", cardrow.Game, on))
	stored.Put(tx, rounds, place.Bot)
	return cbor.Marshal(row)
}

func readCards(stored []byte) (puzzle.Puzzle, error) {
	var row cardrow.Row
	err := cbor.Unmarshal(stored, &row)
	return row, err
}
