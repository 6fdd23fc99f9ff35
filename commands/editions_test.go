package commands_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
	"spelbord/store"
)

// dealt gives the cards that the person's running game has been dealt.
func (p *person) dealt() (all []games.Card) {
	t := p.table()
	p.r.must(p.r.host.View(func(tx *store.Tx) error {
		for _, id := range t.Cards.Dealt {
			all = append(all, tx.Card(t.Cards.Edition, id))
		}
		return nil
	}))
	return all
}

// dealTwo opens a solo run, and ends it with the two cards that it began with.
func (p *person) dealTwo(options ...any) []games.Card {
	p.r.Helper()
	p.r.says(p.run("play timeline", append([]any{"mode", "solo"}, options...)...), "is open")
	all := p.dealt()
	p.run("offer", "what", "abort")
	return all
}

func (r *room) editionExists(name string) (exists bool) {
	r.must(r.host.View(func(tx *store.Tx) error { exists = tx.Piles(name) != nil; return nil }))
	return exists
}

func TestAnUpgradeKeepsWhatServersHaveSeenAndReported(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Manages = true

	// Format 1 had fewer cards, without keys, and held their edition for good.
	var released []games.Card
	var seen store.Bits
	wasSeen, unseen := map[string]bool{}, 0
	for i, card := range deck.BuiltIn() {
		if i%3 != 0 {
			wasSeen[card.Key] = true
			seen.Set(len(released))
			released = append(released, games.Card{ID: len(released), Year: card.Year, Category: card.Category, Text: card.Text})
		} else if card.Category == "sport" && card.Region == "nordic" {
			unseen++
		}
	}
	r.must(r.store.Update(func(tx *store.Tx) error {
		tx.AddEdition("released", released)
		tx.Hold("released")
		for _, guild := range []string{"1", "2"} {
			tx.PutSeen(guild, "released", seen)
			tx.AddReport(guild, "released", store.Report{Card: released[700]})
		}
		return nil
	}))

	abroad := ann.in("20")
	abroad.Guild = "2"
	for _, p := range []*person{ann, abroad} {
		for range min(unseen/2, 10) {
			for _, card := range p.dealTwo("category", "sport", "region", "nordic") {
				r.equal("seen before: "+card.Key, wasSeen[card.Key], false)
			}
		}
		r.says(p.run("deck reports"), fmt.Sprint(released[700].Year), "built-in deck")
	}
	r.equal("the old edition is still stored", r.editionExists("released"), false)
	r.checkDatabase()
}

