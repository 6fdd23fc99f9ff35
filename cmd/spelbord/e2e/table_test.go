package e2e

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/games"
)

// game is a table to open.
type game struct {
	name    string
	command string
	people  int
	options sandbox.Options
}

func (g game) party() bool { return g.options["mode"] == "party" }

// chess has the host as White.
func chess() game { return game{"chess", "play chess", 2, sandbox.Options{"side": "white"}} }

// table is some people in a channel of their own. They know of their game only
// what Discord shows them.
type table struct {
	game
	w       *world
	channel string
	people  []*sandbox.User // the host first
	random  *rand.Rand

	number   uint64
	revision uint64 // the least that the latest board can have
	serial   uint64 // likewise
	textOnly bool   // the channel takes no pictures

	made  []move // those that the bot has acknowledged
	doubt *move  // one that was sent, and not answered

	// acknowledged, if it is set, has how many moves were made when the first answer to an interaction said so.
	acknowledged map[string]int
}

func (w *world) gather(g game) *table {
	n := w.opened.Add(1)
	tb := &table{game: g, w: w, channel: w.AddChannel(w.guild, fmt.Sprint("table-", n)), random: rand.New(rand.NewPCG(*seed, n))}
	for i := range g.people {
		tb.people = append(tb.people, w.person(fmt.Sprint("Player ", i+1)))
	}
	return tb
}

// open opens a table, seats its people in their own way, and waits for the first board.
func (w *world) open(t *testing.T, g game, by way) *table {
	t.Helper()
	tb := w.gather(g)
	tb.lay(t)
	if !g.party() {
		for _, guest := range tb.people[1:] {
			tb.inLobby(t, guest, by, "Join")
		}
	}
	if g.options["teams"] != nil {
		tb.inLobby(t, tb.people[0], by, "Start")
	}
	tb.shown(t)
	return tb
}

var tableNumber = regexp.MustCompile(`^Table (\d+) is open`)

// lay has the host ask for the table.
func (tb *table) lay(t *testing.T) {
	t.Helper()
	options := sandbox.Options{"pace": "50m"} // No clock runs out, and no move is made for a player.
	maps.Copy(options, tb.options)
	answer := told(t, tb.people[0].Run(tb.channel, tb.command, options), " is open.")
	tb.number, _ = strconv.ParseUint(tableNumber.FindStringSubmatch(answer.Content)[1], 10, 64)
}

func (tb *table) inLobby(t *testing.T, who *sandbox.User, by way, button string) {
	t.Helper()
	if by == typing {
		told(t, who.Run(tb.channel, strings.ToLower(button), nil))
		return
	}
	lobby := tb.showing(t, "")
	taken(t, who.Click(lobby.Message, button))
	_, err := tb.await(t.Context(), "a change in the lobby", func(b board) bool { return b.serial > lobby.serial })
	if err != nil {
		t.Fatal(err)
	}
}

// board is what can be read from a table's public message.
type board struct {
	sandbox.Message
	serial   uint64
	revision uint64 // 0 if it offers no move
	over     bool
	movers   []*sandbox.User
}

var turnLine = regexp.MustCompile(`\*\*Your turn, .*`)

// boards lists the table's public messages, of which there should be one.
func (tb *table) boards() (boards []board) {
	for _, m := range tb.w.public(tb.channel) {
		b := board{Message: m}
		for _, control := range m.Controls() {
			parts := strings.SplitN(control.CustomID, ":", 4)
			if len(parts) < 4 || parts[1] != fmt.Sprint(tb.number) {
				continue
			}
			switch number, _ := strconv.ParseUint(parts[2], 10, 64); parts[0] {
			case "more":
				b.serial = number
			case "move", "draft", "pick":
				b.revision = number
			case "rematch":
				b.over = true
			}
		}
		// A tournament's game has no rematch.
		b.over = b.over || tb.command == "play chess" && strings.Contains(m.Content, "🏆")
		line := turnLine.FindString(m.Content)
		for _, person := range tb.people {
			if strings.Contains(line, "<@"+person.ID+">") || tb.party() {
				b.movers = append(b.movers, person)
			}
		}
		if b.serial != 0 {
			boards = append(boards, b)
		}
	}
	return boards
}

// await waits until the table has one board, and that board passes a test.
func (tb *table) await(ctx context.Context, what string, fits func(board) bool) (board, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var boards []board
	err := tb.w.WaitChannel(ctx, tb.channel, func() bool {
		boards = tb.boards()
		return len(boards) == 1 && fits(boards[0])
	})
	if err != nil {
		var shown strings.Builder
		for _, b := range boards {
			fmt.Fprintf(&shown, "\n--- serial %d, revision %d\n%s", b.serial, b.revision, b.Text())
		}
		return board{}, fmt.Errorf("%s, table %d: waiting for %s: %w; it has %d boards%s", tb.name, tb.number, what, err, len(boards), &shown)
	}
	return boards[0], nil
}

// latest waits for the board on which a person can move next, or the last one.
func (tb *table) latest(ctx context.Context) (board, error) {
	b, err := tb.await(ctx, fmt.Sprint("the board of revision ", tb.revision), func(b board) bool {
		return b.serial >= tb.serial && (b.over || b.revision >= tb.revision && len(b.movers) > 0)
	})
	if err != nil {
		return b, err
	}
	tb.revision = max(tb.revision, b.revision)
	if !tb.textOnly && (len(b.Files) != 1 || !strings.HasPrefix(string(b.Files[0].Data), "\x89PNG") || b.Files[0].AltText == "") {
		return b, fmt.Errorf("table %d has %d files, and should have one picture with its alt text:\n%s", tb.number, len(b.Files), b.Text())
	}
	return b, nil
}

func (tb *table) shown(t *testing.T) board {
	t.Helper()
	b, err := tb.latest(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// showing waits for a board that holds a phrase.
func (tb *table) showing(t *testing.T, phrase string) board {
	t.Helper()
	b, err := tb.await(t.Context(), strconv.Quote(phrase), func(b board) bool { return strings.Contains(b.Text(), phrase) })
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// export asks for the game as a file.
func (tb *table) export(t *testing.T, format string) []byte {
	t.Helper()
	answer := tb.w.privateAnswer(tb.people[0].Run(tb.channel, "history", sandbox.Options{"format": format}))
	if len(answer.Files) != 1 || !strings.HasSuffix(answer.Files[0].Name, "."+format) {
		t.Fatalf("no %s file in the answer %q", format, answer.Text())
	}
	return answer.Files[0].Data
}

// verified exports the record, and has spelbord verify replay it.
func (tb *table) verified(t *testing.T) games.Record {
	t.Helper()
	data, path := tb.export(t, "json"), filepath.Join(t.TempDir(), "record.json")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, nil, "verify", path)
	record, err := games.ReadRecord(data)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// pingsOf counts the notifications that a person has had in the channel.
func (tb *table) pingsOf(person *sandbox.User) int {
	return len(slices.DeleteFunc(tb.w.Pings(), func(p sandbox.Ping) bool { return p.Channel != tb.channel || p.Target != person.ID }))
}
