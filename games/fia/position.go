package fia

// A piece's place is counted in steps from its own nest.
const (
	Nest      = 0
	TrackEnd  = 40 // the last step on the track; the lane follows
	Centre    = 45
	mostSeats = 4

	// MostPieces is how many pieces a colour has in a full game.
	MostPieces = 4

	// Six is the roll that enters in two ways, and earns another.
	Six = 6
)

// Color is a side of the board. Each starts a quarter of the track after the one
// before.
type Color int

// The colours, clockwise.
const (
	Red Color = iota
	Yellow
	Blue
	Green
)

// Dot is the dot of the track, from 0 to 39, that is this colour's given step.
func (c Color) Dot(step int) int { return (int(c)*TrackEnd/mostSeats + step - 1) % TrackEnd }

// OnTrack reports whether a step is one on which a piece can be knocked out.
func OnTrack(step int) bool { return step > Nest && step <= TrackEnd }

// Position is where the pieces stand, and the rules by which they move. It is a
// plain value, so a copy is a position to try a move on.
type Position struct {
	Seats, Pieces   int
	Bounce, Passing bool
	Steps           [mostSeats][MostPieces]int // by seat and piece
}

// Color is a seat's colour. Two players sit opposite each other.
func (p *Position) Color(seat int) Color {
	if p.Seats == 2 {
		return Color(2 * seat)
	}
	return Color(seat)
}

// Of gives the steps of a seat's pieces.
func (p *Position) Of(seat int) []int { return p.Steps[seat][:p.Pieces] }

// Count is how many of a seat's pieces stand on a step.
func (p *Position) Count(seat, step int) int {
	count := 0
	for _, at := range p.Of(seat) {
		if at == step {
			count++
		}
	}
	return count
}

// Move is a roll of the die, which is the zero Move, or a use of one.
type Move struct {
	Piece    int  // from 0
	From, To int  // steps
	Pair     bool // a second piece comes out of the nest with it
}

// obstacle is the rule that forbids a move, as the code of its refusal.
type obstacle string

const (
	none        obstacle = ""
	alreadyHome obstacle = "already_home"
	staysInNest obstacle = "stays_in_nest"
	overshoots  obstacle = "overshoots"
	landsOnOwn  obstacle = "lands_on_own"
	passesOwn   obstacle = "passes_own"
	pairNeeds   obstacle = "pair_needs"
)

// Moves appends the ways to use a roll. Pieces that stand together are alike, so
// only the lowest-numbered of them is listed.
func (p *Position) Moves(moves []Move, seat, die int) []Move {
	for piece, step := range p.Of(seat) {
		if p.firstOn(seat, step) != piece {
			continue
		}
		if move, why := p.single(seat, piece, die); why == none {
			moves = append(moves, move)
		}
	}
	if move, why := p.pair(seat, die); why == none {
		moves = append(moves, move)
	}
	return moves
}

// firstOn is the lowest-numbered piece on a step, or -1.
func (p *Position) firstOn(seat, step int) int {
	for piece, at := range p.Of(seat) {
		if at == step {
			return piece
		}
	}
	return -1
}

// single moves one piece by the whole roll.
func (p *Position) single(seat, piece, die int) (Move, obstacle) {
	from := p.Steps[seat][piece]
	move := Move{Piece: piece, From: from, To: from + die}
	farthest := min(move.To, Centre)
	switch {
	case from == Centre:
		return move, alreadyHome
	case from == Nest && die != 1 && die != Six:
		return move, staysInNest
	case move.To > Centre && !p.Bounce:
		return move, overshoots
	case move.To > Centre:
		move.To = 2*Centre - move.To
	}
	why := none
	for other, at := range p.Of(seat) {
		switch {
		case other == piece || at == Centre:
		case at == move.To:
			return move, landsOnOwn
		case !p.Passing && at > min(from, move.To) && at < farthest:
			why = passesOwn
		}
	}
	return move, why
}

// pair enters two pieces on step 1.
func (p *Position) pair(seat, die int) (Move, obstacle) {
	switch {
	case die != Six || p.Count(seat, Nest) < 2:
		return Move{}, pairNeeds
	case p.Count(seat, 1) > 0:
		return Move{}, landsOnOwn
	}
	return Move{Piece: p.firstOn(seat, Nest), To: 1, Pair: true}, none
}

// Victim is the seat whose pieces stand where a move ends, and how many they are.
func (p *Position) Victim(seat int, move Move) (victim, count int) {
	if !OnTrack(move.To) {
		return 0, 0
	}
	for other := range p.Seats {
		if other != seat {
			if count := p.Count(other, p.stepOf(other, seat, move.To)); count > 0 {
				return other, count
			}
		}
	}
	return 0, 0
}

// stepOf is what one seat calls the dot that is another's given step.
func (p *Position) stepOf(seat, other, step int) int {
	return (p.Color(other).Dot(step)-p.Color(seat).Dot(1)+TrackEnd)%TrackEnd + 1
}

// Make carries out a legal use of the die.
func (p *Position) Make(seat int, move Move) {
	victim, count := p.Victim(seat, move)
	for range count {
		p.Steps[victim][p.firstOn(victim, p.stepOf(victim, seat, move.To))] = Nest
	}
	p.Steps[seat][move.Piece] = move.To
	if move.Pair {
		p.Steps[seat][p.firstOn(seat, Nest)] = move.To
	}
}

// Finished reports whether all of a seat's pieces are home.
func (p *Position) Finished(seat int) bool { return p.Count(seat, Centre) == p.Pieces }
