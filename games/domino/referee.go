package domino

import (
	"slices"

	"spelbord/games"
)

// referee carries out one step of a game, and notes what happens.
type referee struct {
	*State
	chance *games.Chance
	step   games.Step
}

func (r *referee) tell(kind string, seat int, numbers ...int) {
	r.step.Events = append(r.step.Events, games.Event{Kind: kind, Seat: seat, Numbers: numbers})
}

// firstLeader lets all roll a die, or in fives draw a tile, until one is highest.
func (r *referee) firstLeader() int {
	seats, faceDown := r.players(), FullSet
	for len(seats) > 1 {
		if faceDown.Len() < len(seats) {
			faceDown = FullSet
		}
		kind := EventRolled
		var results []int
		var pips [MostSeats]int
		for _, seat := range seats {
			if r.Variant == Block {
				pips[seat] = r.chance.Die()
				results = append(results, seat, pips[seat])
				continue
			}
			tile := faceDown.Tiles()[r.chance.Lot(faceDown.Len())]
			kind, faceDown, pips[seat] = EventPicked, faceDown.Without(tile), tile.Pips()
			results = append(results, seat, digits(tile))
		}
		r.tell(kind, games.Nobody, results...)
		seats = highest(seats, func(seat int) int { return pips[seat] })
	}
	return seats[0]
}

// highest keeps the seats whose value nobody beats.
func highest(seats []int, value func(seat int) int) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(seat int) bool {
		return slices.ContainsFunc(seats, func(other int) bool { return value(other) > value(seat) })
	})
}

func (r *referee) deal(leader int) {
	players, set := r.players(), FullSet.Tiles()
	r.Round, r.Mover, r.Turns, r.Dealt = r.Round+1, leader, nil, 5
	if len(players) == 2 {
		r.Dealt = 7
	}
	clear(r.Hands)
	r.Boneyard = nil
	for i, index := range r.chance.Shuffle(len(set)) {
		switch player := i / r.Dealt; {
		case player < len(players):
			r.Hands[players[player]] = r.Hands[players[player]].With(set[index])
		case r.Variant == Fives:
			r.Boneyard = append(r.Boneyard, set[index])
		}
	}
	r.tell(EventDealt, leader, r.Round, r.Dealt)
}

func (r *referee) lay(seat int, move Move) {
	before := r.Ends()
	after := before
	after.Lay(move.Tile, move.Arm)
	r.Turns = append(r.Turns, Turn{Seat: seat, Kind: Laid, Tile: move.Tile, Arm: move.Arm})
	r.Hands[seat] = r.Hands[seat].Without(move.Tile)
	r.Scores[seat] += after.Score()

	if before.Open == 0 {
		r.tell(EventLed, seat, digits(move.Tile), after.Score())
	} else {
		r.tell(EventLaid, seat, digits(move.Tile), after.Score(), int(before.At[move.Arm].Number))
	}
	if r.Hands[seat] == 0 {
		r.tell(EventOut, seat)
		if r.EndsOut {
			r.endRound(seat)
			return
		}
	}
	if after.spun && !before.spun {
		r.tell(EventSpinner, seat, digits(move.Tile))
	}
	if before.waiting && !after.waiting {
		r.tell(EventSpinnerOpen, seat, int(after.At[Up].Number))
	}
	r.passTurn(seat + 1)
}

func (r *referee) draw(seat int) {
	r.Hands[seat], r.Boneyard = r.Hands[seat].With(r.Boneyard[0]), r.Boneyard[1:]
	r.Turns = append(r.Turns, Turn{Seat: seat, Kind: Drew})
	r.step.Final = true
	r.tell(EventDrew, seat, len(r.Boneyard))
	r.passTurn(seat)
}

// passTurn gives the turn to the first seat, clockwise from the given one, that
// can lay or draw. If there is none, the round is blocked.
func (r *referee) passTurn(first int) {
	ends := r.Ends()
	var stuck []int
	for i := range r.Hands {
		seat := (first + i) % len(r.Hands)
		if !r.Playing(seat) || r.Hands[seat] == 0 {
			continue
		}
		if r.Hands[seat]&ends.Fitting() == 0 && len(r.Boneyard) == 0 {
			stuck = append(stuck, seat)
			continue
		}
		for _, skipped := range stuck {
			// A skip shows what a hand lacks, which a takeback could not undo.
			r.step.Final = true
			r.Turns = append(r.Turns, Turn{Seat: skipped, Kind: Skipped})
			r.tell(EventSkipped, skipped)
		}
		r.Mover = seat
		return
	}
	r.tell(EventBlocked, games.Nobody)
	r.endRound(games.Nobody)
}

func (r *referee) leave(seat int, why games.Reason) {
	if !r.Playing(seat) {
		return
	}
	r.Gone = append(r.Gone, seat)
	r.step.Final = true
	if len(r.players()) == 1 {
		r.finish(why)
		return
	}
	r.tell(EventLeft, seat)
	if seat == r.Mover {
		r.passTurn(seat + 1)
	}
}

func (r *referee) finish(why games.Reason) { r.Reason, r.Mover = why, games.Nobody }
