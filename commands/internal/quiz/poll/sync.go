package poll

import (
	"slices"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// Sync brings the poll of an open table up to date after a visit.
func Sync(tx *store.Tx, v *table.Visit) error {
	p, found := Find(tx, v.Guild, v.ID)
	switch {
	case !found && v.Phase == table.Over:
		return nil
	case found && p.Outline.Revision == v.Revision:
		p.Outline = v.Outline(p.Outline.State)
		polls().Put(tx, p, v.Guild, v.ID)
		return nil
	}
	state, err := v.Position()
	if err != nil {
		return nil //nolint:nilerr // a damaged table takes no answers, and must still be able to end
	}
	bare, err := games.Bare(state).Save()
	if err != nil {
		return err
	}
	board := games.ScoreboardOf(v.Rules, state.View(games.Spectator()))
	revealed := board.Revealed != p.Revealed
	p = Of(v.Outline(bare), board)
	polls().Put(tx, p, v.Guild, v.ID)
	if !found {
		return p.adopt(tx, v, board)
	}
	if revealed {
		p.giveResults(tx, v.Table, board)
	}
	return nil
}

// Of makes the poll of a table or its outline.
func Of(t *table.Table, board games.Scoreboard) Poll {
	return Poll{Outline: t, Revealed: board.Revealed, Ranked: len(board.Ranked()), Teams: board.Teams}
}

// Seated makes the record of one who has a seat, without any answer of theirs.
func Seated(member *table.Member, seat int, board games.Scoreboard) Guest {
	guest := Guest{Member: table.Member{ID: member.ID, Name: member.Name, Habits: member.Habits}}
	if seat < len(board.Guests) {
		score := board.Guests[seat]
		guest.Team, guest.Result = score.Team, Result{Gain: score.Gain, Points: score.Points, Place: score.Place}
	}
	return guest
}

// giveResults puts each guest's result in the place of their answers.
func (p Poll) giveResults(tx *store.Tx, t *table.Table, board games.Scoreboard) {
	for seat, member := range t.Members() {
		if guest, found := p.Guest(tx, member.ID); found {
			result := Seated(member, seat, board).Result
			result.Label = guest.Label
			p.PutGuest(tx, Guest{Member: guest.Member, Team: guest.Team, Result: result})
		}
	}
	tally := p.Tally(tx)
	tally.Answered = 0
	p.PutTally(tx, tally)
}

// adopt gives records to the guests of a table from the first release, which put
// each answer straight into the log.
func (p Poll) adopt(tx *store.Tx, v *table.Visit, board games.Scoreboard) error {
	log, err := v.FullLog()
	if err != nil {
		return err
	}
	given := map[int]string{}
	for _, entry := range slices.Backward(log) {
		if entry.Act != "" {
			break
		}
		if given[entry.Seat] == "" {
			given[entry.Seat] = entry.Move
		}
	}
	for seat, member := range v.Members() {
		if member.ID != "" && v.Seats[seat].Moved {
			guest := Seated(member, seat, board)
			guest.Label = given[seat]
			p.PutGuest(tx, guest)
		}
	}
	p.PutTally(tx, Tally{Guests: len(v.Seats) - 1, Answered: len(given)})
	return nil
}
