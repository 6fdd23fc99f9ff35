package bot

import (
	"context"
	"encoding/json"
	"net/http"
	"runtime"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/delivery"
	"spelbord/bot/internal/gateway"
	"spelbord/bot/internal/interaction"
	"spelbord/bot/internal/panels"
	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/slash"
	"spelbord/bot/internal/stack"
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
	in      interaction.Payload
	request chat.Request
	arrived time.Time
	acked   discordgo.InteractionResponseType // the callback that Discord has taken, if any
	shown   panels.Shown                      // the reply, once it has been sent
	spent   bool                              // the clicked panel is to be deleted by an earlier request's token
	resume  func(settle func())               // if set, lets the caller's panels follow their games again
}

// receive gives an interaction a goroutine of its own.
func (b *Bot) receive(event gateway.Interaction) {
	b.requests.Go(func() {
		stack.Grow()
		b.recorder.Guard("interaction", func() { b.interact(b.work, event) })
	})
}

func (b *Bot) interact(ctx context.Context, event gateway.Interaction) {
	x := &exchange{Bot: b, arrived: event.Arrived}
	err := json.Unmarshal(event.JSON, &x.in)
	request, known := x.in.Request()
	if err != nil || !known {
		b.recorder.Log.Warn("ignoring an interaction that cannot be read", "type", int(x.in.Type))
		return
	}
	repeated := b.seen.Set(x.in.ID, struct{}{})
	if repeated {
		return
	}
	api := requestAPI{b, &x.in}
	request.Discord, request.Lookup = api, api
	b.locate(&x.in, &request)
	x.request = request
	if request.Kind == chat.Suggest {
		x.report(x.suggest(ctx, x.handle(ctx).Suggestions))
		return
	}
	if event.Replayed && x.tooLate(ctx) {
		b.recorder.Late.Inc()
		b.recorder.Log.Info("dropping an interaction that came too late to answer", "channel", request.Channel)
		return
	}

	var discard bool
	defer func() {
		if x.resume != nil {
			x.resume(func() { x.settlePanels(ctx, discard) })
		}
	}()
	discard = x.serve(ctx)
	if discard {
		err = x.webhook(ctx, x.tokenCall(http.MethodDelete, rest.RouteOriginal))
		if !rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
			x.report(err)
		}
	}
}

// settlePanels tells the keeper what the answer has done to the caller's panels. It runs
// after their earlier requests, so the token that made a spent panel is at hand by now.
func (x *exchange) settlePanels(ctx context.Context, discarded bool) {
	if x.spent {
		x.tokens.Delete(ctx, x.request.Message)
	}
	if x.request.Private && (discarded || x.shown.Replaced.ID != "") {
		x.panels.Forget(x.request.User.ID, x.clicked())
	}
	if x.shown.Draw != nil {
		x.panels.Keep(x.shown)
	}
}

// tooLate finds out whether the user has already been told that the interaction
// failed, in which case it must not take effect. It acknowledges the interaction
// and lets Discord judge, because this machine's clock may not agree with Discord's.
func (x *exchange) tooLate(ctx context.Context) bool {
	err := x.acknowledge(ctx)
	if rest.TokenDead(err) {
		return true
	}
	x.report(err)
	return false
}

// serve answers the request and hands its lanes to the scheduler. It tells whether
// the clicked message is left to delete, which no board need wait for.
func (x *exchange) serve(ctx context.Context) (discard bool) {
	var reply chat.Reply
	var token *delivery.Token
	underWay := x.scheduler.Begin(x.request.Channel)
	defer func() { underWay.End(reply.Lanes, token) }()
	x.request.StartLanes = func(lanes []chat.Lane) {
		x.pausePanels()
		underWay.Start(lanes, nil)
		runtime.Gosched() // Otherwise the lanes wait for this core while the panel is drawn on it.
	}
	reply = x.handle(ctx)
	if reply.Panel != nil || x.request.Private && (reply.Replace || reply.Discard) {
		x.pausePanels()
	}
	beside := true
	if reply.Board != 0 {
		reply, beside = x.answerWithBoard(ctx, reply)
	}
	discard = reply.Discard && x.request.Kind == chat.Click
	// If nothing is left to send, the lanes may as well start with the token in hand.
	if beside && (x.acked == 0 || reply.Message != nil) {
		underWay.Start(reply.Lanes, x.click(ctx, reply))
	}
	answered := x.answer(ctx, reply, discard)
	if !answered {
		x.shown = panels.Shown{}
		return false
	}
	token = x.token(reply)
	x.keepToken(reply)
	if reply.Panel != nil && x.shown.Message == reply.Message {
		x.shown.Panel, x.shown.User, x.shown.Token = *reply.Panel, x.request.User.ID, x.in.Token
		x.shown.Asked, x.shown.Expires = x.arrived, x.expiry()
		x.shown.Interaction, x.shown.Channel = x.in.ID, x.request.Channel
	}
	return discard
}

// pausePanels keeps the request's board from redrawing the panel that its answer replaces.
func (x *exchange) pausePanels() {
	if x.resume == nil {
		x.resume = x.panels.Pause(x.request.User.ID)
	}
}

func (x *exchange) clicked() panels.Clicked {
	return panels.Clicked{ID: x.request.Message, Controls: x.request.Controls}
}

