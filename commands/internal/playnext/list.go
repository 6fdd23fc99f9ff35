package playnext

import (
	"cmp"
	"slices"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games/table"
)

const gamesOnPage = 6

// Command is /games, with the buttons of Play next.
func Command() router.Command {
	return router.Command{
		Name:   "games",
		Run:    func(c *router.Call) (chat.Reply, error) { return listGames(c, present.Control{}) },
		Clicks: router.Clicks{present.Games: listGames, present.PlayNext: begin, present.Skip: skip, present.Relay: relay},
	}
}

// listGames lists the caller's tables in this place, or in the bot's direct
// messages those from everywhere.
func listGames(c *router.Call, control present.Control) (chat.Reply, error) {
	tables, err := c.Host.OpenTablesOf(c.User.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	var rows []chat.Row
	if slices.ContainsFunc(tables, func(t *table.Table) bool { return wants(t, c.User.ID) && c.Reaches(t) }) {
		rows = present.Rows(present.PlayNextButton(c.Language))
	}
	all := len(tables)
	tables = slices.DeleteFunc(tables, func(t *table.Table) bool { return c.Place.Has(place.Company) && t.Guild != c.Place.Key })
	slices.SortStableFunc(tables, func(a, b *table.Table) int {
		return cmp.Or(cmp.Compare(rank(c, a), rank(c, b)), byUrgency(a, b))
	})

	pages := max((len(tables)+gamesOnPage-1)/gamesOnPage, 1)
	page := int(min(control.Number, uint64(pages-1)))
	yours := len(slices.DeleteFunc(slices.Clone(tables), func(t *table.Table) bool { return !wants(t, c.User.ID) }))
	lines, heading := []string{}, ""
	if until := c.Settings.Habits.AwayUntil; until > c.Host.Now() {
		lines = append(lines, c.Say("games.away", "Time", present.Relative(until)))
	}
	for _, t := range tables[page*gamesOnPage : min(len(tables), (page+1)*gamesOnPage)] {
		section, count := "games.others", len(tables)-yours
		if wants(t, c.User.ID) {
			section, count = "games.yours", yours
		}
		if section != heading {
			lines, heading = append(lines, c.Say(section)+" ("+strconv.Itoa(count)+")"), section
		}
		if entry, err := host.GameOf(t); err == nil {
			lines = append(lines, "- "+present.Private(t, entry, c.Language, "").Summary()+why(c, t))
		}
	}
	if len(tables) == 0 {
		lines = append(lines, c.Say("games.none"))
	}
	if all > len(tables) {
		lines = append(lines, c.Say("games.elsewhere", "Count", all-len(tables)))
	}
	return c.Show(chat.Message{Text: present.Lines(lines...), Rows: append(rows, c.Pager(present.Control{Verb: present.Games}, page, pages)...)})
}

// why says what a table wants from the caller, if that is not just a move.
func why(c *router.Call, t *table.Table) string {
	switch _, member := t.Find(c.User.ID); {
	case t.Asks(c.User.ID):
		return " · **" + c.Say("games.asked."+string(t.Offer.Kind)) + "**"
	case t.MayClaim(c.User.ID):
		return " · **" + c.Say("games.claim") + "**"
	case member != nil && member.Invited:
		return " · **" + c.Say("games.invited") + "**"
	}
	return ""
}

// rank puts the tables that wait for the caller first.
func rank(c *router.Call, t *table.Table) int {
	if wants(t, c.User.ID) {
		return 0
	}
	return 1
}
