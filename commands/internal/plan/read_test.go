package plan

import (
	"errors"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

func FuzzPlans(f *testing.F) {
	for _, text := range []string{"If e4 then e5. If d4 then d5.", "1. e4 e5 2. Nf3 Nc6 2. f4 exf4 1. d4 d5 2. c4", "if e4 or d4 e6 or or c4->e5", "f3 e5 g4 Qh4 a3 a6"} {
		f.Add(text)
	}
	entry := catalog.All()[0]
	reader := planReader{entry, render.Scene{Language: words.Swedish}, gametest.Begin(f, entry, games.Options{}, 2, 1, nil).State}
	f.Fuzz(func(t *testing.T, text string) {
		for _, phrases := range Lines(render.Clip(text, longestPlanText)) {
			lines, err := reader.read(phrases)
			if err != nil && !errors.As(err, new(table.BadPlan)) && !errors.As(err, new(*games.Refusal)) {
				t.Fatalf("%q gives %v", phrases, err)
			}
			for _, line := range lines {
				g := gametest.Begin(t, entry, games.Options{}, 2, 1, nil)
				for _, move := range line {
					g.Move(t, g.Mover(), move)
				}
			}
		}
	})
}
