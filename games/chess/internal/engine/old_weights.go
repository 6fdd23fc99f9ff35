package engine

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"spelbord/games/chess"
)

// worth is what something counts for, in hundredths of a pawn, with all the
// pieces on the board and with only kings and pawns left.
type worth struct{ middle, end int }

func (w *worth) add(more worth, times int) {
	w.middle += more.middle * times
	w.end += more.end * times
}

// weights is all that the evaluation knows. Ranks are as a piece's own side sees them.
type weights struct {
	material       [8]worth    // by kind
	byFile, byRank [8][8]worth // by kind; only the king tells one wing from the other
	freedom        [8]worth    // by kind: four more safe squares, at the usual number

	bishopPair, longDiagonal, hemmingPawn worth // the last is each own pawn on a bishop's colour
	openFile, halfOpenFile                worth
	outpost, screened, stray              [8]worth // by kind: just behind a pawn; each step from its king

	doubled, isolated, exposed, guarded worth // exposed is unguarded on a half-open file
	abreast, passed, blockaded, clear   [8]worth
	escort, pursuer                     worth // each king's distance from a passed pawn

	shelter, storm [8]worth // by ranks from the king to the nearest pawn on a file by it; 7 is none

	besieger, safeCheck  [8]worth // by kind; these four add up to a king's danger
	besieged, weakSquare worth

	pawnThreat, pushThreat, lesserThreat, loosePiece, loosePawn worth

	// These follow from the rest.
	placement [8][64]worth
	mobility  [8][28]worth
}

// term is one line of weights.txt.
type term struct {
	name   string
	values []*worth
}

func (w *weights) terms() []term {
	one := func(name string, value *worth) term { return term{name, []*worth{value}} }
	each := func(name string, values []worth) term {
		t := term{name: name}
		for i := range values {
			t.values = append(t.values, &values[i])
		}
		return t
	}
	const knight, rook, king = chess.Knight, chess.Rook, chess.King
	terms := []term{
		each("material", w.material[chess.Pawn:king]), each("freedom", w.freedom[knight:king]),
		one("bishop-pair", &w.bishopPair), one("long-diagonal", &w.longDiagonal), one("hemming-pawn", &w.hemmingPawn),
		one("open-file", &w.openFile), one("half-open-file", &w.halfOpenFile),
		each("outpost", w.outpost[knight:rook]), each("screened", w.screened[knight:rook]), each("stray", w.stray[knight:rook]),
		one("doubled", &w.doubled), one("isolated", &w.isolated), one("exposed", &w.exposed), one("guarded", &w.guarded),
		each("abreast", w.abreast[1:7]), each("passed", w.passed[1:7]),
		each("blockaded", w.blockaded[1:7]), each("clear", w.clear[1:7]),
		one("escort", &w.escort), one("pursuer", &w.pursuer), each("shelter", w.shelter[:]), each("storm", w.storm[:]),
		each("besieger", w.besieger[knight:king]), each("safe-check", w.safeCheck[knight:king]),
		one("besieged", &w.besieged), one("weak-square", &w.weakSquare),
		one("pawn-threat", &w.pawnThreat), one("push-threat", &w.pushThreat), one("lesser-threat", &w.lesserThreat),
		one("loose-piece", &w.loosePiece), one("loose-pawn", &w.loosePawn),
	}
	for kind := chess.Pawn; kind <= king; kind++ {
		files := w.byFile[kind][:4]
		if kind == king {
			files = w.byFile[kind][:]
		}
		terms = append(terms, each(kind.String()+"-file", files), each(kind.String()+"-rank", w.byRank[kind][:]))
	}
	return terms
}

//go:embed weights.txt
var weightsText string

var learned = sync.OnceValue(func() *weights {
	w, text := new(weights), strings.NewReader(weightsText)
	for _, t := range w.terms() {
		var name, pair string
		_, err := fmt.Fscan(text, &name)
		for _, value := range t.values {
			if _, err = fmt.Fscan(text, &pair); err == nil {
				_, err = fmt.Sscanf(pair, "%d/%d", &value.middle, &value.end)
			}
			if err != nil {
				break
			}
		}
		if err != nil || name != t.name {
			panic("weights.txt is wrong at " + t.name)
		}
	}
	w.derive()
	return w
})

// text is the form of weights.txt: a name, and each value as middle/end.
func (w *weights) text() (text []byte) {
	for _, t := range w.terms() {
		text = fmt.Appendf(text, "%-14s", t.name)
		for _, value := range t.values {
			text = fmt.Appendf(text, " %d/%d", value.middle, value.end)
		}
		text = append(text, '\n')
	}
	return text
}

func (w *weights) derive() {
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		for square := range chess.Square(64) {
			file, rank, sum := square.File(), square.Rank(), w.material[kind]
			if kind != chess.King {
				file = min(file, 7-file)
			}
			sum.add(w.byFile[kind][file], 1)
			sum.add(w.byRank[kind][rank], 1)
			if kind == chess.Bishop && file == min(rank, 7-rank) {
				sum.add(w.longDiagonal, 1)
			}
			w.placement[kind][square] = sum
		}
	}
	// The first few squares matter most, so mobility rises along a curve that
	// flattens, through 0 at the usual number.
	for kind, usual := range map[chess.Kind]int{chess.Knight: 4, chess.Bishop: 6, chess.Rook: 6, chess.Queen: 12} {
		for squares := range w.mobility[kind] {
			gain, of := usual*(squares-usual), 2*(squares+usual)
			w.mobility[kind][squares] = worth{w.freedom[kind].middle * gain / of, w.freedom[kind].end * gain / of}
		}
	}
}
