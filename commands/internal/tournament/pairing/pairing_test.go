package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func begin(format Format, players int) Tournament {
	return Tournament{Format: format, Rounds: format.Rounds(players), Left: make([]bool, players)}
}

// playOut plays a tournament in a random order, with draws and with as many
// forfeits and withdrawals as trouble says. It shows each new set of pairings to see.
func playOut(t *Tournament, random *rand.Rand, trouble float64, see func([]Game)) {
	for {
		for _, player := range t.Absent() {
			t.Left[player] = true
		}
		next := t.Next()
		ready := t.Ready()
		if len(next) > 0 || len(ready) == 0 {
			see(next)
		}
		if len(next)+len(ready) == 0 {
			return
		}
		t.Games = append(t.Games, next...)
		for _, i := range ready {
			g := &t.Games[i]
			switch {
			case random.IntN(4) == 0:
			case t.Walkover(*g) != Undecided:
				g.Result, g.Forfeit = t.Walkover(*g), true
			case random.Float64() < trouble/3:
				t.Left[g.Players[random.IntN(2)]] = true
			case random.Float64() < trouble:
				g.Result, g.Forfeit = WinFor(random.IntN(2)), true
			default:
				g.Result = FirstWins + Result(random.IntN(3))
			}
		}
	}
}

// The tables are those of the FIDE Handbook, C.05, annex 1.
func TestTheLeagueFollowsTheBergerTables(t *testing.T) {
	for size, table := range map[int]string{
		4: "1-4 2-3|4-3 1-2|2-4 3-1",
		6: "1-6 2-5 3-4|6-4 5-3 1-2|2-6 3-1 4-5|6-5 1-4 2-3|3-6 4-2 5-1",
		8: "1-8 2-7 3-6 4-5|8-5 6-4 7-3 1-2|2-8 3-1 4-7 5-6|8-6 7-5 1-4 2-3|3-8 4-2 5-1 6-7|8-7 1-6 2-5 3-4|4-8 5-3 6-2 7-1",
		10: "1-10 2-9 3-8 4-7 5-6|10-6 7-5 8-4 9-3 1-2|2-10 3-1 4-9 5-8 6-7|10-7 8-6 9-5 1-4 2-3|3-10 4-2 5-1 6-9 7-8|" +
			"10-8 9-7 1-6 2-5 3-4|4-10 5-3 6-2 7-1 8-9|10-9 1-8 2-7 3-6 4-5|5-10 6-4 7-3 8-2 9-1",
		12: "1-12 2-11 3-10 4-9 5-8 6-7|12-7 8-6 9-5 10-4 11-3 1-2|2-12 3-1 4-11 5-10 6-9 7-8|12-8 9-7 10-6 11-5 1-4 2-3|" +
			"3-12 4-2 5-1 6-11 7-10 8-9|12-9 10-8 11-7 1-6 2-5 3-4|4-12 5-3 6-2 7-1 8-11 9-10|12-10 11-9 1-8 2-7 3-6 4-5|" +
			"5-12 6-4 7-3 8-2 9-1 10-11|12-11 1-10 2-9 3-8 4-7 5-6|6-12 7-5 8-4 9-3 10-2 11-1",
	} {
		for _, players := range []int{size - 1, size} {
			games, want := begin(League, players).Next(), strings.Fields(strings.ReplaceAll(table, "|", " "))
			if len(games) != len(want) {
				t.Fatalf("%d players have %d games, want %d", players, len(games), len(want))
			}
			for i, g := range games {
				got := []string{fmt.Sprint(g.Players[0]+1, "-", g.Players[1]+1)}
				if g.IsBye() {
					got = []string{fmt.Sprint(g.Players[0]+1, "-", size), fmt.Sprint(size, "-", g.Players[0]+1)}
				}
				if !slices.Contains(got, want[i]) || g.Round != 1+i/(size/2) {
					t.Errorf("%d players, round %d: %v, want %s", players, g.Round, got, want[i])
				}
			}
		}
	}
}

func meetings(games []Game) map[[2]int]int {
	met := map[[2]int]int{}
	for _, g := range games {
		met[g.Players]++
		met[[2]int{g.Players[1], g.Players[0]}]++
	}
	return met
}

func TestInALeagueAllMeetOnce(t *testing.T) {
	for players := FewestPlayers; players <= League.MostPlayers(); players++ {
		league := begin(League, players)
		playOut(&league, rand.New(rand.NewPCG(2, uint64(players))), 0.1, func([]Game) {})
		met, total, want := meetings(league.Games), 0.0, 0.0
		for a := range players {
			for b := range a {
				if met[[2]int{a, b}] != 1 {
					t.Fatalf("of %d players, %d and %d meet %d times", players, a, b, met[[2]int{a, b}])
				}
			}
		}
		for _, g := range league.Games {
			if !g.IsBye() && g.Result != BothLose {
				want++
			}
		}
		for _, s := range league.Standings() {
			total += s.Points
		}
		if total != want {
			t.Errorf("%d players have %v points from %v games", players, total, want)
		}
	}
}

