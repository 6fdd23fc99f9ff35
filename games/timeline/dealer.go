package timeline

import (
	"cmp"
	"slices"

	"spelbord/games"
)

// dealer carries out one step of a game, and keeps what is to be told of it.
type dealer struct {
	*State
	chance *games.Chance
	step   games.Step
}

func (d *dealer) tell(kind string, seat int, numbers ...int) {
	d.step.Events = append(d.step.Events, games.Event{Kind: kind, Seat: seat, Numbers: numbers})
}

// show is the one way in which a card's date and note become public. The answer
// is the gap that was chosen for it, if any.
func (d *dealer) show(card games.Card, answer Gap, kind string, seat int, numbers ...int) Placed {
	d.step.Revealed = append(d.step.Revealed, card.ID)
	d.step.Events = append(d.step.Events, games.Event{
		Kind: kind, Seat: seat, Numbers: append([]int{card.Year}, numbers...), Text: eventText(card, answer),
	})
	return Lay(card, d.pileOf(card))
}

// draw takes a card from the category that the die picks.
func (d *dealer) draw() games.Card {
	d.Piles = slices.Clone(d.Piles) // views may share the old ones
	pile := d.rollPile()
	pile.Size--
	return d.chance.Card(pile.Category)
}

func (d *dealer) firstCard(seat int) Line { return Line{d.show(d.draw(), Gap{}, Dealt, seat)} }

// ask opens the next card, or ends the game if there is none.
func (d *dealer) ask() {
	if d.cardsLeft() == 0 {
		d.end(outOfCards)
		return
	}
	card := d.draw()
	d.Open = &card
}

// turnOver reveals the open card. A party's card has no one answer, and always
// joins the timeline.
func (d *dealer) turnOver(answer *Gap, kind string, numbers ...int) Placed {
	placed := d.show(*d.Open, *cmp.Or(answer, &Gap{}), kind, d.Turn, numbers...)
	reveal := d.Line().Judge(*d.Open, placed.Pile, answer)
	reveal.Seat, reveal.Right = d.Turn, reveal.Right || d.Mode == Party
	d.remember(reveal)
	d.Open = nil
	return placed
}

// judge reveals the open card against the mover's answer, which is nil if none
// came in time. A right card joins their timeline.
func (d *dealer) judge(answer *Gap, unsecured bool) (right bool) {
	switch {
	case answer == nil:
		d.turnOver(nil, TooLate)
		return false
	case !answer.Holds(DateOf(*d.Open)):
		d.turnOver(answer, Wrong, answer.From, answer.To)
		return false
	}
	placed := d.turnOver(answer, Right, answer.From, answer.To)
	placed.Unsecured = unsecured
	d.Players[d.Turn].Cards = d.Line().With(placed)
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
