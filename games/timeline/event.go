package timeline

import (
	"encoding/json"

	"spelbord/games"
)

// The kinds of event, with their numbers. Those that show a card have its year
// first, and their [Wording] is the card's.
const (
	Dealt     = "dealt"     // a timeline's first card
	Right     = "right"     // a card, and the two ends of the gap that was chosen
	Wrong     = "wrong"     // the same
	TooLate   = "too_late"  // a card that got no answer
	Revealed  = "revealed"  // a party's card, and how many answered
	Begins    = "begins"    // the seat won the lot
	Continues = "continues" // the seat risks another card
	Dawdled   = "dawdled"   // time ran out before the seat chose
	Secured   = "secured"   // how many cards, and the new score
	Lost      = "lost"      // how many unsecured cards
	Reached   = "reached"   // the target
	Decider   = "decider"   // the seats that place one more card each
	Dropped   = "dropped"   // the seat is out of the decider
	Absent    = "absent"    // how many turns in a row the seat missed, for which it is out
	LifeLost  = "life_lost" // how many lives remain

	// A party's answers: the two ends of a gap, then the seats that chose it.
	AnsweredRight = "answered_right"
	AnsweredWrong = "answered_wrong"
	AnsweredElse  = "answered_else" // how many chose the remaining gaps
)

// The game's own reasons for ending.
const (
	outOfCards games.Reason = "exhausted"
	outOfLives games.Reason = "lives"
	deserted   games.Reason = "deserted"
)

// Wording is the text of the card that an event shows, in a language.
func Wording(event games.Event, tag string) string {
	var card games.Card
	if json.Unmarshal([]byte(event.Text), &card.Text) != nil {
		return ""
	}
	return card.In(tag)
}

// wordings packs a card's text in every language into the one text of an event,
// since it is not yet known who will read it.
func wordings(card games.Card) string {
	packed, _ := json.Marshal(card.Text) // a map of strings always has a JSON form
	return string(packed)
}
