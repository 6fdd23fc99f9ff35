package sandbox

import (
	"context"
	"crypto/rand"
	"errors"
	"time"
)

// Interaction types.
const (
	interactionCommand = 2 + iota
	interactionComponent
	interactionAutocomplete
	interactionModal
)

// Callback is the type of an interaction's first answer.
type Callback int

// The callbacks.
const (
	CallbackMessage Callback = 4 + iota
	CallbackDeferredMessage
	CallbackDeferredUpdate
	CallbackUpdate
	CallbackChoices
	CallbackModal
)

const (
	tokenLife = 15 * time.Minute
	// maxGrants bounds memory under load: beyond it, the oldest tokens die early.
	maxGrants = 100_000
)

// ErrNoAnswer is what a user sees as "The application did not respond".
var ErrNoAnswer = errors.New("the application did not respond")

// Answer is how the bot answered an interaction.
type Answer struct {
	Callback Callback
	// Message is the first message that the interaction's token made or edited, as it was then.
	// A loading placeholder does not count. It is zero if there is none yet.
	Message Message
	Choices []Choice // for CallbackChoices
	Modal   Modal    // for CallbackModal
	// Took is the time from the user's act to the callback, by the wall clock.
	Took time.Duration
}

// Modal is a form that the bot asks a user to fill in.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
	Channel    string      `json:"channel"`
	Message    string      `json:"message"` // whose component opened it, if any
}

// Interaction is something that a user has done, and a handle on the bot's answer.
type Interaction struct {
	ID   string
	Sent time.Time // when its event was ready for the gateway, by the wall clock

	err    error
	server *Server
	grant  *grant
	answer Answer
}

// grant is what an interaction's token allows. It lasts for minutes, so it holds ids and not messages.
type grant struct {
	id, token     string
	kind          int
	focusedType   int
	user, channel string
	command       string
	source        string // the message whose component was used
	issued, sent  time.Time
	installer     string // the user whose install allows it, if any
	userOnly      bool   // no server's install does

	callback  Callback
	original  string
	made      []string
	followUps int
	shown     bool    // it has made or edited a message, so any placeholder was filled
	settled   bool    // the callback was final, or its placeholder is filled or deleted
	excused   bool    // a fault got in the way, so a late or repeated callback is no violation
	answer    *Answer // the handle's, until there is nothing more to put in it
	changed   signal
}

// Err says why the user could not do this, in which case nothing was sent to the bot.
func (in *Interaction) Err() error { return in.err }

// Ack waits for the callback alone. It returns [ErrNoAnswer] if that does not come in time.
func (in *Interaction) Ack(ctx context.Context) (Answer, error) {
	return in.await(ctx, func() bool { return in.grant.callback != 0 })
}

// Wait waits for the callback and, if that was a loading placeholder, until it is filled or deleted.
// After a silent acknowledgement it returns at once.
func (in *Interaction) Wait(ctx context.Context) (Answer, error) {
	return in.await(ctx, func() bool { return in.grant.settled })
}

// WaitMessage waits for [Answer.Message], which after a silent acknowledgement is the first follow-up or edit.
func (in *Interaction) WaitMessage(ctx context.Context) (Message, error) {
	answer, err := in.await(ctx, func() bool { return in.answer.Message.ID != "" })
	return answer.Message, err
}

// Messages lists the messages that the interaction's token has made and that are still there.
func (in *Interaction) Messages() []Message {
	if in.err != nil {
		return nil
	}
	defer in.server.lock()()
	var list []Message
	if ch := in.server.channels[in.grant.channel]; ch != nil {
		for _, id := range in.grant.made {
			if m := ch.message(id, in.grant.user); m != nil {
				list = append(list, *m)
			}
		}
	}
	return list
}

func (in *Interaction) await(ctx context.Context, done func() bool) (Answer, error) {
	if in.err != nil {
		return Answer{}, in.err
	}
	s := in.server
	for {
		s.mu.Lock()
		answer, finished, left, next := in.answer, done(), s.timeLeft(in.grant), in.grant.changed.next()
		s.mu.Unlock()
		if finished {
			return answer, nil
		}
		if left <= 0 {
			return answer, ErrNoAnswer
		}
		select {
		case <-next:
		case <-time.After(left):
		case <-s.closing:
			return answer, errClosed
		case <-ctx.Done():
			return answer, ctx.Err()
		}
	}
}

func (s *Server) timeLeft(g *grant) time.Duration {
	life := tokenLife
	if g.callback == 0 {
		life = s.config.AnswerWithin
	}
	return g.issued.Add(life).Sub(s.now())
}

// interact sends an interaction to the bot. While the bot is away it is lost, as on Discord.
func (u *User) interact(ch *channel, g *grant, data object, source *Message) *Interaction {
	s := u.server
	owners, err := u.authorize(ch, g, source)
	if err != nil {
		return &Interaction{err: err}
	}
	g.id, g.token, g.user, g.channel = s.newID(), "aW50ZXJhY3Rpb246"+rand.Text(), u.ID, ch.ID
	g.issued, g.sent = s.now(), time.Now()
	in := &Interaction{ID: g.id, server: s, grant: g}
	g.answer = &in.answer
	s.grants[g.token] = g
	s.granted = append(s.granted, g)
	s.forgetExpired()

	event := object{
		"id": g.id, "application_id": ApplicationID, "type": g.kind, "token": g.token, "version": 1, "data": data,
		"channel_id": ch.ID, "channel": s.wireChannel(ch), "locale": u.profile.Locale, "entitlements": []object{},
		"app_permissions": s.appPermissions(ch).decimal(), "attachment_size_limit": maxFileSize,
		"context": ch.context(), "authorizing_integration_owners": owners,
	}
	if ch.guild == nil {
		event["user"] = u.wire()
	} else {
		member := u.wireMember(ch.guild)
		member["user"] = u.wire()
		event["member"] = member
		event["guild_id"], event["guild_locale"] = ch.Guild, ch.guild.Locale
	}
	if source != nil {
		g.source, event["message"] = source.ID, s.wireMessage(source)
	}
	encoded := encode(event)
	in.Sent = time.Now()
	g.excused = s.application.EndpointURL != "" || !s.dispatchEncoded(s.shardOf(ch.Guild), 0, "INTERACTION_CREATE", encoded)
	return in
}

// forgetExpired drops dead tokens, nonces and uploads. Each list is in the order of expiry.
func (s *Server) forgetExpired() {
	now := s.now()
	for len(s.granted) > maxGrants || len(s.granted) > 0 && now.Sub(s.granted[0].issued) >= tokenLife {
		delete(s.grants, s.granted[0].token)
		s.granted = dropFirst(s.granted)
	}
	for len(s.nonced) > 0 && !now.Before(s.nonced[0].expires) {
		if n := s.nonced[0]; s.nonces[n.key] == n {
			delete(s.nonces, n.key)
		}
		s.nonced = dropFirst(s.nonced)
	}
	for len(s.uploads) > 0 && !now.Before(s.uploads[0].expires) {
		delete(s.files, s.uploads[0].id)
		s.uploads = dropFirst(s.uploads)
	}
}
