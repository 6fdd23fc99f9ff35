package decks

import (
	"slices"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
)

// ChallengeVerb asks which deck to set a challenge from. It is declared here for
// the button below a new deck, and /challenge answers it.
const ChallengeVerb present.Verb = "challengedeck"

// IsAskedFor reports whether a preset asks for a deck before it opens. A quizmaster
// has often brought their own, and other players want to begin at once.
func IsAskedFor(preset catalog.Preset) bool { return preset.Options["hosted"] == "true" }

// Ask offers a server's own decks and the built-in one. Both lead to a control, whose
// number is not kept. The value picked is the deck's name, and empty for the built-in one.
func Ask(c *router.Call, text string, own []string, control present.Control) (chat.Reply, error) {
	// The built-in deck has a button, since a server's own can fill a menu.
	control.Number = 1
	builtIn := control.Button(c.Say("decks.button.built_in"), chat.Primary)
	// A double tap lands on the last row or on the menu, so it posts nothing.
	rows := append(present.Rows(builtIn), present.Rows(guideButton(c))...)
	if len(own) > 0 {
		control.Number = 0
		menu := &chat.Menu{ID: control.ID(), Prompt: c.Say("decks.menu.own")}
		for _, name := range own {
			menu.Items = append(menu.Items, chat.Item{Value: name, Label: name})
		}
		rows = slices.Insert(rows, 1, chat.Row{Menu: menu})
	}
	return c.Show(chat.Message{Text: text, Rows: rows})
}

func guideButton(c *router.Call) chat.Button {
	return present.Control{Verb: guideVerb}.Button(c.Say("decks.button.new"), chat.Plain)
}

// useButtons lead from a deck that has just been saved to what a class does with one.
func useButtons(c *router.Call) []chat.Button {
	buttons := []chat.Button{present.Control{Verb: ChallengeVerb}.Button(c.Say("challenge.button.set"), chat.Success)}
	for _, entry := range catalog.All() {
		entry.Presets = slices.DeleteFunc(slices.Clone(entry.Presets), func(p catalog.Preset) bool { return !IsAskedFor(p) })
		buttons = append(buttons, present.PresetButtons(entry, c.Language)...)
	}
	return buttons
}
