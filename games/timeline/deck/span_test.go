package deck_test

import (
	"testing"

	"spelbord/games/timeline/deck"
)

func TestSpansAreReadAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[deck.Span][]string{
		{1900, 2000}: {
			"1900-2000", "1900 – 2000", " 1900—2000 ", "1900..2000", "1900…2000", "1900 to 2000", "from 1900 until 2000", "2000-1900", "1900 2000",
			"between 1900 and 2000", "mellan 1900 och 2000", "från 1900 till 2000", "fra 1900 til 2000", "år 1900-2000", "１９００-２０００", "1900 -2000",
		},
		{1900, 0}:    {"1900–", "1900-", "1900+", "since 1900", "från 1900", "fra 1900", "1900-now", "1900-idag", "1900 och framåt", "after 1899", "etter 1800-tallet", ">=1900"},
		{0, 1799}:    {"before 1800", "före 1800", "før 1800-tallet", "<1800", "-1799", "–1799", "until 1799", "pre-1800", "before the 1800s", "till 1799"},
		{-500, 500}:  {"500 BC-500", "500 f.Kr.–500 e.Kr.", "-500-500", "500 BCE to AD 500", "500bc - 500ad", "−500–500", "from -500 to 500"},
		{-500, -100}: {"500-100 BC", "500 BC–100 BC", "-500--100", "500–100 f. Kr.", "100-500 fvt"},
		{1800, 1899}: {"1800-talet", "1800-tallet", "1800talet", "1800s", "the 1800's", "19th century", "19. århundre", "19:e århundradet", "1800-tal"},
		{1800, 1999}: {"1800- och 1900-talet", "1800-talet–1900-talet", "1800s-1900s"},
		{1960, 1969}: {"1960s", "60s", "the '60s", "60-talet", "1960-årene", "1960-69"},
		{2000, 2009}: {"00s", "00-talet"},
		{1914, 1918}: {"1914-18"},
		{1995, 2005}: {"1995-05"},
		{1990, 2000}: {"1990-00"},
		{1940, 1940}: {"1940", "år 1940"},
		{-44, -44}:   {"44 BC"},
		{-499, -400}: {"400-talet f.Kr.", "5th century BC"},
		{0, -1}:      {"before 1", "before AD 1", "before 0"},
		{1, 1000}:    {"0-1000"},
		{-10000, 0}:  {"10 000 BC-", "since 10,000 BC"},
	} {
		for _, typed := range spellings {
			if got, err := deck.ParseSpan(typed); got != want || err != nil {
				t.Errorf("%q is read as %v (%v), want %v", typed, got, err, want)
			}
		}
	}
	for _, typed := range []string{"", "-", "old", "1900-2000-2100", "19000-20000", "1955s", "1900 apples", "before 1900-2000", "between 1900", "1900-x"} {
		if got, err := deck.ParseSpan(typed); err == nil {
			t.Errorf("%q is read as %v", typed, got)
		}
	}
}

func FuzzParseSpan(f *testing.F) {
	for _, typed := range []string{"1900-2000", "500 BC-500", "före 1800-talet", "1914-18", "-5--1"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		span, err := deck.ParseSpan(typed)
		if err == nil && (span == deck.Span{} || span.To != 0 && span.From != 0 && span.From > span.To) {
			t.Errorf("%q is read as %v", typed, span)
		}
	})
}
