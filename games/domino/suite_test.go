package domino_test

import (
	"testing"

	"spelbord/games/domino/dominotest"
)

func TestSuite(t *testing.T) { dominotest.Suite().Run(t) }
