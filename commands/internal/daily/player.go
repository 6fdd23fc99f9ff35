package daily

import (
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/puzzle"
	"spelbord/games/table"
	"spelbord/store"
)

// grace is how long after midnight a run that was begun can still be finished.
const grace = time.Hour

// player is one person's play of one kind. It belongs to their own place, so it
// is the same wherever they ask.
type player struct {
	Runs   []run  `cbor:"1,keyasint,omitempty"` // those that are still kept, by date
	Streak streak `cbor:"2,keyasint,omitzero"`  // before the first of them
}

// run is a person's one run of a date.
type run struct {
	Play    puzzle.Run    `cbor:"1,keyasint"`
	Date    date          `cbor:"2,keyasint"`
	Zone    string        `cbor:"3,keyasint,omitempty"` // that it was begun in
	Closes  table.Instant `cbor:"4,keyasint"`
	Servers []membership  `cbor:"5,keyasint,omitempty"` // where it counts, once it is finished
	Shared  []string      `cbor:"6,keyasint,omitempty"` // the channels that have been told of it
}

// membership is a server, and the person's name there.
type membership struct {
	Place string `cbor:"1,keyasint" json:"server"`
	Name  string `cbor:"2,keyasint" json:"name"`
}

// streak is some dates in a row with a finished run.
type streak struct {
	Length int    `cbor:"1,keyasint,omitempty"`
	Last   date   `cbor:"2,keyasint,omitempty"`
	Zone   string `cbor:"3,keyasint,omitempty"` // of the last run
}

// players are filed by kind.
func players() store.Collection[player] { return store.Collection[player]{Name: "daily_players"} }

func loadPlayer(tx *store.Tx, k kind, user string) player {
	p, _ := players().Get(tx, place.Person(user), k.name)
	return p
}

func (p *player) save(tx *host.Transaction, k kind, user string) {
	players().Put(tx.Tx, *p, place.Person(user), k.name)
	work := store.Work{Kind: expiryWork, ID: place.Person(user)}
	if due, expiry := tx.Scheduled(work), p.Runs[0].Date.expiry(); due == 0 || expiry < due {
		tx.Schedule(work, expiry)
	}
}

// run finds the run of a date, or gives nil.
func (p *player) run(on date) *run {
	if i := slices.IndexFunc(p.Runs, func(r run) bool { return r.Date == on }); i >= 0 {
		return &p.Runs[i]
	}
	return nil
}

func (p *player) begin(on date, zone string) *run {
	p.Runs = append(p.Runs, run{Date: on, Zone: zone})
	slices.SortFunc(p.Runs, func(a, b run) int { return int(a.Date) - int(b.Date) })
	return p.run(on)
}

// zoneFor gives the zone whose date the person gets, where the place has some
// zone. That is the place's, except that hopping between zones gains nothing. A
// later date waits until it has begun where they began their latest run, and only
// a server's own zone leads back to an earlier date that they have not played.
func (p *player) zoneFor(now table.Instant, zone string, isServers bool) string {
	if len(p.Runs) == 0 {
		return zone
	}
	wanted, latest := dateAt(now, zone), p.Runs[len(p.Runs)-1]
	if wanted > dateAt(now, latest.Zone) || wanted < latest.Date && p.run(wanted) == nil && !isServers {
		return latest.Zone
	}
	return zone
}

// streakOn is the streak as it stood at the end of a date's run.
func (p *player) streakOn(on date, outages []store.Outage) streak {
	s := p.Streak
	for _, r := range p.Runs {
		if r.Date <= on {
			s = s.after(r, outages)
		}
	}
	return s
}

// after is the streak once a later run has been counted.
func (s streak) after(r run, outages []store.Outage) streak {
	switch {
	case !r.Play.Finished:
		return s
	case s.reaches(r.Date, outages):
		return streak{s.Length + 1, r.Date, r.Zone}
	}
	return streak{1, r.Date, r.Zone}
}

// reaches reports whether a run on a date would add to the streak: the bot must
// have been down throughout every date between. One shard is enough, since the
// person may have meant to play on any of their servers.
func (s streak) reaches(on date, outages []store.Outage) bool {
	if s.Length == 0 {
		return false
	}
	for missed := s.Last + 1; missed < on; missed++ {
		from, until := missed.start(s.Zone), missed.end(s.Zone)
		if !slices.ContainsFunc(outages, func(o store.Outage) bool { return o.From <= from && until <= o.Until }) {
			return false
		}
	}
	return true
}
