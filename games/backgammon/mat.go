package backgammon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"spelbord/games"
)

// Mat writes a record in the Jellyfish match format, which GNU Backgammon and
// other programs import. A single game is a match of 0 points. Light has the
// left column, and a roll that has yet to be played is left out.
func Mat(record games.Record) ([]byte, error) {
	var rules Rules
	if record.Game != rules.Spec().Name || len(record.Players) != 2 {
		return nil, fmt.Errorf("a game of %s for %d has no .mat file", record.Game, len(record.Players))
	}
	chance := games.Scripted(recordedDice(record), nil)
	s, _, err := rules.Start(games.Setup{Options: record.Chosen(), Seats: 2}, chance)
	if err != nil {
		return nil, err
	}
	m := matFile{names: matNames(record.Players)}
	if !record.Started.IsZero() {
		fmt.Fprintf(&m.out, "; [EventDate %q]\n\n", record.Started.UTC().Format("2006.01.02"))
	}
	fmt.Fprintf(&m.out, " %d point match\n", s.Length)
	for i := 0; i <= len(record.Moves); i++ {
		for _, act := range record.Acts {
			if act.After == i {
				m.act(s, act, chance)
			}
		}
		if i == len(record.Moves) {
			break
		}
		recorded := record.Moves[i]
		if s.Phase == Over || recorded.Seat != s.Mover() {
			return nil, fmt.Errorf("move %d of the record is out of turn", i+1)
		}
		move, err := rules.Parse(View{*s, recorded.Seat}, recorded.Move)
		if err != nil {
			return nil, fmt.Errorf("move %d of the record, %q: %w", i+1, recorded.Move, err)
		}
		before := *s
		m.note(&before, move, s.apply(recorded.Seat, move, chance))
		if s.Score != before.Score {
			m.endGame(&before, s)
		}
	}
	if len(m.cells) > 0 {
		m.endGame(s, s)
	}
	return []byte(m.out.String()), nil
}

// recordedDice lists every die in the order that it was rolled.
func recordedDice(record games.Record) []games.Draw {
	var draws []games.Draw
	acts := record.Acts
	for i := 0; i <= len(record.Moves); i++ {
		for ; len(acts) > 0 && acts[0].After <= i; acts = acts[1:] {
			draws = append(draws, acts[0].Chance...)
		}
		if i < len(record.Moves) {
			draws = append(draws, record.Moves[i].Chance...)
		}
	}
	return draws
}

type matFile struct {
	out   strings.Builder
	names [2]string
	cells []string // the present game, left and right in turn
}

func (m *matFile) put(seat int, cell string) {
	if len(m.cells)%2 != seat {
		m.cells = append(m.cells, "")
	}
	m.cells = append(m.cells, cell)
}

// act carries out an act by which a seat gives up the game or the match.
func (m *matFile) act(s *State, act games.RecordAct, chance *games.Chance) {
	if act.Seat != Light && act.Seat != Dark || s.Phase == Over {
		return
	}
	before := *s
	switch act.Act {
	case games.Concede:
		m.note(&before, Move{}, Rules{}.Concede(s, act.Seat, chance).Events)
	case games.Resign, games.TimeOut:
		Rules{}.Leave(s, act.Seat, games.Resigned, chance)
	default:
		return
	}
	m.endGame(&before, s)
}

// note writes down a move. The format has no place for offers to resign.
func (m *matFile) note(before *State, move Move, events []games.Event) {
	switch first := events[0]; first.Kind {
	case Played, Blocked:
		cell := fmt.Sprintf("%d%d:", first.Numbers[0], first.Numbers[1])
		for _, step := range move.Play.Steps() {
			cell += fmt.Sprintf(" %d/%d", step.From, step.To)
			if step.Hit {
				cell += "*"
			}
		}
		m.put(first.Seat, cell)
	case CubeOffered:
		m.put(first.Seat, fmt.Sprint(" Doubles => ", 2*before.Cube))
	case CubeTaken:
		m.put(first.Seat, " Takes")
	case CubeDropped:
		m.put(first.Seat, " Drops")
	}
}

// endGame writes out the game that was going on before, and its result if it
// has one.
func (m *matFile) endGame(before, after *State) {
	fmt.Fprintf(&m.out, "\n Game %d\n", before.Game)
	m.line(" ", 30, fmt.Sprint(m.names[Light], " : ", before.Score[Light]), fmt.Sprint(m.names[Dark], " : ", before.Score[Dark]))
	for i, pair := range slices.Collect(slices.Chunk(m.cells, 2)) {
		m.line(fmt.Sprintf("%3d) ", i+1), 27, pair[0], strings.Join(pair[1:], ""))
	}
	m.cells = nil
	if after.Score == before.Score {
		return
	}
	var result [2]string
	// A match that is forfeited gives its winner all the points that were lacking.
	points := after.Score[after.Result.Winner] - before.Score[after.Result.Winner]
	result[after.Result.Winner] = fmt.Sprintf(" Wins %d point", points)
	if points > 1 {
		result[after.Result.Winner] += "s"
	}
	if after.Phase == Over && after.Length > 0 {
		result[after.Result.Winner] += " and the match"
	}
	m.line("     ", 27, result[Light], result[Dark])
}

// line pads the left column even when the right is empty: GNU Backgammon reads
// past the end of a short line, and finds the move of the line before.
func (m *matFile) line(prefix string, width int, left, right string) {
	fmt.Fprintf(&m.out, "%s%-*s %s\n", prefix, width, left, right)
}

// longestMatName is in bytes. It fits the column, and GNU Backgammon's limit.
const longestMatName = 24

// matNames keeps of each name what cannot be mistaken for the format's own
// marks, and makes sure that the two differ.
func matNames(players []games.RecordPlayer) [2]string {
	var names [2]string
	for seat, colour := range []string{"Light", "Dark"} {
		words := strings.FieldsFunc(players[seat].Name, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.'", r)
		})
		name := strings.Join(words, "_")
		names[seat] = cmp.Or(strings.ToValidUTF8(name[:min(len(name), longestMatName)], ""), colour)
	}
	if strings.EqualFold(names[Light], names[Dark]) {
		names[Dark] += "_2"
	}
	return names
}
