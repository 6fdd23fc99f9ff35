package commands

import (
	"errors"

	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/store"
)

// refusal tells the caller alone why nothing changed, and what would work.
func (c *call) refusal(err error) chat.Reply {
	var (
		plan    table.BadPlan
		refusal *games.Refusal
	)
	if errors.As(err, &plan) {
		why, _ := render.Refusal(c.language, c.game, plan.Refusal)
		return c.refused(chat.Message{Text: c.say("plan.bad_move", "Move", render.Escape(plan.Move), "Why", why)})
	}
	if !errors.As(err, &refusal) {
		return c.failure(err)
	}
	var message chat.Message
	message.Text, _ = render.Refusal(c.language, c.game, refusal)
	if c.table != nil && c.table.Phase == table.Playing {
		if refusal.Code == "out_of_turn" {
			name := present.Names(c.table, c.language)[c.table.ToMove[0]]
			message.Text += " " + c.say("move.waiting_for", "Name", render.Escape(name))
		}
		if shown, state, err := c.shown(c.table); err == nil && len(refusal.Choices) > 0 {
			view := state.View(games.SeatedAt(c.table.SeatOf(c.User.ID)))
			message.Rows = present.Rows(shown.MoveButtons(view, refusal.Choices, chat.Primary)...)
		}
	}
	return c.refused(message)
}

// failure is for a fault of ours. Its details go to the log, not to the caller.
func (c *call) failure(err error) chat.Reply {
	c.log.Error("a request failed", "command", c.Command, "guild", c.Guild, "channel", c.Channel, "error", err)
	if errors.Is(err, store.ErrUnreadable) {
		return c.refused(chat.Message{Text: c.say("failure.unreadable")})
	}
	return c.refused(chat.Message{Text: c.say("failure.other")})
}

func (c *call) refused(message chat.Message) chat.Reply {
	if c.Kind == chat.Suggest {
		return chat.Reply{}
	}
	return chat.Reply{Message: &message, Replace: c.Private}
}
