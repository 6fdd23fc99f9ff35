package timelineboard

import (
	"strings"

	"spelbord/games/timeline"
	"spelbord/render"
)

// Notation implements [render.Notator]. A gap is named by its years alone.
func (Board) Notation(v timeline.View, text string, scene render.Scene) string {
	move, err := timeline.Rules{}.Parse(v, text)
	switch {
	case err != nil:
		return text
	case move.Action == timeline.Secure:
		return scene.Say("timeline.notation.secure")
	case move.Action == timeline.Continue:
		return scene.Say("timeline.notation.continue")
	}
	name := strings.Replace(gapName(scene.Language, move.Gap), " – ", "-", 1)
	return strings.ToLower(name[:1]) + name[1:]
}
