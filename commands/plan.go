package commands

import (
	"regexp"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

const longestPlanText = 500

func planCommand() router.Command {
	return router.Command{
		Name: "plan", Access: atTables(),
		Options: []chat.Option{
			router.Option("option.plan.moves", chat.Option{Min: 1, Max: longestPlanText}),
			router.Option("option.plan.clear", chat.Option{Kind: chat.FlagOption}),
		},
		Run: func(c *router.Call) (chat.Reply, error) {
			return changePlans(c, 0, c.Options["clear"] == "true", c.Options["moves"])
		},
		Clicks: router.Clicks{present.Unplan: func(c *router.Call, control present.Control) (chat.Reply, error) {
			return changePlans(c, control.Table, true, "")
		}},
	}
}

// changePlans changes the caller's conditional moves, and lists them.
func changePlans(c *router.Call, id uint64, wipe bool, text string) (chat.Reply, error) {
	if render.Length(text) > longestPlanText {
		return chat.Reply{}, games.Refuse("option_length", "Option", "moves", "Max", longestPlanText)
	}
	var plans [][]string
	err := c.Change(id, func(v *table.Visit) (err error) {
		if wipe {
			err = v.ClearPlans(c.User.ID)
		}
		for _, line := range planLines(text) {
			if err == nil {
				err = v.Plan(c.User.ID, line)
			}
		}
		if err == nil {
			plans, err = v.Plans(c.User.ID)
		}
		return err
	})
	if err != nil || len(plans) == 0 {
		return c.Done(err, "plan.none")
	}
	var lines []string
	for _, plan := range plans {
		var pairs []string
		for pair := range slices.Chunk(plan, 2) {
			pairs = append(pairs, c.Say("plan.pair", "If", render.Escape(pair[0]), "Then", render.Escape(pair[1])))
		}
		lines = append(lines, "- "+strings.Join(pairs, ", "))
	}
	return c.Show(chat.Message{
		Embeds: []chat.Embed{{Title: c.Say("plan.title"), Text: render.Clip(present.Lines(lines...), present.LongestEmbed)}},
		Rows:   present.Rows(present.Control{Verb: present.Unplan, Table: c.Table.ID}.Button(c.Say("button.unplan"), chat.Plain)),
	})
}

var moveNumber = regexp.MustCompile(`^\d*(\.|…)+`)

// planLines reads "if Nf3 then d5, if c4 then e6; e4 c5" as lines of moves.
func planLines(text string) [][]string {
	var filler []string
	for _, language := range words.Languages() {
		filler = append(filler, strings.Fields(language.Say("plan.filler_words"))...)
	}
	var lines [][]string
	for _, typed := range strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		var line []string
		for _, word := range strings.Fields(strings.ReplaceAll(typed, ",", " ")) {
			if word = moveNumber.ReplaceAllString(word, ""); word != "" && !slices.Contains(filler, strings.ToLower(word)) {
				line = append(line, word)
			}
		}
		if strings.TrimSpace(typed) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
