// Package chessboard shows a game of chess: its picture, its words and its controls.
package chessboard

import (
	"strings"

	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/words"
)

// Board is the [render.Board] and [render.Pointer] of chess.
type Board struct{}

var (
	_ render.Board[chess.View]   = Board{}
	_ render.Pointer[chess.View] = Board{}
)

// Role is White or Black.
func (Board) Role(seat int, _ chess.View, scene render.Scene) string {
	return sideName(sideOf(seat), scene.Language)
}

// Status says how to move, and whether a draw can be claimed. At the end it only
// explains the one result that needs it.
func (Board) Status(v chess.View, scene render.Scene) string {
	switch {
	case drawnOnTime(v.Result):
		return scene.Say("chess.status.drawn_on_time")
	case v.Over():
		return ""
	case v.Claim != "":
		return scene.Say("chess.status.claim", "Reason", render.Reason(scene.Language, "chess", v.Claim))
	}
	return scene.Say("chess.status.choose")
}

func sides() [2]chess.Side { return [2]chess.Side{chess.White, chess.Black} }

// sideOf gives White for anyone but Black, so a spectator sees the usual board.
func sideOf(seat int) chess.Side {
	if seat == int(chess.Black) {
		return chess.Black
	}
	return chess.White
}

func sideName(side chess.Side, l words.Language) string { return l.Say("chess.side." + side.String()) }

// pieceName is the bare noun, "knight".
func pieceName(kind chess.Kind, l words.Language) string {
	return l.Say("chess.piece." + kind.String())
}

// thePiece is "the knight", which Swedish and Norwegian make by an ending.
func thePiece(kind chess.Kind, l words.Language) string { return l.Say("chess.the." + kind.String()) }

// letter is a piece's capital in the language's own notation.
func letter(kind chess.Kind, l words.Language) string {
	return l.Say("chess.letters")[kind-chess.Pawn:][:1]
}

// notation puts the language's letters into a move in SAN. The rules read them too.
func notation(san string, l words.Language) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune("PNBRQK", r); i >= 0 {
			return rune(letter(chess.Pawn+chess.Kind(i), l)[0])
		}
		return r
	}, san)
}

// capital begins a phrase with a capital. Every piece's name begins with an ASCII letter.
func capital(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }
