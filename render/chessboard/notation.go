package chessboard

import (
	"spelbord/games/chess"
	"spelbord/render"
)

// Notation implements [render.Notator]: SAN with the reader's letters. It needs
// nothing of the view, so it also serves for a planned move.
func (Board) Notation(_ chess.View, move string, scene render.Scene) string {
	if move == "claim" {
		return scene.Say("chess.notation.claim")
	}
	return notation(move, scene.Language)
}

// Interpret implements [render.Interpreter]: Dxe5 is the queen's move only to a
// reader who writes the queen as D.
func (Board) Interpret(v chess.View, typed string, scene render.Scene) (string, error) {
	move, err := v.Read(typed, scene.Say("chess.letters"))
	if err != nil {
		return "", err
	}
	return v.SAN(move), nil
}
