package dominoboard

import (
	"strings"

	"spelbord/games/domino"
	"spelbord/render"
)

// Notation implements [render.Notator].
func (Board) Notation(v domino.View, move string, scene render.Scene) string {
	if move == (domino.Rules{}).Format(v, domino.Move{Draw: true}) {
		return scene.Say("domino.notation.draw")
	}
	if tile, end, named := strings.Cut(move, " on "); named {
		return scene.Say("domino.button.on", "Tile", tile, "End", end)
	}
	return move
}
