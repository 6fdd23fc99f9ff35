package decks

import (
	"cmp"
	"fmt"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/timelineboard"
	"spelbord/store"
)

func reportCard(c *router.Call, control present.Control) (chat.Reply, error) {
	if err := c.Spend(router.HintCost); err != nil {
		return chat.Reply{}, err
	}
	card, err := c.Host.ReportAs(c.User.ID, c.Here(control.Table), int(control.Number))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Tell("decks.reported", "Card", cardLine(c, card))
}

func runReports(c *router.Call) (chat.Reply, error) {
	if c.Options["clear"] == "true" {
		return clearAndList(c, func(store.Report) bool { return true })
	}
	return listReports(c, "")
}

// clickClear clears the card that was picked, or all that were shown. A report
// that has come since the list was made stays.
func clickClear(c *router.Call, control present.Control) (chat.Reply, error) {
	return clearAndList(c, func(report store.Report) bool {
		if c.Picked != "" {
			return reportValue(report) == c.Picked
		}
		return report.Last <= table.Instant(control.Number)
	})
}

func clearAndList(c *router.Call, picks func(store.Report) bool) (chat.Reply, error) {
	count, err := clearReports(c, picks)
	if err != nil {
		return chat.Reply{}, err
	}
	return listReports(c, c.Say("decks.cleared", "Count", count))
}

// reportValue names a reported card in a menu. It has the year too, since the
// ID may be another card's once the deck is replaced.
func reportValue(report store.Report) string {
	return fmt.Sprintf("%d:%d:%s", report.Card.ID, report.Card.Year, report.Deck)
}

// people counts who have reported a card. The taps from before people were told
// apart may all have been one person's.
func people(report store.Report) int { return len(report.By) + min(report.Times, 1) }

// listReports lists the cards that most people doubt first, and then a line of news.
func listReports(c *router.Call, news string) (chat.Reply, error) {
	reports, err := storedReports(c)
	if err != nil || len(reports) == 0 && news == "" {
		return c.Done(err, "decks.no_reports")
	}
	if len(reports) == 0 {
		return c.Show(chat.Message{Text: news})
	}
	slices.SortStableFunc(reports, func(a, b store.Report) int { return cmp.Or(people(b)-people(a), cmp.Compare(b.Last, a.Last)) })
	menu := &chat.Menu{ID: present.Control{Verb: clearVerb, Text: "one"}.ID(), Prompt: c.Say("decks.clear_one")}
	clearAll := present.Control{Verb: clearVerb}
	var lines []string
	for _, report := range reports {
		name, key, count := cmp.Or(report.Deck, c.Say("decks.built_in")), "decks.report_people", people(report)
		if len(report.By) == 0 {
			key, count = "decks.report", report.Times
		}
		lines = append(lines, c.Say(key, "Card", cardLine(c, report.Card), "Deck", render.Escape(name), "Count", count))
		clearAll.Number = max(clearAll.Number, uint64(report.Last))

		label := timelineboard.CardDate(c.Language, report.Card) + " " + render.Clean(report.Card.In(string(c.Language)))
		item := chat.Item{Value: reportValue(report), Label: render.Clip(label, limits.ItemText), Detail: name}
		// Format 1 could have one card's reports under two editions.
		if len(menu.Items) < limits.MenuItems && !slices.ContainsFunc(menu.Items, func(i chat.Item) bool { return i.Value == item.Value }) {
			menu.Items = append(menu.Items, item)
		}
	}
	message := listing(c.Say("decks.reports"), append(lines, news))
	message.Rows = append([]chat.Row{{Menu: menu}}, present.Rows(clearAll.Button(c.Say("decks.button.clear"), chat.Danger))...)
	return c.Show(message)
}
