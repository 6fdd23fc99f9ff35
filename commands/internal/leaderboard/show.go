package leaderboard

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/store"
)

func showPage(c *router.Call, s selection) (chat.Reply, error) {
	read := func(tx *store.Tx) (page, error) { return readPage(tx, s, c.User.ID), nil }
	p, err := host.Ask(c.Host, read)
	if err == nil && p.own != nil && c.User.Name != "" && p.own.UserName != c.User.Name {
		rename(c)
		p, err = host.Ask(c.Host, read)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{"### " + s.title(c.Language)}
	if p.members == 0 {
		lines = append(lines, c.Say("leaderboard.empty"))
	} else {
		lines = append(lines, p.lines(" "+c.Say("leaderboard.you")))
		if p.own == nil {
			lines = append(lines, c.Say("leaderboard.absent"))
		}
		lines = append(lines, "-# "+p.extent(c.Language))
	}
	if legend := p.legend(c.Language); legend != "" {
		lines = append(lines, "-# "+legend)
	}
	about := s.board.aboutKey
	if s.board.rating && s.Period != store.AllTime {
		about = "leaderboard.about.rating_period"
	}
	lines = append(lines, "-# "+c.Say(about))
	rows := append(present.Rows(pageButtons(c, p)...), boardMenu(c, s), periodMenu(c, s))
	if p.members > 0 {
		rows = append(rows, present.Rows(
			p.control(shareVerb).Button(c.Say("leaderboard.button.share"), chat.Success),
			p.control(csvVerb).Button(c.Say("leaderboard.button.csv"), chat.Plain),
		)...)
	}
	return c.Show(chat.Message{Text: present.Lines(lines...), Rows: rows})
}

// rename stores the caller's present name. The page is worth showing even if that fails.
func rename(c *router.Call) {
	_, err := c.Host.Transact(func(tx *host.Transaction) error {
		tx.PutScoreName(c.Place.Key, c.User.ID, c.User.Name)
		return nil
	})
	if err != nil {
		c.Log.Warn("a name on a leaderboard was not saved", "guild", c.Guild, "error", err)
	}
}

// pageButtons keeps each button in its place on every page, so that a thumb can stay where it is.
func pageButtons(c *router.Call, p page) []chat.Button {
	if p.last() == 0 {
		return nil
	}
	var buttons []chat.Button
	add := func(label string, number uint64, style chat.Style) {
		button := present.Control{Verb: pageVerb, Table: uint64(len(buttons)), Number: number, Text: p.text()}.Button(label, style)
		button.Disabled = number == p.number
		buttons = append(buttons, button)
	}
	add("‹", max(p.number, 1)-1, chat.Primary)
	add("›", min(p.number+1, p.last()), chat.Primary)
	if p.last() == 1 {
		return buttons
	}
	add(c.Say("leaderboard.button.top"), 0, chat.Plain)
	if p.own != nil {
		add(c.Say("leaderboard.button.own"), uint64(p.own.Row/pageLength), chat.Plain)
	}
	add(c.Say("leaderboard.button.last"), p.last(), chat.Plain)
	return buttons
}

func boardMenu(c *router.Call, s selection) chat.Row {
	menu := newMenu("board", c.Say(s.board.titleKey))
	for _, b := range boards() {
		s.Name = b.name
		menu.Items = append(menu.Items, s.item(c.Say(b.titleKey)))
	}
	return chat.Row{Menu: menu}
}

func periodMenu(c *router.Call, s selection) chat.Row {
	menu := newMenu("period", periodName(c.Language, s.Period))
	for _, s.Period = range s.periods {
		menu.Items = append(menu.Items, s.item(periodName(c.Language, s.Period)))
	}
	return chat.Row{Menu: menu}
}

func newMenu(name, prompt string) *chat.Menu {
	return &chat.Menu{ID: present.Control{Verb: present.Pick, Text: name}.ID(), Prompt: prompt}
}

// item is a line of a menu that leads to the selection's first page.
func (s selection) item(label string) chat.Item {
	return chat.Item{Value: string(pageVerb) + ":" + s.text(), Label: label}
}
