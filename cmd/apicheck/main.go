// Apicheck fails if the exported API breaks a promise of the last release.
//
// The promises are the lines of a committed listing, one for each exported name
// of every package that another module could import. The check makes the same
// listing of today's code, and looks for every released line in it. Additions
// therefore pass. Run it in the project's top folder:
//
//	go run ./cmd/apicheck          # check
//	go run ./cmd/apicheck -write   # at a release: check, and then renew the listing
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	listingFile = "cmd/apicheck/released.txt"
	heading     = "# The exported API of the last release. \"go run ./cmd/apicheck -write\" renews it at a release.\n"
)

func main() {
	write := flag.Bool("write", false, "renew the listing, if nothing in it is broken")
	flag.Parse()
	if err := run(".", *write); err != nil {
		fmt.Fprintln(os.Stderr, "apicheck:", err)
		os.Exit(1)
	}
}

// run checks the module in dir against its listing.
func run(dir string, write bool) error {
	path := filepath.Join(dir, listingFile)
	text, err := os.ReadFile(path)
	if first := write && errors.Is(err, fs.ErrNotExist); err != nil && !first {
		return fmt.Errorf("%w: run the check in the project's top folder", err)
	}
	released := parseListing(string(text))
	if len(released) == 0 && !write {
		return fmt.Errorf("%s lists nothing", listingFile)
	}
	packages, err := load(dir)
	if err != nil {
		return err
	}
	today := describe(packages, released)
	if broken := today.breaks(released); len(broken) > 0 {
		return fmt.Errorf("the released API is broken:\n%s", strings.Join(broken, "\n"))
	}
	if !write {
		return nil
	}
	return os.WriteFile(path, []byte(heading+today.String()), 0o644)
}
