package dominoboard

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/render"
)

// sideWords takes apart a move such as "left" or "6-3 till höger".
var sideWords = regexp.MustCompile(`^(.*?)\s*(?:\b(?:to|on|at|till|til|på|mot) |åt )?(?:the )?` +
	`(?:(left|vänster|vänstra|venstre)|right|höger|högra|høyre)(?: (?:end|side|sida|sidan|siden|ände|änden|ende|enden))?[.!]?$`)

// Interpret implements [render.Interpreter]. It reads an end that is named by its
// side, which the rules cannot, since they do not know how the line is drawn.
func (Board) Interpret(v domino.View, typed string, _ render.Scene) (string, error) {
	parts := sideWords.FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts == nil {
		return typed, nil
	}
	var rules domino.Rules
	ends, tiles := v.Ends(), v.Hand
	if parts[1] != "" {
		// A tile that fits several ends is refused with each way, and any of those names it.
		move, err := rules.Parse(v, parts[1])
		for _, text := range choicesOf(err) {
			move, err = rules.Parse(v, text)
		}
		if err != nil {
			return "", err
		}
		if move.Draw || ends.Open == 0 {
			return parts[1], nil
		}
		tiles = domino.Set(0).With(move.Tile)
	}
	var moves []string
	for _, arm := range armsOnSide(v, parts[2] != "") {
		for _, tile := range (tiles & domino.Suit(int(ends.At[arm].Number))).Tiles() {
			if text := rules.Format(v, domino.Move{Tile: tile, Arm: arm}); !slices.Contains(moves, text) {
				moves = append(moves, text)
			}
		}
	}
	switch len(moves) {
	case 0:
		return "", games.Refuse("not_that_side", "Tiles", v.Hand.String())
	case 1:
		return moves[0], nil
	}
	return "", games.Refuse("which_move").Offering(moves...)
}

func choicesOf(err error) []string {
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		return refusal.Choices
	}
	return nil
}

// armsOnSide lists the ends that a side may mean: the arm that sets out that way, as
// the text board has it, and those that bends have brought as far out in the picture.
func armsOnSide(v domino.View, left bool) []domino.Arm {
	labels := slices.DeleteFunc(slices.Clone(newTable(v).plan), func(p piece) bool { return !p.label })
	if len(labels) == 0 {
		return nil
	}
	arms, outward := []domino.Arm{domino.Right}, 1
	if left {
		arms, outward = []domino.Arm{domino.Left}, -1
	}
	farthest := slices.MaxFunc(labels, func(a, b piece) int { return cmp.Compare(outward*a.inner.X, outward*b.inner.X) })
	for _, label := range labels {
		if label.inner.X == farthest.inner.X && label.arm != arms[0] {
			arms = append(arms, label.arm)
		}
	}
	return arms
}
