package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fxamacker/cbor/v2"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/movetext"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
	"spelbord/render/words"
)

// Board is a position of a game for two, which a puzzle's player sees and moves in
// as at a table.
type Board struct {
	// Reword, if it is set, may change the label of a move.
	Reword func(move, label string, language words.Language) string

	entry catalog.Entry
	state games.State
	seat  int
}

// NewBoard seats the player at a state of the named game's own type.
func NewBoard(game string, state any, seat int) (Board, error) {
	entry, found := catalog.Find(game)
	if !found {
		return Board{}, fmt.Errorf("there is no game %q", game)
	}
	saved, err := cbor.Marshal(state)
	if err != nil {
		return Board{}, err
	}
	loaded, err := entry.Load(saved)
	return Board{entry: entry, state: loaded, seat: seat}, err
}

func (b Board) view() any { return b.state.View(games.SeatedAt(b.seat)) }

// Scene is a look's, with the player in their seat and facing an opponent without a name.
func (b Board) Scene(look Look) render.Scene {
	scene := look.Scene
	scene.Facing, scene.Names = b.seat, slices.Repeat([]string{scene.Say("puzzle.opponent")}, 2)
	scene.Names[b.seat] = look.Scene.PlainName(0)
	return scene
}

// Label describes a legal move in plain text.
func (b Board) Label(move string, language words.Language) string {
	label := b.entry.Board.Label(b.view(), move, render.Scene{Language: language})
	if b.Reword != nil {
		return b.Reword(move, label, language)
	}
	return label
}

// Moves lists the legal moves.
func (b Board) Moves(language words.Language) (moves []chat.Suggestion) {
	for _, move := range b.state.Legal(b.seat) {
		moves = append(moves, chat.Suggestion{Label: b.Label(move, language), Value: move})
	}
	return moves
}

// Read gives the one text of the legal move that was typed, or a refusal.
func (b Board) Read(typed string, language words.Language) (string, error) {
	move, err := movetext.Read(b.entry, b.state, b.seat, typed, render.Scene{Language: language})
	switch {
	case err == nil && slices.Contains(b.state.Legal(b.seat), move):
		return move, nil
	case err == nil:
		return "", games.Refuse("puzzle_resign")
	}
	for _, language := range words.Languages() {
		for _, reworded := range b.Moves(language) {
			if strings.EqualFold(reworded.Label, strings.TrimSpace(typed)) {
				return reworded.Value, nil
			}
		}
	}
	return "", err
}

// Show gives the position below some text, without controls. A move may be drawn on it.
func (b Board) Show(text, pointed string, look Look) render.Panel {
	board, scene := b.entry.Board, b.Scene(look)
	switch {
	case look.Plain:
		return render.Panel{Text: present.Lines(text, board.Text(b.view(), scene))}
	case pointed == "":
		return render.Panel{Text: text, Picture: board.Picture(b.view(), scene), Alt: board.Alt(b.view(), scene)}
	}
	alt := b.Label(pointed, scene.Language) + ". " + board.Alt(b.view(), scene)
	return render.Panel{Text: text, Picture: board.Point(b.view(), pointed, scene), Alt: render.Clip(alt, limits.Alt)}
}

// Ask gives the position below a question, with the table's controls. If the look has
// a draft that fits, it gives the table's panel for that.
func (b Board) Ask(question string, look Look) render.Panel {
	half, err := b.entry.Board.Panel(b.view(), look.Draft, b.Scene(look))
	if err != nil {
		panel := b.Show(question, "", look)
		panel.Controls = b.withMeant(b.entry.Board.Controls(b.view(), b.Scene(look)), look)
		return panel
	}
	half.Text = present.Lines(question, half.Text)
	if look.Plain || half.Picture == nil {
		controls := half.Controls
		half = b.Show(half.Text, "", look)
		half.Controls = controls
	}
	// A run's end has Share in its last row, where a double tap on a move must not land.
	rows := half.Padded()
	if len(rows) > 0 && len(half.Menus)+len(rows) < limits.Rows && rows[len(rows)-1][0].Move != "" {
		half.Buttons = append(half.Buttons, []render.Choice{{Label: look.Scene.Say("puzzle.button.over")}})
	}
	return half
}

// withMeant adds the moves that a refused text may have meant.
func (b Board) withMeant(controls render.Controls, look Look) render.Controls {
	var choices []render.Choice
	for _, move := range b.state.Legal(b.seat) {
		if slices.Contains(look.Meant, move) && len(choices) < limits.MenuItems {
			choices = append(choices, render.Choice{Label: b.Label(move, look.Scene.Language), Move: move, Style: render.Primary})
		}
	}
	switch {
	case len(choices) == 0:
	case len(choices) <= limits.RowButtons && len(controls.Buttons) == 0:
		controls.Buttons = [][]render.Choice{choices}
	default:
		controls.Menus = append([]render.Menu{{Prompt: look.Scene.Say("puzzle.menu.meant"), Choices: choices}}, controls.Menus...)
	}
	return controls
}
