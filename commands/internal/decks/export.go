package decks

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
)

// templateRoom is what the line about the template needs of a message.
const templateRoom = 200

// showWithTemplate replies with a spreadsheet to fill in, where files can be sent.
func showWithTemplate(c *router.Call, message chat.Message) (chat.Reply, error) {
	if !c.Place.Allows(place.Files) {
		message.Text = present.Lines(message.Text, c.Say("decks.no_template"))
		return c.Show(message)
	}
	data, err := deck.Template(c.Say, deck.AsXLSX)
	if err != nil {
		return chat.Reply{}, err
	}
	message.Text = present.Lines(message.Text, c.Say("decks.template"))
	message.Files = append(message.Files, chat.File{Name: c.Say("decks.template_file") + ".xlsx", Data: data})
	return c.Show(message)
}

func export(c *router.Call) (chat.Reply, error) {
	name := render.Clean(c.Options["name"])
	if name == "" {
		return chat.Reply{}, games.Refuse("no_such_deck", "Name", name)
	}
	return c.Attach(func() (chat.Message, error) {
		cards, err := storedCards(c, name)
		if err != nil {
			return chat.Message{}, err
		}
		file, err := spreadsheet(c, name, cards)
		return chat.Message{Text: c.Say("decks.exported", "Name", render.Escape(name), "Count", len(cards)), Files: []chat.File{file}}, err
	})
}

// spreadsheet writes a deck in the format that was asked for. A CSV file that
// would be too large to upload again becomes a workbook, which is packed.
func spreadsheet(c *router.Call, name string, cards []games.Card) (chat.File, error) {
	limit := c.FileRoom()
	format := deck.AsXLSX
	if c.Options["format"] == string(deck.AsCSV) {
		format = deck.AsCSV
	}
	data, err := deck.Export(cards, "", format)
	if err == nil && format == deck.AsCSV && len(data) > min(limit, deck.MaxFileSize) {
		format = deck.AsXLSX
		data, err = deck.Export(cards, "", format)
	}
	if len(data) > limit {
		return chat.File{}, games.Refuse("deck_too_big")
	}
	return chat.File{Name: fileStem(name) + "." + string(format), Data: data}, err
}

var (
	accents   = regexp.MustCompile(`\pM`)
	notInName = regexp.MustCompile(`[^A-Za-z0-9]+`)
)

// fileStem is a deck's name in the plain ASCII that an attachment needs.
func fileStem(name string) string {
	name = strings.NewReplacer("æ", "ae", "Æ", "Ae", "ø", "o", "Ø", "O").Replace(accents.ReplaceAllString(norm.NFD.String(name), ""))
	return cmp.Or(strings.Trim(notInName.ReplaceAllString(name, "-"), "-"), "deck")
}
