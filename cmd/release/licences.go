package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The FreeType Licence asks for this credit wherever its code is passed on as a binary.
const (
	freeType       = "github.com/golang/freetype"
	freeTypeCredit = "\nSpelbord is based in part on the work of the FreeType Team, under the FreeType Licence.\n"
)

// library is a module that is linked into the program, or Go itself. The fonts are a module too.
type library struct {
	Path, Version, Dir string
	Main               bool
	packages           []string // the folders of those that are linked
}

// licences gathers the terms of every library in one target's binary, and an index of them.
func (p project) licences(t target) ([]file, error) {
	libraries, err := p.libraries(t)
	if err != nil {
		return nil, err
	}
	var files []file
	index := []byte("The program holds these libraries and fonts. The terms of each are in the folder of its name.\n\n")
	for _, name := range slices.Sorted(maps.Keys(libraries)) {
		terms, err := libraries[name].terms()
		if err != nil {
			return nil, err
		}
		files = append(files, terms...)
		index = fmt.Appendln(index, name, libraries[name].Version)
	}
	if libraries[freeType] != nil {
		index = append(index, freeTypeCredit...)
	}
	return append(files, file{name: "licences/README.txt", data: index}), nil
}

func (p project) libraries(t target) (map[string]*library, error) {
	toolchain, err := p.runGo(t, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	root, version, _ := strings.Cut(strings.TrimSpace(string(toolchain)), "\n")
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil && filepath.Base(root) == "libexec" {
		root = filepath.Dir(root) // Homebrew moves the licence up.
	}
	libraries := map[string]*library{"go": {Path: "go", Version: version, Dir: root}}

	list, err := p.runGo(t, "list", "-deps", "-json=Dir,Module", program)
	if err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(list)); decoder.More(); {
		var pkg struct {
			Dir    string
			Module *library
		}
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		owner := libraries["go"]
		if pkg.Module != nil {
			if pkg.Module.Main {
				continue
			}
			if libraries[pkg.Module.Path] == nil {
				libraries[pkg.Module.Path] = pkg.Module
			}
			owner = libraries[pkg.Module.Path]
		}
		owner.packages = append(owner.packages, pkg.Dir)
	}
	return libraries, nil
}

// terms looks in each linked package and the folders above it, since borrowed code keeps its own licence.
func (l *library) terms() ([]file, error) {
	folders := map[string]bool{".": true, "licenses": true, "LICENSES": true}
	for _, dir := range l.packages {
		inside, err := filepath.Rel(l.Dir, dir)
		if err != nil {
			return nil, err
		}
		for folder := filepath.ToSlash(inside); folder != "."; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	var files []file
	licensed := false
	tree := os.DirFS(l.Dir)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && folders[name] {
			return err
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		licence := begins(name, "licenses/") || begins(entry.Name(), "license", "licence", "copying", "unlicense", "ofl.")
		if path.Ext(name) == ".go" || !licence && !begins(entry.Name(), "notice", "patents", "copyright") {
			return nil
		}
		data, err := fs.ReadFile(tree, name)
		files = append(files, file{name: path.Join("licences", l.Path, name), data: data})
		// The licence of one borrowed part does not cover the library.
		licensed = licensed || licence && len(data) > 0 && (name == entry.Name() || begins(name, "licenses/"))
		return err
	})
	if err == nil && !licensed {
		err = fmt.Errorf("%s has no licence in %s, so it may not be passed on", l.Path, l.Dir)
	}
	return files, err
}

func begins(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(name), prefix) })
}
