// Package puzzles holds the daily chess puzzles, which cmd/mine-puzzles has found
// in the computers' own games.
package puzzles

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/chess"
)

//go:embed puzzles.epd
var file string

// All lists the puzzles as records of EPD, from the easiest to the hardest.
func All() []string { return strings.Split(strings.TrimSpace(file), "\n") }

// Puzzle is a position in which one move wins at each step, until it has mated or
// won material.
type Puzzle struct {
	ID     string
	Before chess.Position // the position in which the loser went wrong
	Slip   chess.Move
	Line   []chess.Move // the winner's moves, with the best defence between them
}

// Steps is how many moves there are to find.
func (p Puzzle) Steps() int { return (len(p.Line) + 1) / 2 }

// After is the game after some moves of the line.
func (p Puzzle) After(plies int) *chess.State {
	s := &chess.State{Position: p.Before}
	for _, m := range slices.Concat([]chess.Move{p.Slip}, p.Line[:plies]) {
		chess.Rules{}.Apply(s, int(s.Position.Turn()), m, nil)
	}
	return s
}

// Mates reports whether the line ends in mate.
func (p Puzzle) Mates() bool { return p.After(len(p.Line)).Result.Reason == chess.Checkmate }

// SAN writes the line.
func (p Puzzle) SAN() (line []string) {
	for plies := range p.Line {
		line = append(line, p.After(plies+1).LastSAN)
	}
	return line
}

// EPD writes the puzzle as one record. Its comments c0 and c1 are the position
// before the slip, and the slip.
func (p Puzzle) EPD() string {
	start, line := p.After(0), p.SAN()
	fields := strings.Fields(start.Position.FEN())
	return fmt.Sprintf("%s bm %s; pv %s; id %q; c0 %q; c1 %q;",
		strings.Join(fields[:4], " "), line[0], strings.Join(line, " "), p.ID, p.Before.FEN(), start.LastSAN)
}

// Read opens a record that [Puzzle.EPD] has written.
func Read(record string) (Puzzle, error) {
	operands := map[string]string{}
	for operation := range strings.SplitSeq(record, ";") {
		opcode, operand, _ := strings.Cut(strings.TrimSpace(operation), " ")
		operands[opcode] = strings.Trim(operand, `"`)
	}
	before, err := chess.ParseFEN(operands["c0"])
	var moves []chess.Move
	s, rules := &chess.State{Position: before}, chess.Rules{}
	for _, san := range strings.Fields(operands["c1"] + " " + operands["pv"]) {
		var m chess.Move
		if err == nil {
			m, err = rules.Parse(rules.View(s, games.Spectator()), san)
		}
		if err == nil {
			rules.Apply(s, int(s.Position.Turn()), m, nil)
			moves = append(moves, m)
		}
	}
	if err == nil && (len(moves) == 0 || len(moves)%2 == 1) {
		err = errors.New("the line must end with a move of the winner's")
	}
	if err != nil {
		return Puzzle{}, fmt.Errorf("the chess puzzle %q cannot be read: %s", record, err.Error()) // not a refusal, since no player is at fault
	}
	return Puzzle{ID: operands["id"], Before: before, Slip: moves[0], Line: moves[1:]}, nil
}
