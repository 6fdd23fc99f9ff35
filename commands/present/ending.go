package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/render"
)

// mostPlaced is how many seats an ending lists.
const mostPlaced = 8

func (s Shown) ending(view any) string {
	standings := s.placings(view)
	if standings == "" && !s.Cut {
		standings = s.Entry.Board.Status(view, s.Scene)
	}
	lines := []string{s.Result(), standings, s.ratings(), s.nextStrength()}
	if s.Entry.Spec().Chance {
		lines = append(lines, s.say("ending.seed", "Seed", s.Seed.Reveal()))
	}
	return Lines(lines...)
}

// Result says who won a finished game, and why.
func (s Shown) Result() string {
	if s.Reason == games.Aborted {
		return s.say("ending.aborted")
	}
	var winners []string
	for i, seat := range s.Seats {
		if seat.Place == 1 {
			winners = append(winners, s.Scene.Name(i))
		}
	}
	why := render.Reason(s.Scene.Language, s.Game, s.Reason)
	switch count := len(winners); {
	case len(s.Seats) == 1 && !s.Open:
		return s.say("ending.alone", "Reason", why)
	case count == 0:
		return s.say("ending.nobody", "Reason", why)
	case count == len(s.Seats) && count > 1 && s.Entry.Drawable(): // other games share the win
		return s.say("ending.draw", "Reason", why)
	case count > mostPlaced:
		return s.say("ending.many", "Count", count, "Reason", why)
	default:
		return s.say("ending.won", "Count", count, "Names", s.Scene.List(winners), "Reason", why)
	}
}

// placings ranks the seats on one line, each with what its place rests on. Between
// two in a game that counts nothing, the result has said it.
func (s Shown) placings(view any) string {
	var seats []int
	counted := false
	for i, seat := range s.Seats {
		if seat.Place > 0 {
			seats = append(seats, i)
			counted = counted || render.Standing(s.Entry.Board, i, view, s.Scene) != ""
		}
	}
	if len(seats) < 2 || len(seats) == 2 && !counted {
		return ""
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(s.Seats[a].Place, s.Seats[b].Place) })
	var places []string
	for _, i := range seats[:min(len(seats), mostPlaced)] {
		// Discord would take the line for a list, and indent it.
		places = append(places, fmt.Sprintf("%d\\. %s%s", s.Seats[i].Place, s.Scene.Name(i), s.grounds(i, view)))
	}
	return strings.Join(places, " · ")
}

// grounds explains a seat's place, in brackets: a computer's level if its name
// lacks it, that the player left, and the game's own count.
func (s Shown) grounds(seat int, view any) string {
	var parts []string
	if level := s.Seats[seat].Computer; level != "" {
		if word := s.say("level." + string(level)); !strings.Contains(s.Scene.PlainName(seat), word) {
			parts = append(parts, word)
		}
	}
	if s.Seats[seat].Left {
		parts = append(parts, s.say("standing.left"))
	}
	if standing := render.Standing(s.Entry.Board, seat, view, s.Scene); standing != "" {
		parts = append(parts, standing)
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

func (s Shown) endingButtons() []chat.Button {
	buttons := []chat.Button{s.button(Rematch, 0, chat.Primary), s.button(History, 0, chat.Plain)}
	switch {
	case s.Fixture != nil:
		buttons = buttons[1:]
	case slices.Contains([]games.Reason{games.Agreed, games.Aborted, games.Timeout}, s.Reason):
		slices.Reverse(buttons) // Accept or Claim had the first place, and a double tap must open no table.
	}
	if s.Entry.Judge != nil {
		buttons = append(buttons, s.button(Review, 0, chat.Plain))
	}
	return append(append(buttons, s.reportButtons()...), s.moreButton())
}
