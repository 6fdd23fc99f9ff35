package table

import (
	"errors"
	"slices"

	"spelbord/games"
)

const (
	mostPlans   = 20
	longestPlan = 20 // moves of both sides
)

// Plan adds a line of conditional moves: the opponent's move, the reply, and so
// on. It takes the place of any line that answers the same moves differently.
func (v *Visit) Plan(user string, typed []string) error {
	seat, err := v.planner(user)
	switch {
	case err != nil:
		return err
	case v.isToMove(seat):
		return games.Refuse("plan_own_turn")
	case len(typed) == 0 || len(typed)%2 != 0:
		return games.Refuse("plan_pairs")
	case len(typed) > longestPlan:
		return games.Refuse("plan_too_long", "Max", longestPlan/2)
	}
	line, err := v.tryLine(typed)
	if err != nil {
		return err
	}
	plans := slices.DeleteFunc(v.Seats[seat].Plans, func(old []string) bool {
		same := commonMoves(old, line)
		return same%2 == 1 || same == len(old)
	})
	if !slices.ContainsFunc(plans, func(old []string) bool { return commonMoves(old, line) == len(line) }) {
		plans = append(plans, line)
	}
	if len(plans) > mostPlans {
		return games.Refuse("too_many_plans", "Max", mostPlans)
	}
	v.Seats[seat].Plans = plans
	return nil
}

// ClearPlans drops all of a user's conditional moves.
func (v *Visit) ClearPlans(user string) error {
	seat, err := v.planner(user)
	if err == nil {
		v.Seats[seat].Plans = nil
	}
	return err
}

func (v *Visit) planner(user string) (int, error) {
	if !v.Rules.Spec().Plans {
		return 0, games.Refuse("no_plans")
	}
	seat, _, err := v.player(user)
	return seat, err
}

// BadPlan is a refusal of one move of a line.
type BadPlan struct {
	Move string
	*games.Refusal
}

// tryLine plays a line on a copy of the game, and gives its moves' own texts.
func (v *Visit) tryLine(typed []string) ([]string, error) {
	state, err := v.Rules.Load(v.State)
	if err != nil {
		return nil, err
	}
	trial := games.Match{State: state, Chance: games.Scripted(nil, nil)}
	line := make([]string, len(typed))
	for i, move := range typed {
		seat := games.Nobody
		if toMove := trial.ToMove(); len(toMove) > 0 {
			seat = toMove[0]
		}
		played, err := trial.Play(seat, move)
		if refusal := (*games.Refusal)(nil); errors.As(err, &refusal) {
			return nil, BadPlan{move, refusal}
		} else if err != nil {
			return nil, err
		}
		line[i] = played.Move
	}
	return line, nil
}

func commonMoves(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// followPlans keeps the lines that foresaw a step, less that step.
func (v *Visit) followPlans(played games.Played) {
	for i := range v.Seats {
		var kept [][]string
		for _, line := range v.Seats[i].Plans {
			if len(line) > 1 && line[0] == played.Move {
				kept = append(kept, line[1:])
			}
		}
		v.Seats[i].Plans = kept
	}
}

// plannedMove is the reply that a seat has ready. Its lines all agree on it.
func (v *Visit) plannedMove(seat int) (string, bool) {
	if plans := v.Seats[seat].Plans; len(plans) > 0 {
		return plans[0][0], true
	}
	return "", false
}

// Plans lists a user's conditional moves.
func (v *Visit) Plans(user string) ([][]string, error) {
	seat, err := v.planner(user)
	if err != nil {
		return nil, err
	}
	return v.Seats[seat].Plans, nil
}
