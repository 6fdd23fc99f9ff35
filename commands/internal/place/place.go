// Package place says where a request was made: whose data is kept there, and
// what the bot may do there. Code asks what a place allows, and never which kind
// of place it is, so a new kind changes only this package.
package place

import (
	"slices"

	"spelbord/commands/chat"
	"spelbord/games"
)

// Ability is something that a place may allow. Abilities combine as bits.
type Ability uint

// The abilities.
const (
	// Tables means that games can be played there.
	Tables Ability = 1 << iota

	// Community means that the place has members and managers, and so settings,
	// decks and leaderboards of its own.
	Community

	// Company means that others than the caller can be there.
	Company

	// Boards means that a table's board can be shown there, if only as an answer.
	Boards

	// Post means that the bot can post in the channel, and ping, without being asked.
	Post

	// Threads means that the bot can open a thread in the channel.
	Threads

	// Files and Embeds are both needed for a board to have a picture.
	Files
	Embeds
	Pictures = Files | Embeds
)

// What each kind of place has.
const (
	withTheBot = Tables | Boards | Pictures | Post // a person's direct messages with it
	withoutBot = Tables | Boards | Pictures | Company
	onAServer  = withTheBot | Company | Community | Threads
)

// OfferedDirectly reports whether the bot's direct messages have some abilities.
func OfferedDirectly(abilities Ability) bool { return withTheBot&abilities == abilities }

// OfferedAnywhere reports whether the places that the bot is not in have some abilities.
func OfferedAnywhere(abilities Ability) bool { return withoutBot&abilities == abilities }

// Place is one channel of a server, a chat among friends, or a person's direct
// messages with the bot.
type Place struct {
	// Key says whose data is kept here. It is never empty, and no two owners
	// share one. Stored records hold it in their field Guild.
	Key string

	Channel string
	Parent  string // set if Channel is a thread

	offers Ability           // what this kind of place has
	lacks  []chat.Permission // what the bot has been denied in the channel
	invite string            // the link that adds the bot to a server, where it is not
}

// Of gives the place of a request.
func Of(r chat.Request) Place {
	p := Place{Key: r.Guild, Channel: r.Channel, Parent: r.Parent, offers: onAServer, lacks: r.Lacks, invite: r.Invite}
	switch {
	case r.UserInstall && r.Guild == "":
		p.Key, p.offers = chatPrefix+r.Channel, withoutBot
	case r.UserInstall:
		p, _ = p.BeforeTheBot()
	case r.Guild == "":
		p.Key, p.offers = Direct(r.User.ID), withTheBot
	}
	return p
}

// BeforeTheBot gives a server's channel as it is while the server does not have the
// bot. That is a place of its own, so that games there neither end nor see the
// server's data when the bot is removed. No other place has such a twin.
func (p Place) BeforeTheBot() (twin Place, exists bool) {
	exists = OnGateway(p.Key)
	p.Key, p.offers = serverPrefix+p.Key, withoutBot
	return p, exists
}

// Home is the channel itself, or the channel that a thread belongs to.
func (p Place) Home() string {
	if p.Parent != "" {
		return p.Parent
	}
	return p.Channel
}

// Has reports whether this kind of place has some abilities, whatever the bot has
// been denied in the channel.
func (p Place) Has(abilities Ability) bool { return p.offers&abilities == abilities }

// Allows reports whether the place has all of some abilities.
func (p Place) Allows(abilities Ability) bool { return p.Need(abilities) == nil }

// link is an address, which a refusal does not escape.
type link string

// Need refuses unless the place has all of some abilities, and says what it lacks.
func (p Place) Need(abilities Ability) error {
	switch {
	case p.Has(abilities):
	case p.invite != "":
		return games.Refuse("needs_the_bot", "Link", link("<"+p.invite+">"))
	default:
		return games.Refuse("servers_only")
	}
	if abilities&Boards != 0 && p.Has(Post) {
		abilities |= Post
	}
	for _, rule := range []struct {
		ability    Ability
		permission chat.Permission
	}{
		{Post, chat.ViewChannel}, {Post, chat.SendMessages}, {Post, chat.SendInThreads},
		{Files, chat.AttachFiles}, {Embeds, chat.EmbedLinks}, {Threads, chat.CreateThreads},
	} {
		if abilities&rule.ability != 0 && slices.Contains(p.lacks, rule.permission) {
			return games.Refuse("permission", "Permission", games.Term("permission."+string(rule.permission)))
		}
	}
	return nil
}
