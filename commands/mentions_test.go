package commands

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/plan"
	"spelbord/commands/internal/settings"
	"spelbord/commands/internal/when"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/table"
	"spelbord/render/words"
)

// stringsOf reads a language's strings, with the forms of a plural run together.
func stringsOf(t *testing.T, l words.Language) map[string]string {
	t.Helper()
	files, err := filepath.Glob("../render/words/locales/*." + string(l) + ".yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no strings in %s (%v)", l, err)
	}
	all := map[string]string{}
	for _, file := range files {
		var entries map[string]any
		data, err := os.ReadFile(file)
		if err = errors.Join(err, yaml.Unmarshal(data, &entries)); err != nil {
			t.Fatal(err)
		}
		for key, value := range entries {
			all[key] = fmt.Sprint(value)
		}
	}
	return all
}

var (
	codeSpan       = regexp.MustCompile("`([^`]+)`")
	commandMention = regexp.MustCompile("`/(\\pL[^`]*)`|(?:^|[\\s(*])/(\\pL[-_\\pL]*)")
	optionMention  = regexp.MustCompile("`(\\pL[-_\\pL\\d]*):")
)

// examples lists what a string sets as code: what there is to type.
func examples(text string) (all []string) {
	for _, found := range codeSpan.FindAllStringSubmatch(text, -1) {
		all = append(all, found[1])
	}
	return all
}

// namedIn lists, by their English names, the commands and options that a string
// mentions. Those that a reader of the language cannot find begin with "?".
func namedIn(text string, l words.Language, all []chat.Command) (found []string) {
	english := func(options []chat.Option, name string) string {
		if i := slices.IndexFunc(options, func(o chat.Option) bool { return inLanguage(o.Name, l) == name }); i >= 0 {
			return options[i].Name.English + ":"
		}
		return "?" + name
	}
	for _, mention := range commandMention.FindAllStringSubmatch(text, -1) {
		at := chat.Command{Subcommands: all}
		for _, word := range strings.Fields(mention[1] + mention[2]) {
			if name, _, isOption := strings.Cut(word, ":"); isOption {
				found = append(found, english(at.Options, name))
			} else if i := slices.IndexFunc(at.Subcommands, func(c chat.Command) bool { return inLanguage(c.Name, l) == word }); i >= 0 {
				at = at.Subcommands[i]
				found = append(found, "/"+at.Name.English)
			} else if len(at.Subcommands) > 0 {
				found = append(found, "?"+word)
			}
		}
	}
	for _, mention := range optionMention.FindAllStringSubmatch(text, -1) {
		var options []chat.Option
		for _, c := range runnable() {
			options = append(options, c.Options...)
		}
		found = append(found, english(options, mention[1]))
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestStringsNameCommandsAsTheirReaderSeesThem(t *testing.T) {
	all, english := New(nil, nil).Commands(), stringsOf(t, words.English)
	for _, l := range words.Languages() {
		for key, text := range stringsOf(t, l) {
			got, want := namedIn(text, l, all), namedIn(english[key], words.English, all)
			if !slices.Equal(got, want) || strings.Contains(fmt.Sprint(got), "?") {
				t.Errorf("%s: %s mentions %v, and the English %v", l, key, got, want)
			}
			game, _, _ := strings.Cut(key, ".")
			for _, example := range examples(english[key]) {
				if name := game + ".option." + example + ".name"; l.Has(name) && !slices.Contains(examples(text), l.Say(name)) {
					t.Errorf("%s: %s should call the option %s `%s`", l, key, example, l.Say(name))
				}
			}
		}
	}
}

// A translated example must be read as one of the English examples of the same
// string is, in every position of a game: as the same move, or the same refusal.
func TestTranslatedExamplesOfMovesAreUnderstood(t *testing.T) {
	const nonsense = "qqq"
	english := stringsOf(t, words.English)
	for _, entry := range catalog.All() {
		game, read := entry.Spec().Name, readerOf(t, entry)
		for _, l := range words.Languages()[1:] {
			for key, text := range stringsOf(t, l) {
				if !strings.HasPrefix(key, game+".") {
					continue
				}
				originals := examples(english[key])
				for _, example := range examples(text) {
					fits := func(original string) bool {
						if name := game + ".option." + original + ".name"; l.Has(name) {
							return example == l.Say(name)
						}
						// A word such as "bar" or "off" is only one end of a move.
						return example == original || slices.ContainsFunc([]string{"%s", "%s/20", "6/%s"}, func(move string) bool {
							want := read(fmt.Sprintf(move, original))
							return want != read(fmt.Sprintf(move, nonsense)) && read(fmt.Sprintf(move, example)) == want
						})
					}
					if example[0] != '/' && !slices.ContainsFunc(originals, fits) {
						t.Errorf("%s: in %s, `%s` is read as none of %q", l, key, example, originals)
					}
				}
			}
		}
	}
}

// readerOf gives a function that tells how a text is read all through a random game.
func readerOf(t *testing.T, entry catalog.Entry) func(typed string) string {
	var cards []games.Card
	for year := range 100 {
		cards = append(cards, games.Card{Year: 1900 + year})
	}
	var states []games.State
	var movers []int
	for g := gametest.Begin(t, entry, games.Options{}, 2, 1, cards); !g.Over() && len(states) < 120; g.Step(t) {
		saved, err := g.Save()
		if err != nil {
			t.Fatal(err)
		}
		state, err := entry.Load(saved)
		if err != nil {
			t.Fatal(err)
		}
		states, movers = append(states, state), append(movers, g.Mover())
	}
	readings := map[string]string{}
	return func(typed string) string {
		if _, known := readings[typed]; !known {
			for i, state := range states {
				move, err := state.Read(movers[i], typed)
				if refusal := new(games.Refusal); errors.As(err, &refusal) {
					move = refusal.Code
				}
				readings[typed] += move + "\n"
			}
		}
		return readings[typed]
	}
}

func TestExamplesOfSettingsAndPlansAreUnderstood(t *testing.T) {
	for _, l := range words.Languages() {
		for key, read := range map[string]func(string) error{
			"refuse.pace_unreadable": func(text string) error { _, err := table.ParsePace(text); return err },
			"refuse.interval":        func(text string) error { _, err := settings.ReadInterval(text); return err },
			"refuse.quiet_hours":     func(text string) error { _, _, err := settings.ReadQuietHours(text); return err },
			"refuse.zone":            func(text string) error { _, err := when.Zone(text); return err },
			"refuse.plan_pairs": func(text string) error {
				if lines := plan.Lines(text); len(lines) != 1 || len(lines[0]) != 2 {
					return fmt.Errorf("read as %q", lines)
				}
				return nil
			},
		} {
			all := examples(l.Say(key, "Text", ""))
			if len(all) == 0 {
				t.Errorf("%s: %s gives no example", l, key)
			}
			for _, example := range all {
				if err := read(example); err != nil {
					t.Errorf("%s: in %s, `%s`: %v", l, key, example, err)
				}
			}
		}
	}
}
