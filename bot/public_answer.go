package bot

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/tokens"
	"spelbord/commands/chat"
)

// This file is what a request does where the bot can speak only with tokens.

// lastDrawing is how long after its arrival a request may still begin to draw its board.
const lastDrawing = 2 * time.Second

// answerWithBoard lets the reply's board be the first answer, and gives what is
// left of the reply to send. It also tells whether the board can go beside that, by an earlier token.
func (x *exchange) answerWithBoard(ctx context.Context, reply chat.Reply) (_ chat.Reply, beside bool) {
	if x.acked == 0 {
		var err error
		beside, err = x.tokens.Answer(ctx, reply.Board, tokens.Request{
			Request: x.request, Token: x.ownToken(), Latest: x.arrived.Add(lastDrawing),
			Update: func(m *chat.Message) error {
				return x.callback(ctx, discordgo.InteractionResponseUpdateMessage, rest.NewMessage(m), m.Files...)
			},
			Post: func(m *chat.Message) (rest.Posted, error) { return x.postInPublic(ctx, m) },
		})
		x.report(err)
	}
	switch {
	case x.acked == discordgo.InteractionResponseChannelMessageWithSource || x.acked == discordgo.InteractionResponseUpdateMessage:
		// The token's original response is now the board, so only an earlier token reaches the panel.
		x.spent = x.request.Private && (reply.Replace || reply.Discard)
		reply.Replace, reply.Discard = false, false
	case x.request.Kind == chat.Click && !x.request.Private:
		// Only a silent acknowledgement keeps the board within reach of the move that may follow.
		x.report(x.acknowledge(ctx))
		x.holdClicked() // That move can come before the rest of this answer is through.
	}
	return reply, beside
}

// postInPublic makes the callback with a new message, and finds out what Discord made of it.
func (x *exchange) postInPublic(ctx context.Context, m *chat.Message) (rest.Posted, error) {
	var response struct {
		Resource struct {
			Message rest.Posted `json:"message"`
		} `json:"resource"`
	}
	call := rest.NewTokenCall(http.MethodPost, rest.RouteCallbackWithResponse, x.in.ID, x.in.Token).Into(&response)
	err := x.callbackBy(ctx, call, discordgo.InteractionResponseChannelMessageWithSource, rest.NewMessage(m), m.Files...)
	posted := response.Resource.Message
	if err == nil && posted.ID == "" { // The callback's reply was lost.
		err = x.webhook(ctx, x.tokenCall(http.MethodGet, rest.RouteOriginal).Into(&posted))
	}
	return posted, err
}

// keepToken holds the answered interaction's token for the boards that follow. The
// bot's own direct messages need that too, since they may turn out to be closed to it.
func (x *exchange) keepToken(reply chat.Reply) {
	if reply.Board == 0 && x.request.Guild != "" {
		return
	}
	x.holdClicked()
	token := x.ownToken()
	if x.shown.FollowUp != "" {
		x.tokens.HoldFollowUp(x.shown.FollowUp, token)
	}
	if !x.request.Unheard {
		x.tokens.Lend(x.request.Channel, token)
	}
}

func (x *exchange) holdClicked() {
	if x.reachesClicked() {
		x.tokens.HoldOriginal(x.request.Message, x.ownToken())
	}
}

func (x *exchange) ownToken() tokens.Token {
	return tokens.Token{Secret: x.in.Token, Expires: x.expiry()}
}
