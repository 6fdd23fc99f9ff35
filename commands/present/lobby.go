package present

import (
	"fmt"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

func (s Shown) lobby() chat.Message {
	if s.Phase == table.Over {
		return chat.Message{
			Text: Lines("**"+s.Title()+"**", s.say("lobby."+string(s.Reason))),
			Rows: Rows(s.moreButton()),
		}
	}
	invited, most := false, 1
	for seat, member := range s.Members() {
		invited, most = invited || member.Invited, max(most, len(s.Seats[seat].Members))
	}
	text := s.lobbyText(most)
	for ; most > 1 && render.Length(text) > LongestMessage; text = s.lobbyText(most) {
		most--
	}
	return chat.Message{Text: render.Clip(text, LongestMessage), Rows: s.lobbyRows(invited)}
}

// lobbyText names at most so many members of each team, and counts the rest.
func (s Shown) lobbyText(most int) string {
	lines := []string{s.say("lobby.heading", "Name", Mentions(s.Scene.Language, s.Host), "Game", s.say(s.Game+".name"))}
	for seat := range min(s.Size, len(s.Seats)+1) {
		lines = append(lines, fmt.Sprintf("%d. %s", seat+1, s.lobbySeat(seat, most)))
	}
	next := "lobby.starts_when_full"
	switch {
	case s.Teams && !s.Arranged:
		next = "lobby.starts_by_host"
	case s.Size > 2:
		next = "lobby.starts_either_way"
	}
	return Lines(append(lines, s.say(next, "Time", Relative(s.Clock.Deadline)), s.terms(), s.footer()+s.chosenOptions())...)
}

func (s Shown) lobbySeat(seat, most int) string {
	if seat >= len(s.Seats) {
		return s.say("lobby.free_seats", "Count", s.Size-seat)
	}
	if s.Seats[seat].Computer != "" {
		return s.Scene.Name(seat)
	}
	var people []string
	for _, member := range s.Seats[seat].Members {
		if member.Invited {
			people = append(people, s.say("lobby.invited", "Name", Mentions(s.Scene.Language, member.ID)))
		} else {
			people = append(people, render.Escape(render.Clip(member.Name, 32/len(s.Seats[seat].Members)+8)))
		}
	}
	if len(people) > most {
		people = append(people[:most], fmt.Sprint("+", len(people)-most))
	}
	if len(people) == 0 {
		people = []string{s.say("lobby.free")}
	}
	if s.Teams {
		return s.Scene.Name(seat) + ": " + strings.Join(people, ", ")
	}
	return people[0]
}

// chosenOptions lists the options, so that those who join know what they join.
func (s Shown) chosenOptions() string {
	var text strings.Builder
	for _, option := range s.Entry.Spec().Options {
		value, set := s.Options[option.Name]
		if !set || value == option.Default || value == s.defaultOf(option.Name) {
			continue
		}
		key := s.Game + ".option." + option.Name + "."
		switch option.Kind {
		case games.Choice:
			value = s.say(key + value)
		case games.Flag:
			value = s.say("flag." + value)
		default:
			value = render.Escape(render.OptionValue(s.Scene.Language, s.Game, option.Name, value))
		}
		fmt.Fprintf(&text, " · %s: %s", s.say(key+"name"), value)
	}
	return text.String()
}

func (s Shown) lobbyRows(invited bool) []chat.Row {
	var rows []chat.Row
	if invited {
		rows = Rows(s.button(Accept, 0, chat.Success), s.button(Decline, 0, chat.Plain))
	}
	var joins, others []chat.Button
	vacancy := len(s.Seats) < s.Size
	// Join keeps its place, or Leave would come under the finger that took the last seat.
	join := s.button(Join, 0, chat.Primary)
	join.Disabled = !vacancy && !s.Teams
	if !join.Disabled || s.Size > 2 {
		joins = append(joins, join)
	}
	for i, seat := range s.Seats {
		vacancy = vacancy || seat.Empty()
		if s.Teams && seat.Computer == "" {
			joins = append(joins, s.control(Join, uint64(i+1)).Button(s.Scene.PlainName(i), chat.Plain))
		}
	}
	others = append(others, s.button(Leave, 0, chat.Plain))
	if s.Teams || s.Size > 2 {
		others = append(others, s.button(Start, 0, chat.Success))
	}
	if vacancy && s.Entry.Choose != nil {
		others = append(others, s.button(Computer, uint64(s.Computers()+1), chat.Plain))
	}
	if s.Computers() > 0 && !s.Arranged {
		others = append(others, s.button(NoComputer, uint64(s.Computers()+1), chat.Plain))
	}
	if s.AnswerOnly {
		others = append(others, s.alertsButton())
	}
	others = append(others, s.moreButton())
	if !s.Teams {
		return append(rows, Rows(append(joins, others...)...)...)
	}
	return append(append(rows, Rows(joins...)...), Rows(others...)...)
}

// ChosenOptions lists the options that differ from a game's defaults, each after a dot.
func ChosenOptions(entry catalog.Entry, options games.Options, language words.Language) string {
	return Private(&table.Table{Game: entry.Spec().Name, Options: options}, entry, language, "").chosenOptions()
}
