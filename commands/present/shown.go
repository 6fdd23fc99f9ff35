// Package present makes the messages that show a table: its lobby, its board,
// its ending and its private panels. It is given views, and changes nothing.
package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/internal/place"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// Shown is a table as one reader is shown it.
type Shown struct {
	*table.Table
	Entry catalog.Entry
	Scene render.Scene

	Confirms bool // the reader confirms their tapped moves
}

// Public shows a table to its channel, in its own language.
func Public(t *table.Table, entry catalog.Entry) Shown {
	s := Private(t, entry, words.Language(t.Language), "")
	// The one board faces the person whose move it is, or else the first person.
	seats := slices.Clone(t.ToMove)
	for seat := range t.Seats {
		seats = append(seats, seat)
	}
	for _, seat := range seats {
		if seat >= 0 && len(t.Seats[seat].Members) > 0 {
			s.face(seat, &t.Seats[seat].Members[0])
			break
		}
	}
	return s
}

// Private shows a table to one user, in their language and from their side.
func Private(t *table.Table, entry catalog.Entry, language words.Language, user string) Shown {
	s := Shown{Table: t, Entry: entry, Scene: render.Scene{Language: language, Names: Names(t, language)}}
	for _, seat := range t.Seats {
		s.Scene.Computers = append(s.Scene.Computers, seat.Computer != "")
	}
	s.face(t.Find(user))
	return s
}

func (s *Shown) face(seat int, member *table.Member) {
	if member != nil && !member.Habits.FixedSide {
		s.Scene.Facing = seat
	}
}

// Names gives each seat its name, not escaped.
func Names(t *table.Table, language words.Language) []string {
	names := make([]string, len(t.Seats))
	var computers []int
	for i, seat := range t.Seats {
		switch {
		case t.Fixture != nil && t.Fixture.Computers[i] != 0:
			names[i] = ComputerName(language, t.Fixture.Computers[i])
		case seat.Computer != "":
			names[i] = language.Say("seat.computer", "Level", language.Say("level."+string(seat.Computer)))
			computers = append(computers, i)
		case t.Teams:
			names[i] = language.Say("seat.team", "Number", i+1)
		case seat.Members[0].ID == "":
			names[i] = language.Say("seat.former")
		default:
			names[i] = seat.Members[0].Name
		}
	}
	for n, i := range computers {
		if len(computers) > 1 {
			names[i] = ComputerName(language, n+1)
		}
	}
	return names
}

// ComputerName names one of several computers, counted from 1. It gets a letter,
// since a number would run into the scores and dice that follow a name.
func ComputerName(language words.Language, number int) string {
	return language.Say("seat.lettered_computer", "Letter", string(rune('A'+number-1)))
}

func (s Shown) say(key string, args ...any) string { return s.Scene.Say(key, args...) }

// Title is the game's name and the table's number.
func (s Shown) Title() string {
	return s.say("table.title", "Game", s.say(s.Game+".name"), "Number", s.ID)
}

// mostNamed is how many seats a line about a table names.
const mostNamed = 4

// Players names a table's seats in plain text.
func (s Shown) Players() string {
	var names []string
	for seat := range min(len(s.Seats), mostNamed) {
		names = append(names, s.Scene.PlainName(seat))
	}
	if len(s.Seats) > mostNamed {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// Summary is one line about a table for a list: where it is, who plays, and
// what it waits for.
func (s Shown) Summary() string {
	state := s.say("summary.until", "Time", Relative(s.Clock.Deadline))
	switch {
	case s.Thread != nil:
		state = s.say("summary.thread")
	case s.Phase == table.Lobby:
		state = s.say("summary.lobby", "Time", Relative(s.Clock.Deadline))
	case s.Clock.Stopped != 0:
		state = s.say("summary.stopped")
	case s.Clock.Deadline == 0:
		state = s.say("summary.thinking")
	}
	return fmt.Sprintf("[%s](%s) %s · %s · %s", s.Title(), s.Link(), s.where(), render.Clip(render.Escape(s.company()), longestThreadName), state)
}

// where names the table's channel. Only a server's channels have a name to mention.
// A thread's name would say the rest of the summary again, so its parent is named,
// unless the thread is a fixture's, whose name adds the round.
func (s Shown) where() string {
	switch {
	case place.IsDirect(s.Guild):
		return s.say("anywhere.in_direct")
	case place.Server(s.Guild) == "":
		return s.say("anywhere.in_chat")
	case s.Fixture != nil:
		return "<#" + cmp.Or(s.Channel, s.Parent) + ">"
	}
	return "<#" + cmp.Or(s.Parent, s.Channel) + ">"
}

// Link is the address of the table's board, or of where it will be.
func (s Shown) Link() string {
	link := "https://discord.com/channels/" + cmp.Or(place.Server(s.Guild), "@me") + "/" + cmp.Or(s.Channel, s.Parent)
	if s.Board.Message != "" {
		link += "/" + s.Board.Message
	}
	return link
}

// seatName is a seat's name in a message, with its role if it has one.
func (s Shown) seatName(name string, seat int, view any) string {
	if role := s.Entry.Board.Role(seat, view, s.Scene); role != "" {
		return name + " (" + role + ")"
	}
	return name
}
