// Package cardrow is the timeline game as a puzzle: a fixed row of cards, of
// which the first lies face up. Each of the others is placed in turn, and then
// joins the timeline where it belongs, so that all meet the same questions.
package cardrow

import (
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/internal/puzzle"
	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
	"spelbord/render/timelineboard"
	"spelbord/render/words"
)

// Game is the name of the game that the cards belong to.
const Game = "timeline"

// Row is a [puzzle.Puzzle] of at least two cards. Its question 0 is its card 1.
type Row []games.Card

// Game implements [puzzle.Puzzle].
func (Row) Game() string { return Game }

// view is the row after some answers, as a solo game would have it. It holds no
// year of a card that is still to be placed.
func (r Row) view(answers int) timeline.View {
	v := timeline.View{Public: timeline.Public{Mode: timeline.Solo}}
	var line timeline.Line
	for i, card := range r[:min(answers+2, len(r))] {
		v.Piles = append(v.Piles, games.Pile{Category: card.Category})
		if i > answers {
			v.Question = &timeline.Question{Pile: i, Text: card.Text}
		} else {
			line = line.With(timeline.Lay(card, i))
		}
	}
	v.Players = []timeline.Player{{Cards: line}}
	return v
}

// Answer implements [puzzle.Puzzle].
func (r Row) Answer(run puzzle.Run, typed string, _ words.Language) (puzzle.Run, error) {
	answers := len(run.Moves)
	move, err := timeline.Rules{}.Parse(r.view(answers), typed)
	if err != nil {
		return run, err
	}
	run.Moves = append(slices.Clip(run.Moves), move.String())
	run.Marks = append(slices.Clip(run.Marks), move.Gap.Holds(timeline.DateOf(r[answers+1])))
	run.Finished = len(run.Moves) == len(r)-1
	return run, nil
}

// Moves implements [puzzle.Puzzle].
func (r Row) Moves(run puzzle.Run, language words.Language) (moves []chat.Suggestion) {
	v := r.view(len(run.Moves))
	for _, move := range (timeline.Rules{}).Legal(v) {
		label := timelineboard.Board{}.Label(v, move.String(), render.Scene{Language: language})
		moves = append(moves, chat.Suggestion{Label: label, Value: move.String()})
	}
	return moves
}
