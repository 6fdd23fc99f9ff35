package movetext

import (
	"fmt"
	"strings"
)

// Line writes one or more moves of chess with their numbers, as they can be typed again.
// The first has the given number. The line is set as code, or Discord would take "1." for a list.
func Line(number int, whiteFirst bool, moves []string) string {
	var tokens []string
	if !whiteFirst {
		tokens = append(tokens, fmt.Sprint(number, "..."), moves[0])
		number, moves = number+1, moves[1:]
	}
	for i, move := range moves {
		if i%2 == 0 {
			tokens = append(tokens, fmt.Sprint(number+i/2, "."))
		}
		tokens = append(tokens, move)
	}
	return "`" + strings.Join(tokens, " ") + "`"
}
