package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func trainWith(t *testing.T, args string) (digest string, err error) {
	path := filepath.Join(t.TempDir(), "weights.bin")
	if err := run(flag.NewFlagSet("", flag.ContinueOnError), append(strings.Fields(args), "-out", path), io.Discard); err != nil {
		return "", err
	}
	saved, err := os.ReadFile(path)
	sum := sha256.Sum256(saved)
	return fmt.Sprintf("%x", sum[:8]), err
}

// The digests are from the code that made the committed weights. If one changes, the
// command no longer makes those. The expert's is the same with GOEXPERIMENT=simd.
func TestTheSeedDecidesTheWeights(t *testing.T) {
	for args, want := range map[string]string{"-games 10": "ced9b6337ebce285", "-level expert -games 15": "7d930c25a9c33a33"} {
		got, err := trainWith(t, args)
		if runtime.GOARCH != "amd64" { // other processors round differently
			want, _ = trainWith(t, args)
		}
		if err != nil || got != want {
			t.Errorf("%s gives the digest %s, %v, want %s", args, got, err, want)
		}
		if other, err := trainWith(t, args+" -seed 2"); err != nil || other == got {
			t.Errorf("%s gives the digest %s, %v, with another seed", args, other, err)
		}
	}
}

func TestBadFlagsAreRefused(t *testing.T) {
	for args, want := range map[string]string{"-games 0": "at least 1", "-level expert -games -1": "at least 1", "-level easy": "hard or expert"} {
		if _, err := trainWith(t, args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
