package present

import (
	"cmp"
	"fmt"
	"slices"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/render"
)

// mostPlaced is how many seats an ending lists.
const mostPlaced = 8

func (s Shown) ending(view any) string {
	lines := []string{s.Result()}
	if !s.Cut {
		lines = append(lines, s.Entry.Board.Status(view, s.Scene), s.placings())
	}
	lines = append(lines, s.ratings())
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

// placings ranks three or more. Between two, the result has said it.
func (s Shown) placings() string {
	if len(s.Seats) < 3 {
		return ""
	}
	var seats []int
	for i, seat := range s.Seats {
		if seat.Place > 0 {
			seats = append(seats, i)
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(s.Seats[a].Place, s.Seats[b].Place) })
	var places []string
	for _, i := range seats[:min(len(seats), mostPlaced)] {
		// Discord would renumber a real list, and so hide a shared place.
		places = append(places, fmt.Sprintf("%d\\. %s", s.Seats[i].Place, s.Scene.Name(i)))
	}
	return Lines(places...)
}

func (s Shown) endingButtons() []chat.Button {
	buttons := []chat.Button{s.button(Rematch, 0, chat.Primary), s.button(History, 0, chat.Plain)}
	if s.Fixture != nil {
		buttons = buttons[1:]
	}
	if s.Entry.Review != nil {
		buttons = append(buttons, s.button(Review, 0, chat.Plain))
	}
	return append(append(buttons, s.reportButtons()...), s.moreButton())
}
