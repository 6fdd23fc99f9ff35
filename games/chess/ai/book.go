package ai

import (
	"strings"
	"sync"

	"spelbord/games/chess"
)

// openings are the first moves of well-known openings. A move is played as
// often as it is listed.
const openings = `
e4 e5 Nf3 Nc6 Bb5 a6
e4 e5 Nf3 Nc6 Bb5 Nf6
e4 e5 Nf3 Nc6 Bc4 Bc5
e4 e5 Nf3 Nc6 Bc4 Nf6
e4 e5 Nf3 Nc6 d4 exd4
e4 e5 Nf3 Nc6 Nc3 Nf6
e4 e5 Nf3 Nf6 Nxe5 d6
e4 e5 Nc3 Nf6 Bc4 Nc6
e4 c5 Nf3 d6 d4 cxd4
e4 c5 Nf3 Nc6 Bb5 g6
e4 c5 Nf3 e6 d4 cxd4
e4 c5 c3 Nf6 e5 Nd5
e4 c5 Nc3 Nc6 g3 g6
e4 e6 d4 d5 Nc3 Nf6
e4 e6 d4 d5 e5 c5
e4 c6 d4 d5 Nc3 dxe4
e4 c6 d4 d5 e5 Bf5
e4 d5 exd5 Qxd5 Nc3 Qa5
e4 d6 d4 Nf6 Nc3 g6
d4 d5 c4 e6 Nc3 Nf6
d4 d5 c4 c6 Nf3 Nf6
d4 d5 c4 dxc4 Nf3 Nf6
d4 d5 Bf4 Nf6 e3 c5
d4 d5 Nf3 Nf6 c4 e6
d4 Nf6 c4 e6 Nc3 Bb4
d4 Nf6 c4 e6 Nf3 b6
d4 Nf6 c4 e6 g3 d5
d4 Nf6 c4 g6 Nc3 Bg7
d4 Nf6 c4 g6 Nc3 d5
d4 Nf6 Nf3 e6 Bg5 c5
d4 f5 g3 Nf6 Bg2 e6
c4 e5 Nc3 Nf6 Nf3 Nc6
c4 c5 Nf3 Nf6 Nc3 Nc6
c4 Nf6 Nc3 e6 Nf3 d5
Nf3 d5 g3 Nf6 Bg2 c6
Nf3 Nf6 c4 g6 Nc3 Bg7`

// book gives the moves of the openings by the key of the position before them.
var book = sync.OnceValue(func() map[uint64][]chess.Move {
	moves := map[uint64][]chess.Move{}
	start, _ := chess.ParseFEN(chess.StartFEN)
	for line := range strings.Lines(openings) {
		p := start
		for _, san := range strings.Fields(line) {
			move, err := chess.Rules{}.Parse(chess.View{Position: p, Moves: p.AppendMoves(nil)}, san)
			if err != nil {
				panic("the opening " + line + " is not legal at " + san)
			}
			moves[p.Key()] = append(moves[p.Key()], move)
			p.Play(move)
		}
	}
	return moves
})
