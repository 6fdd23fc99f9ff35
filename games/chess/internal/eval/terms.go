package eval

// Each term is a run of weights, and its constant is the index of the first.
// Squares and ranks are as the piece's own side sees them. A kind counts from
// the pawn, or from the knight in a term that no pawn can have.
const (
	material  = 0
	tempo     = material + 5
	placement = tempo + 1        // by kind and square, mirrored so that its king is on the right
	nearOwn   = placement + 6*64 // by kind, and ranks and files from its own king
	nearOther = nearOwn + 5*15*8 // and from the other king

	mobility       = nearOther + 5*15*8 // by kind and safe squares
	advance        = mobility + 4*28    // by kind: each safe square in the other half
	withPawns      = advance + 4        // by kind and its own side's pawns
	withRams       = withPawns + 4*9    // by kind: each pair of pawns that block each other
	pair           = withRams + 4       // by kind
	outpost        = pair + 4           // knight or bishop, and whether a pawn guards it
	outpostInReach = outpost + 2*2
	screened       = outpostInReach + 2 // knight or bishop just behind a pawn
	hemmed         = screened + 2       // a bishop, by its own pawns on its colour
	hemmedByFixed  = hemmed + 9         // each of those that is blocked
	bishopTargets  = hemmedByFixed + 1  // each of the other's pawns on its colour
	longDiagonal   = bishopTargets + 1
	rookFile       = longDiagonal + 1 // open, half open, or closed by a blocked pawn
	rooksJoined    = rookFile + 3
	facingQueen    = rooksJoined + 1 // a bishop or rook in line with the other queen
	mayCastle      = facingQueen + 2 // king and rook at home: long, short
	pinned         = mayCastle + 2   // by the kind that a bishop or rook pins to its king
	discovery      = pinned + 5
	space          = discovery + 1 // by safe central squares at home
	contested      = space + 17    // each square that both attack and the other does not hold

	doubled    = contested + 1 // by whether it is isolated
	isolated   = doubled + 2   // by whether its file is half open, and files from the edge
	backward   = isolated + 2*4
	guarded    = backward + 2 // by rank, as are the next five
	abreast    = guarded + 8
	rammed     = abreast + 8
	candidate  = rammed + 8
	passed     = candidate + 8
	linked     = passed + 8 // a passed pawn that is guarded or abreast
	passedOn   = linked + 8 // by files from the edge
	escort     = passedOn + 4
	pursuer    = escort + 8*8  // by rank and the king's distance
	passage    = pursuer + 8*8 // by what lies ahead, and rank
	backedUp   = passage + 5*8 // by a rook or queen behind it: its own, the other's
	runaway    = backedUp + 2
	kingToPawn = runaway + 1 // by the distance to the nearest pawn

	shelter = kingToPawn + 8 // by files from the edge, and the rank of the nearest own pawn
	storm   = shelter + 4*8  // the same for the other's, by whether it is blocked

	threat       = storm + 2*4*8 // by who is to move, whether the victim is held, attacker and victim
	hanging      = threat + 2*2*6*5
	pushThreat   = hanging + 2*2 // each by who is to move
	queenHunt    = pushThreat + 2
	doubleThreat = queenHunt + 2*2

	// FirstDanger begins the terms that add up to a king's danger.
	FirstDanger = doubleThreat + 2
	unease      = FirstDanger
	besieger    = unease + 1   // by kind
	besieged    = besieger + 4 // by kind: each square by the king
	safeCheck   = besieged + 4
	riskyCheck  = safeCheck + 4
	touchCheck  = riskyCheck + 4 // by a guarded queen
	weakSquare  = touchCheck + 1
	noQueen     = weakSquare + 1
	flankAttack = noQueen + 1
	flankGuard  = flankAttack + 1
	minorGuard  = flankGuard + 1
	openLines   = minorGuard + 1
	onTheMove   = openLines + 1
	flights     = onTheMove + 1 // by the king's safe steps
	cover       = flights + 4   // by the rank of the nearest own pawn on each file by the king
	breach      = cover + 8     // and of the other's

	// FirstScale begins the terms that say how much of a lead counts in the ending.
	FirstScale     = breach + 8
	winnable       = FirstScale // by kind of ending and the leader's pawns
	oneWing        = winnable + endings*9
	leadingPassers = oneWing + 1

	// Size is the number of weights.
	Size = leadingPassers + 3
)

