package quiz

import (
	"cmp"
	"slices"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/when"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// The verbs of an announcement. A control's table is the announcement's number.
const (
	remindVerb present.Verb = "remind"     // 1 to take the request back
	beginVerb  present.Verb = "quizbegin"  // 1 once it is confirmed
	cancelVerb present.Verb = "quizcancel" // the same
)

const (
	mostOnServer = 50
	mostOfHost   = 10 // on one server
	mostReminded = table.LargestParty
)

// announcement is a quiz that waits for its time. It is no table until then, so
// its channel stays free.
type announcement struct {
	Number       uint64        `cbor:"1,keyasint"`
	Place        string        `cbor:"2,keyasint"`
	Channel      string        `cbor:"3,keyasint"`
	Parent       string        `cbor:"4,keyasint,omitempty"`
	PublicThread bool          `cbor:"5,keyasint,omitempty"`
	Host         table.Member  `cbor:"6,keyasint"`
	Language     string        `cbor:"7,keyasint"`
	Game         string        `cbor:"8,keyasint"`
	Options      games.Options `cbor:"9,keyasint"`
	Pace         time.Duration `cbor:"10,keyasint,omitempty"`
	Plain        bool          `cbor:"11,keyasint,omitempty"`
	Thread       string        `cbor:"12,keyasint,omitempty"` // the option of /play
	At           table.Instant `cbor:"13,keyasint"`
	Message      string        `cbor:"14,keyasint,omitempty"` // once it is posted
	Reminded     int           `cbor:"15,keyasint,omitempty"` // how many have asked
}

func announcements() store.Collection[announcement] {
	return store.Collection[announcement]{Name: "quiz announcement"}
}

// reminders holds, by announcement and user, the IDs of those who have asked.
func reminders() store.Collection[string] { return store.Collection[string]{Name: "quiz reminder"} }

func (a announcement) put(tx *store.Tx) { announcements().Put(tx, a, a.Place, a.Number) }

func (a announcement) work() store.Work {
	return store.Work{Kind: beginWork, ID: a.Place, Table: a.Number}
}

func (a announcement) delete(tx *host.Transaction) {
	announcements().Delete(tx.Tx, a.Place, a.Number)
	reminders().Delete(tx.Tx, a.Place, a.Number)
	tx.Schedule(a.work(), 0)
}

// Announce puts an opening off until the time in its option "starts". It reports
// whether it has answered: a quiz for now is the caller's to open, without that option.
func Announce(c *router.Call, o host.Opening) (_ chat.Reply, answered bool, _ error) {
	typed, given := o.Options[games.StartsOption]
	if !given {
		return chat.Reply{}, false, nil
	}
	// Whatever would be refused on the night is refused now.
	if err := cmp.Or(c.MayPostHere(), c.Spend(router.TableCost)); err != nil {
		return chat.Reply{}, true, err
	}
	if err := c.Host.Try(o); err != nil {
		return chat.Reply{}, true, err
	}
	delete(o.Options, games.StartsOption)
	server, err := c.Host.Server(c.Place.Key)
	if err != nil {
		return chat.Reply{}, true, err
	}
	zone, now := cmp.Or(c.Settings.Zone, server.Zone), c.Host.Now().Time()
	at, err := when.Start(typed, now, when.Location(zone))
	if err != nil || !at.After(now) {
		return chat.Reply{}, err != nil, err
	}
	a := announcement{
		Place: o.Guild, Channel: o.Channel, Parent: o.Parent, PublicThread: o.PublicThread, Host: table.Member{ID: c.User.ID, Name: o.Seating.Host.Name},
		Language: cmp.Or(server.Language, o.Language), Game: o.Game, Options: o.Options, Pace: o.Pace, Plain: o.Plain,
		Thread: c.Options["thread"], At: table.At(at),
	}
	err = change(c, a.add)
	if err != nil {
		return chat.Reply{}, true, err
	}
	understood := c.Say("quiz.announced", "Time", present.FullTime(a.At), "Zone", c.SayZone(zone))
	if c.Settings.Zone == "" {
		understood += " " + c.Say("quiz.announced_zone")
	}
	reply, err := c.Show(chat.Message{Text: understood})
	return reply, true, err
}

func change(c *router.Call, do func(*host.Transaction) error) error {
	lanes, err := c.Host.Transact(do)
	c.Owe(lanes)
	return err
}

func (a announcement) add(tx *host.Transaction) error {
	all := slices.Collect(announcements().All(tx.Tx, a.Place))
	if len(all) >= mostOnServer {
		return games.Refuse("too_many_announced", "Max", mostOnServer)
	}
	if len(slices.DeleteFunc(all, func(other announcement) bool { return other.Host.ID != a.Host.ID })) >= mostOfHost {
		return games.Refuse("too_many_hosted", "Max", mostOfHost)
	}
	tx.NoteServer(a.Place)
	a.Number = tx.NextNumber()
	a.put(tx.Tx)
	tx.Schedule(a.work(), a.At)
	tx.Notify(a.notice(announcedNotice))
	return nil
}

// announced finds an announcement in the caller's channel.
func announced(c *router.Call, tx *store.Tx, number uint64) (announcement, error) {
	a, found := announcements().Get(tx, c.Place.Key, number)
	if !found || a.Channel != c.Channel {
		return a, games.Refuse("not_announced")
	}
	return a, nil
}

func remind(c *router.Call, control present.Control) (chat.Reply, error) {
	var a announcement
	wanted := control.Number == 0
	err := change(c, func(tx *host.Transaction) (err error) {
		if a, err = announced(c, tx.Tx, control.Table); err != nil {
			return err
		}
		return a.setReminder(tx.Tx, c.User.ID, wanted)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if !wanted {
		return c.Tell("quiz.reminder.off")
	}
	control.Number = 1
	return c.Show(chat.Message{
		Text: c.Say("quiz.reminder.on", "Time", present.FullTime(a.At)),
		Rows: present.Rows(control.Button(c.Say("quiz.button.unremind"), chat.Plain)),
	})
}

func (a announcement) setReminder(tx *store.Tx, user string, wanted bool) error {
	switch _, set := reminders().Get(tx, a.Place, a.Number, user); {
	case set == wanted:
		return nil
	case !wanted:
		reminders().Delete(tx, a.Place, a.Number, user)
		a.Reminded--
	case a.Reminded >= mostReminded:
		return games.Refuse("too_many_reminded", "Max", mostReminded)
	default:
		reminders().Put(tx, user, a.Place, a.Number, user)
		a.Reminded++
	}
	a.put(tx)
	return nil
}

func beginNow(c *router.Call, control present.Control) (chat.Reply, error) {
	return onceConfirmed(c, control, "begin", chat.Success, func(tx *host.Transaction, a announcement) error {
		return a.begin(tx)
	})
}

func cancel(c *router.Call, control present.Control) (chat.Reply, error) {
	return onceConfirmed(c, control, "cancel", chat.Danger, func(tx *host.Transaction, a announcement) error {
		a.callOff(tx, cancelledNotice)
		return nil
	})
}

// onceConfirmed asks the host, or a manager who cancels, and acts at their second tap.
func onceConfirmed(c *router.Call, control present.Control, act string, style chat.Style, do func(*host.Transaction, announcement) error) (chat.Reply, error) {
	var a announcement
	err := change(c, func(tx *host.Transaction) (err error) {
		switch a, err = announced(c, tx.Tx, control.Table); {
		case err != nil:
			return err
		case a.Host.ID != c.User.ID && (!c.Manages || control.Verb != cancelVerb):
			return games.Refuse("not_your_quiz")
		case control.Number == 0:
			return nil
		}
		return do(tx, a)
	})
	if err != nil || control.Number != 0 {
		return c.Done(err, "quiz."+act+".done")
	}
	control.Number = 1
	return c.Show(chat.Message{
		Text: c.Say("quiz."+act+".ask", "Time", present.FullTime(a.At)),
		Rows: present.Rows(control.Button(c.Say("quiz."+act+".confirm"), style)),
	})
}
