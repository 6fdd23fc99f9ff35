package words

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// messages reads a language's strings by key. A key that is twice in one file
// fails to parse, and one that is in two files fails here.
func messages(t *testing.T, l Language) map[string]*i18n.Message {
	t.Helper()
	list, err := readMessages(l)
	if err != nil {
		t.Fatal(err)
	}
	byKey := map[string]*i18n.Message{}
	for _, message := range list {
		if byKey[message.ID] != nil {
			t.Errorf("%s: %s is defined twice", l, message.ID)
		}
		byKey[message.ID] = message
	}
	return byKey
}

var placeholder = regexp.MustCompile(`\{\{(?:if )?\.(\w+)\}\}`)

func placeholders(text string) []string {
	var names []string
	for _, found := range placeholder.FindAllStringSubmatch(text, -1) {
		names = append(names, found[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// filled says a string with the same value in every placeholder but Count.
func filled(l Language, message *i18n.Message, value string, count int) string {
	var args []any
	for _, name := range placeholders(message.One + message.Other) {
		args = append(args, name, value)
	}
	return l.Say(message.ID, append(args, "Count", count)...)
}

func TestEveryLanguageHasEveryString(t *testing.T) {
	english := messages(t, English)
	for _, l := range Languages()[1:] {
		translated := messages(t, l)
		for key := range english {
			if translated[key] == nil {
				t.Errorf("%s lacks %s", l, key)
			}
		}
		for key := range translated {
			if english[key] == nil {
				t.Errorf("%s has %s, which English lacks", l, key)
			}
		}
	}
}

func TestPlaceholdersAndPluralsAgree(t *testing.T) {
	// The form for one may spell its number out.
	butCount := func(text string) []string {
		return slices.DeleteFunc(placeholders(text), func(name string) bool { return name == "Count" })
	}
	english := messages(t, English)
	for _, l := range Languages() {
		for key, got := range messages(t, l) {
			switch want := english[key]; {
			case want == nil:
			case got.Zero+got.Two+got.Few+got.Many != "":
				t.Errorf("%s: %s has a plural form that the language never uses", l, key)
			case (got.One == "") != (want.One == ""):
				t.Errorf("%s: %s and the English differ in having a form for one", l, key)
			case !slices.Equal(placeholders(got.Other), placeholders(want.Other)):
				t.Errorf("%s: %s has %v, and the English %v", l, key, placeholders(got.Other), placeholders(want.Other))
			case !slices.Equal(butCount(got.One), butCount(want.One)):
				t.Errorf("%s: %s has %v for one, and the English %v", l, key, butCount(got.One), butCount(want.One))
			}
		}
	}
}

func TestEveryStringCanBeSaid(t *testing.T) {
	for _, l := range Languages() {
		for key, message := range messages(t, l) {
			for count := range 3 {
				text := filled(l, message, "x", count)
				if text == "" || strings.Contains(text, Missing) || strings.ContainsAny(text, "{}") {
					t.Errorf("%s: %s gives %q", l, key, text)
				}
				if strings.Count(text, "**")%2 != 0 || strings.Count(text, "`")%2 != 0 {
					t.Errorf("%s: %s leaves markdown open: %q", l, key, text)
				}
			}
		}
	}
}

func TestSwedishAndNorwegianKeepToTheirOwnLetters(t *testing.T) {
	foreign := map[Language]string{Swedish: "æøÆØ«»“", Norwegian: "äöÄÖ“”"}
	for l, letters := range foreign {
		for key, message := range messages(t, l) {
			if strings.ContainsAny(message.One+message.Other, letters) {
				t.Errorf("%s: %s has one of %s: %q", l, key, letters, message.Other)
			}
		}
	}
}

func TestButtonsFitDiscord(t *testing.T) {
	const longestButton = 80
	button := regexp.MustCompile(`(^|\.)(button|label)\.`)
	for _, l := range Languages() {
		for key, message := range messages(t, l) {
			text := filled(l, message, strings.Repeat("x", 16), 100)
			if button.MatchString(key) && utf8.RuneCountInString(text) > longestButton {
				t.Errorf("%s: %s is longer than %d characters: %q", l, key, longestButton, text)
			}
		}
	}
}

func TestNoStringIsUnused(t *testing.T) {
	english := messages(t, English)
	program := readSource(t, english)
	for _, key := range slices.Sorted(maps.Keys(english)) {
		if !program.uses(key) {
			t.Errorf("no code asks for %s", key)
		}
	}
}

func TestEveryKeyInTheCodeHasWords(t *testing.T) {
	for _, fault := range readSource(t, messages(t, English)).faults() {
		t.Error(fault)
	}
}

func TestSay(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Swedish.Say("span.days", "Count", 1), "1 dag"},
		{Norwegian.Say("span.days", "Count", 0), "0 dager"},
		{Language("de").Say("span.days", "Count", 2), "2 days"},
		{English.Say("word.player", "Number", "{{.Number}} <no value>"), "Player {{.Number}} <no value>"},
		{English.Say("word.player"), Missing + "word.player⟧"},
		{English.Say("no.such.key"), Missing + "no.such.key⟧"},
		{Swedish.List([]string{"a", "b", "c"}), "a, b och c"},
		{Norwegian.List([]string{"a"}), "a"},
		{fmt.Sprint([]Language{Match("sv-SE"), Match("no"), Match("NB-no"), Match("da"), Match("")}), "[sv no no en en]"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
