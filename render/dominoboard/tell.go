package dominoboard

import (
	"slices"
	"strconv"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/render"
)

// Tell implements [render.Board].
func (Board) Tell(event games.Event, scene render.Scene) string {
	say := func(kind string, args ...any) string {
		return scene.Say("domino.event."+kind, append(args, "Name", scene.Name(event.Seat))...)
	}
	tile := func(digits int) string { return domino.NewTile(digits/10, digits%10).String() }
	n := event.Numbers
	switch event.Kind {
	case domino.EventRolled, domino.EventCounted, domino.EventPenalised:
		return say(event.Kind, "Results", results(n, strconv.Itoa, scene))
	case domino.EventPicked:
		return say(event.Kind, "Results", results(n, tile, scene))
	case domino.EventDealt:
		return say(event.Kind, "Round", n[0], "Count", n[1])
	case domino.EventLed, domino.EventLaid:
		kind, args := event.Kind, []any{"Tile", tile(n[0]), "Count", n[1], "End", n[len(n)-1]}
		if n[1] > 0 {
			kind += "_scored"
		}
		return say(kind, args...)
	case domino.EventSpinner:
		return say(event.Kind, "Tile", tile(n[0]))
	case domino.EventSpinnerOpen, domino.EventDrew, domino.EventRoundWon:
		return say(event.Kind, "Count", n[0])
	case domino.EventLot, domino.EventSkipped, domino.EventOut, domino.EventBlocked,
		domino.EventRoundTied, domino.EventGameTied, domino.EventLeft:
		return say(event.Kind)
	}
	return ""
}

// results lists seats and their values, which come in turn.
func results(numbers []int, write func(int) string, scene render.Scene) string {
	var entries []string
	for pair := range slices.Chunk(numbers, 2) {
		entries = append(entries, scene.Name(pair[0])+" "+write(pair[1]))
	}
	return scene.List(entries)
}
