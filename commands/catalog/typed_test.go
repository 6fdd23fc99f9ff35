package catalog_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/commands/internal/movetext"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/words"
)

func choicesOf(controls render.Controls) []render.Choice {
	choices := slices.Concat(controls.Buttons...)
	for _, menu := range controls.Menus {
		choices = append(choices, menu.Choices...)
	}
	return choices
}

// offered lists the choices that make a move at once: on the board, in the hand, and in panels two taps deep.
func offered(entry catalog.Entry, g *gametest.Game, scene render.Scene) (choices []render.Choice) {
	view, seen := g.View(games.SeatedAt(g.Mover())), map[string]bool{"": true}
	level := choicesOf(entry.Board.Controls(g.View(games.Spectator()), scene))
	for depth := 0; len(level) > 0; depth++ {
		var next []render.Choice
		for _, choice := range level {
			if choice.Move != "" {
				choices = append(choices, choice)
			}
			// Each panel draws a picture, so only some are opened.
			if !seen[choice.Draft] && depth < 2 && len(next) < 12 {
				seen[choice.Draft] = true
				panel, _ := entry.Board.Panel(view, choice.Draft, scene)
				next = append(next, choicesOf(panel.Controls)...)
			}
		}
		level = next
	}
	return choices
}

func TestTheTextOfEveryButtonAndSuggestionIsItsMove(t *testing.T) {
	randomPlay(t, func(t *testing.T, entry catalog.Entry, g *gametest.Game) {
		if len(g.Log)%5 != 0 {
			return
		}
		all, seat := words.Languages(), g.Mover()
		written, reader := render.Scene{Language: all[len(g.Log)/5%3]}, render.Scene{Language: all[len(g.Log)/15%3]}
		choices, moves := offered(entry, g, written), movesOf(g)
		for i := 0; i < len(moves); i += 1 + len(moves)/4 {
			label := entry.Board.Label(g.View(games.SeatedAt(seat)), moves[i], written)
			choices = append(choices, render.Choice{Label: label, Move: moves[i]}, render.Choice{Label: strings.ToLower(label), Move: moves[i]})
		}
		for _, move := range moves {
			choices = append(choices, render.Choice{Label: move, Move: move})
		}
		for _, choice := range choices {
			// Confirm, and a bare square, mean a move only with the taps before them.
			if choice.Label == written.Say("backgammon.button.confirm") || entry.Spec().Name == "chess" && len(choice.Label) == len("f3") && choice.Label != choice.Move {
				continue
			}
			read, err := movetext.Read(entry, g.State, seat, choice.Label, reader)
			refusal := new(games.Refusal)
			if asked := entry.Spec().Name == "chess" && errors.As(err, &refusal) && slices.Contains(refusal.Choices, choice.Move); read != choice.Move && !asked {
				t.Fatalf("step %d: %q stands for %q, but in %s reads as %q, %v", len(g.Log), choice.Label, choice.Move, reader.Language, read, err)
			}
		}
	})
}
