package sandbox

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"time"
)

const nonceLife = 2 * time.Minute

type nonce struct {
	key, channel, message string
	expires               time.Time
}

// inChannel finds the channel of a route, and refuses if the bot cannot see it.
func (s *Server) inChannel(h func(*call, *channel) (any, *refusal)) handler {
	return func(c *call) (any, *refusal) {
		ch := s.channel(c.Channel)
		if ch == nil {
			return nil, unknownChannel()
		}
		if !s.botSees(ch) {
			return nil, missingAccess()
		}
		return h(c, ch)
	}
}

func (s *Server) getChannel(_ *call, ch *channel) (any, *refusal) { return s.wireChannel(ch), nil }

func (s *Server) openDM(c *call) (any, *refusal) {
	var body struct {
		Recipient string `json:"recipient_id"`
	}
	if r := decode(c.Body, &body); r != nil {
		return nil, r
	}
	u := s.users[body.Recipient]
	switch {
	case !isSnowflake(body.Recipient):
		return nil, invalid("recipient_id", "is not a snowflake")
	case u == nil:
		return nil, unknown("User", 10013)
	case u.profile.Bot:
		return nil, badRequest(50007, "Cannot send messages to this user")
	}
	return s.wireChannel(u.directChannel()), nil
}

func (s *Server) createMessage(c *call, ch *channel) (any, *refusal) {
	var d draft
	if r := decode(c.Body, &d); r != nil {
		return nil, r
	}
	m, r := s.compose(c, &d, Message{Author: ApplicationID, Flags: d.Flags.value}, flagSuppressEmbeds|flagSilent)
	key, badNonce := d.nonceKey()
	if r := cmp.Or(r, badNonce, s.postRefusal(ch), s.mediaRefusal(c, &d, ch), s.setReply(&d, ch, &m)); r != nil {
		return nil, r
	}
	s.forgetExpired()
	if first := s.nonces[key]; first != nil && d.EnforceNonce {
		// The documents do not say what a repeat gets once the first message is deleted. Here it is posted.
		if home := s.channels[first.channel]; home != nil && home.message(first.message, "") != nil {
			return s.wireMessage(home.message(first.message, "")), nil
		}
	}
	s.post(ch, &m, valueOr(d.Mentions, allowedMentions{Parse: []string{"users", "roles", "everyone"}}))
	reply := s.wireMessage(&m)
	if key != "" {
		s.nonces[key] = &nonce{key, ch.ID, m.ID, s.now().Add(nonceLife)}
		s.nonced = append(s.nonced, s.nonces[key])
		reply["nonce"] = d.Nonce
	}
	return reply, nil
}

func (d *draft) nonceKey() (string, *refusal) {
	if _, err := strconv.ParseInt(string(d.Nonce), 10, 64); err == nil || d.Nonce == nil {
		return string(d.Nonce), nil
	}
	var text string
	if err := json.Unmarshal(d.Nonce, &text); err != nil || length(text) > 25 {
		return "", invalid("nonce", "must be an integer, or a string of at most 25 characters")
	}
	return text, nil
}

func (s *Server) setReply(d *draft, ch *channel, m *Message) *refusal {
	switch {
	case d.Reference == nil:
	case !s.permissions(ch).has(ReadMessageHistory):
		return forbidden(160002, "Cannot reply without permission to read message history")
	case ch.message(d.Reference.Message, "") != nil:
		m.ReplyTo = d.Reference.Message
	case valueOr(d.Reference.Required, true):
		r := invalid("message_reference", "names an unknown message")
		r.blamed = false // Someone may just have deleted it.
		return r
	}
	return nil
}

// postRefusal says why the bot may not post in a channel by its own token.
func (s *Server) postRefusal(ch *channel) *refusal {
	needed := SendMessages
	if ch.IsThread() {
		needed = SendMessagesInThreads
	}
	switch {
	case !ch.holdsMessages():
		return badRequest(50008, "Cannot send messages in a non-text channel")
	case !s.permissions(ch).has(needed):
		return missingPermissions()
	case ch.Type != DirectChannel:
		return s.threadRefusal(ch, true)
	case s.users[ch.Members[0]].profile.ClosedDMs:
		return forbidden(50007, "Cannot send messages to this user")
	case s.users[ch.Members[0]].profile.Stranger || len(s.joinedGuilds()) == 0:
		return forbidden(50278, "Cannot send messages to this user due to having no mutual guilds")
	}
	return nil
}

func (s *Server) mediaRefusal(c *call, d *draft, ch *channel) *refusal {
	p := s.permissions(ch)
	if len(c.files) > 0 && !p.has(AttachFiles) || len(d.Embeds.value) > 0 && !p.has(EmbedLinks) {
		return missingPermissions()
	}
	return nil
}

func (s *Server) getMessage(c *call, ch *channel) (any, *refusal) {
	if !s.permissions(ch).has(ReadMessageHistory) {
		return nil, missingAccess()
	}
	m := ch.message(c.web.PathValue("message_id"), "")
	if m == nil {
		return nil, unknownMessage()
	}
	return s.wireMessage(m), nil
}

func (s *Server) listMessages(c *call, ch *channel) (any, *refusal) {
	query := c.web.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "50"))
	if err != nil || limit < 1 || limit > 100 {
		return nil, invalid("limit", "must be 1 to 100")
	}
	anchor := query.Get("before") + query.Get("after") + query.Get("around")
	if anchor != "" && !isSnowflake(anchor) {
		return nil, invalid("before", "or after or around must be one snowflake")
	}
	i, found := search(ch.public, anchor)
	start := len(ch.public) - limit
	switch {
	case query.Get("before") != "":
		start = i - limit
	case query.Get("around") != "":
		start = i - limit/2
	case anchor != "" && found:
		start = i + 1
	case anchor != "":
		start = i
	}
	list := []object{}
	if s.permissions(ch).has(ReadMessageHistory) {
		for _, m := range slices.Backward(ch.public[max(start, 0):min(start+limit, len(ch.public))]) {
			list = append(list, s.wireMessage(m))
		}
	}
	return list, nil
}

func (s *Server) editMessage(c *call, ch *channel) (any, *refusal) {
	m := ch.message(c.web.PathValue("message_id"), "")
	if m == nil {
		return nil, unknownMessage()
	}
	if m.Author != ApplicationID {
		return nil, forbidden(50005, "Cannot edit a message authored by another user").blame()
	}
	var d draft
	if r := cmp.Or(decode(c.Body, &d), s.mediaRefusal(c, &d, ch)); r != nil {
		return nil, r
	}
	if r := s.edit(c, &d, ch, m); r != nil {
		return nil, r
	}
	return s.wireMessage(m), nil
}

func (s *Server) deleteMessage(c *call, ch *channel) (any, *refusal) {
	m := ch.message(c.web.PathValue("message_id"), "")
	if m == nil {
		return nil, unknownMessage()
	}
	if m.Author != ApplicationID {
		return nil, missingPermissions().blame()
	}
	s.dropMessage(ch, m)
	return nil, nil
}
