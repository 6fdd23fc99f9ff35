package daily

import (
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/games/table"
	"spelbord/store"
)

// markers are all that stays of a person who has deleted their data on a date that
// they have played. They are the bot's own, filed by contest and [puzzle.Marker],
// and go when that date has ended everywhere. Each holds when the person's next date begins.
func markers() store.Collection[table.Instant] {
	return store.Collection[table.Instant]{Name: "daily_markers"}
}

// barredUntil gives when a person who has deleted their data may begin a run
// again, if they ask for a date in a zone. It is zero for anybody else.
func barredUntil(tx *store.Tx, k kind, user string, wanted date, zone string) (until table.Instant) {
	const widest = 2 // how far apart two zones' dates can be
	secret, _ := secrets().Get(tx, place.Bot)
	for played := wanted - widest; played <= wanted+widest; played++ {
		name := contest(k, played)
		if next, found := markers().Get(tx, place.Bot, name, puzzle.Marker(secret, name, user)); found {
			until = max(until, next, played.end(zone))
		}
	}
	return until
}

func forget(tx *host.Transaction, user string) error {
	secret, _ := secrets().Get(tx.Tx, place.Bot)
	for _, k := range kinds() {
		for _, r := range loadPlayer(tx.Tx, k, user).Runs {
			for _, server := range r.Servers {
				resultsOf(server.Place, k, r.Date).Remove(tx.Tx, user)
			}
			if name := contest(k, r.Date); r.Date >= oldestDate(tx.Now) {
				markers().Put(tx.Tx, r.Date.end(r.Zone), place.Bot, name, puzzle.Marker(secret, name, user))
			}
		}
	}
	players().Delete(tx.Tx, place.Person(user))
	tx.Schedule(store.Work{Kind: expiryWork, ID: place.Person(user)}, 0)
	return nil
}

// personalPlay is a person's play of one kind, for the file that they download.
type personalPlay struct {
	Streak     int           `json:"streak"`
	StreakLast string        `json:"streak_last_date,omitempty"`
	StreakZone string        `json:"streak_timezone,omitempty"`
	Runs       []personalRun `json:"runs,omitempty"`
}

type personalRun struct {
	Date string `json:"date"`
	Zone string `json:"timezone,omitempty"`
	puzzle.Exported
	Servers []membership `json:"counts_on,omitempty"`
	Shared  []string     `json:"shared_in,omitempty"`
}

func findPersonal(c *router.Call, tx *store.Tx) (data any, line string) {
	all, runs := map[string]personalPlay{}, 0
	for _, k := range kinds() {
		p, found := players().Get(tx, place.Person(c.User.ID), k.name)
		if !found {
			continue
		}
		var play personalPlay
		if s := p.streakOn(newestDate(c.Host.Now()), host.LongOutages(tx, c.Host.Now())); s.Length > 0 {
			play = personalPlay{Streak: s.Length, StreakLast: s.Last.String(), StreakZone: s.Zone}
		}
		for _, r := range p.Runs {
			play.Runs = append(play.Runs, personalRun{r.Date.String(), r.Zone, r.Play.Export(), r.Servers, r.Shared})
		}
		all[k.name], runs = play, runs+len(p.Runs)
	}
	if len(all) == 0 {
		return nil, ""
	}
	return all, c.Say("daily.privacy", "Count", runs)
}
