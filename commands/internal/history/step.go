package history

import (
	"math"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
)

// position is a game as a spectator saw it after one step.
type position struct {
	view   any
	events []games.Event
	at     games.Numbered
}

// positions replays a game. Only those that are wanted, by their number from 1,
// get their view.
func (p past) positions(wanted func(number int) bool) (all []position, err error) {
	err = p.replay(func(state games.State, played games.Played, at games.Numbered) {
		switch {
		case played.Sealed:
		case wanted(len(all) + 1):
			all = append(all, position{state.View(games.Spectator()), played.Events, at})
		default:
			all = append(all, position{})
		}
	})
	return all, err
}

// moveName says which move led to a position, as the list of moves numbers it.
func (p past) moveName(at games.Numbered) string {
	if at.Number == 0 {
		return p.partName(at.Before.Part)
	}
	return dotted(p.partName(at.Before.Part), p.Scene.Say("history.move", "Number", at.Number))
}

// dotted joins the parts of a heading that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// showStep shows one position of a game, with buttons to the others.
func showStep(c *router.Call, control present.Control) (chat.Reply, error) {
	p, err := load(c, control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	number := int(min(control.Number, math.MaxInt32))
	positions, err := p.positions(func(n int) bool { return n == number })
	if err != nil {
		return chat.Reply{}, err
	}
	if number < 1 || number > len(positions) {
		return chat.Reply{}, games.Refuse("stale_choice")
	}
	here := positions[number-1]
	heading := c.Say("history.position", "Title", p.Title(), "Number", number, "Last", len(positions))
	reply := chat.Message{Text: present.Lines(dotted(heading, p.moveName(here.at)), p.Story(here.events, 900))}
	if !c.NoPictures() {
		reply.Files = []chat.File{p.Picture(here.view)}
	}
	if c.NoPictures() || c.Settings.Habits.TextBoard {
		reply.Embeds = []chat.Embed{{Text: p.Entry.Board.Text(here.view, p.Scene)}}
	}
	var buttons []chat.Button
	for _, step := range []struct {
		name string
		to   int
	}{{"first", 1}, {"back", number - 1}, {"on", number + 1}, {"leap", number + 10}, {"last", len(positions)}} {
		to := min(max(step.to, 1), len(positions))
		button := present.Control{Verb: present.Step, Table: p.ID, Number: uint64(to), Text: step.name}.Button(c.Say("button.step."+step.name), chat.Plain)
		button.Disabled = to == number
		buttons = append(buttons, button)
	}
	reply.Rows = present.Rows(append(buttons, present.Control{Verb: present.History, Table: p.ID}.Button(c.Say("button.history"), chat.Plain))...)
	return c.Show(reply)
}
