package bot

import (
	"fmt"

	"spelbord/bot/internal/interaction"
	"spelbord/bot/internal/slash"
	"spelbord/commands/chat"
)

func inviteLink(application string) string {
	var bits int64
	for _, need := range interaction.Needs() {
		bits |= need.Bit
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, bits)
}

func userInstallLink(application string) string {
	return "https://discord.com/oauth2/authorize?client_id=" + application + "&scope=applications.commands&integration_type=1"
}

// locate says whether a request comes from where the bot is not. A server's
// install is no proof that it is there, since that may be of the commands alone.
func (b *Bot) locate(in *interaction.Payload, r *chat.Request) {
	r.UserInstall = in.Context == slash.ContextFriends || in.Guild != "" && in.Owners.User != nil && !b.gateway.Lists(in.Guild)
	if r.UserInstall || in.Guild == "" {
		r.Invite = inviteLink(b.self.Application)
	}
	r.Unheard = r.UserInstall && in.Unheard()
}
