package commands_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/timelinetest"
	"spelbord/store"
)

// categorised is a deck as the first release could store it, with any number of
// categories.
func categorised(count, categories int) []games.Card {
	cards := timelinetest.Cards(count)
	for i := range cards {
		cards[i].Category = fmt.Sprintf("Category %05d%s", i*categories/count, strings.Repeat("x", 20))
	}
	return cards
}

func TestAGameWithThousandsOfCategoriesStaysSmallAndReplays(t *testing.T) {
	r := newRoom(t)
	_, err := r.host.AddDeck("1", "wide", categorised(3000, 3000))
	r.must(err)
	people := r.gather("timeline", 2, "deck", "wide", "target", 4)
	for turn := 0; people[0].table().Phase == table.Playing; turn++ {
		if stored := people[0].table(); len(stored.State) > 20_000 || len(stored.Cards.Piles) != 3000 {
			t.Fatalf("the snapshot has %d bytes, and the table %d piles", len(stored.State), len(stored.Cards.Piles))
		}
		if turn == 3 {
			r.says(people[0].board(), "Category 0")
			r.restart(time.Second)
			r.checkDatabase()
		}
		mover(people).anyMove()
	}
	entry, err := host.GameOf(people[0].table())
	r.must(err)
	_, err = games.Verify(entry.Game, people[0].record())
	r.must(err)
	r.checkDatabase()
}

func TestTheBestOfThousandsOfCategoriesAreSuggested(t *testing.T) {
	r := newRoom(t)
	cards := categorised(3000, 3000)
	cards[2999].Category = "001 last"
	_, err := r.host.AddDeck("1", "wide", cards)
	r.must(err)
	ann := r.person("Ann")
	request := ann.command("play timeline", "deck", "wide", "category", "001")
	request.Kind, request.Focused = chat.Suggest, "category"
	offered := ann.send(request).Suggestions
	r.equal("how many", len(offered), 25)
	r.equal("the one that begins so", offered[0].Value, "001 last")
	r.equal("the first that holds it", offered[1].Value, cards[1].Category)

	cards[2999].Category = "001 replaced"
	_, err = r.host.AddDeck("1", "wide", cards)
	r.must(err)
	r.equal("the first of the new deck", ann.send(request).Suggestions[0].Value, "001 replaced")
}

// BenchmarkManyCategories reports how many times dearer a move is with 20,000
// categories than with four, in time and in memory.
func BenchmarkManyCategories(b *testing.B) {
	for _, mode := range []string{"party", "classic"} {
		b.Run(mode, func(b *testing.B) {
			moves := []func(){moverAt(b, mode, 4), moverAt(b, mode, 20_000)}
			var spent, allocated [2]float64
			for b.Loop() {
				for i, move := range moves {
					var before, after runtime.MemStats
					runtime.ReadMemStats(&before)
					start := time.Now()
					for range 10 {
						move()
					}
					spent[i] += time.Since(start).Seconds()
					runtime.ReadMemStats(&after)
					allocated[i] += float64(after.TotalAlloc - before.TotalAlloc)
				}
			}
			b.ReportMetric(spent[1]/spent[0], "times-dearer")
			b.ReportMetric(allocated[1]/allocated[0], "times-the-memory")
		})
	}
}

// moverAt opens a table, and gives a function that makes its next move.
func moverAt(b *testing.B, mode string, categories int) func() {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	s, err := store.Open(b.TempDir(), store.Options{Unsynced: true})
	must(err)
	b.Cleanup(func() { must(s.Close()) })
	h, ref := host.New(s, host.Options{}), host.Ref{Guild: "1", Channel: "10"}
	_, err = h.AddDeck("1", "ours", categorised(20_000, categories))
	must(err)
	opening := host.Opening{
		Guild: "1", Channel: "10", Game: "timeline", Options: games.Options{"mode": mode, "deck": "ours"},
		Seating: table.Seating{Host: table.Member{ID: "0"}},
	}
	var t *table.Table
	count := 0
	return func() {
		if t == nil || t.Phase == table.Over {
			t, _, err = h.Open(opening)
			must(err)
		}
		if t.Phase == table.Lobby {
			_, _, err = h.Join(ref, table.Member{ID: "1"}, games.Nobody)
			must(err)
			_, _, err = h.Change(ref, func(v *table.Visit) error { return v.Start("0") })
			must(err)
		}
		count++
		t, _, err = h.Change(ref, func(v *table.Visit) error {
			state, err := v.Position()
			if err != nil {
				return err
			}
			person := table.Member{ID: fmt.Sprint(count % 100)}
			if !v.Open {
				person.ID = v.Movers()[0]
			}
			_, err = v.Move(person, table.AnyRevision, state.Legal(v.SeatOf(person.ID))[0])
			return err
		})
		must(err)
	}
}
