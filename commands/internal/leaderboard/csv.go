package leaderboard

import (
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/store"
)

// mostExported is more rows than fit in a file of Discord's usual limit.
const mostExported = 200_000

// exportCSV attaches a whole leaderboard, or as much of its top as a file can hold.
func exportCSV(c *router.Call, s selection) (chat.Reply, error) {
	return c.Attach(func() (chat.Message, error) { return csvMessage(c, s) })
}

func csvMessage(c *router.Call, s selection) (chat.Message, error) {
	var members int
	rows, err := host.Ask(c.Host, func(tx *store.Tx) ([]store.Ranked, error) {
		members = tx.LeaderboardSize(s.Leaderboard)
		return tx.LeaderboardRows(s.Leaderboard, 0, mostExported), nil
	})
	limit := c.FileRoom()
	data := csvOf(s, rows)
	for len(data) > limit && len(rows) > 0 {
		fitting := float64(len(rows)) * float64(limit) / float64(len(data))
		rows = rows[:int(0.98*fitting)]
		data = csvOf(s, rows)
	}
	text := "**" + s.title(c.Language) + "** · " + c.Say("leaderboard.members", "Count", members)
	if len(rows) < members {
		text += "\n" + c.Say("leaderboard.partial", "Rows", len(rows))
	}
	return chat.Message{Text: text, Files: []chat.File{{Name: "leaderboard-" + s.Name + "-" + s.Period + ".csv", Data: data}}}, err
}

// csvOf gives a rating's start rather than its change, since a minus sign would
// make the cell a text.
func csvOf(s selection, rows []store.Ranked) []byte {
	header := []string{"game", "place", "id", "name", "score", "games"}
	dated := s.board.rating && s.Period != store.AllTime
	if s.board.rating {
		header = append(header, "provisional")
	}
	if dated {
		header = append(header, "start")
	}
	records := [][]string{header}
	for _, row := range rows {
		cells := []string{
			s.Name, strconv.Itoa(row.Rank), row.User, render.Clean(row.UserName), strconv.Itoa(row.Points), strconv.Itoa(row.Games),
			strconv.FormatBool(isProvisional(row)), strconv.Itoa(row.Points - row.Change),
		}
		records = append(records, cells[:len(header)])
	}
	return deck.SafeCSV(records)
}
