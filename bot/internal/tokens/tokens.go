// Package tokens makes the deliveries that are marked [chat.Delivery.AnswerOnly].
// The bot is not in their channel, so it can speak there only with the tokens of
// interactions. Those last 15 minutes, and are held in memory only.
//
// An interaction's first answer is the only message that is sure to be public, so
// a board goes out as that whenever it can (answer.go). What no request has caused
// goes by a token that is still held, or else waits for the next request (unasked.go).
package tokens

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/recent"
	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// Config is what a [Sender] works with.
type Config struct {
	Outbox      chat.Outbox
	Client      *rest.Client
	Application string

	// Now is Discord's time, by which tokens expire.
	Now func() time.Time

	// UnderWay gives a function that waits a moment for the requests that are being
	// served in a channel, or nil if there are none.
	UnderWay func(channel string) (wait func())
}

// Token is an answered interaction's token.
type Token struct {
	Secret  string
	Expires time.Time
}

// Sender is a [chat.Outbox] that passes on all deliveries but those that it makes itself.
type Sender struct {
	chat.Outbox
	config Config
	ctx    context.Context

	handles   recent.Map[handle]   // by message
	followUps recent.Map[Token]    // by channel: the latest token that can post there
	private   recent.Map[struct{}] // the channels in which a follow-up has turned private

	mu     sync.Mutex
	served map[chat.Lane]chan struct{} // closed when the lane is free again
}

// handle is the way to edit or delete one message.
type handle struct {
	Token
	followUp string // the message's ID, unless it is the token's original response
}

// New makes a sender, whose calls end with a context.
func New(ctx context.Context, config Config) *Sender {
	return &Sender{Outbox: config.Outbox, config: config, ctx: ctx, served: map[chat.Lane]chan struct{}{}}
}

// HoldOriginal notes that a message is a token's original response.
func (s *Sender) HoldOriginal(message string, token Token) {
	s.handles.Set(message, handle{Token: token})
}

// HoldFollowUp notes that a token has made a message as a follow-up.
func (s *Sender) HoldFollowUp(message string, token Token) {
	s.handles.Set(message, handle{token, message})
}

// Lend notes a token that can post in a channel.
func (s *Sender) Lend(channel string, token Token) { s.followUps.Set(channel, token) }

// Delete deletes a message if a token still reaches it. One that stays does no
// harm, since its buttons name the position that they were made for.
func (s *Sender) Delete(ctx context.Context, message string) {
	_, err := s.onMessage(ctx, http.MethodDelete, message, nil)
	s.handles.Delete(message)
	if err != nil {
		s.config.Client.Recorder.Log.Warn("an old message cannot be deleted", "error", err)
	}
}

func (s *Sender) live(token Token) bool { return s.config.Now().Before(token.Expires) }

func (s *Sender) reaches(message string) bool {
	h, _ := s.handles.Get(message)
	return s.live(h.Token)
}

// onMessage edits or deletes a message. It is no error if no token reaches it.
func (s *Sender) onMessage(ctx context.Context, method, message string, body any, files ...chat.File) (reached bool, err error) {
	h, _ := s.handles.Get(message)
	if !s.live(h.Token) {
		return false, nil
	}
	call := rest.NewTokenCall(method, rest.RouteOriginal, s.config.Application, h.Secret)
	if h.followUp != "" {
		call = rest.NewTokenCall(method, rest.RouteFollowedUp, s.config.Application, h.Secret, h.followUp)
	}
	err = s.config.Client.Do(ctx, call.With(body, files...))
	if rest.HasCode(err, discordgo.ErrCodeUnknownMessage, rest.CodeTooManyOldEdits) || isTokensFault(err) {
		s.handles.Delete(message)
		return false, nil
	}
	return err == nil, err
}

// isTokensFault tells whether another interaction's token might succeed where this one has failed for good.
func isTokensFault(err error) bool {
	e := rest.AsError(err)
	return err != nil && !rest.Temporary(err) && (rest.TokenDead(err) || e.Code == rest.CodeTooManyFollowUps || e.Failure() != chat.Unwelcome)
}

// lock gives the caller a lane to itself, unless ctx ends first. Requests serve
// these lanes as well as the scheduler, and must not overtake it.
func (s *Sender) lock(ctx context.Context, lane chat.Lane) (unlock func(), err error) {
	for {
		s.mu.Lock()
		free, taken := s.served[lane]
		if !taken {
			free = make(chan struct{})
			s.served[lane] = free
		}
		s.mu.Unlock()
		if !taken {
			return func() {
				s.mu.Lock()
				defer s.mu.Unlock()
				delete(s.served, lane)
				close(free)
			}, nil
		}
		select {
		case <-free:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// finish reports a delivery. One that has arrived first clears away what it replaces.
func (s *Sender) finish(ctx context.Context, d *chat.Delivery, receipt chat.Receipt) error {
	outcome := "waiting"
	switch receipt.Failure {
	case chat.Delivered:
		outcome = "delivered"
		for _, message := range d.Obsolete {
			s.Delete(ctx, message)
		}
		if d.Board != nil && d.Board.Live != receipt.Message {
			s.Delete(ctx, d.Board.Live)
		}
	case chat.Unwelcome:
		outcome = "unwelcome"
	default:
	}
	s.config.Client.Recorder.Deliveries.WithLabelValues(outcome).Inc()
	return s.Done(d, receipt)
}
