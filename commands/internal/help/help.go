// Package help is /help, with its buttons that open a first game, and /rules.
package help

import (
	"iter"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/settings"
	"spelbord/commands/present"
	"spelbord/render"
)

// manualVerb opens the longer help.
const manualVerb present.Verb = "manual"

// Command is /help, which tells of these features.
func Command(features []feature.Feature) router.Command {
	return router.Command{
		Name: "help",
		Run:  func(c *router.Call) (chat.Reply, error) { return showHelp(c, features) },
		Clicks: router.Clicks{
			present.Choose: chooseGame, present.Play: quickPlay, askWhomVerb: askWhom, inviteVerb: invite,
			manualVerb: func(c *router.Call, _ present.Control) (chat.Reply, error) { return showManual(c, features) },
		},
	}
}

// showHelp fits one screen of a phone however many features there are, since
// each takes only a line of one menu, and a word of small print.
func showHelp(c *router.Call, features []feature.Feature) (chat.Reply, error) {
	menu := &chat.Menu{ID: present.Control{Verb: present.Pick}.ID(), Prompt: c.Say("help.more")}
	var commands []string
	for line, buttons := range featureHelp(c, features) {
		if rest, opens := strings.CutPrefix(line, "`/"); opens {
			command, _, _ := strings.Cut(rest, "`")
			commands = append(commands, "`/"+command+"`")
		}
		for _, button := range buttons {
			control, _ := present.Clicked(button.ID, "")
			item := chat.Item{Value: string(control.Verb) + ":" + control.Text, Label: button.Label}
			if len(buttons) == 1 {
				item.Detail = render.Clip(strings.NewReplacer("`", "", "**", "").Replace(line), limits.ItemText)
			}
			menu.Items = append(menu.Items, item)
		}
	}
	return c.Show(chat.Message{
		Text: present.Lines(c.Say("help.short"), c.Say("help.also", "Commands", strings.Join(commands, " "))),
		Rows: slices.Concat(gameRows(c), []chat.Row{{Menu: menu}}, present.Rows(
			present.Control{Verb: manualVerb}.Button(c.Say("help.commands"), chat.Plain),
			present.Control{Verb: present.Games}.Button(c.Say("button.games"), chat.Plain),
			settings.Button(c.Say("help.settings")),
		)),
	})
}

func showManual(c *router.Call, features []feature.Feature) (chat.Reply, error) {
	lines := []string{c.Say("help.text")}
	for line := range featureHelp(c, features) {
		lines = append(lines, "- "+line)
	}
	return c.Show(chat.Message{Text: present.Lines(lines...), Rows: gameRows(c)})
}

// featureHelp goes through the line and the buttons of each feature that the caller's place has.
func featureHelp(c *router.Call, features []feature.Feature) iter.Seq2[string, []chat.Button] {
	return func(yield func(string, []chat.Button) bool) {
		for _, f := range features {
			if f.Help == nil || !c.Place.Has(f.HelpNeeds) {
				continue
			}
			if line, buttons := f.Help(c); !yield(strings.TrimPrefix(line, "- "), buttons) {
				return
			}
		}
	}
}

func gameRows(c *router.Call) []chat.Row {
	var buttons []chat.Button
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		buttons = append(buttons, present.Control{Verb: present.Choose, Text: name}.Button(c.Say(name+".name"), chat.Primary))
	}
	return present.Rows(buttons...)
}
