package dominoboard

import (
	"testing"

	"spelbord/games/domino/dominotest"
	"spelbord/render/boardtest"
)

func TestBoard(t *testing.T) { boardtest.Run(t, dominotest.Suite(), Board{}) }
