package sandbox

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"
)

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

// ChannelType is Discord's number for a kind of channel.
type ChannelType int

// The kinds of channel.
const (
	TextChannel         ChannelType = 0
	DirectChannel       ChannelType = 1
	VoiceChannel        ChannelType = 2
	GroupChannel        ChannelType = 3
	Category            ChannelType = 4
	AnnouncementChannel ChannelType = 5
	AnnouncementThread  ChannelType = 10
	PublicThread        ChannelType = 11
	PrivateThread       ChannelType = 12
	StageChannel        ChannelType = 13
	ForumChannel        ChannelType = 15
)

// Channel describes a channel, a category, a thread or a direct conversation.
type Channel struct {
	ID          string      `json:"id"`
	Type        ChannelType `json:"type"`
	Name        string      `json:"name"`
	Guild       string      `json:"guild,omitempty"`
	Parent      string      `json:"parent,omitempty"`
	Members     []string    `json:"members,omitempty"` // of a thread or a chat among friends; with the bot, the user
	Archived    bool        `json:"archived,omitempty"`
	Locked      bool        `json:"locked,omitempty"`
	AutoArchive int         `json:"autoArchive,omitempty"` // minutes
	Category    string      `json:"category,omitempty"`    // that holds a channel; a thread has none of its own
	Owner       string      `json:"owner,omitempty"`       // the user who started a thread; empty if the bot did
}

// IsThread tells whether the channel is a thread.
func (c Channel) IsThread() bool { return c.Parent != "" }

type guild struct {
	ID, Name, Locale string
	Removed          bool         // the bot is not in it
	CommandsOnly     bool         // it has the commands all the same
	Permissions      *Permissions // of the bot's roles; nil is the default
	Roles            []Role
	Blocked          []string // words that no thread's name may hold

	threadWindow window
}

type channel struct {
	Channel
	Permissions Permissions // the bot's; a thread uses its parent's
	Active      time.Time   // a thread's latest activity

	guild     *guild
	public    []*Message            // by id
	ephemeral map[string][]*Message // by viewer, then by id
	windows   map[string]*window    // rate limits, by method and route
	changed   signal
}

// AddGuild makes a server that the bot and every user are in, and returns its id.
// Guilds take the shards in turn, starting with shard 0.
func (s *Server) AddGuild(name, locale string) string {
	return s.addGuild(&guild{Name: name, Locale: locale})
}

// AddGuildWithoutBot makes a server that has installed the commands but not the bot, as "Add App" does
// by default. Interactions and their tokens work there, and their app_permissions give nothing away.
// The gateway does not list the server, and channel routes fail until [Server.AddBot].
func (s *Server) AddGuildWithoutBot(name, locale string) string {
	return s.addGuild(&guild{Name: name, Locale: locale, Removed: true, CommandsOnly: true})
}

func (s *Server) addGuild(g *guild) string {
	defer s.lock()()
	id := s.newID()
	for s.shardOf(id) != len(s.guilds)%s.config.Shards {
		s.lastID += 1 << snowflakeShift
		id = s.newID()
	}
	g.ID, g.Locale = id, cmp.Or(g.Locale, "en-US")
	s.guilds = append(s.guilds, g)
	s.save(guildsBucket, id, g)
	s.announce(g, "GUILD_CREATE", s.wireGuild(g))
	return id
}

// RemoveBot takes the bot out of a guild.
func (s *Server) RemoveBot(guildID string) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	s.announce(g, "GUILD_DELETE", object{"id": g.ID})
	g.Removed = true
	s.save(guildsBucket, g.ID, g)
}

// AddBot puts the bot in a guild that it is not in.
func (s *Server) AddBot(guildID string) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	g.Removed, g.CommandsOnly = false, false
	s.save(guildsBucket, g.ID, g)
	s.announce(g, "GUILD_CREATE", s.wireGuild(g))
}

// Outage reports a guild as unavailable and then as back, which must not be taken for a removal.
func (s *Server) Outage(guildID string) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	s.announce(g, "GUILD_DELETE", object{"id": g.ID, "unavailable": true})
	s.announce(g, "GUILD_CREATE", s.wireGuild(g))
}

// AddChannel makes a text channel and returns its id.
func (s *Server) AddChannel(guildID, name string) string {
	return s.AddChannelOfType(guildID, name, TextChannel)
}

// AddChannelOfType makes a category or a channel that is not a thread, and returns its id.
func (s *Server) AddChannelOfType(guildID, name string, kind ChannelType) string {
	defer s.lock()()
	g := s.mustGuild(guildID)
	ch := &channel{Channel: Channel{ID: s.newID(), Type: kind, Name: name, Guild: g.ID}, Permissions: DefaultPermissions, guild: g}
	s.putChannel(ch, "CREATE")
	return ch.ID
}

// SetCategory moves a channel into a category, or with an empty id out of any.
func (s *Server) SetCategory(channelID, categoryID string) {
	defer s.lock()()
	ch := s.mustChannel(channelID)
	ch.Category = categoryID
	s.putChannel(ch, "UPDATE")
}

