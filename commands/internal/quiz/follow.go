package quiz

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/games/table"
)

// Follow shows a half-made answer in the place of the caller's receipt, which it
// turns back into when the round closes.
func Follow(c *router.Call, t *table.Table, message chat.Message) (chat.Reply, error) {
	r, err := readReceipt(c.Host, c.Place.Key, t.ID, c.User.ID)
	if err != nil || r.Outline == nil {
		return c.Show(message)
	}
	reply, err := r.reply(c, "")
	reply.Message = &message
	return reply, err
}
