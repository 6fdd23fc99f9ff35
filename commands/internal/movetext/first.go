package movetext

import (
	"errors"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// longestSpokenMove is the words of "the pawn from e7 takes the rook on d8 becomes a queen".
const longestSpokenMove = 12

// First reads the move that a row of words begins with, for whoever is to move. It
// takes the fewest words that are a legal move, and those after them that leave it
// the same move, such as "check". A refusal is a [table.BadPlan].
func First(entry catalog.Entry, state games.State, rest []string, scene render.Scene) (move string, used int, err error) {
	seat := games.Nobody
	if toMove := state.ToMove(); len(toMove) > 0 {
		seat = toMove[0]
	}
	var bad table.BadPlan
	for n := 1; n <= min(len(rest), longestSpokenMove); n++ {
		typed := strings.Join(rest[:n], " ")
		read, err := Notation(entry, state, seat, typed, scene)
		var refusal *games.Refusal
		switch {
		case err == nil && (move == "" || read == move):
			move, used = read, n
		case move != "":
			return move, used, nil
		case !errors.As(err, &refusal):
			return "", 0, err
		case n == 1 || bad.Code == "unreadable" && refusal.Code != bad.Code:
			bad = table.BadPlan{Move: typed, Refusal: refusal}
		}
	}
	if move == "" {
		return "", 0, bad
	}
	return move, used, nil
}
