package present

import (
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// Following is what a user's private panel becomes when the game has moved on: their
// hand, or else their controls. It has no picture of the board, which is beside it.
func (s Shown) Following(user string, state games.State) chat.Message {
	seat := s.SeatOf(user)
	switch {
	case s.Phase != table.Playing:
		return chat.Message{Text: s.say("panel.over")}
	case seat == games.Nobody:
		return chat.Message{Text: s.say("panel.left")}
	}
	var turn string
	if s.WaitsFor(user) {
		turn = s.say("panel.your_turn")
	}
	if s.Entry.Spec().Hands {
		hand, err := s.Panel(state.View(games.SeatedAt(seat)), render.Hand)
		if err != nil {
			return chat.Message{Text: s.say("panel.left")}
		}
		hand.Text = Lines(turn, hand.Text)
		return hand
	}
	if turn == "" {
		return chat.Message{Text: s.say("move.waiting_for", "Name", s.Scene.Name(s.ToMove[0]))}
	}
	view := state.View(games.Spectator())
	return chat.Message{Text: render.Clip(Lines(turn, s.status(view)), LongestMessage), Rows: s.gameControls(view)}
}
