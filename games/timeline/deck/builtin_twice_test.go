package deck

import (
	"math"
	"slices"
	"testing"

	"spelbord/games"
)

// Two cards look alike when they share this much of what the terser one says.
const alikeShare = 0.4

// differentEvents holds the keys of the cards that look alike, but that have
// been read and found to tell of different events.
var differentEvents = [][2]string{
	{"tfxdpb", "wvzckp"}, // two races by Bolt
	{"pgzfbv", "xgvgrz"}, // the virus and the electron
	{"bfgrzr", "zgqfqn"}, // Pokémon: the game and the cartoon
	{"bfgrzr", "kktfmk"}, // Pokémon: the game and the cards
	{"bspbbq", "zrpdgj"}, // Kagge and Arnesen
	{"qbrrdn", "xzcvqp"}, // two Harry Potter books
	{"gtbswn", "vxfsvz"}, // the iPad and a line of dolls
	{"bxbxmz", "wbrnsh"}, // Mario: a film and a game
	{"fvsjct", "pkbpgf"}, // Scott and Amundsen
	{"gxnhww", "htvzph"}, // Mandela: the rugby final and the election
	{"xzwcdv", "zxkxnw"}, // Geneva and Reykjavík
	{"rkqhpr", "rtswjk"}, // the Swiss Guards and St Peter's
	{"dswjbv", "kpczft"}, // two space stations
	{"hqtgng", "whcxrn"}, // Star Wars: a film and the toys
	{"bwsdsv", "ztwwxh"}, // two novels by Verne
	{"nwnzgk", "wqscgp"}, // two Wimbledons
}

// stems gives the first letters of each long word, so that "storms" and
// "storming" count as one.
func stems(text string) []string {
	words := longWords(text)
	for i, word := range words {
		letters := []rune(word)
		words[i] = string(letters[:min(len(letters), 5)])
	}
	return slices.Compact(words)
}

// lookAlikes gives the sorted keys of each two cards, of any categories and at
// most a year apart, that may be one event. A word weighs more the rarer it is
// in the deck, since a shared "Titanic" says more than a shared "first".
func lookAlikes(cards []games.Card) [][2]string {
	words, uses := make([][]string, len(cards)), map[string]int{}
	for i, card := range cards {
		words[i] = stems(card.In("en"))
		for _, word := range words[i] {
			uses[word]++
		}
	}
	weigh := func(words []string) (sum float64) {
		for _, word := range words {
			sum += math.Log(float64(len(cards)) / float64(uses[word]))
		}
		return sum
	}
	var pairs [][2]string
	for i, a := range cards {
		for j, b := range cards[:i] {
			if a.Year < b.Year-1 || a.Year > b.Year+1 {
				continue
			}
			shared := slices.DeleteFunc(slices.Clone(words[i]), func(word string) bool { return !slices.Contains(words[j], word) })
			if len(shared) >= 2 && weigh(shared) >= alikeShare*min(weigh(words[i]), weigh(words[j])) {
				pairs = append(pairs, [2]string{min(a.Key, b.Key), max(a.Key, b.Key)})
			}
		}
	}
	return pairs
}

func TestNoBuiltInEventAppearsInTwoWordings(t *testing.T) {
	cards := cardsByKey()
	for _, pair := range lookAlikes(BuiltIn()) {
		if !slices.Contains(differentEvents, pair) {
			t.Errorf("%q and %q look like one event; drop one, or add %q to differentEvents",
				cards[pair[0]].In("en"), cards[pair[1]].In("en"), pair)
		}
	}
}

func TestARewordedBuiltInEventIsCaught(t *testing.T) {
	// Each is filed under another category than the card that it repeats, and most are a year off.
	planted := []struct {
		repeats string
		year    int
		text    string
	}{
		{"vhcrhj", 1912, "The Titanic sinks after hitting an iceberg"},
		{"xmpmth", 1970, "Armstrong is the first man to walk on the Moon"},
		{"wkhhfm", 1927, "Fleming discovers penicillin by accident"},
		{"fxdmnz", 1629, "Sweden's Vasa sinks in Stockholm on its maiden voyage"},
		{"fwhnfv", 1990, "The Berlin Wall falls"},
		{"wwjchg", 1944, "Astrid Lindgren publishes Pippi Longstocking"},
		{"jhrpzd", 1790, "The storming of the Bastille starts the French Revolution"},
		{"vtxvnj", 1975, "ABBA win Eurovision with Waterloo"},
	}
	cards := slices.Clone(BuiltIn())
	for _, p := range planted {
		cards = append(cards, games.Card{Key: p.repeats + "2", Year: p.year, Category: sport, Text: map[string]string{"en": p.text}})
	}
	pairs := lookAlikes(cards)
	for _, p := range planted {
		if !slices.Contains(pairs, [2]string{p.repeats, p.repeats + "2"}) {
			t.Errorf("%q is not caught", p.text)
		}
	}
}
