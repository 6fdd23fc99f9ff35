// Package problems holds the daily backgammon problems, which cmd/mine-puzzles has
// found in the computers' own games.
package problems

import (
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/backgammon"
)

//go:embed problems.tsv
var file string

// All lists the problems, each as [Problem.String] writes it.
func All() []string { return strings.Split(strings.TrimSpace(file), "\n") }

// Problem is one decision in a single game with the cube: a play, a double or a take.
type Problem struct {
	State backgammon.State
	Best  []Option // at least two, of which the first is the answer
}

// Option is a move with its equity: what its player wins on average, as if the cube were on 1.
type Option struct {
	Move   string
	Equity float64
}

// Lead is how much better the answer is than any other move.
func (p Problem) Lead() float64 { return p.Best[0].Equity - p.Best[1].Equity }

// String writes the position's XGID, and then each move and its equity, with tabs between.
func (p Problem) String() string {
	record := p.State.XGID()
	for _, option := range p.Best {
		record += fmt.Sprintf("\t%s\t%.3f", option.Move, option.Equity)
	}
	return record
}

// Read opens what [Problem.String] has written. It is always Light who must decide.
func Read(record string) (p Problem, err error) {
	fields := strings.Split(record, "\t")
	p.State, err = readXGID(fields[0])
	for i := 1; i+1 < len(fields) && err == nil; i += 2 {
		option := Option{Move: fields[i]}
		option.Equity, err = strconv.ParseFloat(fields[i+1], 64)
		p.Best = append(p.Best, option)
	}
	if err == nil && len(p.Best) < 2 {
		err = errors.New("it has fewer than two moves")
	}
	if err != nil {
		return Problem{}, fmt.Errorf("the backgammon problem %q cannot be read: %w", record, err)
	}
	return p, nil
}

// readXGID reads only the IDs of single games, as [backgammon.State.XGID] writes them.
func readXGID(id string) (backgammon.State, error) {
	s := backgammon.State{HasCube: true, Game: 1}
	var points, dice string
	var cube uint8
	var owner int
	if _, err := fmt.Sscanf(strings.ReplaceAll(id, ":", " "), "XGID=%s %d %d 1 %s", &points, &cube, &owner, &dice); err != nil {
		return s, err
	}
	switch roll, _ := strconv.Atoi(dice); {
	case dice == "D":
		s.Phase, s.Turn = backgammon.Doubled, backgammon.Dark
	case roll > 0:
		s.Phase, s.Dice = backgammon.Playing, backgammon.Rolled(roll/10, roll%10)
	}
	s.Cube, s.Owner = 1<<cube, map[int]int{1: s.Turn, 0: games.Nobody, -1: 1 - s.Turn}[owner]
	own, other := &s.Sides[s.Turn], &s.Sides[1-s.Turn]
	own[backgammon.Off], other[backgammon.Off] = backgammon.Checkers, backgammon.Checkers
	for point, letter := range []byte(points[:min(len(points), len(own))]) {
		switch {
		case letter >= 'a':
			other[backgammon.Opposite(point)] = letter - 'a' + 1
			other[backgammon.Off] -= letter - 'a' + 1
		case letter >= 'A':
			own[point] = letter - 'A' + 1
			own[backgammon.Off] -= letter - 'A' + 1
		}
	}
	if s.XGID() != id || max(own[backgammon.Off], other[backgammon.Off]) >= backgammon.Checkers {
		return s, errors.New("its XGID is not that of a single game")
	}
	return s, nil
}
