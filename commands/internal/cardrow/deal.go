package cardrow

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"spelbord/games"
	"spelbord/games/timeline"
)

// Size is how many cards the daily challenge has, and any other by default.
const Size = 9

// restingDeals is for how many deals a card is held back, where it can be, after
// it has come. Without that, a new round could begin with the cards that ended the last.
const restingDeals = 120

// Rounds remembers when each card last came, by its key, so that it survives
// changes to the deck. A round is the deals in which every card comes once.
type Rounds struct {
	Deals int            `cbor:"1,keyasint,omitempty"` // so far
	Began int            `cbor:"2,keyasint,omitempty"` // the deal after which this round began
	Came  map[string]int `cbor:"3,keyasint,omitempty"` // the deal in which each card last came, from 1
}

// Deal gives [Size] cards of as many years, easier ones first. No card comes
// again before all have come. The deck must have at least that many years.
func (r *Rounds) Deal(deck []games.Card, chance *rand.Rand) Row {
	if r.Came == nil {
		r.Came = map[string]int{}
	}
	r.Deals++
	row := r.fill(nil, deck, chance)
	if len(row) < Size {
		// These were the last of their round, and the next round makes up the number.
		r.Began = r.Deals - 1
		for _, card := range row {
			r.Came[card.Key] = r.Began
		}
		maps.DeleteFunc(r.Came, func(_ string, deal int) bool { return deal < r.Began-restingDeals })
		row = r.fill(row, deck, chance)
	}
	chance.Shuffle(len(row), func(i, j int) { row[i], row[j] = row[j], row[i] })
	slices.SortStableFunc(row, easierFirst)
	return row
}

// fill adds cards that have not come in this round to a row, and notes that they have.
func (r *Rounds) fill(row Row, deck []games.Card, chance *rand.Rand) Row {
	left := slices.DeleteFunc(slices.Clone(deck), func(card games.Card) bool { return r.Came[card.Key] > r.Began })
	chance.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
	resting := func(card games.Card) int {
		if came := r.Came[card.Key]; came > 0 {
			return max(came+restingDeals-r.Deals, 0)
		}
		return 0
	}
	slices.SortStableFunc(left, func(a, b games.Card) int { return resting(a) - resting(b) })

	take := func(suits func(games.Card) bool) {
		i := slices.IndexFunc(left, func(card games.Card) bool {
			return suits(card) && !slices.ContainsFunc(row, func(other games.Card) bool { return other.Year == card.Year })
		})
		if i >= 0 && len(row) < Size {
			row, r.Came[left[i].Key] = append(row, left[i]), r.Deals
		}
	}
	for _, year := range crowdedYears(left) {
		take(func(card games.Card) bool { return card.Year == year })
	}
	// The rest mirror the mix of what is left, so that no day has only hard cards.
	mix, free := make([]int, len(left)), Size-len(row)
	for i, card := range left {
		mix[i] = hardness(card)
	}
	slices.Sort(mix)
	for slot, offset := 0, chance.IntN(len(left)+1); slot < free && len(left) > 0; slot++ {
		wanted := mix[min((slot*len(left)+offset)/free, len(left)-1)]
		take(func(card games.Card) bool { return hardness(card) == wanted })
	}
	for range Size - len(row) {
		take(func(games.Card) bool { return true })
	}
	return row
}

// crowdedYears lists the years that have a card for every full deal that is left
// of the round, the fullest first. A deal has room for one card of a year, so
// these cannot wait. Taking them first is all the planning that a round needs: if
// the cards that are left could be dealt out before a deal, they still can after it.
func crowdedYears(left []games.Card) (years []int) {
	counts := map[int]int{}
	for _, card := range left {
		counts[card.Year]++
	}
	for _, card := range left {
		if counts[card.Year] >= len(left)/Size && !slices.Contains(years, card.Year) {
			years = append(years, card.Year)
		}
	}
	slices.SortStableFunc(years, func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
	return years
}

func easierFirst(a, b games.Card) int { return hardness(a) - hardness(b) }

func hardness(card games.Card) int {
	switch card.Difficulty {
	case games.EasyCard:
		return 0
	case games.HardCard:
		return 2
	}
	return 1
}

// Draw picks some cards from a deck that has at least so many, easier ones first.
// It avoids two of one date while it can, since either side of such a card is right.
func Draw(deck []games.Card, count int, chance *rand.Rand) Row {
	var row, spare Row
	taken := map[timeline.Date]bool{}
	for _, i := range chance.Perm(len(deck)) {
		switch date := timeline.DateOf(deck[i]); {
		case len(row) < count && !taken[date]:
			row, taken[date] = append(row, deck[i]), true
		case len(spare) < count:
			spare = append(spare, deck[i])
		}
	}
	row = append(row, spare[:count-len(row)]...)
	slices.SortStableFunc(row, easierFirst)
	return row
}
