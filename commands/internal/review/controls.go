package review

import (
	"slices"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/review/reviewchart"
	"spelbord/commands/present"
	"spelbord/games/review"
	"spelbord/render"
)

// filter says whose mistakes the reader is going through. It is a control's number.
type filter uint64

const everybody filter = 0

func only(seat int) filter { return filter(seat + 1) }

func (r reviewed) mistakes(whose filter) []review.Mistake {
	return slices.DeleteFunc(slices.Clone(r.report.Mistakes), func(m review.Mistake) bool {
		return whose != everybody && whose != only(m.Seat)
	})
}

// to leads to a mistake's page. The name tells apart two controls that lead to the same.
func (r reviewed) to(whose filter, m review.Mistake, name string) present.Control {
	return present.Control{Verb: present.Review, Table: r.ID, Number: uint64(whose), Text: strconv.Itoa(m.Turn) + "." + name}
}

func (r reviewed) toSummary(name string) present.Control {
	return present.Control{Verb: present.Review, Table: r.ID, Text: "." + name}
}

func (r reviewed) summaryControls() []chat.Row {
	say, all := r.Scene.Say, r.report.Mistakes
	moves := present.Control{Verb: present.History, Table: r.ID}.Button(say("button.history"), chat.Plain)
	if len(all) == 0 {
		return present.Rows(moves)
	}
	back := r.toSummary("back").Button(say("button.step.back"), chat.Plain)
	back.Disabled = true // It keeps Next in the same place on every page.
	rows := present.Rows(back, r.to(everybody, all[0], "on").Button(say("button.step.on"), chat.Primary), moves)
	var sides []chat.Button
	for seat := range r.report.Sides {
		if own := r.mistakes(only(seat)); len(own) > 0 && len(own) < len(all) {
			label := say("review.button.only", "Name", r.Scene.PlainName(seat), "Count", len(own))
			sides = append(sides, r.to(only(seat), own[0], "only").Button(label, chat.Plain))
		}
	}
	return slices.Concat(rows, present.Rows(sides...), r.menu())
}

func (r reviewed) pageControls(whose filter, page int) []chat.Row {
	say, all := r.Scene.Say, r.mistakes(whose)
	back := r.toSummary("back")
	if page > 0 {
		back = r.to(whose, all[page-1], "back")
	}
	next := r.to(whose, all[min(page+1, len(all)-1)], "on").Button(say("button.step.on"), chat.Primary)
	next.Disabled = page == len(all)-1
	return present.Rows(
		back.Button(say("button.step.back"), chat.Plain), next, r.toSummary("first").Button(say("review.button.summary"), chat.Plain),
	)
}

// menu lists the mistakes, or the costliest if there are too many.
func (r reviewed) menu() []chat.Row {
	all := r.report.Costliest()
	if len(all) < 2 {
		return nil
	}
	menu := &chat.Menu{ID: present.Control{Verb: present.Pick, Table: r.ID}.ID(), Prompt: r.Scene.Say("review.menu")}
	all = all[:min(len(all), limits.MenuItems)]
	slices.SortFunc(all, func(a, b review.Mistake) int { return a.Turn - b.Turn })
	for _, m := range all {
		control := r.to(everybody, m, "menu")
		move := r.notation(m.Turn, r.turns[m.Turn].Move)
		detail := r.Scene.Say("review.menu.detail", "Move", move, "Best", reviewchart.Percent(m.Best), "Played", reviewchart.Percent(m.Played))
		if !chanceFell(m) {
			detail = move
		}
		menu.Items = append(menu.Items, chat.Item{
			Value: string(control.Verb) + ":" + control.Text,
			Label: render.Clip(r.headline(m, r.Scene.PlainName(m.Seat)), limits.ItemText), Detail: render.Clip(detail, limits.ItemText),
		})
	}
	return []chat.Row{{Menu: menu}}
}
