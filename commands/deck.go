package commands

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/render/timelineboard"
	"spelbord/store"
)

const (
	categoryOption  = "category"
	longestDeckName = 40

	// How many of a deck's cards, and of its problems, the reply to an upload shows.
	cardsShown    = 3
	problemsShown = 3
)

func deckCommand() command {
	name := chat.Option{Min: 1, Max: longestDeckName}
	chosen := chat.Option{Required: true, Suggests: true, Min: 1, Max: longestDeckName}
	return command{
		name: "deck", managers: true,
		subcommands: []command{
			{name: "add", run: addDeck, options: []chat.Option{
				option("option.deck.file", chat.Option{Kind: chat.FileOption, Required: true}), option("option.deck.name", name),
			}},
			{name: "list", run: listDecks},
			{name: "remove", run: removeDeck, suggest: suggestDecks, options: []chat.Option{option("option.deck.name", chosen)}},
			{name: "reports", run: listReports},
		},
		clicks: clicks{present.Report: reportCard},
	}
}

func addDeck(c *call) (chat.Reply, error) {
	c.game = "deck" // whose words a refusal has
	upload := c.Uploads["file"]
	stem, _, _ := strings.Cut(upload.Name, ".")
	name := cmp.Or(render.Clean(c.Options["name"]), render.Clip(render.Clean(stem), longestDeckName))
	switch {
	case name == "" || render.Length(name) > longestDeckName:
		return chat.Reply{}, games.Refuse("deck_name", "Max", longestDeckName)
	case upload.Size > deck.MaxFileSize:
		return chat.Reply{}, games.Refuse("too_big", "Max", deck.MaxFileSize>>20)
	}
	if err := c.spend(heavyCost); err != nil {
		return chat.Reply{}, err
	}
	data, err := c.Discord.Fetch(c.ctx, upload, deck.MaxFileSize)
	if err != nil {
		c.log.Warn("an upload could not be fetched", "error", err)
		return chat.Reply{}, games.Refuse("fetch_failed")
	}
	var read deck.Deck
	if failed := c.host.Labour(c.ctx, func() { read, err = deck.Read(upload.Name, data) }); failed != nil {
		return chat.Reply{}, failed
	}
	if why, refused := render.Refusal(c.language, c.game, err); refused {
		return c.show(c.withProblems(present.Lines(why, c.say("decks.unchanged")), read.Problems))
	} else if err != nil {
		return chat.Reply{}, err
	}
	replaced, err := c.host.AddDeck(c.Guild, name, read.Cards)
	if err != nil {
		return chat.Reply{}, err
	}
	key := "decks.added"
	if replaced {
		key = "decks.replaced"
	}
	lines := []string{c.say(key, "Name", render.Escape(name), "Count", len(read.Cards))}
	shown := min(cardsShown, len(read.Cards))
	for i := range shown {
		lines = append(lines, "- "+c.cardLine(read.Cards[i*(len(read.Cards)-1)/max(shown-1, 1)]))
	}
	return c.show(c.withProblems(present.Lines(lines...), read.Problems))
}

// withProblems adds a file's problems to a text. If there are many, all of them
// are attached, so that no row goes unnamed.
func (c *call) withProblems(text string, problems []deck.Problem) chat.Message {
	var lines []string
	leftOut := 0
	for _, problem := range problems {
		line, _ := render.Refusal(c.language, c.game, problem.Refusal)
		lines = append(lines, "- "+line)
		if problem.LeftOut {
			leftOut++
		}
	}
	if len(problems) == 0 {
		return chat.Message{Text: text}
	}
	text += "\n" + c.say("decks.problems", "LeftOut", leftOut, "Doubts", len(problems)-leftOut)
	if whole := text + "\n" + present.Lines(lines...); render.Length(whole) <= 2000 {
		return chat.Message{Text: whole}
	}
	return chat.Message{
		Text:  render.Clip(text+"\n"+present.Lines(lines[:min(problemsShown, len(lines))]...), 2000),
		Files: []chat.File{{Name: "problems.txt", Data: []byte(present.Lines(lines...) + "\n")}},
	}
}

