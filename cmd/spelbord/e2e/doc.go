// Package e2e tests the built binary against the stand-in for Discord. It has
// no code but its tests, which come in three sizes:
//
//	go test ./cmd/spelbord/e2e -short              a few games and kills
//	go test ./cmd/spelbord/e2e                     every game and every fault
//	go test ./cmd/spelbord/e2e -long -timeout 60m  200 kills at 50 tables, and 10,000 deadlines
//
// The flag -kills sets the number of kills alone.
//
// With -v they print what they measured. The players' choices and the moments
// of the kills follow -seed; the dice, the cards and the scheduler do not. Under
// -race without -short, the binary is built with the race detector too.
package e2e
