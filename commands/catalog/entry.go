package catalog

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/review"
	"spelbord/render"
)

// Entry is one game with all that goes with it. The functions take that game's
// views, and each is nil if the game does not have it.
type Entry struct {
	games.Game
	Board     render.AnyBoard
	Exports   []Export
	Presets   []Preset
	Choose    func(ctx context.Context, view any, level games.Level, random *rand.Rand) string
	JudgeDraw func(ctx context.Context, view any) (accept, offer bool)
	Review    func(ctx context.Context, view any, played string) games.Verdict
	Judge     review.Judge[any] // the board is then a [render.Commentator]

	Ladder games.Ladder // zero unless the computer plays [games.Even]
	expert bool
	name   string // of its Spec, which is built anew each time that it is asked for
}

// Levels lists the levels that the game's computer plays, as they are offered:
// the one that suits everybody, and then from the weakest.
func (e Entry) Levels() (levels []games.Level) {
	if e.Ladder != (games.Ladder{}) {
		levels = append(levels, games.Even)
	}
	if e.Choose != nil {
		levels = append(levels, games.Levels()...)
	}
	if e.expert {
		levels = append(levels, games.Expert)
	}
	return levels
}

// CheckLevel refuses a level that the game's computer does not play.
func (e Entry) CheckLevel(level games.Level) error {
	levels := e.Levels()
	switch {
	case slices.Contains(levels, level):
		return nil
	case level == games.Expert:
		return games.Refuse("no_expert")
	}
	var names []string
	for _, known := range levels {
		names = append(names, string(known))
	}
	return games.Refuse("option_choice", "Option", "level", "Choices", strings.Join(names, ", "))
}

// withExpert says that the computer plays [games.Expert].
func (e Entry) withExpert() Entry {
	e.expert = true
	return e
}

// Export is a file format of a game's own, beside the JSON that all have.
type Export struct {
	Format string // the file's extension
	Write  func(games.Record) ([]byte, error)
}

// join makes an entry of parts that agree on their view. The computer may be nil.
func join[S, M, V any](rules games.Rules[S, M, V], board render.Board[V], computer games.Computer[V], exports ...Export) Entry {
	entry := Entry{Game: games.Adapt(rules), Board: render.Adapt(board), Exports: exports, name: rules.Spec().Name}
	if computer != nil {
		entry.Choose = func(ctx context.Context, view any, level games.Level, random *rand.Rand) string {
			return computer.Choose(ctx, view.(V), level, random)
		}
	}
	if adaptive, ok := computer.(games.Adaptive); ok {
		entry.Ladder = adaptive.Ladder()
	}
	if judge, ok := computer.(games.DrawJudge[V]); ok {
		entry.JudgeDraw = func(ctx context.Context, view any) (bool, bool) { return judge.JudgeDraw(ctx, view.(V)) }
	}
	if reviewer, ok := computer.(games.Reviewer[V]); ok {
		entry.Review = func(ctx context.Context, view any, played string) games.Verdict {
			return reviewer.Review(ctx, view.(V), played)
		}
	}
	return entry
}

// judgedBy lets a game be reviewed.
func (e Entry) judgedBy(judge review.Judge[any]) Entry {
	e.Judge = judge
	return e
}

// Find gives the game of a name.
func Find(name string) (Entry, bool) {
	for _, entry := range All() {
		if entry.name == name {
			return entry, true
		}
	}
	return Entry{}, false
}
