package fiaboard

import (
	"strings"

	"spelbord/games/fia"
	"spelbord/render"
)

// Notation implements [render.Notator], word for word.
func (Board) Notation(_ fia.View, move string, scene render.Scene) string {
	var pairs []string
	for _, word := range []string{"roll", "pair", "piece", "nest", "home"} {
		pairs = append(pairs, word, scene.Say("fia.notation."+word))
	}
	return strings.NewReplacer(pairs...).Replace(move)
}
