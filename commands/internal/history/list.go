package history

import (
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render"
)

// listRoom is how much of a message the heading and the moves may fill.
const listRoom = 1900

func listMoves(c *router.Call, control present.Control) (chat.Reply, error) {
	p, err := load(c, control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	sheet, err := p.scoreSheet()
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Text: "**" + p.Title() + "** · " + render.Escape(p.Players())}
	if p.Phase == table.Over {
		message.Text += "\n" + p.Result()
	}
	lines := p.lines(sheet, true)
	if len(lines) == 0 {
		lines = []string{c.Say("history.no_moves")}
	}
	shown := lastLines(lines, listRoom-render.Length(message.Text))
	if len(shown) < len(lines) {
		whole := present.Lines(p.lines(sheet, false)...) + "\n"
		message.Text += "\n" + c.Say("history.cut")
		message.Files = []chat.File{{Name: p.fileName("txt"), Data: []byte(whole)}}
	}
	message.Text += "\n" + present.Lines(shown...)

	buttons := []chat.Button{present.Control{Verb: present.Step, Table: p.ID, Number: 1}.Button(c.Say("button.step"), chat.Primary)}
	if p.Phase == table.Over && p.Entry.Judge != nil {
		buttons = append(buttons, present.Control{Verb: present.Review, Table: p.ID}.Button(c.Say("button.review"), chat.Plain))
	}
	for _, format := range p.formats() {
		buttons = append(buttons, present.Control{Verb: present.Export, Table: p.ID, Text: format}.Button(strings.ToUpper(format), chat.Plain))
	}
	message.Rows = present.Rows(buttons...)
	if tables, err := c.Host.PastGames(c.Place.Key, c.User.ID, c.MaySee); err == nil && len(tables) > 1 {
		menu := &chat.Menu{ID: present.Control{Verb: present.OlderGame}.ID(), Prompt: c.Say("history.older")}
		for _, game := range c.SuggestGames("", tables) {
			menu.Items = append(menu.Items, chat.Item{Value: game.Value, Label: game.Label})
		}
		message.Rows = append(message.Rows, chat.Row{Menu: menu})
	}
	return c.Show(message)
}

// lastLines keeps as many lines from the end as fit in a length.
func lastLines(lines []string, room int) []string {
	first := len(lines)
	for ; first > 0; first-- {
		room -= render.Length(lines[first-1]) + 1
		if room < 0 {
			break
		}
	}
	return lines[first:]
}