// click lets a lane answer a click on a board with the next board. It gives nil if the answer is needed for something else.
func (x *exchange) click(ctx context.Context, reply chat.Reply) *delivery.Click {
	if x.request.Kind != chat.Click || x.request.Private || reply.Message != nil || reply.Discard || reply.Board != 0 || x.shutOut() {
		return nil
	}
	return &delivery.Click{
		Message: x.request.Message, Until: x.arrived.Add(x.timing.deferAfter),
		Fits: func(board *chat.Message) bool { return uploadSize(board) <= quickUpload },
		Update: func(board *chat.Message) error {
			const kind = discordgo.InteractionResponseUpdateMessage
			ctx, cancel := context.WithDeadline(ctx, x.arrived.Add(answerWithin))
			defer cancel()
			// There is no second attempt, since a bare acknowledgement is likelier to arrive in time.
			err := x.client.Do(ctx, x.callbackCall().With(response{kind, rest.NewMessage(board)}, board.Files...))
			if err == nil {
				x.acked = kind
			}
			return err
		},
	}
}

// handle gets the reply, and acknowledges the interaction meanwhile if that takes long.
func (x *exchange) handle(ctx context.Context) (reply chat.Reply) {
	deferred := make(chan struct{})
	slow := time.AfterFunc(x.timing.deferAfter-time.Since(x.arrived), func() {
		defer close(deferred)
		x.recorder.Deferred.Inc()
		x.recorder.Guard("acknowledgement", func() { x.report(x.acknowledge(ctx)) })
	})
	kind := [...]string{chat.Run: "command", chat.Click: "click", chat.Suggest: "autocomplete"}[x.request.Kind]
	err := x.recorder.Try(kind+" "+x.request.Command, func() error {
		reply = x.service.Handle(ctx, x.request)
		return nil
	})
	x.recorder.Requests.WithLabelValues(kind).Inc()
	x.recorder.Handling.WithLabelValues(kind).Observe(time.Since(x.arrived).Seconds())
	if !slow.Stop() {
		<-deferred
	}
	if err != nil || reply.Message == nil && x.request.Kind == chat.Run {
		reply.Message = apology(x.request.Locale)
	}
	return reply
}

// acknowledge makes the callback, unless it is made, without a reply. Autocomplete
// cannot wait, so it gets no suggestions.
func (x *exchange) acknowledge(ctx context.Context) error {
	switch {
	case x.acked != 0:
		return nil
	case x.request.Kind == chat.Suggest:
		return x.suggest(ctx, nil)
	case x.request.Kind == chat.Click:
		return x.callback(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil)
	}
	return x.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, map[string]any{"flags": discordgo.MessageFlagsEphemeral})
}

func (x *exchange) suggest(ctx context.Context, suggestions []chat.Suggestion) error {
	if x.acked != 0 {
		return nil
	}
	choices, number := []slash.Choice{}, x.in.TypingNumber()
	for _, s := range suggestions[:min(len(suggestions), maxSuggestions)] {
		// A label that ends in a space makes some clients send it in place of the value.
		label := strings.TrimSpace(rest.Clip(strings.TrimSpace(s.Label), 100))
		choices = append(choices, slash.NewChoice(chat.Phrase{English: label}, s.Value, number))
	}
	return x.callback(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, map[string]any{"choices": choices})
}

// answer sends the reply, and tells whether the token is then fit to post with.
func (x *exchange) answer(ctx context.Context, reply chat.Reply, discard bool) bool {
	// Only a silent acknowledgement leaves the clicked message within the token's reach.
	if reply.Message == nil || discard || uploadSize(reply.Message) > quickUpload {
		err := x.acknowledge(ctx)
		x.report(err)
		if err != nil || reply.Message == nil {
			return err == nil
		}
	}
	err := x.say(ctx, reply.Message, reply.Replace && x.request.Private && !discard)
	if err != nil && !rest.Temporary(err) && !rest.TokenDead(err) {
		// The message was refused, or the one to be replaced is dismissed. The caller still gets an answer.
		x.report(err)
		if !rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
			reply.Message = apology(x.request.Locale)
		}
		err = x.say(ctx, reply.Message, false)
	}
	x.report(err)
	return err == nil // After a failure, a follow-up might fill the private placeholder.
}

// say shows the caller a message, in the way that is left after the acknowledgement so far.
func (x *exchange) say(ctx context.Context, m *chat.Message, replace bool) error {
	body := rest.NewMessage(m)
	x.shown = panels.Shown{Message: m}
	if replace {
		x.shown.Replaced = x.clicked()
	}
	switch {
	case x.acked == 0 && replace:
		return x.callback(ctx, discordgo.InteractionResponseUpdateMessage, body, m.Files...)
	case x.acked == 0:
		return x.callback(ctx, discordgo.InteractionResponseChannelMessageWithSource, body.Private(), m.Files...)
	case replace || x.acked == discordgo.InteractionResponseDeferredChannelMessageWithSource:
		return x.webhook(ctx, x.tokenCall(http.MethodPatch, rest.RouteOriginal).With(body, m.Files...))
	}
	var posted rest.Posted
	err := x.webhook(ctx, x.tokenCall(http.MethodPost, rest.RouteFollowUp).With(body.Private(), m.Files...).Into(&posted))
	x.shown.FollowUp = posted.ID
	return err
}

func (x *exchange) report(err error) {
	if err != nil {
		x.recorder.Log.Warn("an answer did not get through", "command", x.request.Command, "channel", x.request.Channel, "error", err)
	}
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
