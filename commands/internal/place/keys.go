package place

import "strings"

// The key of a server that has the bot is its ID, which is all digits. Every other
// key begins with one of these, so no two can meet. They are stored.
const (
	personPrefix = "person:"
	directPrefix = "direct:"
	chatPrefix   = "chat:"   // a friend's direct messages, or a group chat
	serverPrefix = "server:" // a server without the bot
)

// Bot is the key of the records that belong to no server and no person.
const Bot = "bot"

// Person gives the key of the records that follow a user from place to place.
func Person(user string) string { return personPrefix + user }

// Direct gives the key of a user's direct messages with the bot.
func Direct(user string) string { return directPrefix + user }

// IsDirect reports whether a key is that of somebody's direct messages with the bot.
func IsDirect(key string) bool { return strings.HasPrefix(key, directPrefix) }

// OnGateway reports whether the gateway lists the owner of a key among the
// bot's servers. Only such a place has removed the bot if it is not listed.
func OnGateway(key string) bool { return key != Bot && !strings.Contains(key, ":") }

// Server gives the ID of the server that a key's channels are on, or nothing if they are on none.
func Server(key string) string {
	if id := strings.TrimPrefix(key, serverPrefix); OnGateway(id) {
		return id
	}
	return ""
}
