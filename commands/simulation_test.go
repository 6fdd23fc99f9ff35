package commands_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/rating"
	"spelbord/games/table"
	"spelbord/store"
)

// simulation keeps its own account of every table's clock, from nothing but the
// passing of time, and holds the bot's deadlines and reminders against it.
type simulation struct {
	*room
	random  *rand.Rand
	players map[string]*player
	tables  map[string]*simulated // by channel
	agenda  []errand
	acting  bool // what happens now is a player's doing, not the clock's
	up      bool
	counts  map[string]int
}

type player struct {
	*person
	temper    string // prompt, late, away or gone
	awayUntil time.Time
}

type simulated struct {
	*table.Table
	running  time.Duration // how long this turn's clock has run
	reminded map[string]bool
	turn     int
}

type errand struct {
	at time.Time
	do func()
}

func TestNinetyDays(t *testing.T) {
	tables := 200
	if testing.Short() {
		tables = 24
	}
	s := &simulation{
		room: newRoom(t), random: rand.New(rand.NewPCG(5, 90)), up: true,
		players: map[string]*player{}, tables: map[string]*simulated{}, counts: map[string]int{},
	}
	s.watch = s.delivered
	var crowd []*player
	for i := range tables / 2 {
		p := &player{person: s.person(fmt.Sprint("P", i)), temper: []string{"prompt", "prompt", "late", "away", "gone"}[i%5]}
		p.Lacks = []chat.Permission{chat.EmbedLinks} // text boards are quicker
		s.players[p.User.ID], crowd = p, append(crowd, p)
		if p.temper == "away" {
			s.after(s.upTo(50*day), func() { s.vacation(p) })
		}
	}
	for i := range tables {
		s.after(s.upTo(60*day), func() { s.open(i, crowd) })
	}
	for range 12 {
		s.after(s.upTo(85*day), func() { s.outage(s.upTo(2*day), s.random.IntN(2) == 0) })
	}
	s.runUntil(s.now().Add(90 * day))
	s.recount()

	t.Log(s.counts)
	for _, what := range []string{"moves", "overdue", "timeouts", "reminders", "claims", "extensions", "rated"} {
		if s.counts[what] == 0 {
			t.Errorf("the simulation had no %s", what)
		}
	}
}

func (s *simulation) upTo(most time.Duration) time.Duration {
	return time.Duration(s.random.Int64N(most.Milliseconds())+1) * time.Millisecond
}

func (s *simulation) after(wait time.Duration, do func()) {
	e := errand{s.now().Add(wait), do}
	i, _ := slices.BinarySearchFunc(s.agenda, e, func(a, b errand) int { return a.at.Compare(b.at) })
	s.agenda = slices.Insert(s.agenda, i, e)
}

func (s *simulation) runUntil(end time.Time) {
	for s.now().Before(end) {
		next := end
		if due := s.work(); due != 0 && due.Time().Before(next) {
			next = due.Time()
		}
		if len(s.tables) > 0 {
			s.checkNoneIsStuck()
		}
		if len(s.agenda) == 0 || s.agenda[0].at.After(next) {
			s.elapse(next.Sub(s.now()))
			continue
		}
		e := s.agenda[0]
		s.agenda = s.agenda[1:]
		s.elapse(max(e.at.Sub(s.now()), 0))
		s.work()
		s.acting = true
		e.do()
		s.acting = false
	}
}

// elapse moves the clock. A turn's time runs while the bot is up and one of its
// movers is at home.
func (s *simulation) elapse(span time.Duration) {
	end := s.now().Add(span)
	for _, t := range s.tables {
		if !s.up || t.Phase != table.Playing {
			continue
		}
		from := s.now()
		if movers := t.Movers(); t.Slow() && len(movers) > 0 {
			back := s.players[slices.MinFunc(movers, func(a, b string) int { return s.players[a].awayUntil.Compare(s.players[b].awayUntil) })].awayUntil
			if back.After(from) {
				from = back
			}
		}
		t.running += max(end.Sub(from), 0)
	}
	s.clock.Store(end.UnixMilli())
}

