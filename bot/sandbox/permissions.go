package sandbox

import "strconv"

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the stand-in knows.
const (
	ManageGuild           Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	ManageThreads         Permissions = 1 << 34
	CreatePublicThreads   Permissions = 1 << 35
	CreatePrivateThreads  Permissions = 1 << 36
	SendMessagesInThreads Permissions = 1 << 38
	useExternalApps       Permissions = 1 << 50

	// DefaultPermissions is what the bot has in a new channel.
	DefaultPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory |
		CreatePublicThreads | SendMessagesInThreads
)

func (p Permissions) has(needed Permissions) bool { return p&needed == needed }
func (p Permissions) decimal() string             { return strconv.FormatUint(uint64(p), 10) }

// SetPermissions sets what the bot may do in a text channel and its threads.
func (s *Server) SetPermissions(channelID string, p Permissions) {
	defer s.lock()()
	ch := s.mustChannel(channelID)
	ch.Permissions = p
	s.putChannel(ch, "UPDATE")
}

// SetGuildPermissions sets what the bot's roles allow in a guild, which the list of its guilds shows.
// Each channel keeps its own permissions, as if it had overwrites.
func (s *Server) SetGuildPermissions(guildID string, p Permissions) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	g.Permissions = &p
	s.save(guildsBucket, g.ID, g)
}

// permissions is what the bot may do in a channel.
func (s *Server) permissions(ch *channel) Permissions {
	if ch.IsThread() {
		ch = s.channels[ch.Parent]
	}
	if ch.guild != nil && ch.guild.Removed || !ch.Permissions.has(ViewChannel) {
		return 0
	}
	return ch.Permissions
}

// appPermissions is what an interaction says that the bot may do. The documents do not promise that it
// shows a private thread or a server without the bot, so here it shows neither.
func (s *Server) appPermissions(ch *channel) Permissions {
	switch {
	case ch.guild != nil && ch.guild.CommandsOnly:
		return DefaultPermissions
	case ch.amongFriends() || ch.uninstalled():
		return EmbedLinks | AttachFiles // The documents promise no more where the application is only a user's.
	}
	return s.permissions(ch)
}

func (s *Server) botSees(ch *channel) bool {
	return s.permissions(ch).has(ViewChannel) && !s.shutOut(ch)
}

// shutOut tells whether a channel is a private thread that is closed to the bot.
func (s *Server) shutOut(ch *channel) bool {
	return !ch.visibleTo(ApplicationID) && ch.IsThread() && !s.permissions(ch).has(ManageThreads)
}

func (u *User) permissions() Permissions {
	granted := DefaultPermissions
	if u.profile.ManageServer {
		granted |= ManageGuild
	}
	if !u.profile.NoExternalApps {
		granted |= useExternalApps
	}
	return granted
}
