// Package backgammonpuzzle is backgammon as a puzzle: the player has one try to
// find the best play or cube action.
package backgammonpuzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/problems"
	"spelbord/render"
	"spelbord/render/words"
)

// Game is the name of the game.
const Game = "backgammon"

// Deal gives a day's problem in its stored form. The days go round the set in an order
// that must be the same every day.
func Deal(day int, order *rand.Rand) []byte {
	all := problems.All()
	return []byte(all[order.Perm(len(all))[day%len(all)]])
}

// Puzzle is a [puzzle.Puzzle] with one question.
type Puzzle struct {
	problems.Problem
	board puzzle.Board
}

// Read opens what [Deal] gave.
func Read(stored []byte) (puzzle.Puzzle, error) {
	problem, err := problems.Read(string(stored))
	if err != nil {
		return nil, err
	}
	board, err := puzzle.NewBoard(Game, problem.State, problem.State.Mover())
	board.Reword = func(move, label string, language words.Language) string {
		if move == string(backgammon.Roll) {
			return language.Say("backgammonpuzzle.no_double") // no dice will be rolled
		}
		return label
	}
	return Puzzle{problem, board}, err
}

// Game implements [puzzle.Puzzle].
func (Puzzle) Game() string { return Game }

// Answer implements [puzzle.Puzzle].
func (p Puzzle) Answer(run puzzle.Run, typed string, language words.Language) (puzzle.Run, error) {
	move, err := p.board.Read(typed, language)
	switch {
	case err != nil && p.State.Phase == backgammon.Rolling: // a table would ask for a roll
		return run, games.Refuse("puzzle_double")
	case err != nil:
		return run, err
	}
	run.Moves, run.Marks, run.Finished = []string{move}, []bool{move == p.Best[0].Move}, true
	return run, nil
}

// Moves implements [puzzle.Puzzle].
func (p Puzzle) Moves(_ puzzle.Run, language words.Language) []chat.Suggestion {
	return p.board.Moves(language)
}

// Show implements [puzzle.Puzzle].
func (p Puzzle) Show(run puzzle.Run, look puzzle.Look) render.Panel {
	language := look.Scene.Language
	switch {
	case run.Finished:
		return p.board.Show(p.ending(run, look), p.Best[0].Move, look)
	case p.State.Phase == backgammon.Playing && look.Draft != "":
		return p.board.Ask(language.Say("backgammonpuzzle.terms"), look)
	case p.State.Phase == backgammon.Playing:
		return p.board.Ask(language.Say("backgammonpuzzle.play", "Dice", p.State.Dice.String())+"\n"+language.Say("backgammonpuzzle.terms"), look)
	}
	question := "backgammonpuzzle.double"
	if p.State.Phase == backgammon.Doubled {
		question = "backgammonpuzzle.take"
	}
	panel := p.board.Show(language.Say(question, "Stake", 2*p.State.Cube)+"\n"+language.Say("backgammonpuzzle.terms"), "", look)
	// With buttons, a double tap on Play could spend the one try.
	menu := render.Menu{Prompt: language.Say("backgammonpuzzle.menu")}
	for _, move := range p.board.Moves(language) {
		menu.Choices = append(menu.Choices, render.Choice{Label: move.Label, Move: move.Value})
	}
	panel.Menus = []render.Menu{menu}
	return panel
}

// ending is the verdict, and the best moves with their equities.
func (p Puzzle) ending(run puzzle.Run, look puzzle.Look) string {
	const listed = 3 // and the player's own. More would not fit a phone.
	language, played := look.Scene.Language, run.Moves[0]
	lines := []string{language.Say("backgammonpuzzle.wrong")}
	if run.Marks[0] {
		lines[0] = language.Say("backgammonpuzzle.right")
	}
	for i, option := range p.Best {
		if i >= listed && option.Move != played {
			continue
		}
		line := fmt.Sprintf("%d. **%s** %s", i+1, p.name(option.Move, language), signed(option.Equity, language))
		if i > 0 {
			line += " (" + signed(option.Equity-p.Best[0].Equity, language) + ")"
		}
		if option.Move == played {
			line += " " + language.Say("backgammonpuzzle.yours")
		}
		lines = append(lines, line)
	}
	if !slices.ContainsFunc(p.Best, func(option problems.Option) bool { return option.Move == played }) {
		lines = append(lines, language.Say("backgammonpuzzle.unlisted", "Move", p.name(played, language)))
	}
	lines = append(lines, language.Say("backgammonpuzzle.equity"))
	if look.Tally.Players > 0 {
		lines = append(lines, language.Say("puzzle.on_server", "Result", look.Tally.Solvers(language)))
	}
	return present.Lines(lines...)
}

// Hardest implements [puzzle.Puzzle].
func (p Puzzle) Hardest(tally puzzle.Tally, language words.Language) string {
	return p.name(p.Best[0].Move, language) + " · " + tally.Solvers(language)
}

func (p Puzzle) name(move string, language words.Language) string {
	return render.Escape(p.board.Label(move, language))
}

func signed(equity float64, language words.Language) string {
	return strings.NewReplacer("-", "−", ".", language.Say("quiz.decimal")).Replace(fmt.Sprintf("%+.3f", equity))
}
