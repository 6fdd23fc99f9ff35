package router

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// Person is the caller, as a table knows them.
func (c *Call) Person() table.Member {
	return table.Member{ID: c.User.ID, Name: render.Clean(c.User.Name), Habits: c.Settings.Habits}
}

// Here names a table in the caller's channel; 0 is the one that is open there.
func (c *Call) Here(id uint64) host.Ref {
	return host.Ref{Guild: c.Place.Key, Channel: c.Channel, ID: id}
}

// Look loads a table as the caller is to be shown it, and its state if its game
// has begun.
func (c *Call) Look(ref host.Ref) (present.Shown, games.State, error) {
	t, err := c.Host.Table(ref)
	if err != nil {
		return present.Shown{}, nil, err
	}
	c.found(t)
	return c.Shown(t)
}

// Shown is [Call.Look] for a table that is already loaded.
func (c *Call) Shown(t *table.Table) (present.Shown, games.State, error) {
	if c.Relayed {
		own := *t
		own.Board.Plain, t = c.NoPictures(), &own // The answer may go to another channel than the board.
	}
	entry, state, err := host.Position(t)
	shown := present.Private(t, entry, c.Language, c.User.ID)
	shown.Confirms = c.Settings.Confirm
	return shown, state, err
}

// Change changes a table in the caller's channel, and passes on what the
// request says of that channel.
func (c *Call) Change(id uint64, change func(*table.Visit) error) error {
	_, lanes, err := c.Host.Change(c.Here(id), func(v *table.Visit) error {
		c.found(v.Table)
		if v.Phase != table.Over && !c.Elsewhere {
			v.SetPlain(c.NoPictures())
			v.SetBlocked(!c.Place.Allows(place.Boards))
			v.PublicThread = c.InPublicThread()
		}
		return change(v)
	})
	c.Owe(lanes)
	return err
}

// Play is [Call.Change] for something that others must be able to see. If they
// could not, it is refused, and the table waits with its clock stopped.
func (c *Call) Play(id uint64, change func(*table.Visit) error) error {
	if refusal := c.Place.Need(place.Boards); refusal != nil {
		err := c.Change(id, func(*table.Visit) error { return nil })
		return cmp.Or(err, refusal)
	}
	return c.Change(id, change)
}

// InPublicThread reports whether the caller is in a thread that all who see its
// parent can read.
func (c *Call) InPublicThread() bool { return c.Parent != "" && !c.PrivateThread }

// found notes the table that the request is about, as it stood on arrival.
func (c *Call) found(t *table.Table) {
	c.Table, c.Game = t, t.Game
	c.leftover = c.clickedBoardOf(t) && !t.Board.Owed() && t.Board.Message != "" && t.Board.Message != c.Message
}

// clickedBoardOf reports whether the clicked message is a board of a table. Any
// other public message is left alone, also one with a button for that table.
func (c *Call) clickedBoardOf(t *table.Table) bool {
	if c.Kind != chat.Click || c.Private || t.Channel != c.Channel {
		return false
	}
	_, tag := present.Shown{Table: t}.Stamp()
	return c.Controls == nil || slices.ContainsFunc(c.Controls, func(id string) bool { return strings.HasPrefix(id, tag) })
}

// Hand is the caller's own hand. The seat comes from who they are, never from
// what they sent.
func (c *Call) Hand(t *table.Table) (chat.Message, error) {
	shown, state, err := c.Shown(t)
	seat := t.SeatOf(c.User.ID)
	switch {
	case err != nil:
		return chat.Message{}, err
	case !shown.Entry.Spec().Hands:
		return chat.Message{}, games.Refuse("no_hands")
	case t.Running() != nil:
		return chat.Message{}, t.Running()
	case seat == games.Nobody:
		return chat.Message{}, games.Refuse("spectator")
	}
	return shown.Panel(state.View(games.SeatedAt(seat)), render.Hand)
}
