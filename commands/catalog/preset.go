package catalog

import "spelbord/games"

// Preset is a way to play a game that /help opens with one tap. Its label has the
// key "<game>.preset.<name>", and its description the same with ".about". Buttons
// hold its name, which must not change.
type Preset struct {
	Name    string
	Options games.Options
}

func (e Entry) with(presets ...Preset) Entry {
	e.Presets = presets
	return e
}

func timelinePresets() []Preset {
	return []Preset{
		{"party", games.Options{"mode": "party"}},
		{"hosted", games.Options{"mode": "party", "hosted": "true", "scoring": "speed"}},
		{"solo", games.Options{"mode": "solo"}},
	}
}
