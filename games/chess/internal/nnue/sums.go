package nnue

import "spelbord/games/chess"

// row is a number for each hidden unit. Four lie in each word, so one addition serves them all.
type row [Width / 4]uint64

// Sums is the hidden layer for one position, as each side sees it. A move changes
// only a few inputs, so it is much quicker to follow the moves than to begin anew.
type Sums struct {
	units    [2]row
	material int // as [Material] gives it
}

// Outlook is how a side sees the board: from its own edge, and with its king on the right.
// It is the bits to flip in the number of an input.
type Outlook uint16

// OutlookOf gives a side's outlook on a position.
func OutlookOf(p *chess.Position, side chess.Side) Outlook {
	outlook := Outlook(side&1) * (64 | 56)
	if p.King(side).File() < 4 {
		outlook |= 7
	}
	return outlook
}

// Input is the number of the input for a piece on a square.
func (o Outlook) Input(piece chess.Piece, s chess.Square) int {
	return (int(piece.Kind()-chess.Pawn)*128 + int(piece.Side())*64 + int(s)) ^ int(o)
}

// Sum works out a position's sums from nothing.
func (n *Network) Sum(s *Sums, p *chess.Position) {
	for side := range chess.Side(2) {
		n.sumSide(&s.units[side], p, OutlookOf(p, side))
	}
	s.material = Material(p)
}

func (n *Network) sumSide(units *row, p *chess.Position, o Outlook) {
	*units = n.biases
	for rest := p.Taken(); rest != 0; rest = rest.Rest() {
		units.add(&n.hidden[o.Input(p.At(rest.First()), rest.First())])
	}
}

// Follow works out the sums after one move or a pass from those before it.
func (n *Network) Follow(s, earlier *Sums, after, before *chess.Position) {
	us, them := before.Turn(), before.Turn().Other()
	left, reached := before.Army(us)&^after.Army(us), after.Army(us)&^before.Army(us)
	switch {
	case left == 0:
		s.units, s.material = earlier.units, -earlier.material
		return
	case left.Rest() != 0: // castling
		n.Sum(s, after)
		return
	}
	from, to, lost := left.First(), reached.First(), before.Army(them)&^after.Army(them)
	mover, arrived, victim := before.At(from), after.At(to), before.At(lost.First())
	s.material = values[mover.Kind()] - values[arrived.Kind()] - earlier.material
	if lost != 0 {
		s.material -= values[victim.Kind()]
	}
	for side := range chess.Side(2) {
		o, units := OutlookOf(after, side), &s.units[side]
		switch less, more := &n.hidden[o.Input(mover, from)], &n.hidden[o.Input(arrived, to)]; {
		case mover.Kind() == chess.King && o != OutlookOf(before, side):
			n.sumSide(units, after, o)
		case lost == 0:
			units.move(&earlier.units[side], less, more)
		default:
			units.capture(&earlier.units[side], less, more, &n.hidden[o.Input(victim, lost.First())])
		}
	}
}

// These three are unrolled, which the compiler does not do.

func (r *row) add(more *row) {
	for i := 0; i < len(r)-3; i += 4 {
		r[i] += more[i]
		r[i+1] += more[i+1]
		r[i+2] += more[i+2]
		r[i+3] += more[i+3]
	}
}

func (r *row) move(earlier, less, more *row) {
	for i := 0; i < len(r)-3; i += 4 {
		r[i] = earlier[i] - less[i] + more[i]
		r[i+1] = earlier[i+1] - less[i+1] + more[i+1]
		r[i+2] = earlier[i+2] - less[i+2] + more[i+2]
		r[i+3] = earlier[i+3] - less[i+3] + more[i+3]
	}
}

func (r *row) capture(earlier, less, more, victim *row) {
	for i := 0; i < len(r)-3; i += 4 {
		r[i] = earlier[i] - less[i] + more[i] - victim[i]
		r[i+1] = earlier[i+1] - less[i+1] + more[i+1] - victim[i+1]
		r[i+2] = earlier[i+2] - less[i+2] + more[i+2] - victim[i+2]
		r[i+3] = earlier[i+3] - less[i+3] + more[i+3] - victim[i+3]
	}
}
