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
