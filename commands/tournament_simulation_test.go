package commands_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

var wholeSwiss = flag.Bool("swiss256", false, "simulate the Swiss with 256 players")

// swissSimulation plays a Swiss of slow games while Discord and the bot misbehave.
type swissSimulation struct {
	*cup
	random   *rand.Rand
	vanished map[string]bool
	expected map[uint64]float64 // by table, the first seat's points as the players saw them
	threadOf map[string]string  // by name, the threads that exist
	faults   map[string]int
}

func (s *swissSimulation) rarely(fault string, oneIn int) bool {
	hit := s.random.IntN(oneIn) == 0
	if hit {
		s.faults[fault]++
	}
	return hit
}

// openThread finds a thread by its name before it makes one, as the bot does.
func (s *swissSimulation) openThread(d *chat.Delivery) chat.Receipt {
	if s.threadOf[d.Thread.Name] == "" {
		if s.rarely("refused thread", 60) {
			return chat.Receipt{Failure: chat.Forbidden, NoThread: []chat.NoThread{chat.ThreadsFull, chat.ThreadForbidden}[s.random.IntN(2)]}
		}
		s.threadOf[d.Thread.Name], _ = s.OpenThread(s.Context(), d.Channel, "")
		s.names[s.threadOf[d.Thread.Name]] = d.Thread.Name
	}
	return chat.Receipt{Thread: s.threadOf[d.Thread.Name]}
}

// kill stops the bot a few steps after a change, with the last step made but not recorded.
func (s *swissSimulation) kill() {
	for range s.random.IntN(4) {
		if _, err := s.host.Work(s.Context()); err != nil {
			s.Fatal(err)
		}
		lanes, _ := s.service.Owed()
		if len(lanes) == 0 {
			break
		}
		lane := lanes[s.random.IntN(len(lanes))]
		if d, _ := s.service.Next(lane); d != nil && d.Thread != nil {
			s.openThread(d)
			break
		}
		s.deliver(lane)
	}
	clear(s.owed)
	s.restart(time.Duration(s.random.IntN(600)) * time.Second)
}

// send makes a request and delivers nothing, so that a kill can come first.
func (s *swissSimulation) send(request chat.Request) {
	s.owe(s.service.Handle(s.Context(), request).Lanes...)
	if s.rarely("kill", 40) {
		s.kill()
	}
}

func (s *swissSimulation) play(g cupGame) {
	white, black := s.at(g, 0), s.at(g, 1)
	move := func(p *person, text string) { s.send(p.command("move", "move", text)) }
	if white == nil || black == nil || white.table().Phase == table.Over || s.vanished[white.User.ID] {
		return
	}
	if !white.table().Seats[0].Moved {
		move(white, "e4")
	}
	switch {
	case s.vanished[black.User.ID]:
	case s.rarely("deleted thread", 40):
		delete(s.threadOf, s.names[g.Channel])
		s.service.ChannelDeleted("1", g.Channel)
	case s.rarely("vanishing", 120):
		s.vanished[black.User.ID] = true
	case s.rarely("leaving", 150):
		s.expected[g.Table] = 1
		s.send(black.command("tournament leave"))
	case black.User != s.people[0].User && s.rarely("deletion", 200):
		s.expected[g.Table] = 1
		s.forget(black)
	case s.rarely("vacation", 150):
		black.run("settings", "vacation", 3)
	case s.rarely("ruling", 100):
		s.expected[g.Table] = 0
		s.send(s.people[0].command("tournament result", "table", g.Table, "winner", "0-1"))
	case s.random.IntN(4) == 0:
		s.expected[g.Table] = 0.5
		s.send(white.command("offer", "what", "draw"))
		s.send(black.command("offer", "what", "draw"))
	default:
		move(black, "e5")
		loser := s.random.IntN(2)
		s.expected[g.Table] = float64(loser)
		s.send(s.at(g, loser).clicking(&posted{private: true}, fmt.Sprintf("resign:%d:%d:", g.Table, table.Playing), ""))
	}
}

