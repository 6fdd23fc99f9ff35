package present

import (
	"slices"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

// This file has what is shown only at a table that is [table.Table.AnswerOnly].

// The verbs of such tables.
const (
	Refresh Verb = "refresh"
	Alerts  Verb = "alerts" // 0, "on" or "off"; without a text it says how they stand
)

// terms says, in one line as the table opens, what the bot cannot do here. A table
// that had no lobby says it until its player has moved.
func (s Shown) terms() string {
	switch {
	case !s.AnswerOnly || s.Phase == table.Over || s.Open:
		return ""
	case s.Phase == table.Lobby:
		return s.say("anywhere.terms")
	case len(s.Seats) > 1 && len(s.Everyone()) == 1 && s.Computers() == len(s.Seats)-1 && !slices.ContainsFunc(s.Seats, personMoved):
		return s.say("anywhere.terms_alone")
	}
	return ""
}

func personMoved(seat table.Seat) bool { return seat.Moved && seat.Computer == "" }

func (s Shown) alertsButton() chat.Button { return s.button(Alerts, 0, chat.Plain) }

// seedsHash is for the More panel, since the hash may have had no message of its own.
func (s Shown) seedsHash() string {
	if !s.AnswerOnly || !s.Entry.Spec().Chance {
		return ""
	}
	return s.say("notice.commitment", "Number", s.ID, "Hash", s.Seed.Commitment())
}

// buttonsForCommands are what the More panel adds for a player who may have no commands.
func (s Shown) buttonsForCommands() []chat.Button {
	if !s.AnswerOnly {
		return nil
	}
	return []chat.Button{s.alertsButton(), Control{Verb: Privacy, Text: "show"}.Button(s.say("anywhere.privacy"), chat.Plain)}
}
