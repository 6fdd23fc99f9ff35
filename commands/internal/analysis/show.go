package analysis

import (
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/movetext"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// board is the line's last position, under a note if there is one.
func (l *line) board(note string) chat.Message {
	view := l.last().View(games.Spectator())
	message := chat.Message{Text: present.Lines(note, l.heading(), l.status(), l.footer())}
	if l.plain {
		message.Text = render.Clip(present.Lines(message.Text, l.entry.Board.Text(view, l.scene)), present.LongestMessage)
	} else {
		message.Files = []chat.File{{Name: "analysis.png", Alt: l.entry.Board.Alt(view, l.scene), Data: l.entry.Board.Picture(view, l.scene)}}
	}
	if len(l.last().ToMove()) > 0 && !l.full() {
		message.Rows = l.rows(l.entry.Board.Controls(view, l.scene))
	}
	message.Rows = append(message.Rows, l.lineButtons())
	return message
}

// halfMove is the game's own panel for a piece that has been picked.
func (l *line) halfMove(draft string) chat.Message {
	toMove := l.last().ToMove()
	if len(toMove) == 0 || l.full() {
		return l.board("")
	}
	panel, err := l.entry.Board.Panel(l.last().View(games.SeatedAt(toMove[0])), draft, l.scene)
	if err != nil {
		return l.board("")
	}
	message := chat.Message{Text: present.Lines(l.heading(), panel.Text), Rows: l.rows(panel.Controls)}
	if panel.Picture != nil && !l.plain {
		message.Files = []chat.File{{Name: "analysis.png", Alt: panel.Alt, Data: panel.Picture}}
	}
	// A panel of whole moves has a Back of its own, which leads to one without.
	hasMoves := slices.ContainsFunc(slices.Concat(panel.Buttons...), func(choice render.Choice) bool { return choice.Move != "" })
	if !hasMoves && len(message.Rows) < limits.Rows {
		message.Rows = append(message.Rows, l.lineButtons())
	}
	return message
}

// afterBadMove is the board as far as a typed line could be played, with buttons for
// the moves that may have been meant.
func (l *line) afterBadMove(bad table.BadPlan) chat.Message {
	why, _ := render.Refusal(l.scene.Language, l.entry.Spec().Name, bad.Refusal)
	message := l.board(l.scene.Say("analysis.bad_move", "Move", render.Escape(render.Clip(bad.Move, games.MaxMoveLength)), "Why", why))
	var choices []render.Choice
	for _, move := range bad.Choices {
		if slices.Contains(legal(l.last()), move) && len(choices) < 10 && !l.full() {
			view := l.last().View(games.SeatedAt(l.last().ToMove()[0]))
			choices = append(choices, render.Choice{Label: l.entry.Board.Label(view, move, l.scene), Move: move, Style: render.Primary})
		}
	}
	message.Rows = append(l.rows(render.Controls{Buttons: render.Rows(choices, 5)}), message.Rows...)
	return message
}

func (l *line) control(text string) present.Control {
	control := present.Control{Verb: present.Analyse, Number: l.start(), Text: text}
	if l.table != nil {
		control.Table = l.table.ID
	}
	return control
}

// rows makes a game's controls extend the line instead of moving at the table.
func (l *line) rows(controls render.Controls) []chat.Row {
	moves, code, base := legal(l.last()), l.code(), l.control("")
	return present.ControlRows(controls, base.Table, base.Number, func(choice render.Choice) present.Control {
		control := base
		control.Text = code + "." + choice.Draft
		if choice.Move != "" {
			control.Text = code + codeOf(moves, choice.Move) + "."
		}
		return control
	})
}

func (l *line) lineButtons() chat.Row {
	button := func(action, label string, enabled bool) chat.Button {
		button := l.control(l.code()+"."+action).Button(label, chat.Plain)
		button.Disabled = !enabled
		return button
	}
	row := chat.Row{Buttons: []chat.Button{
		button(back, l.scene.Say("analysis.button.back"), len(l.moves) > 0),
		button(reset, l.scene.Say("analysis.button.reset"), true), // It also fetches a game that has moved on.
	}}
	if l.seat != games.Nobody && l.table.Phase == table.Playing {
		row.Buttons = append(row.Buttons, button(save, l.scene.Say("analysis.button.save"), len(l.moves) > 1))
	}
	return row
}

// heading names the board and gives the line, so that it is never taken for the game.
func (l *line) heading() string {
	title := l.scene.Say("analysis.title")
	if l.table != nil {
		title += " · " + present.Shown{Table: l.table, Scene: l.scene}.Title()
	}
	return present.Lines(title, l.written(len(l.moves)))
}

func (l *line) status() string {
	view := l.last().View(games.Spectator())
	if outcome, over := l.last().Outcome(); over {
		return l.scene.Say("analysis.over", "Reason", render.Reason(l.scene.Language, l.entry.Spec().Name, outcome.Reason))
	}
	if l.full() {
		return l.scene.Say("refuse.line_full")
	}
	return l.scene.Say("analysis.to_move", "Side", l.entry.Board.Role(l.last().ToMove()[0], view, l.scene))
}

func (l *line) footer() string {
	switch {
	case l.behind():
		return l.scene.Say("analysis.moved_on")
	case len(l.moves) == 0:
		return l.scene.Say("analysis.private")
	}
	return ""
}

// notation is one of the line's moves in the reader's letters.
func (l *line) notation(i int) string {
	return render.Notation(l.entry.Board, l.states[i].View(games.Spectator()), l.moves[i], l.scene)
}

// written gives the line's first moves with their numbers.
func (l *line) written(length int) string {
	if length == 0 {
		return ""
	}
	moves := make([]string, length)
	for i := range moves {
		moves[i] = l.notation(i)
	}
	return movetext.Line(games.CountOf(l.states[0]).Number, l.states[0].ToMove()[0] == 0, moves)
}
