package daily

import (
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games/table"
	"spelbord/store"
)

const (
	usualMinute = 8 * 60

	// mostQuiet is after how many dates without a player the post rests.
	mostQuiet = 14

	// mostRefusals is after how many refused mornings in a row the post is turned off.
	mostRefusals = 3
)

// The kinds of a morning's notice. Its Revision is its date.
const (
	greetingNotice store.NoticeKind = "morning"
	restNotice     store.NoticeKind = "rest"
	bareNotice     store.NoticeKind = "bare" // a greeting without the names and cards that a filter may have refused

	// newMonth is the Detail of a notice that names last month's winners.
	newMonth = "month"
)

// morning is a server's morning post.
type morning struct {
	Number   uint64 `cbor:"1,keyasint"`           // of its lane; 0 if it has never been set up
	Channel  string `cbor:"2,keyasint,omitempty"` // empty while it is off
	Minute   int    `cbor:"3,keyasint,omitempty"` // after the server's midnight
	Language string `cbor:"4,keyasint,omitempty"` // unless the server has chosen one

	Posted   date   `cbor:"5,keyasint,omitempty"` // the latest date that needs no post
	Played   date   `cbor:"6,keyasint,omitempty"` // the latest that had a player
	Quiet    int    `cbor:"7,keyasint,omitempty"` // the dates since then that had a post
	Resting  bool   `cbor:"8,keyasint,omitempty"`
	Refusals int    `cbor:"9,keyasint,omitempty"`
	Lost     string `cbor:"10,keyasint,omitempty"` // the channel that took no posts, if that turned it off
	Named    date   `cbor:"11,keyasint,omitempty"` // no month that ended before this date has winners left to name

	Owed table.Instant `cbor:"12,keyasint,omitempty"` // when the latest post became owed
}

func mornings() store.Collection[morning] { return store.Collection[morning]{Name: "daily_morning"} }

func loadMorning(tx *store.Tx, server string) morning {
	if m, found := mornings().Get(tx, server); found {
		return m
	}
	return morning{Minute: usualMinute}
}

// due gives when the next post is due, or zero. A date that has passed gets none.
func (m *morning) due(now table.Instant, zone string) table.Instant {
	if m.Channel == "" || m.Resting {
		return 0
	}
	return max(max(dateAt(now, zone), m.Posted+1).at(m.Minute, zone), now)
}

// start turns the post on from the next time that the clocks show its minute.
func (m *morning) start(now table.Instant, zone string) {
	m.Resting, m.Quiet, m.Refusals, m.Lost = false, 0, 0, ""
	if m.due(now, zone) == now {
		m.Posted = dateAt(now, zone)
	}
}

func (m *morning) save(tx *host.Transaction, server store.Guild) {
	mornings().Put(tx.Tx, *m, server.ID)
	tx.Schedule(store.Work{Kind: morningWork, ID: server.ID}, m.due(tx.Now, server.Zone))
}

// wakeMornings notes that a server has a player today.
func wakeMornings(tx *host.Transaction, key string) {
	server, _ := tx.Guild(key)
	m, today := loadMorning(tx.Tx, key), dateAt(tx.Now, server.Zone)
	if m.Channel == "" || m.Played == today && !m.Resting {
		return
	}
	if m.Resting {
		m.start(tx.Now, server.Zone)
	}
	m.Played, m.Quiet = today, 0
	m.save(tx, server)
}

// oweMorningPost stores today's post as owed, in the same transaction that notes the date as posted.
func oweMorningPost(tx *host.Transaction, work store.Work) (table.Instant, error) {
	server, _ := tx.Guild(work.ID)
	m, today := loadMorning(tx.Tx, work.ID), dateAt(tx.Now, server.Zone)
	if due := m.due(tx.Now, server.Zone); due != tx.Now {
		return due, nil
	}
	notice := store.Notice{Lane: morningLane.Lane(m.Number), Kind: greetingNotice, Place: server.ID, Channel: m.Channel, Revision: uint64(today)}
	if m.Named < today.firstOfMonth() {
		notice.Detail = newMonth
	}
	m.Posted, m.Owed = today, tx.Now
	if server.PurgeAt == 0 { // A server that has removed the bot may yet take it back.
		m.Resting = m.Quiet >= mostQuiet
		if m.Resting {
			notice.Kind = restNotice
		} else if m.Played != today {
			m.Quiet++
		}
		tx.Notify(notice)
	}
	mornings().Put(tx.Tx, m, server.ID)
	return m.due(tx.Now, server.Zone), nil
}

// morningSent notes that a month's winners have been named. It turns the post
// off if its channel is gone, or keeps refusing it.
func morningSent(tx *host.Transaction, notice store.Notice, receipt chat.Receipt) error {
	m := loadMorning(tx.Tx, notice.Place)
	switch {
	case m.Channel != notice.Channel:
		return nil
	case receipt.Failure == chat.Delivered && notice.Detail == newMonth:
		m.Refusals, m.Named = 0, date(notice.Revision)
	case receipt.Failure == chat.Delivered && m.Refusals == 0:
		return nil
	case receipt.Failure == chat.Delivered:
		m.Refusals = 0
	case receipt.Failure == chat.Unwelcome && notice.Kind == greetingNotice:
		notice.Kind = bareNotice
		tx.Notify(notice)
		return nil
	default:
		m.Refusals++
	}
	if receipt.Failure == chat.Gone || m.Refusals >= mostRefusals {
		m.Channel, m.Lost = "", m.Channel
	}
	server, _ := tx.Guild(notice.Place)
	m.save(tx, server)
	return nil
}
