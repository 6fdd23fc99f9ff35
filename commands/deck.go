package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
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

func deckCommand() router.Command {
	name := chat.Option{Min: 1, Max: longestDeckName}
	chosen := chat.Option{Required: true, Suggests: true, Max: longestDeckName}
	return router.Command{
		Name: "deck", Access: router.Access{Needs: place.Community, Who: router.Managers},
		Subcommands: []router.Command{
			{Name: "add", Run: addDeck, Options: []chat.Option{
				router.Option("option.deck.file", chat.Option{Kind: chat.FileOption, Required: true}), router.Option("option.deck.name", name),
			}},
			{Name: "list", Run: listDecks},
			{Name: "remove", Run: removeDeck, Suggest: suggestDecks, Options: []chat.Option{router.Option("option.deck.name", chosen)}},
			{Name: "reports", Run: listReports},
		},
	}
}

// reportButton is on the board, and so for all who play.
func reportButton() router.Command {
	return router.Command{Access: atTables(), Clicks: router.Clicks{present.Report: reportCard}}
}

func addDeck(c *router.Call) (chat.Reply, error) {
	c.Game = "deck" // whose words a refusal has
	upload := c.Uploads["file"]
	stem, _, _ := strings.Cut(upload.Name, ".")
	name := cmp.Or(render.Clean(c.Options["name"]), render.Clip(render.Clean(stem), longestDeckName))
	switch {
	case name == "" || render.Length(name) > longestDeckName:
		return chat.Reply{}, games.Refuse("deck_name", "Max", longestDeckName)
	case upload.Size > deck.MaxFileSize:
		return chat.Reply{}, games.Refuse("too_big", "Max", deck.MaxFileSize>>20)
	}
	if err := c.Spend(router.HeavyCost); err != nil {
		return chat.Reply{}, err
	}
	data, err := c.Discord.Fetch(c.Ctx, upload, deck.MaxFileSize)
	if err != nil {
		c.Log.Warn("an upload could not be fetched", "error", err)
		return chat.Reply{}, games.Refuse("fetch_failed")
	}
	var read deck.Deck
	failed := c.Host.Background(c.Ctx, c.User.ID, func(context.Context) { read, err = deck.Read(upload.Name, data) })
	if failed != nil {
		return chat.Reply{}, failed
	}
	if why, refused := render.Refusal(c.Language, c.Game, err); refused {
		return c.Show(withProblems(c, present.Lines(why, c.Say("decks.unchanged")), read.Problems))
	} else if err != nil {
		return chat.Reply{}, err
	}
	replaced, err := c.Host.AddDeck(c.Place.Key, name, read.Cards)
	if err != nil {
		return chat.Reply{}, err
	}
	key := "decks.added"
	if replaced {
		key = "decks.replaced"
	}
	lines := []string{c.Say(key, "Name", render.Escape(name), "Count", len(read.Cards))}
	shown := min(cardsShown, len(read.Cards))
	for i := range shown {
		lines = append(lines, "- "+cardLine(c, read.Cards[i*(len(read.Cards)-1)/max(shown-1, 1)]))
	}
	return c.Show(withProblems(c, present.Lines(lines...), read.Problems))
}

// withProblems adds a file's problems to a text. If there are many, all of them
// are attached, so that no row goes unnamed.
func withProblems(c *router.Call, text string, problems []deck.Problem) chat.Message {
	var lines []string
	leftOut := 0
	for _, problem := range problems {
		line, _ := render.Refusal(c.Language, c.Game, problem.Refusal)
		lines = append(lines, "- "+line)
		if problem.LeftOut {
			leftOut++
		}
	}
	if len(problems) == 0 {
		return chat.Message{Text: text}
	}
	text += "\n" + c.Say("decks.problems", "LeftOut", leftOut, "Doubts", len(problems)-leftOut)
	if whole := text + "\n" + present.Lines(lines...); render.Length(whole) <= 2000 {
		return chat.Message{Text: whole}
	}
	return chat.Message{
		Text:  render.Clip(text+"\n"+present.Lines(lines[:min(problemsShown, len(lines))]...), 2000),
		Files: []chat.File{{Name: "problems.txt", Data: []byte(present.Lines(lines...) + "\n")}},
	}
}

