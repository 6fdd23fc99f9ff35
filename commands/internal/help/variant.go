package help

import (
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/play"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
)

// variantOption is the option by which one entry of the catalog is several games.
const variantOption = "variant"

// chosenGame is a game as the buttons of /help name it: "domino", or "domino/fives".
type chosenGame struct {
	catalog.Entry
	text     string
	variant  string // empty if the game has none
	variants []string
}

func readChosenGame(text string) (g chosenGame, found bool) {
	name, variant, named := strings.Cut(text, "/")
	if g.Entry, found = catalog.Find(name); !found {
		return g, false
	}
	g.text = text
	for _, option := range g.Spec().Options {
		if option.Name == variantOption {
			g.variant, g.variants = option.Default, option.Choices
		}
	}
	if named {
		g.variant = variant
	}
	return g, !named || slices.Contains(g.variants, variant)
}

func (g chosenGame) title(c *router.Call) string {
	if g.variant != "" {
		return c.Say(g.Spec().Name + ".title." + g.variant)
	}
	return c.Say(g.Spec().Name + ".name")
}

func (g chosenGame) about(c *router.Call) string {
	if g.variant != "" {
		return c.Say(g.Spec().Name + ".option.variant." + g.variant)
	}
	return c.Say(g.Spec().Name + ".about")
}

// topRows are the game's name and its variants. The name comes where the finger is, so a
// double tap on a game does nothing.
func (g chosenGame) topRows(c *router.Call) []chat.Row {
	name := g.Spec().Name
	chosen := present.Control{Verb: present.Idle}.Button(c.Say(name+".name"), chat.Plain)
	chosen.Disabled = true
	var buttons []chat.Button
	for _, variant := range g.variants {
		button := present.Control{Verb: present.Choose, Text: name + "/" + variant}.Button(c.Say(name+".variant."+variant), chat.Plain)
		if variant == g.variant {
			button.Label, button.Disabled = "✓ "+button.Label, true
		}
		buttons = append(buttons, button)
	}
	return append(present.Rows(chosen), present.Rows(buttons...)...)
}

func (g chosenGame) options() games.Options {
	if g.variant == "" {
		return games.Options{}
	}
	return games.Options{variantOption: g.variant}
}

func (g chosenGame) opening(c *router.Call) host.Opening {
	o := play.DefaultOpening(c, g.Spec().Name)
	o.Options = g.options()
	return o
}
