// Package pairing says who meets whom in a tournament, and who is ahead. It is
// pure: the same tournament always gives the same answers.
//
// A player is their seed, from 0 for the best.
package pairing

import "math/bits"

// Format is how a tournament pairs its players. The texts are stored.
type Format string

// The formats.
const (
	Knockout Format = "knockout"
	League   Format = "league"
	Swiss    Format = "swiss"
)

// The limits of a tournament.
const (
	FewestPlayers = 3
	MostRounds    = 20 // of a Swiss

	mostPlayers   = 256
	largestLeague = 20
)

// MostPlayers is how many a format takes.
func (f Format) MostPlayers() int {
	if f == League {
		return largestLeague
	}
	return mostPlayers
}

// Rounds is how many rounds a format takes for some players, unless others are chosen.
func (f Format) Rounds(players int) int {
	if f == League {
		return players - 1 + players%2
	}
	return bits.Len(uint(players - 1))
}

// PlayersFor is the fewest players who can play some rounds without meeting twice.
func PlayersFor(rounds int) int { return max(FewestPlayers, rounds+1-rounds%2) }

// Nobody is the opponent of a player who has a bye.
const Nobody = -1

// Result is how a game ended. The numbers are stored.
type Result int

// The results.
const (
	Undecided Result = iota
	FirstWins
	SecondWins
	Draw
	BothLose // both had left, or the bye gives nothing
)

// WinFor is the result by which a seat wins.
func WinFor(seat int) Result { return FirstWins + Result(seat) }

// Points is what a result gives a seat.
func (r Result) Points(seat int) float64 {
	switch r {
	case WinFor(seat):
		return 1
	case Draw:
		return 0.5
	}
	return 0
}

// Game is one pairing. The numbers in the tags are the stored format.
type Game struct {
	Round   int    `cbor:"1,keyasint"`           // from 1
	Board   int    `cbor:"2,keyasint,omitempty"` // its place in the round, from 0; a replay has the same
	Players [2]int `cbor:"3,keyasint"`           // in seat order; the second may be Nobody
	Result  Result `cbor:"4,keyasint,omitempty"`
	Forfeit bool   `cbor:"5,keyasint,omitempty"`
}

// IsBye reports whether the game has only one player.
func (g Game) IsBye() bool { return g.Players[1] == Nobody }

// Seat gives a player's seat in the game, or Nobody.
func (g Game) Seat(player int) int {
	switch player {
	case g.Players[0]:
		return 0
	case g.Players[1]:
		return 1
	}
	return Nobody
}

// Tournament is all that pairing needs to know.
type Tournament struct {
	Format Format
	Rounds int
	Left   []bool // for each player, whether they have withdrawn
	Games  []Game // in the order that they were made
}

// Next gives the pairings that can be made now, and are not yet among the games.
// A bye comes decided. The tournament is over when there is no such pairing and
// every game is decided.
func (t Tournament) Next() []Game {
	switch t.Format {
	case League:
		return t.nextInLeague()
	case Swiss:
		return t.nextInSwiss()
	}
	return t.nextInKnockout()
}

// Ready lists the undecided games, by index, whose players have both finished
// their earlier games.
func (t Tournament) Ready() (ready []int) {
	busy := make([]bool, len(t.Left))
	for i, g := range t.Games {
		if g.Result != Undecided {
			continue
		}
		if !busy[g.Players[0]] && !busy[g.Players[1]] {
			ready = append(ready, i)
		}
		busy[g.Players[0]], busy[g.Players[1]] = true, true
	}
	return ready
}

// Walkover gives the result of a game that a player has withdrawn from, and
// Undecided for any other.
func (t Tournament) Walkover(g Game) Result {
	switch first, second := t.Left[g.Players[0]], t.Left[g.Players[1]]; {
	case first && second:
		return BothLose
	case first:
		return SecondWins
	case second:
		return FirstWins
	}
	return Undecided
}

// Absent lists the players who have forfeited their last two games, and have
// not yet been withdrawn. A bye is no game.
func (t Tournament) Absent() (absent []int) {
	const limit = 2
	streak := make([]int, len(t.Left))
	for _, g := range t.Games {
		if g.Result == Undecided || g.IsBye() {
			continue
		}
		for seat, player := range g.Players {
			switch {
			case g.Forfeit && g.Result.Points(seat) == 0:
				streak[player]++
			case streak[player] < limit:
				streak[player] = 0
			}
		}
	}
	for player, forfeits := range streak {
		if forfeits >= limit && !t.Left[player] {
			absent = append(absent, player)
		}
	}
	return absent
}
