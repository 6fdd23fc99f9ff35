package router

import (
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/render"
)

// Share answers a button that posts something private in the caller's channel. It
// refuses a caller who may not write there, since a button is offered to them too.
// A refusal comes as a message of its own, so that there is still something to share.
func (c *Call) Share(share func() (chat.Reply, error)) (reply chat.Reply, err error) {
	if c.Muted {
		err = games.Refuse("may_not_share")
	} else {
		reply, err = share()
	}
	if why, refused := render.Refusal(c.Language, "", err); refused {
		return chat.Reply{Message: &chat.Message{Text: why}}, nil
	}
	return reply, err
}
