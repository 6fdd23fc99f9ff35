package dominoboard

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"spelbord/games/domino"
	"spelbord/render"
	"spelbord/render/internal/parts"
	"spelbord/render/words"
)

func TestAHandOfKeptStripsIsTheOneDrawnAfresh(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var draws []func() []byte
	for range 6 {
		v := example()
		v.Hand = domino.FullSet & domino.Set(random.Uint64()) &^ v.Laid()
		for laid := range len(v.Turns) + 1 {
			earlier := v
			earlier.Turns = v.Turns[:laid]
			for _, language := range words.Languages() {
				draws = append(draws, func() []byte { return handPicture(earlier, render.Scene{Language: language}) })
			}
		}
	}
	var kept [][]byte
	for _, draw := range draws {
		kept = append(kept, draw())
	}
	for i, draw := range draws {
		parts.Forget[handHead]()
		parts.Forget[handRow]()
		parts.Forget[handFoot]()
		if !bytes.Equal(draw(), kept[i]) {
			t.Errorf("hand %d differs", i)
		}
	}
}
