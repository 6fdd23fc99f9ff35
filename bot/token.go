package bot

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/delivery"
	"spelbord/commands/chat"
)

// shutOut tells whether the bot may not post in the channel. A token could show a
// board there, but that board could never be replaced, and its arrival would be
// taken to mean that the channel is open again.
func (x *exchange) shutOut() bool {
	return slices.ContainsFunc(x.request.Lacks, func(p chat.Permission) bool {
		return p == chat.ViewChannel || p == chat.SendMessages || p == chat.SendInThreads
	})
}

// reachesClicked tells whether the token's original response is the clicked message.
func (x *exchange) reachesClicked() bool {
	return x.acked == discordgo.InteractionResponseDeferredMessageUpdate || x.acked == discordgo.InteractionResponseUpdateMessage
}

// token gives the answered interaction's token for its lanes, or nil.
func (x *exchange) token(reply chat.Reply) *delivery.Token {
	if x.shutOut() {
		return nil
	}
	token := &delivery.Token{
		Interaction: x.in.ID, Secret: x.in.Token, Channel: x.request.Channel,
		Expires: x.expiry(),
	}
	if x.reachesClicked() && !reply.Discard {
		token.Original = x.request.Message
	}
	return token
}

func (x *exchange) expiry() time.Time { return x.now().Add(tokenLife - time.Since(x.arrived)) }
