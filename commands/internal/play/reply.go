package play

import (
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/gameclock"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// tellOpened says that a table is open, and how the options that were typed freely were understood.
func tellOpened(c *router.Call, t *table.Table, opened string) (chat.Reply, error) {
	entry, err := host.GameOf(t)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{opened, gameclock.Understood(c, t.Timing)}
	if _, given := c.Options["pace"]; given && t.Open {
		lines = append(lines, c.Say("quiz.read_pace", "Span", present.Span(c.Language, t.Pace)))
	} else if given {
		lines = append(lines, c.Say("read.pace", "Span", present.Span(c.Language, t.Pace)))
	}
	for _, own := range entry.Spec().Options {
		// A choice of cards is left to the board, which has it in the reader's words.
		if value := t.Options[own.Name]; own.Kind == games.Text && !entry.Spec().Cards && value != "" && strings.TrimSpace(c.Options[own.Name]) != "" {
			lines = append(lines, c.Say("read.option", "Option", c.Say(t.Game+".option."+own.Name+".name"), "Value", render.Escape(value)))
		}
	}
	if t.Quiz.Hosted {
		lines = append(lines, c.Say("quiz.you_host"))
	}
	lines = append(lines, decks.DescribeChoice(c, t))
	return c.Show(chat.Message{Text: present.Lines(lines...)})
}
