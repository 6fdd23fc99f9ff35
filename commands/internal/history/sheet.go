package history

import (
	"fmt"
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/render"
)

// longestLine is where a line of many moves, such as a party's round, is broken.
const longestLine = 200

// part is one game of a match, one round, or the whole of a game without parts.
type part struct {
	number   int
	moves    []writtenMove
	conceded []int // the seat that gave it up between moves, if any did
	scores   []int // as they stood after it; nil while it goes on
}

// writtenMove is a move in the reader's language, with the dice that go with it.
type writtenMove struct {
	number, seat int
	text         string
}

// scoreSheet replays the game into its parts. It has only what a spectator may
// see, so secret answers stay out until they are revealed.
func (p past) scoreSheet() ([]part, error) {
	var (
		sheet  []part
		view   any // the spectator's, before the step
		sealed []writtenMove
	)
	err := p.replay(func(state games.State, played games.Played, at games.Numbered) {
		if played.Act == games.Start {
			sheet, view = []part{{number: at.After.Part}}, state.View(games.Spectator())
			return
		}
		current := &sheet[len(sheet)-1]
		switch played.Act {
		case "":
			sealed = append(sealed, writtenMove{at.Number, played.Seat, p.moveText(view, played, at, len(current.moves) == 0)})
		case games.Concede:
			current.conceded = []int{played.Seat}
		}
		if played.Sealed {
			return
		}
		current.moves, sealed, view = append(current.moves, sealed...), nil, state.View(games.Spectator())
		if at.After.Part != at.Before.Part {
			current.scores = at.After.Scores
			sheet = append(sheet, part{number: at.After.Part})
		} else if len(state.ToMove()) == 0 {
			current.scores = at.After.Scores
		}
	})
	return sheet, err
}

// moveText writes a move with the dice that it rolled. The dice that open a part
// were rolled by the step before, and go with the first move instead.
func (p past) moveText(view any, played games.Played, at games.Numbered, first bool) string {
	var words []string
	die := func(face int) { words = append(words, "🎲"+strconv.Itoa(face)) }
	if first {
		for _, face := range at.Before.Dice {
			die(face)
		}
	}
	words = append(words, render.Notation(p.Entry.Board, view, played.Move, p.Scene))
	for _, draw := range played.Draws {
		if draw.Kind == games.DieDraw && at.After.Part == at.Before.Part {
			die(draw.Value)
		}
	}
	return strings.Join(words, " ")
}

// lines writes a score sheet for a message, or else for a text file.
func (p past) lines(sheet []part, markdown bool) (lines []string) {
	asText, bold := render.Clean, ""
	if markdown {
		asText, bold = render.Escape, "**"
	}
	name := func(seat int) string { return asText(p.Scene.PlainName(seat)) }
	for _, part := range sheet {
		if len(part.moves)+len(part.conceded)+len(part.scores) == 0 {
			continue
		}
		if part.number > 0 {
			lines = append(lines, bold+p.partName(part.number)+bold)
		}
		dot := ". "
		if markdown && skipsANumber(part.moves) {
			dot = `\. ` // Discord would number a real list over again, without the gap
		}
		lines = append(lines, p.moveLines(part.moves, dot, asText)...)
		for _, seat := range part.conceded {
			lines = append(lines, p.Scene.Say("history.conceded", "Name", name(seat)))
		}
		var scores []string
		for seat, score := range part.scores {
			scores = append(scores, fmt.Sprint(name(seat), " ", score))
		}
		if len(scores) > 0 {
			lines = append(lines, p.Scene.Say("history.score", "Scores", strings.Join(scores, " · ")))
		}
	}
	return lines
}

func skipsANumber(moves []writtenMove) bool {
	for i, move := range moves {
		if i > 0 && move.number > moves[i-1].number+1 {
			return true
		}
	}
	return false
}

// moveLines gives each number a line. A game for two without chance is written
// as in chess, where the order of a pair says who moved.
func (p past) moveLines(moves []writtenMove, dot string, asText func(string) string) (lines []string) {
	bare := !p.Entry.Spec().Chance && len(p.Seats) == 2
	for i, move := range moves {
		text := asText(move.text)
		named := asText(p.Scene.PlainName(move.seat)) + ": " + text
		number, last := strconv.Itoa(move.number)+dot, len(lines)-1
		switch begins := i == 0 || move.number != moves[i-1].number; {
		case begins && bare && move.seat == 1:
			lines = append(lines, number+"… "+text)
		case begins && bare:
			lines = append(lines, number+text)
		case begins:
			lines = append(lines, number+named)
		case bare:
			lines[last] += " " + text
		case len(lines[last]) > longestLine:
			lines = append(lines, "   "+named)
		case move.seat == moves[i-1].seat:
			lines[last] += ", " + text
		default:
			lines[last] += " · " + named
		}
	}
	return lines
}
