package games

// AfterAct gives the state that an act would lead to, or reports that it cannot
// be done. The state itself is not changed, and the table's chance is not used,
// so any dice in the result are made up.
func AfterAct(game Game, state State, act Act, seat int) (after State, possible bool) {
	return try(game, state, Entry{Seat: seat, Act: act})
}

// AfterMove is [AfterAct] for a move.
func AfterMove(game Game, state State, move string, seat int) (after State, possible bool) {
	return try(game, state, Entry{Seat: seat, Move: move})
}

func try(game Game, state State, entry Entry) (State, bool) {
	saved, err := state.Save()
	if err != nil {
		return nil, false
	}
	copied, err := game.Load(saved)
	if err != nil {
		return nil, false
	}
	_, err = Match{copied, Scripted(nil, &dealtAgain{})}.redo(entry)
	return copied, err == nil
}
