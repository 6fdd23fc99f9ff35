package commands_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"spelbord/commands/chat"
	"spelbord/games/gametest"
)

// manualPages reads the README and the pages under docs, by their file names.
func manualPages(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(gametest.Root(t), "docs", "*.md"))
	pages := map[string]string{}
	for _, path := range append(paths, filepath.Join(gametest.Root(t), "README.md")) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.Base(path)] = string(text)
	}
	return pages
}

// registeredOptions gives the options of every command that can be run, by its
// whole name, such as "/deck add".
func registeredOptions(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	var add func(prefix string, commands []chat.Command)
	add = func(prefix string, commands []chat.Command) {
		for _, command := range commands {
			name := prefix + command.Name.English
			if add(name+" ", command.Subcommands); len(command.Subcommands) > 0 {
				continue
			}
			all[name] = nil
			for _, option := range command.Options {
				all[name] = append(all[name], option.Name.English)
			}
		}
	}
	add("/", newRoom(t).service.Commands())
	return all
}

// captures gives the first group of every match.
func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestTheManualTellsOfEveryCommandAndOption(t *testing.T) {
	pages := manualPages(t)
	for name, options := range registeredOptions(t) {
		rows := captures("(?m)^(\\| [^|]*`"+name+"`.*)$", pages["commands.md"])
		if len(rows) != 1 {
			t.Errorf("commands.md has %d rows for %s", len(rows), name)
			continue
		}
		text := rows[0]
		for _, page := range captures(`\]\(([a-z-]+\.md)`, rows[0]) {
			text += pages[page]
		}
		for _, option := range options {
			if !strings.Contains(text, "`"+option+"`") {
				t.Errorf("neither the row of %s in commands.md nor a page that it links to tells of %s", name, option)
			}
		}
	}
}

func TestTheManualNamesOnlyCommandsAndOptionsThatExist(t *testing.T) {
	// A group, such as /deck, has the options of all its commands, and "" those of every command.
	known := map[string][]string{"/healthz": nil, "/metrics": nil} // not commands, but written like them
	groups := map[string]bool{}
	for name, options := range registeredOptions(t) {
		words := strings.Fields(name)
		for n := range len(words) + 1 {
			prefix := strings.Join(words[:n], " ")
			known[prefix], groups[prefix] = append(known[prefix], options...), n < len(words)
		}
	}
	for page, text := range manualPages(t) {
		check := func(name string, options []string) {
			has, found := known[name]
			if !found {
				t.Errorf("%s tells of %s, which is not a command", page, name)
				return
			}
			for _, option := range options {
				if !slices.Contains(has, option) {
					t.Errorf("%s tells of the option %s, which the command %q lacks", page, option, name)
				}
			}
		}
		// A command as it is typed, in a code span or on a line of its own.
		for _, typed := range captures("(?m)(?:^|[ (\\[]`|^`)(/[a-z]+(?: [^`\n]*)?)(?:`|$)", text) {
			words := strings.Fields(typed)
			name := words[0]
			for words = words[1:]; groups[name] && len(words) > 0 && !strings.Contains(words[0], ":"); words = words[1:] {
				name += " " + words[0]
			}
			check(name, captures(` ([a-z][a-z0-9_]*):`, typed))
		}
		// The first column of a table of options, whose heading may name their command.
		for _, table := range captures(`(?m)^(\| Option.*\n(?:\|.*\n)+)`, text) {
			name := strings.Join(captures("^\\| Option of `([^`]+)`", table), "")
			for _, cell := range captures(`(?m)^\|([^|]*)`, table) {
				check(name, captures("`([a-z0-9_]+)`", cell))
			}
		}
	}
}
