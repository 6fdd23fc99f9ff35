package chess

// canMate reports whether a side has the material to mate, with any help that
// the other side's pieces could give by standing in their king's way.
func (p *Position) canMate(side Side) bool {
	ours, theirs := p.Army(side)&^p.kinds[King], p.Army(side.Other())&^p.kinds[King]
	knights, bishops := p.kinds[Knight], p.kinds[Bishop]
	switch {
	case ours == 0:
		return false
	case ours&^knights == 0 && ours.Count() == 1:
		// A queen that hems her king in can always take the knight.
		return theirs&^p.kinds[Queen] != 0
	case ours&^bishops == 0:
		// A rook or a queen that hems its king in can always block the bishop.
		bothColours := bishops&darkSquares != 0 && bishops&^darkSquares != 0
		return bothColours || theirs&(knights|p.kinds[Pawn]) != 0
	}
	return true
}

// Dead reports whether neither side has the material to mate.
func (p *Position) Dead() bool {
	return p.kinds[Pawn] == 0 && !p.canMate(White) && !p.canMate(Black)
}

func (p *Position) material(side Side) (sum int) {
	for kind := Pawn; kind < King; kind++ {
		sum += kind.Value() * p.Pieces(side, kind).Count()
	}
	return sum
}
