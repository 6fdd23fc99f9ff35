package bot

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

func (x *exchange) callback(ctx context.Context, kind discordgo.InteractionResponseType, data any, files ...chat.File) error {
	return x.callbackBy(ctx, x.callbackCall(), kind, data, files...)
}

func (x *exchange) callbackCall() rest.Call {
	return rest.NewTokenCall(http.MethodPost, rest.RouteCallback, x.in.ID, x.in.Token)
}

// response is the body of a callback.
type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

func (x *exchange) callbackBy(ctx context.Context, call rest.Call, kind discordgo.InteractionResponseType, data any, files ...chat.File) error {
	ctx, cancel := context.WithDeadline(ctx, x.arrived.Add(answerWithin))
	defer cancel()
	err := x.client.Retry(ctx, call.With(response{kind, data}, files...), nil)
	// If it is acknowledged already, an earlier attempt arrived and only its reply was lost.
	if err != nil && !rest.HasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
		return err
	}
	x.acked = kind
	return nil
}

// webhook makes a few attempts only, because the request's lanes may be waiting for its token.
func (x *exchange) webhook(ctx context.Context, call rest.Call) error {
	ctx, cancel := context.WithTimeout(ctx, replyWithin)
	defer cancel()
	return x.client.Retry(ctx, call, rest.Attempts(fewAttempts))
}

func (x *exchange) tokenCall(method, route string) rest.Call {
	return rest.NewTokenCall(method, route, x.self.Application, x.in.Token)
}
