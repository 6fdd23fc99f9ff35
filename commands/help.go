package commands

import (
	"maps"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/anywhere"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
)

func helpCommand(features []feature.Feature) router.Command {
	run := func(c *router.Call) (chat.Reply, error) { return showHelp(c, features) }
	return router.Command{Name: "help", Run: run, Clicks: router.Clicks{present.Choose: chooseGame, present.Play: quickPlay}}
}

func showHelp(c *router.Call, features []feature.Feature) (chat.Reply, error) {
	var buttons []chat.Button
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		buttons = append(buttons, present.Control{Verb: present.Choose, Text: name}.Button(c.Say(name+".name"), chat.Primary))
	}
	lines := []string{c.Say("help.text")}
	var more []chat.Button
	for _, f := range features {
		if f.Help != nil && c.Place.Has(f.HelpNeeds) {
			line, buttons := f.Help(c)
			lines, more = append(lines, line), append(more, buttons...)
		}
	}
	return c.Show(chat.Message{Text: present.Lines(lines...), Rows: append(present.Rows(buttons...), present.Rows(more...)...)})
}

// chooseGame asks whom to play, so that a game is two taps from /help.
func chooseGame(c *router.Call, control present.Control) (chat.Reply, error) {
	entry, found := catalog.Find(control.Text)
	if !found {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	var computers []chat.Button
	for i, level := range games.Levels() {
		if entry.Choose != nil {
			label := c.Say("seat.computer", "Level", c.Say("level."+string(level)))
			computers = append(computers, present.Control{Verb: present.Play, Number: uint64(i + 1), Text: control.Text}.Button(label, chat.Primary))
		}
	}
	// The first row is where the finger is, so a double tap on a game opens no table.
	chosen := present.Control{Verb: present.Idle}.Button(c.Say(control.Text+".name"), chat.Plain)
	chosen.Disabled = true
	var others []chat.Button
	if c.Place.Has(place.Company) {
		others = append(others, present.Control{Verb: present.Play, Text: control.Text}.Button(c.Say("button.friends"), chat.Success))
	}
	others = append(others, present.Control{Verb: present.Rules, Text: control.Text}.Button(c.Say("button.rules"), chat.Plain))
	return c.Show(chat.Message{
		Text: c.Say("help.game", "Game", c.Say(control.Text+".name"), "About", c.Say(control.Text+".about")),
		Rows: slices.Concat(present.Rows(chosen), present.Rows(computers...), present.Rows(anywhere.Presets(c, entry)...), present.Rows(others...)),
	})
}

func quickPlay(c *router.Call, control present.Control) (chat.Reply, error) {
	game, preset, _ := strings.Cut(control.Text, ":")
	entry, found := catalog.Find(game)
	chosen := slices.IndexFunc(entry.Presets, func(p catalog.Preset) bool { return p.Name == preset })
	if !found || preset != "" && chosen < 0 || control.Number > uint64(len(games.Levels())) {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	o := defaultOpening(c, game)
	if chosen >= 0 {
		maps.Copy(o.Options, entry.Presets[chosen].Options)
	}
	if control.Number > 0 {
		o.Seating.Computers, o.Level = 1, games.Levels()[control.Number-1]
	}
	return openTable(c, o, "")
}
