// Package help is /help, with its buttons that open a first game, and /rules.
package help

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/settings"
	"spelbord/commands/present"
	"spelbord/render"
)

const (
	firstPageVerb present.Verb = "help"
	manualVerb    present.Verb = "manual" // opens the longer help
)

// Command is /help, which tells of these features.
func Command(features []feature.Feature) router.Command {
	return router.Command{
		Name: "help",
		Run:  func(c *router.Call) (chat.Reply, error) { return showHelp(c, features) },
		Clicks: router.Clicks{
			present.Choose: chooseGame, present.Play: quickPlay, askWhomVerb: askWhom, inviteVerb: invite, withDeckVerb: playWithDeck,
			firstPageVerb: func(c *router.Call, _ present.Control) (chat.Reply, error) { return showHelp(c, features) },
			manualVerb:    func(c *router.Call, _ present.Control) (chat.Reply, error) { return showManual(c, features) },
		},
	}
}

// showHelp fits one screen of a phone however many features there are. Its text
// has a line for each kind of user, and a feature takes only an item of the menu.
func showHelp(c *router.Call, features []feature.Feature) (chat.Reply, error) {
	menu := &chat.Menu{ID: present.Control{Verb: present.Pick}.ID(), Prompt: c.Say("help.more")}
	plain := strings.NewReplacer("`", "", "**", "")
	for line, items := range featureHelp(c, features) {
		for _, item := range items {
			about := render.Clip(plain.Replace(cmp.Or(item.About, line)), limits.ItemText)
			menu.Items = append(menu.Items, chat.Item{Value: string(item.Verb) + ":" + item.Text, Label: item.Label, Detail: about})
		}
	}
	text := present.Lines(c.Say("help.short"), c.Say("help.for.learning"), c.Say("help.for.every_day"))
	if c.Place.Has(place.Community) {
		text = present.Lines(text, c.Say("help.for.class"), c.Say("help.for.club"))
	}
	return c.Show(chat.Message{
		Text: text,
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
	return c.Show(chat.Message{Text: present.Lines(lines...), Rows: append(gameRows(c), present.Rows(backButton(c))...)})
}

// backButton leads to the first page.
func backButton(c *router.Call) chat.Button {
	return present.Control{Verb: firstPageVerb}.Button(c.Say("way.back"), chat.Plain)
}

// featureHelp goes through the line and the items of each feature that the caller's place has.
func featureHelp(c *router.Call, features []feature.Feature) iter.Seq2[string, []feature.HelpItem] {
	return func(yield func(string, []feature.HelpItem) bool) {
		for _, f := range features {
			if f.Help == nil || !c.Place.Has(f.HelpNeeds) {
				continue
			}
			if line, items := f.Help(c); !yield(strings.TrimPrefix(line, "- "), items) {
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
