package help

import (
	"maps"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/anywhere"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/play"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
)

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
		Rows: slices.Concat(game.topRows(c), present.Rows(ways...), present.Rows(computers...), present.Rows(anywhere.Presets(c, entry)...), present.Rows(rules, backButton(c))),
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

// withDeckVerb opens a preset with the deck that was picked. Its text is that of [present.Play].
const withDeckVerb present.Verb = "playdeck"

func playWithDeck(c *router.Call, control present.Control) (chat.Reply, error) {
	control.Number = 0 // It is no level here.
	return quickPlay(c, control)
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
	if chosen >= 0 && decks.IsAskedFor(entry.Presets[chosen]) {
		if control.Verb != withDeckVerb {
			own, err := decks.Names(c)
			if err != nil {
				return chat.Reply{}, err
			}
			if len(own) > 0 {
				return decks.Ask(c, c.Say("quiz.which_deck"), own, present.Control{Verb: withDeckVerb, Text: control.Text})
			}
		} else if c.Picked != "" {
			o.Options[host.DeckOption] = c.Picked
		}
	}
	if control.Number > 0 {
		o.Seating.Computers, o.Level = 1, numberedLevels()[control.Number-1]
		o.ByHand = true // The pace is long so that the game keeps, and not because anybody waits.
		if err := entry.CheckLevel(o.Level); err != nil {
			return chat.Reply{}, err
		}
	}
	return play.Open(c, o, "")
}
