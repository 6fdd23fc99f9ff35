package timeline_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline/timelinetest"
)

// exported is a game's record as it comes back from its JSON.
func exported(t *testing.T, g *gametest.Game, cut games.Reason) (games.Record, []byte) {
	t.Helper()
	record, err := games.NewRecord(g.Rules, g.Setup, g.Seed, g.Log, make([]games.RecordPlayer, g.Seats()), cut)
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(record)
	if err == nil {
		record, err = games.ReadRecord(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return record, data
}

func cardDraws(record games.Record) (draws []*games.Draw) {
	collect := func(chance []games.Draw) {
		for i := range chance {
			if chance[i].Kind == games.CardDraw {
				draws = append(draws, &chance[i])
			}
		}
	}
	for _, act := range record.Acts {
		collect(act.Chance)
	}
	for _, move := range record.Moves {
		collect(move.Chance)
	}
	return draws
}

func TestACardThatIsFaceDownHasNoIndex(t *testing.T) {
	timelinetest.Suite().Each(t, func(t *testing.T, begin func(int) *gametest.Game) {
		for g := begin(2); len(g.Log) < 12; g.Step(t) {
			if len(g.Log) == 5 && g.Setup.Seats > 2 {
				g.Do(t, games.Resign, g.Mover()) // their card is discarded unseen
			}
			if g.Over() {
				break
			}
			for _, cut := range []games.Reason{"", games.Aborted} {
				record, data := exported(t, g, cut)
				faceDown := slices.DeleteFunc(cardDraws(record), func(draw *games.Draw) bool { return draw.Card != nil })
				if indexes := bytes.Count(data, []byte(`"kind":`)) - bytes.Count(data, []byte(`"value":`)); indexes != len(faceDown) {
					t.Fatalf("%d cards are face down, and %d draws have no value: %s", len(faceDown), indexes, data)
				}
				if len(g.Log) == 1 && len(faceDown) != 1 {
					t.Fatalf("the first card in question is in the record: %s", data)
				}
				if _, err := games.Verify(g.Rules, record); err != nil {
					t.Fatalf("%v in %s", err, data)
				}
			}
		}
	})
}

func TestOnlyACardThatIsFaceDownMayLackItsIndex(t *testing.T) {
	suite := timelinetest.Suite()
	g := gametest.Begin(t, suite.Game, games.Options{"mode": "solo"}, 1, 1, suite.Cards)
	running, _ := exported(t, g, "")
	aborted, _ := exported(t, g, games.Aborted)
	g.Do(t, games.Resign, 0)
	resigned, _ := exported(t, g, "")

	// The first release wrote the open card's index, and its records still pass.
	for _, record := range []games.Record{running, aborted} {
		*cardDraws(record)[1] = *cardDraws(resigned)[1]
		if _, err := games.Verify(suite.Game, record); err != nil || cardDraws(record)[1].Withheld {
			t.Errorf("a record with every index gives %v", err)
		}
	}
	cardDraws(aborted)[0].Withheld, cardDraws(resigned)[1].Withheld = true, true
	for _, record := range []games.Record{aborted, resigned} {
		if _, err := games.Verify(suite.Game, record); err == nil || !strings.Contains(err.Error(), "no index") {
			t.Errorf("a record that hides an index gives %v", err)
		}
	}
}
