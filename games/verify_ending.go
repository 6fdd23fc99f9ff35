package games

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// compareEnding checks the record's notes, reason, places and scores against its replay.
func (r Record) compareEnding(match Match, last Act, left Leavers) error {
	notes := match.annotations()
	for _, name := range slices.Sorted(maps.Keys(notes)) {
		if r.Notes[name] != notes[name] {
			return fmt.Errorf("the moves lead to the %s %q, but the record has %.200q", name, notes[name], r.Notes[name])
		}
	}
	// A table can end a game that its rules have not. It also calls one off that
	// ran out of time before it had really begun.
	outcome, over := match.Outcome()
	switch {
	case r.Finished && r.Reason == Aborted && (!over || last == Late):
		outcome = Outcome{}
	case r.Finished && r.Reason == Abandoned && !over:
		outcome = Outcome{Places: r.abandonedPlaces(left), Scores: make([]float64, len(r.Players))}
	case over && !r.Finished:
		return fmt.Errorf("the moves end the game with the reason %q, but the record says that it is not finished", outcome.Reason)
	case !over && (r.Finished || r.Reason != ""):
		return fmt.Errorf("the record says that the game ended with the reason %.20q, but the moves leave it unfinished", r.Reason)
	case !over:
		outcome = Outcome{}
	case outcome.Reason != r.Reason:
		return fmt.Errorf("the moves end the game with the reason %q, but the record has %.20q", outcome.Reason, r.Reason)
	}
	for seat, player := range r.Players {
		var (
			place       int
			score, said float64
		)
		if seat < len(outcome.Places) {
			place, score = outcome.Places[seat], outcome.Scores[seat]
			if place == 0 && player.Place != 0 && player.Place == placeOfIdle(outcome) {
				place = player.Place
			}
		}
		if player.Score != nil {
			said = *player.Score
		}
		if player.Place != place || said != score {
			return fmt.Errorf("the moves give seat %d place %d and score %v, but the record has place %d and score %v", seat, place, score, player.Place, said)
		}
	}
	return nil
}

// abandonedPlaces are the places that an abandoned game's record must have. The
// first release let all who left share the last place, and its records still pass.
func (r Record) abandonedPlaces(left Leavers) []int {
	places := left.Places(len(r.Players))
	shared := slices.Clone(places)
	for seat, player := range r.Players {
		shared[seat] = min(places[seat], len(places)-len(left)+1)
		if player.Place != shared[seat] {
			return places
		}
	}
	return shared
}

// placeOfIdle is the place that the first release gave a guest who never answered.
func placeOfIdle(outcome Outcome) int {
	ahead := 0
	for _, score := range outcome.Scores {
		if score > 0 {
			ahead++
		}
	}
	return max(ahead, 1) + 1
}

// compareTeams checks the teams' results in a record that is grouped by team.
func (r Record) compareTeams(board Scoreboard) error {
	var errs []error
	for i, score := range board.Teams {
		if !r.hasResult() {
			score = TeamScore{}
		}
		said := TeamScore{Place: r.Players[i].Place}
		if r.Players[i].Score != nil {
			said.Points = *r.Players[i].Score
		}
		if said != score {
			errs = append(errs, fmt.Errorf("the moves give team %d place %d and score %v, but the record has place %d and score %v",
				i+1, score.Place, score.Points, said.Place, said.Points))
		}
	}
	return errors.Join(errs...)
}
