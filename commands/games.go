package commands

import (
	"cmp"
	"math"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/store"
)

const gamesOnPage = 6

func gamesCommand() command {
	return command{
		name: "games", direct: true,
		run:    func(c *call) (chat.Reply, error) { return listGames(c, present.Control{}) },
		clicks: clicks{present.Games: listGames},
	}
}

// listGames lists the caller's tables on this server, or in a direct message
// those on all servers.
func listGames(c *call, control present.Control) (chat.Reply, error) {
	var tables []*table.Table
	err := c.host.View(func(tx *store.Tx) error {
		tables = host.Readable(tx, tx.OpenTablesOf(c.User.ID))
		for _, t := range tables {
			(&table.Visit{Table: t}).Arrive(tx.Uptime().Downtime) // the deadlines as they stand after any outage
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	all := len(tables)
	tables = slices.DeleteFunc(tables, func(t *table.Table) bool { return c.Guild != "" && t.Guild != c.Guild })
	slices.SortStableFunc(tables, func(a, b *table.Table) int { return cmp.Compare(c.urgency(a), c.urgency(b)) })

	pages := max((len(tables)+gamesOnPage-1)/gamesOnPage, 1)
	page := int(min(control.Number, uint64(pages-1)))
	lines, heading := []string{}, ""
	for _, t := range tables[page*gamesOnPage : min(len(tables), (page+1)*gamesOnPage)] {
		section := "games.others"
		if t.WaitsFor(c.User.ID) {
			section = "games.yours"
		}
		if section != heading {
			lines, heading = append(lines, c.say(section)), section
		}
		if entry, err := host.GameOf(t); err == nil {
			lines = append(lines, "- "+present.Private(t, entry, c.language, "").Summary())
		}
	}
	if len(tables) == 0 {
		lines = append(lines, c.say("games.none"))
	}
	if all > len(tables) {
		lines = append(lines, c.say("games.elsewhere", "Count", all-len(tables)))
	}
	return c.show(chat.Message{Text: present.Lines(lines...), Rows: c.pager(present.Control{Verb: present.Games}, page, pages)})
}

// urgency orders tables: those that wait for the caller, and then by deadline.
func (c *call) urgency(t *table.Table) int64 {
	const later = math.MaxInt64 / 4
	urgency := int64(t.Clock.Deadline)
	if urgency == 0 || t.Clock.Stopped != 0 {
		urgency = later
	}
	if !t.WaitsFor(c.User.ID) {
		urgency += 2 * later
	}
	return urgency
}

// pager is the buttons that turn the pages of a private list.
func (c *call) pager(control present.Control, page, pages int) []chat.Row {
	var buttons []chat.Button
	if control.Number = uint64(page - 1); page > 0 {
		buttons = append(buttons, control.Button(c.say("button.previous"), chat.Plain))
	}
	if control.Number = uint64(page + 1); page+1 < pages {
		buttons = append(buttons, control.Button(c.say("button.next", "Page", page+2, "Pages", pages), chat.Primary))
	}
	return present.Rows(buttons...)
}
