package present

import (
	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/render/words"
)

// PresetButtons open a table in each of a game's ways to play.
func PresetButtons(entry catalog.Entry, language words.Language) (buttons []chat.Button) {
	game := entry.Spec().Name
	for _, preset := range entry.Presets {
		buttons = append(buttons, Control{Verb: Play, Text: game + ":" + preset.Name}.Button(language.Say(game+".preset."+preset.Name), chat.Success))
	}
	return buttons
}
