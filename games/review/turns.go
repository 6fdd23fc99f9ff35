package review

import "spelbord/games"

// Turn is a position, and the step that was taken from it. A game's last turn is
// its final position, which has no step.
type Turn[V any] struct {
	View V // that of the step's seat
	Step
}

// Step is one entry of a game's log.
type Step struct {
	Seat   int
	Move   string // empty for an act, such as leaving the game
	Events []games.Event

	// Part and Number are the step's place, as the list of moves has it.
	Part, Number int
}

// Turns replays a game.
func Turns(game games.Game, setup games.Setup, seed games.Seed, log []games.Entry) (turns []Turn[any], err error) {
	var numbering games.Numbering
	_, err = games.Replay(game, setup, seed, log, func(state games.State, played games.Played) {
		at := numbering.Add(state, played.Entry)
		if last := len(turns) - 1; last >= 0 {
			turns[last].Step = Step{played.Seat, played.Move, played.Events, at.Before.Part, at.Number}
		}
		viewer := games.Spectator()
		if next := len(turns) + 1; next < len(log) && log[next].Act == "" {
			viewer = games.SeatedAt(log[next].Seat)
		}
		turns = append(turns, Turn[any]{state.View(viewer), Step{Seat: games.Nobody}})
	})
	return turns, err
}
