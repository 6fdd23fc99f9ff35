package commands

import (
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/prerender"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
)

// tapMove plays a tapped move. For a player who confirms their moves in slow games, it
// shows the move first. Nothing is stored until they confirm it.
func tapMove(c *router.Call, renderer *prerender.Renderer, control present.Control) (chat.Reply, error) {
	revision := max(control.Number, 1)
	if !c.Settings.Confirm {
		return makeMove(c, renderer, control.Table, revision, control.Text)
	}
	shown, state, err := c.Glance(control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	if shown.Open || !shown.Slow() {
		return makeMove(c, renderer, control.Table, revision, control.Text)
	}
	seat, err := shown.MayMove(c.User.ID, revision)
	if err != nil {
		return chat.Reply{}, err
	}
	move, err := state.Read(seat, control.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	c.Host.PanelOpened(shown.Table, c.User.ID)
	return c.ShowPanel(shown.Table, shown.Preview(c.User.ID, state.View(games.SeatedAt(seat)), move, c.Stamp()))
}

func confirmMove(c *router.Call, renderer *prerender.Renderer, control present.Control) (chat.Reply, error) {
	stamp, move, _ := strings.Cut(control.Text, ":")
	if c.Hasty(stamp) {
		return chat.Reply{}, nil
	}
	return makeMove(c, renderer, control.Table, max(control.Number, 1), move)
}

// cancelMove puts the player's choice of moves in the place of the one that was shown.
func cancelMove(c *router.Call, control present.Control) (chat.Reply, error) {
	shown, state, _, err := loadAsMover(c, control.Table, max(control.Number, 1))
	if err != nil {
		return chat.Reply{}, err
	}
	if shown.Entry.Spec().Hands {
		return showHand(c, control.Table)
	}
	return c.ShowPanel(shown.Table, shown.Position(c.User.ID, state))
}
