package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"spelbord/commands/catalog"
)

func TestEveryGameGetsTheSamePictureEachTime(t *testing.T) {
	folder := t.TempDir()
	if err := write(folder); err != nil {
		t.Fatal(err)
	}
	read := func(name string) (data []byte, width, height int) {
		data, err := os.ReadFile(filepath.Join(folder, name+".png"))
		if err != nil {
			t.Fatal(err)
		}
		size, err := png.DecodeConfig(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return data, size.Width, size.Height
	}
	for _, game := range catalog.All() {
		name := game.Spec().Name
		first, _, _ := read(name)
		pose := poseOf(name)
		if again, err := pose.picture(game); err != nil || !bytes.Equal(first, again) {
			t.Errorf("%s came out differently the second time (%v)", name, err)
		}
		pose.moves = 0
		if start, err := pose.picture(game); err != nil || bytes.Equal(first, start) {
			t.Errorf("%s shows the start of the game (%v)", name, err)
		}
	}
	start, _, _ := read("first-game-1")
	for _, name := range []string{"first-game-2", "first-game-3"} {
		if step, _, _ := read(name); bytes.Equal(step, start) {
			t.Errorf("%s shows the start of the game", name)
		}
	}
	if _, width, height := read("games"); width != stripWidth || height < width/3 || height > width/2 {
		t.Errorf("the strip is %d by %d, which is not two rows of %d", width, height, stripWidth)
	}
}

func TestTheFeaturesGetTheSamePicturesEachTime(t *testing.T) {
	first, err := features()
	if err != nil {
		t.Fatal(err)
	}
	again, err := features()
	if err != nil {
		t.Fatal(err)
	}
	for i := range first {
		if len(first[i]) == 0 || !bytes.Equal(first[i], again[i]) {
			t.Errorf("picture %d has %d bytes, and %d or others the second time", i+1, len(first[i]), len(again[i]))
		}
	}
}
