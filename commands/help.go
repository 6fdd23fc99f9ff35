package commands

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/anywhere"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/settings"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
)

// manualVerb opens the longer help.
const manualVerb present.Verb = "manual"

func helpCommand(features []feature.Feature) router.Command {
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
				item.Detail = render.Clip(strings.NewReplacer("`", "", "**", "").Replace(line), longestDetail)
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

// longestDetail is Discord's limit on the second line of a menu's item.
const longestDetail = 100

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

// chooseGame asks whom to play and when, so that a game against the computer is two taps from /help.
func chooseGame(c *router.Call, control present.Control) (chat.Reply, error) {
	game, found := readChosenGame(control.Text)
	if !found {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	entry := game.Entry
	var ways []chat.Button
	if c.Place.Has(place.Company) {
		ways = wayButtons(c, control.Text)
	}
	rules := present.Control{Verb: present.Rules, Text: entry.Spec().Name}.Button(c.Say("button.rules"), chat.Plain)
	text := c.Say("help.game", "Game", c.Say(entry.Spec().Name+".name"), "About", game.about(c))
	if entry.CheckLevel(games.Even) == nil {
		text = present.Lines(text, c.Say("even.help"))
	}
	computers := levelButtons(c, entry, control.Text)
	return c.Show(chat.Message{
		Text: text,
		Rows: slices.Concat(game.topRows(c), present.Rows(ways...), present.Rows(computers...), present.Rows(anywhere.Presets(c, entry)...), present.Rows(rules)),
	})
}

// numberedLevels gives the level of each number in a button, from 1. Posted buttons
// hold those numbers, so a new level goes last.
func numberedLevels() []games.Level { return append(games.Levels(), games.Expert, games.Even) }

// levelButtons each open a game against the computer. The first is the one to recommend.
func levelButtons(c *router.Call, entry catalog.Entry, game string) (buttons []chat.Button) {
	style := chat.Primary
	for _, level := range entry.Levels() {
		control := present.Control{Verb: present.Play, Number: uint64(slices.Index(numberedLevels(), level) + 1), Text: game}
		buttons = append(buttons, control.Button(c.Say("seat.computer", "Level", c.Say("level."+string(level))), style))
		style = chat.Plain
	}
	return buttons
}

func quickPlay(c *router.Call, control present.Control) (chat.Reply, error) {
	game, preset, _ := strings.Cut(control.Text, ":")
	entry, found := readChosenGame(game)
	chosen := slices.IndexFunc(entry.Presets, func(p catalog.Preset) bool { return p.Name == preset })
	if !found || preset != "" && chosen < 0 || control.Number > uint64(len(numberedLevels())) {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	o := entry.opening(c)
	if chosen >= 0 {
		maps.Copy(o.Options, entry.Presets[chosen].Options)
	}
	if control.Number > 0 {
		o.Seating.Computers, o.Level = 1, numberedLevels()[control.Number-1]
		o.ByHand = true // The pace is long so that the game keeps, and not because anybody waits.
		if err := entry.CheckLevel(o.Level); err != nil {
			return chat.Reply{}, err
		}
	}
	return openTable(c, o, "")
}
