package chess

// SAN writes one of the view's moves in standard algebraic notation, or as "claim".
func (v View) SAN(m Move) string {
	if m == Claim {
		return "claim"
	}
	after := v.Position
	after.Play(m)
	switch {
	case !after.InCheck():
		return v.bareSAN(m)
	case len(after.legal()) == 0:
		return v.bareSAN(m) + "#"
	}
	return v.bareSAN(m) + "+"
}

func (v View) bareSAN(m Move) string {
	p := &v.Position
	if p.isCastling(m) {
		if m.To() > m.From() {
			return "O-O"
		}
		return "O-O-O"
	}
	text, takes := m.To().String(), p.Victim(m) != NoKind
	if takes {
		text = "x" + text
	}
	switch kind := p.At(m.From()).Kind(); {
	case kind != Pawn:
		text = kind.letter() + v.origin(m) + text
	case takes:
		text = m.From().String()[:1] + text
	}
	if kind := m.Promotion(); kind != NoKind {
		text += "=" + kind.letter()
	}
	return text
}

// origin is the least that tells a move from those of its piece's twins.
func (v View) origin(m Move) string {
	from, twins := m.From(), Squares(0)
	for _, other := range v.Moves {
		if other.To() == m.To() && other.From() != from && v.Position.At(other.From()) == v.Position.At(from) {
			twins |= other.From().Set()
		}
	}
	switch {
	case twins == 0:
		return ""
	case twins&FileOf(from) == 0:
		return from.String()[:1]
	case twins&(rank1<<(from&56)) == 0:
		return from.String()[1:]
	}
	return from.String()
}
