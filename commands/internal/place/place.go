// Package place says where a request was made: whose data is kept there, and
// what the bot may do there. Code asks what a place allows, and never which kind
// of place it is, so a new kind changes only this package.
package place

import (
	"slices"
	"strings"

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

	// Post means that the bot can post in the channel, and ping, without being asked.
	Post

	// Threads means that the bot can open a thread in the channel.
	Threads

	// Files and Embeds are both needed for a board to have a picture.
	Files
	Embeds
	Pictures = Files | Embeds
)

// personPrefix begins the key of a person's own place. A server's key is its
// ID, which is all digits, so the two cannot meet.
const personPrefix = "person:"

// Bot is the key of the records that belong to no server and no person.
const Bot = "bot"

// Person gives the key of a user's own place.
func Person(user string) string { return personPrefix + user }

// Place is one channel of a server, or a person's direct messages with the bot.
type Place struct {
	// Key says whose data is kept here. It is never empty, and no two owners
	// share one. Stored records hold it in their field Guild.
	Key string

	Channel string
	Parent  string // set if Channel is a thread

	offers Ability           // what this kind of place has
	lacks  []chat.Permission // what the bot has been denied in the channel
}

// Of gives the place of a request.
func Of(r chat.Request) Place {
	p := Place{Key: r.Guild, Channel: r.Channel, Parent: r.Parent, offers: Post | Pictures, lacks: r.Lacks}
	if r.Guild == "" {
		p.Key = Person(r.User.ID)
	} else {
		p.offers |= Tables | Community | Threads
	}
	return p
}

// OnGateway reports whether the gateway lists the owner of a key among the
// bot's servers. Only such a place has removed the bot if it is not listed.
func OnGateway(key string) bool { return key != Bot && !strings.HasPrefix(key, personPrefix) }

// Home is the channel itself, or the channel that a thread belongs to.
func (p Place) Home() string {
	if p.Parent != "" {
		return p.Parent
	}
	return p.Channel
}

// Allows reports whether the place has all of some abilities.
func (p Place) Allows(abilities Ability) bool { return p.Need(abilities) == nil }

// Need refuses unless the place has all of some abilities, and says what it lacks.
func (p Place) Need(abilities Ability) error {
	if p.offers&abilities != abilities {
		return games.Refuse("servers_only")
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
