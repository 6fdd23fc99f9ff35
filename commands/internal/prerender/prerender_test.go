package prerender

import (
	"bytes"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// drawnAnew stands in for a board that has to be drawn after all.
type drawnAnew struct{ render.AnyBoard }

func (drawnAnew) Picture(any, render.Scene) []byte { return []byte("drawn anew") }

func TestAnEarlyPictureIsUsedOnlyForWhatItShows(t *testing.T) {
	entry, _ := catalog.Find("chess")
	for name, c := range map[string]struct {
		meanwhile func(*table.Table)
		used      bool
	}{
		"nothing":       {func(*table.Table) {}, true},
		"another move":  {func(t *table.Table) { t.State = append(t.State, 0) }, false},
		"a new name":    {func(t *table.Table) { t.Seats[0].Members[0].Name = "Anne" }, false},
		"a language":    {func(t *table.Table) { t.Language = "sv" }, false},
		"a turned side": {func(t *table.Table) { t.ToMove = []int{1} }, false},
		"another table": {func(t *table.Table) { t.ID += 64 }, false},
	} {
		match, _, err := games.Begin(entry.Game, games.Setup{Seats: 2}, games.NewChance(games.Seed{}, 0, nil))
		if err != nil {
			t.Fatal(err)
		}
		at := &table.Table{ID: 1, Game: "chess", Language: "en", ToMove: []int{0}, Seats: []table.Seat{
			{Members: []table.Member{{ID: "1", Name: "Ann"}}}, {Members: []table.Member{{ID: "2", Name: "Bo"}}},
		}}
		if at.State, err = match.Save(); err != nil {
			t.Fatal(err)
		}
		e := New()
		e.Begin(at, match.State)
		c.meanwhile(at)

		view, scene := match.View(games.Spectator()), present.Public(at, entry).Scene
		want := []byte("drawn anew")
		if c.used {
			want = entry.Board.Picture(view, scene)
		}
		if got := e.Board(at, drawnAnew{entry.Board}).Picture(view, scene); !bytes.Equal(got, want) {
			t.Errorf("after %s the picture has %d bytes, want %d", name, len(got), len(want))
		}
	}
}