func (s *simulation) outage(span time.Duration, restart bool) {
	s.service.Disconnected(s.now())
	s.up = false
	s.elapse(span)
	if s.work(); restart {
		s.stop()
		s.start()
	}
	s.service.Connected()
	s.up = true
}

func (s *simulation) vacation(p *player) {
	days := 1 + s.random.IntN(20)
	p.awayUntil = s.now().Add(time.Duration(days) * day)
	p.run("settings", "vacation", days)
}

func (s *simulation) open(i int, crowd []*player) {
	kinds := []struct {
		game    string
		seats   int
		options []any
	}{
		{"chess", 2, nil}, {"backgammon", 2, []any{"match", 3}}, {"fia", 3, []any{"seats", 3, "pieces", 2}},
		{"domino", 2, []any{"seats", 2}}, {"domino", 4, []any{"variant", "fives"}}, {"timeline", 3, []any{"seats", 3, "target", 7}},
		{"timeline", 4, []any{"teams", 2}}, {"backgammon", 1, []any{"computers", 1, "level", "easy"}},
	}
	kind, channel := kinds[i%len(kinds)], fmt.Sprint(1000+i)
	// No two paces are equal, so no two games end at once and the recount has one order.
	pace := []time.Duration{10 * time.Minute, 6 * time.Hour, day, 3 * day, 7 * day}[s.random.IntN(5)] + time.Duration(i)*time.Second
	seated := s.random.Perm(len(crowd))[:kind.seats]
	host := crowd[seated[0]].in(channel)
	host.run("play "+kind.game, append([]any{"pace", fmt.Sprint(pace.Seconds(), "s")}, kind.options...)...)
	for _, p := range seated[1:] {
		if i%25 != 24 { // now and then nobody comes
			crowd[p].in(channel).run("join")
		}
	}
	host.run("start")
}

func (s *simulation) checkNoneIsStuck() {
	err := s.host.View(func(tx *store.Tx) error {
		due := map[uint64]bool{}
		for _, work := range tx.Due(10_000) {
			due[work.Table] = true
		}
		for _, id := range tx.OpenTablesOn("1") {
			if !due[id] {
				return fmt.Errorf("table %d is open with no due time", id)
			}
		}
		return nil
	})
	if err != nil {
		s.Fatal(err)
	}
}

// delivered compares a table with how it last stood, each time that it shows.
func (s *simulation) delivered(channel string, d *chat.Delivery) {
	if d.Board == nil {
		for _, line := range strings.Split(d.Message.Text, "<#")[1:] {
			s.reminder(s.tables[line[:strings.Index(line, ">")]], d.Message.Ping[0])
		}
		return
	}
	var now *table.Table
	if s.host.View(func(tx *store.Tx) (err error) { now, err = tx.Table(uint64(d.Lane)); return err }) != nil {
		delete(s.tables, channel) // an expired lobby
		return
	}
	t := cmp.Or(s.tables[channel], &simulated{Table: &table.Table{}})
	was := t.Table
	s.tables[channel], t.Table = t, now
	moved := now.Revision != was.Revision || now.Phase != was.Phase
	switch {
	case moved && !s.acting && was.Phase == table.Playing:
		s.counts["timeouts"]++
		paces := time.Duration(1)
		if was.Slow() {
			paces = 2
		}
		s.equal(fmt.Sprint("the time run when table ", now.ID, " was settled"), t.running, paces*now.Pace)
	case now.Clock.Overdue && !was.Clock.Overdue:
		s.counts["overdue"]++
		s.equal(fmt.Sprint("the time run when table ", now.ID, " fell overdue"), t.running, now.Pace)
		s.judge(t)
	case strings.Contains(d.Message.Text, "🔔"):
		for _, user := range d.Message.Ping {
			s.reminder(t, user)
		}
	}
	if moved || was.Clock.Overdue && !now.Clock.Overdue {
		t.running, t.reminded = 0, map[string]bool{}
		t.turn++
		s.planMove(t)
	}
}

