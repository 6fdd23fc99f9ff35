package games

import (
	"fmt"
	"slices"
	"strconv"
)

// In a quiz with teams each guest has a seat of their own, but its record lists
// the teams as players, as every record does. There a move's seat is the team's,
// and the guest's own seat is the move's and the member's "guest".

// groupByTeam turns a record of guests into one of teams.
func (r *Record) groupByTeam(board Scoreboard) {
	teams := make([]RecordPlayer, len(board.Teams))
	for i, score := range board.Teams {
		teams[i].Name = "Team " + strconv.Itoa(i+1)
		if r.hasResult() {
			teams[i].Place, teams[i].Score = score.Place, &score.Points
		}
	}
	for seat, guest := range board.Guests[:min(len(board.Guests), len(r.Players))] {
		if guest.Team > 0 {
			r.Players[seat].Guest = &seat
			teams[guest.Team-1].Members = append(teams[guest.Team-1].Members, r.Players[seat])
		}
	}
	for i, move := range r.Moves {
		r.Moves[i].Guest, r.Moves[i].Seat = &move.Seat, move.team-1
	}
	r.Players = teams
}

// ungrouped is the reverse of groupByTeam.
func (r Record) ungrouped(teams int) (Record, error) {
	if len(r.Players) != teams {
		return r, fmt.Errorf("the record has %d teams, where its options say %d", len(r.Players), teams)
	}
	guests, teamOf := make([]RecordPlayer, 1), map[int]int{}
	for team, player := range r.Players {
		for _, member := range player.Members {
			if member.Guest == nil || *member.Guest < 0 || *member.Guest >= mostPlayers {
				return r, fmt.Errorf("a member of team %d has no number as a guest", team+1)
			}
			seat := *member.Guest
			if _, twice := teamOf[seat]; twice {
				return r, fmt.Errorf("guest %d is listed twice", seat)
			}
			guests = append(guests, make([]RecordPlayer, max(seat+1-len(guests), 0))...)
			guests[seat], teamOf[seat] = member, team
		}
	}
	r.Players, r.Moves = guests, slices.Clone(r.Moves)
	for i, move := range r.Moves {
		if move.Guest == nil {
			return r, fmt.Errorf("move %d does not say which guest made it", i+1)
		}
		if team, listed := teamOf[*move.Guest]; !listed || team != move.Seat {
			return r, fmt.Errorf("move %d is by a guest who is not in the team of seat %d", i+1, move.Seat)
		}
		r.Moves[i].Seat, r.Moves[i].team = *move.Guest, move.Seat+1
	}
	return r, nil
}
