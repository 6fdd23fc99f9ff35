package commands

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// call is one request while it is being answered.
type call struct {
	ctx context.Context
	chat.Request
	*service

	settings store.User
	language words.Language

	// What the request turned out to be about, for the words of a refusal.
	game  string
	table *table.Table

	lanes    []chat.Lane
	leftover bool // the message that was clicked is a board that should be gone
}

func (c *call) readSettings() error {
	c.language = words.Match(c.Locale)
	return c.host.View(func(tx *store.Tx) error {
		c.settings = tx.User(c.User.ID)
		c.language = words.Match(cmp.Or(c.settings.Language, c.Locale))
		return nil
	})
}

func (c *call) say(key string, args ...any) string { return c.language.Say(key, args...) }

// tell replies with the words of a key.
func (c *call) tell(key string, args ...any) (chat.Reply, error) {
	return c.show(chat.Message{Text: c.say(key, args...)})
}

// show replies with a message, in the place of the private one that was clicked.
func (c *call) show(message chat.Message) (chat.Reply, error) {
	return chat.Reply{Message: &message, Replace: c.Private}, nil
}

// done confirms a change. After a click on the board, the board itself does.
func (c *call) done(err error, key string, args ...any) (chat.Reply, error) {
	if err != nil || c.Kind == chat.Click && !c.Private {
		return chat.Reply{}, err
	}
	return c.tell(key, args...)
}

// number reads a number option. Discord has checked it, unless it was forged.
func (c *call) number(name string) (int, bool) {
	n, err := strconv.Atoi(c.Options[name])
	return n, err == nil
}

func (c *call) person() table.Member {
	return table.Member{ID: c.User.ID, Name: render.Clean(c.User.Name), Habits: c.settings.Habits}
}

// here names a table in the caller's channel; 0 is the one that is open there.
func (c *call) here(id uint64) host.Ref { return host.Ref{Guild: c.Guild, Channel: c.Channel, ID: id} }

func (c *call) owe(lanes []uint64) {
	for _, lane := range lanes {
		c.lanes = append(c.lanes, chat.Lane(lane))
	}
}

// found notes the table that the request is about, as it stood on arrival.
func (c *call) found(t *table.Table) {
	c.table, c.game = t, t.Game
	c.leftover = c.Kind == chat.Click && !c.Private && t.Channel == c.Channel &&
		!t.Board.Owed() && t.Board.Message != "" && t.Board.Message != c.Message
}

// look loads a table as the caller is to be shown it, and its state if its game
// has begun.
func (c *call) look(ref host.Ref) (present.Shown, games.State, error) {
	var t *table.Table
	err := c.host.View(func(tx *store.Tx) (err error) {
		t, err = host.Find(tx, ref)
		return err
	})
	if err != nil {
		return present.Shown{}, nil, err
	}
	c.found(t)
	return c.shown(t)
}

func (c *call) shown(t *table.Table) (present.Shown, games.State, error) {
	entry, state, err := host.Position(t)
	return present.Private(t, entry, c.language, c.User.ID), state, err
}

// change changes a table in the caller's channel, and passes on what the
// request says of the bot's permissions there.
func (c *call) change(id uint64, change func(*table.Visit) error) error {
	_, lanes, err := c.host.Change(c.here(id), func(v *table.Visit) error {
		c.found(v.Table)
		if v.Phase != table.Over {
			v.SetPlain(c.noPictures())
			v.SetBlocked(c.mayPost() != nil)
		}
		return change(v)
	})
	c.owe(lanes)
	return err
}

// play is change for something that others must be able to see. If they could
// not, it is refused, and the table waits with its clock stopped.
func (c *call) play(id uint64, change func(*table.Visit) error) error {
	if refusal := c.mayPost(); refusal != nil {
		return cmp.Or(c.change(id, func(*table.Visit) error { return nil }), refusal)
	}
	return c.change(id, change)
}

func (c *call) noPictures() bool {
	return slices.Contains(c.Lacks, chat.AttachFiles) || slices.Contains(c.Lacks, chat.EmbedLinks)
}

func (c *call) mayPost() error {
	return c.needs(chat.ViewChannel, chat.SendMessages, chat.SendInThreads)
}

func (c *call) needs(permissions ...chat.Permission) error {
	for _, permission := range permissions {
		if slices.Contains(c.Lacks, permission) {
			return lacking(permission)
		}
	}
	return nil
}

func lacking(permission chat.Permission) error {
	return games.Refuse("permission", "Permission", games.Term("permission."+string(permission)))
}
