package chess

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"unicode"

	"spelbord/games"
)

const (
	pgnLineLength = 79
	pgnNameLength = 100 // bytes; with every one escaped, a tag still fits the standard's 255
)

// PGN writes a game's record in Portable Game Notation.
func PGN(record games.Record) ([]byte, error) {
	if record.Game != "chess" || len(record.Players) != 2 {
		return nil, fmt.Errorf("PGN is for chess between two players, not %s with %d", record.Game, len(record.Players))
	}
	fen := record.Chosen()["fen"]
	start, err := ParseFEN(cmp.Or(fen, StartFEN))
	if err != nil {
		return nil, fmt.Errorf("reading the starting position: %w", err)
	}
	event, date, result := "Spelbord game", "????.??.??", pgnResult(record)
	if record.Number != 0 {
		event = fmt.Sprint(event, " ", record.Number)
	}
	if !record.Started.IsZero() {
		date = record.Started.UTC().Format("2006.01.02")
	}
	round := "-"
	if record.Event != "" {
		event, round = record.Event, fmt.Sprint(record.Round)
	}
	tags := [][2]string{
		{"Event", event}, {"Site", "Discord"}, {"Date", date}, {"Round", round},
		{"White", record.Players[White].Name}, {"Black", record.Players[Black].Name}, {"Result", result},
	}
	if fen != "" {
		tags = append(tags, [2]string{"SetUp", "1"}, [2]string{"FEN", start.FEN()})
	}
	if clock := record.Clock; clock != nil {
		tags = append(tags, [2]string{"TimeControl", fmt.Sprintf("%d+%d", clock.Seconds, clock.Increment)})
	}
	tags = append(tags, [2]string{"Termination", pgnTermination(record)})

	var out []byte
	for _, tag := range tags {
		out = fmt.Appendf(out, "[%s \"%s\"]\n", tag[0], pgnString(tag[1]))
	}
	line := ""
	for _, token := range append(pgnMoves(start, record.Moves), result) {
		if len(line)+len(token) > pgnLineLength {
			out, line = append(out, "\n"+strings.TrimSpace(line)...), ""
		}
		line += token + " "
	}
	return append(out, "\n"+strings.TrimSpace(line)+"\n\n"...), nil
}

func pgnMoves(start Position, moves []games.RecordMove) (tokens []string) {
	for i, move := range moves {
		ply := i + int(start.turn)
		switch number := start.Number() + ply/2; {
		case move.Move == "claim":
			continue
		case ply%2 == 0:
			tokens = append(tokens, fmt.Sprintf("%d. %s", number, move.Move))
		case i == 0 || moves[i-1].Clock != nil: // The standard repeats the number after a comment.
			tokens = append(tokens, fmt.Sprintf("%d... %s", number, move.Move))
		default:
			tokens = append(tokens, move.Move)
		}
		if move.Clock != nil {
			seconds := int(math.Ceil(*move.Clock))
			tokens = append(tokens, fmt.Sprintf("{[%%clk %d:%02d:%02d]}", seconds/3600, seconds/60%60, seconds%60))
		}
	}
	return tokens
}

func pgnResult(record games.Record) string {
	switch white, black := record.Players[White].Place, record.Players[Black].Place; {
	case !record.Finished || record.Reason == games.Aborted:
		return "*"
	case white < black:
		return "1-0"
	case black < white:
		return "0-1"
	}
	return "1/2-1/2"
}

func pgnTermination(record games.Record) string {
	switch {
	case !record.Finished:
		return "unterminated"
	case record.Reason == games.Aborted:
		return "abandoned"
	case record.Reason == games.Timeout:
		return "time forfeit"
	}
	return "normal"
}

// pgnString keeps any text inside its tag's quotes and on its line.
func pgnString(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) })
	text = strings.Join(words, " ")
	text = strings.ToValidUTF8(text[:min(len(text), pgnNameLength)], "")
	return cmp.Or(strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text), "?")
}
