package table

import "spelbord/games"

// Record gives the table's game as it is exported. Names are the seats' own, in
// the reader's language.
func (t *Table) Record(rules games.Game, log []games.Entry, names []string) (games.Record, error) {
	players := make([]games.RecordPlayer, len(t.Seats))
	for i, seat := range t.Seats {
		players[i] = games.RecordPlayer{Name: names[i], Place: seat.Place, Level: seat.Computer, Strength: seat.Strength}
		if t.Phase == Over && t.Reason != games.Aborted {
			players[i].Score = &seat.Score
		}
		for _, member := range seat.Members {
			if t.Teams {
				player := games.RecordPlayer{ID: member.ID, Name: member.Name}
				if place := t.PlaceOf(i, member); place != seat.Place {
					player.Place = place
				}
				players[i].Members = append(players[i].Members, player)
			} else {
				players[i].ID = member.ID
			}
		}
	}
	var cut games.Reason
	if t.Cut {
		cut = t.Reason
	}
	record, err := games.NewRecord(rules, t.Setup(), t.Seed, log, players, cut)
	record.Number, record.Started, record.Rated = t.ID, t.Began.Time(), t.Rated
	t.recordClock(&record, log)
	if t.Fixture != nil {
		record.Event, record.Round = t.Fixture.Event, t.Fixture.Round
	}
	return record, err
}
