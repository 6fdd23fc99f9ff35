package backgammonboard

import (
	"strings"

	"spelbord/games/backgammon"
	"spelbord/render"
)

// Notation implements [render.Notator], word for word.
func (Board) Notation(_ backgammon.View, move string, scene render.Scene) string {
	if strings.Contains(move, "/") {
		return written(move, scene)
	}
	parts := strings.Fields(move)
	for i, word := range parts {
		if key := "backgammon.notation." + word; scene.Has(key) {
			parts[i] = scene.Say(key)
		}
	}
	return strings.Join(parts, " ")
}

// written gives a play, or one step, the reader's words for the bar and for off.
func written(play string, scene render.Scene) string {
	for _, place := range []string{"bar", "off"} {
		if strings.Contains(play, place) {
			play = strings.ReplaceAll(play, place, scene.Say("backgammon.notation."+place))
		}
	}
	return play
}

// Code implements [render.Coder] with the position's XGID.
func (Board) Code(v backgammon.View) string {
	if v.Phase == backgammon.Over {
		return ""
	}
	return v.XGID()
}

func stepsText(steps []backgammon.Step) string {
	texts := make([]string, len(steps))
	for i, step := range steps {
		texts[i] = step.String()
	}
	return strings.Join(texts, " ")
}
