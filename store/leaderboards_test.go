package store

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"spelbord/games/table"
)

func problemsIn(t *testing.T, tx *Tx) string {
	return strings.Join(checkRecords(t.Context(), tx, nil, true).Problems, "\n")
}

// recount ranks some points the slow way.
func recount(points map[string]int) (lines []string) {
	users := slices.SortedFunc(maps.Keys(points), func(a, b string) int { return cmp.Or(points[b]-points[a], cmp.Compare(a, b)) })
	rank := 0
	for row, user := range users {
		if row == 0 || points[user] != points[users[row-1]] {
			rank = row + 1
		}
		lines = append(lines, fmt.Sprintln(user, points[user], rank, row))
	}
	return lines
}

func TestALeaderboardAgreesWithARecountAsItGrowsAndShrinks(t *testing.T) {
	s, random := emptyStore(t), rand.New(rand.NewPCG(1, 2))
	board, points := Leaderboard{"1", "daily", "2027-01"}, map[string]int{}
	line := func(r Ranked) string { return fmt.Sprintln(r.User, r.Points, r.Rank, r.Row) }
	for round, leaving := range []int{0, 0, 30, 60, 100, 100, 10} { // in percent of the changes
		update(t, s, func(tx *Tx) {
			for range 2500 {
				user := fmt.Sprint(random.IntN(3000))
				if random.IntN(100) < leaving {
					delete(points, user)
					tx.forgetScores(user)
					continue
				}
				points[user] = random.IntN([]int{3, 4000}[round%2]) - 1
				tx.PutScore(Score{Leaderboard: board, User: user, Points: points[user]})
			}
		})
		want := recount(points)
		view(t, s, func(tx *Tx) {
			equal(t, "the problems", problemsIn(t, tx), "")
			equal(t, "the size", tx.LeaderboardSize(board), len(want))
			var got []string
			for skip := 0; skip < len(want)+20; skip += 10 {
				for _, row := range tx.LeaderboardRows(board, skip, 10) {
					own, _ := tx.RankOf(board, row.User)
					equal(t, "the user's own row", line(own), line(row))
					got = append(got, line(row))
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("round %d: the pages differ from a recount", round)
			}
		})
	}
}

func TestAnEntryOnEveryLevelComesAndGoes(t *testing.T) {
	board := Leaderboard{"1", "solo", AllTime}
	high := Score{Leaderboard: board, Points: 5}
	for i := 0; i == 0 || topLevel(high.entry()) > 0; i++ {
		high.User = fmt.Sprint("high", i)
	}
	update(t, emptyStore(t), func(tx *Tx) {
		for _, others := range []int{0, 10} {
			for points := range others {
				tx.PutScore(Score{Leaderboard: board, User: fmt.Sprint(points), Points: points})
			}
			tx.PutScore(high)
			equal(t, "the problems with it", problemsIn(t, tx), "")
			equal(t, "the size with it", tx.LeaderboardSize(board), others+1)
			tx.forgetScores(high.User)
			equal(t, "the problems without it", problemsIn(t, tx), "")
			equal(t, "the size without it", tx.LeaderboardSize(board), others)
		}
	})
}

func TestScoresAndNamesGoWithTheirUserTheirPlaceAndTheirLeaderboard(t *testing.T) {
	s, board := emptyStore(t), Leaderboard{"1", "daily", "2027"}
	for name, remove := range map[string]func(*Tx) bool{
		"a purge":    func(tx *Tx) bool { return tx.PurgeGuild("1") },
		"a clearing": func(tx *Tx) bool { tx.ClearLeaderboard(board); return len(tx.Leaderboards("1")) == 0 },
	} {
		update(t, s, func(tx *Tx) {
			tx.PutScore(Score{Leaderboard: Leaderboard{"10", "daily", "2027"}, User: "7"})
			for i := range scoreShare + 5 {
				tx.PutScore(Score{Leaderboard: board, User: fmt.Sprint(i), Points: i % 9})
			}
			tx.PutScoreName("1", "no score", "Nobody")
			equal(t, name+" is done at once", remove(tx), false)
			equal(t, "the problems halfway", problemsIn(t, tx), "")
			equal(t, name+" is done", remove(tx), true)
			equal(t, "what is left", fmt.Sprint(tx.LeaderboardsOf("7"), tx.LeaderboardsOf("8")), "[{10 daily 2027}] []")
			tx.ForgetUser("7", func(*table.Table) {})
			for _, b := range []bucket{scores, scoreOrder, scoreNames} {
				equal(t, "the keys in "+string(b), len(tx.firstKeys(b, nil, 1)), 0)
			}
		})
	}
}

func TestTheCheckFindsADamagedLeaderboard(t *testing.T) {
	board := Leaderboard{"1", "daily", AllTime}
	score := Score{Leaderboard: board, User: "7", Points: 3}
	for says, harm := range map[string]func(*Tx){
		"cannot be read: scores":            func(tx *Tx) { tx.set(scores, board.scoreKey("7"), []byte{format, 0xff}) },
		"a count of a leaderboard":          func(tx *Tx) { board.index(tx).setCount(1, nil, 2) },
		`from the index "score_order"`:      func(tx *Tx) { board.index(tx).remove(score.entry()) },
		`from the index "score_names"`:      func(tx *Tx) { tx.remove(scoreNames, key("7", "1")) },
		`"score_order" has the stray entry`: func(tx *Tx) { board.index(tx).put(entryOf(0, "8"), score) },
		`"score_names" has the stray entry`: func(tx *Tx) { tx.put(scoreNames, key("8", "1"), "Bo") },
	} {
		update(t, emptyStore(t), func(tx *Tx) {
			tx.PutScore(score)
			harm(tx)
			if got := problemsIn(t, tx); !strings.Contains(got, says) || checkRecords(t.Context(), tx, nil, false).Count == 0 {
				t.Errorf("the check says %q, want %q", got, says)
			}
		})
	}
}

func TestAnUnreadableScoreIsReplacedByTheNext(t *testing.T) {
	board := Leaderboard{"1", "daily", AllTime}
	update(t, emptyStore(t), func(tx *Tx) {
		tx.PutScore(Score{Leaderboard: board, User: "7", Points: 3})
		tx.set(scores, board.scoreKey("7"), []byte{format, 0xff})
		tx.PutScore(Score{Leaderboard: board, User: "7", Points: 4})
		equal(t, "the problems after unreadable points", problemsIn(t, tx), "")

		tx.set(scoreOrder, board.index(tx).key(bottomLevel, entryOf(4, "7")), []byte{format, 0xff})
		equal(t, "the rows", len(tx.LeaderboardRows(board, 0, 10)), 0)
		equal(t, "the check finds it", strings.Contains(problemsIn(t, tx), "cannot be read: score_order"), true)
		tx.PutScore(Score{Leaderboard: board, User: "7", Points: 5})
		equal(t, "the problems after an unreadable row", problemsIn(t, tx), "")
	})
}
