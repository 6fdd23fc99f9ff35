// Package daily is /daily: a puzzle for each date that is the same for everybody,
// with streaks, sharing, and a server's morning post.
package daily

import (
	"log/slog"
	"math/rand/v2"

	"github.com/fxamacker/cbor/v2"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/cardrow"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/leaderboard"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

// These numbers are stored.
const (
	calendarWork = store.FirstFeatureWork + 4
	morningWork  = store.FirstFeatureWork + 5
	expiryWork   = store.FirstFeatureWork + 6

	morningLane = store.FirstFeatureLane + 4
	shareLane   = store.FirstFeatureLane + 5
)

// The verbs, with what a control's Table, Number and Text are for each.
const (
	playVerb  present.Verb = "daily"      // two numbers that tell one post from another; the kind
	moveVerb  present.Verb = "dailymove"  // the date, the moves so far, the kind and the move
	shareVerb present.Verb = "dailyshare" // the date, 0, the kind
)

// kind is one game's daily puzzle. Runs, streaks and results are kept apart for each.
type kind struct {
	name  string // the game's; it is stored
	board string // the leaderboard that its points go to

	// deal makes the next date's puzzle in its stored form, and read opens that.
	deal func(tx *store.Tx, on date, chance *rand.Rand) ([]byte, error)
	read func([]byte) (puzzle.Puzzle, error)
}

// kinds is the one list of them. The first is the default.
func kinds() []kind {
	return []kind{{name: cardrow.Game, board: leaderboard.Daily, deal: dealCards, read: readCards}}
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

func dealCards(tx *store.Tx, _ date, chance *rand.Rand) ([]byte, error) {
	stored := store.Collection[cardrow.Rounds]{Name: "daily_rounds"}
	rounds, _ := stored.Get(tx, place.Bot)
	row := rounds.Deal(deck.BuiltIn(), chance)
	stored.Put(tx, rounds, place.Bot)
	return cbor.Marshal(row)
}

func readCards(stored []byte) (puzzle.Puzzle, error) {
	var row cardrow.Row
	err := cbor.Unmarshal(stored, &row)
	return row, err
}

// Feature is /daily and the morning post. The post's options are part of /server: see [Options].
func Feature(h *host.Host, log *slog.Logger) feature.Feature {
	game := router.Option("option.daily.game", chat.Option{})
	for _, k := range kinds() {
		game.Choices = append(game.Choices, chat.Choice{Label: router.Phrase(k.name + ".name"), Value: k.name})
	}
	wordMorning := func(notice store.Notice) (*chat.Delivery, error) {
		return host.Ask(h, func(tx *store.Tx) (*chat.Delivery, error) { return morningPost(tx, notice, h.Now()) })
	}
	return feature.Feature{
		Commands: []router.Command{{
			Name: "daily", Run: runDaily, Suggest: suggestMoves,
			Options: []chat.Option{game, router.Option("option.daily.move", chat.Option{Suggests: true, Max: games.MaxMoveLength})},
			Clicks:  router.Clicks{playVerb: clickPlay, moveVerb: clickMove, shareVerb: clickShare},
		}},
		Work: map[store.WorkKind]host.Worker{calendarWork: {Do: turnCalendar}, morningWork: {Do: dawn}, expiryWork: {Do: expire}},
		Lanes: map[store.LaneKind]outbox.Handler{
			morningLane: outbox.Notices{Host: h, Log: log, Word: wordMorning, Sent: morningSent},
			shareLane:   outbox.Notices{Host: h, Log: log, Word: sharePost},
		},
		Help: func(c *router.Call) (string, []chat.Button) {
			return c.Say("daily.help"), []chat.Button{present.Control{Verb: playVerb}.Button(c.Say("daily.button.help"), chat.Success)}
		},
		Personal: &feature.Personal{Name: "daily", Find: findPersonal, Forget: forget},
	}
}
