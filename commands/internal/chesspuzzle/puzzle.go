// Package chesspuzzle is chess as a puzzle: the player finds each of the winning
// side's moves, and may be wrong twice.
package chesspuzzle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/internal/puzzle"
	"spelbord/games"
	"spelbord/games/chess/puzzles"
	"spelbord/render/words"
)

// Game is the name of the game.
const Game = "chess"

// tries is how many a run has in all. A solved puzzle scores those that are left.
const tries = 3

// Deal gives a day's puzzle in its stored form. Each weekday has a seventh of the set,
// Monday the easiest, and goes round that in an order that must be the same every day.
func Deal(weekday time.Weekday, week int, order *rand.Rand) []byte {
	const days = 7
	all := puzzles.All()
	size, band := len(all)/days, int(weekday+days-time.Monday)%days
	places := order.Perm(size)
	return []byte(all[band*size+places[week%size]])
}

// Puzzle is a [puzzle.Puzzle]. A run has a move and a mark for each attempt, right or wrong.
type Puzzle struct {
	puzzles.Puzzle
	boards []puzzle.Board // before each of the winner's moves
}

// Read opens what [Deal] gave.
func Read(stored []byte) (puzzle.Puzzle, error) {
	mined, err := puzzles.Read(string(stored))
	p := Puzzle{Puzzle: mined}
	for step := 0; step < p.Steps() && err == nil; step++ {
		var board puzzle.Board
		board, err = puzzle.NewBoard(Game, p.After(2*step), int(p.winner()))
		board.Reword = func(_, label string, _ words.Language) string { return discreet(label) }
		p.boards = append(p.boards, board)
	}
	return p, err
}

// discreet writes a mate as a check, or a list of moves would give the answer away.
func discreet(move string) string { return strings.ReplaceAll(move, "#", "+") }

// Game implements [puzzle.Puzzle].
func (Puzzle) Game() string { return Game }

// Answer implements [puzzle.Puzzle].
func (p Puzzle) Answer(run puzzle.Run, typed string, language words.Language) (puzzle.Run, error) {
	step := run.Right()
	move, err := p.boards[step].Read(discreet(typed), language) // or a label with # would be refused, at no cost, unless it mates
	if err != nil {
		return run, err
	}
	if slices.Contains(missed(run), discreet(move)) {
		return run, games.Refuse("puzzle_tried")
	}
	mates := strings.HasSuffix(move, "#")
	right := mates || move == p.SAN()[2*step]
	run.Moves, run.Marks = append(slices.Clip(run.Moves), discreet(move)), append(slices.Clip(run.Marks), right)
	if right && (mates || step == p.Steps()-1) {
		run.Points = triesLeft(run)
	}
	run.MostPoints, run.Finished = tries, run.Points > 0 || triesLeft(run) == 0
	return run, nil
}

// Moves implements [puzzle.Puzzle].
func (p Puzzle) Moves(run puzzle.Run, language words.Language) []chat.Suggestion {
	moves := p.boards[run.Right()].Moves(language)
	for i := range moves {
		moves[i].Value = discreet(moves[i].Value)
	}
	return slices.DeleteFunc(moves, func(s chat.Suggestion) bool { return slices.Contains(missed(run), s.Value) })
}

func triesLeft(run puzzle.Run) int { return tries - len(run.Marks) + run.Right() }

// missed lists the wrong moves that have been tried in the present position.
func missed(run puzzle.Run) []string {
	from := len(run.Marks)
	for from > 0 && !run.Marks[from-1] {
		from--
	}
	return run.Moves[from:]
}
