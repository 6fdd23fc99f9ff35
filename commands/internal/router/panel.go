package router

import (
	"errors"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// ShowPanel is [Call.Show] for a hand or a half-made move. The message takes the place
// of the caller's earlier panel at that table, and follows the game from then on.
func (c *Call) ShowPanel(t *table.Table, message chat.Message) (chat.Reply, error) {
	reply, err := c.Show(message)
	if t.Open { // Loading a whole crowd for each of its panels would be too slow: see quiz.Follow.
		return reply, err
	}
	h, ref, user, language := c.Host, host.Ref{Guild: t.Guild, ID: t.ID}, c.User.ID, c.Language
	stage, revision, choosing := present.Stage(t), t.Revision, t.WaitsFor(user)
	reply.Panel = &chat.Panel{Lane: chat.Lane(t.ID), Name: "panel", Stage: stage, Draw: func() (*chat.Message, error) {
		later, err := h.Table(ref)
		if _, deleted := errors.AsType[*games.Refusal](err); deleted {
			return &chat.Message{Text: language.Say("panel.over")}, nil
		}
		if err != nil {
			return nil, err
		}
		_, stale := later.MayMove(user, revision)
		if present.Stage(later) == stage || choosing && stale == nil {
			return nil, nil // What the owner was choosing from still holds.
		}
		entry, state, err := host.Position(later)
		if err != nil {
			return nil, err
		}
		return new(present.Private(later, entry, language, user).Following(user, state)), nil
	}}
	return reply, err
}
