package ai

import (
	"math"

	"spelbord/games/domino"
)

const (
	// leadWorth is about what leading the next round is worth, in points.
	leadWorth = 4
	// winWorth is added for winning the whole game, and taken away for losing it.
	winWorth = 40
)

// round is a round with every tile face up. It holds no pointers, so that a
// copy is all that a playout needs.
type round struct {
	ends     domino.Ends
	hands    [domino.MostSeats]domino.Set
	scores   [domino.MostSeats]int
	playing  [domino.MostSeats]bool
	boneyard [14]domino.Tile
	left     int // in the boneyard
	seats    int
	target   int
	fives    bool
	endsOut  bool
	winner   int // of the finished round, or -1 for a tie
}

func newRound(v domino.View) round {
	r := round{
		ends: v.Ends(), left: v.Boneyard, seats: len(v.Scores), target: v.Target,
		fives: v.Variant == domino.Fives, endsOut: v.EndsOut,
	}
	r.hands[v.Seat] = v.Hand
	for seat, score := range v.Scores {
		r.scores[seat], r.playing[seat] = score, v.Playing(seat)
	}
	return r
}

// playOut makes a move, and then plays for everyone until the round is scored.
func (r *round) playOut(seat int, move domino.Move) {
	for {
		r.ends.Lay(move.Tile, move.Arm)
		r.scores[seat] += r.ends.Score()
		r.hands[seat] = r.hands[seat].Without(move.Tile)
		if r.hands[seat] == 0 && r.endsOut {
			r.reckon(seat)
			return
		}
		if seat = r.next(seat); seat < 0 {
			r.reckon(-1)
			return
		}
		move = r.habit(seat)
	}
}

// next draws and skips until a seat can lay a tile, and gives -1 if none can.
func (r *round) next(seat int) int {
	fitting := r.ends.Fitting()
	for range r.seats {
		if seat++; seat == r.seats {
			seat = 0
		}
		if !r.playing[seat] {
			continue
		}
		for r.hands[seat]&fitting == 0 && r.left > 0 {
			r.left--
			r.hands[seat] = r.hands[seat].With(r.boneyard[r.left])
		}
		if r.hands[seat]&fitting != 0 {
			return seat
		}
	}
	return -1
}

// habit is the quick choice that everyone makes in a playout, from their own
// tiles only: take points, shed pips and doubles, and keep something that fits.
func (r *round) habit(seat int) (best domino.Move) {
	var arms [4]domino.Arm
	most := math.MinInt
	for tiles := r.hands[seat] & r.ends.Fitting(); tiles != 0; tiles = tiles.Without(tiles.First()) {
		tile := tiles.First()
		for _, arm := range r.ends.Ways(tile, arms[:0]) {
			after := r.ends
			after.Lay(tile, arm)
			worth := 4*after.Score() + tile.Pips() + 2*(r.hands[seat].Without(tile)&after.Fitting()).Len()
			if tile.Double() {
				worth += 3
			}
			if worth > most {
				best, most = domino.Move{Tile: tile, Arm: arm}, worth
			}
		}
	}
	return best
}

// reckon scores the hands. Out is the seat that ended the round, or -1.
func (r *round) reckon(out int) {
	total, least := 0, math.MaxInt
	for seat := range r.seats {
		if !r.playing[seat] {
			continue
		}
		pips := r.hands[seat].Pips()
		total += pips
		if !r.fives {
			r.scores[seat] += pips
		}
		if pips < least {
			least, r.winner = pips, seat
		} else if pips == least {
			r.winner = -1
		}
	}
	if r.fives && out >= 0 {
		r.winner = out
	}
	if r.fives && r.winner >= 0 {
		r.scores[r.winner] += total - 2*least
	}
}

// worthTo is how far a scored round leaves a seat ahead of the others, added up.
func (r *round) worthTo(seat int) int {
	worth, others, worst := 0, 0, math.MaxInt
	ended := r.scores[seat] >= r.target
	for other := range r.seats {
		if other == seat || !r.playing[other] {
			continue
		}
		ahead := r.scores[seat] - r.scores[other]
		if !r.fives {
			ahead = -ahead
		}
		worth, others, worst = worth+ahead, others+1, min(worst, ahead)
		ended = ended || r.scores[other] >= r.target
	}
	switch {
	case ended && worst > 0:
		return worth + winWorth*others
	case ended && worst < 0:
		return worth - winWorth*others
	case r.winner == seat:
		return worth + leadWorth*others
	}
	return worth
}
