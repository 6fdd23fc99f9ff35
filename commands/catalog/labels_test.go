package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/commands/internal/movetext"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline/timelinetest"
	"spelbord/render"
	"spelbord/render/words"
)

// randomPlay visits the positions of seeded games of every kind.
func randomPlay(t *testing.T, visit func(*testing.T, catalog.Entry, *gametest.Game)) {
	const seeds, steps = 3, 100
	kinds := map[string][]games.Options{
		"chess": {
			{}, {"fen": "r3k2r/1P1p2P1/8/2P1B3/1Q3b2/2q1P3/1p1P2p1/R3K2R w KQkq - 0 1"},
			{"fen": "4k3/8/1n3n2/8/8/8/R6R/4K3 w - - 98 80"},
		},
		"backgammon": {{}, {"match": "25"}},
		"fia":        {{"pieces": "2"}, {"finish": "bounce", "passing": "allowed"}},
		"domino":     {{}, {"variant": "fives"}},
		"timeline":   {{"target": "30"}, {"mode": "party", "rounds": "40"}, {"mode": "solo"}},
	}
	// Years that could be taken for a gap's number, or that have separators.
	cards := timelinetest.Cards(200)
	for i, year := range slices.Repeat([]int{1, 2, 3, -1, 12, 100, 500, -500, -10_000, -12_500, -66_000_000}, 6) {
		cards[i*3].Year = year
	}
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		for _, options := range append(kinds[name], nil) {
			t.Run(fmt.Sprint(name, options), func(t *testing.T) {
				_, seating, _ := entry.Settle(options)
				for seed := range seeds {
					g := gametest.Begin(t, entry.Game, options, min(seating.Min+seed, seating.Max), seed, cards)
					for !g.Over() && len(g.Log) < steps {
						visit(t, entry, g)
						if offers := g.Concessions(g.Mover()); len(offers) > 1 && len(g.Log)%40 == 0 {
							g.Move(t, g.Mover(), offers[0])
						} else {
							g.Step(t)
						}
					}
				}
			})
		}
	}
}

func movesOf(g *gametest.Game) []string {
	return slices.Concat(g.Legal(g.Mover()), g.Concessions(g.Mover()))
}

// Discord may send a suggestion's label in place of its value.
func TestALabelStandsForOneMove(t *testing.T) {
	randomPlay(t, func(t *testing.T, entry catalog.Entry, g *gametest.Game) {
		view, labelled := g.View(games.SeatedAt(g.Mover())), map[string]string{}
		for _, move := range movesOf(g) {
			for _, language := range words.Languages() {
				label := strings.TrimSpace(render.Clip(entry.Board.Label(view, move, render.Scene{Language: language}), 100))
				if other, taken := labelled[strings.ToLower(label)]; label == "" || taken && other != move {
					t.Fatalf("step %d: %q is the label of both %q and %q", len(g.Log), label, move, other)
				}
				labelled[strings.ToLower(label)] = move
				if read, err := g.Read(g.Mover(), label); err == nil && read != move {
					t.Fatalf("step %d: %q is the label of %q, but reads as %q", len(g.Log), label, move, read)
				}
			}
		}
	})
}

func TestAMoveCanBeTypedAsTheListOfMovesShowsIt(t *testing.T) {
	english := strings.Fields("roll double take drop accept reject resign single off pair piece nest home draw on before after secure continue claim")
	randomPlay(t, func(t *testing.T, entry catalog.Entry, g *gametest.Game) {
		view, language := g.View(games.Spectator()), words.Languages()[len(g.Log)%3]
		for _, move := range movesOf(g) {
			shown := render.Notation(entry.Board, view, move, render.Scene{Language: language})
			if read, err := movetext.Notation(entry, g.State, g.Mover(), shown, render.Scene{Language: language}); err != nil || read != move {
				t.Fatalf("step %d: %q is shown as %q, which reads as %q, %v", len(g.Log), move, shown, read, err)
			}
			for word := range strings.FieldsFuncSeq(shown, func(r rune) bool { return strings.ContainsRune(" -/(", r) }) {
				if language != words.English && slices.Contains(english, word) {
					t.Fatalf("%q is shown in %s as %q", move, language, shown)
				}
			}
		}
	})
}
