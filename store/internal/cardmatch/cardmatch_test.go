package cardmatch

import (
	"slices"
	"testing"

	"spelbord/games"
)

func TestCardsAreFoundAgain(t *testing.T) {
	own := func(year int, text string) games.Card {
		return games.Card{Year: year, Text: map[string]string{"": text}}
	}
	builtIn := func(key string, year int, text string) games.Card {
		return games.Card{Key: key, Year: year, Text: map[string]string{"en": text, "sv": key}}
	}
	for name, c := range map[string]struct {
		before, after []games.Card
		want          []int
	}{
		"added and moved": {
			[]games.Card{own(1, "A"), own(2, "B")}, []games.Card{own(2, "B"), own(3, "C"), own(1, "A")}, []int{1, New, 0},
		},
		"a mended year": {[]games.Card{own(1066, "Hastings")}, []games.Card{own(1067, "hastings")}, []int{0}},
		"mended wordings": {
			[]games.Card{own(1912, "The Titanik sinks"), own(1912, "Stokholm hosts the summer games, in sunshine")},
			[]games.Card{own(1912, "In sunshine, Stockholm hosts the summer games"), own(1912, "The Titanic sinks")},
			[]int{1, 0},
		},
		"another event of the year": {[]games.Card{own(1912, "The Titanic sinks")}, []games.Card{own(1912, "The Olympics open")}, []int{New}},
		"a likeness before the card itself": {
			[]games.Card{own(1940, "Norway is invaded")}, []games.Card{own(1940, "Denmark is invaded"), own(1940, "Norway is invaded")}, []int{New, 0},
		},
		"one text twice": {
			[]games.Card{own(1, "War"), own(2, "War")}, []games.Card{own(2, "War"), own(3, "War"), own(4, "War")}, []int{1, 0, New},
		},
		"keys": {
			[]games.Card{builtIn("a", 1, "One"), builtIn("", 2, "Two"), builtIn("c", 3, "The third one")},
			[]games.Card{builtIn("b", 2, "Two"), builtIn("a", 9, "All new"), builtIn("d", 3, "The third two")},
			[]int{1, 0, New},
		},
	} {
		if got := Earlier(c.before, c.after); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
