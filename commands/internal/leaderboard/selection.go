package leaderboard

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render/words"
	"spelbord/store"
)

// selection is the page that a user has asked for.
type selection struct {
	store.Leaderboard
	board   board
	number  uint64   // from 0
	periods []string // that can be chosen now
}

// text is how a button holds the board and the period. It names the period by its
// date, so that turning a page at midnight does not change the month.
func (s selection) text() string { return s.Name + " " + s.Period }

func (s selection) control(verb present.Verb) present.Control {
	return present.Control{Verb: verb, Number: s.number, Text: s.text()}
}

func (s selection) title(language words.Language) string {
	return language.Say(s.board.titleKey) + " · " + periodName(language, s.Period)
}

// choose checks a board and a period, and fills in those that are left out: all
// time, and the board with the most members.
func choose(c *router.Call, name, period string) (selection, error) {
	return host.Ask(c.Host, func(tx *store.Tx) (selection, error) {
		today := localTime(tx, c.Place.Key, c.Host.Now())
		current := map[string]string{"": store.AllTime, "month": today.Format(monthLayout), "year": today.Format(yearLayout)}
		s := selection{periods: keptPeriods(today)}
		s.Leaderboard = store.Leaderboard{Place: c.Place.Key, Name: name, Period: cmp.Or(current[period], period)}
		if !slices.Contains(s.periods, s.Period) {
			return s, games.Refuse("no_such_period")
		}
		if name == "" {
			size := func(b board) int {
				return tx.LeaderboardSize(store.Leaderboard{Place: s.Place, Name: b.name, Period: s.Period})
			}
			s.Name = slices.MaxFunc(boards(), func(a, b board) int { return size(a) - size(b) }).name
		}
		var known bool
		if s.board, known = findBoard(s.Name); !known {
			var titles []string
			for _, b := range boards() {
				titles = append(titles, c.Say(b.titleKey))
			}
			return s, games.Refuse("no_such_leaderboard", "Boards", c.Language.List(titles))
		}
		return s, nil
	})
}

func run(c *router.Call) (chat.Reply, error) {
	s, err := choose(c, c.Options["game"], c.Options["period"])
	if err != nil {
		return chat.Reply{}, err
	}
	switch c.Options["format"] {
	case "":
		return showPage(c, s)
	case "csv":
		return exportCSV(c, s)
	}
	return chat.Reply{}, games.Refuse("leaderboard_format")
}

// clicked answers a control with the selection that it holds.
func clicked(answer func(*router.Call, selection) (chat.Reply, error)) func(*router.Call, present.Control) (chat.Reply, error) {
	return func(c *router.Call, control present.Control) (chat.Reply, error) {
		name, period, _ := strings.Cut(control.Text, " ")
		s, err := choose(c, name, period)
		if err != nil {
			return chat.Reply{}, err
		}
		s.number = control.Number
		return answer(c, s)
	}
}
