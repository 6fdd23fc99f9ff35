package leaderboard

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/leaderboard/ranking"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/words"
	"spelbord/store"
)

// shareEvery is how often one channel gets a leaderboard.
const shareEvery = time.Minute

// The kinds of notice. Detail is the selection, Revision the page, and User who shared it.
const (
	pictureNotice store.NoticeKind = "leaderboard"
	textNotice    store.NoticeKind = "leaderboard_text" // the channel takes no pictures
)

// recentShares is one record for a place: when each channel may next be shared in.
func recentShares() store.Collection[map[string]table.Instant] {
	return store.Collection[map[string]table.Instant]{Name: "leaderboard_shares"}
}

// share owes the caller's channel the page that they are looking at.
func share(c *router.Call, s selection) (chat.Reply, error) {
	return c.Share(func() (chat.Reply, error) { return chat.Reply{}, oweShare(c, s) })
}

func oweShare(c *router.Call, s selection) error {
	if err := c.MayPostHere(); err != nil {
		return err
	}
	if err := c.Spend(router.HeavyCost); err != nil {
		return err
	}
	notice := store.Notice{
		Kind: pictureNotice, Place: s.Place, Channel: c.Channel, User: c.User.ID, Detail: s.text(), Revision: s.number,
	}
	if c.NoPictures() {
		notice.Kind = textNotice
	}
	lanes, err := c.Host.Transact(func(tx *host.Transaction) error {
		if tx.LeaderboardSize(s.Leaderboard) == 0 {
			return games.Refuse("nothing_to_share")
		}
		busy := map[string]table.Instant{}
		stored, _ := recentShares().Get(tx.Tx, s.Place)
		maps.Copy(busy, stored)
		maps.DeleteFunc(busy, func(_ string, until table.Instant) bool { return until <= tx.Now })
		if until, found := busy[c.Channel]; found {
			return games.Refuse("just_shared", "When", router.Markup(present.Relative(until)))
		}
		busy[c.Channel] = tx.Now.Add(shareEvery)
		recentShares().Put(tx.Tx, busy, s.Place)

		server, _ := tx.Guild(s.Place)
		notice.Lane, notice.Language = shareLane.Lane(tx.NextNumber()), cmp.Or(server.Language, string(c.PublicLanguage()))
		tx.Notify(notice)
		return nil
	})
	c.Owe(lanes)
	return err
}

// shared words a shared page as it stands when its turn comes.
func shared(h *host.Host) func(store.Notice) (*chat.Delivery, error) {
	return func(notice store.Notice) (*chat.Delivery, error) {
		s := selection{Leaderboard: store.Leaderboard{Place: notice.Place}, number: notice.Revision}
		s.Name, s.Period, _ = strings.Cut(notice.Detail, " ")
		s.board, _ = findBoard(s.Name)
		var wantsText bool
		p, err := host.Ask(h, func(tx *store.Tx) (page, error) {
			wantsText = tx.User(notice.User).Habits.TextBoard
			return readPage(tx, s, notice.User), nil
		})
		if err != nil || len(p.rows) == 0 {
			return nil, err
		}
		language := words.Language(notice.Language)
		_, number := store.SplitLane(notice.Lane)
		seeOwn := present.Control{Verb: pageVerb, Table: number, Text: s.text()}
		message := chat.Message{
			Text: language.Say("leaderboard.shared", "Name", present.Mentions(language, notice.User), "Title", p.title(language)),
			Rows: present.Rows(seeOwn.Button(language.Say("leaderboard.button.see_own"), chat.Plain)),
		}
		if notice.Kind == pictureNotice {
			message.Files = []chat.File{p.picture(language)}
		}
		if notice.Kind == textNotice || wantsText || !p.canBeDrawn() {
			message.Text = present.Lines(message.Text, p.lines(""), p.legend(language))
		}
		return outbox.Stamped(notice.Channel, message), nil
	}
}

// canBeDrawn reports whether the picture's font has every name.
func (p page) canBeDrawn() bool {
	for _, row := range p.shown() {
		if !canvas.CanDraw(row.UserName) {
			return false
		}
	}
	return true
}

func (p page) picture(language words.Language) chat.File {
	sheet := ranking.Sheet{
		Title: language.Say(p.board.titleKey), Subtitle: periodName(language, p.Period),
		Notes: []string{p.extent(language), p.legend(language)},
	}
	var said []string
	rows, nameless := p.shown(), language.Say("leaderboard.nameless")
	for i, row := range rows {
		sheet.Rows = append(sheet.Rows, ranking.Row{
			Place: row.Rank, Name: canvas.Name(row.UserName, nameless), Score: strconv.Itoa(row.Points), Change: changeText(row),
			Provisional: isProvisional(row), Marked: p.isOwn(row), AfterGap: followsGap(rows, i),
		})
		line := fmt.Sprintf("%d. %s: %d", row.Rank, cmp.Or(plainName(row), nameless), row.Points)
		if change := changeText(row); change != "" {
			line += " (" + change + ")"
		}
		if isProvisional(row) {
			line += " " + language.Say("stats.provisional")
		}
		said = append(said, line)
	}
	alt := language.Say("leaderboard.alt", "Title", p.title(language), "Extent", p.extent(language), "Rows", strings.Join(said, "; "))
	return chat.File{Name: "leaderboard.png", Alt: render.Clip(alt, limits.Alt), Data: sheet.PNG()}
}
