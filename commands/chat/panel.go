package chat

// Panel makes a private reply follow a game. A user has one panel of each name in
// a lane, so the reply takes the place of their earlier one. When a board of a
// later [Board.Stage] has arrived, the panel is drawn again. If it then has
// controls, and the board or a minute's chat may lie below it, it moves to the foot of the channel.
//
// Only the request's token can reach a private message. That lasts 15 minutes and
// is never stored, so a panel may stop following at any time. Some button must
// therefore always give a new one.
type Panel struct {
	Lane  Lane
	Name  string
	Stage uint64 // that the reply shows

	// Beneath names a board that the request itself has brought about, perhaps of
	// another lane. If that is posted below the reply, the reply moves beneath it.
	Beneath LaneStage

	// Draw gives the panel as the game now stands, or nil to leave it as it is. It is
	// kept for as long as the token lasts, so it should hold on to little.
	Draw func() (*Message, error)
}

// LaneStage is a lane's board of some [Board.Stage], or a later one. The zero value is none.
type LaneStage struct {
	Lane  Lane
	Stage uint64
}
