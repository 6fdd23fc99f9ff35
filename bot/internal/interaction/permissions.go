package interaction

import (
	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// Need is a permission that the bot asks for.
type Need struct {
	Permission chat.Permission
	Bit        int64
	Name       string // as Discord's settings show it
}

// Needs lists them all.
func Needs() [7]Need {
	return [...]Need{
		{chat.ViewChannel, discordgo.PermissionViewChannel, "View Channels"},
		{chat.SendMessages, discordgo.PermissionSendMessages, "Send Messages"},
		{chat.SendInThreads, discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
		{chat.CreateThreads, discordgo.PermissionCreatePublicThreads, "Create Public Threads"},
		{chat.EmbedLinks, discordgo.PermissionEmbedLinks, "Embed Links"},
		{chat.AttachFiles, discordgo.PermissionAttachFiles, "Attach Files"},
		{chat.ReadHistory, discordgo.PermissionReadMessageHistory, "Read Message History"},
	}
}

// MayWrite reports whether some permissions let their holder write in a channel.
func MayWrite(granted int64, channel rest.Channel) bool {
	var needed int64 = discordgo.PermissionSendMessages
	if channel.IsThread() {
		needed = discordgo.PermissionSendMessagesInThreads
	}
	return granted&(needed|discordgo.PermissionAdministrator) != 0
}

// muted reports whether the caller may not write in the channel. A member's
// permissions come with the channel's overwrites already applied.
func (in *Payload) muted() bool {
	return in.Guild != "" && !MayWrite(in.Member.Permissions, in.Channel)
}

// Unheard reports whether Discord shows the answers of a user's install only to the caller.
func (in *Payload) Unheard() bool {
	const useExternalApps = 1 << 50
	mayUseApp := in.Owners.Guild != nil || in.Member.Permissions&(useExternalApps|discordgo.PermissionAdministrator) != 0
	return in.muted() || in.Guild != "" && !mayUseApp
}

// Lacks lists what the bot needs in the channel, and does not have.
func (in *Payload) Lacks() []chat.Permission {
	if in.Guild == "" || in.Permissions&discordgo.PermissionAdministrator != 0 {
		return nil
	}
	granted, needless := in.Permissions, chat.SendInThreads
	if in.Channel.IsThread() {
		needless = chat.SendMessages
	}
	if granted&discordgo.PermissionSendMessagesInThreads == 0 { // A thread would stay empty.
		granted &^= discordgo.PermissionCreatePublicThreads
	}
	var lacks []chat.Permission
	for _, n := range Needs() {
		if granted&n.Bit == 0 && n.Permission != needless {
			lacks = append(lacks, n.Permission)
		}
	}
	return lacks
}
