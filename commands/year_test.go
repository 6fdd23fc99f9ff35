package commands_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/store"
)

var (
	yearServers = flag.Int("year", 0, "simulate so many servers, at least 3, for a whole year")
	yearSeed    = flag.Uint64("year-seed", 1, "seeds what happens in the simulated year")
)

// year is the life of some servers. Its people go by what the bot shows them,
// and its ledger by what they did.
type year struct {
	*simulation
	ledger
	servers []*server
	members map[string]*member
	cards   map[string][]games.Card // the built-in ones, by their text
	turns   map[uint64]uint64       // by table, the revision at which a move is planned
	end     time.Time               // after it nothing new begins
}

type server struct {
	id      string
	zone    *time.Location
	manager *person
	members []*member
	removed bool   // the bot is not there
	morning string // the date of its latest morning post
}

type member struct {
	*person
	keenness  float64 // the chance that they play a date's challenge
	awayUntil time.Time
	daysAway  int
}

// The last digit of each of a server's channels.
const gamesChannel, leagueChannel, quizChannel, morningChannel = "0", "1", "2", "3"

func (s *server) at(p *person, channel string) *person { return p.onServer(s.id).in(s.id + channel) }

func TestAYearOfServers(t *testing.T) {
	servers, days := 3, 60
	if *yearServers > 0 {
		servers, days = *yearServers, 365
	}
	y := newYear(t, servers, days)
	var censuses []census
	for month := 1; y.now().Before(y.end); month++ {
		y.runUntil(y.now().Add(min(y.end.Sub(y.now()), 730*time.Hour)))
		y.recountAll()
		censuses = append(censuses, y.census())
	}
	y.runUntil(y.now().Add(60 * day))
	for _, s := range y.servers {
		y.recountLeague(s, y.leagueOf(s))
	}
	y.recountAll()
	y.checkDatabase()
	y.equal("the games that began, and those that ended", len(y.turns), y.counts["games"])
	t.Log(y.counts)
	for _, what := range []string{
		"rated", "dailies", "streaks across an outage", "leagues", "quiz nights", "mornings", "moves after a vacation", "timeouts", "deletions", "purges",
	} {
		if y.counts[what] == 0 {
			t.Errorf("the simulation had no %s", what)
		}
	}
	y.checkGrowth(censuses)
}

func newYear(t *testing.T, servers, days int) *year {
	y := &year{
		simulation: &simulation{room: newRoom(t), random: rand.New(rand.NewPCG(*yearSeed, 365)), up: true, counts: map[string]int{}},
		ledger:     newLedger(), members: map[string]*member{}, cards: map[string][]games.Card{}, turns: map[uint64]uint64{},
	}
	y.watch, y.started = y.delivered, func() { y.host.OnFinished(y.finished) }
	y.started()
	y.pass(time.Date(2030, 11, 20, 0, 0, 0, 0, time.UTC).Sub(y.now())) // so that even the short form sees a new year
	span := time.Duration(days) * day
	y.end = y.now().Add(span)
	for _, card := range deck.BuiltIn() {
		y.cards[render.Escape(card.In("en"))] = []games.Card{card}
	}
	for i := range servers {
		s := y.found(i)
		if i%10 == 2 || i%10 == 5 {
			y.after(span/2+y.upTo(span/4), func() { y.removeBot(s, i%10 == 5) })
		}
	}
	for i := range (days - 6) / 15 {
		length := []time.Duration{2 * day, time.Minute, 6 * time.Hour, 12 * time.Hour}[i%4]
		y.after(time.Duration(9+15*i)*day+y.upTo(day), func() {
			from, first := y.now(), y.servers[0]
			y.playDaily(first, first.members[0]) // so that at least one streak meets the outage
			y.outage(length+y.upTo(2*length), y.random.IntN(2) == 0)
			y.outages = append(y.outages, [2]time.Time{from, y.now()})
			y.playDaily(first, first.members[0])
		})
	}
	return y
}