func TestAKnockoutOfAnySizeHasOneWinner(t *testing.T) {
	for players := FewestPlayers; players <= Knockout.MostPlayers(); players++ {
		cup := begin(Knockout, players)
		playOut(&cup, rand.New(rand.NewPCG(3, uint64(players))), 0.1, func([]Game) {})
		byes, played := 1<<cup.Rounds-players, map[[2]int][]Game{}
		for _, g := range cup.Games {
			if g.IsBye() != (g.Round == 1 && g.Players[0] < byes) {
				t.Fatalf("%d players: the byes are not the top seeds': %+v", players, g)
			}
			if g.Seat(0) != Nobody && g.Seat(1) != Nobody && g.Round != cup.Rounds {
				t.Fatalf("%d players: the top seeds meet in round %d", players, g.Round)
			}
			match := [2]int{g.Round, g.Board}
			if before := played[match]; len(before) > 0 {
				if last := before[len(before)-1]; len(before) > 2 || last.Result != Draw || last.Players != [2]int{g.Players[1], g.Players[0]} {
					t.Fatalf("%d players: %+v follows %+v", players, g, before)
				}
			}
			played[match] = append(played[match], g)
		}
		for i, s := range cup.Standings() {
			want := 1
			for size := 1; size <= i; size *= 2 {
				want = size + 1
			}
			if s.Place != want || len(played) != 1<<cup.Rounds-1 {
				t.Fatalf("%d players, %d matches: row %d has place %d, want %d", players, len(played), i, s.Place, want)
			}
		}
	}
}

func TestAfterThreeDrawsTheBetterSeedGoesOnAndAPairingStands(t *testing.T) {
	cup := begin(Knockout, 4)
	for range 3 {
		for _, g := range cup.Next() {
			g.Result = Draw
			cup.Games = append(cup.Games, g)
		}
	}
	final := cup.Next()
	if len(final) != 1 || final[0].Round != 2 || final[0].Players[0]+final[0].Players[1] != 1 {
		t.Fatalf("the final is %+v", final)
	}
	cup.Games = append(cup.Games, final...)
	cup.Games[4].Result = WinFor(cup.Games[4].Seat(3))
	if next, places := cup.Next(), cup.Standings(); next != nil || places[3].Player != 3 || places[3].Place != 3 {
		t.Errorf("a changed result gives %+v and %+v", next, places)
	}
}

// judged is what the rules hold against a round, the gravest first.
type judged [4]float64 // second byes, the bye's points, faults of seats, unequal points

// judge reads the earlier games afresh, and shares no code with the pairing.
func judge(before []Game, round [][2]int) (j judged) {
	points, seats, byes := map[int]float64{}, map[int]string{}, map[int]float64{}
	for _, g := range before {
		for seat, player := range g.Players {
			points[player] += g.Result.Points(seat)
			if !g.IsBye() {
				seats[player] += "ab"[seat : seat+1]
			}
		}
		if g.IsBye() {
			byes[g.Players[0]] = 1
		}
	}
	for _, pair := range round {
		if pair[1] == Nobody {
			j[0], j[1] = byes[pair[0]], points[pair[0]]
			continue
		}
		for seat, player := range pair {
			own := "ab"[seat : seat+1]
			if all := seats[player] + own; strings.HasSuffix(all, own+own+own) || 2*strings.Count(all, own)-len(all) >= 3 {
				j[2]++
			}
		}
		j[3] += (points[pair[0]] - points[pair[1]]) * (points[pair[0]] - points[pair[1]])
	}
	return j
}

// everyRound shows each way to pair and seat a field without a second meeting.
func everyRound(field []int, met map[[2]int]int, round [][2]int, see func([][2]int)) {
	if len(field) == 0 {
		see(round)
		return
	}
	for i := 1; i < len(field); i++ {
		a, b, rest := field[0], field[i], slices.Concat(field[1:i], field[i+1:])
		if b == Nobody || met[[2]int{a, b}] == 0 {
			everyRound(rest, met, append(round, [2]int{a, b}), see)
		}
		if b != Nobody && met[[2]int{a, b}] == 0 {
			everyRound(rest, met, append(round, [2]int{b, a}), see)
		}
	}
}

