package sandbox

import (
	"cmp"
	"slices"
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
	f.require(t.Type == 0 || t.Type == PublicThread || t.Type == PrivateThread, "type", "must be 11 or 12")
	return t, f.refusal()
}

func (s *Server) startThread(c *call, parent *channel) (any, *refusal) {
	t, r := readThreadSettings(c, "")
	if r != nil {
		return nil, r
	}
	id, kind, needed := c.web.PathValue("message_id"), PublicThread, CreatePublicThreads
	if id == "" && t.Type != PublicThread {
		kind, needed = PrivateThread, CreatePrivateThreads
	}
	switch {
	case parent.Type != TextChannel:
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
	thread := &channel{guild: parent.guild, Active: s.now(), Channel: Channel{
		ID: id, Type: kind, Name: *t.Name, Guild: parent.Guild, Parent: parent.ID,
		Members: []string{ApplicationID}, AutoArchive: cmp.Or(t.AutoArchive, 1440),
	}}
	s.putChannel(thread, "CREATE")
	return s.wireChannel(thread), nil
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
	if r := s.threadRefusal(ch, !archived); r != nil {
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