func TestAGameFromBeforeAnUpgradeKeepsItsCardsAndStillCounts(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Manages = true
	ann.run("play timeline", "mode", "solo", "pace", "3d")
	old := ann.table().Cards.Edition

	// The next release mends every wording, and adds a card in front.
	next := []games.Card{{Key: "new", Year: -9000, Category: "sport", Text: map[string]string{"en": "New", "sv": "Ny"}}}
	for _, card := range deck.BuiltIn() {
		card.ID, card.Text = len(next), map[string]string{"en": fmt.Sprint("Mended ", len(next)), "sv": "Lagat"}
		next = append(next, card)
	}
	ann.anyMove()
	ann.press("Report")
	r.must(r.store.Update(func(tx *store.Tx) error {
		tx.SetDeck(store.BuiltInOwner, store.Deck{Edition: "next"}, next)
		return nil
	}))
	ann.anyMove()
	r.says(ann.board(), "!Mended")
	r.says(ann.run("deck reports"), "Mended")
	var want, got []string
	for _, card := range ann.dealt() {
		want = append(want, card.Key)
	}
	ann.run("server", "end", ann.table().ID)
	r.must(r.host.View(func(tx *store.Tx) error {
		memory := tx.Memory("1", "next")
		for _, card := range next {
			if memory.Has(card.ID) {
				got = append(got, card.Key)
			}
		}
		return nil
	}))
	r.equal("the cards remembered", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	r.equal("the old edition outlives its last game", r.editionExists(old), false)
	r.checkDatabase()
}

func TestAMendedDeckIsNotForgotten(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	lines := map[int]string{}
	for i := range 12 {
		lines[1901+i] = fmt.Sprintf("The story of %c%c%c happens", 'a'+i, 'k'+i, 'm'+i)
	}
	replace := func() {
		var all []games.Card
		for _, year := range slices.Backward(slices.Sorted(maps.Keys(lines))) {
			all = append(all, games.Card{ID: len(all), Year: year, Text: map[string]string{"": lines[year]}})
		}
		_, err := r.host.AddDeck("1", "d", all)
		r.must(err)
	}
	replace()
	seen := slices.Concat(ann.dealTwo("deck", "d"), ann.dealTwo("deck", "d"))
	lines[seen[0].Year] = strings.Replace(lines[seen[0].Year], "story", "tale", 1)
	lines[1800] = lines[seen[1].Year]
	delete(lines, seen[1].Year)
	delete(lines, seen[2].Year)
	lines[2000], lines[2001] = "Something new", "More news"
	replace()

	left := maps.Clone(lines)
	for _, year := range []int{seen[0].Year, 1800, seen[3].Year} {
		delete(left, year)
	}
	var years []int
	for range len(left) / 2 {
		for _, card := range ann.dealTwo("deck", "d") {
			years = append(years, card.Year)
		}
	}
	r.equal("the cards dealt next", slices.Sorted(slices.Values(years)), slices.Sorted(maps.Keys(left)))
	r.checkDatabase()
}

func TestAChoiceOfCardsHoldsInEveryMode(t *testing.T) {
	r := newRoom(t)
	entry, _ := catalog.Find("timeline")
	for i, mode := range [][]any{{"mode", "solo"}, {"mode", "party"}, {"computers", 1}} {
		ann := r.person("Ann").in(fmt.Sprint(30 + i))
		opened := ann.run("play timeline", append(mode, "difficulty", "easy", "region", "nordic", "years", "1900-talet")...)
		r.says(opened, "1900–1999")
		for turn := 0; turn < 12 && ann.table().Phase == table.Playing; turn++ {
			for _, card := range ann.dealt() {
				if card.Difficulty != games.EasyCard || card.Region != "nordic" || card.Year/100 != 19 {
					t.Fatalf("%v is dealt %+v", mode, card)
				}
			}
			ann.anyMove()
			if ann.table().Open {
				ann.run("move", "move", "reveal")
			}
		}
		record, size := ann.record(), 0
		for _, pile := range record.Piles {
			size += pile.Size
		}
		r.says(opened, fmt.Sprint(size, " cards"))
		_, err := games.Verify(entry.Game, record)
		r.must(err)
	}
	r.checkDatabase()
}

func TestAChoiceThatLeavesTooFewSaysHowMany(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.upload("d", "year,text,category\n1901,One,a\n1902,Two,a\n1950,Three,b\n1951,Four,b\n1952,Five,b\n")
	r.says(ann.run("play timeline", "deck", "d", "years", "1901-1902"), "only 2", "needs 3")
	r.says(ann.run("play timeline", "deck", "d", "years", "1902-1950", "category", "b", "mode", "solo"), "only 1", "needs 2")
	r.says(ann.run("play timeline", "deck", "d", "years", "1950-", "category", "a"), "there are 0")
	r.says(ann.run("play timeline", "deck", "d", "difficulty", "easy"), "there are 0")
	r.says(ann.run("play timeline", "deck", "d", "years", "1950-", "category", "c"), "no category called")
	r.says(ann.run("play timeline", "years", "long ago"), "cannot be read as years")

	// When the chosen cards run out, only they are forgotten.
	first := ann.dealTwo("deck", "d", "category", "b", "years", "1950-1951")
	r.equal("the cards again", len(ann.dealTwo("deck", "d", "category", "b", "years", "1950-1951")), len(first))
	r.equal("the next of the category", ann.dealTwo("deck", "d", "category", "b")[0].Year, 1952)
}

// BenchmarkChosenCards reports how many times dearer a draw is with a choice of
// cards than without.
func BenchmarkChosenCards(b *testing.B) {
	s, err := store.Open(b.TempDir(), store.Options{Unsynced: true})
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	h := host.New(s, host.Options{})
	var spent [2]float64
	for b.Loop() {
		for i, options := range []games.Options{{"mode": "solo"}, {"mode": "solo", "years": "1900-", "difficulty": "normal"}} {
			_, err := h.Transact(func(tx *host.Transaction) error {
				t, err := tx.Open(host.Opening{Guild: "1", Channel: "10", Game: "timeline", Options: options, Seating: table.Seating{Host: table.Member{ID: "0"}}})
				if err != nil {
					return err
				}
				return tx.Visit(t, func(v *table.Visit) error {
					start := time.Now()
					for range 20 {
						v.Deck.Take("history", v.Deck.Pool("history")-1)
					}
					spent[i] += time.Since(start).Seconds()
					v.Abort()
					return nil
				})
			})
			if err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(spent[1]/spent[0], "times-dearer")
	b.ReportMetric(1e6*spent[1]/float64(20*b.N), "µs/draw")
}

func TestAnOwnDeckIsChosenFromByDifficultyAndRegion(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.upload("d", "year,text,difficulty,region\n1901,One,easy,nordic\n1902,Two,hard,nordic\n1903,Three,easy,\n1904,Four,,\n1905,Five,easy,nordic\n")
	dealt := ann.dealTwo("deck", "d", "difficulty", "easy", "region", "nordic")
	r.equal("the years", []int{min(dealt[0].Year, dealt[1].Year), max(dealt[0].Year, dealt[1].Year)}, "[1901 1905]")
}
