package chessboard

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/words"
)

// Alt says whose turn it is, and where every piece stands.
func (Board) Alt(v chess.View, scene render.Scene) string {
	lines := append([]string{scene.Say("chess.text.board")}, situation(&v, scene.Language)...)
	for _, side := range sides() {
		heading := sideName(side, scene.Language) + " (" + scene.PlainName(int(side)) + ")"
		lines = append(lines, heading+": "+strings.Join(army(&v.Position, side, scene.Language), "; ")+".")
	}
	return strings.Join(append(lines, material(&v, scene.Language)...), " ")
}

// Text gives the position in sentences, and then as a diagram. The diagram comes
// last so that a listener has heard everything before it.
func (Board) Text(v chess.View, scene render.Scene) string {
	lines := situation(&v, scene.Language)
	for _, side := range sides() {
		lines = append(lines, "**"+sideName(side, scene.Language)+"** ("+scene.Name(int(side))+")")
		lines = append(lines, capital(strings.Join(army(&v.Position, side, scene.Language), "; "))+".")
	}
	return strings.Join(slices.Concat(
		lines,
		material(&v, scene.Language),
		rights(&v, scene.Language),
		[]string{scene.Say("chess.text.legend"), diagram(&v.Position, sideOf(scene.Facing), scene.Language)},
	), "\n")
}

// situation tells the turn or the result, the last move, and check.
func situation(v *chess.View, l words.Language) []string {
	p := &v.Position
	lines := []string{l.Say("chess.text.turn", "Side", sideName(p.Turn(), l), "Number", p.Number())}
	if v.Over() {
		lines[0] = result(v.Result, l) + "."
	}
	if v.Last != 0 {
		lines = append(lines, l.Say("chess.text.last", "Move", notation(v.LastSAN, l), "From", v.Last.From(), "To", v.Last.To()))
	}
	if v.Check != chess.NoSquare {
		lines = append(lines, l.Say("chess.text.check", "Square", v.Check))
	}
	return lines
}

// army lists a side's pieces kind by kind, the king first: "rooks a1, h1".
func army(p *chess.Position, side chess.Side, l words.Language) []string {
	var groups []string
	for kind := chess.King; kind >= chess.Pawn; kind-- {
		if squares := squareNames(p.Pieces(side, kind)); len(squares) > 0 {
			groups = append(groups, noun(kind, len(squares), l)+" "+strings.Join(squares, ", "))
		}
	}
	return groups
}

func noun(kind chess.Kind, count int, l words.Language) string {
	if count == 1 {
		return pieceName(kind, l)
	}
	return l.Say("chess.pieces." + kind.String())
}

// squareNames goes file by file, which is alphabetical.
func squareNames(squares chess.Squares) []string {
	var names []string
	for ; squares != 0; squares = squares.Rest() {
		names = append(names, squares.First().String())
	}
	slices.Sort(names)
	return names
}

// material tells what each side has taken, and who is ahead.
func material(v *chess.View, l words.Language) []string {
	var lines []string
	for _, side := range sides() {
		var counts [chess.King + 1]int
		for _, kind := range v.Captured[side] {
			counts[kind]++
		}
		var taken []string
		for kind := chess.Queen; kind >= chess.Pawn; kind-- {
			if counts[kind] > 0 {
				taken = append(taken, strconv.Itoa(counts[kind])+" "+noun(kind, counts[kind], l))
			}
		}
		if len(taken) > 0 {
			lines = append(lines, l.Say("chess.text.captured", "Side", sideName(side, l), "Pieces", l.List(taken)))
		}
	}
	for _, side := range sides() {
		if points := advantage(v, side); points > 0 {
			lines = append(lines, l.Say("chess.text.ahead", "Side", sideName(side, l), "Points", points))
		}
	}
	return lines
}

// rights tells what the pieces do not show: castling and en passant.
func rights(v *chess.View, l words.Language) []string {
	if v.Over() {
		return nil
	}
	fields := strings.Fields(v.Position.FEN())
	castlers, passed := fields[2], fields[3]
	var lines []string
	for side, letters := range [2]string{"KQ", "kq"} {
		key := "chess.text.castle_both"
		switch short, long := strings.Contains(castlers, letters[:1]), strings.Contains(castlers, letters[1:]); {
		case !short && !long:
			continue
		case !long:
			key = "chess.text.castle_short"
		case !short:
			key = "chess.text.castle_long"
		}
		lines = append(lines, l.Say(key, "Side", sideName(chess.Side(side), l)))
	}
	if passed != "-" {
		lines = append(lines, l.Say("chess.text.en_passant", "Square", passed))
	}
	return lines
}

// diagram uses letters, since chess symbols are of uneven width on phones.
func diagram(p *chess.Position, near chess.Side, l words.Language) string {
	files, ranks := []int{0, 1, 2, 3, 4, 5, 6, 7}, []int{7, 6, 5, 4, 3, 2, 1, 0}
	if near == chess.Black {
		files, ranks = ranks, files
	}
	var out strings.Builder
	out.WriteString("```\n")
	for _, rank := range ranks {
		out.WriteString(strconv.Itoa(rank+1) + " ")
		for _, file := range files {
			out.WriteString(" " + symbol(p.At(chess.SquareAt(file, rank)), l))
		}
		out.WriteString("\n")
	}
	out.WriteString("  ")
	for _, file := range files {
		out.WriteString(" " + string(rune('a'+file)))
	}
	return out.String() + "\n```"
}

func symbol(piece chess.Piece, l words.Language) string {
	switch {
	case piece == 0:
		return "."
	case piece.Side() == chess.Black:
		return strings.ToLower(letter(piece.Kind(), l))
	}
	return letter(piece.Kind(), l)
}
