package chesspuzzle

import (
	"slices"

	"spelbord/commands/internal/movetext"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/chessboard"
	"spelbord/render/words"
)

func (p Puzzle) winner() chess.Side { return p.Before.Turn().Other() }

// Show implements [puzzle.Puzzle].
func (p Puzzle) Show(run puzzle.Run, look puzzle.Look) render.Panel {
	language, step := look.Scene.Language, run.Right()
	if run.Finished {
		return p.ending(run, look)
	}
	goal := "chesspuzzle.win"
	if p.Mates() {
		goal = "chesspuzzle.mate"
	}
	question := present.Lines(
		language.Say(goal, "Side", sideName(p.winner(), language), "Count", p.Steps()-step),
		language.Say("chesspuzzle.tries", "Count", triesLeft(run)),
	)
	if look.Draft == "" {
		question = present.Lines(p.verdict(run, language), question, language.Say("chesspuzzle.how"))
	}
	panel := p.boards[step].Ask(question, look)
	hideMates(panel.Controls)
	return panel
}

// hideMates makes the moves of some controls discreet. They become the controls' IDs, which a player's app receives.
func hideMates(controls render.Controls) {
	lists := slices.Clone(controls.Buttons)
	for _, menu := range controls.Menus {
		lists = append(lists, menu.Choices)
	}
	for _, choices := range lists {
		for i := range choices {
			choices[i].Move = discreet(choices[i].Move)
		}
	}
}

// verdict tells how the last attempt went, and what the opponent has just played.
func (p Puzzle) verdict(run puzzle.Run, language words.Language) string {
	if wrong := missed(run); len(wrong) > 0 {
		var moves []string
		for _, move := range wrong {
			moves = append(moves, notation(move, language))
		}
		return language.Say("chesspuzzle.wrong", "Moves", language.List(moves), "Count", len(moves))
	}
	side, reply := sideName(p.winner().Other(), language), notation(p.After(2*run.Right()).LastSAN, language)
	if len(run.Moves) == 0 {
		return language.Say("chesspuzzle.slip", "Side", side, "Reply", reply)
	}
	return language.Say("chesspuzzle.right", "Move", notation(run.Moves[len(run.Moves)-1], language), "Side", side, "Reply", reply)
}

// ending shows the position that a solver has reached, and anybody else the move that they missed.
func (p Puzzle) ending(run puzzle.Run, look puzzle.Look) render.Panel {
	language, step := look.Scene.Language, run.Right()
	text := func(verdict string) string {
		var others string
		if look.Tally.Players > 0 {
			others = language.Say("puzzle.on_server", "Result", look.Tally.Solvers(language))
		}
		return present.Lines(verdict, language.Say("chesspuzzle.solution", "Line", p.written(language)), others)
	}
	if run.Points == 0 {
		move := p.SAN()[2*step]
		return p.boards[step].Show(text(present.Lines(p.verdict(run, language), language.Say("chesspuzzle.failed", "Move", notation(move, language)))), move, look)
	}
	verdict := language.Say("chesspuzzle.solved", "Score", run.Points, "Of", tries, "Signs", run.Signs())
	p = p.endingWith(run.Moves[len(run.Moves)-1], step-1)
	board, err := puzzle.NewBoard(Game, p.After(len(p.Line)), int(p.winner()))
	if err != nil {
		return render.Panel{Text: text(verdict)}
	}
	return board.Show(text(verdict), "", look)
}

// endingWith is the puzzle with a solver's last move, which may be another mate than its own.
func (p Puzzle) endingWith(last string, step int) Puzzle {
	var rules chess.Rules
	if move, err := rules.Parse(rules.View(p.After(2*step), games.Spectator()), last); err == nil {
		p.Line = append(p.Line[:2*step:2*step], move)
	}
	return p
}

// Hardest implements [puzzle.Puzzle].
func (p Puzzle) Hardest(tally puzzle.Tally, language words.Language) string {
	return p.written(language) + " · " + tally.Solvers(language)
}

// written gives the line with its numbers.
func (p Puzzle) written(language words.Language) string {
	var moves []string
	for _, move := range p.SAN() {
		moves = append(moves, notation(move, language))
	}
	start := p.After(0).Position
	return movetext.Line(start.Number(), start.Turn() == chess.White, moves)
}

func notation(move string, language words.Language) string {
	return chessboard.Board{}.Notation(chess.View{}, move, render.Scene{Language: language})
}

func sideName(side chess.Side, language words.Language) string {
	return chessboard.Board{}.Role(int(side), chess.View{}, render.Scene{Language: language})
}