// found sets a server up. Each pair of servers has one time zone, and one member in common.
func (y *year) found(i int) *server {
	zone := []string{"Europe/Oslo", "America/Los_Angeles", "Pacific/Auckland", "Asia/Kolkata", "America/Santiago"}[i/2%5]
	s := &server{id: fmt.Sprint(101 + i)}
	s.zone, _ = time.LoadLocation(zone)
	s.manager = y.managerOf(s.id)
	s.manager.Lacks = []chat.Permission{chat.EmbedLinks} // text boards are quicker
	y.says(s.manager.run("server", "timezone", zone, "daily", s.id+morningChannel), zone)
	s.manager.upload("ours", cards(26))
	for _, keenness := range []float64{0.98, 0.5, 0.2, 0.1, 0.05, 0} {
		m := &member{person: y.person(fmt.Sprint("M", len(y.members))), keenness: keenness}
		m.Lacks = s.manager.Lacks
		y.members[m.User.ID], s.members = m, append(s.members, m)
	}
	if i%2 == 1 {
		s.members = append(s.members, y.servers[i-1].members[1])
	}
	y.servers = append(y.servers, s)
	y.every(s, day, y.playDailies)
	y.every(s, 5*day, y.openTable)
	y.every(s, 25*day, y.openLeague)
	y.every(s, 14*day, y.announceQuiz)
	y.every(s, 20*day, y.setChallenge)
	y.every(s, 10*day, y.takeVacation)
	y.every(s, 45*day, y.deleteMember)
	y.every(s, 60*day, func(s *server) { s.manager.upload("ours", cards(20+y.random.IntN(6))) })
	return s
}

// every does something on a server at an interval, for as long as the year lasts.
func (y *year) every(s *server, interval time.Duration, do func(*server)) {
	var again func()
	again = func() {
		if y.now().Before(y.end) {
			y.after(interval, again)
			y.later(s, 0, func() { do(s) })
		}
	}
	y.after(y.upTo(interval), again)
}

// later does something on a server, unless the bot is not there then.
func (y *year) later(s *server, wait time.Duration, do func()) {
	y.after(wait, func() {
		if !s.removed {
			do()
		}
	})
}

func (y *year) serverOf(id string) *server {
	return y.servers[slices.IndexFunc(y.servers, func(s *server) bool { return s.id == id })]
}

func (y *year) some(s *server, count int) (members []*member) {
	for _, i := range y.random.Perm(len(s.members))[:count] {
		members = append(members, s.members[i])
	}
	return members
}

func (y *year) playDailies(s *server) {
	for _, m := range s.members {
		if y.random.Float64() < m.keenness {
			y.later(s, y.upTo(time.Hour), func() { y.playDaily(s, m) })
		}
	}
}

// playDaily plays the date's run out, or asks for it on a second server.
func (y *year) playDaily(s *server, m *member) {
	p, score := s.at(m.person, gamesChannel), 0
	sheet := p.run("daily", "game", "timeline")
	fresh := sheet.asked() != ""
	for sheet.asked() != "" {
		right := y.random.IntN(3) > 0
		if sheet = p.tapGap(sheet, y.cards[sheet.asked()], right); right {
			score++
		}
	}
	y.countDaily(s, m, fresh, score, sheet)
}

func (y *year) openTable(s *server) {
	kind := []struct {
		game  string
		seats int
	}{{"chess", 2}, {"backgammon", 2}, {"fia", 3}, {"domino", 4}, {"timeline", 2}}[y.random.IntN(5)]
	people := y.some(s, kind.seats)
	answer := s.at(people[0].person, gamesChannel).run("play "+kind.game, "seats", kind.seats, "pace", "2d", "thread", true)
	_, thread, _ := strings.Cut(answer.Text, "<#")
	thread, _, _ = strings.Cut(thread, ">")
	if y.random.IntN(10) == 0 { // Now and then nobody comes.
		return
	}
	for _, m := range people[1:] {
		s.at(m.person, gamesChannel).in(thread).run("join")
	}
}

// delivered has a player plan each turn that a board shows, and counts the morning posts.
func (y *year) delivered(channel string, d *chat.Delivery) {
	if len(channel) == 4 && channel[3:] == morningChannel {
		s := y.serverOf(channel[:3])
		today := y.now().In(s.zone).Format(time.DateOnly)
		y.equal("whether "+today+" has had its post on server "+s.id, s.morning == today, false)
		s.morning = today
		y.counts["mornings"]++
	}
	if kind, _ := store.SplitLane(uint64(d.Lane)); kind != store.TableLane || d.Board == nil {
		return
	}
	t, err := y.host.Numbered(uint64(d.Lane))
	if err != nil || t.Phase != table.Playing || y.turns[t.ID] == t.Revision+1 {
		return
	}
	if y.turns[t.ID] = t.Revision + 1; t.Open {
		return
	}
	m, s := y.members[t.Movers()[0]], y.serverOf(t.Guild)
	away := max(m.awayUntil.Sub(y.now()), 0)
	y.later(s, away+y.upTo(t.Pace/2), func() {
		if now, err := y.host.Numbered(t.ID); err == nil && now.Phase == table.Playing && now.Revision == t.Revision {
			if away > 2*t.Pace {
				y.counts["moves after a vacation"]++
			}
			y.takeTurn(now, s, m)
		}
	})
}

