package play

import (
	"cmp"
	"errors"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/anywhere"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// DefaultOpening is a table for the caller alone, with every default.
func DefaultOpening(c *router.Call, game string) host.Opening {
	c.Game = game
	return host.Opening{
		Guild: c.Place.Key, Channel: c.Channel, Parent: c.Parent, PublicThread: c.InPublicThread(),
		Language: string(c.PublicLanguage()), Plain: c.NoPictures(),
		Game: game, Options: games.Options{}, Rated: true, Seating: table.Seating{Host: c.Person()},
	}
}

// Open opens a table here, or in a thread if one is asked for or the channel is busy.
func Open(c *router.Call, o host.Opening, thread string) (chat.Reply, error) {
	if err := c.Check(router.Access{Needs: place.Tables}); err != nil { // /help is anywhere, and leads here
		return chat.Reply{}, err
	}
	if err := anywhere.Fit(c, &o); err != nil {
		return chat.Reply{}, err
	}
	if err := c.Spend(router.TableCost); err != nil {
		return chat.Reply{}, err
	}
	if thread != "true" || !c.Place.Has(place.Threads) {
		t, lanes, err := c.Host.Open(o)
		c.Owe(lanes)
		switch {
		case err == nil:
			return tellOpened(c, t, c.Say("play.opened", "Number", t.ID))
		case !errors.Is(err, host.ErrBusy):
			return chat.Reply{}, err
		case !c.Place.Has(place.Threads):
			return chat.Reply{}, games.Refuse("one_table_here")
		case thread == "false":
			return chat.Reply{}, games.Refuse("channel_busy")
		}
	}
	return openInThread(c, o)
}

func openInThread(c *router.Call, o host.Opening) (chat.Reply, error) {
	if !c.Place.Allows(place.Threads) {
		// A fault in what was asked for says more than the missing permission.
		return chat.Reply{}, cmp.Or(c.Host.Try(o), present.NoThread(chat.ThreadForbidden))
	}
	o.Parent = c.Place.Home()
	o.NameThread = func(t *table.Table) *table.Thread { return present.Thread(t, o.Seating.Host.Name) }
	t, lanes, err := c.Host.OpenInThread(c.Ctx, o, c.Discord)
	if why := chat.NoThread(""); errors.As(err, &why) {
		return chat.Reply{}, present.NoThread(why)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	c.Owe(lanes)
	if t.Channel == "" {
		return tellOpened(c, t, c.Say("play.thread_coming", "Number", t.ID, "Channel", "<#"+t.Parent+">"))
	}
	return tellOpened(c, t, c.Say("play.opened_in", "Number", t.ID, "Channel", "<#"+t.Channel+">"))
}
