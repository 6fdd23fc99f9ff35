package router

import (
	"errors"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// Markup is text that we wrote ourselves, which a refusal does not escape.
type Markup string

// ChannelList links to some channels.
func ChannelList(language words.Language, channels []string) Markup {
	var links []string
	for _, channel := range channels {
		links = append(links, "<#"+channel+">")
	}
	return Markup(language.List(links))
}

// Why puts a refusal in the caller's words. It gives nil for any other error.
func (c *Call) Why(err error) (text string, refusal *games.Refusal) {
	if !errors.As(err, &refusal) {
		return "", nil
	}
	text, _ = render.Refusal(c.Language, c.Game, refusal)
	return text, refusal
}

// refusal tells the caller alone why nothing changed, and what would work.
func (c *Call) refusal(err error) chat.Reply {
	var (
		plan    table.BadPlan
		refusal *games.Refusal
	)
	if errors.As(err, &plan) {
		why, _ := render.Refusal(c.Language, c.Game, plan.Refusal)
		return c.refused(chat.Message{Text: c.Say("plan.bad_move", "Move", render.Escape(plan.Move), "Why", why)})
	}
	if !errors.As(err, &refusal) {
		return c.failure(err)
	}
	var message chat.Message
	message.Text, _ = render.Refusal(c.Language, c.Game, refusal)
	if c.Kind == chat.Suggest || c.Table == nil || c.Table.Phase != table.Playing {
		return c.refused(message)
	}
	if refusal.Code == "out_of_turn" {
		name := present.Names(c.Table, c.Language)[c.Table.ToMove[0]]
		message.Text += " " + c.Say("move.waiting_for", "Name", render.Escape(name))
	}
	shown, state, err := c.Shown(c.Table)
	switch {
	case err != nil:
	case len(refusal.Choices) > 0:
		view := state.View(games.SeatedAt(c.Table.SeatOf(c.User.ID)))
		message.Rows = present.Rows(shown.MoveButtons(view, refusal.Choices, chat.Primary)...)
	case c.Private && slices.Contains([]present.Verb{present.Move, present.Draft, present.Confirm, present.Cancel}, c.clicked.Verb):
		if refusal.Code == "stale" {
			message.Text = c.Say("move.refreshed")
		}
		reply, _ := c.ShowPanel(c.Table, c.refreshed(shown, state, message.Text)) // Showing cannot fail.
		return reply
	}
	return c.refused(message)
}

// refreshed is a private panel as the game now stands, under a line of text. It
// takes the place of a panel whose tap was refused, which must not end in
// nothing to tap.
func (c *Call) refreshed(shown present.Shown, state games.State, line string) chat.Message {
	if hand, err := c.Hand(shown.Table); err == nil {
		hand.Text = present.Lines(line, hand.Text)
		return hand
	}
	message := shown.Position(c.User.ID, state)
	message.Text = render.Clip(present.Lines(line, message.Text), present.LongestMessage)
	return message
}

// failure is for a fault of ours. Its details go to the log, not to the caller.
func (c *Call) failure(err error) chat.Reply {
	c.Log.Error("a request failed", "command", c.Command, "guild", c.Guild, "channel", c.Channel, "error", err)
	message := chat.Message{Text: c.Say("failure.other")}
	if errors.Is(err, store.ErrUnreadable) {
		message.Text = c.Say("failure.unreadable")
	}
	reply := c.refused(message)
	reply.Replace = false // the panel is as good as it was, and is needed for trying again
	return reply
}

func (c *Call) refused(message chat.Message) chat.Reply {
	if c.Kind == chat.Suggest {
		return chat.Reply{}
	}
	return chat.Reply{Message: &message, Replace: c.Private}
}
