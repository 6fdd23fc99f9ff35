package commands_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// ledger is what the manual says should follow from what people did. It uses none
// of the bot's code for ratings, streaks, points or places.
type ledger struct {
	gaveUp  map[seat]bool
	drawn   map[uint64]bool
	leaving string // who is deleting their data right now
	outages [][2]time.Time

	places    map[uint64][]int // of each finished table's seats
	standings map[row]*standing
	rows      map[row]tally
	runs      map[string]*dailyRuns // by user

	// These count what is kept for good. A row with no user counts for its whole server.
	played, rivals, titles map[row]int
}

type seat struct {
	table uint64
	user  string
}

type row struct{ server, board, period, user string }

type tally struct{ score, games int }

type standing struct {
	mu, variance float64
	store.Tally
	streak, best int
}

type dailyRuns struct {
	date          time.Time // of the latest
	score, streak int
	countedOn     []*server
	deleted       bool
}

func newLedger() ledger {
	return ledger{
		gaveUp: map[seat]bool{}, drawn: map[uint64]bool{}, places: map[uint64][]int{}, standings: map[row]*standing{}, rows: map[row]tally{},
		runs: map[string]*dailyRuns{}, played: map[row]int{}, rivals: map[row]int{}, titles: map[row]int{},
	}
}

func (l *ledger) forget(concerns func(row) bool) {
	maps.DeleteFunc(l.standings, func(r row, _ *standing) bool { return concerns(r) })
	maps.DeleteFunc(l.rows, func(r row, _ tally) bool { return concerns(r) })
	for _, counts := range []map[row]int{l.played, l.rivals, l.titles} {
		maps.DeleteFunc(counts, func(r row, _ int) bool { return concerns(r) })
	}
}

func (l *ledger) forgetServer(id string) { l.forget(func(r row) bool { return r.server == id }) }

func (l *ledger) forgetUser(id string) {
	l.forget(func(r row) bool { return r.user == id || r.period == id }) // A rival stands in the place of the period.
	if runs := l.runs[id]; runs != nil {
		runs.streak, runs.deleted = 0, true
	}
}

// enter counts one result on a leaderboard, for the server's month and year and for all time.
func (y *year) enter(s *server, board, user string, score func(before int) int) {
	now := y.now().In(s.zone)
	for _, period := range []string{now.Format("2006-01"), now.Format("2006"), "all"} {
		r := row{s.id, board, period, user}
		y.rows[r] = tally{score(y.rows[r].score), y.rows[r].games + 1}
	}
}

// finished hears of each game as it ends, and holds its result to what its players did.
func (y *year) finished(_ *host.Transaction, t *table.Table) error {
	if t.Began == 0 {
		return nil
	}
	var users []string
	for i, member := range t.Members() {
		users, y.places[t.ID] = append(users, member.ID), append(y.places[t.ID], t.Seats[i].Place)
		if member.ID != "" {
			y.played[row{server: t.Guild, user: member.ID}]++
		}
	}
	y.counts["games"]++
	y.played[row{server: t.Guild}]++
	if t.Reason == games.Timeout {
		y.counts["timeouts"]++
	}
	if t.Open || t.Reason == games.Aborted {
		return nil
	}
	// One who has stayed away may yet win, if somebody's deletion comes before the deadline.
	disturbed := y.leaving != "" || slices.Contains(users, "")
	for i, user := range users {
		lost := user == "" || user == y.leaving || y.gaveUp[seat{t.ID, user}]
		if won := y.places[t.ID][i] == 1; won == lost && (!won || !disturbed || t.Seats[i].Left) && !y.drawn[t.ID] && t.Game != "timeline" {
			y.Errorf("table %d of %s ended by %s with the places %v; whether seat %d gave up: %v", t.ID, t.Game, t.Reason, y.places[t.ID], i, lost)
		}
	}
	if !t.Rated {
		for _, user := range users {
			y.standingOf(t, user)
		}
		return nil
	}
	y.rate(t, users, y.places[t.ID])
	return nil
}

func (y *year) standingOf(t *table.Table, user string) *standing {
	r, s := row{server: t.Guild, board: t.Game, user: user}, &standing{mu: 25, variance: 25 * 25 / 9.0}
	if y.standings[r] == nil && user != "" {
		y.standings[r] = s
	}
	if known := y.standings[r]; known != nil {
		return known
	}
	return s
}

// rate is Weng and Lin's algorithm 1, for players who are each on their own.
func (y *year) rate(t *table.Table, users []string, places []int) {
	const drift, beta = 1.0 / 12, 25.0 / 6
	y.counts["rated"]++
	var before []standing
	for _, user := range users {
		s := y.standingOf(t, user)
		s.variance += drift * drift
		before = append(before, *s)
	}
	for i, user := range users {
		s, shrinking := y.standingOf(t, user), 0.0
		for j, other := range before {
			if i == j || user == "" {
				continue
			}
			c := math.Sqrt(before[i].variance + other.variance + 2*beta*beta)
			chance := math.Exp(before[i].mu/c) / (math.Exp(before[i].mu/c) + math.Exp(other.mu/c))
			s.mu += before[i].variance / c * (float64(1+max(min(places[j]-places[i], 1), -1))/2 - chance)
			shrinking += math.Pow(math.Sqrt(before[i].variance)/c, 3) * chance * (1 - chance)
			if users[j] != "" {
				y.rivals[row{t.Guild, t.Game, users[j], user}]++
			}
		}
		s.variance *= 1 - shrinking
		switch {
		case places[i] > 1:
			s.Lost, s.streak = s.Lost+1, 0
		case slices.Max(places) == 1:
			s.Drawn, s.streak = s.Drawn+1, 0
		default:
			s.Won, s.streak, s.best = s.Won+1, s.streak+1, max(s.best, s.streak+1)
		}
		if user != "" {
			y.enter(y.serverOf(t.Guild), t.Game, user, func(int) int { return int(math.Round(1500 + 30*(s.mu-25))) })
		}
	}
}

