package leaderboard

import (
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

const (
	// mostForParty is what the winner of a large party gets.
	mostForParty = 10

	// mostPartyPointsADay keeps a string of one-round parties from outweighing a month of real ones.
	mostPartyPointsADay = 30
)

// AddPoints adds a user's points to a board of a server, for the month and the
// year of a date and for all time. The date is read in its own location. Every
// call counts as one game, also with no points, so call it once for each result.
func AddPoints(tx *host.Transaction, place, board string, date time.Time, user chat.User, points int) {
	record(tx, place, board, periodsOf(date), user, func(s *store.Score) { s.Points += points })
}

// record counts one game of a user's in some periods.
func record(tx *host.Transaction, place, board string, periods []string, user chat.User, change func(*store.Score)) {
	for _, period := range periods {
		score := tx.Score(store.Leaderboard{Place: place, Name: board, Period: period}, user.ID)
		score.Games++
		change(&score)
		tx.PutScore(score)
	}
	tx.PutScoreName(place, user.ID, user.Name)
	tx.NoteServer(place)
	if work := (store.Work{Kind: expiryWork, ID: place}); tx.Scheduled(work) == 0 {
		tx.Schedule(work, nextExpiry(tx.Now))
	}
}

// countGame puts a finished table on the board that it belongs to, if any.
func countGame(tx *host.Transaction, t *table.Table) error {
	if t.Began == 0 || t.Reason == games.Aborted {
		return nil
	}
	date := localTime(tx.Tx, t.Guild, tx.Now)
	switch {
	case t.Open:
		countParty(tx, t, date)
	case isSolo(t):
		countSolo(tx, t, date)
	case t.Rated:
		countRatings(tx, t, date)
	}
	return nil
}

func isSolo(t *table.Table) bool { return len(t.Seats) == 1 && !t.Open }

func userOf(member *table.Member) chat.User { return chat.User{ID: member.ID, Name: member.Name} }

// countRatings copies the players' new ratings to the month and the year. Their
// standings are already up to date, and all time follows those.
func countRatings(tx *host.Transaction, t *table.Table, date time.Time) {
	for _, member := range t.Members() {
		if member.ID == "" {
			continue
		}
		standing := tx.Standing(t.Guild, t.Game, member.ID)
		record(tx, t.Guild, t.Game, []string{date.Format(monthLayout), date.Format(yearLayout)}, userOf(member), func(s *store.Score) {
			s.Points, s.RatedGames = standing.Rating.Shown(), standing.Rated.Games()
			s.Change += member.Gain
		})
	}
}

// partyPoints goes by the place alone, so that neither the scoring nor the number
// of rounds changes what a party is worth.
func partyPoints(place, players int) int { return max(min(players, mostForParty)+1-place, 1) }

// countParty gives points to the guests who stayed and had a right answer,
// provided that they had somebody to play against.
func countParty(tx *host.Transaction, t *table.Table, date time.Time) {
	players := 0
	for _, seat := range t.Seats {
		if seat.Place > 0 && !seat.Left {
			players++
		}
	}
	day := date.Format(time.DateOnly)
	for i, member := range t.Members() {
		seat := t.Seats[i]
		if players < 2 || member.ID == "" || seat.Place == 0 || seat.Left || seat.Score <= 0 {
			continue
		}
		record(tx, t.Guild, party, periodsOf(date), userOf(member), func(s *store.Score) {
			if s.Day != day {
				s.Day, s.DayPoints = day, 0
			}
			points := min(partyPoints(seat.Place, players), mostPartyPointsADay-s.DayPoints)
			s.Points += points
			s.DayPoints += points
		})
	}
}

// countSolo keeps a player's best run. Only runs without a hint, and with all of
// the built-in deck, can be compared.
func countSolo(tx *host.Transaction, t *table.Table, date time.Time) {
	choice, err := deck.ChoiceOf(t.Options)
	chosen := err != nil || !choice.All() || t.Options[host.DeckOption] != "" || t.Options["category"] != ""
	for _, member := range t.Members() {
		if length := int(t.Seats[0].Score); member.ID != "" && length > 0 && !chosen && !t.Hinted {
			record(tx, t.Guild, solo, periodsOf(date), userOf(member), func(s *store.Score) { s.Points = max(s.Points, length) })
		}
	}
}

// NoteHint takes a solo run off the leaderboard before its player sees a hint, and
// gives the line that says so. It does nothing at any other table.
func NoteHint(c *router.Call, t *table.Table) (warning string, err error) {
	if !isSolo(t) {
		return "", nil
	}
	if !t.Hinted {
		err = c.Change(t.ID, func(v *table.Visit) error {
			v.Hinted = true
			return nil
		})
	}
	return c.Say("leaderboard.hinted"), err
}
