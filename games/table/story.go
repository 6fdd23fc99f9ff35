package table

import (
	"slices"

	"spelbord/games"
)

// EventPrefix begins the kind of each event that is the table's own, and not
// its game's. The kind is also the key of its words.
const EventPrefix = "happened."

// longestStory is the most events that are kept for the board.
const longestStory = 40

// tell adds an event of the table's own, in the place of any like it.
func (v *Visit) tell(kind string, seat int) {
	v.dropEvents(kind)
	v.addEvents(games.Event{Kind: kind, Seat: seat})
}

func (v *Visit) dropEvents(kind string) {
	v.Recent = slices.DeleteFunc(v.Recent, func(e games.Event) bool { return e.Kind == kind })
}

func (v *Visit) addEvents(events ...games.Event) {
	v.Recent = append(v.Recent, events...)
	excess := max(len(v.Recent)-longestStory, 0)
	if own := v.OwnReveal(v.Recent); own >= 0 && own < excess {
		v.Recent[excess] = v.Recent[own]
	}
	v.Recent = v.Recent[excess:]
}

// OwnReveal is the index of the latest event that shows a person a card, or -1.
// However much the computers do after it, a story keeps that event.
func (t *Table) OwnReveal(events []games.Event) int {
	if t.Cards.Edition == "" {
		return -1
	}
	for i, event := range slices.Backward(events) {
		if event.Text != "" && event.Seat >= 0 && event.Seat < len(t.Seats) && t.Seats[event.Seat].Computer == "" {
			return i
		}
	}
	return -1
}

// noteRevealed keeps the cards that can be reported. While the board shows a
// person's own reveal, the computers' cards that follow do not take its place.
func (v *Visit) noteRevealed(played games.Played) {
	byComputer := played.Seat >= 0 && played.Seat < len(v.Seats) && v.Seats[played.Seat].Computer != ""
	if own := v.OwnReveal(v.Recent); byComputer && own >= 0 && v.Seats[v.Recent[own].Seat].Moved {
		return
	}
	v.Cards.Revealed = played.Revealed
}