// countDaily holds the end of a run to the streak that the member should have.
func (y *year) countDaily(s *server, m *member, fresh bool, score int, end *posted) {
	if y.runs[m.User.ID] == nil {
		y.runs[m.User.ID] = &dailyRuns{}
	}
	runs, now := y.runs[m.User.ID], y.now().In(s.zone)
	today := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, s.zone)
	y.equal(fmt.Sprint("whether ", m.User.Name, " gets a new run at ", now), fresh, !today.Equal(runs.date))
	if fresh {
		y.counts["dailies"]++
		*runs = dailyRuns{date: today, score: score, streak: y.streakBefore(runs, today) + 1}
		y.counts["longest streak"] = max(y.counts["longest streak"], runs.streak)
	}
	if runs.deleted {
		return
	}
	y.says(end, fmt.Sprintf("Streak: %d day", runs.streak), fmt.Sprintf("%d of 8", runs.score))
	if !slices.Contains(runs.countedOn, s) {
		runs.countedOn = append(runs.countedOn, s)
		y.enter(s, "daily", m.User.ID, func(before int) int { return before + runs.score })
	}
}

// streakBefore lets a streak pass only those dates of which no moment was outside an outage.
func (y *year) streakBefore(runs *dailyRuns, today time.Time) int {
	if runs.streak == 0 {
		return 0
	}
	for missed := runs.date.AddDate(0, 0, 1); missed.Before(today); missed = missed.AddDate(0, 0, 1) {
		date := func(t time.Time) string { return t.In(today.Location()).Format(time.DateOnly) }
		if !slices.ContainsFunc(y.outages, func(o [2]time.Time) bool { return date(o[0]) < date(missed) && date(missed) < date(o[1]) }) {
			return 0
		}
	}
	if runs.date.AddDate(0, 0, 1).Before(today) {
		y.counts["streaks across an outage"]++
	}
	return runs.streak
}

func (y *year) countQuiz(s *server, scores map[*member]int) {
	y.counts["quiz nights"]++
	for m, score := range scores {
		points := len(scores)
		for _, other := range scores {
			if other > score {
				points--
			}
		}
		if score > 0 {
			y.enter(s, "party", m.User.ID, func(before int) int { return before + points })
		}
	}
}

// leagueOf exports a server's latest league, if it has one.
func (y *year) leagueOf(s *server) (record cupRecord) {
	if files := s.at(y.person("Reader"), leagueChannel).run("tournament standings", "format", "json").Files; len(files) > 0 {
		y.must(json.Unmarshal(files[0].Data, &record))
	}
	return record
}

func (y *year) recountLeague(s *server, record cupRecord) {
	if !record.Finished || record.Stopped || s.removed {
		return
	}
	y.counts["leagues"]++
	for _, g := range record.Games {
		if places := y.places[g.Table]; g.Table != 0 && !g.Forfeit {
			first := float64(1+places[1]-places[0]) / 2
			y.equal(fmt.Sprint("the league's result at table ", g.Table), g.Points, []float64{first, 1 - first})
		}
	}
	y.equal("the league's standings", record.Players, recount(y.T, record))
	for _, p := range record.Players {
		if p.Place == 1 && !p.Withdrawn && y.members[p.ID] != nil {
			y.titles[row{server: s.id, user: p.ID}]++
		}
	}
}

// recountAll compares every standing, and every leaderboard as its file has it.
func (y *year) recountAll() {
	y.must(y.host.View(func(tx *store.Tx) error {
		for r, want := range y.standings {
			got := tx.Standing(r.server, r.board, r.user)
			near := math.Abs(got.Rating.Mu-want.mu)+math.Abs(got.Rating.Sigma-math.Sqrt(want.variance)) < 1e-6
			if !near || got.Rated != want.Tally || got.Streak != want.streak || got.Best != want.best {
				return fmt.Errorf("%+v, but the recount gives %+v", got, *want)
			}
		}
		return nil
	}))
	boards := map[row]map[string]tally{}
	for r, t := range y.rows {
		board := row{r.server, r.board, r.period, ""}
		if boards[board] == nil {
			boards[board] = map[string]tally{}
		}
		boards[board][r.user] = t
	}
	for _, s := range y.servers {
		now := y.now().In(s.zone)
		for _, board := range []string{"chess", "backgammon", "fia", "domino", "timeline", "party", "daily"} {
			for option, period := range map[string]string{"month": now.Format("2006-01"), "year": now.Format("2006"), "all": "all"} {
				if !s.removed {
					y.recountLeaderboard(s, board, option, boards[row{s.id, board, period, ""}])
				}
			}
		}
	}
}

func (y *year) recountLeaderboard(s *server, board, period string, rows map[string]tally) {
	var got, want []string
	for _, file := range s.at(y.person("Reader"), gamesChannel).run("leaderboard", "game", board, "period", period, "format", "csv").Files {
		lines, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file.Data, []byte("\ufeff")))).ReadAll()
		y.must(err)
		for _, cells := range lines[1:] {
			got = append(got, strings.Join([]string{cells[2], cells[1], cells[4], cells[5]}, "/"))
		}
	}
	for user, t := range rows {
		place := 1
		for _, other := range rows {
			if other.score > t.score {
				place++
			}
		}
		want = append(want, fmt.Sprintf("%s/%d/%d/%d", user, place, t.score, t.games))
	}
	y.counts["leaderboard rows"] += len(want)
	y.equal(fmt.Sprint("user/place/score/games on server ", s.id, " for ", board, " ", period), slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}
