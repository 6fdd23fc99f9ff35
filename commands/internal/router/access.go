package router

import (
	"slices"

	"spelbord/commands/internal/place"
	"spelbord/games"
	"spelbord/games/table"
)

// Access says who may use a command or a button, and where. The zero value lets
// anybody use it anywhere.
type Access struct {
	Needs place.Ability
	Who   Role
}

// Role is a set of a server's members.
type Role int

// The roles. Each includes those after it.
const (
	Anybody    Role = iota
	Organisers      // those who have the role that the server has named
	Managers        // those who have Manage Server
)

// Check refuses a caller who lacks an access. Every command, suggestion and
// click passes it. Registration only hides a command, and anybody can forge a
// button, so nothing else is to be trusted.
func (c *Call) Check(access Access) error {
	if err := c.Place.Need(access.Needs); err != nil {
		return err
	}
	if access.Who == Anybody || c.Manages {
		return nil
	}
	server, err := c.Host.Server(c.Place.Key)
	switch {
	case err != nil:
		return err
	case access.Who == Managers || server.Organisers == "":
		return games.Refuse("managers_only")
	case !c.HasRole(server.Organisers):
		return games.Refuse("organisers_only", "Role", Markup("<@&"+server.Organisers+">"))
	}
	return nil
}

// HasRole reports whether the caller has a role. Everybody has the one whose ID
// is the server's own, though Discord does not list it.
func (c *Call) HasRole(role string) bool { return role == c.Guild || slices.Contains(c.Roles, role) }

// MaySee reports whether the caller may be shown a game's moves, players and
// channel. Its own players and the server's managers may, anywhere on its
// server. Others may only where they could have watched it.
func (c *Call) MaySee(t *table.Table) bool {
	_, member := t.Find(c.User.ID)
	switch {
	case t.Guild != c.Place.Key:
		return false
	case member != nil || c.Manages:
		return true
	}
	return t.Channel == c.Channel || t.PublicThread && t.Parent == c.Channel
}

// MayPostHere refuses unless the caller can begin something public in their
// channel: the server must allow the channel, and the bot must be able to reach it.
func (c *Call) MayPostHere() error {
	if !c.Place.Has(place.Post) {
		return c.Place.Need(place.Post)
	}
	server, err := c.Host.Server(c.Place.Key)
	if err != nil {
		return err
	}
	if allowed := server.Channels; len(allowed) > 0 && !c.within(allowed) {
		return games.Refuse("wrong_channel", "Channels", ChannelList(c.Language, allowed))
	}
	if c.Lookup != nil {
		// Commands also arrive from where the bot is not, with permissions that look right.
		switch admission := c.Lookup.Admission(c.Ctx); {
		case admission.Invite != "":
			return games.Refuse("not_in_server", "Link", Markup("<"+admission.Invite+">"))
		case admission.Mention != "":
			return games.Refuse("not_in_thread", "Mention", Markup(admission.Mention))
		}
	}
	return c.Place.Need(place.Post)
}

// within reports whether the caller's channel, its parent or its category is listed.
func (c *Call) within(channels []string) bool {
	return slices.Contains(channels, c.Channel) || slices.Contains(channels, c.Parent) ||
		c.Lookup != nil && slices.Contains(channels, c.Lookup.Category(c.Ctx))
}