// SetPermissions sets what the bot may do in a text channel and its threads.
func (s *Server) SetPermissions(channelID string, p Permissions) {
	defer s.lock()()
	ch := s.mustChannel(channelID)
	ch.Permissions = p
	s.putChannel(ch, "UPDATE")
}

// SetThread archives, locks or reopens a thread, as a moderator would.
func (s *Server) SetThread(threadID string, archived, locked bool) {
	defer s.lock()()
	ch := s.mustChannel(threadID)
	ch.Archived, ch.Locked, ch.Active = archived, locked, s.now()
	s.putChannel(ch, "UPDATE")
}

// DeleteChannel deletes a thread, a channel with its threads, or a category without its channels.
func (s *Server) DeleteChannel(channelID string) {
	defer s.lock()()
	ch := s.mustChannel(channelID)
	for _, child := range s.channels {
		switch ch.ID {
		case child.Parent:
			s.dropChannel(child)
		case child.Category:
			child.Category = ""
			s.putChannel(child, "UPDATE")
		}
	}
	s.dropChannel(ch)
	s.announceChannel(ch, "DELETE")
}

// Channel describes one channel, if it exists.
func (s *Server) Channel(id string) (Channel, bool) {
	defer s.lock()()
	if ch := s.channel(id); ch != nil {
		return ch.Channel, true
	}
	return Channel{}, false
}

// Channels lists every channel, thread and direct conversation, oldest first.
func (s *Server) Channels() []Channel {
	defer s.lock()()
	var list []Channel
	for _, id := range slices.SortedFunc(maps.Keys(s.channels), compareIDs) {
		list = append(list, s.channel(id).Channel)
	}
	return list
}

// Threads lists a channel's threads, oldest first.
func (s *Server) Threads(channelID string) []Channel {
	return slices.DeleteFunc(s.Channels(), func(c Channel) bool { return c.Parent != channelID })
}

// channel looks a channel up, and archives it if it is a thread that has been idle for too long.
func (s *Server) channel(id string) *channel {
	ch := s.channels[id]
	if ch != nil && ch.IsThread() && !ch.Archived && s.now().Sub(ch.Active) >= time.Duration(ch.AutoArchive)*time.Minute {
		ch.Archived = true
		s.putChannel(ch, "UPDATE")
	}
	return ch
}

func (s *Server) mustChannel(id string) *channel {
	ch := s.channel(id)
	if ch == nil {
		panic("sandbox: no channel " + id)
	}
	return ch
}

func (s *Server) guild(id string) *guild {
	if i := slices.IndexFunc(s.guilds, func(g *guild) bool { return g.ID == id }); i >= 0 {
		return s.guilds[i]
	}
	return nil
}

func (s *Server) mustGuild(id string) *guild {
	g := s.guild(id)
	if g == nil {
		panic("sandbox: no guild " + id)
	}
	return g
}

// putChannel keeps a new or changed channel, and tells the bot.
func (s *Server) putChannel(ch *channel, verb string) {
	s.channels[ch.ID] = ch
	s.save(channelsBucket, ch.ID, ch)
	s.announceChannel(ch, verb)
	s.touch(ch)
}

func (s *Server) announceChannel(ch *channel, verb string) {
	if !s.shutOut(ch) {
		s.announce(ch.guild, ch.event(verb), s.wireChannel(ch))
	}
}

func (s *Server) botSees(ch *channel) bool {
	return s.permissions(ch).has(ViewChannel) && !s.shutOut(ch)
}

// shutOut tells whether a channel is a private thread that is closed to the bot.
func (s *Server) shutOut(ch *channel) bool {
	return !ch.visibleTo(ApplicationID) && ch.IsThread() && !s.permissions(ch).has(ManageThreads)
}

// holdsMessages tells whether anyone can write in the channel itself.
func (ch *channel) holdsMessages() bool { return ch.Type != Category && ch.Type != ForumChannel }

func (s *Server) dropChannel(ch *channel) {
	for _, m := range slices.Concat(append(slices.Collect(maps.Values(ch.ephemeral)), ch.public)...) {
		s.dropMessage(ch, m)
	}
	delete(s.channels, ch.ID)
	s.save(channelsBucket, ch.ID, nil)
	s.touch(ch)
}

func (s *Server) touch(ch *channel) {
	ch.changed.fire()
	s.changed.fire()
}

func (ch *channel) event(verb string) string {
	if ch.IsThread() {
		return "THREAD_" + verb
	}
	return "CHANNEL_" + verb
}

func (ch *channel) visibleTo(userID string) bool {
	return ch.guild != nil && ch.Type != PrivateThread || slices.Contains(ch.Members, userID)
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

// uninstalled tells whether a channel's server has neither the bot nor its commands.
func (ch *channel) uninstalled() bool {
	return ch.guild != nil && ch.guild.Removed && !ch.guild.CommandsOnly
}

func (s *Server) shardOf(guildID string) int {
	id, _ := strconv.ParseUint(guildID, 10, 64) // A direct channel has no guild, and belongs to shard 0.
	return int(id>>snowflakeShift) % s.config.Shards
}
