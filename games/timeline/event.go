package timeline

import (
	"encoding/json"
	"maps"
	"strconv"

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

// The text of an event is a JSON object. It holds the card's wording under each
// language's tag, since it is not yet known who will read it, and the rest under
// these keys, which no language has.
const (
	noteKey    = "#note"
	dayKey     = "#day"
	fromDayKey = "#from"
	toDayKey   = "#to"
)

// eventText packs what an event's numbers do not say of a card and of a gap.
func eventText(card games.Card, gap Gap) string {
	fields := map[string]string{}
	maps.Copy(fields, card.Text)
	if card.Note != "" {
		fields[noteKey] = card.Note
	}
	for key, day := range map[string]Day{dayKey: DateOf(card).Day, fromDayKey: gap.FromDay, toDayKey: gap.ToDay} {
		if day != 0 {
			fields[key] = strconv.Itoa(int(day))
		}
	}
	if len(fields) == 0 {
		return ""
	}
	packed, _ := json.Marshal(fields) // a map of strings always has a JSON form
	return string(packed)
}

// Told is what an event says of a card and of a gap.
type Told struct {
	Date       Date
	Text, Note string
	Gap        Gap
}

// ReadEvent unpacks an event for the reader of a language.
func ReadEvent(event games.Event, tag string) Told {
	var fields map[string]string
	if json.Unmarshal([]byte(event.Text), &fields) != nil {
		fields = nil
	}
	date := func(number int, key string) Date {
		if number >= len(event.Numbers) {
			return Date{}
		}
		day, _ := strconv.Atoi(fields[key]) // a missing day is 0
		return Date{event.Numbers[number], Day(day)}
	}
	told := Told{Date: date(0, dayKey), Text: games.Card{Text: fields}.In(tag), Note: fields[noteKey]}
	switch event.Kind {
	case Right, Wrong:
		told.Gap = Between(date(1, fromDayKey), date(2, toDayKey))
	case AnsweredRight, AnsweredWrong:
		told.Gap = Between(date(0, fromDayKey), date(1, toDayKey))
	}
	return told
}

// Wording is the text of the card that an event shows, in a language.
func Wording(event games.Event, tag string) string { return ReadEvent(event, tag).Text }
