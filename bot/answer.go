package bot

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
	"spelbord/render/words"
)

const (
	answerWithin   = 3 * time.Second
	tokenLife      = 14 * time.Minute // a minute short of Discord's, to be safe
	replyWithin    = 2 * time.Minute  // after which nobody is waiting for a private reply
	maxSuggestions = 25
	// quickUpload is the most bytes of files that are trusted to arrive inside the three seconds.
	quickUpload = 256 << 10
)

// exchange is one interaction, from its arrival to its answer.
type exchange struct {
	*Bot
	in      interaction
	request chat.Request
	arrived time.Time
	acked   discordgo.InteractionResponseType // the callback that Discord has taken, if any
}

// take serves an INTERACTION_CREATE event.
func (b *Bot) take(ctx context.Context, event []byte, arrived time.Time) {
	x := &exchange{Bot: b, arrived: arrived}
	err := json.Unmarshal(event, &x.in)
	request, known := x.in.request()
	if err != nil || !known {
		b.log.Warn("ignoring an interaction that cannot be read", "type", int(x.in.Type))
		return
	}
	if !b.seen.first(x.in.ID) {
		return
	}
	x.request = request
	x.request.Discord = errands{b.rest, request.User.ID}
	if request.Kind == chat.Suggest {
		x.suggest(ctx, x.handle(ctx).Suggestions)
		return
	}

	if x.serve(ctx) {
		if err := x.webhook(ctx, http.MethodDelete, routeOriginal, nil); !hasCode(err, discordgo.ErrCodeUnknownMessage) {
			x.report(err)
		}
	}
}

// serve answers the request and hands its lanes over. It tells whether the
// clicked message is left to delete, which no board need wait for.
func (x *exchange) serve(ctx context.Context) (discard bool) {
	var reply chat.Reply
	var pass *pass
	answered, handOver := x.courier.expect(x.request.Channel)
	defer func() { handOver(reply.Lanes, pass) }()
	reply = x.handle(ctx)
	x.courier.startEarly(reply.Lanes, answered)
	discard = reply.Discard && x.request.Kind == chat.Click
	if !x.answer(ctx, reply, discard) {
		return false
	}
	pass = x.pass(reply)
	return discard
}

// handle gets the reply, and holds the interaction open if that takes long.
func (x *exchange) handle(ctx context.Context) (reply chat.Reply) {
	held := make(chan struct{})
	slow := time.AfterFunc(x.timing.deferAfter-time.Since(x.arrived), func() {
		defer close(held)
		x.metrics.deferred.Inc()
		x.hold(ctx)
	})
	kind := [...]string{chat.Run: "command", chat.Click: "click", chat.Suggest: "autocomplete"}[x.request.Kind]
	err := x.guard(kind+" "+x.request.Command, func() { reply = x.service.Handle(ctx, x.request) })
	x.metrics.requests.WithLabelValues(kind).Inc()
	x.metrics.handling.WithLabelValues(kind).Observe(time.Since(x.arrived).Seconds())
	if !slow.Stop() {
		<-held
	}
	if err != nil || reply.Message == nil && x.request.Kind == chat.Run {
		reply.Message = apology(x.request.Locale)
	}
	return reply
}

// hold acknowledges the interaction without a reply. Autocomplete cannot wait, so it gets no suggestions.
func (x *exchange) hold(ctx context.Context) {
	var err error
	switch x.request.Kind {
	case chat.Suggest:
		x.suggest(ctx, nil)
	case chat.Click:
		err = x.callback(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil)
	case chat.Run:
		err = x.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource,
			map[string]any{"flags": discordgo.MessageFlagsEphemeral})
	}
	x.report(err)
}

func (x *exchange) suggest(ctx context.Context, suggestions []chat.Suggestion) {
	if x.acked != 0 {
		return
	}
	choices, number := []choice{}, x.in.typingNumber()
	for _, s := range suggestions[:min(len(suggestions), maxSuggestions)] {
		choices = append(choices, newChoice(chat.Phrase{English: clip(s.Label, 100)}, s.Value, number))
	}
	x.report(x.callback(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, map[string]any{"choices": choices}))
}

