package dates

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestYearsAsPeopleWriteThem(t *testing.T) {
	for year, forms := range map[int][]string{
		1969: {
			"1969", "+1969", "1969.0", "1969,00", "1969.", "1,969", "1 969", "1.969", "1,969.00", "1.969E+03", "１９６９", "'1969",
			"AD 1969", "1969 e.Kr.", "1969 CE", "år 1969", "1969-07-20", "1969/7/20", "1969-07-20T20:17:40Z",
			"1969-07-20 20:17:40+02:00", "20.07.1969", "7/20/1969", "7/20/1969 8:17 PM", "20/7 1969", "20 July 1969",
			"July 20th, 1969", "Sunday, July 20, 1969", "den 20 juli 1969", "20. juli 1969", "20-Jul-1969", "July 1969",
			"1969-07", "07/1969", "summer 1969", "våren 1969", "høsten 1969", "mid-1969", "i slutet av 1969", "Q3 1969", "June–August 1969",
			"1969-00-00", "1969 n. Chr.", "1969 efter Kristus", "Spring, 1969",
		},
		-44: {
			"-44", "−44", "–44", "44 BC", "44BC", "44 B.C.", "44 BCE", "BC 44", "44 f.Kr.", "44 f. Kr", "44 fvt.", "44 f.v.t.",
			"44 før Kristus", "44 (BC)", "-44 BC", "15 March 44 BC", "March 15, 44 BC", "15. mars 44 f.Kr.", "-0044-03-15",
			"44 år f.Kr.", "år 44 f Kr", "44 v. Chr.", "44 av. J.-C.", "44 a.C.", "44 före vår tideräkning", "44 years before Christ", "44 B.C.E.", "våren 44 f.Kr.", "44 f.Kr.f.",
		},
		14:      {"14", "AD 14", "19 August 14 AD"},
		-12_000: {"12,000 BC", "12 000 f.Kr.", "-12.000"},
		MinYear: {"-4600000000", "−4,600,000,000", "-4.6E+09"},
	} {
		for _, form := range forms {
			if got := Parse(form); got.Year != year || got.Kind != OneYear || got.Rough {
				t.Errorf("%q is %+v, not %d", form, got, year)
			}
		}
	}
}

func TestRoughYearsAreReadAndMarked(t *testing.T) {
	for form, year := range map[string]int{
		"1004 (ca)": 1004, "c. 1004": 1004, "ca 1004": 1004, "~1004": 1004, "1004?": 1004, "omkring 500 f.Kr.": -500,
		"66 million years ago": -66_000_000, "4,6 miljarder år sedan": MinYear, "2.5 million BC": -2_500_000,
		"4.543 billion years ago": -4_543_000_000, "66 Mya": -66_000_000, "450M BCE": -450_000_000, "c. 12,000 years ago": -12_000, "for 2 millioner år siden": -2_000_000,
	} {
		if got := Parse(form); got.Year != year || got.Kind != OneYear || !got.Rough {
			t.Errorf("%q is %+v, not about %d", form, got, year)
		}
	}
}

func TestWhatIsNotOneYear(t *testing.T) {
	for want, forms := range map[Kind][]string{
		Span: {
			"1950s", "the 1950's", "1950-talet", "1800-tallet", "750-790", "1914–18", "1914 – 1918", "1905-07", "1999-01",
			"1969/70", "1950-", "13th century", "5th century BC", "431-404 BC", "27 BC - 14", "1939 to 1945", "13. århundre",
			"vintern 1941/42", "28 July 1914 – 11 November 1918", "December–January 1942", "3.4M-5000 BCE", "~500 BCE - 300 CE", "early 1900s", "mellan 1914 och 1918", "1950–present",
		},
		NoCentury:  {"20/7/69", "20-Jul-69", "69-07-20", "18 July 64", "summer of 69", "'69"},
		DayOnly:    {"March 15", "9 april", "17. mai", "20/7", "1–3 July"},
		Age:        {"500 years ago", "för 2 000 år sedan", "for 300 år siden"},
		YearZero:   {"0", "-0", "0 BC"},
		OutOfRange: {"25404", "19690720", "-4600000001", "1e99", "99999999999999999999999"},
		None:       {"", "soon", "1969.5", "(44)", "-44 AD", "Apollo 11", "19 69", "1,2,3", "NaN", "5 million", "15 March -218", "1e-3"},
	} {
		for _, form := range forms {
			if got := Parse(form); got.Kind != want {
				t.Errorf("%q is %+v, not of kind %d", form, got, want)
			}
		}
	}
}

