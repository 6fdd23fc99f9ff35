// Package plan is /plan: the conditional moves that a player leaves for their next turns.
package plan

import (
	"errors"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

const longestPlanText = 500

// Command is /plan.
func Command() router.Command {
	return router.Command{
		Name: "plan", Access: router.Access{Needs: place.Tables},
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
		if err == nil && strings.TrimSpace(text) != "" {
			err = addPlans(c, v, text)
		}
		if err == nil {
			plans, err = v.Plans(c.User.ID)
		}
		return err
	})
	if bad := (table.BadPlan{}); errors.As(err, &bad) && len(bad.Choices) > 0 {
		return offerPlanned(c, bad)
	}
	if err != nil || len(plans) == 0 {
		return c.Done(err, "plan.none")
	}
	return listPlans(c, plans)
}

func addPlans(c *router.Call, v *table.Visit, text string) error {
	if _, err := v.Plans(c.User.ID); err != nil {
		return err
	}
	if v.WaitsFor(c.User.ID) {
		return games.Refuse("plan_own_turn")
	}
	entry, err := host.GameOf(v.Table)
	if err != nil {
		return err
	}
	state, err := v.Position()
	if err != nil {
		return err
	}
	reader, typed := planReader{entry, render.Scene{Language: c.Language}, state}, Lines(text)
	if len(typed) == 0 {
		return games.Refuse("plan_pairs")
	}
	for _, phrases := range typed {
		lines, err := reader.read(phrases)
		for i := 0; i < len(lines) && err == nil; i++ {
			err = v.Plan(c.User.ID, lines[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// planned writes planned moves in the caller's language.
func planned(c *router.Call, moves []string) ([]string, error) {
	shown, state, err := c.Shown(c.Table)
	if err != nil {
		return nil, err
	}
	view, written := state.View(games.Spectator()), make([]string, len(moves))
	for i, move := range moves {
		written[i] = render.Escape(render.Notation(shown.Entry.Board, view, move, shown.Scene))
	}
	return written, nil
}

// offerPlanned refuses a planned move, and names the moves that it may have stood for.
func offerPlanned(c *router.Call, bad table.BadPlan) (chat.Reply, error) {
	choices, err := planned(c, bad.Choices)
	if err != nil {
		return chat.Reply{}, err
	}
	why, _ := render.Refusal(c.Language, c.Game, bad.Refusal)
	return c.Show(chat.Message{Text: present.Lines(
		c.Say("plan.bad_move", "Move", render.Escape(bad.Move), "Why", why), c.Say("plan.choices", "Moves", strings.Join(choices, ", ")),
	)})
}

func listPlans(c *router.Call, plans [][]string) (chat.Reply, error) {
	var lines []string
	for _, plan := range plans {
		moves, err := planned(c, plan)
		if err != nil {
			return chat.Reply{}, err
		}
		var pairs []string
		for pair := range slices.Chunk(moves, 2) {
			pairs = append(pairs, c.Say("plan.pair", "If", pair[0], "Then", pair[1]))
		}
		lines = append(lines, "- "+strings.Join(pairs, ", "))
	}
	if slices.ContainsFunc(plans, func(plan []string) bool { return len(plan) > 2 }) {
		lines = append(lines, c.Say("plan.in_turn"))
	}
	return c.Show(chat.Message{
		Embeds: []chat.Embed{{Title: c.Say("plan.title"), Text: render.Clip(present.Lines(lines...), present.LongestEmbed)}},
		Rows:   present.Rows(present.Control{Verb: present.Unplan, Table: c.Table.ID}.Button(c.Say("button.unplan"), chat.Plain)),
	})
}
