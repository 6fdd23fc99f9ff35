package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"spelbord/games/backgammon/ai/network"
)

func TestTheSeedDecidesTheWeights(t *testing.T) {
	weights := func(seed uint64) []byte {
		path := filepath.Join(t.TempDir(), "weights.bin")
		if err := train(10, seed, path, io.Discard); err != nil {
			t.Fatal(err)
		}
		saved, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := network.Load(saved); err != nil {
			t.Fatal(err)
		}
		return saved
	}
	if first := weights(1); !bytes.Equal(first, weights(1)) || bytes.Equal(first, weights(2)) {
		t.Error("the weights do not follow from the seed")
	}
}

func TestNoGamesIsRefused(t *testing.T) {
	if err := train(0, 1, filepath.Join(t.TempDir(), "weights.bin"), io.Discard); err == nil {
		t.Error("training on no games succeeds")
	}
}
