package analysis

import (
	_ "embed" // for the weights
	"sync"

	"spelbord/games/backgammon/internal/evaluator"
)

//go:embed weights.bin
var weights []byte

// The weights are part of the program, and the tests load them, so a fault in
// them is a bug and not an error to handle.
var trained = sync.OnceValue(func() *evaluator.Networks {
	n, err := evaluator.Load(weights)
	if err != nil {
		panic(err)
	}
	return n
})
