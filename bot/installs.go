package bot

import (
	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/slash"
	"spelbord/commands/chat"
)

// useExternalApps is the permission without which a user's install answers in private on a server.
const useExternalApps = 1 << 50

// installs has an entry for each kind of install that an application allows, or
// that allowed an interaction.
type installs[T any] struct {
	Guild *T `json:"0"`
	User  *T `json:"1"`
}

func userInstallLink(application string) string {
	return "https://discord.com/oauth2/authorize?client_id=" + application + "&scope=applications.commands&integration_type=1"
}

// locate says whether a request comes from where the bot is not. A server's
// install is no proof that it is there, since that may be of the commands alone.
func (b *Bot) locate(in *interaction, r *chat.Request) {
	r.UserInstall = in.Context == slash.ContextFriends || in.Guild != "" && in.Owners.User != nil && !b.gateway.Lists(in.Guild)
	if r.UserInstall || in.Guild == "" {
		r.Invite = inviteLink(b.self.Application)
	}
	if !r.UserInstall {
		return
	}
	needed := int64(discordgo.PermissionSendMessages)
	if in.Channel.IsThread() {
		needed = discordgo.PermissionSendMessagesInThreads
	}
	if in.Owners.Guild == nil {
		needed |= useExternalApps
	}
	granted := in.Member.Permissions
	r.Unheard = in.Guild != "" && granted&needed != needed && granted&discordgo.PermissionAdministrator == 0
}
