package plan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"spelbord/commands/catalog"
	"spelbord/commands/internal/movetext"
	"spelbord/games"
	"spelbord/render"
	"spelbord/render/words"
)

const (
	// alternative is the phrase that stands for "or" and "else".
	alternative = "|"

	// mostAlternatives is as many lines as a table keeps for a player.
	mostAlternatives = 20
)

var (
	// planToken is "e.p.", a move's number, an arrow, a sign, or a word.
	planToken = regexp.MustCompile(`(?i)e\.p\.?|[1-9]\d*(?:\s*(?:\.+|…)|\))|\.{2,}|[-=–—]+>|[;\n.,:…→⇒>|]|[^\s;.,:…→⇒>|]+`)
	arrow     = regexp.MustCompile(`[-=–—]+>|[→⇒>]`)

	// planWords gives the part that a word of any language plays in a plan.
	planWords = sync.OnceValue(func() map[string]string {
		parts := map[string]string{}
		for _, language := range words.Languages() {
			for _, part := range []string{"if", "then", "or", "filler"} {
				for word := range strings.FieldsSeq(language.Say("plan.words." + part)) {
					parts[word] = part
				}
			}
		}
		return parts
	})
)

// Lines splits plans into lines, and each line into phrases of one move or
// more. A move's number, such as "2.", and an alternative are phrases too. A line
// ends with a semicolon, or with a sentence that the next does not carry on.
func Lines(text string) (lines [][]string) {
	var (
		line, phrase []string
		ifs          []int // how many phrases of the line came before each "if"
	)
	endPhrase := func(marks ...string) {
		if len(phrase) > 0 {
			line = append(line, strings.Join(phrase, " "))
		}
		line, phrase = append(line, marks...), nil
	}
	endLine := func() {
		if endPhrase(); len(line) == 2 && slices.Equal(ifs, []int{1}) && !strings.Contains(line[0], " ") {
			slices.Reverse(line) // The reply came first, as in "e5 if e4".
		}
		if len(line) > 0 {
			lines = append(lines, line)
		}
		line, ifs = nil, nil
	}
	tokens := append(planToken.FindAllString(arrow.ReplaceAllString(text, " > "), -1), ";")
	for i, token := range tokens {
		switch part := planWords()[strings.ToLower(token)]; {
		case token == ";" || token == "\n":
			endLine()
		case token == "." && planWords()[strings.ToLower(tokens[i+1])] != "then" && numberOf(tokens[i+1]) == 0:
			endLine()
		case numberOf(token) > 0:
			endPhrase(token)
		case part == "or" || token == alternative:
			endPhrase(alternative)
		case part == "if":
			if i > 0 && token[0] < 'a' && strings.ContainsAny(tokens[i-1], "!?#") {
				endLine()
			}
			endPhrase()
			ifs = append(ifs, len(line))
		case part != "" || strings.Trim(token, ".,…") == "":
			endPhrase()
		case token != ">" && token != ":" && strings.Trim(token, "-–—") != "":
			phrase = append(phrase, token)
		}
	}
	return lines
}

// numberOf reads a move's number such as "2." or "2...", and gives 0 for any other token.
func numberOf(token string) int {
	digits := strings.TrimRight(token, ".…) ")
	if number, err := strconv.Atoi(digits); err == nil && digits != token {
		return number
	}
	return 0
}

// planReader turns phrases into moves. It needs the position to do so, since
// "e2 e4" is one move where "e4 e5" is two.
type planReader struct {
	entry catalog.Entry
	scene render.Scene
	start games.State
}

// branch is a line as far as it has been read.
type branch struct {
	moves  []string
	states []games.State // before each move, and after the last
}

func (b branch) cut(length int) branch {
	return branch{slices.Clone(b.moves[:length]), slices.Clone(b.states[:length+1])}
}

// read gives the lines of moves that some phrases stand for: one, and one more for each alternative.
func (r planReader) read(phrases []string) (lines [][]string, err error) {
	var (
		open     = []branch{{states: []games.State{r.start}}} // "if e4 or d4 then e6" has two
		fork     int                                          // where the last phrase with a move of the opponent's began
		numbered = map[int]int{}                              // where each move's number stood
		either   bool
	)
	reopen := func(at int) {
		for _, b := range open {
			lines = append(lines, b.moves)
		}
		open = []branch{open[0].cut(at)}
	}
	for _, phrase := range phrases {
		length, number := len(open[0].moves), numberOf(phrase)
		at, repeated := numbered[number]
		switch {
		case length%2 == 1 && (number > 0 || phrase == alternative):
			either = either || phrase == alternative // A number before a reply says nothing.
		case phrase == alternative:
			if length > fork {
				reopen(fork)
			}
		case repeated && at < length:
			reopen(at)
			fork = at
		case number > 0:
			numbered[number] = length
		case either:
			other, err := r.follow(open[0].cut(length-1), phrase)
			if err != nil {
				return nil, err
			}
			// A reply in the same phrase is the reply to each of the alternatives.
			for i := range open {
				if open[i], err = r.follow(open[i], strings.Join(other.moves[length:], " ")); err != nil {
					return nil, err
				}
			}
			open, either = append(open, other), false
			if len(open) > mostAlternatives {
				return nil, games.Refuse("too_many_plans", "Max", mostAlternatives)
			}
		default:
			if length%2 == 0 {
				fork = length
			}
			for i := range open {
				if open[i], err = r.follow(open[i], phrase); err != nil {
					return nil, err
				}
			}
		}
	}
	reopen(0)
	return lines, nil
}

// follow plays the moves of a phrase at the end of a branch.
func (r planReader) follow(b branch, phrase string) (branch, error) {
	for rest := strings.Fields(phrase); len(rest) > 0; {
		state := b.states[len(b.moves)]
		move, used, err := movetext.First(r.entry, state, rest, r.scene)
		if err != nil {
			return b, err
		}
		after, _ := games.AfterMove(r.entry.Game, state, move, state.ToMove()[0])
		b.moves, b.states, rest = append(b.moves, move), append(b.states, after), rest[used:]
	}
	return b, nil
}
