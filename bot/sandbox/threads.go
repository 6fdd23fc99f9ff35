package sandbox

import (
	"cmp"
	"slices"
	"strings"
)

const maxThreadMembers = 1000

type threadSettings struct {
	Name        *string     `json:"name"`
	Type        ChannelType `json:"type"`
	AutoArchive int         `json:"auto_archive_duration"`
	Archived    *bool       `json:"archived"`
	Locked      *bool       `json:"locked"`
}

func readThreadSettings(c *call, name string) (threadSettings, *refusal) {
	var t threadSettings
	if r := decode(c.Body, &t); r != nil {
		return t, r
	}
	var f form
	f.text("name", valueOr(t.Name, name), 1, 100)
	f.require(slices.Contains([]int{0, 60, 1440, 4320, 10080}, t.AutoArchive), "auto_archive_duration", "must be 60, 1440, 4320 or 10080")
	f.require(t.Type == 0 || t.Type >= AnnouncementThread && t.Type <= PrivateThread, "type", "must be 10, 11 or 12")
	return t, f.refusal()
}

// StartThread opens a thread as a user would, and returns its id. A private one has only that user in
// it. A mention there adds whoever it names, the bot included: see [User.Say].
func (u *User) StartThread(channelID, name string, private bool) string {
	s := u.server
	defer s.lock()()
	parent := s.mustChannel(channelID)
	thread := Channel{ID: s.newID(), Type: parent.publicThreadType(), Name: name, Owner: u.ID, Members: []string{u.ID}}
	if private {
		thread.Type = PrivateThread
	}
	return s.putThread(parent, thread).ID
}

// BlockWord makes a guild's AutoMod refuse every name for a thread that holds the word, in any case.
func (s *Server) BlockWord(guildID, word string) {
	defer s.lock()()
	g := s.mustGuild(guildID)
	g.Blocked = append(g.Blocked, strings.ToLower(word))
	s.save(guildsBucket, g.ID, g)
}

func (g *guild) filter(name string) *refusal {
	if slices.ContainsFunc(g.Blocked, func(word string) bool { return strings.Contains(strings.ToLower(name), word) }) {
		return badRequest(200001, "Title was blocked by automatic moderation")
	}
	return nil
}

func (ch *channel) publicThreadType() ChannelType {
	if ch.Type == AnnouncementChannel {
		return AnnouncementThread
	}
	return PublicThread
}

func (s *Server) putThread(parent *channel, c Channel) *channel {
	c.Guild, c.Parent, c.AutoArchive = parent.Guild, parent.ID, cmp.Or(c.AutoArchive, 1440)
	thread := &channel{Channel: c, guild: parent.guild, Active: s.now()}
	s.putChannel(thread, "CREATE")
	return thread
}

func (s *Server) startThread(c *call, parent *channel) (any, *refusal) {
	t, r := readThreadSettings(c, "")
	if r != nil {
		return nil, r
	}
	id, kind, needed := c.web.PathValue("message_id"), parent.publicThreadType(), CreatePublicThreads
	if id == "" {
		kind = cmp.Or(t.Type, PrivateThread)
	}
	if kind == PrivateThread {
		needed = CreatePrivateThreads
	}
	inText := parent.Type == TextChannel && kind != AnnouncementThread
	// The documents do not say whether an announcement channel takes type 11, so here it does not.
	inAnnouncements := parent.Type == AnnouncementChannel && kind == AnnouncementThread
	switch {
	case !inText && !inAnnouncements:
		return nil, wrongChannelType()
	case !s.permissions(parent).has(needed):
		return nil, missingPermissions()
	case id == "":
		id = s.newID()
	case parent.message(id, "") == nil:
		return nil, unknownMessage()
	case s.channels[id] != nil:
		return nil, badRequest(160004, "A thread has already been created for this message")
	}
	if r := cmp.Or(parent.guild.filter(*t.Name), s.capRefusal(parent)); r != nil {
		return nil, r
	}
	thread := Channel{ID: id, Type: kind, Name: strings.TrimSpace(*t.Name), Members: []string{ApplicationID}, AutoArchive: t.AutoArchive}
	return s.wireChannel(s.putThread(parent, thread)), nil
}

// capRefusal refuses one more thread in a guild that has all that it may.
func (s *Server) capRefusal(parent *channel) *refusal {
	switch {
	case len(s.activeThreads(parent.guild)) < s.config.ActiveThreads:
		return nil
	case parent.Type == AnnouncementChannel:
		return badRequest(160007, "Maximum number of active announcement threads reached")
	}
	return badRequest(160006, "Maximum number of active threads reached")
}

