package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// load compiles the module in dir, and gives the packages that another module could import.
func load(dir string) ([]*types.Package, error) {
	var complaints strings.Builder
	list := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}} {{.Name}} {{.Export}}", "./...")
	list.Dir, list.Stderr = dir, &complaints
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaints)
	}
	var packages []*types.Package
	compiled := map[string]string{}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for line := range strings.Lines(string(out)) {
		path, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		name, file, _ := strings.Cut(rest, " ")
		// A package that holds only tests has no compiled file.
		if name == "main" || file == "" || slices.Contains(strings.Split(path, "/"), "internal") {
			continue
		}
		compiled[path] = file
		pkg, err := reader.Import(path)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", path, err)
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}