// takeTurn keeps games short: after a few moves somebody resigns, agrees to a draw or never comes back.
func (y *year) takeTurn(t *table.Table, s *server, m *member) {
	at := func(m *member) *person {
		p := s.at(m.person, gamesChannel).in(t.Channel)
		p.Parent = t.Parent
		return p
	}
	p := at(m)
	switch choice := y.random.IntN(20); {
	case choice == 0:
		y.gaveUp[seat{t.ID, m.User.ID}] = true
	case t.Log.Len() < 2*len(t.Seats) || choice < 6:
		p.move(p.offered()[0])
	case choice < 10 && t.Game == "chess":
		y.drawn[t.ID] = true
		p.run("offer", "what", "draw")
		at(y.members[t.Waiting()[0]]).run("offer", "what", "draw")
	default:
		y.gaveUp[seat{t.ID, m.User.ID}] = true
		p.forge(fmt.Sprintf("resign:%d:%d:", t.ID, table.Playing), "")
	}
}

func (y *year) openLeague(s *server) {
	organiser, last := s.at(s.manager, leagueChannel), y.leagueOf(s)
	game := []string{"chess", "backgammon"}[y.random.IntN(2)]
	if !strings.Contains(organiser.run("tournament new "+game, "name", "League", "format", "league", "pace", "1d").Text, "sign-up is open") {
		return // The last one is still being played.
	}
	y.recountLeague(s, last)
	for _, m := range y.some(s, 4+y.random.IntN(2)) {
		y.says(s.at(m.person, leagueChannel).run("tournament join"), "signed up")
	}
	y.says(organiser.run("tournament start"), "has started")
}

func (y *year) announceQuiz(s *server) {
	host, guests := s.at(s.manager, quizChannel), y.some(s, 2+y.random.IntN(4))
	y.says(host.run("play timeline", "mode", "party", "hosted", true, "deck", "ours", "rounds", 3, "starts", "in 5h"), "<t:")
	y.says(s.at(guests[0].person, quizChannel).run("join"), "pinged")
	if y.random.IntN(8) == 0 { // Now and then the host forgets it.
		return
	}
	y.later(s, 5*time.Hour+time.Minute, func() {
		if !y.hasOpenTable(host.Channel) {
			return // An outage has called it off.
		}
		scores := map[*member]int{}
		for round := range 3 {
			if round > 0 {
				host.run("move", "move", "next")
			}
			for _, m := range guests {
				right := y.random.IntN(2)
				s.at(m.person, quizChannel).answers(right == 1)
				scores[m] += right
			}
			host.run("move", "move", "reveal")
		}
		y.countQuiz(s, scores)
	})
}

func (y *year) hasOpenTable(channel string) (open bool) {
	y.must(y.host.View(func(tx *store.Tx) error { open = tx.OpenTableIn(channel) != 0; return nil }))
	return open
}

func (y *year) setChallenge(s *server) {
	y.says(s.manager.run("challenge new", "cards", 3), "3 cards")
	for _, m := range y.some(s, 2) {
		p := s.at(m.person, gamesChannel)
		for sheet := p.run("challenge play"); sheet.asked() != ""; {
			sheet = p.tapGap(sheet, y.cards[sheet.asked()], true)
		}
	}
}

func (y *year) takeVacation(s *server) {
	m, days := y.some(s, 1)[0], 5+y.random.IntN(6)
	if m.awayUntil.Before(y.now()) && m.daysAway+days <= 30 {
		s.at(m.person, gamesChannel).run("settings", "vacation", days)
		m.awayUntil, m.daysAway = y.now().Add(time.Duration(days)*day), m.daysAway+days
	}
}

// deleteMember has somebody delete their data, and then play on as a newcomer.
func (y *year) deleteMember(s *server) {
	m := y.some(s, 1)[0]
	y.leaving = m.User.ID
	y.must(y.host.Forget(m.User.ID))
	y.leaving, m.awayUntil = "", time.Time{}
	y.forgetUser(m.User.ID)
	y.counts["deletions"]++
}

// removeBot takes the bot off a server, for ten days or for good.
func (y *year) removeBot(s *server, takenBack bool) {
	s.removed = true
	y.service.GuildLeft(s.id)
	if takenBack {
		y.after(10*day, func() { s.removed = false; y.service.GuildJoined(s.id) })
	} else {
		y.forgetServer(s.id)
		y.counts["purges"]++
	}
}
