package sandbox

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

func (g *grant) allows(callback Callback) bool {
	switch callback {
	case CallbackMessage, CallbackDeferredMessage:
		return g.kind != interactionAutocomplete
	case CallbackDeferredUpdate, CallbackUpdate:
		return g.source != ""
	case CallbackChoices:
		return g.kind == interactionAutocomplete
	case CallbackModal:
		return g.kind == interactionCommand || g.kind == interactionComponent
	}
	return false
}

// refuse blames the bot for a misuse of the token, unless a fault led it there.
func (g *grant) refuse(r *refusal) *refusal {
	r.blamed = !g.excused
	return r
}

// show notes that the token has made or edited a message.
func (g *grant) show(m *Message) {
	if g.answer != nil {
		g.answer.Message, g.answer = *m, nil
	}
	g.settled, g.shown = true, true
	g.changed.fire()
}

func (s *Server) callback(c *call) (any, *refusal) {
	g := c.grant
	switch {
	case g == nil:
		return nil, unknown("interaction", 10062)
	case g.id != c.web.PathValue("interaction_id"):
		return nil, unknown("interaction", 10062).blame()
	case g.callback != 0:
		return nil, g.refuse(badRequest(40060, "Interaction has already been acknowledged."))
	case s.timeLeft(g) <= 0:
		return nil, g.refuse(unknown("interaction (the callback came too late)", 10062))
	}
	body := struct {
		Type Callback        `json:"type"`
		Data json.RawMessage `json:"data"`
	}{Data: json.RawMessage("null")}
	if r := decode(c.Body, &body); r != nil {
		return nil, r
	}
	if !g.allows(body.Type) {
		return nil, invalid("type", "%d does not answer an interaction of type %d", body.Type, g.kind)
	}
	m, r := s.applyCallback(c, body.Type, body.Data)
	if r != nil {
		g.excused = true // The bot may fall back on another answer, and be late with it.
		return nil, r
	}
	g.callback, g.answer.Callback, g.answer.Took = body.Type, body.Type, time.Since(g.sent)
	g.settled = body.Type != CallbackDeferredMessage
	if m != nil && !m.Loading() {
		g.show(m)
	} else if body.Type == CallbackChoices {
		g.answer = nil
	}
	g.changed.fire()
	if c.web.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	interaction, resource := object{"id": g.id, "type": g.kind}, object{"type": body.Type}
	if m != nil {
		interaction["response_message_id"] = m.ID
		interaction["response_message_loading"], interaction["response_message_ephemeral"] = m.Loading(), m.Ephemeral()
		if !m.Loading() {
			resource["message"] = s.wireMessage(m)
		}
	}
	return object{"interaction": interaction, "resource": resource}, nil
}

// applyCallback does what a callback asks, and returns the message that it made or edited, if any.
func (s *Server) applyCallback(c *call, callback Callback, data []byte) (*Message, *refusal) {
	g, ch := c.grant, s.channel(c.grant.channel)
	var d draft
	if r := decode(data, &d); r != nil {
		return nil, r
	}
	if ch == nil {
		return nil, unknownChannel()
	}
	switch callback {
	case CallbackMessage, CallbackDeferredMessage:
		m, r := s.postAnswer(c, &d, ch, callback == CallbackDeferredMessage)
		if r == nil {
			g.original = m.ID
		}
		return m, r
	case CallbackDeferredUpdate:
		g.original = g.source
		return nil, nil
	case CallbackUpdate:
		m := ch.message(g.source, g.user)
		if m == nil {
			return nil, unknownMessage()
		}
		g.original = g.source
		return m, s.edit(c, &d, ch, m)
	case CallbackChoices:
		return nil, g.suggest(data)
	default:
		return nil, g.openModal(data)
	}
}

func (g *grant) suggest(data []byte) *refusal {
	var body struct {
		Choices []Choice `json:"choices"`
	}
	if r := decode(data, &body); r != nil {
		return r
	}
	var f form
	f.require(body.Choices != nil, "data.choices", "is required, also when it is empty")
	checkChoices(&f, "data.choices", body.Choices, g.focusedType)
	if r := f.refusal(); r != nil {
		return r
	}
	g.answer.Choices = body.Choices
	return nil
}

func (g *grant) openModal(data []byte) *refusal {
	var modal Modal
	if r := decode(data, &modal); r != nil {
		return r
	}
	var f form
	checkModal(&f, modal)
	if r := f.refusal(); r != nil {
		return r
	}
	modal.Channel, modal.Message = g.channel, g.source
	g.answer.Modal = modal
	return nil
}

