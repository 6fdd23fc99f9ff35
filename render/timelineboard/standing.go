package timelineboard

import (
	"spelbord/games/timeline"
	"spelbord/render"
)

// Standing implements [render.Placer].
func (Board) Standing(seat int, v timeline.View, scene render.Scene) string {
	if v.Mode == timeline.Party {
		return ""
	}
	return scene.Say("standing.timeline", "Count", v.Players[seat].Score())
}