func (s *simulation) reminder(t *simulated, user string) {
	s.counts["reminders"]++
	if t.reminded[user] || t.running < t.Pace*4/5 {
		s.Fatalf("table %d: a reminder after %v of %v; one before: %v", t.ID, t.running, t.Pace, t.reminded[user])
	}
	t.reminded[user] = true
}

// whileItStands does something later, unless the turn is over by then.
func (s *simulation) whileItStands(t *simulated, wait time.Duration, do func()) {
	turn := t.turn
	s.after(wait, func() {
		if t.turn == turn {
			do()
		}
	})
}

func (s *simulation) planMove(t *simulated) {
	movers := t.Movers()
	if len(movers) == 0 {
		return
	}
	p := s.players[movers[s.random.IntN(len(movers))]]
	wait := s.upTo(t.Pace / 2)
	switch {
	case p.temper == "gone" && s.random.IntN(8) == 0, p.temper == "gone" && t.Seats[t.ToMove[0]].Moved && t.turn > 20:
		return
	case p.temper == "late" && s.random.IntN(4) == 0:
		wait = s.upTo(t.Pace * 2)
	case p.awayUntil.After(s.now()):
		wait += p.awayUntil.Sub(s.now())
	}
	s.whileItStands(t, wait, func() {
		moves := slices.DeleteFunc(p.in(t.Channel).suggest("move", "move", ""), func(m string) bool { return strings.HasPrefix(m, "resign") })
		p.in(t.Channel).move(moves[s.random.IntN(len(moves))])
		s.counts["moves"]++
	})
}

// judge lets a waiting player claim, give time, or do nothing.
func (s *simulation) judge(t *simulated) {
	waiting, choice := t.Waiting(), s.random.IntN(4)
	if len(waiting) == 0 || choice > 1 {
		return
	}
	s.whileItStands(t, s.upTo(t.Pace), func() {
		s.players[waiting[0]].in(t.Channel).press([]string{"Claim", "Give more time"}[choice])
		s.counts[[]string{"claims", "extensions"}[choice]]++
	})
}

// recount rates every finished game again from its exported record.
func (s *simulation) recount() {
	var finished []*simulated
	for _, t := range s.tables {
		if t.Phase == table.Over && t.Began != 0 {
			finished = append(finished, t)
		}
	}
	slices.SortFunc(finished, func(a, b *simulated) int { return cmp.Compare(a.Ended, b.Ended) })
	type key struct{ game, user string }
	ratings, played, reader := map[key]rating.Rating{}, map[key]int{}, s.person("Reader")
	for _, t := range finished {
		record := reader.in(t.Channel).record()
		if s.counts[string(record.Reason)]++; !record.Rated {
			continue
		}
		s.counts["rated"]++
		var keys [][]key
		teams, places := make([][]rating.Rating, len(record.Players)), []int{}
		for i, player := range record.Players {
			keys, places = append(keys, nil), append(places, player.Place)
			members := player.Members
			if members == nil {
				members = []games.RecordPlayer{player}
			}
			for _, member := range members {
				k := key{record.Game, member.ID}
				keys[i], teams[i] = append(keys[i], k), append(teams[i], cmp.Or(ratings[k], rating.Newcomer()))
			}
		}
		for i, team := range rating.Update(teams, places) {
			for j, after := range team {
				ratings[keys[i][j]] = after
				played[keys[i][j]]++
			}
		}
	}
	s.equal("reading the standings", s.host.View(func(tx *store.Tx) error {
		stored := 0
		for _, game := range []string{"chess", "backgammon", "fia", "domino", "timeline"} {
			for _, standing := range tx.Leaders("1", game, len(s.players)) {
				k := key{game, standing.User}
				if stored++; standing.Rating != ratings[k] || standing.Rated.Games() != played[k] {
					return fmt.Errorf("%+v, but the recount gives %v after %d games", standing, ratings[k], played[k])
				}
			}
		}
		if stored != len(ratings) {
			return fmt.Errorf("%d standings, but the recount gives %d", stored, len(ratings))
		}
		return nil
	}), nil)
}
