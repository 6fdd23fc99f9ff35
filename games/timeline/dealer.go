package timeline

import "spelbord/games"

// dealer carries out one step of a game, and keeps what is to be told of it.
type dealer struct {
	*State
	chance *games.Chance
	step   games.Step
}

func (d *dealer) tell(kind string, seat int, numbers ...int) {
	d.step.Events = append(d.step.Events, games.Event{Kind: kind, Seat: seat, Numbers: numbers})
}

// show is the one way in which a card's year becomes public.
func (d *dealer) show(card games.Card, kind string, seat int, numbers ...int) Placed {
	d.step.Revealed = append(d.step.Revealed, card.ID)
	d.step.Events = append(d.step.Events, games.Event{
		Kind: kind, Seat: seat, Numbers: append([]int{card.Year}, numbers...), Text: wordings(card),
	})
	return Placed{Year: card.Year, Pile: d.pileOf(card)}
}

// draw lets the die pick among the categories that still have cards, whatever
// their sizes, and takes a card from that one.
func (d *dealer) draw() games.Card {
	var stocked []*games.Pile
	for i := range d.Piles {
		if d.Piles[i].Size > 0 {
			stocked = append(stocked, &d.Piles[i])
		}
	}
	pile := stocked[0]
	if len(stocked) > 1 {
		pile = stocked[d.chance.Lot(len(stocked))]
	}
	pile.Size--
	return d.chance.Card(pile.Category)
}

func (d *dealer) firstCard(seat int) Line { return Line{d.show(d.draw(), Dealt, seat)} }

// ask opens the next card, or ends the game if there is none.
func (d *dealer) ask() {
	if d.cardsLeft() == 0 {
		d.end(outOfCards)
		return
	}
	card := d.draw()
	d.Open = &card
}

// turnOver reveals the open card.
func (d *dealer) turnOver(right bool, kind string, numbers ...int) Placed {
	placed := d.show(*d.Open, kind, d.Turn, numbers...)
	d.Last = &Reveal{Question{placed.Pile, d.Open.Text}, placed.Year, d.Turn, right}
	d.Open = nil
	return placed
}

// judge reveals the open card against the mover's answer, which is nil if none
// came in time. A right card joins their timeline.
func (d *dealer) judge(answer *Gap, unsecured bool) (right bool) {
	switch {
	case answer == nil:
		d.turnOver(false, TooLate)
		return false
	case !answer.holds(d.Open.Year):
		d.turnOver(false, Wrong, answer.From, answer.To)
		return false
	}
	placed := d.turnOver(true, Right, answer.From, answer.To)
	placed.Unsecured = unsecured
	d.Players[d.Turn].Cards = d.Line().with(placed)
	return true
}

func (d *dealer) end(reason games.Reason) {
	d.Ended, d.Open, d.Contenders = reason, nil, nil
	if d.Mode == Classic {
		d.secure()
		d.Turn = d.leaders()[0]
	}
}

// soloAnswer keeps a right card for good, and takes a life for any other.
func (d *dealer) soloAnswer(answer *Gap) {
	if !d.judge(answer, false) {
		d.Lives--
		d.tell(LifeLost, d.Turn, d.Lives)
	}
	if d.Lives == 0 {
		d.end(outOfLives)
		return
	}
	d.ask()
}