func TestASwissComesToItsPodiumThroughFaultsAndKills(t *testing.T) {
	players, rounds := 33, 6
	if *wholeSwiss {
		players, rounds = 256, 8
	}
	s := &swissSimulation{
		cup: newCup(t, players), random: rand.New(rand.NewPCG(17, 256)),
		vanished: map[string]bool{}, expected: map[uint64]float64{}, threadOf: map[string]string{}, faults: map[string]int{},
	}
	s.threads = s.openThread
	s.begin("chess", "format", "swiss", "pace", "1d")
	for days := 0; !s.record().Finished; days++ {
		if days > 200 {
			t.Fatalf("it is stuck: %s", s.live().Text)
		}
		for _, g := range s.running() {
			s.play(g)
		}
		s.pass(20 * time.Hour)
	}
	record := s.record()
	t.Logf("%d games, with the faults %v", len(record.Games), s.faults)
	s.says(s.live(), "🥇 **"+record.Players[0].Name)
	s.equal("the rounds", record.Games[len(record.Games)-1].Round, rounds)
	if *wholeSwiss && len(s.faults) < 8 {
		t.Errorf("only these faults came up: %v", s.faults)
	}

	tables := uint64(0)
	for _, g := range record.Games {
		if g.Table == 0 {
			continue
		}
		tables++
		played, err := s.host.Numbered(g.Table)
		if err != nil || played.Phase != table.Over || played.Channel != g.Channel {
			t.Fatalf("%+v is not over in its thread: %v", g, err)
		}
		want, seen := s.expected[g.Table]
		if !seen { // Somebody ran out of time.
			want = float64(played.Seats[1].Place - 1)
			s.equal("a forfeit, and rated", fmt.Sprint(g.Forfeit, played.Rated), "true false")
		}
		s.equal(fmt.Sprint("the result at table ", g.Table), g.Points, []float64{want, 1 - want})
	}
	if _, err := s.host.Numbered(tables + 1); err == nil {
		t.Errorf("more tables were opened than the %d games", tables)
	}
	s.equal("the threads", len(s.names), int(tables)+s.faults["deleted thread"])
	s.equal("the standings", record.Players, recount(t, record))
}

// recount ranks a Swiss or a league from its games alone, with none of the bot's code.
func recount(t *testing.T, record cupRecord) []cupPlayer {
	points, buchholz, berger, met := map[string]float64{}, map[string]float64{}, map[string]float64{}, map[string]bool{}
	wins := map[string]float64{}
	for _, g := range record.Games {
		once := []string{fmt.Sprint(slices.Sorted(slices.Values(g.Players)))}
		for seat, id := range g.Players {
			points[id] += g.Points[seat]
			once = append(once, fmt.Sprint(g.Round, " ", id))
		}
		for _, key := range once {
			if met[key] {
				t.Errorf("%s comes twice", key)
			}
			met[key] = true
		}
	}
	for _, g := range record.Games {
		for seat, id := range g.Players {
			if len(g.Players) == 2 {
				berger[id] += points[g.Players[1-seat]] * g.Points[seat]
				if record.Format == "league" {
					wins[id] += math.Floor(g.Points[seat])
				} else {
					buchholz[id] += points[g.Players[1-seat]]
				}
			}
		}
	}
	players := slices.Clone(record.Players)
	for i, p := range players {
		players[i].Points, players[i].Buchholz, players[i].SonnebornBerger, players[i].Place = points[p.ID], buchholz[p.ID], berger[p.ID], 1
		for other := range points {
			if cmp.Or(points[other]-points[p.ID], buchholz[other]-buchholz[p.ID], berger[other]-berger[p.ID], wins[other]-wins[p.ID]) > 0 {
				players[i].Place++
			}
		}
	}
	slices.SortStableFunc(players, func(a, b cupPlayer) int { return a.Place - b.Place })
	return players
}
