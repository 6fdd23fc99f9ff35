package words

import (
	"testing"
	"time"
)

func TestPatternsSayWhatTheirTemplatesDo(t *testing.T) {
	for _, language := range Languages() {
		book := language.phrasebook()
		for key, forms := range book.patterns {
			for _, value := range []any{"{{.Name}} <&>", -12, -1, 0, 1, 2, 21, uint64(7), nil, English, 1.5, time.Hour, new(3)} {
				args := []any{"Count", value}
				for _, p := range []pattern{forms.one, forms.other} {
					for i := 1; i < len(p); i += 2 {
						args = append(args, p[i], "overridden", p[i], value)
					}
				}
				if got, want := language.Say(key, args...), book.localize(key, args); got != want {
					t.Errorf("%s in %s with %v is %q, want %q", key, language, value, got, want)
				}
			}
		}
	}
}

func TestOnlyBareNamesMakeAPattern(t *testing.T) {
	for _, template := range []string{"{{if .A}}b{{end}}", "{{.}}", "{{.A.B}}", "{{.A | len}}", "{{.A"} {
		if p, simple := parsePattern(template); simple {
			t.Errorf("%s was read as %q", template, p)
		}
	}
}
