package router

import (
	"cmp"
	"context"

	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
)

// usualFileLimit is Discord's limit on a file, less room for the message.
const usualFileLimit = 10<<20 - 64<<10

// FileRoom is the most bytes that a file in the reply may have.
func (c *Call) FileRoom() int { return min(cmp.Or(c.FileLimit, usualFileLimit), usualFileLimit) }

// Attach replies with a message whose file is costly to make. It comes as a
// message of its own, so that the one that was clicked stays.
func (c *Call) Attach(write func() (chat.Message, error)) (chat.Reply, error) {
	if err := c.Place.Need(place.Files); err != nil {
		return chat.Reply{}, err
	}
	if err := c.Spend(HeavyCost); err != nil {
		return chat.Reply{}, err
	}
	var (
		message chat.Message
		err     error
	)
	failed := c.Host.Background(c.Ctx, c.User.ID, func(context.Context) { message, err = write() })
	return chat.Reply{Message: &message}, cmp.Or(failed, err)
}
