package bot

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/delivery"
	"spelbord/bot/internal/interaction"
	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// lookupWithin limits a question to Discord, since a person is waiting for the reply that depends on it.
const lookupWithin = 5 * time.Second

// fewAttempts limits the retries of a call that a person or a board is waiting for.
const fewAttempts = 4

// requestAPI is what a command may ask of Discord while it serves one interaction.
// It is the request's [chat.Discord] and its [chat.Lookup].
type requestAPI struct {
	bot *Bot
	in  *interaction.Payload
}

func (a requestAPI) OpenThread(ctx context.Context, parent, name string) (string, error) {
	if a.in.Channel.ID == parent {
		a.bot.client.CacheChannel(a.in.Channel) // Its type decides the thread's, and now costs no call.
	}
	origin := delivery.Origin{Guild: a.in.Guild, Interaction: a.in.ID, Caller: a.in.Caller().ID}
	return a.bot.threads.Open(ctx, origin, parent, name)
}

func (a requestAPI) Fetch(ctx context.Context, upload chat.Upload, limit int) ([]byte, error) {
	return a.bot.client.Download(ctx, upload, limit)
}

// Admission asks Discord only where there is cause for doubt: in a server that the
// gateway does not list, and in a private thread. An interaction shows neither for sure.
func (a requestAPI) Admission(ctx context.Context) chat.Admission {
	var missing chat.Admission
	switch {
	case a.in.Guild == "":
		return missing
	case !a.bot.gateway.Lists(a.in.Guild):
		missing.Invite = inviteLink(a.bot.self.Application)
	case a.in.InPrivateThread() && !slices.Contains(a.in.Lacks(), chat.ViewChannel):
		missing.Mention = "<@" + a.bot.self.User + ">"
	default:
		return missing
	}
	ctx, cancel := context.WithTimeout(ctx, lookupWithin)
	defer cancel()
	err := a.bot.client.Retry(ctx, rest.NewCall(http.MethodGet, rest.RouteChannel, a.in.ChannelID()), rest.Attempts(fewAttempts))
	if outOfReach(err) {
		return missing
	}
	return chat.Admission{}
}

// Category costs a call only in a thread whose parent is not cached.
func (a requestAPI) Category(ctx context.Context) string {
	here := a.in.Channel
	if !here.IsThread() {
		return here.Parent
	}
	ctx, cancel := context.WithTimeout(ctx, lookupWithin)
	defer cancel()
	var parent rest.Channel
	err := a.bot.client.Backoff.Retry(ctx, func() (err error) {
		parent, err = a.bot.client.Channel(ctx, rest.Urgent, here.Parent)
		return err
	}, rest.Attempts(fewAttempts))
	if err != nil {
		a.bot.recorder.Log.Warn("a channel's category cannot be read", "channel", here.Parent, "error", err)
	}
	return parent.Parent
}

// MayPostIn goes by the bot's permissions in a channel that an option names, which
// come with the interaction. They leave out what follows from a thread being private
// or locked, so the channel is read too.
func (a requestAPI) MayPostIn(ctx context.Context, id string) bool {
	ctx, cancel := context.WithTimeout(ctx, lookupWithin)
	defer cancel()
	var channel rest.Channel
	err := a.bot.client.Retry(ctx, rest.NewCall(http.MethodGet, rest.RouteChannel, id).Into(&channel), rest.Attempts(fewAttempts))
	if err != nil {
		return !outOfReach(err)
	}
	if channel.Type == discordgo.ChannelTypeGuildCategory || channel.Type == discordgo.ChannelTypeGuildForum || channel.Thread.Locked {
		return false
	}
	granted := a.in.Data.Resolved.Channels[id].Permissions
	return granted == nil || interaction.MayWrite(*granted, channel)
}

// outOfReach tells whether reading a channel failed because the bot cannot see it.
func outOfReach(err error) bool {
	return rest.HasCode(err, discordgo.ErrCodeMissingAccess, discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild)
}
