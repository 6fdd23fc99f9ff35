package sandbox

import (
	"cmp"
	"slices"
)

// This file keeps the messages that each channel holds.

const maxEphemerals = 50 // for each user in each channel

// DeleteMessage deletes a public message as a moderator would, and tells whether it was there.
// The bot, which has no message intents, is not told.
func (s *Server) DeleteMessage(channelID, messageID string) bool {
	defer s.lock()()
	ch := s.mustChannel(channelID)
	m := ch.message(messageID, "")
	if m != nil {
		s.dropMessage(ch, m)
	}
	return m != nil
}

func search(list []*Message, id string) (int, bool) {
	return slices.BinarySearchFunc(list, id, func(m *Message, id string) int { return compareIDs(m.ID, id) })
}

// message finds a public message, or an ephemeral one of the viewer's.
func (ch *channel) message(id, viewer string) *Message {
	for _, list := range [][]*Message{ch.public, ch.ephemeral[viewer]} {
		if i, ok := search(list, id); ok {
			return list[i]
		}
	}
	return nil
}

// shelf is the list of the messages that have that viewer.
func (ch *channel) shelf(viewer string) []*Message {
	if viewer == "" {
		return ch.public
	}
	return ch.ephemeral[viewer]
}

func (ch *channel) setShelf(viewer string, list []*Message) {
	switch {
	case viewer == "":
		ch.public = list
	case ch.ephemeral == nil:
		ch.ephemeral = map[string][]*Message{viewer: list}
	default:
		ch.ephemeral[viewer] = list
	}
}

// post puts a new message at the foot of a channel.
func (s *Server) post(ch *channel, m *Message, allowed allowedMentions) {
	m.ID, m.Channel, m.Created = s.newID(), ch.ID, s.now()
	m.Pinged = allowed.targets(m)
	for _, target := range m.Pinged {
		ping := Ping{Target: target, Channel: ch.ID, Message: m.ID, Silent: m.Flags&flagSilent != 0}
		s.records.pings = appendLatest(s.records.pings, ping, maxPings)
	}
	if ch.IsThread() && !m.Ephemeral() {
		s.addMentioned(ch, m)
		s.keepActive(ch)
	}
	ch.setShelf(m.Viewer, append(ch.shelf(m.Viewer), m))
	s.keep(ch, m)

	limit := s.config.History
	if m.Ephemeral() {
		limit = min(cmp.Or(limit, maxEphemerals), maxEphemerals)
	}
	if list := ch.shelf(m.Viewer); limit > 0 && len(list) > limit {
		s.dropMessage(ch, list[0])
	}
}

func (s *Server) keep(ch *channel, m *Message) {
	for _, f := range m.Files {
		s.files[f.ID] = f
	}
	s.save(messagesBucket, m.ID, m)
	s.touch(ch)
}

func (s *Server) dropMessage(ch *channel, m *Message) {
	list := ch.shelf(m.Viewer)
	if i, ok := search(list, m.ID); ok {
		ch.setShelf(m.Viewer, slices.Delete(list, i, i+1))
	}
	s.forgetFiles(m)
	s.save(messagesBucket, m.ID, nil)
	s.touch(ch)
}

func (s *Server) forgetFiles(m *Message) {
	for _, f := range m.Files {
		delete(s.files, f.ID)
	}
}
