// Package decks is /deck: a server's own timeline decks, and the reports on cards.
package decks

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games/timeline/deck"
	"spelbord/render"
)

// The verbs of the buttons and menus, with what a control holds for each. Where
// one is about an upload, its table is the upload's ticket.
const (
	guideVerb  present.Verb = "deckguide"
	chooseVerb present.Verb = "deckchoose" // the page of menus
	answerVerb present.Verb = "deckanswer" // the page of menus, the topic; the value picked is the answer
	saveVerb   present.Verb = "decksave"   // 0, the edition that it was agreed to replace
	cancelVerb present.Verb = "deckcancel"
	clearVerb  present.Verb = "deckclear" // the time of the last report shown; the value picked, if any, is one card
)

const (
	longestName  = 40
	longestEmbed = 4096
)

// Feature is the decks' part of the bot.
func Feature() feature.Feature {
	waiting := new(uploads)
	existing := router.Option("option.deck.name", chat.Option{Required: true, Suggests: true, Max: longestName})
	command := router.Command{
		Name: "deck", Access: router.Access{Needs: place.Community, Who: router.Organisers},
		Subcommands: []router.Command{
			{
				Name: "add", Run: waiting.add,
				Options: []chat.Option{
					router.Option("option.deck.file", chat.Option{Kind: chat.FileOption}),
					router.Option("option.deck.name", chat.Option{Min: 1, Max: longestName}),
				},
				Clicks: router.Clicks{chooseVerb: waiting.choose, answerVerb: waiting.answer, saveVerb: waiting.save, cancelVerb: waiting.cancel},
			},
			{Name: "list", Run: list},
			{Name: "remove", Run: remove, Suggest: suggestDecks, Options: []chat.Option{existing}},
			{
				Name: "reports", Run: runReports, Clicks: router.Clicks{clearVerb: clickClear},
				Options: []chat.Option{router.Option("option.deck.clear", chat.Option{Kind: chat.FlagOption})},
			},
			{
				Name: "export", Run: export, Suggest: suggestDecks,
				Options: []chat.Option{existing, router.Option("option.deck.format", chat.Option{}, string(deck.AsXLSX), string(deck.AsCSV))},
			},
		},
	}
	return feature.Feature{
		Commands: []router.Command{
			command,
			{Access: router.Access{Needs: place.Tables}, Clicks: router.Clicks{present.Report: reportCard}},
			{Clicks: router.Clicks{guideVerb: func(c *router.Call, _ present.Control) (chat.Reply, error) { return guide(c) }}},
		},
		HelpNeeds: place.Community,
		Help: func(c *router.Call) (string, []feature.HelpItem) {
			return c.Say("decks.help"), []feature.HelpItem{{Verb: guideVerb, Label: c.Say("decks.button.guide")}}
		},
		Personal: waiting.personal(),
	}
}

// guide tells how to make a deck.
func guide(c *router.Call) (chat.Reply, error) {
	return showWithTemplate(c, chat.Message{Text: c.Say("decks.guide")})
}

func list(c *router.Call) (chat.Reply, error) {
	all, err := storedDecks(c)
	if err != nil || len(all) == 0 {
		return c.Done(err, "decks.none")
	}
	var lines []string
	for _, own := range all {
		lines = append(lines, c.Say("decks.line", "Name", render.Escape(own.Name), "Count", own.size))
	}
	return c.Show(listing(c.Say("decks.title"), lines))
}

// listing is a list in the message itself, or in an embed if it needs the room.
func listing(title string, lines []string) chat.Message {
	whole := present.Lines(lines...)
	if text := "**" + title + "**\n" + whole; render.Length(text) <= present.LongestMessage {
		return chat.Message{Text: text}
	}
	message := chat.Message{Embeds: []chat.Embed{{Title: title, Text: render.Clip(whole, longestEmbed)}}}
	if render.Length(whole) > longestEmbed {
		message.Files = []chat.File{{Name: "list.txt", Data: []byte(whole + "\n")}}
	}
	return message
}

func remove(c *router.Call) (chat.Reply, error) {
	name := render.Clean(c.Options["name"])
	err := c.Host.RemoveDeck(c.Place.Key, name)
	return c.Done(err, "decks.removed", "Name", render.Escape(name))
}

func suggestDecks(c *router.Call) ([]chat.Suggestion, error) {
	names, err := Names(c)
	var suggestions []chat.Suggestion
	for _, name := range names {
		suggestions = append(suggestions, chat.Suggestion{Label: name, Value: name})
	}
	return router.Matching(c.Options[c.Focused], suggestions), err
}
