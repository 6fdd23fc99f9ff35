package tournament

import (
	"fmt"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/tournament/cupchart"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
	"spelbord/render"
	"spelbord/render/canvas"
)

// ownPage asks for the page that the reader is on.
const ownPage = -1

// page is at most 16 players of a tournament, in words and as a picture.
type page struct {
	text, alt string
	draw      func() []byte
}

func (p page) file() chat.File { return chat.File{Name: "tournament.png", Alt: p.alt, Data: p.draw()} }

func (s *state) pages() int {
	if s.hasBracket() {
		return s.bracketPages()
	}
	return max((len(s.Players)+cupchart.PageSize-1)/cupchart.PageSize, 1)
}

// mainPage is the page that the live message shows.
func (s *state) mainPage() int {
	if s.hasBracket() && s.round() > s.Rounds-roundsOnPage {
		return s.pages() - 1
	}
	return 0
}

// pageOf is the page that a player is on, or the main page for anybody else.
func (s *state) pageOf(player int) int {
	switch {
	case player < 0:
		return s.mainPage()
	case s.Rounds == 0:
		return player / cupchart.PageSize
	case s.Settings.Format == pairing.Knockout:
		return s.bracketPageOf(player)
	}
	return slices.IndexFunc(s.field().Standings(), func(row pairing.Standing) bool { return row.Player == player }) / cupchart.PageSize
}

func (w wording) page(number int) page {
	if w.Settings.Format == pairing.Knockout {
		return w.bracketPage(number)
	}
	all := w.field().Standings()
	first := number * cupchart.PageSize
	shown := all[first:min(len(all), first+cupchart.PageSize)]
	p := page{text: w.standingsText(shown)}
	if w.Settings.Format == pairing.League {
		p.alt = w.alt("tournament.alt.league", w.ranking(shown))
		p.draw = func() []byte {
			return cupchart.CrossTable(w.drawnTitle(), w.note(number), w.crossRows(all)[first:first+len(shown)])
		}
		return p
	}
	p.alt = w.alt("tournament.alt.swiss", w.ranking(shown))
	p.draw = func() []byte {
		var rows []cupchart.Row
		for _, s := range shown {
			rows = append(rows, w.row(s, s.Place, []string{points(s.Buchholz), points(s.SonnebornBerger)}))
		}
		return cupchart.Standings(w.drawnTitle(), w.note(number), []string{w.say("tournament.points"), "Buchh.", "S–B"}, rows)
	}
	return p
}

func (w wording) drawnTitle() string {
	return canvas.Name(w.Settings.Name, w.say(w.Settings.Game+".name"))
}

func (w wording) note(page int) string {
	if w.pages() == 1 {
		return w.progress()
	}
	return w.progress() + " · " + w.say("tournament.page", "Page", page+1, "Pages", w.pages())
}

func (w wording) alt(key string, parts []string) string {
	return render.Clip(w.say(key)+" "+strings.Join(parts, "; "), limits.Alt)
}

// ranking puts standings into plain words.
func (w wording) ranking(rows []pairing.Standing) (parts []string) {
	for _, s := range rows {
		parts = append(parts, fmt.Sprintf("%d. %s, %s", s.Place, w.shortName(s.Player), points(s.Points)))
	}
	return parts
}

func (w wording) row(s pairing.Standing, number int, cells []string) cupchart.Row {
	return cupchart.Row{Number: number, Name: w.drawnName(s.Player), Out: w.Players[s.Player].Left, Cells: cells, Points: points(s.Points)}
}

func (w wording) crossRows(all []pairing.Standing) (rows []cupchart.Row) {
	rank := make([]int, len(all))
	for i, s := range all {
		rank[s.Player] = i
		rows = append(rows, w.row(s, i+1, make([]string, len(all))))
	}
	for _, g := range w.games {
		for seat, player := range g.Players {
			switch {
			case g.IsBye():
			case g.Result != pairing.Undecided:
				rows[rank[player]].Cells[rank[g.Players[1-seat]]] = points(g.Result.Points(seat))
			case g.running() && w.Phase == running:
				rows[rank[player]].Cells[rank[g.Players[1-seat]]] = cupchart.Running
			}
		}
	}
	return rows
}

// standingsText lists players with their tie-breaks, and links to the games that they are playing.
func (w wording) standingsText(rows []pairing.Standing) string {
	links := map[int]string{}
	for _, g := range w.games {
		if link := w.link(g); link != "" {
			links[g.Players[0]], links[g.Players[1]] = link, link
		}
	}
	lines := []string{"-# " + w.say("tournament.legend."+string(w.Settings.Format))}
	for _, s := range rows {
		first, second := s.Buchholz, s.SonnebornBerger
		if w.Settings.Format == pairing.League {
			first, second = s.SonnebornBerger, float64(s.Wins)
		}
		// Discord would renumber a real list, and so hide a shared place.
		line := fmt.Sprintf("%d\\. %s **%s** (%s, %s)%s", s.Place, w.name(s.Player), points(s.Points), points(first), points(second), links[s.Player])
		if w.Players[s.Player].Left {
			line += " · " + w.say("tournament.withdrawn")
		}
		lines = append(lines, line)
	}
	return present.Lines(lines...)
}

func runStandings(c *router.Call) (chat.Reply, error) {
	if format := c.Options["format"]; format != "" {
		return export(c, 0, format)
	}
	return showPage(c, 0, ownPage)
}

// showPage shows one reader a page, as text and as a picture.
func showPage(c *router.Call, number uint64, at int) (chat.Reply, error) {
	s, err := look(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	w, own := s.in(c.Language), s.find(c.User.ID)
	if at == ownPage {
		at = s.pageOf(own)
	}
	at = min(at, s.pages()-1)
	message := chat.Message{Rows: c.Pager(present.Control{Verb: verb, Table: s.Number, Text: pageAction}, at, s.pages())}
	var buttons []chat.Button
	if s.Rounds == 0 {
		message.Text = present.Lines(w.heading(), w.status(), w.entrants(at*cupchart.PageSize, cupchart.PageSize))
	} else {
		page := w.page(at)
		message.Text = fit(present.Lines(w.heading(), w.status(), page.text), present.LongestMessage)
		if !c.NoPictures() {
			message.Files = []chat.File{page.file()}
		}
		for _, format := range s.exportFormats() {
			buttons = append(buttons, s.button(exportAction+":"+format, 0, strings.ToUpper(format), chat.Plain))
		}
	}
	if s.open() && s.stillIn(own) {
		buttons = append(buttons, s.button(askLeaveAction, 0, c.Say("button.leave"), chat.Plain))
	}
	if s.Phase != stopped && s.mayOrganise(c) == nil {
		buttons = append(buttons, s.button(organiseAction, 0, c.Say("tournament.button.organise"), chat.Plain))
	}
	message.Rows = append(message.Rows, present.Rows(buttons...)...)
	return c.Show(message)
}
