package deck

import "testing"

func TestYearsAsPeopleWriteThem(t *testing.T) {
	for year, forms := range map[int][]string{
		1969: {
			"1969", "+1969", "1969.0", "1969,00", "1969.", "1,969", "1 969", "1.969", "1,969.00", "1.969E+03", "１９６９", "'1969",
			"AD 1969", "1969 e.Kr.", "1969 CE", "år 1969", "1969-07-20", "1969/7/20", "1969-07-20T20:17:40Z",
			"1969-07-20 20:17:40+02:00", "20.07.1969", "7/20/1969", "7/20/1969 8:17 PM", "20/7 1969", "20 July 1969",
			"July 20th, 1969", "Sunday, July 20, 1969", "den 20 juli 1969", "20. juli 1969", "20-Jul-1969", "July 1969",
			"1969-07", "07/1969",
		},
		-44: {
			"-44", "−44", "–44", "44 BC", "44BC", "44 B.C.", "44 BCE", "BC 44", "44 f.Kr.", "44 f. Kr", "44 fvt.", "44 f.v.t.",
			"44 før Kristus", "44 (BC)", "-44 BC", "15 March 44 BC", "March 15, 44 BC", "15. mars 44 f.Kr.", "-0044-03-15",
		},
		14:      {"14", "AD 14", "19 August 14 AD"},
		-12_000: {"12,000 BC", "12 000 f.Kr.", "-12.000"},
		minYear: {"-4600000000", "−4,600,000,000", "-4.6E+09"},
	} {
		for _, form := range forms {
			if got, v := parseYear(form); got != year || v != exact {
				t.Errorf("%q is %d (%s), not %d", form, got, v, year)
			}
		}
	}
}

func TestRoughYearsAreReadAndMarked(t *testing.T) {
	for form, year := range map[string]int{
		"1004 (ca)": 1004, "c. 1004": 1004, "ca 1004": 1004, "~1004": 1004, "1004?": 1004, "omkring 500 f.Kr.": -500,
		"66 million years ago": -66_000_000, "4,6 miljarder år sedan": minYear, "2.5 million BC": -2_500_000,
	} {
		if got, v := parseYear(form); got != year || v != approximate {
			t.Errorf("%q is %d (%s), not about %d", form, got, v, year)
		}
	}
}

func TestWhatIsNotOneYear(t *testing.T) {
	for want, forms := range map[verdict][]string{
		span: {
			"1950s", "the 1950's", "1950-talet", "1800-tallet", "750-790", "1914–18", "1914 – 1918", "1905-07", "1999-01",
			"1969/70", "1950-", "13th century", "5th century BC", "431-404 BC", "27 BC - 14", "1939 to 1945", "13. århundre",
		},
		shortDate:  {"20/7/69", "20-Jul-69", "March 15", "69-07-20"},
		yearZero:   {"0", "-0", "0 BC"},
		outOfRange: {"25404", "19690720", "-4600000001", "1e99", "99999999999999999999999"},
		notAYear:   {"", "soon", "1969.5", "(44)", "-44 AD", "Apollo 11", "19 69", "1,2,3", "NaN", "5 million", "1e-3"},
	} {
		for _, form := range forms {
			if year, v := parseYear(form); v != want {
				t.Errorf("%q is %d (%s), not %s", form, year, v, want)
			}
		}
	}
}
