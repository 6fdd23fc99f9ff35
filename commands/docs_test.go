package commands_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"spelbord/commands/chat"
	"spelbord/games/gametest"
)

func TestTheManualKeepsStepWithTheCommands(t *testing.T) {
	r := newRoom(t)
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	playing := read(filepath.Join(gametest.Root(t), "docs", "playing.md"))
	known := map[string]bool{"/healthz": true, "/metrics": true} // not commands, but written like them
	var check func(name string, command chat.Command)
	check = func(name string, command chat.Command) {
		known[name] = true
		for _, sub := range command.Subcommands {
			check(name+" "+sub.Name.English, sub)
		}
		listed := strings.Contains(playing, "`"+name+"`")
		if len(command.Subcommands) > 0 || !listed && strings.HasPrefix(name, "/play ") {
			return // a new game works before the manual tells of it
		}
		if !listed {
			t.Errorf("playing.md does not list %s", name)
		}
		for _, option := range command.Options {
			if !strings.Contains(playing, "`"+option.Name.English+"`") {
				t.Errorf("playing.md does not tell of %s %s:", name, option.Name.English)
			}
		}
	}
	for _, command := range r.service.Commands() {
		check("/"+command.Name.English, command)
	}

	pages, _ := filepath.Glob(filepath.Join(gametest.Root(t), "docs", "*.md"))
	mention := regexp.MustCompile("`(/(?:play|deck) [a-z]+|/[a-z]+)[` ]")
	for _, page := range append(pages, filepath.Join(gametest.Root(t), "README.md")) {
		for _, found := range mention.FindAllStringSubmatch(read(page), -1) {
			if !known[found[1]] {
				t.Errorf("%s tells of %s, which is not a command", filepath.Base(page), found[1])
			}
		}
	}
}
