package sandbox

import (
	"errors"
	"slices"
)

// This file has the places that an application reaches without its bot, through a
// user's install: friends' direct messages, group chats, and servers that never added it.

const (
	guildInstall = 0
	userInstall  = 1

	contextFriends = 2

	// mostFollowUps is how many an interaction gets where only a user has installed the application.
	mostFollowUps = 5
)

// AddGroupChat makes a group chat and returns its id. The bot is never in one, so channel routes fail.
// Only members with [Profile.HasApp] have commands there, but all can use the buttons.
func (s *Server) AddGroupChat(name string, members ...*User) string {
	return s.addFriendsChat(Channel{Type: GroupChannel, Name: name}, members)
}

// DMWith makes a direct conversation between two people, and returns its id. It works as a group chat does.
func (u *User) DMWith(friend *User) string {
	return u.server.addFriendsChat(Channel{Type: DirectChannel}, []*User{u, friend})
}

func (s *Server) addFriendsChat(c Channel, members []*User) string {
	defer s.lock()()
	c.ID = s.newID()
	for _, u := range members {
		c.Members = append(c.Members, u.ID)
	}
	s.putChannel(&channel{Channel: c}, "CREATE")
	return c.ID
}

// AddGuildWithoutApp makes a server that has neither the bot nor its commands, so that
// only users with [Profile.HasApp] have commands there. [Server.AddBot] adds the bot.
func (s *Server) AddGuildWithoutApp(name, locale string) string {
	return s.addGuild(&guild{Name: name, Locale: locale, Removed: true})
}

// amongFriends tells whether a channel is a conversation between people, outside any server.
func (c Channel) amongFriends() bool {
	return c.Type == GroupChannel || c.Type == DirectChannel && len(c.Members) > 1
}

// context is the kind of place that an interaction says it comes from.
func (ch *channel) context() int {
	switch {
	case ch.guild != nil:
		return contextGuild
	case ch.amongFriends():
		return contextFriends
	}
	return contextBotDM
}

// guildInstalled tells whether a server's install reaches a channel. It reaches the
// bot's direct messages with those who share a server with it.
func (s *Server) guildInstalled(ch *channel) bool {
	if ch.context() == contextBotDM {
		return !s.users[ch.Members[0]].profile.Stranger
	}
	return ch.guild != nil && !ch.uninstalled()
}

func (u *User) hasApp() bool { return u.profile.HasApp && u.server.application.UserInstall }

// installedFor tells whether a command reaches a user in a channel by either kind of install.
func (c Command) installedFor(u *User, ch *channel) bool {
	byDefault := c.IntegrationTypes == nil
	return u.server.guildInstalled(ch) && (byDefault || slices.Contains(c.IntegrationTypes, guildInstall)) ||
		u.hasApp() && (byDefault || slices.Contains(c.IntegrationTypes, userInstall))
}

// authorize finds the installs that allow an interaction. A click goes by the install
// that made its message, whoever clicks.
func (u *User) authorize(ch *channel, g *grant, source *Message) (owners object, _ error) {
	owners = object{}
	if u.server.guildInstalled(ch) {
		owners["0"] = "0"
		if ch.guild != nil {
			owners["0"] = ch.Guild
		}
	}
	switch {
	case source != nil && source.Installer != "":
		g.installer = source.Installer
	case u.hasApp():
		g.installer = u.ID
	}
	g.userOnly = len(owners) == 0
	if g.installer != "" {
		owners["1"] = g.installer
	}
	if len(owners) == 0 {
		return nil, errors.New("the bot is not in this server or chat")
	}
	return owners, nil
}

// turnsPrivate tells whether Discord makes an answer ephemeral although the bot did not ask.
func (s *Server) turnsPrivate(g *grant, ch *channel) bool {
	if ch.guild != nil {
		return g.userOnly && s.users[g.user].profile.NoExternalApps
	}
	return g.userOnly && g.callback != 0 && s.config.PrivateFollowUps
}

// countFollowUp refuses a follow-up beyond those that an interaction may have.
func (g *grant) countFollowUp() *refusal {
	if g.userOnly && g.followUps == mostFollowUps {
		return badRequest(40094, "This interaction has hit the maximum number of follow up messages")
	}
	g.followUps++
	return nil
}

// checkInstalls refuses commands for an install that the application does not allow.
func (s *Server) checkInstalls(list []Command) *refusal {
	var f form
	for i, c := range list {
		if c.isEntryPoint() || c.IntegrationTypes == nil {
			continue
		}
		forUsers := slices.Contains(c.IntegrationTypes, userInstall)
		f.require(!forUsers || s.application.UserInstall, at("commands", i)+".integration_types", "names an install that the application does not allow")
		f.require(forUsers || !slices.Contains(c.Contexts, contextFriends), at("commands", i)+".contexts", "can have private channels only with a user install")
	}
	return f.refusal()
}