func TestDaysAreRead(t *testing.T) {
	for want, forms := range map[string][]string{
		"1863-07-01": {
			"1863-07-01", "1.7.1863", "1/7 1863", "1/7-1863", "1 July 1863", "July 1st, 1863", "onsdagen den 1:a juli 1863", "1863 July 1",
			"1-3 July 1863", "July 1–3, 1863", "1.–3. juli 1863", "1 till 3 juli 1863", "1 July – 3 August 1863", "1.–3.7.1863", "1/2 July 1863",
			"1863-07-01 – 1863-07-03", "+1863-07-01T00:00:00Z", "1 juli 1863 kl. 14.30",
		},
		"0410-08-24": {"24 August AD 410", "August 24, 410", "August 24 410", "24.8.410", "8/24/410", "0410-08-24"},
	} {
		for _, form := range forms {
			if d := Parse(form); d.Kind != OneYear || ISO(d.Year, d.Month, d.Day) != want || d.Order == EitherOrder {
				t.Errorf("%q is %+v, not %s", form, d, want)
			}
		}
	}
	if d := Parse("3/4/1940"); d.Order != EitherOrder {
		t.Errorf("3/4/1940 is %+v", d)
	}
	if d := Parse("1941-02-29"); d.Year != 1941 || d.Day != 0 || !d.BadDay {
		t.Errorf("1941-02-29 is %+v", d)
	}
}

func TestADateTakesNoWordsFromItsLine(t *testing.T) {
	within := func(line string) Cut { cut, _ := Within(line); return cut }
	for _, c := range []struct {
		cut        func(string) Cut
		line, want string
	}{
		{Prefix, "1963 March on Washington", "1963|March on Washington"},
		{Prefix, "1969 - 400 000 go to Woodstock", "1969|400 000 go to Woodstock"},
		{Prefix, "1903 – 12 seconds of flight", "1903|12 seconds of flight"},
		{Prefix, "1 July 1916 – 19 British divisions attack", "1 July 1916|19 British divisions attack"},
		{Prefix, "1912 - 1500 drown", "1912|1500 drown"},
		{Prefix, "1914 - 1918 War", "1914 - 1918|War"},
		{Prefix, "1927-The Jazz Singer", "1927|The Jazz Singer"},
		{Prefix, "1870 Sedan falls", "1870|Sedan falls"},
		{Prefix, "1923 Ma Rainey records", "1923|Ma Rainey records"},
		{Prefix, "1899 AC Milan is founded", "1899|AC Milan is founded"},
		{Prefix, "2010 BP spills oil", "2010|BP spills oil"},
		{Prefix, "1950 C. S. Lewis opens a wardrobe", "1950|C. S. Lewis opens a wardrobe"},
		{Prefix, "1984 3D printing", "1984|3D printing"},
		{Prefix, "1983: -89 degrees", "1983|-89 degrees"},
		{Prefix, "1969) Moon landing", "1969|Moon landing"},
		{Prefix, "Winter -218 Hannibal", "Winter -218|Hannibal"},
		{Prefix, "1969. Moon landing", "1969|Moon landing"},
		{Prefix, "In 1492, Columbus sails", "In 1492|Columbus sails"},
		{Prefix, "c. 490 år f.Kr.: Maraton", "c. 490 år f.Kr.|Maraton"},
		{Prefix, "3.5 million people march", "|3.5 million people march"},
		{Suffix, "Vitamin C 1932", "1932|Vitamin C"},
		{Suffix, "Prague Spring 1968", "1968|Prague Spring"},
		{Suffix, "Apollo 11 - 20 July 1969", "20 July 1969|Apollo 11"},
		{Suffix, "Apollo 11 - July 1969", "July 1969|Apollo 11"},
		{Suffix, "Boeing 747 - 1969", "1969|Boeing 747"},
		{Suffix, "Windows 3.1 1992", "1992|Windows 3.1"},
		{Suffix, "Vancouver BC 1886", "1886|Vancouver BC"},
		{Suffix, "The Titanic sinks in 1912.", "in 1912.|The Titanic sinks"},
		{Suffix, "Moon landing-1969", "1969|Moon landing"},
		{Suffix, "Caesar dies:-44", "-44|Caesar dies"},
		{within, "Columbus (1492) lands", "1492|Columbus lands"},
		{within, "Gustav Vasa väljs år 1523 till kung", "år 1523|Gustav Vasa väljs till kung"},
	} {
		if got := c.cut(c.line); got.Written+"|"+got.Rest != c.want {
			t.Errorf("%q is cut into %q and %q", c.line, got.Written, got.Rest)
		}
	}
}

func FuzzDates(f *testing.F) {
	for _, seed := range []string{"1-3 July 1863: x", "x (c. 44 f.Kr.)", "1969-07-20T20:17Z", "4,6 miljarder år sedan", "x in May 1945 y"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if !utf8.ValidString(line) {
			return
		}
		within, _ := Within(line)
		for _, cut := range []Cut{{Date: Parse(line)}, Prefix(line), Suffix(line), within} {
			bad := cut.Year == 0 || cut.Year < MinYear || cut.Year > MaxYear || cut.Month > 12 || cut.Day > 31
			if cut.Kind == OneYear && bad || !strings.Contains(line, cut.Written) || !utf8.ValidString(cut.Rest) {
				t.Errorf("%q gives %+v", line, cut)
			}
		}
	})
}
