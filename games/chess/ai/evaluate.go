package ai

import (
	"math/bits"

	"spelbord/games/chess"
	"spelbord/games/chess/internal/eval"
)

// fullPhase is the phase of the starting position. With only kings and pawns it is 0.
const fullPhase = 24

// tempo is what having the move is worth.
const tempo = 14

// army is what the evaluation gathers about one side.
type army struct {
	worth
	w       *weights
	side    chess.Side
	king    chess.Square
	pawns   chess.Squares
	attacks [8]chess.Squares // by kind
	covered chess.Squares    // attacked by anything
	phase   int
	force   int // the pieces' value in pawns, the pawns aside

	besiegers int   // how many pieces bear on the other king
	siege     worth // and how hard
}

// evaluate judges a quiet position for the side to move, in hundredths of a pawn.
func (w *weights) evaluate(p *chess.Position) int {
	var armies [2]army
	us, them := &armies[0], &armies[1]
	us.w, them.w = w, w
	us.muster(p, p.Turn())
	them.muster(p, p.Turn().Other())
	us.judgePieces(p, them)
	them.judgePieces(p, us)
	for i := range armies {
		a, other := &armies[i], &armies[1-i]
		a.judgePawns(p, other)
		a.judgeKing(p, other)
		a.judgeThreats(p, other)
	}
	phase := min(us.phase+them.phase, fullPhase)
	score := ((us.middle-them.middle)*phase + (us.end-them.end)*(fullPhase-phase)) / fullPhase
	if score >= 0 {
		score = us.winnable(p, them, score)
	} else {
		score = -them.winnable(p, us, -score)
	}
	// A lead fades as the fifty-move rule draws near, which calls for progress.
	return score*(200-p.Clock())/200 + tempo
}

func (a *army) muster(p *chess.Position, side chess.Side) {
	a.side, a.king, a.pawns = side, p.King(side), p.Pieces(side, chess.Pawn)
	a.attacks[chess.Pawn] = a.pawns.Ahead(side).Beside()
	a.attacks[chess.King] = chess.Attacks(chess.King.Of(side), a.king, 0)
	a.covered = a.attacks[chess.Pawn] | a.attacks[chess.King]
}

func (a *army) judgePieces(p *chess.Position, other *army) {
	w, side, taken := a.w, a.side, p.Taken()
	safe := ^(other.attacks[chess.Pawn] | a.pawns&^(^taken).Ahead(other.side) | a.king.Set())
	court := other.attacks[chess.King] | other.attacks[chess.King].Ahead(other.side)
	outposts := a.attacks[chess.Pawn] &^ eval.Beyond(other.pawns, other.side).Beside()
	taken &^= p.Pieces(side, chess.Queen) // a piece behind its queen backs her up
	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		for pieces := p.Pieces(side, kind); pieces != 0; pieces = pieces.Rest() {
			square := pieces.First()
			attacks := chess.Attacks(kind.Of(side), square, taken)
			a.attacks[kind] |= attacks
			a.add(w.placement[kind][square.SeenBy(side)], 1)
			a.add(w.mobility[kind][(attacks&safe).Count()], 1)
			a.phase += [8]int{chess.Knight: 1, chess.Bishop: 1, chess.Rook: 2, chess.Queen: 4}[kind]
			a.force += kind.Value()
			if near := attacks & court &^ other.attacks[chess.Pawn]; near != 0 {
				a.besiegers++
				a.siege.add(w.besieger[kind], 1)
				a.siege.add(w.besieged, near.Count())
			}
			switch file := chess.FileOf(square); {
			case kind < chess.Rook:
				a.judgeMinorPiece(kind, square, outposts)
			case kind == chess.Rook && file&(a.pawns|other.pawns) == 0:
				a.add(w.openFile, 1)
			case kind == chess.Rook && file&a.pawns == 0:
				a.add(w.halfOpenFile, 1)
			}
		}
		a.covered |= a.attacks[kind]
	}
	if p.Pieces(side, chess.Bishop).Rest() != 0 {
		a.add(w.bishopPair, 1)
	}
}

