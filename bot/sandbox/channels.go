package sandbox

import (
	"maps"
	"slices"
	"time"
)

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

// uninstalled tells whether a channel's server has neither the bot nor its commands.
func (ch *channel) uninstalled() bool {
	return ch.guild != nil && ch.guild.Removed && !ch.guild.CommandsOnly
}
