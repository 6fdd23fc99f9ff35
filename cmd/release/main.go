// Release builds the archives of a release, and their checksums. Run it in the project's top folder:
//
//	go run ./cmd/release
//	go run ./cmd/release -targets linux/arm64 -out /tmp/dist
//
// The version comes from git, so tag the commit (v1.2.3) first.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// allTargets are all 64-bit, because an int must hold years down to -4,600,000,000.
const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	targets := flag.String("targets", allTargets, "the systems to build for, with commas between")
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := release(project{".", portable()}, *targets, *out, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

type target struct{ os, arch string }

func (t target) String() string { return t.os + "/" + t.arch }

func parseTargets(list string) ([]target, error) {
	var targets []target
	for name := range strings.SplitSeq(list, ",") {
		if !slices.Contains(strings.Split(allTargets, ","), name) {
			return nil, fmt.Errorf("there is no target %q: choose among %s", name, allTargets)
		}
		system, arch, _ := strings.Cut(name, "/")
		if t := (target{system, arch}); !slices.Contains(targets, t) {
			targets = append(targets, t)
		}
	}
	return targets, nil
}

// release writes nothing until every archive is made, so a failure leaves no
// half release, and git sees the same tree for every target.
func release(p project, targetList, out string, progress io.Writer) error {
	targets, err := parseTargets(targetList)
	if err != nil {
		return err
	}
	var archives []file
	var sums []byte
	for _, t := range targets {
		archive, version, err := p.archive(t)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		fmt.Fprintf(progress, "%-30s %5.1f MB  %s\n", archive.name, float64(len(archive.data))/1e6, version)
		archives = append(archives, archive)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, f := range append(archives, file{name: "SHA256SUMS", data: sums}) {
		err = errors.Join(err, os.WriteFile(filepath.Join(out, f.name), f.data, f.mode()))
	}
	return err
}
