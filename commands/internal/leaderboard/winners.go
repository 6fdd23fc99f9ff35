package leaderboard

import (
	"time"

	"spelbord/commands/present"
	"spelbord/render/words"
	"spelbord/store"
)

// mostWinnersNamed is how many of those who share a first place are named.
const mostWinnersNamed = 3

// MonthWinners names who leads each of a server's boards in the month of a date,
// under a heading. It is empty if nobody scored, and it pings nobody.
func MonthWinners(tx *store.Tx, place string, date time.Time, language words.Language) string {
	period := date.Format(monthLayout)
	var lines []string
	for _, b := range boards() {
		rows := tx.LeaderboardRows(store.Leaderboard{Place: place, Name: b.name, Period: period}, 0, mostWinnersNamed+1)
		if len(rows) == 0 || rows[0].Points <= 0 {
			continue
		}
		var names []string
		for i, row := range rows {
			if row.Rank == 1 && i == mostWinnersNamed {
				names = append(names, language.Say("leaderboard.others"))
			} else if row.Rank == 1 {
				names = append(names, nameText(row))
			}
		}
		lines = append(lines, language.Say("leaderboard.winner", "Board", language.Say(b.titleKey), "Names", language.List(names), "Score", scoreText(rows[0])))
	}
	if lines == nil {
		return ""
	}
	return language.Say("leaderboard.winners", "Month", periodName(language, period)) + "\n" + present.Lines(lines...)
}
