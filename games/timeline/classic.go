package timeline

import (
	"slices"

	"spelbord/games"
)

// mostMissed is how many turns in a row a player may let pass. The last of them
// puts the player out.
const mostMissed = 3

func (d *dealer) classicMove(move Move) {
	d.Players[d.Turn].Missed = 0
	switch move.Action {
	case Secure:
		d.acknowledge()
		d.secure()
		d.passTurn()
	case Continue:
		d.acknowledge()
		d.tell(Continues, d.Turn)
		d.ask()
	case Place:
		d.place(move.Gap)
	}
}

func (d *dealer) place(answer Gap) {
	deciding := len(d.Contenders) > 0
	switch right := d.judge(&answer, !deciding); {
	case deciding:
	case !right:
		d.forfeit(d.Turn)
	case len(d.Line()) >= d.Target:
		d.secure()
		d.tell(Reached, d.Turn, d.Target)
	case d.cardsLeft() == 0:
		d.secure()
	default:
		return // the mover chooses whether to secure
	}
	d.passTurn()
}

func (d *dealer) classicLate() {
	if d.Open == nil {
		d.tell(Dawdled, d.Turn)
		d.secure()
		d.passTurn()
		return
	}
	mover := &d.Players[d.Turn]
	if mover.Cards.Unsecured() == 0 { // otherwise they were here earlier in this turn
		mover.Missed++
	}
	d.judge(nil, false)
	d.forfeit(d.Turn)
	if mover.Missed < mostMissed {
		d.passTurn()
		return
	}
	d.tell(Absent, d.Turn, mostMissed)
	d.step.Out = []int{d.Turn}
	d.leave(d.Turn, games.Timeout)
}

// secure makes the mover's cards safe for good.
func (d *dealer) secure() {
	line := d.Line()
	if count := line.Unsecured(); count > 0 {
		d.tell(Secured, d.Turn, count, len(line))
	}
	for i := range line {
		line[i].Unsecured = false
	}
}

// forfeit discards a seat's unsecured cards.
func (d *dealer) forfeit(seat int) {
	player := &d.Players[seat]
	if count := player.Cards.Unsecured(); count > 0 {
		d.tell(Lost, seat, count)
	}
	player.Cards = slices.DeleteFunc(player.Cards, func(card Placed) bool { return card.Unsecured })
}

// passTurn deals to the next seat in play. A game is only ever decided where a
// round ends, so that all have had as many turns.
func (d *dealer) passTurn() {
	for {
		d.Turn = (d.Turn + 1) % len(d.Players)
		if d.Turn == d.First && d.LastRound() {
			d.decide()
			if d.Over() {
				return
			}
		}
		if d.Players[d.Turn].Left == 0 && (len(d.Contenders) == 0 || slices.Contains(d.Contenders, d.Turn)) {
			d.ask()
			return
		}
	}
}

// decide ends the game, or sends the leaders on to one more card each. They
// enter a decider level and a right card scores, so those who drop out of it
// are simply those who fall behind.
func (d *dealer) decide() {
	leaders := d.leaders()
	for _, seat := range d.Contenders {
		if !slices.Contains(leaders, seat) {
			d.tell(Dropped, seat)
		}
	}
	switch {
	case len(leaders) == 1 || d.ShareTies:
		d.end(games.Completed)
	case d.cardsLeft() < len(leaders):
		d.end(outOfCards)
	default:
		d.Contenders = leaders
		d.tell(Decider, games.Nobody, slices.Clone(leaders)...)
	}
}

func (d *dealer) leave(seat int, why games.Reason) {
	if d.Players[seat].Left > 0 {
		return
	}
	d.forfeit(seat)
	d.Players[seat].Left = len(d.Players) - len(d.staying()) + 1
	d.Contenders = slices.DeleteFunc(d.Contenders, func(other int) bool { return other == seat })
	switch {
	case len(d.staying()) == 1 || len(d.Contenders) == 1:
		d.end(why)
	case seat == d.Turn:
		d.passTurn()
	}
}
