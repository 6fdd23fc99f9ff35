package leaderboard

import (
	"fmt"
	"slices"
	"strconv"

	"spelbord/commands/internal/ratings"
	"spelbord/commands/present"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

const (
	pageLength = 10

	// longestName is Discord's own limit on a name.
	longestName = 32
)

// page is one page of a leaderboard, as one user sees it.
type page struct {
	selection
	members int
	rows    []store.Ranked
	own     *store.Ranked // nil if the user is not on the leaderboard
}

// readPage gives the last page for a number beyond it, since a button can outlive its page.
func readPage(tx *store.Tx, s selection, user string) page {
	p := page{selection: s, members: tx.LeaderboardSize(s.Leaderboard)}
	p.number = min(s.number, p.last())
	p.rows = tx.LeaderboardRows(s.Leaderboard, int(p.number)*pageLength, pageLength)
	if own, found := tx.RankOf(s.Leaderboard, user); found {
		p.own = &own
	}
	return p
}

func (p page) last() uint64 { return uint64(max(p.members-1, 0) / pageLength) }

func (p page) isOwn(row store.Ranked) bool { return p.own != nil && row.User == p.own.User }

// shown lists the page's rows, with the user's own above or below them if it is not among them.
func (p page) shown() []store.Ranked {
	switch {
	case p.own == nil || slices.ContainsFunc(p.rows, p.isOwn):
		return p.rows
	case len(p.rows) > 0 && p.own.Row < p.rows[0].Row:
		return slices.Concat([]store.Ranked{*p.own}, p.rows)
	}
	return slices.Concat(p.rows, []store.Ranked{*p.own})
}

// followsGap reports whether rows are left out just above one of those shown.
func followsGap(rows []store.Ranked, i int) bool { return i > 0 && rows[i].Row > rows[i-1].Row+1 }

// lines words the rows for a message. The mark follows the user's own.
func (p page) lines(mark string) string {
	var lines []string
	rows := p.shown()
	for i, row := range rows {
		if followsGap(rows, i) {
			lines = append(lines, "⋮")
		}
		// Discord would renumber a real list, and so hide a shared place.
		line := fmt.Sprintf("%d\\. %s · **%s**", row.Rank, nameText(row), scoreText(row))
		if change := changeText(row); change != "" {
			line += " (" + change + ")"
		}
		if p.isOwn(row) {
			line += mark
		}
		lines = append(lines, line)
	}
	return present.Lines(lines...)
}

// extent says how many are ranked, and which page this is if there are several.
func (p page) extent(language words.Language) string {
	text := language.Say("leaderboard.members", "Count", p.members)
	if p.last() > 0 {
		text += " · " + language.Say("leaderboard.page", "Page", p.number+1, "Pages", p.last()+1)
	}
	return text
}

// legend explains the mark of a provisional rating, if one is shown.
func (p page) legend(language words.Language) string {
	if !slices.ContainsFunc(p.shown(), isProvisional) {
		return ""
	}
	return language.Say("leaderboard.provisional")
}

func isProvisional(row store.Ranked) bool { return ratings.IsProvisional(row.RatedGames) }

func plainName(row store.Ranked) string { return render.Clip(render.Clean(row.UserName), longestName) }

// nameText prefers the stored name, since a phone shows a mention of somebody
// whom it has not seen lately as an unknown user.
func nameText(row store.Ranked) string {
	if name := plainName(row); name != "" {
		return render.Escape(name)
	}
	return "<@" + row.User + ">"
}

func scoreText(row store.Ranked) string {
	if isProvisional(row) {
		return strconv.Itoa(row.Points) + ratings.ProvisionalMark
	}
	return strconv.Itoa(row.Points)
}

// changeText is what a month or a year did to a rating. Other rows have none.
func changeText(row store.Ranked) string {
	if row.RatedGames == 0 || row.Period == store.AllTime {
		return ""
	}
	return fmt.Sprintf("%+d", row.Change)
}