func (a *army) judgeMinorPiece(kind chess.Kind, square chess.Square, outposts chess.Squares) {
	a.add(a.w.stray[kind], eval.Distance(square, a.king)-3)
	if outposts.Has(square) && square.SeenBy(a.side).Rank() >= 3 {
		a.add(a.w.outpost[kind], 1)
	}
	if square.Set().Ahead(a.side)&a.pawns != 0 {
		a.add(a.w.screened[kind], 1)
	}
	if kind == chess.Bishop {
		a.add(a.w.hemmingPawn, (a.pawns&eval.ColourOf(square)).Count()-2)
	}
}

func (a *army) judgePawns(p *chess.Position, other *army) {
	side := a.side
	behind := eval.Beyond(a.pawns, other.side)
	files := behind | a.pawns | eval.Beyond(a.pawns, side)
	a.add(a.w.doubled, (a.pawns & behind).Count())
	a.add(a.w.isolated, (a.pawns &^ files.Beside()).Count())
	a.add(a.w.guarded, (a.pawns & a.attacks[chess.Pawn]).Count())
	stopped := eval.Beyond(other.pawns, other.side)
	a.add(a.w.exposed, (a.pawns &^ (stopped | a.attacks[chess.Pawn] | a.pawns.Beside())).Count())
	passed, abreast := a.pawns&^(stopped|stopped.Beside()|behind), a.pawns.Beside()
	for pawns := a.pawns; pawns != 0; pawns = pawns.Rest() {
		square := pawns.First()
		seen := square.SeenBy(side)
		a.add(a.w.placement[chess.Pawn][seen], 1)
		if abreast.Has(square) {
			a.add(a.w.abreast[seen.Rank()], 1)
		}
		if passed.Has(square) {
			a.judgePassedPawn(p, other, square)
		}
	}
}

func (a *army) judgePassedPawn(p *chess.Position, other *army, square chess.Square) {
	rank, path := square.SeenBy(a.side).Rank(), eval.Beyond(square.Set(), a.side)
	next, urgency := square.Set().Ahead(a.side).First(), max(0, rank-2)
	a.add(a.w.passed[rank], 1)
	a.add(a.w.escort, urgency*(eval.Distance(a.king, next)-3))
	a.add(a.w.pursuer, urgency*(eval.Distance(other.king, next)-3))
	switch {
	case p.Taken().Has(next):
		a.add(a.w.blockaded[rank], 1)
	case path&(other.covered|p.Army(other.side)) == 0:
		a.add(a.w.clear[rank], 1)
	}
	// The rule of the square: a lone king that is too far away never catches the pawn.
	chase := eval.Distance(other.king, chess.SquareAt(square.File(), 7).SeenBy(a.side))
	if p.Turn() == other.side {
		chase--
	}
	if other.force == 0 && path&p.Taken() == 0 && chase > min(5, 7-rank) {
		a.end += 300 + 30*rank
	}
}