func (c *call) cardLine(card games.Card) string {
	return "**" + timelineboard.YearName(c.language, card.Year) + "** " + render.Escape(render.Clip(card.In(string(c.language)), 120))
}

func listDecks(c *call) (chat.Reply, error) {
	var lines []string
	err := c.host.View(func(tx *store.Tx) error {
		for _, own := range tx.Decks(c.Guild) {
			size := 0
			for _, pile := range tx.Piles(own.Edition) {
				size += pile.Size
			}
			lines = append(lines, c.say("decks.line", "Name", render.Escape(own.Name), "Count", size))
		}
		return nil
	})
	if err != nil || len(lines) == 0 {
		return c.done(err, "decks.none")
	}
	return c.show(c.listing(c.say("decks.title"), lines))
}

// listing is a list in the message itself, or in an embed if it needs the room.
func (c *call) listing(title string, lines []string) chat.Message {
	if text := "**" + title + "**\n" + present.Lines(lines...); render.Length(text) <= 2000 {
		return chat.Message{Text: text}
	}
	whole := present.Lines(lines...)
	message := chat.Message{Embeds: []chat.Embed{{Title: title, Text: render.Clip(whole, longestEmbed)}}}
	if render.Length(whole) > longestEmbed {
		message.Files = []chat.File{{Name: "list.txt", Data: []byte(whole + "\n")}}
	}
	return message
}

func removeDeck(c *call) (chat.Reply, error) {
	name := render.Clean(c.Options["name"])
	return c.done(c.host.RemoveDeck(c.Guild, name), "decks.removed", "Name", render.Escape(name))
}

func suggestDecks(c *call) (suggestions []chat.Suggestion, err error) {
	err = c.host.View(func(tx *store.Tx) error {
		for _, own := range tx.Decks(c.Guild) {
			suggestions = append(suggestions, chat.Suggestion{Label: own.Name, Value: own.Name})
		}
		return nil
	})
	return matching(c.Options[c.Focused], suggestions), err
}

// suggestCards completes the deck, or the category, of a game of cards.
func suggestCards(c *call, game string) (suggestions []chat.Suggestion, err error) {
	if c.Focused == host.DeckOption {
		return suggestDecks(c)
	}
	err = c.host.View(func(tx *store.Tx) error {
		for _, category := range host.Categories(tx, c.Guild, c.Options[host.DeckOption]) {
			label := category
			if key := game + ".category." + category; c.language.Has(key) {
				label = c.say(key)
			}
			suggestions = append(suggestions, chat.Suggestion{Label: label, Value: category})
		}
		return nil
	})
	return matching(c.Options[c.Focused], suggestions), err
}

func reportCard(c *call, control present.Control) (chat.Reply, error) {
	if err := c.spend(hintCost); err != nil {
		return chat.Reply{}, err
	}
	card, err := c.host.Report(c.here(control.Table), int(control.Number))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.tell("decks.reported", "Card", c.cardLine(card))
}

func listReports(c *call) (chat.Reply, error) {
	var reports []store.Report
	err := c.host.View(func(tx *store.Tx) error { reports = tx.Reports(c.Guild); return nil })
	if err != nil || len(reports) == 0 {
		return c.done(err, "decks.no_reports")
	}
	slices.SortFunc(reports, func(a, b store.Report) int { return cmp.Compare(b.Last, a.Last) })
	var lines []string
	for _, report := range reports {
		name := cmp.Or(render.Escape(report.Deck), c.say("decks.built_in"))
		lines = append(lines, c.say("decks.report", "Card", c.cardLine(report.Card), "Deck", name, "Count", report.Times))
	}
	return c.show(c.listing(c.say("decks.reports"), lines))
}
