package daily

import (
	"cmp"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render/words"
	"spelbord/store"
)

// mostShares is in how many channels one run can be shared.
const mostShares = 25

func clickShare(c *router.Call, control present.Control) (chat.Reply, error) {
	return c.Share(func() (chat.Reply, error) { return share(c, control) })
}

// share posts a finished run in the caller's channel, once.
func share(c *router.Call, control present.Control) (chat.Reply, error) {
	if err := mayShareHere(c); err != nil {
		return chat.Reply{}, err
	}
	return withRuns(c, control.Text, func(q *request, tx *host.Transaction) error {
		err := q.open(tx.Tx, q.player.run(date(control.Table)))
		if err != nil || q.run == nil || !q.run.Play.Finished || slices.Contains(q.run.Shared, c.Channel) {
			return err
		}
		if len(q.run.Shared) >= mostShares {
			return games.Refuse("daily_shares", "Max", mostShares)
		}
		q.run.Shared = append(q.run.Shared, c.Channel)

		server, _ := tx.Guild(c.Place.Key)
		language, play := cmp.Or(words.Language(server.Language), c.PublicLanguage()), q.run.Play
		line := language.Say("daily.shared", "Name", puzzle.Name(language, c.User.Name), "Title", title(q.kind, q.run.Date, language),
			"Score", play.Score(), "Of", play.BestScore(), "Signs", play.Signs())
		if days := q.player.streakOn(q.run.Date, host.LongOutages(tx.Tx, tx.Now)).Length; days > 1 {
			line += " · " + language.Say("daily.streak", "Count", days)
		}
		tx.Notify(store.Notice{
			Lane: shareLane.Lane(tx.NextNumber()), Kind: store.NoticeKind(q.kind.name), User: c.User.ID,
			Place: c.Place.Key, Channel: c.Channel, Language: string(language), Detail: line,
		})
		return nil
	})
}

// mayShareHere allows the channel of the morning post, also where tables may not open.
func mayShareHere(c *router.Call) error {
	m, err := host.Ask(c.Host, func(tx *store.Tx) (morning, error) { return loadMorning(tx, c.Place.Key), nil })
	switch {
	case err != nil:
		return err
	case m.Channel == c.Channel:
		return c.Place.Need(place.Post)
	}
	return c.MayPostHere()
}

func sharePost(notice store.Notice) (*chat.Delivery, error) {
	_, number := store.SplitLane(notice.Lane)
	play := present.Control{Verb: playVerb, Table: number, Text: string(notice.Kind)}
	return puzzle.Post(notice.Channel, notice.Detail, play.Button(words.Language(notice.Language).Say("puzzle.button.play"), chat.Success)), nil
}
