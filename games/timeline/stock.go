package timeline

import (
	"slices"

	"spelbord/games"
)

// Stock stands for the piles that a compact state leaves out. A deck can have
// thousands of categories, of which a game draws from a few dozen, so such a
// state lists only those in its Piles.
type Stock struct {
	Piles  int   // how many the whole deck has
	Cards  int   // how many lie in the piles that are left out
	Places []int // for each pile that is listed, its index in the deck
}

// Compact implements [games.Snapshotter]. It leaves out the piles of a large
// deck that have not been drawn from.
func (Rules) Compact(s *State, deck []games.Pile) {
	if s.Stock != nil || len(s.Piles) <= games.FewPiles || len(s.Piles) != len(deck) {
		return
	}
	stock := &Stock{Piles: len(deck)}
	var listed []games.Pile
	for place, pile := range s.Piles {
		if pile.Size == deck[place].Size {
			stock.Cards += pile.Size
		} else {
			listed, stock.Places = append(listed, pile), append(stock.Places, place)
		}
	}
	s.renumber(func(place int) int { return max(0, slices.Index(stock.Places, place)) })
	s.Piles, s.Stock = listed, stock
}

// expand undoes Compact.
func (s *State) expand(deck []games.Pile) {
	if s.Stock == nil || s.Stock.Piles != len(deck) {
		return
	}
	all := slices.Clone(deck)
	for i, place := range s.Stock.Places {
		all[place] = s.Piles[i]
	}
	s.renumber(func(i int) int { return s.Stock.Places[i] })
	s.Piles, s.Stock = all, nil
}

// renumber changes every index into Piles.
func (s *State) renumber(to func(pile int) int) {
	s.eachPlaced(func(card *Placed) { card.Pile = to(card.Pile) })
	for i := range s.Reveals {
		s.Reveals[i].Pile = to(s.Reveals[i].Pile)
	}
	if s.Last != nil {
		last := *s.Last // views share the old one
		last.Pile = to(last.Pile)
		s.Last = &last
	}
}

func (s *State) eachPlaced(visit func(*Placed)) {
	lines := []Line{s.Shared}
	for _, player := range s.Players {
		lines = append(lines, player.Cards)
	}
	for _, line := range lines {
		for i := range line {
			visit(&line[i])
		}
	}
}

// rollPile lets the die pick among the categories that still have cards, whatever
// their sizes. It picks the same one whether or not the state is compact.
func (d *dealer) rollPile() *games.Pile {
	count, placeOf := len(d.Piles), func(i int) int { return i }
	if d.Stock != nil {
		count, placeOf = d.Stock.Piles, func(i int) int { return d.Stock.Places[i] }
	}
	var empty []int
	for i, pile := range d.Piles {
		if pile.Size <= 0 {
			empty = append(empty, placeOf(i))
		}
	}
	slices.Sort(empty)
	place := 0
	if stocked := count - len(empty); stocked > 1 {
		place = d.chance.Lot(stocked)
	}
	for _, skipped := range empty {
		if skipped <= place {
			place++
		}
	}
	if d.Stock == nil {
		return &d.Piles[place]
	}
	if !slices.Contains(d.Stock.Places, place) {
		pile := d.chance.Pile(place)
		d.Piles = append(d.Piles, pile)
		d.Stock = &Stock{count, d.Stock.Cards - pile.Size, append(slices.Clip(d.Stock.Places), place)} // views share the old one
	}
	return &d.Piles[slices.Index(d.Stock.Places, place)]
}
