package engine

import (
	"context"
	"slices"
	"sync"

	"spelbord/games/chess"
)

// mostPlayers is how many games the expert keeps in mind between moves. Each holds on to a searcher.
const mostPlayers = 2

// player is a searcher that has chosen a move, and the position that it led to.
type player struct {
	*Searcher
	after chess.Position
}

// idle is the players that wait for their next move, the latest last.
var idle struct {
	sync.Mutex
	players []player
}

// Play gives the best line in a position that has a move. If it has lately chosen an
// earlier move of the same game, it goes on from what it learned then, which makes it
// stronger than [Analyse]. It is safe for concurrent use.
func Play(ctx context.Context, v chess.View, nodes int) Line {
	s := resume(&v.Position)
	if s == nil {
		s = searchers.Get().(*Searcher)
		s.forget(nodes)
	}
	best := s.Search(ctx, v, Request{Nodes: nodes, hunt: isHunt(&v.Position)})[0]
	v.Position.Play(best.Moves[0])

	idle.Lock()
	defer idle.Unlock()
	idle.players = append(idle.players, player{s, v.Position})
	if len(idle.players) > mostPlayers {
		searchers.Put(idle.players[0].Searcher)
		idle.players = slices.Delete(idle.players, 0, 1)
	}
	return best
}

// resume takes the searcher of a position's game, or gives nil.
func resume(p *chess.Position) *Searcher {
	idle.Lock()
	defer idle.Unlock()
	for i, waiting := range slices.Backward(idle.players) {
		if waiting.leadsTo(p) {
			idle.players = slices.Delete(idle.players, i, i+1)
			return waiting.Searcher
		}
	}
	return nil
}

// leadsTo reports whether a position follows from one reply to the player's move, or lies
// further along a line that it has searched, as after a move that was forced.
func (w player) leadsTo(p *chess.Position) bool {
	for _, reply := range w.after.AppendMoves(nil) {
		next := w.after
		next.Play(reply)
		if next == *p {
			return true
		}
	}
	_, found := w.table.find(p.Key())
	return found && p.Turn() == w.root().Turn() && p.Number() > w.root().Number()
}
