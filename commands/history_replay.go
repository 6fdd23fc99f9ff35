package commands

import (
	"fmt"
	"math"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// position is a game as a spectator saw it after one step.
type position struct {
	view   any
	events []games.Event
}

// positions replays a game. Only those that are wanted, by their number from 1,
// get their view.
func (p past) positions(wanted func(number int) bool) (all []position, err error) {
	_, err = games.Replay(p.Entry.Game, p.Setup(), p.Seed, p.log, func(state games.State, played games.Played) {
		switch {
		case played.Sealed:
		case wanted(len(all) + 1):
			all = append(all, position{state.View(games.Spectator()), played.Events})
		default:
			all = append(all, position{})
		}
	})
	return all, err
}

// showStep shows one position of a game, with buttons to the others.
func showStep(c *router.Call, control present.Control) (chat.Reply, error) {
	p, err := loadPast(c, control.Table)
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
	at := positions[number-1]
	heading := c.Say("history.position", "Title", p.Title(), "Number", number, "Last", len(positions))
	reply := chat.Message{Text: present.Lines(heading, p.Story(at.events, 900))}
	if !c.NoPictures() {
		reply.Files = []chat.File{p.Picture(at.view)}
	}
	if c.NoPictures() || c.Settings.Habits.TextBoard {
		reply.Embeds = []chat.Embed{{Text: p.Entry.Board.Text(at.view, p.Scene)}}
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

// review shows each player's costliest moves, with the better one on a picture.
func review(c *router.Call, control present.Control) (chat.Reply, error) {
	p, err := loadPast(c, control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.Phase != table.Over || p.Entry.Review == nil {
		return chat.Reply{}, games.Refuse("no_review")
	}
	if err := c.Spend(router.HeavyCost); err != nil {
		return chat.Reply{}, err
	}
	slips, err := c.Host.Review(c.Ctx, p.Table, p.log)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Message{Text: c.Say("review.heading", "Title", p.Title())}
	numbers := message.NewPrinter(language.Make(string(c.Language)))
	for seat, worst := range slips {
		p.Scene.Facing = seat
		if len(worst) == 0 {
			reply.Text += "\n" + c.Say("review.flawless", "Name", p.Scene.Name(seat))
		}
		for _, slip := range worst {
			label := func(move string) string { return render.Escape(p.Entry.Board.Label(slip.View, move, p.Scene)) }
			embed := chat.Embed{Text: c.Say("review.slip", "Name", p.Scene.Name(seat), "Number", slip.Number,
				"Played", label(slip.Played), "Better", label(slip.Better),
				"Cost", c.Say(p.Game+".cost", "Cost", numbers.Sprintf("%.2f", slip.Cost)))}
			if c.NoPictures() {
				reply.Text += "\n" + embed.Text
				continue
			}
			file := p.Pointed(slip.View, slip.Better)
			file.Name = fmt.Sprintf("review%d.png", len(reply.Files)+1)
			embed.Image = file.Name
			reply.Files, reply.Embeds = append(reply.Files, file), append(reply.Embeds, embed)
		}
	}
	return c.Show(reply)
}
