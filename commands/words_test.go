package commands_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/games/table"
)

// checkBrief expects a board of at most five lines besides its small print, which counts no steps.
func (r *room) checkBrief(board *posted) {
	r.Helper()
	lines := 0
	for line := range strings.Lines(board.Text) {
		if !strings.HasPrefix(line, "-# ") {
			lines++
		}
	}
	if lines > 5 || regexp.MustCompile(`step \d`).MatchString(board.words()) {
		r.Fatalf("a board of %d lines:\n%s", lines, board.words())
	}
}

// seatAll opens a table for some people and computers.
func (r *room) seatAll(game string, people, computers int, options ...any) (all []*person) {
	for i := range people {
		all = append(all, r.person(fmt.Sprint("P", i)))
	}
	if computers > 0 {
		options = append([]any{"computers", computers, "level", "easy"}, options...)
	}
	all[0].run("play "+game, append([]any{"seats", people + computers}, options...)...)
	for _, p := range all[1:] {
		p.run("join")
	}
	return all
}

// knocksTold counts the knock-outs of a player that a board tells of.
func knocksTold(board *posted, name string) (count int) {
	for _, found := range regexp.MustCompile(`knocks `+name+` back[^!]*!(?: \(×(\d+)\))?`).FindAllStringSubmatch(board.Text, -1) {
		times, _ := strconv.Atoi(found[1])
		count += max(times, 1)
	}
	return count
}

func TestEveryKnockOutReachesItsVictim(t *testing.T) {
	for _, c := range []struct {
		people, computers int
		pace              string
	}{{4, 0, "3d"}, {1, 3, "3d"}, {1, 3, "2m"}, {2, 2, "2m"}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			r := newRoom(t)
			people := r.seatAll("fia", c.people, c.computers, "pace", c.pace)
			id := people[0].table().ID

			// Each board that a person moved on, and the last, by the length of its log.
			boards := map[int]*posted{}
			for p := mover(people); p != nil; p = mover(people) {
				r.checkBrief(p.board())
				boards[p.table().Log.Len()] = p.board()
				moves := p.suggest("move", "move", "")
				p.move(moves[len(boards)%len(moves)])
			}
			last := people[0].board()
			r.checkBrief(last)

			ended, log, err := r.host.PastGame(host.Ref{Guild: people[0].Guild, ID: id}, func(*table.Table) error { return nil })
			r.must(err)
			var unread [4]int
			steps, knocks := 0, 0
			expect := func(board *posted, seat int) {
				if name := ended.Seats[seat].Members[0].Name; knocksTold(board, name) < unread[seat] {
					t.Errorf("%s was knocked out %d times, but was told:\n%s", name, unread[seat], board.Text)
				}
				knocks, unread[seat] = knocks+unread[seat], 0
			}
			_, err = games.Replay(games.Adapt(fia.Rules{}), ended.Setup(), ended.Seed, log, func(_ games.State, played games.Played) {
				if board := boards[steps]; board != nil {
					expect(board, played.Seat)
				}
				steps++
				for _, event := range played.Events {
					if event.Kind == fia.Knocked {
						unread[event.Numbers[0]]++
					}
				}
			})
			r.must(err)
			for _, p := range people {
				seat, _ := ended.Find(p.User.ID)
				expect(last, seat)
			}
			if t.Log(knocks, "knock-outs were told"); knocks == 0 {
				t.Error("nobody was knocked out")
			}
			r.says(last, "180 of 180 steps")
			if c.computers > 1 {
				r.says(last, "Computer A (easy, ")
			}
		})
	}
}

func TestEveryGamesBoardKeepsToFiveLines(t *testing.T) {
	for _, c := range []struct {
		game              string
		people, computers int
		options           []any
	}{
		{"chess", 2, 0, nil},
		{"backgammon", 2, 0, []any{"match", 3}},
		{"domino", 2, 2, []any{"variant", "fives"}},
		{"domino", 4, 0, nil},
		{"timeline", 2, 6, []any{"target", 4}},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			r := newRoom(t)
			people := r.seatAll(c.game, c.people, c.computers, c.options...)
			for turn := 0; turn < 40 && mover(people) != nil; turn++ {
				p := mover(people)
				if r.checkBrief(p.board()); turn == 9 {
					p.run("offer", "what", "pause")
					r.checkBrief(p.board())
				}
				p.anyMove()
			}
			for mover(people) != nil {
				p := mover(people)
				p.click(p.run("resign"), "Resign")
				r.checkBrief(p.board())
			}
		})
	}
}

func TestMoreHasWhatTheBoardLeavesOut(t *testing.T) {
	r := newRoom(t)
	ann := r.seatAll("timeline", 1, 7)[0]
	for _, missed := ann.place(false); !missed; _, missed = ann.place(false) {
	}
	board, more := ann.board(), ann.press("More")
	if told, all := strings.Count(board.Text, " says "), strings.Count(more.Text, " says "); all <= told {
		t.Errorf("the board tells of %d cards, and More of %d", told, all)
	}
	r.says(more, "P0 says")
}

func TestAnEndingGivesALeaversPoints(t *testing.T) {
	r := newRoom(t)
	people := r.seatAll("domino", 3, 0)
	for _, p := range people[1:] {
		p.click(p.run("resign"), "Resign")
	}
	r.says(people[0].board(), `1\. P0 (0 minus points)`, `3\. P1 (left the game, 0 minus points)`)
}

func TestTheHashFollowsAGreetingAndPrecedesTheFirstRoll(t *testing.T) {
	r := newRoom(t)
	ann := r.seatAll("fia", 1, 1)[0]
	first := r.channels[ann.Channel][0]
	greeting, small, _ := strings.Cut(first.Text, "\n-# ")
	r.equal("the first words", greeting, "🎲 **Fia med knuff** begins. Good luck!")
	r.equal("the hash is in the small print", strings.Contains(small, ann.table().Seed.Commitment()), true)
	r.equal("it has a picture", len(first.Files), 0)
}

func TestAMoveThatIsTakenBackIsNoLongerNews(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	ann.move("e4")
	r.says(bo.board(), "**e4**")
	ann.run("offer", "what", "takeback")
	bo.press("Accept")
	r.says(bo.board(), "took back", "!**e4**")
}

func TestAGameLeftToItsComputersGivesTheirLevels(t *testing.T) {
	r := newRoom(t)
	ann := r.seatAll("fia", 1, 2)[0]
	ann.click(ann.run("resign"), "Resign")
	r.says(ann.board(), "Computer A (easy, ", `3\. P0 (left the game)`)
}