// answer sends the reply, and tells whether the token is then fit to post with.
func (x *exchange) answer(ctx context.Context, reply chat.Reply, discard bool) bool {
	// Only a silent acknowledgement leaves the clicked message within the token's reach.
	if x.acked == 0 && (reply.Message == nil || discard || uploadSize(reply.Message) > quickUpload) {
		if x.hold(ctx); x.acked == 0 {
			return false
		}
	}
	if reply.Message != nil {
		err := x.say(ctx, reply.Message, reply.Replace && x.request.Private && !discard)
		if err != nil && !passing(err) && !tokenDead(err) {
			// The message was refused, or the one to be replaced is dismissed. The caller still gets an answer.
			x.report(err)
			if !hasCode(err, discordgo.ErrCodeUnknownMessage) {
				reply.Message = apology(x.request.Locale)
			}
			err = x.say(ctx, reply.Message, false)
		}
		if x.report(err); err != nil {
			return false // A follow-up might now fill the private placeholder.
		}
	}
	return true
}

// say shows the caller a message, in the way that is left after the acknowledgement so far.
func (x *exchange) say(ctx context.Context, m *chat.Message, replace bool) error {
	body := newPayload(m)
	switch {
	case x.acked == 0 && replace:
		return x.callback(ctx, discordgo.InteractionResponseUpdateMessage, body, m.Files...)
	case x.acked == 0:
		return x.callback(ctx, discordgo.InteractionResponseChannelMessageWithSource, body.private(), m.Files...)
	case replace || x.acked == discordgo.InteractionResponseDeferredChannelMessageWithSource:
		return x.webhook(ctx, http.MethodPatch, routeOriginal, body, m.Files...)
	}
	return x.webhook(ctx, http.MethodPost, routeFollowUp, body.private(), m.Files...)
}

func (x *exchange) callback(ctx context.Context, kind discordgo.InteractionResponseType, data any, files ...chat.File) error {
	ctx, cancel := context.WithDeadline(ctx, x.arrived.Add(answerWithin))
	defer cancel()
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}{kind, data}
	err := x.rest.insist(ctx, tokenCall(http.MethodPost, routeCallback, x.in.ID, x.in.Token).with(body, files...), nil)
	// If it is acknowledged already, an earlier attempt arrived and only its reply was lost.
	if err != nil && !hasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
		return err
	}
	x.acked = kind
	return nil
}

// webhook makes a few attempts only, because the request's boards wait for it.
func (x *exchange) webhook(ctx context.Context, method, route string, body any, files ...chat.File) error {
	ctx, cancel := context.WithTimeout(ctx, replyWithin)
	defer cancel()
	attempts := 0
	return x.rest.insist(ctx, tokenCall(method, route, x.rest.application, x.in.Token).with(body, files...), func(error) bool {
		attempts++
		return attempts < 4
	})
}

// pass lends the answered interaction's token to the courier. A token can post
// where the bot may not, but such a board could never be replaced, and its
// arrival would be taken to mean that the channel is open again.
func (x *exchange) pass(reply chat.Reply) *pass {
	if slices.ContainsFunc(x.request.Lacks, func(p chat.Permission) bool {
		return p == chat.ViewChannel || p == chat.SendMessages || p == chat.SendInThreads
	}) {
		return nil
	}
	p := &pass{interaction: x.in.ID, token: x.in.Token, channel: x.request.Channel, expires: x.arrived.Add(tokenLife)}
	if x.acked == discordgo.InteractionResponseDeferredMessageUpdate && !reply.Discard {
		p.original = x.request.Message
	}
	return p
}

func (x *exchange) report(err error) {
	if err != nil {
		x.log.Warn("an answer did not get through", "command", x.request.Command, "channel", x.request.Channel, "error", err)
	}
}

func tokenDead(err error) bool {
	return hasCode(err, discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided)
}

func uploadSize(m *chat.Message) (size int) {
	for _, f := range m.Files {
		size += len(f.Data)
	}
	return size
}

// apology is the bot's only message of its own, for when the service has none that can be sent.
func apology(locale string) *chat.Message {
	return &chat.Message{Text: words.Match(locale).Say("failure.unsent")}
}