func (a *army) judgeKing(p *chess.Position, other *army) {
	a.add(a.w.placement[chess.King][a.king.SeenBy(a.side)], 1)
	var cover worth
	level := chess.Squares(0xff) << (8 * a.king.Rank())
	front, centre := level|eval.Beyond(level, a.side), min(max(a.king.File(), 1), 6)
	for file := centre - 1; file <= centre+1; file++ {
		squares := front & chess.FileOf(chess.Square(file))
		cover.add(a.w.shelter[a.gap(a.pawns&squares)], 1)
		cover.add(a.w.storm[a.gap(other.pawns&squares)], 1)
	}
	a.add(cover, 1)

	hasQueen := other.attacks[chess.Queen] != 0
	if !hasQueen && other.besiegers < 2 {
		return
	}
	guarded := a.attacks[chess.Pawn] | a.attacks[chess.Knight] | a.attacks[chess.Bishop] | a.attacks[chess.Rook]
	danger := other.siege
	danger.middle = max(0, danger.middle-cover.middle*2/3)
	danger.add(a.w.weakSquare, (a.attacks[chess.King] & other.covered &^ guarded).Count())
	open := ^(a.covered | p.Army(other.side))
	for kind := chess.Knight; kind <= chess.Queen; kind++ {
		if reached := other.attacks[kind] & open; reached != 0 && reached&chess.Attacks(kind.Of(a.side), a.king, p.Taken()) != 0 {
			danger.add(a.w.safeCheck[kind], 1)
		}
	}
	if !hasQueen {
		danger.middle /= 2
	}
	// Attackers help each other, so the danger grows faster than their number.
	a.middle -= min(danger.middle*danger.middle/350, 600)
	a.end -= danger.end / 8
}

// gap counts the ranks from the king to the nearest of some pawns in front of it.
func (a *army) gap(pawns chess.Squares) int {
	switch {
	case pawns == 0:
		return 7
	case a.side == chess.White:
		return pawns.First().Rank() - a.king.Rank()
	}
	return a.king.Rank() - (bits.Len64(uint64(pawns))-1)/8
}

func (a *army) judgeThreats(p *chess.Position, other *army) {
	prey := p.Army(other.side) &^ other.king.Set()
	queens := p.Pieces(other.side, chess.Queen)
	heavy := queens | p.Pieces(other.side, chess.Rook)
	a.add(a.w.pawnThreat, (prey &^ other.pawns & a.attacks[chess.Pawn]).Count())
	a.add(a.w.lesserThreat, (heavy&(a.attacks[chess.Knight]|a.attacks[chess.Bishop]) | queens&a.attacks[chess.Rook]).Count())
	loose := prey & a.covered &^ other.covered
	a.add(a.w.loosePiece, (loose &^ other.pawns).Count())
	a.add(a.w.loosePawn, (loose & other.pawns).Count())
	pushes := a.pawns.Ahead(a.side) &^ (p.Taken() | other.attacks[chess.Pawn]) & (a.covered | ^other.covered)
	a.add(a.w.pushThreat, (prey &^ other.pawns & pushes.Ahead(a.side).Beside()).Count())
}

// winnable corrects this army's lead for the endings in which a count misleads.
func (a *army) winnable(p *chess.Position, other *army, lead int) int {
	bishops, theirBishops := p.Pieces(a.side, chess.Bishop), p.Pieces(other.side, chess.Bishop)
	twoKnights := a.force == 6 && p.Pieces(a.side, chess.Knight).Count() == 2
	switch {
	case a.pawns == 0 && (a.force <= 3 || twoKnights):
		return lead / 32
	case a.pawns == 0 && a.force-other.force <= 3:
		return lead / 6
	case other.pawns == 0 && a.force-other.force >= 4:
		return lead + a.cornering(other, bishops)
	case a.force == 3 && other.force == 3 && bishops != 0 && theirBishops&^eval.ColourOf(bishops.First()) != 0:
		return lead / 2
	case a.phase+other.phase <= 6 && a.force <= other.force:
		return lead * min(16, 10+2*a.pawns.Count()) / 16
	}
	return lead
}

// cornering rewards driving a king to where it can be mated. With bishop and
// knight, that is a corner of the bishop's colour.
func (a *army) cornering(other *army, bishops chess.Squares) int {
	bonus := 12*(6-eval.Centrality(other.king)) + 16*(7-eval.Distance(a.king, other.king))
	if a.force == 6 && bishops.Count() == 1 {
		king := other.king
		if !eval.DarkSquares.Has(bishops.First()) {
			king = king.SeenBy(chess.Black)
		}
		bonus += 40 * abs(7-king.File()-king.Rank())
	}
	return bonus
}

func abs(n int) int { return max(n, -n) }
