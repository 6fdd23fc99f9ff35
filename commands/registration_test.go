package commands

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/render/words"
)

func inLanguage(p chat.Phrase, l words.Language) string {
	return map[words.Language]string{words.English: p.English, words.Swedish: p.Swedish, words.Norwegian: p.Norwegian}[l]
}

// runnable lists the commands that can be run, by their English names: "deck add".
func runnable() map[string]chat.Command {
	all := map[string]chat.Command{}
	var add func(parent string, commands []chat.Command)
	add = func(parent string, commands []chat.Command) {
		for _, c := range commands {
			add(parent+c.Name.English+" ", c.Subcommands)
			if len(c.Subcommands) == 0 {
				all[parent+c.Name.English] = c
			}
		}
	}
	add("", New(nil, nil).Commands())
	return all
}

// Discord refuses the whole list for one fault in it.
func TestTheCommandsFitDiscordInEveryLanguage(t *testing.T) {
	all := New(nil, nil).Commands()
	var names []chat.Phrase
	for _, c := range all {
		names = append(names, c.Name)
		if size := checkCommand(t, c); size > 8000 {
			t.Errorf("/%s has %d characters, and Discord takes 8000", c.Name.English, size)
		}
	}
	checkNames(t, names, 100)
}

// checkCommand returns a command's size, counting each text's longest translation.
func checkCommand(t *testing.T, c chat.Command) int {
	size := checkPhrase(t, c.Name, 32) + checkPhrase(t, c.About, 100)
	var names []chat.Phrase
	for _, sub := range c.Subcommands {
		names, size = append(names, sub.Name), size+checkCommand(t, sub)
	}
	for i, o := range c.Options {
		names, size = append(names, o.Name), size+checkPhrase(t, o.Name, 32)+checkPhrase(t, o.About, 100)
		if o.Required && i > 0 && !c.Options[i-1].Required {
			t.Errorf("%s: the required option %s follows one that is not", c.Name.English, o.Name.English)
		}
		if len(o.Choices) > 25 || len(o.Choices) > 0 && o.Suggests {
			t.Errorf("%s: %s has too many choices, or suggestions too", c.Name.English, o.Name.English)
		}
		for _, choice := range o.Choices {
			size += checkPhrase(t, choice.Label, 100) + utf8.RuneCountInString(choice.Value)
		}
	}
	checkNames(t, names, 25)
	return size
}

func checkPhrase(t *testing.T, p chat.Phrase, most int) (longest int) {
	for _, l := range words.Languages() {
		text := inLanguage(p, l)
		length := utf8.RuneCountInString(text)
		if length == 0 || length > most || strings.Contains(text, words.Missing) {
			t.Errorf("%s: %q (%q) must be words of 1 to %d characters", l, text, p.English, most)
		}
		longest = max(longest, length)
	}
	return longest
}

var commandName = regexp.MustCompile(`^[-_\p{Ll}\p{N}]+$`)

// checkNames checks the names at one level. A translation may be neither
// another's translation nor another's English name.
func checkNames(t *testing.T, names []chat.Phrase, most int) {
	if len(names) > most {
		t.Errorf("there are %d names beside %s, and Discord takes %d", len(names), names[0].English, most)
	}
	for _, l := range words.Languages() {
		for i, name := range names {
			text := inLanguage(name, l)
			if !commandName.MatchString(text) {
				t.Errorf("%s: %q must be lower case, without spaces", l, text)
			}
			for j, other := range names {
				if i != j && (text == inLanguage(other, l) || text == other.English) {
					t.Errorf("%s: %q names both %s and %s", l, text, name.English, other.English)
				}
			}
		}
	}
}

// A request carries the English names, so a change to one of those strings would
// cut a command or an option off from its code.
func TestTheEnglishNamesAreThoseThatTheCodeLooksUp(t *testing.T) {
	routes, options := New(nil, nil).(*service).Router, map[string]bool{}
	for name, c := range runnable() {
		if !routes.Runs(name) {
			t.Errorf("/%s is registered, but nothing runs it", name)
		}
		for _, o := range c.Options {
			options[o.Name.English] = true
		}
	}
	for key, text := range stringsOf(t, words.English) {
		parts := strings.Split(key, ".")
		if n := len(parts); slices.Contains(parts, "option") && parts[n-1] == "name" && text != parts[n-2] {
			t.Errorf("%s must be %q, not %q", key, parts[n-2], text)
		}
	}
	for _, entry := range catalog.All() {
		if _, ok := runnable()["play "+entry.Spec().Name]; !ok {
			t.Errorf("there is no /play %s", entry.Spec().Name)
		}
	}
	lookups := optionLookups(t)
	if len(lookups) == 0 {
		t.Error("found no code that reads an option")
	}
	for place, name := range lookups {
		if !options[name] {
			t.Errorf("%s reads the option %q, which no command has", place, name)
		}
	}
}

// optionLookups finds each c.Options["name"] and its like in this package and its features.
func optionLookups(t *testing.T) map[string]string {
	files, err := filepath.Glob("*.go")
	features, failed := filepath.Glob("internal/*/*.go")
	if err != nil || failed != nil {
		t.Fatal(err, failed)
	}
	files = append(files, features...)
	positions, lookups := token.NewFileSet(), map[string]string{}
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		note := func(from, index ast.Expr) {
			selector, selects := from.(*ast.SelectorExpr)
			text, written := index.(*ast.BasicLit)
			if selects && written && slices.Contains([]string{"Options", "Users", "Uploads", "Number"}, selector.Sel.Name) {
				lookups[fmt.Sprint(positions.Position(text.Pos()))] = strings.Trim(text.Value, `"`)
			}
		}
		for node := range ast.Preorder(file) {
			if index, ok := node.(*ast.IndexExpr); ok {
				note(index.X, index.Index)
			} else if call, ok := node.(*ast.CallExpr); ok && len(call.Args) == 1 {
				note(call.Fun, call.Args[0])
			}
		}
	}
	return lookups
}
