package cardrow

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/timeline/deck"
)

// dealOut deals so many times, checks each row, and gives the keys in the order of their deals.
func dealOut(t *testing.T, rounds *Rounds, cards []games.Card, deals int, seed uint64) (keys [][]string) {
	t.Helper()
	chance := rand.New(rand.NewPCG(seed, 0))
	for range deals {
		row, years := rounds.Deal(cards, chance), map[int]bool{}
		var dealt []string
		for _, card := range row {
			years[card.Year], dealt = true, append(dealt, card.Key)
		}
		if len(row) != Size || len(years) != Size || !slices.IsSortedFunc(row, func(a, b games.Card) int { return hardness(a) - hardness(b) }) {
			t.Fatalf("deal %d has %d years: %v", rounds.Deals, len(years), row)
		}
		keys = append(keys, dealt)
	}
	return keys
}

// checkRounds holds that at the end of each deal no card has come twice more than another.
func checkRounds(t *testing.T, keys [][]string, size int) {
	t.Helper()
	times, total := map[string]int{}, 0
	for deal, dealt := range keys {
		total += len(dealt)
		for _, key := range dealt {
			if times[key]++; times[key] > (total+size-1)/size {
				t.Fatalf("deal %d has %s again before the deck has gone round", deal+1, key)
			}
		}
	}
	for key, count := range times {
		if count < total/size || len(times) < min(size, total) {
			t.Fatalf("%s was left out of a round, or another never came", key)
		}
	}
}

func TestTheBuiltInDeckGoesRoundBeforeACardComesAgain(t *testing.T) {
	t.Parallel()
	cards := deck.BuiltIn()
	if len(cards) < 366*Size {
		t.Fatalf("%d cards do not last a year", len(cards))
	}
	keys := dealOut(t, new(Rounds), cards, 2*len(cards)/Size+3, 1)
	checkRounds(t, keys, len(cards))

	hardnessOf, last := map[string]int{}, map[string]int{}
	for _, card := range cards {
		hardnessOf[card.Key] = hardness(card)
	}
	for deal, dealt := range keys {
		if deal < 350 && (hardnessOf[dealt[0]] != 0 || hardnessOf[dealt[Size-1]] != 2) {
			t.Errorf("deal %d does not go from easy to hard", deal+1)
		}
		for _, key := range dealt {
			if before, came := last[key]; came && deal-before < restingDeals {
				t.Errorf("%s came in the deals %d and %d", key, before+1, deal+1)
			}
			last[key] = deal
		}
	}
}

func TestYearsThatAreNeededInEveryDealAreNeverLeftOver(t *testing.T) {
	t.Parallel()
	for seed := range uint64(100) {
		const deals = 12
		var cards []games.Card
		for i := range deals*Size + int(seed)%Size {
			year := 1900 + i/deals // The first five years have a card for every deal.
			if i >= 5*deals {
				year = 1000 + i/3
			}
			cards = append(cards, games.Card{Key: fmt.Sprint(i), Year: year})
		}
		checkRounds(t, dealOut(t, new(Rounds), cards, deals+1, seed), len(cards))
	}
}

func TestAChangedDeckRepeatsNoCard(t *testing.T) {
	t.Parallel()
	all, rounds := deck.BuiltIn(), new(Rounds)
	before := dealOut(t, rounds, all[:1000], 50, 1)
	changed := slices.Clone(all[100:1500])
	slices.Reverse(changed)
	keys := slices.Concat(slices.Concat(before, dealOut(t, rounds, changed, 100, 2))...)
	if slices.Sort(keys); len(slices.Compact(keys)) != 150*Size {
		t.Error("a card came twice")
	}
}

func TestADrawAvoidsCardsOfOneYearWhileItCan(t *testing.T) {
	var cards []games.Card
	for id := range 20 {
		cards = append(cards, games.Card{ID: id, Year: 1900 + id%5})
	}
	for count := 2; count <= len(cards); count++ {
		ids, years := map[int]bool{}, map[int]bool{}
		for _, card := range Draw(cards, count, rand.New(rand.NewPCG(1, uint64(count)))) {
			ids[card.ID], years[card.Year] = true, true
		}
		if len(ids) != count || len(years) != min(count, 5) {
			t.Errorf("a draw of %d has %d cards of %d years", count, len(ids), len(years))
		}
	}
}
