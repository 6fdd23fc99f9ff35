package delivery

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// This file chooses between the two routes to a channel: the channel's own, which
// counts towards the global limit, and an interaction's token, which does not.

// longWait is longer than the ordinary limit on a route ever makes a call wait.
// A lane that is told to wait so long takes the other route, if it can.
const longWait = 5 * time.Second

// accept takes in a request that has named the lane.
func (s *sender) accept(r *Request) {
	s.collectToken()
	s.priority, s.request = rest.Urgent, r
}

// collectToken takes the latest request's token, if that request is answered.
func (s *sender) collectToken() {
	if r := s.request; r != nil && closed(r.answered) {
		s.token, s.request = cmp.Or(r.token, s.token), nil
	}
}

// awaitToken waits for the latest request's answer. A change to the outbox
// interrupts it, since a slow answer must not hold up a later board.
func (s *sender) awaitToken() error {
	s.collectToken()
	if s.request == nil {
		return nil
	}
	select {
	case <-s.request.answered:
		s.collectToken()
		return nil
	case <-s.changed:
		return rest.ErrInterrupted
	}
}

// post sends a new message. It goes by the channel, because a follow-up shows as
// a reply to a deleted or private message, and Discord does not promise that its
// mentions notify. A follow-up serves only where the channel would mean a wait.
func (s *sender) post(ctx context.Context, channel string, d *chat.Delivery) (string, error) {
	if !s.prefersFollowUp(channel, d) {
		message, err := s.postByChannel(ctx, channel, d)
		// A long wait that the refusal has just made known is a reason to think again.
		if rest.AsError(err).Wait <= longWait || !s.prefersFollowUp(channel, d) {
			return message, err
		}
	}
	err := s.awaitToken()
	if err != nil {
		return "", err
	}
	if s.tokenFor(channel) == nil {
		return s.postByChannel(ctx, channel, d)
	}
	message, err := s.followUp(ctx, d)
	if err == nil || rest.AsError(err).InDoubt() || rest.Temporary(err) && s.token != nil {
		return message, err
	}
	return s.postByChannel(ctx, channel, d)
}

// prefersFollowUp tells whether a token, at hand or on its way, would spare the delivery a wait.
func (s *sender) prefersFollowUp(channel string, d *chat.Delivery) bool {
	switch {
	case s.tokenFor(channel) == nil && (s.request == nil || s.request.channel != channel):
		return false
	case d.Board == nil && s.unconfirmed.notice.underNonce(s.Now()): // Only the same nonce keeps it from being doubled.
		return false
	}
	return s.mustWait(postCall(channel))
}

// mustWait tells whether the global limit runs short, or a call's route is shut for
// long. It may take a permit to find out.
func (s *sender) mustWait(call rest.Call) bool {
	if s.Client.Limiter.Paused() > 0 || s.Client.RouteWait(call) > longWait {
		return true
	}
	if s.permit == nil {
		s.permit = s.Client.Limiter.TryAcquire()
	}
	return s.permit == nil
}

func postCall(channel string) rest.Call {
	return rest.NewCall(http.MethodPost, rest.RouteMessages, channel)
}

func (s *sender) postByChannel(ctx context.Context, channel string, d *chat.Delivery) (string, error) {
	var message rest.Posted
	body := rest.NewMessage(&d.Message)
	body.Nonce, body.EnforceNonce = nonce(channel, d), true
	call := postCall(channel).With(body, d.Message.Files...).Into(&message)
	err := s.reopening(ctx, channel, func() error { return s.byChannel(ctx, call) })
	s.noteDoubt(d, err, attempt{nonced: s.Now()})
	return message.ID, err
}

func (s *sender) followUp(ctx context.Context, d *chat.Delivery) (string, error) {
	var message rest.Posted
	how := attempt{after: s.token.Interaction}
	call := s.tokenCall(http.MethodPost, rest.RouteFollowUp).With(rest.NewMessage(&d.Message), d.Message.Files...).Into(&message)
	err := s.byToken(ctx, call)
	s.noteDoubt(d, err, how)
	if rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
		s.token = nil // The message that its follow-ups would reply to is gone.
	}
	return message.ID, err
}

// nonce is the same for every attempt at a delivery, also after a restart.
func nonce(channel string, d *chat.Delivery) string {
	name := fmt.Appendf(nil, "%s %d %d", channel, d.Lane, d.Serial)
	if d.Board != nil {
		name = fmt.Appendf(name, " board %s", d.Board.Stamp)
	}
	sum := sha256.Sum256(name)
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

// onMessage edits or deletes a message. It uses the token if that is the message that was clicked.
// Nobody is waiting for a deletion, so that waits for the token, but an edit does so only to be quicker.
func (s *sender) onMessage(ctx context.Context, method, channel, message string, body any, files ...chat.File) error {
	call := rest.NewCall(method, rest.RouteMessage, channel, message).With(body, files...)
	if r := s.request; r != nil && r.offer != nil && r.offer.Message == message && (method == http.MethodDelete || s.mustWait(call)) {
		err := s.awaitToken()
		if err != nil {
			return err
		}
	}
	if token := s.tokenFor(channel); token != nil && token.Original == message {
		err := s.byToken(ctx, s.tokenCall(method, rest.RouteOriginal).With(body, files...))
		if err == nil || s.token != nil || rest.AsError(err).TimedOut {
			return err
		}
	}
	return s.byChannel(ctx, call)
}

// byChannel makes a call by the bot's own token. A request interrupts its wait
// for the global limit, since that request's board can go by token and need not wait.
func (s *sender) byChannel(ctx context.Context, call rest.Call) error {
	if s.Client.Limiter.Paused() > 0 {
		s.releasePermit()
	}
	permit := s.permit
	s.permit = nil
	if permit == nil {
		interrupt := s.interrupt
		if len(s.stale) >= maxStale {
			interrupt = nil
		}
		var err error
		permit, err = s.Client.Limiter.Acquire(ctx, s.priority, interrupt)
		if err != nil {
			return err
		}
	}
	return s.Client.Do(ctx, call.Using(permit))
}

func (s *sender) releasePermit() {
	s.permit.Release()
	s.permit = nil
}

// tokenFor gives the token if it is good for a channel, and otherwise nil.
func (s *sender) tokenFor(channel string) *Token {
	s.collectToken()
	if t := s.token; t != nil && t.Channel == channel && s.Now().Before(t.Expires) {
		return t
	}
	return nil
}

func (s *sender) tokenCall(method, route string) rest.Call {
	return rest.NewTokenCall(method, route, s.Self.Application, s.token.Secret)
}

// byToken makes a call by the token. If the fault may be the token's, it drops the
// token, so that the channel's own route has the last word.
func (s *sender) byToken(ctx context.Context, call rest.Call) error {
	err := s.Client.Do(ctx, call)
	switch e := rest.AsError(err); {
	case err == nil:
	case rest.HasCode(err, discordgo.ErrCodeUnknownMessage, discordgo.ErrCodePerformedOperationOnArchivedThread, rest.CodeTooManyOldEdits):
	case rest.Temporary(err):
		if e.Wait > longWait {
			s.token = nil
		}
	case rest.TokenDead(err) || e.Code == rest.CodeTooManyFollowUps || e.Failure() != chat.Unwelcome:
		s.token = nil
	}
	return err
}