func (s *Server) activeThreads(g *guild) []*channel {
	var threads []*channel
	for id, ch := range s.channels {
		if ch.guild == g && ch.IsThread() && !s.channel(id).Archived {
			threads = append(threads, ch)
		}
	}
	return threads
}

// listActiveThreads lists those that the bot can see, newest first.
func (s *Server) listActiveThreads(c *call) (any, *refusal) {
	g := s.guild(c.web.PathValue("guild_id"))
	switch {
	case g == nil:
		return nil, unknown("Guild", 10004)
	case g.Removed:
		return nil, missingAccess()
	}
	active := s.activeThreads(g)
	slices.SortFunc(active, func(a, b *channel) int { return compareIDs(b.ID, a.ID) })
	threads, members := []object{}, []object{}
	for _, ch := range active {
		if !s.botSees(ch) {
			continue
		}
		threads = append(threads, s.wireChannel(ch))
		if slices.Contains(ch.Members, ApplicationID) {
			members = append(members, object{"id": ch.ID, "user_id": ApplicationID, "join_timestamp": wireTime(ch.Active), "flags": 0})
		}
	}
	return object{"threads": threads, "members": members, "has_more": false}, nil
}

// addMentioned makes members of those whom a message in a thread notifies.
func (s *Server) addMentioned(ch *channel, m *Message) {
	for _, id := range m.Pinged {
		if s.users[id] == nil || slices.Contains(ch.Members, id) || len(ch.Members) >= maxThreadMembers {
			continue
		}
		wasShutOut := s.shutOut(ch)
		ch.Members = append(slices.Clip(ch.Members), id)
		if wasShutOut {
			s.announceChannel(ch, "CREATE") // Discord tells of a private thread as the bot is added to it.
		}
	}
}

// editThread serves PATCH on a channel. The bot cannot manage channels, so only threads can change.
func (s *Server) editThread(c *call, ch *channel) (any, *refusal) {
	if !ch.IsThread() {
		return nil, missingPermissions()
	}
	t, r := readThreadSettings(c, ch.Name)
	if r != nil {
		return nil, r
	}
	archived, locked := valueOr(t.Archived, ch.Archived), valueOr(t.Locked, ch.Locked)
	if r := cmp.Or(s.threadRefusal(ch, !archived), ch.guild.filter(valueOr(t.Name, ""))); r != nil {
		return nil, r
	}
	if locked != ch.Locked && !s.permissions(ch).has(ManageThreads) {
		return nil, missingPermissions()
	}
	if ch.Archived || t.AutoArchive != 0 && t.AutoArchive != ch.AutoArchive {
		ch.Active = s.now()
	}
	ch.Name, ch.AutoArchive = valueOr(t.Name, ch.Name), cmp.Or(t.AutoArchive, ch.AutoArchive)
	ch.Archived, ch.Locked = archived, locked
	s.putChannel(ch, "UPDATE")
	return s.wireChannel(ch), nil
}

func (s *Server) addThreadMember(c *call, ch *channel) (any, *refusal) {
	if !ch.IsThread() {
		return nil, wrongChannelType()
	}
	if r := cmp.Or(s.threadRefusal(ch, false), s.postRefusal(ch)); r != nil {
		return nil, r
	}
	switch id := c.web.PathValue("user_id"); {
	case s.users[id] == nil:
		return nil, unknown("Member", 10007)
	case slices.Contains(ch.Members, id):
	case len(ch.Members) >= maxThreadMembers:
		return nil, badRequest(30033, "Maximum number of thread participants has been reached")
	default:
		ch.Members = append(slices.Clip(ch.Members), id)
		s.save(channelsBucket, ch.ID, ch)
		s.touch(ch)
	}
	return nil, nil
}

// threadRefusal says why a thread's state forbids a change. One that reopens the thread is allowed
// while it is archived.
func (s *Server) threadRefusal(ch *channel, reopens bool) *refusal {
	switch {
	case ch.Locked && !s.permissions(ch).has(ManageThreads):
		return threadLocked()
	case ch.Archived && !reopens:
		return threadArchived()
	}
	return nil
}

// keepActive notes a new message in a thread, which reopens it.
func (s *Server) keepActive(ch *channel) {
	ch.Active = s.now()
	if ch.Archived {
		ch.Archived = false
		s.putChannel(ch, "UPDATE")
	} else {
		s.save(channelsBucket, ch.ID, ch)
	}
}
