package analysis

import (
	"hash/crc32"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// A line's code has a digit for each move: its place among the legal moves in
// alphabetical order. Each carry before a digit adds as many as there are digits.
const (
	digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	carry  = "_"

	// longestCode leaves room in a button's ID for one more move, or for a draft.
	longestCode = 60

	// checkBits of a start say which position it was, since a takeback can put
	// another at the same place in the log.
	checkBits = 16
)

// line is the moves that are being tried, from a position of a game.
type line struct {
	entry catalog.Entry
	scene render.Scene
	plain bool // the channel takes no pictures

	table *table.Table // nil on a board of no game
	log   []games.Entry
	seat  int // the caller's, or games.Nobody

	from   int // how many entries of the log come before the line
	moves  []string
	codes  []string      // of each move
	states []games.State // before each move, and after the last
}

// atTable begins a line at the present position of a game that the caller may see.
// The number 0 is the channel's current or latest game.
func atTable(c *router.Call, id uint64) (*line, error) {
	t, log, err := c.Host.PastGame(c.Here(id), func(t *table.Table) error {
		entry, known := catalog.Find(t.Game)
		switch {
		case !c.MaySee(t):
			return games.Refuse("no_such_game") // any other answer would show that there is one
		case id == 0 && t.Phase == table.Over && known && !entry.Spec().Plans:
			return games.Refuse("no_history")
		case known && !entry.Spec().Plans:
			return games.Refuse("no_analysis")
		case t.Began == 0:
			return games.Refuse("not_started")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	shown, state, err := c.Shown(t)
	if err != nil {
		return nil, err
	}
	l := &line{
		entry: shown.Entry, scene: shown.Scene, plain: c.NoPictures(), table: t, log: log, seat: t.SeatOf(c.User.ID),
		from: len(log), states: []games.State{state},
	}
	// A finished game has no move to try, so its board opens just before the end.
	if len(state.ToMove()) == 0 && l.from > 1 {
		l.from--
		l.states[0], err = l.positionAt(l.from)
	}
	return l, err
}

// withoutTable begins a line at the starting position of the game that can be analysed.
func withoutTable(c *router.Call) (*line, error) {
	entry := catalog.All()[slices.IndexFunc(catalog.All(), func(e catalog.Entry) bool { return e.Spec().Plans })]
	options, seating, err := entry.Settle(nil)
	if err != nil {
		return nil, err
	}
	match, _, err := games.Begin(entry.Game, games.Setup{Options: options, Seats: seating.Min}, games.Scripted(nil, nil))
	if err != nil {
		return nil, err
	}
	l := &line{entry: entry, scene: render.Scene{Language: c.Language}, plain: c.NoPictures(), seat: games.Nobody, from: 1, states: []games.State{match.State}}
	for seat := range seating.Min {
		l.scene.Names = append(l.scene.Names, entry.Board.Role(seat, match.View(games.Spectator()), l.scene))
	}
	return l, nil
}

func (l *line) positionAt(entries int) (games.State, error) {
	match, err := games.Replay(l.entry.Game, l.table.Setup(), l.table.Seed, l.log[:entries], nil)
	return match.State, err
}

// start names the position that the line starts from. It is never 0.
func (l *line) start() uint64 {
	check := crc32.NewIEEE()
	for _, entry := range l.log[:min(l.from, len(l.log))] {
		check.Write([]byte(entry.Move + " "))
	}
	return uint64(l.from)<<checkBits | uint64(check.Sum32())%(1<<checkBits)
}

// restore takes up the line of a control. If its start is no longer in the game, or
// its moves cannot be played, it reports that and changes nothing.
func (l *line) restore(start uint64, code string) bool {
	restored := *l
	if from := int(start >> checkBits); from != l.from {
		if from < 1 || from > len(l.log) {
			return false
		}
		state, err := l.positionAt(from)
		if err != nil {
			return false
		}
		restored.from, restored.states = from, []games.State{state}
	}
	if restored.start() != start {
		return false
	}
	for code != "" {
		rest := strings.TrimLeft(code, carry)
		if rest == "" || restored.full() {
			return false
		}
		digit, moves := strings.IndexByte(digits, rest[0]), legal(restored.last())
		index := (len(code)-len(rest))*len(digits) + digit
		if digit < 0 || index >= len(moves) {
			return false
		}
		restored.play(moves[index])
		code = rest[1:]
	}
	*l = restored
	return true
}

func legal(state games.State) []string {
	if len(state.ToMove()) == 0 {
		return nil
	}
	return slices.Sorted(slices.Values(state.Legal(state.ToMove()[0])))
}

func codeOf(legal []string, move string) string {
	index := slices.Index(legal, move)
	return strings.Repeat(carry, index/len(digits)) + string(digits[index%len(digits)])
}

func (l *line) code() string      { return strings.Join(l.codes, "") }
func (l *line) full() bool        { return len(l.code()) >= longestCode }
func (l *line) last() games.State { return l.states[len(l.moves)] }

// play adds a legal move.
func (l *line) play(move string) {
	before := l.last()
	after, _ := games.AfterMove(l.entry.Game, before, move, before.ToMove()[0])
	l.moves, l.codes, l.states = append(l.moves, move), append(l.codes, codeOf(legal(before), move)), append(l.states, after)
}

func (l *line) cut(length int) {
	l.moves, l.codes, l.states = l.moves[:length], l.codes[:length], l.states[:length+1]
}

// behind reports whether a running game has gone on since the line's start.
func (l *line) behind() bool {
	return l.table != nil && l.table.Phase == table.Playing && l.from < len(l.log)
}

// catchUp starts the line from the present position, if the game has followed it.
func (l *line) catchUp() {
	if !l.behind() {
		return
	}
	since := l.log[l.from:]
	n := len(since)
	if n <= len(l.moves) && slices.EqualFunc(since, l.moves[:n], func(e games.Entry, move string) bool { return e.Move == move }) {
		l.from, l.moves, l.codes, l.states = len(l.log), l.moves[n:], l.codes[n:], l.states[n:]
	}
}
