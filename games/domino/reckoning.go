package domino

import (
	"slices"

	"spelbord/games"
)

// endRound turns the hands up and scores them, and then ends the game or deals
// again. Out is the seat whose going out ended the round, or games.Nobody.
func (r *referee) endRound(out int) {
	r.step.Final = true
	players := r.players()
	r.Last = Reckoning{
		Round: r.Round, Hands: make([]Set, len(r.Hands)), Points: make([]int, len(r.Hands)), Absent: slices.Clone(r.Gone),
	}
	r.Last.Laid = slices.DeleteFunc(slices.Clone(r.Turns), func(turn Turn) bool { return turn.Kind != Laid })
	for _, seat := range players {
		r.Last.Hands[seat] = r.Hands[seat]
	}
	var leaders []int
	if r.Variant == Block {
		leaders = r.reckonBlock(players)
	} else {
		leaders = r.reckonFives(players, out)
	}
	for seat, points := range r.Last.Points {
		r.Scores[seat] += points
	}

	if slices.ContainsFunc(players, func(seat int) bool { return r.Scores[seat] >= r.Target }) {
		if r.Variant == Block || len(highest(players, r.merit)) == 1 {
			r.finish(games.Completed)
			return
		}
		r.tell(EventGameTied, games.Nobody)
	}
	leader := leaders[0]
	if len(leaders) > 1 {
		leader = leaders[r.chance.Lot(len(leaders))]
		r.tell(EventLot, leader)
	}
	r.deal(leader)
}

// reckonBlock gives each their own pips, and returns those who may lead next.
func (r *referee) reckonBlock(players []int) []int {
	r.tellPips(EventPenalised, players)
	for _, seat := range players {
		r.Last.Points[seat] = r.Hands[seat].Pips()
	}
	return r.lightest(players)
}

// reckonFives gives the round's winner the others' pips less their own, and
// returns those who may lead next.
func (r *referee) reckonFives(players []int, out int) []int {
	r.tellPips(EventCounted, players)
	// Going out beats holding 0-0, although both leave no pips.
	winners := []int{out}
	if out == games.Nobody {
		winners = r.lightest(players)
	}
	if len(winners) > 1 {
		r.tell(EventRoundTied, games.Nobody)
		return winners
	}
	winner := winners[0]
	for _, seat := range players {
		if seat == winner {
			r.Last.Points[winner] -= r.Hands[seat].Pips()
		} else {
			r.Last.Points[winner] += r.Hands[seat].Pips()
		}
	}
	r.tell(EventRoundWon, winner, r.Last.Points[winner])
	return winners
}

func (r *referee) lightest(players []int) []int {
	return highest(players, func(seat int) int { return -r.Hands[seat].Pips() })
}

func (r *referee) tellPips(kind string, players []int) {
	var pips []int
	for _, seat := range players {
		pips = append(pips, seat, r.Hands[seat].Pips())
	}
	r.tell(kind, games.Nobody, pips...)
}
