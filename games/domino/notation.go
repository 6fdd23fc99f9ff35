package domino

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"spelbord/games"
)

// drawText is the move that draws a tile. It never says which.
const drawText = "draw"

// Format implements [games.Rules]. A tile is "6-3". Where it fits ends that
// differ, the end follows: "6-3 on 6", or in fives "6-3 on 6-6" for a double.
func (Rules) Format(v View, move Move) string {
	if move.Draw {
		return drawText
	}
	if end := v.EndName(move); end != "" {
		return move.Tile.String() + " on " + end
	}
	return move.Tile.String()
}

// EndName names the end that a tile is laid on, or is empty if there is no choice.
func (v View) EndName(move Move) string {
	ends := v.Ends()
	switch end := ends.At[move.Arm]; {
	case len(ends.Ways(move.Tile, nil)) < 2:
		return ""
	case v.Variant == Fives && end.Tile.Double():
		return end.Tile.String()
	default:
		return strconv.Itoa(int(end.Number))
	}
}

// Parse implements [games.Rules]. It takes a tile's numbers in either order and
// with anything between them, and then perhaps an end: its number, or its tile.
func (r Rules) Parse(v View, typed string) (Move, error) {
	said, understood := listen(typed)
	ends := v.Ends()
	playable := v.Hand & ends.Fitting()
	switch {
	case !understood:
		return Move{}, games.Refuse("unreadable")
	case said.draw || said.pass:
		return r.withoutTile(v, said, playable)
	case slices.Max(said.numbers) > mostPips:
		return Move{}, games.Refuse("no_such_tile")
	}
	tile := NewTile(said.numbers[0], said.numbers[1])
	switch {
	case !v.Hand.Has(tile):
		return Move{}, games.Refuse("not_held", "Tile", tile.String(), "Tiles", v.Hand.String())
	case playable == 0:
		return Move{}, games.Refuse("must_draw").Offering(drawText)
	case !playable.Has(tile):
		return Move{}, games.Refuse("no_fit", "Tile", tile.String(), "Tiles", playable.String())
	}
	ways := ends.Ways(tile, nil)
	if named := said.numbers[2:]; len(named) > 0 {
		if arm, found := ends.named(tile, named); found {
			return Move{Tile: tile, Arm: arm}, nil
		}
		return Move{}, games.Refuse("wrong_end", "Tile", tile.String()).Offering(r.texts(v, tile, ways)...)
	}
	if len(ways) > 1 {
		return Move{}, games.Refuse("which_end", "Tile", tile.String()).Offering(r.texts(v, tile, ways)...)
	}
	return Move{Tile: tile, Arm: ways[0]}, nil
}

func (Rules) withoutTile(v View, said utterance, playable Set) (Move, error) {
	switch {
	case playable == 0 && said.draw:
		return Move{Draw: true}, nil
	case playable == 0:
		return Move{}, games.Refuse("must_draw").Offering(drawText)
	case said.draw && v.Variant == Block:
		return Move{}, games.Refuse("no_drawing", "Tiles", playable.String())
	}
	return Move{}, games.Refuse("must_lay", "Tiles", playable.String())
}

func (r Rules) texts(v View, tile Tile, arms []Arm) []string {
	texts := make([]string, len(arms))
	for i, arm := range arms {
		texts[i] = r.Format(v, Move{Tile: tile, Arm: arm})
	}
	return texts
}

// named finds the end for a tile by its number, or by the two of its tile. A
// number alone means a double only when no other end shows it.
func (e *Ends) named(tile Tile, numbers []int) (arm Arm, found bool) {
	for i, end := range e.At[:e.Open] {
		meant := int(end.Number) == numbers[0]
		if len(numbers) == 2 {
			meant = end.Tile == NewTile(numbers[0], numbers[1])
		}
		if meant && tile.Shows(int(end.Number)) && (!found || e.At[arm].Tile.Double()) {
			arm, found = Arm(i), true
		}
	}
	return e.firstLike(arm), found
}

// utterance is a typed move, before it is held against the position. It has a
// wish to draw or pass, or else two to four digits.
type utterance struct {
	draw, pass bool
	numbers    []int
}

// listen reads words in all three languages, since a record and its players
// need not share one.
func listen(typed string) (said utterance, understood bool) {
	typed, _, _ = strings.Cut(typed, "·") // a suggestion's label goes on to say what it scores
	repeat, spelt, doubtful := 1, false, false
	for _, word := range strings.Fields(spaced(compounds.Replace(strings.ToLower(typed)))) {
		if pips := pipsOf(word); pips >= 0 {
			word, spelt = strconv.Itoa(pips), true
		}
		// Among numbers in words, these two may be the Nordic 2 and 1.
		doubtful = doubtful || (word == "to" || word == "en") && len(said.numbers) < 2
		switch word {
		case drawText, "d", "dra", "drag", "trekk", "trekke":
			said.draw = true
		case "pass", "skip", "passa", "passe":
			said.pass = true
		case "double", "dubbel", "dobbel":
			repeat = 2
		case "on", "at", "to", "på", "pa", "paa", "mot", "x", "a", "the", "en", "tile", "bricka", "brikke",
			"lay", "play", "lägg", "legg", "till", "til", "onto", "against", "next", "by", "vid", "ved", "intill", "inntil", "bredvid",
			"and", "och", "og", "end", "ände", "änden", "ende", "enden", "put", "place", "spela", "lägga", "sätt", "spill", "legge", "sett",
			"brickan", "brikken", "new", "ny", "from", "från", "fra", "boneyard":
		case "blank":
			word = "0"
			fallthrough
		default:
			number, err := strconv.Atoi(word)
			if err != nil {
				return said, false
			}
			said.numbers, repeat = append(said.numbers, slices.Repeat([]int{number}, repeat)...), 1
		}
	}
	if said.draw || said.pass {
		return said, len(said.numbers) == 0
	}
	return said, len(said.numbers) >= 2 && len(said.numbers) <= 4 && (!spelt || !doubtful)
}

// compounds sets the first half of a word such as "dubbelsexa" apart.
var compounds = strings.NewReplacer("dubbel", "dubbel ", "dobbeltoer", "dobbel toer", "dobbeltre", "dobbel tre", "dobbelt", "dobbel ", "dobbel", "dobbel ")

// pipsOf is the number that a word names, or -1.
func pipsOf(word string) int {
	return slices.IndexFunc([]string{
		"zero noll nolla nollan null nullen blanka", "one ett etta ettan ener eneren", "two två tvåa tvåan toer toeren",
		"three tre trea trean treer treeren", "four fyra fyran fire firer fireren", "five fem femma femman femmer femmeren",
		"six sex sexa sexan seks sekser sekseren",
	}, func(names string) bool { return strings.Contains(" "+names+" ", " "+word+" ") })
}

// spaced sets every digit and word apart, drops the punctuation, and spells out
// Unicode's domino tiles.
func spaced(typed string) string {
	const lying, standing, faces = '🀱', '🁣', 49
	var out strings.Builder
	for _, r := range typed {
		if r >= standing && r < standing+faces {
			r += lying - standing
		}
		switch {
		case r >= lying && r < lying+faces:
			out.WriteString(string([]rune{' ', '0' + (r-lying)/7, ' ', '0' + (r-lying)%7, ' '}))
		case unicode.IsDigit(r):
			out.WriteString(string([]rune{' ', r, ' '}))
		case unicode.IsLetter(r):
			out.WriteRune(r)
		default:
			out.WriteByte(' ')
		}
	}
	return out.String()
}