func TestTheSwissPairsAsWellAsBruteForce(t *testing.T) {
	deadEnds := 0
	for trial := range 240 {
		swiss := begin(Swiss, 3+trial%6)
		swiss.Rounds = MostRounds // more than can be played, so that no round is held back for a later one
		playOut(&swiss, rand.New(rand.NewPCG(4, uint64(trial))), 0.04, func(next []Game) {
			var field []int
			for player, left := range swiss.Left {
				if !left {
					field = append(field, player)
				}
			}
			if len(field) < 2 {
				return
			}
			if len(field)%2 == 1 {
				field = append(field, Nobody)
			}
			var got [][2]int
			bye := Nobody
			for _, g := range next {
				if got = append(got, g.Players); g.IsBye() {
					bye = g.Players[0]
				}
			}
			ours, possible := judge(swiss.Games, got), false
			everyRound(field, meetings(swiss.Games), nil, func(round [][2]int) {
				possible = true
				other := judge(swiss.Games, round)
				if bye != Nobody && !slices.Contains(round, [2]int{bye, Nobody}) {
					other[3] = ours[3] // Who is lowest among equals comes before equal points.
				}
				if slices.Compare(other[:], ours[:]) < 0 {
					t.Fatalf("trial %d: %v (%v) is better than %v (%v)", trial, round, other, got, ours)
				}
			})
			if possible != (next != nil) {
				t.Fatalf("trial %d: a pairing exists: %v, but got %v", trial, possible, next)
			}
			if !possible {
				deadEnds++
			}
		})
	}
	if deadEnds == 0 {
		t.Error("no field ran out of pairings")
	}
}

func TestASwissOfAnySizeKeepsTheRules(t *testing.T) {
	for players := FewestPlayers; players <= Swiss.MostPlayers(); players++ {
		if players > 40 && players < 255 && players%13 != 0 {
			continue
		}
		swiss := begin(Swiss, players)
		playOut(&swiss, rand.New(rand.NewPCG(5, uint64(players))), 0.06, func(next []Game) {
			met, seen := meetings(swiss.Games), slices.Clone(swiss.Left)
			var round [][2]int
			for _, g := range next {
				round = append(round, g.Players)
				for _, player := range g.Players {
					if player == Nobody {
						continue
					}
					if seen[player] || !g.IsBye() && met[g.Players] > 0 {
						t.Fatalf("%d players: %+v has somebody who has left, plays twice or has met the other", players, g)
					}
					seen[player] = true
				}
			}
			if j := judge(swiss.Games, round); next != nil && slices.Contains(seen, false) || players > 12 && j[0]+j[2] > 0 {
				t.Fatalf("%d players: somebody is left out of %v, or it breaks a rule: %v", players, round, j)
			}
		})
		if last := swiss.Games[len(swiss.Games)-1].Round; players > 8 && last != swiss.Rounds {
			t.Errorf("%d players played %d rounds of %d", players, last, swiss.Rounds)
		}
	}
}

func TestEveryRoundThatIsAllowedCanBePaired(t *testing.T) {
	for rounds := 1; rounds <= MostRounds; rounds++ {
		for trial := range max(1, 24-2*rounds) {
			swiss := begin(Swiss, PlayersFor(rounds)+trial%2)
			swiss.Rounds = rounds
			playOut(&swiss, rand.New(rand.NewPCG(6, uint64(trial))), 0, func([]Game) {})
			for pair, count := range meetings(swiss.Games) {
				if count > 1 {
					t.Fatalf("%d rounds: %v meet %d times", rounds, pair, count)
				}
			}
			if last := swiss.Games[len(swiss.Games)-1].Round; last != rounds {
				t.Errorf("%d players played %d rounds of %d", len(swiss.Left), last, rounds)
			}
		}
	}
}

func TestTieBreaks(t *testing.T) {
	game := func(a, b int, result Result) Game { return Game{Round: 1, Players: [2]int{a, b}, Result: result} }
	swiss := begin(Swiss, 5)
	swiss.Games = []Game{
		game(0, 2, FirstWins), game(3, 1, Draw), game(4, Nobody, FirstWins),
		game(4, 0, FirstWins), game(1, 2, Draw), game(3, Nobody, FirstWins),
	}
	want := "[{4 1 2 1 1 1} {3 2 1.5 1 0.5 0} {0 3 1 2.5 0.5 1} {1 4 1 2 1 0} {2 5 0.5 2 0.5 0}]"
	if got := fmt.Sprint(swiss.Standings()); got != want {
		t.Errorf("the Swiss stands %s, want %s", got, want)
	}
	// All have 1½ points and the same Sonneborn–Berger, so wins decide.
	league := begin(League, 4)
	league.Games = []Game{game(0, 1, Draw), game(0, 2, Draw), game(0, 3, Draw), game(1, 2, FirstWins), game(2, 3, FirstWins), game(3, 1, FirstWins)}
	want = "[{1 1 1.5 4.5 2.25 1} {2 1 1.5 4.5 2.25 1} {3 1 1.5 4.5 2.25 1} {0 4 1.5 4.5 2.25 0}]"
	if got := fmt.Sprint(league.Standings()); got != want {
		t.Errorf("the league stands %s, want %s", got, want)
	}
}

func BenchmarkPairingARoundOf256(b *testing.B) {
	swiss := begin(Swiss, 256)
	var before []Tournament
	playOut(&swiss, rand.New(rand.NewPCG(7, 7)), 0, func([]Game) { before = append(before, swiss) })
	for i, t := range before[:swiss.Rounds] {
		b.Run(fmt.Sprint("round ", i+1), func(b *testing.B) {
			for b.Loop() {
				t.Next()
			}
		})
	}
}
