package router

import (
	"cmp"
	"context"
	"log/slog"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// Call is one request while it is being answered.
type Call struct {
	Ctx context.Context
	chat.Request
	Place place.Place
	Host  *host.Host
	Log   *slog.Logger

	Settings store.User     // the caller's own
	Language words.Language // that the caller reads

	// Game and Table are what the request turned out to be about. A refusal takes
	// its words from them.
	Game  string
	Table *table.Table

	// Relayed is set inside [Call.At], whose caller decides what is shown next.
	// Elsewhere is set if the request then came from another channel than the table's.
	Relayed, Elsewhere bool

	router   *Router
	clicked  present.Control
	lanes    []chat.Lane
	atTable  bool // the request is one of those that are made at a table
	leftover bool // the message that was clicked is a board that should be gone
}

// UseSettings takes in the caller's settings, and the language that they choose.
func (c *Call) UseSettings(settings store.User) {
	c.Settings, c.Language = settings, words.Match(cmp.Or(settings.Language, c.Locale))
}

// PublicLanguage is the language for something public that the caller begins,
// unless the server has chosen one. A server that has never set its own says
// English, so the caller's language counts for more than that.
func (c *Call) PublicLanguage() words.Language {
	if language := words.Match(c.GuildLocale); language != words.English {
		return language
	}
	return c.Language
}

// Say gives the words of a key in the caller's language.
func (c *Call) Say(key string, args ...any) string { return c.Language.Say(key, args...) }

// Tell replies with the words of a key.
func (c *Call) Tell(key string, args ...any) (chat.Reply, error) {
	return c.Show(chat.Message{Text: c.Say(key, args...)})
}

// Show replies with a message, in the place of the private one that was clicked.
func (c *Call) Show(message chat.Message) (chat.Reply, error) {
	return chat.Reply{Message: &message, Replace: c.Private}, nil
}

// Done confirms a change, unless it failed. After a click on a public message
// the change itself is the confirmation.
func (c *Call) Done(err error, key string, args ...any) (chat.Reply, error) {
	if err != nil || c.Kind == chat.Click && !c.Private {
		return chat.Reply{}, err
	}
	return c.Tell(key, args...)
}

// Number reads a number option. Discord has checked it, unless it was forged.
func (c *Call) Number(name string) (int, bool) {
	n, err := strconv.Atoi(c.Options[name])
	return n, err == nil
}

// Owe notes the lanes that the request has left deliveries in.
func (c *Call) Owe(lanes []uint64) {
	for _, lane := range lanes {
		c.lanes = append(c.lanes, chat.Lane(lane))
	}
}

// SendOwed lets what the request has left owed be sent now, while its panel is still to be
// drawn. The request must owe nothing more. Outside the bot's servers it does nothing, since
// the board may have to be the answer itself.
func (c *Call) SendOwed() {
	if c.StartLanes != nil && c.Place.Has(place.Community) {
		c.StartLanes(c.lanes)
	}
}

// NoPictures reports whether the caller's channel takes no pictures.
func (c *Call) NoPictures() bool { return !c.Place.Allows(place.Pictures) }

// Pager is the buttons that turn the pages of a private list. The control's
// number becomes the page.
func (c *Call) Pager(control present.Control, page, pages int) []chat.Row {
	var buttons []chat.Button
	if page > 0 {
		control.Number = uint64(page - 1)
		buttons = append(buttons, control.Button(c.Say("button.previous"), chat.Plain))
	}
	if page+1 < pages {
		control.Number = uint64(page + 1)
		buttons = append(buttons, control.Button(c.Say("button.next", "Page", page+2, "Pages", pages), chat.Primary))
	}
	return present.Rows(buttons...)
}