func cardLine(c *router.Call, card games.Card) string {
	return "**" + timelineboard.YearName(c.Language, card.Year) + "** " + render.Escape(render.Clip(card.In(string(c.Language)), 120))
}

func listDecks(c *router.Call) (chat.Reply, error) {
	var lines []string
	err := c.Host.View(func(tx *store.Tx) error {
		for _, own := range tx.Decks(c.Place.Key) {
			size := 0
			for _, pile := range tx.Piles(own.Edition) {
				size += pile.Size
			}
			lines = append(lines, c.Say("decks.line", "Name", render.Escape(own.Name), "Count", size))
		}
		return nil
	})
	if err != nil || len(lines) == 0 {
		return c.Done(err, "decks.none")
	}
	return c.Show(listing(c, c.Say("decks.title"), lines))
}

// listing is a list in the message itself, or in an embed if it needs the room.
func listing(c *router.Call, title string, lines []string) chat.Message {
	if text := "**" + title + "**\n" + present.Lines(lines...); render.Length(text) <= 2000 {
		return chat.Message{Text: text}
	}
	whole := present.Lines(lines...)
	message := chat.Message{Embeds: []chat.Embed{{Title: title, Text: render.Clip(whole, present.LongestEmbed)}}}
	if render.Length(whole) > present.LongestEmbed {
		message.Files = []chat.File{{Name: "list.txt", Data: []byte(whole + "\n")}}
	}
	return message
}

func removeDeck(c *router.Call) (chat.Reply, error) {
	name := render.Clean(c.Options["name"])
	return c.Done(c.Host.RemoveDeck(c.Place.Key, name), "decks.removed", "Name", render.Escape(name))
}

func suggestDecks(c *router.Call) (suggestions []chat.Suggestion, err error) {
	err = c.Host.View(func(tx *store.Tx) error {
		for _, own := range tx.Decks(c.Place.Key) {
			suggestions = append(suggestions, chat.Suggestion{Label: own.Name, Value: own.Name})
		}
		return nil
	})
	return router.Matching(c.Options[c.Focused], suggestions), err
}

// suggestCards completes the deck, or the category, of a game of cards.
func suggestCards(c *router.Call, game string) (suggestions []chat.Suggestion, err error) {
	if c.Focused == host.DeckOption {
		return suggestDecks(c)
	}
	err = c.Host.View(func(tx *store.Tx) error {
		for _, category := range host.Categories(tx, c.Place.Key, c.Options[host.DeckOption]) {
			label := category
			if key := game + ".category." + category; c.Language.Has(key) {
				label = c.Say(key)
			}
			suggestions = append(suggestions, chat.Suggestion{Label: label, Value: category})
		}
		return nil
	})
	return router.Matching(c.Options[c.Focused], suggestions), err
}

func reportCard(c *router.Call, control present.Control) (chat.Reply, error) {
	if err := c.Spend(router.HintCost); err != nil {
		return chat.Reply{}, err
	}
	card, err := c.Host.Report(c.Here(control.Table), int(control.Number))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Tell("decks.reported", "Card", cardLine(c, card))
}

func listReports(c *router.Call) (chat.Reply, error) {
	var reports []store.Report
	err := c.Host.View(func(tx *store.Tx) error { reports = tx.Reports(c.Place.Key); return nil })
	if err != nil || len(reports) == 0 {
		return c.Done(err, "decks.no_reports")
	}
	slices.SortFunc(reports, func(a, b store.Report) int { return cmp.Compare(b.Last, a.Last) })
	var lines []string
	for _, report := range reports {
		name := cmp.Or(render.Escape(report.Deck), c.Say("decks.built_in"))
		lines = append(lines, c.Say("decks.report", "Card", cardLine(c, report.Card), "Deck", name, "Count", report.Times))
	}
	return c.Show(listing(c, c.Say("decks.reports"), lines))
}
