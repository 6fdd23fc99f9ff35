package daily

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/leaderboard"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// request is a call, with the caller's runs of one kind and the date that they get.
type request struct {
	*router.Call
	kind   kind
	player player

	// today is the date that the caller gets here, by the clocks of zone. The place's
	// own date is later if they must wait for that.
	today, placeDate date
	zone             string
	counts           bool // today's run counts on this server

	run    *run // nil if the one that was asked for has closed
	sheet  puzzle.Sheet
	streak int
	others []kind // that the caller has yet to finish today
}

func newRequest(c *router.Call, tx *store.Tx, k kind, now table.Instant) *request {
	server, _ := tx.Guild(c.Place.Key)
	zone := cmp.Or(server.Zone, c.Settings.Zone)
	q := &request{Call: c, kind: k, player: loadPlayer(tx, k, c.User.ID), placeDate: dateAt(now, zone)}
	q.zone = q.player.zoneFor(now, zone, server.Zone != "")
	q.today = dateAt(now, q.zone)
	q.counts = c.Place.Allows(place.Community) && (server.Zone == "" || q.today == q.placeDate)
	return q
}

// withRuns does something with the caller's runs in one transaction, and then shows the run concerned.
func withRuns(c *router.Call, kindName string, do func(*request, *host.Transaction) error) (chat.Reply, error) {
	k, err := findKind(kindName)
	if err != nil {
		return chat.Reply{}, err
	}
	var q *request
	lanes, err := c.Host.Transact(func(tx *host.Transaction) error {
		q = newRequest(c, tx.Tx, k, tx.Now)
		if err := do(q, tx); err != nil || q.run == nil {
			return err
		}
		q.player.save(tx, k, c.User.ID)
		if q.run.Play.Finished {
			q.sheet.Tally = resultsOf(c.Place.Key, k, q.run.Date).Tally(tx.Tx)
			q.streak = q.player.streakOn(q.run.Date, host.LongOutages(tx.Tx, tx.Now)).Length
			q.others = slices.DeleteFunc(kinds(), func(other kind) bool {
				there := newRequest(c, tx.Tx, other, tx.Now)
				r := there.player.run(there.today)
				return other.name == k.name || r != nil && r.Play.Finished
			})
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	c.Owe(lanes)
	return q.show()
}

func runDaily(c *router.Call) (chat.Reply, error) {
	typed, moves := c.Options["move"]
	name := c.Options["game"]
	if moves {
		var err error
		if name, err = host.Ask(c.Host, func(tx *store.Tx) (string, error) { return kindTypedIn(c, tx) }); err != nil {
			return chat.Reply{}, err
		}
	}
	return withRuns(c, name, func(q *request, tx *host.Transaction) error {
		if !moves {
			return q.ask(tx)
		}
		begun := q.runToTypeIn(tx.Now)
		var err error
		if begun == nil || begun.Date == q.today {
			err = q.ask(tx)
		} else {
			err = q.open(tx.Tx, begun)
		}
		switch {
		case err != nil || q.run == nil:
			return err
		case begun == nil: // The move cannot be meant for a question that has not been seen.
			q.sheet.Notes = append(q.sheet.Notes, c.Say("puzzle.unseen"))
			return nil
		}
		return q.play(tx, puzzle.Move{Text: typed, Typed: true})
	})
}

// clickPlay opens today's puzzle, however old the button is.
func clickPlay(c *router.Call, control present.Control) (chat.Reply, error) {
	return withRuns(c, control.Text, (*request).ask)
}

// clickOnward opens another puzzle in a new message, so that a result stays to be read and shared.
func clickOnward(c *router.Call, control present.Control) (chat.Reply, error) {
	reply, err := clickPlay(c, control)
	reply.Replace = false
	return reply, err
}

func clickMove(c *router.Call, control present.Control) (chat.Reply, error) {
	kindName, move, _ := strings.Cut(control.Text, " ")
	return withRuns(c, kindName, func(q *request, tx *host.Transaction) error {
		r := q.player.run(date(control.Table))
		if r == nil || !r.Play.Finished && tx.Now >= r.Closes {
			return nil
		}
		if err := q.open(tx.Tx, r); err != nil || q.run == nil {
			return err
		}
		return q.play(tx, puzzle.Move{Text: move, After: int(control.Number)})
	})
}

// open makes a run the one concerned, if there is one and its puzzle is still kept.
func (q *request) open(tx *store.Tx, r *run) error {
	if r == nil {
		return nil
	}
	p, err := puzzleOf(tx, q.kind, r.Date)
	if err == nil && p != nil {
		q.run, q.sheet = r, puzzle.Sheet{
			Puzzle: p, Run: r.Play, Title: title(q.kind, r.Date, q.Language),
			Control: present.Control{Verb: moveVerb, Table: uint64(r.Date), Text: q.kind.name + " "},
		}
	}
	return err
}

// ask begins or takes up today's run, and lets it count on this server.
func (q *request) ask(tx *host.Transaction) error {
	if err := ensurePuzzle(tx, q.kind, q.today); err != nil {
		return err
	}
	r := q.player.run(q.today)
	if r == nil {
		if next := barredUntil(tx.Tx, q.kind, q.User.ID, q.today, q.zone); next > tx.Now {
			return games.Refuse("daily_played", "Time", router.Markup(present.Relative(next)))
		}
		r = q.player.begin(q.today, q.zone)
	}
	r.Closes = max(r.Closes, q.today.end(q.zone).Add(grace))
	if q.counts && !slices.ContainsFunc(r.Servers, func(m membership) bool { return m.Place == q.Place.Key }) {
		here := membership{q.Place.Key, render.Clean(q.User.Name)}
		r.Servers = append(r.Servers, here)
		wakeMornings(tx, here.Place)
		if r.Play.Finished {
			q.count(tx, r, here)
		}
	}
	err := q.open(tx.Tx, r)
	if q.placeDate > q.today {
		opens := present.Relative(q.placeDate.start(q.zone))
		q.sheet.Notes = append(q.sheet.Notes, q.Say("daily.held", "Date", q.placeDate.name(q.Language), "Time", opens))
	}
	return err
}

func (q *request) play(tx *host.Transaction, move puzzle.Move) error {
	moved, err := q.sheet.Play(q.Call, move, tx.Now)
	q.run.Play = q.sheet.Run
	if moved && q.run.Play.Finished {
		for _, server := range q.run.Servers {
			q.count(tx, q.run, server)
		}
	}
	return err
}

// count enters a finished run in a server's results.
func (q *request) count(tx *host.Transaction, r *run, on membership) {
	tx.NoteServer(on.Place)
	resultsOf(on.Place, q.kind, r.Date).Put(tx.Tx, puzzle.Entry{User: q.User.ID, Name: on.Name, Run: r.Play})
	leaderboard.AddPoints(tx, on.Place, q.kind.board, r.Date.utc(), chat.User{ID: q.User.ID, Name: on.Name}, r.Play.Score())
	tx.Schedule(store.Work{Kind: expiryWork, ID: on.Place, Table: uint64(r.Date)}, r.Date.expiry())
}

func (q *request) show() (chat.Reply, error) {
	today := present.Control{Verb: playVerb, Text: q.kind.name}.Button(q.Say("daily.button.today"), chat.Success)
	switch {
	case q.run == nil:
		return q.Show(chat.Message{Text: q.Say("daily.closed"), Rows: present.Rows(today)})
	case !q.run.Play.Finished:
		return q.sheet.Show(q.Call, "")
	}
	share := present.Control{Verb: shareVerb, Table: uint64(q.run.Date), Text: q.kind.name}.Button(q.Say("daily.button.share"), chat.Primary)
	if slices.Contains(q.run.Shared, q.Channel) {
		share.Label, share.Disabled = q.Say("daily.button.shared"), true
	}
	buttons, streak := []chat.Button{share}, "-# "+q.Say("daily.streak", "Count", q.streak)
	if q.Place.Allows(place.Community) {
		buttons = append(buttons, leaderboard.Button(q.Say("leaderboard.button.open"), q.kind.board))
	}
	for _, other := range q.others {
		q.sheet.Onward = append(q.sheet.Onward, present.Control{Verb: onwardVerb, Text: other.name}.Button(q.Say("daily.title."+other.name), chat.Success))
	}
	if q.run.Date < q.today {
		return q.sheet.Show(q.Call, streak, append(buttons, today)...)
	}
	next := max(q.run.Date.end(q.zone), q.run.Date.end(q.run.Zone))
	return q.sheet.Show(q.Call, streak+" · "+q.Say("daily.next", "Time", present.Relative(next)), buttons...)
}

func title(k kind, on date, language words.Language) string {
	return language.Say("daily.title."+k.name) + " · " + on.name(language)
}
