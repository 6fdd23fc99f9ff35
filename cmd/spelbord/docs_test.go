package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// manual reads the README and the pages under docs, by their paths.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.ToSlash(path)] = string(text)
	}
	return pages
}

func TestTheManualListsExactlyTheSettings(t *testing.T) {
	_, command := parsed(t, nil, "serve")
	var want, got []string
	for _, flag := range command.Flags() {
		if variable := variableOf(flag.Value); variable != "" && flag.Name != configFlag {
			want = append(want, keyOf(flag)+" "+variable)
		}
	}
	row := regexp.MustCompile("(?m)^\\| `([a-z_]+)` \\| `([A-Z_]+)` \\|")
	for _, found := range row.FindAllStringSubmatch(manual(t)["../../docs/operating.md"], -1) {
		got = append(got, found[1]+" "+found[2])
	}
	slices.Sort(want)
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("operating.md has the settings\n%q, but the program has\n%q", got, want)
	}
}

func TestTheManualTellsOfEverySubcommand(t *testing.T) {
	_, command := parsed(t, nil, "version")
	var all string
	for _, text := range manual(t) {
		all += text
	}
	for _, leaf := range command.Model.Leaves(true) {
		if !strings.Contains(all, leaf.FullPath()) {
			t.Errorf("no page tells of %s", leaf.FullPath())
		}
	}
}

func TestTheManualsLinksAndPathsExist(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	source := regexp.MustCompile("[` ](?:\\./)?((?:bot|cmd|commands|games|render|store)/[a-z0-9_/-]+(?:\\.go)?)[` \n]")
	for page, text := range manual(t) {
		var paths []string
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			paths = append(paths, filepath.Join(filepath.Dir(page), found[1]))
		}
		for _, found := range source.FindAllStringSubmatch(text, -1) {
			if !strings.Contains(found[1], "/name") { // the game that a reader is about to add
				paths = append(paths, filepath.Join("../..", found[1]))
			}
		}
		for _, path := range paths {
			if _, err := os.Stat(path); err != nil {
				t.Errorf("%s names %s, which is not there", filepath.Base(page), path)
			}
		}
	}
}

func TestTheManualsLinksLeadToHeadings(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)#([^)]+)\)`)
	heading := regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	pages := manual(t)
	anchors := map[string]bool{}
	for page, text := range pages {
		for _, found := range heading.FindAllStringSubmatch(text, -1) {
			words := punctuation.ReplaceAllString(strings.ToLower(found[1]), "")
			anchors[page+"#"+strings.ReplaceAll(words, " ", "-")] = true
		}
	}
	for page, text := range pages {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			target := page
			if found[1] != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(page), found[1]))
			}
			if !anchors[target+"#"+found[2]] {
				t.Errorf("%s links to %s#%s, which is not a heading", filepath.Base(page), found[1], found[2])
			}
		}
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	pages := manual(t)
	for page := range pages {
		path := strings.TrimPrefix(page, "../../")
		if path != "README.md" && !strings.Contains(pages["../../README.md"], "]("+path+")") {
			t.Errorf("the README does not link to %s", path)
		}
	}
}