// Term is a run of weights, laid out as one or more grids.
type Term struct {
	Name          string
	First, End    int
	Rows, Columns int
	Smooth        bool // neighbours in a grid should be alike
	Large         bool // its weights may well be far from zero, and in a grid rise steeply
}

// Terms lists the terms in order.
func Terms() []Term {
	list := func(name string, first int) Term { return Term{Name: name, First: first, Rows: 1} }
	large := func(name string, first int) Term { return Term{Name: name, First: first, Rows: 1, Large: true} }
	grid := func(name string, first, rows, columns int) Term {
		return Term{Name: name, First: first, Rows: rows, Columns: columns, Smooth: true}
	}
	slope := func(name string, first, rows, columns int) Term {
		return Term{Name: name, First: first, Rows: rows, Columns: columns, Smooth: true, Large: true}
	}
	terms := []Term{
		large("material", material), list("tempo", tempo), grid("placement", placement, 8, 8),
		grid("near-own", nearOwn, 15, 8), grid("near-other", nearOther, 15, 8),
		slope("mobility", mobility, 1, 28), list("advance", advance), grid("with-pawns", withPawns, 1, 9),
		list("with-rams", withRams), large("pair", pair), list("outpost", outpost), list("outpost-in-reach", outpostInReach),
		list("screened", screened), slope("hemmed", hemmed, 1, 9), list("hemmed-by-fixed", hemmedByFixed),
		list("bishop-targets", bishopTargets), list("long-diagonal", longDiagonal), list("rook-file", rookFile),
		list("rooks-joined", rooksJoined), list("facing-queen", facingQueen), list("may-castle", mayCastle),
		list("pinned", pinned), list("discovery", discovery), grid("space", space, 1, 17), list("contested", contested),
		list("doubled", doubled), grid("isolated", isolated, 1, 4), list("backward", backward), list("guarded", guarded),
		large("abreast", abreast), list("rammed", rammed), list("candidate", candidate), large("passed", passed),
		list("linked", linked), list("passed-on", passedOn), slope("escort", escort, 8, 8), slope("pursuer", pursuer, 8, 8),
		large("passage", passage), list("backed-up", backedUp), large("runaway", runaway), slope("king-to-pawn", kingToPawn, 1, 8),
		grid("shelter", shelter, 4, 8), grid("storm", storm, 4, 8),
		{Name: "threat", First: threat, Rows: 6, Columns: 5}, list("hanging", hanging), list("push-threat", pushThreat),
		list("queen-hunt", queenHunt), list("double-threat", doubleThreat),
		large("unease", unease), list("besieger", besieger), list("besieged", besieged), large("safe-check", safeCheck),
		list("risky-check", riskyCheck), large("touch-check", touchCheck), list("weak-square", weakSquare),
		large("no-queen", noQueen), list("flank-attack", flankAttack), list("flank-guard", flankGuard),
		list("minor-guard", minorGuard), list("open-lines", openLines), list("on-the-move", onTheMove),
		list("flights", flights), list("cover", cover), list("breach", breach),
		slope("winnable", winnable, 1, 9), list("one-wing", oneWing), list("leading-passers", leadingPassers),
	}
	end := Size
	for i := len(terms) - 1; i >= 0; i-- {
		t := &terms[i]
		t.End, end = end, t.First
		if t.Columns == 0 {
			t.Columns = min(t.End-t.First, 8)
		}
	}
	return terms
}
