package place

import (
	"slices"

	"spelbord/commands/chat"
)

// Towards is the place of a table in another channel that the bot is in, for a request
// about that table. The answer still goes to the caller's own channel, so the
// result keeps what that lacks for pictures.
func (p Place) Towards(key, channel, parent string) Place {
	there := Place{Key: key, Channel: channel, Parent: parent, offers: onAServer}
	if IsDirect(key) {
		there.offers = withTheBot
	}
	there.lacks = slices.DeleteFunc(slices.Clone(p.lacks), func(permission chat.Permission) bool {
		return permission != chat.AttachFiles && permission != chat.EmbedLinks
	})
	return there
}
