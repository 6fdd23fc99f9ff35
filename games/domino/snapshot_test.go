package domino_test

import (
	"testing"

	"github.com/fxamacker/cbor/v2"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/games/gametest"
)

func TestASnapshotMayLackTheLastRoundsTilesButNotHaveOthers(t *testing.T) {
	game := games.Adapt(domino.Rules{})
	g := gametest.Begin(t, game, nil, 2, 1, nil)
	for g.View(games.Spectator()).(domino.View).Round == 1 {
		g.Step(t)
	}
	saved, err := g.Save()
	var s domino.State
	if err != nil || cbor.Unmarshal(saved, &s) != nil {
		t.Fatal("the snapshot cannot be read", err)
	}
	options, _, _ := game.Settle(nil)
	for _, laid := range [][]domino.Turn{nil, s.Last.Laid[1:]} {
		s.Last.Laid = laid
		changed, _ := cbor.Marshal(s)
		_, err := games.Rebuild(game, games.Setup{Options: options, Seats: 2}, gametest.Seed(1), g.Log, changed, g.Chance.Counter())
		if (err == nil) != (laid == nil) {
			t.Errorf("with %d tiles of the last round, the check says: %v", len(laid), err)
		}
	}
}
