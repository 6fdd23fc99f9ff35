// Package words holds every string that a player sees, in three languages.
//
// The strings are in locales/<area>.<language>.yaml, one flat key to a line. A
// value is a Go template, or a map with "one" and "other" that the argument
// Count chooses from:
//
//	chess.check: "{{.Name}} is in check."
//	domino.tiles: {one: "1 tile", other: "{{.Count}} tiles"}
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

//go:embed locales/*.yaml
var locales embed.FS

// Language is a language's short tag.
type Language string

// The languages.
const (
	English   Language = "en"
	Swedish   Language = "sv"
	Norwegian Language = "no"
)

// Languages lists the languages, English first.
func Languages() []Language { return []Language{English, Swedish, Norwegian} }

// Match gives the language for a locale such as "sv-SE", or English.
func Match(locale string) Language {
	base, _, _ := strings.Cut(strings.ToLower(locale), "-")
	switch base {
	case "sv":
		return Swedish
	case "no", "nb", "nn":
		return Norwegian
	}
	return English
}

// Missing begins what [Language.Say] gives for a key that has no words, so
// that tests can look for it.
const Missing = "⟦"

// Say gives the words for a key. Args are names and values in turn. They are
// put in as they are, so users' text must be escaped first.
func (l Language) Say(key string, args ...any) string {
	book := l.phrasebook()
	if forms, ok := book.patterns[key]; ok {
		if text, filled := forms.fill(args); filled {
			return text
		}
	}
	return book.localize(key, args)
}

func (book *phrasebook) localize(key string, args []any) string {
	source, known := book.templates[key]
	if !known {
		return Missing + key + "⟧"
	}
	config := &i18n.LocalizeConfig{DefaultMessage: &i18n.Message{ID: key, One: source.one, Other: source.other}}
	data := make(map[string]any, len(args)/2)
	for i := 0; i+1 < len(args); i += 2 {
		data[fmt.Sprint(args[i])] = args[i+1]
	}
	config.TemplateData = data
	if source.one != "" {
		config.PluralCount = data["Count"]
	}
	text, err := book.localizer.Localize(config)
	if err != nil || strings.Contains(text, "<no value>") && !strings.Contains(fmt.Sprint(args...), "no value") {
		return Missing + key + "⟧"
	}
	return text
}

// Has reports whether a key has words.
func (l Language) Has(key string) bool {
	_, ok := l.phrasebook().templates[key]
	return ok
}

// List joins items as "a, b and c".
func (l Language) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + l.Say("word.and") + " " + items[last]
}

type phrasebook struct {
	// The localizer is handed a template when one is needed, which is seldom. Holding
	// them all would take it megabytes, which every collection would have to go through.
	localizer *i18n.Localizer
	templates map[string]templates // every key
	patterns  map[string]forms     // the keys whose template only puts names in
}

// templates are a key's strings as its file has them.
type templates struct{ one, other string }

func (l Language) phrasebook() *phrasebook {
	books := phrasebooks()
	if book, ok := books[l]; ok {
		return book
	}
	return books[English]
}

// The files are part of the program, and the tests load them, so a fault in one
// is a bug and not an error to handle.
var phrasebooks = sync.OnceValue(func() map[Language]*phrasebook {
	books := map[Language]*phrasebook{}
	for l, tag := range map[Language]string{English: "en", Swedish: "sv", Norwegian: "nb"} {
		messages, err := readMessages(l)
		if err != nil {
			panic(err)
		}
		bundle := i18n.NewBundle(language.MustParse(tag))
		book := &phrasebook{i18n.NewLocalizer(bundle, tag), map[string]templates{}, map[string]forms{}}
		for _, message := range messages {
			book.templates[message.ID] = templates{message.One, message.Other}
			if f, simple := parseForms(message.One, message.Other); simple {
				book.patterns[message.ID] = f
			}
		}
		books[l] = book
	}
	return books
})

func readMessages(l Language) ([]*i18n.Message, error) {
	names, err := fs.Glob(locales, "locales/*."+string(l)+".yaml")
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, name := range names {
		data, err := locales.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var entries map[string]any
		if err := yaml.Unmarshal(data, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for key, value := range entries {
			message, err := i18n.NewMessage(value)
			if err != nil {
				return nil, fmt.Errorf("%s: %s: %w", name, key, err)
			}
			message.ID = key
			messages = append(messages, message)
		}
	}
	return messages, nil
}
