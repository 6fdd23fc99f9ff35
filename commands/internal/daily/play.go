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

// visit is one request's dealings with the caller's runs of one kind.
type visit struct {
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

func newVisit(c *router.Call, tx *store.Tx, k kind, now table.Instant) *visit {
	server, _ := tx.Guild(c.Place.Key)
	zone := cmp.Or(server.Zone, c.Settings.Zone)
	v := &visit{Call: c, kind: k, player: loadPlayer(tx, k, c.User.ID), placeDate: dateAt(now, zone)}
	v.zone = v.player.zoneFor(now, zone, server.Zone != "")
	v.today = dateAt(now, v.zone)
	v.counts = c.Place.Allows(place.Community) && (server.Zone == "" || v.today == v.placeDate)
	return v
}

// visiting does something with the caller's runs in one transaction, and then shows the run concerned.
func visiting(c *router.Call, kindName string, do func(*visit, *host.Transaction) error) (chat.Reply, error) {
	k, err := findKind(kindName)
	if err != nil {
		return chat.Reply{}, err
	}
	var v *visit
	lanes, err := c.Host.Transact(func(tx *host.Transaction) error {
		v = newVisit(c, tx.Tx, k, tx.Now)
		if err := do(v, tx); err != nil || v.run == nil {
			return err
		}
		v.player.save(tx, k, c.User.ID)
		if v.run.Play.Finished {
			v.sheet.Tally = resultsOf(c.Place.Key, k, v.run.Date).Tally(tx.Tx)
			v.streak = v.player.streakOn(v.run.Date, host.LongOutages(tx.Tx, tx.Now)).Length
			v.others = slices.DeleteFunc(kinds(), func(other kind) bool {
				there := newVisit(c, tx.Tx, other, tx.Now)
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
	return v.show()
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
	return visiting(c, name, func(v *visit, tx *host.Transaction) error {
		if !moves {
			return v.ask(tx)
		}
		begun := v.runToTypeIn(tx.Now)
		var err error
		if begun == nil || begun.Date == v.today {
			err = v.ask(tx)
		} else {
			err = v.open(tx.Tx, begun)
		}
		switch {
		case err != nil || v.run == nil:
			return err
		case begun == nil: // The move cannot be meant for a question that has not been seen.
			v.sheet.Notes = append(v.sheet.Notes, c.Say("puzzle.unseen"))
			return nil
		}
		return v.play(tx, puzzle.Move{Text: typed, Typed: true})
	})
}

// kindTypedIn names the kind that the option "move" is for. Without the option "game",
// that is the first in which the caller is to move and the text is a move. Failing that
// it is the first in which they are to move, and last the default.
func kindTypedIn(c *router.Call, tx *store.Tx) (name string, _ error) {
	if c.Options["game"] != "" {
		return c.Options["game"], nil
	}
	for _, k := range kinds() {
		v := newVisit(c, tx, k, c.Host.Now())
		if err := v.open(tx, v.runToTypeIn(c.Host.Now())); err != nil {
			return "", err
		}
		if v.run == nil || v.run.Play.Finished {
			continue
		}
		if _, err := v.sheet.Puzzle.Answer(v.run.Play, c.Options["move"], c.Language); err == nil {
			return k.name, nil
		}
		name = cmp.Or(name, k.name)
	}
	return name, nil
}

// clickPlay opens today's puzzle, however old the button is.
func clickPlay(c *router.Call, control present.Control) (chat.Reply, error) {
	return visiting(c, control.Text, (*visit).ask)
}

// clickOnward opens another puzzle in a new message, so that a result stays to be read and shared.
func clickOnward(c *router.Call, control present.Control) (chat.Reply, error) {
	reply, err := clickPlay(c, control)
	reply.Replace = false
	return reply, err
}

func clickMove(c *router.Call, control present.Control) (chat.Reply, error) {
	kindName, move, _ := strings.Cut(control.Text, " ")
	return visiting(c, kindName, func(v *visit, tx *host.Transaction) error {
		r := v.player.run(date(control.Table))
		if r == nil || !r.Play.Finished && tx.Now >= r.Closes {
			return nil
		}
		if err := v.open(tx.Tx, r); err != nil || v.run == nil {
			return err
		}
		return v.play(tx, puzzle.Move{Text: move, After: int(control.Number)})
	})
}

// suggestMoves offers nothing before a run has begun, since the moves would show the puzzle.
func suggestMoves(c *router.Call) ([]chat.Suggestion, error) {
	return host.Ask(c.Host, func(tx *store.Tx) ([]chat.Suggestion, error) {
		name, err := kindTypedIn(c, tx)
		if err != nil {
			return nil, err
		}
		k, err := findKind(name)
		if err != nil {
			return nil, err
		}
		v := newVisit(c, tx, k, c.Host.Now())
		if err := v.open(tx, v.runToTypeIn(c.Host.Now())); err != nil || v.run == nil {
			return nil, err
		}
		return puzzle.Suggest(c, v.sheet.Puzzle, v.run.Play), nil
	})
}

// runToTypeIn is today's run. Until that has begun, it is yesterday's if midnight cut that short.
func (v *visit) runToTypeIn(now table.Instant) *run {
	if r := v.player.run(v.today - 1); r != nil && v.player.run(v.today) == nil && !r.Play.Finished && now < r.Closes {
		return r
	}
	return v.player.run(v.today)
}

// open makes a run the one concerned, if there is one and its puzzle is still kept.
func (v *visit) open(tx *store.Tx, r *run) error {
	if r == nil {
		return nil
	}
	p, err := puzzleOf(tx, v.kind, r.Date)
	if err == nil && p != nil {
		v.run, v.sheet = r, puzzle.Sheet{
			Puzzle: p, Run: r.Play, Title: title(v.kind, r.Date, v.Language),
			Control: present.Control{Verb: moveVerb, Table: uint64(r.Date), Text: v.kind.name + " "},
		}
	}
	return err
}

// ask begins or takes up today's run, and lets it count on this server.
func (v *visit) ask(tx *host.Transaction) error {
	if err := ensurePuzzle(tx, v.kind, v.today); err != nil {
		return err
	}
	r := v.player.run(v.today)
	if r == nil {
		if next := barredUntil(tx.Tx, v.kind, v.User.ID, v.today, v.zone); next > tx.Now {
			return games.Refuse("daily_played", "Time", router.Markup(present.Relative(next)))
		}
		r = v.player.begin(v.today, v.zone)
	}
	r.Closes = max(r.Closes, v.today.end(v.zone).Add(grace))
	if v.counts && !slices.ContainsFunc(r.Servers, func(m membership) bool { return m.Place == v.Place.Key }) {
		here := membership{v.Place.Key, render.Clean(v.User.Name)}
		r.Servers = append(r.Servers, here)
		wakeMornings(tx, here.Place)
		if r.Play.Finished {
			v.count(tx, r, here)
		}
	}
	err := v.open(tx.Tx, r)
	if v.placeDate > v.today {
		opens := present.Relative(v.placeDate.start(v.zone))
		v.sheet.Notes = append(v.sheet.Notes, v.Say("daily.held", "Date", v.placeDate.name(v.Language), "Time", opens))
	}
	return err
}

func (v *visit) play(tx *host.Transaction, move puzzle.Move) error {
	moved, err := v.sheet.Play(v.Call, move, tx.Now)
	v.run.Play = v.sheet.Run
	if moved && v.run.Play.Finished {
		for _, server := range v.run.Servers {
			v.count(tx, v.run, server)
		}
	}
	return err
}

// count enters a finished run in a server's results.
func (v *visit) count(tx *host.Transaction, r *run, on membership) {
	tx.NoteServer(on.Place)
	resultsOf(on.Place, v.kind, r.Date).Put(tx.Tx, puzzle.Entry{User: v.User.ID, Name: on.Name, Run: r.Play})
	leaderboard.AddPoints(tx, on.Place, v.kind.board, r.Date.utc(), chat.User{ID: v.User.ID, Name: on.Name}, r.Play.Score())
	tx.Schedule(store.Work{Kind: expiryWork, ID: on.Place, Table: uint64(r.Date)}, r.Date.expiry())
}

func (v *visit) show() (chat.Reply, error) {
	today := present.Control{Verb: playVerb, Text: v.kind.name}.Button(v.Say("daily.button.today"), chat.Success)
	switch {
	case v.run == nil:
		return v.Show(chat.Message{Text: v.Say("daily.closed"), Rows: present.Rows(today)})
	case !v.run.Play.Finished:
		return v.sheet.Show(v.Call, "")
	}
	share := present.Control{Verb: shareVerb, Table: uint64(v.run.Date), Text: v.kind.name}.Button(v.Say("daily.button.share"), chat.Primary)
	if slices.Contains(v.run.Shared, v.Channel) {
		share.Label, share.Disabled = v.Say("daily.button.shared"), true
	}
	buttons, streak := []chat.Button{share}, v.Say("daily.streak", "Count", v.streak)
	if v.Place.Allows(place.Community) {
		buttons = append(buttons, leaderboard.Button(v.Say("leaderboard.button.open"), v.kind.board))
	}
	for _, other := range v.others {
		v.sheet.Onward = append(v.sheet.Onward, present.Control{Verb: onwardVerb, Text: other.name}.Button(v.Say("daily.title."+other.name), chat.Success))
	}
	if v.run.Date < v.today {
		return v.sheet.Show(v.Call, streak, append(buttons, today)...)
	}
	next := max(v.run.Date.end(v.zone), v.run.Date.end(v.run.Zone))
	return v.sheet.Show(v.Call, streak+" · "+v.Say("daily.next", "Time", present.Relative(next)), buttons...)
}

func title(k kind, on date, language words.Language) string {
	return language.Say("daily.title."+k.name) + " · " + on.name(language)
}
