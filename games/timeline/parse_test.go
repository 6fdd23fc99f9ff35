package timeline_test

import (
	"errors"
	"slices"
	"testing"

	"spelbord/games"
	"spelbord/games/timeline"
)

func parsed(open bool) timeline.View {
	v := timeline.View{Public: timeline.Public{Mode: timeline.Classic, Players: []timeline.Player{{}}}}
	for _, year := range []int{-12500, -44, 14, 800, 1912, 1969, 1969} {
		v.Players[0].Cards = append(v.Players[0].Cards, timeline.Placed{Year: year})
	}
	if open {
		v.Question = &timeline.Question{}
	}
	return v
}

func spellings() map[string][]string {
	return map[string][]string{
		"before 12500 BC": {"1", "first", "Före", "Before 12,500 BC", "före 12 500 f.Kr.", "før 12\u00a0500 fKr", "<-12500"},
		"12500 BC-44 BC":  {"2", "12500-44 BC", "-12500--44", "12,500 BC – 44 BC", "before 44 b.c.", "after 12500 BCE"},
		"44 BC-AD 14":     {"gap 3", "-44-14", "44 BC – AD 14", "44 f.Kr. – 14 e.Kr.", "efter 44 f.Kr.", "before AD 14"},
		"14-800":          {"#4", "14 - 800", "14..800"},
		"1912-1969": {
			"6", " 6. ", "1912–1969", "1912 — 1969", "1969-1912", "1912 1969", "between 1912 and 1969", "mellan 1912 och 1969",
			"mellom 1912 og 1969", "1912 to 1969", "BEFORE 1969", "före 1969", "før 1969", "after 1912", "etter 1912", ">1912",
			"after 1912 and before 1969", "efter 1912 men före 1969", "från 1912 till 1969", "put it in between 1912 and 1969", "senare än 1912",
		},
		"after 1969": {"7", "last", "sist", "efter år 1969"},
		"secure":     {"Secure", "s", "säkra", "SIKRE", "säkra korten"},
		"continue":   {"c", "Fortsätt", "fortsett", "go  on"},
	}
}

func TestParseIsForgiving(t *testing.T) {
	for want, typed := range spellings() {
		for _, text := range typed {
			move, err := timeline.Rules{}.Parse(parsed(want != "secure" && want != "continue"), text)
			if err != nil || move.String() != want {
				t.Errorf("%q reads as %q, %v; want %q", text, move, err, want)
			}
		}
	}
}

func TestParseRefusesAndOffers(t *testing.T) {
	for _, c := range []struct {
		open        bool
		typed, code string
		offers      []string
	}{
		{false, "1", "choose", []string{"secure", "continue"}},
		{true, "secure", "place_first", nil},
		{true, "1950", "no_such_gap", []string{"1912-1969"}},
		{true, "8", "no_such_gap", []string{"44 BC-AD 14"}},
		{true, "before 1950", "not_neighbours", []string{"1912-1969"}},
		{true, "after 44", "not_neighbours", []string{"14-800"}},
		{true, "800-1969", "not_neighbours", []string{"800-1912", "1912-1969"}},
		{true, "1969-1969", "not_neighbours", []string{"1912-1969", "after 1969"}},
		{true, "0", "unreadable", nil},
		{true, "before 0", "unreadable", nil},
		{true, "after 99999999999999999999", "unreadable", nil},
		{true, "", "unreadable", nil},
	} {
		_, err := timeline.Rules{}.Parse(parsed(c.open), c.typed)
		if got := refusalOf(err); got.Code != c.code || !slices.Equal(got.Choices, c.offers) {
			t.Errorf("%q gives %v with %q", c.typed, err, got.Choices)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, typed := range spellings() {
		for _, text := range typed {
			f.Add(text, true)
		}
	}
	f.Add("secure", false)
	f.Fuzz(func(t *testing.T, text string, open bool) {
		rules, view := timeline.Rules{}, parsed(open)
		move, err := rules.Parse(view, text)
		var refusal *games.Refusal
		if errors.As(err, &refusal) {
			for _, offered := range refusal.Choices {
				if _, err := rules.Parse(view, offered); err != nil {
					t.Fatalf("%q offers %q, which is refused", text, offered)
				}
			}
		} else if err != nil || !slices.Contains(rules.Legal(view), move) {
			t.Fatalf("%q reads as %+v, %v", text, move, err)
		}
	})
}
