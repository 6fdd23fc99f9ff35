// Package eval judges a position by counting features, each of which has a learned weight.
// It is the tutor that the expert's network first learns from. It also has what the
// computers share: the board's geometry, and the rules for endings that are known.
package eval

import "spelbord/games/chess"

// The shape of the sum, which training must follow.
const (
	// FullPhase is the phase of the starting position. With only kings and pawns it is 0.
	FullPhase = 24
	// DangerDivisor divides the square of a king's danger, to give its cost.
	DangerDivisor = 512
	// FullScale is the scale at which all of a lead counts.
	FullScale = 128
)

// Evaluator judges positions. It is for one goroutine at a time.
type Evaluator struct {
	armies     [2]army
	structures [1 << structureBits]structure
}

// army is what the evaluation gathers about one side.
type army struct {
	weights *Weights
	counts  *[Size]int16 // nil unless it is traced

	sum, danger Worth
	side        chess.Side
	king        chess.Square
	mirror      chess.Square // turns a square into its index in placement

	own, other *[64]uint8 // the offsets from each king

	all, pawns, passed chess.Squares
	attacks            [8]chess.Squares // by kind
	covered, twice     chess.Squares    // attacked by anything, and by two
	diagonals, lines   chess.Squares    // what a bishop and a rook would see from the king's square
	phase, force       int              // force is the pieces' value in pawns, the pawns aside
}

// New makes an evaluator. The weights must not change while it is in use.
func New(w *Weights) *Evaluator {
	e := new(Evaluator)
	e.armies[chess.White] = army{weights: w, side: chess.White}
	e.armies[chess.Black] = army{weights: w, side: chess.Black}
	return e
}

func (a *army) weigh(term, times int) Worth {
	if a.counts != nil {
		a.counts[term] += int16(times)
	}
	return a.weights[term] * Worth(times)
}

func (a *army) add(term int)             { a.sum += a.weigh(term, 1) }
func (a *army) addTimes(term, times int) { a.sum += a.weigh(term, times) }
func (a *army) fear(term, times int)     { a.danger += a.weigh(term, times) }

// Evaluate judges a quiet position for the side to move, in about hundredths of a pawn.
func (e *Evaluator) Evaluate(p *chess.Position) int {
	score, _ := e.evaluate(p)
	return score
}

// evaluate also reports whether the weights alone gave the score, and no rule for an ending.
func (e *Evaluator) evaluate(p *chess.Position) (score int, weighed bool) {
	us, them := &e.armies[p.Turn()&1], &e.armies[p.Turn().Other()&1]
	us.muster(p)
	them.muster(p)
	e.judgeStructure()
	us.judgePieces(p, them)
	them.judgePieces(p, us)
	us.judgeAgainst(p, them)
	them.judgeAgainst(p, us)
	us.add(tempo)

	lead := us.sum - them.sum
	middle := lead.Middle() + cost(them.danger.Middle()) - cost(us.danger.Middle())
	end := lead.End() + cost(them.danger.End()) - cost(us.danger.End())
	leader, trailer, sign := us, them, 1
	if end < 0 {
		leader, trailer, sign = them, us, -1
	}
	phase := e.phase()
	score = (middle*phase*FullScale + end*leader.scale(p, trailer)*(FullPhase-phase)) / (FullPhase * FullScale)
	known, ruled := KnownEnding(p, leader.side, sign*score)
	return sign * known, !ruled
}

func (e *Evaluator) phase() int { return min(e.armies[0].phase+e.armies[1].phase, FullPhase) }

// cost grows faster than the danger, since attackers help each other.
func cost(danger int) int { return danger * max(danger, 0) / DangerDivisor }

func (a *army) muster(p *chess.Position) {
	side, taken := a.side, p.Taken()
	a.sum, a.danger, a.phase, a.force = 0, 0, 0, 0
	a.king, a.all, a.pawns = p.King(side), p.Army(side), p.Pieces(side, chess.Pawn)
	a.mirror = chess.Square(7 * oneIf(a.king.File() < 4)).SeenBy(side)
	a.own, a.other = &offsets[(a.king^a.mirror)&63], &offsets[(p.King(side.Other())^a.mirror)&63]
	ahead := a.pawns.Ahead(side)
	left, right, steps := ahead&^fileA>>1, ahead&^fileH<<1, around[a.king&63].steps
	a.attacks[chess.Pawn], a.attacks[chess.King] = left|right, steps
	a.covered, a.twice = left|right|steps, left&right|(left|right)&steps
	a.diagonals = chess.Attacks(chess.Piece(chess.Bishop), a.king, taken)
	a.lines = chess.Attacks(chess.Piece(chess.Rook), a.king, taken)
}

// place weighs where a pawn or piece stands, on the board and in relation to the kings.
func (a *army) place(kind chess.Kind, square chess.Square) {
	k, seen := int(kind-chess.Pawn), (square^a.mirror)&63
	a.sum += a.weigh(material+k, 1) + a.weigh(placement+k*64+int(seen), 1) +
		a.weigh(nearOwn+k*15*8+int(a.own[seen]), 1) + a.weigh(nearOther+k*15*8+int(a.other[seen]), 1)
}

// judgeAgainst weighs all that depends on what both sides attack.
func (a *army) judgeAgainst(p *chess.Position, other *army) {
	a.judgeKing(p, other)
	a.judgeThreats(p, other)
	for pawns := a.passed; pawns != 0; pawns = pawns.Rest() {
		a.judgePassage(p, other, pawns.First())
	}
}

// Trace is how often each weight counted in an evaluation.
type Trace struct {
	Counts [2][Size]int16 // the side to move's, and the other's
	Phase  int
}

// Trace evaluates a position for training. It reports false for an ending that a rule judges.
func (e *Evaluator) Trace(p *chess.Position, t *Trace) bool {
	us, them := &e.armies[p.Turn()], &e.armies[p.Turn().Other()]
	*t = Trace{}
	us.counts, them.counts = &t.Counts[0], &t.Counts[1]
	_, weighed := e.evaluate(p)
	us.counts, them.counts, t.Phase = nil, nil, e.phase()
	return weighed
}
