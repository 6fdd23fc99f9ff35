package podium

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"spelbord/render/canvas"
)

func TestTheFullestPodiumIsSmallAndEachSizeIsDrawn(t *testing.T) {
	var entries []Entry
	for i, name := range []string{"Åsa Öberg-Lindqvist the Younger", strings.Repeat("W", 32), "**Bo** @everyone", "Cy", "Di", "Ed", "Fia", "Gro"} {
		entries = append(entries, Entry{Place: max(i, 1), Name: name, Score: "48333.33 points"})
	}
	pictures := map[string]bool{}
	for count := 1; count <= len(entries); count++ {
		steps := min(count, Steps)
		picture := Picture("Final standings · 1000 players", entries[:steps], entries[steps:count])
		config, err := png.DecodeConfig(bytes.NewReader(picture))
		if err != nil || config.Width != canvas.Width || len(picture) > canvas.MaxBytes || pictures[string(picture)] {
			t.Errorf("%d entries give %d bytes, %d px wide, or leave one out: %v", count, len(picture), config.Width, err)
		}
		pictures[string(picture)] = true
	}
}
