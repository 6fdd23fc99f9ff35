package tournament

import (
	"slices"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/store"
)

// liveRetry is how often a live message is tried in a channel that refuses it.
const liveRetry = time.Hour

// podiumRetries is for how long after the end that goes on.
const podiumRetries = 7 * day

// live is the one message that shows a tournament. A change raises Serial, and its
// lane holds one notice until Shown has caught up, so many changes cost one edit.
type live struct {
	Serial  uint64   `cbor:"1,keyasint,omitempty"`
	Shown   uint64   `cbor:"2,keyasint,omitempty"`
	Fresh   uint64   `cbor:"3,keyasint,omitempty"` // the latest serial that asked for a new message
	Ping    []string `cbor:"4,keyasint,omitempty"` // whom that message pings
	Message string   `cbor:"5,keyasint,omitempty"`
	Plain   bool     `cbor:"6,keyasint,omitempty"` // the channel takes no pictures
	Refused bool     `cbor:"7,keyasint,omitempty"` // it takes no message at all
	Round   int      `cbor:"8,keyasint,omitempty"` // that it was last posted anew for

	// Trouble says what only a person can mend. Told is the last that the organiser
	// was told of in this round.
	Trouble string `cbor:"9,keyasint,omitempty"`
	Told    string `cbor:"10,keyasint,omitempty"`
}

// redraw owes the channel an edit of the live message. The step may be nil.
func (t *tournament) redraw(tx *host.Transaction, step func(*live)) {
	l, _ := lives().Get(tx.Tx, t.Place, t.Number)
	l.Serial++
	if step != nil {
		step(&l)
	}
	t.keep(tx, l)
}

func (t *tournament) keep(tx *host.Transaction, l live) {
	lives().Put(tx.Tx, l, t.Place, t.Number)
	if lane := liveLane.Lane(t.Number); l.Shown < l.Serial && !tx.HasNotice(lane) {
		tx.Notify(store.Notice{Lane: lane, Place: t.Place, Revision: l.Serial})
	}
}

// repost moves the live message to the foot of the channel, and pings some users.
func (t *tournament) repost(tx *host.Transaction, users ...string) {
	t.redraw(tx, func(l *live) {
		l.Fresh, l.Ping = l.Serial, slices.DeleteFunc(users, func(user string) bool { return user == "" })
	})
}

// showRound redraws the live message when all threads are open, and once in each
// round posts it anew. That is all the channel hears of a round, since each thread
// calls its own players.
func (ch change) showRound() {
	ch.redraw(ch.tx, func(l *live) {
		if round := ch.round(); l.Round < round {
			l.Fresh, l.Ping, l.Round, l.Told = l.Serial, nil, round, ""
		}
	})
}

// report shows what only a person can mend, and calls the organiser to it once.
func (ch change) report(trouble string) {
	l, _ := lives().Get(ch.tx.Tx, ch.Place, ch.Number)
	if l.Trouble == trouble {
		return
	}
	if l.Told != trouble {
		ch.tell(ch.tx, store.Notice{Kind: troubleNews, Detail: trouble})
	}
	ch.redraw(ch.tx, func(l *live) { l.Trouble, l.Told = trouble, trouble })
}

// worded reads the tournament that a notice is about, and words the notice outside
// the transaction.
func worded(h *host.Host, word func(*state, live, store.Notice) *chat.Delivery) func(store.Notice) (*chat.Delivery, error) {
	return func(notice store.Notice) (*chat.Delivery, error) {
		type records struct {
			state *state
			live  live
			found bool
		}
		_, number := store.SplitLane(notice.Lane)
		read, err := host.Ask(h, func(tx *store.Tx) (r records, _ error) {
			r.state, r.found = load(tx, notice.Place, number)
			r.live, _ = lives().Get(tx, notice.Place, number)
			return r, nil
		})
		if err != nil || !read.found {
			return nil, err
		}
		return word(read.state, read.live, notice), nil
	}
}

func liveDelivery(s *state, l live, notice store.Notice) *chat.Delivery {
	fresh := l.Shown < l.Fresh && l.Fresh <= notice.Revision
	if !fresh {
		l.Ping = nil
	}
	stamp := present.Control{Verb: verb, Table: s.Number, Number: notice.Revision, Text: showAction}
	return &chat.Delivery{
		Channel: s.Channel, Message: s.in(s.Language).message(l, stamp),
		Board: &chat.Board{Live: l.Message, InPlace: !fresh, Stamp: stamp.ID(), Tag: tagOf(stamp)},
	}
}

// tagOf is how the IDs of all a tournament's buttons begin.
func tagOf(control present.Control) string {
	id := present.Control{Verb: control.Verb, Table: control.Table}.ID()
	return id[:len(id)-len("0:")]
}

// liveSent records what became of the live message. One that is refused is tried
// as text, since it may be only pictures that are forbidden.
func liveSent(tx *host.Transaction, notice store.Notice, receipt chat.Receipt) error {
	_, number := store.SplitLane(notice.Lane)
	t, found := tournaments().Get(tx.Tx, notice.Place, number)
	l, _ := lives().Get(tx.Tx, notice.Place, number)
	switch {
	case !found:
		return nil
	case receipt.Failure == chat.Gone:
		return tx.LoseChannel(t.Place, t.Channel)
	case receipt.Failure == chat.Delivered:
		l.Message, l.Shown, l.Refused = receipt.Message, notice.Revision, false
	case !l.Plain:
		l.Plain = true
	default:
		if !l.Refused {
			t.tell(tx, store.Notice{Kind: unheardNews})
		}
		l.Shown, l.Refused, l.Plain = l.Serial, true, false
		if ended := t.Until.Add(-recordLife); t.open() || tx.Now.Sub(ended) < podiumRetries {
			tx.Schedule(t.work(redrawWork), tx.Now.Add(liveRetry))
		}
	}
	if l.Shown >= l.Fresh {
		l.Ping = nil
	}
	t.keep(tx, l)
	return nil
}

func retryLive(tx *host.Transaction, work store.Work) (table.Instant, error) {
	if t, found := tournaments().Get(tx.Tx, work.ID, work.Table); found {
		t.redraw(tx, nil)
	}
	return 0, nil
}