// postAnswer makes a message by an interaction's token, which needs no permission in the channel.
func (s *Server) postAnswer(c *call, d *draft, ch *channel, loading bool) (*Message, *refusal) {
	g := c.grant
	m := Message{Author: ApplicationID, Caller: g.user, Installer: g.installer, Flags: d.Flags.value}
	if g.callback == 0 {
		m.Command = g.command
	} else {
		m.ReplyTo = g.original // A follow-up shows as a reply, also to a message that is deleted or private.
	}
	var r *refusal
	if !loading {
		m, r = s.compose(c, d, m, flagSuppressEmbeds|flagEphemeral|flagSilent)
	} else {
		m.Flags |= flagLoading
		if d.Flags.value&^flagEphemeral != 0 {
			r = invalid("data.flags", "can only make a deferred answer ephemeral")
		}
	}
	if s.turnsPrivate(g, ch) {
		m.Flags |= flagEphemeral
	}
	if m.Flags&flagEphemeral != 0 {
		m.Viewer = g.user
	} else {
		r = cmp.Or(r, s.threadRefusal(ch, true))
	}
	if r != nil {
		return nil, r
	}
	s.post(ch, &m, valueOr(d.Mentions, allowedMentions{Parse: []string{"users"}}))
	g.made = append(g.made, m.ID)
	return &m, nil
}

// tokenChannel checks the token of a webhook route, and finds its channel.
func (s *Server) tokenChannel(c *call) (*channel, *refusal) {
	g := c.grant
	switch {
	case g != nil && g.callback == 0:
		return nil, g.refuse(unknown("Webhook", 10015))
	case g == nil || s.timeLeft(g) <= 0:
		return nil, &refusal{status: http.StatusUnauthorized, code: 50027, message: "Invalid Webhook Token"}
	case g.callback == CallbackChoices:
		return nil, unknown("Webhook", 10015).blame()
	}
	ch := s.channel(g.channel)
	if ch == nil {
		return nil, unknownChannel()
	}
	if ch.uninstalled() && !g.userOnly {
		return nil, missingAccess()
	}
	return ch, nil
}

func (s *Server) followUp(c *call) (any, *refusal) {
	ch, r := s.tokenChannel(c)
	var d draft
	if r = cmp.Or(r, decode(c.Body, &d)); r != nil {
		return nil, r
	}
	m := ch.message(c.grant.original, c.grant.user)
	switch {
	case m == nil && s.needsOriginal(c.grant):
		r = unknownMessage()
	case m != nil && m.Loading():
		// The first follow-up fills the placeholder: it keeps its visibility, and pings nobody.
		d.Embeds.null, d.Components.null, d.Attachments.null = false, false, false
		r = s.edit(c, &d, ch, m)
	default:
		r = c.grant.countFollowUp()
		if r == nil {
			m, r = s.postAnswer(c, &d, ch, false)
		}
	}
	if r != nil {
		return nil, r
	}
	c.grant.show(m)
	return s.wireMessage(m), nil
}

// needsOriginal tells whether a follow-up fails once the original message is deleted.
func (s *Server) needsOriginal(g *grant) bool {
	return g.callback == CallbackDeferredMessage && !g.shown || g.callback == CallbackDeferredUpdate && s.config.FollowUpsNeedOriginal
}

// tokenMessage finds @original, or a message that the token has made.
func (s *Server) tokenMessage(c *call) (*channel, *Message, *refusal) {
	ch, r := s.tokenChannel(c)
	if r != nil {
		return nil, nil, r
	}
	g := c.grant
	id := cmp.Or(c.web.PathValue("message_id"), g.original)
	if id == "" || id != g.original && !slices.Contains(g.made, id) {
		return nil, nil, unknownMessage().blame()
	}
	m := ch.message(id, g.user)
	if m == nil {
		return nil, nil, unknownMessage()
	}
	return ch, m, nil
}

func (s *Server) getAnswer(c *call) (any, *refusal) {
	_, m, r := s.tokenMessage(c)
	if r != nil {
		return nil, r
	}
	return s.wireMessage(m), nil
}

func (s *Server) editAnswer(c *call) (any, *refusal) {
	ch, m, r := s.tokenMessage(c)
	var d draft
	if r = cmp.Or(r, decode(c.Body, &d)); r != nil {
		return nil, r
	}
	if r := s.edit(c, &d, ch, m); r != nil {
		return nil, r
	}
	c.grant.show(m)
	return s.wireMessage(m), nil
}

func (s *Server) deleteAnswer(c *call) (any, *refusal) {
	ch, m, r := s.tokenMessage(c)
	if r != nil {
		return nil, r
	}
	s.dropMessage(ch, m)
	c.grant.settled = true
	c.grant.changed.fire()
	return nil, nil
}
