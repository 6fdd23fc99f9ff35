package quiz

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

const (
	// longestDelay is how late a quiz may still begin after an outage. Later than
	// that, its pings would only call people to an empty channel.
	longestDelay = 12 * time.Hour

	// pingsAMessage is how many mentions fit in a message.
	pingsAMessage = 80
)

func beginWhenDue(tx *host.Transaction, work store.Work) (table.Instant, error) {
	a, found := announcements().Get(tx.Tx, work.ID, work.Table)
	server, _ := tx.Guild(work.ID)
	switch {
	case !found:
		return 0, nil
	case a.At > tx.Now:
		return a.At, nil
	case server.PurgeAt != 0: // the bot has been removed
		a.delete(tx)
		return 0, nil
	case tx.Now.Sub(a.At) > longestDelay:
		a.callOff(tx, missedNotice)
		return 0, nil
	}
	err := tx.Attempt(func() error { return a.begin(tx) })
	if why, refused := render.Refusal(words.Language(a.Language), a.Game, err); refused {
		notice := a.notice(failedNotice)
		notice.User, notice.Detail = a.Host.ID, why
		a.replaceWith(tx, notice)
		return 0, nil
	}
	return 0, err
}

// begin opens the table, in a thread if the channel is busy, and calls those who asked.
func (a announcement) begin(tx *host.Transaction) error {
	t, err := a.open(tx, a.Thread == "true")
	if errors.Is(err, host.ErrBusy) {
		if a.Thread == "false" {
			return games.Refuse("channel_busy")
		}
		t, err = a.open(tx, true)
	}
	if err != nil {
		return err
	}
	called := slices.Collect(reminders().All(tx.Tx, a.Place, a.Number))
	if !slices.Contains(called, a.Host.ID) {
		called = slices.Insert(called, 0, a.Host.ID)
	}
	// The pings go in the table's own lane, so that its board comes below them.
	obsolete := a.Message
	if t.Channel != a.Channel {
		obsolete = ""
		a.replaceWith(tx, a.notice(movedNotice))
	}
	for users := range slices.Chunk(called, pingsAMessage) {
		tx.Notify(store.Notice{Lane: t.ID, Kind: store.BegunNotice, Tables: []uint64{t.ID}, Users: users, Obsolete: obsolete})
		obsolete = ""
	}
	a.delete(tx)
	return nil
}

func (a announcement) open(tx *host.Transaction, inThread bool) (*table.Table, error) {
	o := host.Opening{
		Guild: a.Place, Channel: a.Channel, Parent: a.Parent, PublicThread: a.PublicThread, Language: a.Language, Plain: a.Plain,
		Game: a.Game, Options: maps.Clone(a.Options), Pace: a.Pace, Seating: table.Seating{Host: a.Host, Timed: a.Pace != 0},
	}
	if inThread {
		o.Channel, o.Parent, o.PublicThread = "", cmp.Or(a.Parent, a.Channel), true
		o.NameThread = func(t *table.Table) *table.Thread { return present.Thread(t, a.Host.Name) }
	}
	return tx.Open(o)
}

// callOff deletes an announcement, and has its channel told why.
func (a announcement) callOff(tx *host.Transaction, why store.NoticeKind) {
	a.replaceWith(tx, a.notice(why))
}

func (a announcement) replaceWith(tx *host.Transaction, notice store.Notice) {
	notice.Obsolete = a.Message
	tx.Notify(notice)
	a.delete(tx)
}
