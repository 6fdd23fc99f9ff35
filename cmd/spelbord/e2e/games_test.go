package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"spelbord/bot/sandbox"
	"spelbord/games"
	"spelbord/store"
)

// endless is more moves than any game takes.
const endless = 20_000

// everyGame has each game and mode, some at a pace where the table makes forced moves.
func everyGame() []game {
	return []game{
		chess(),
		{"backgammon", "play backgammon", 2, sandbox.Options{"pace": "3d"}},
		{"backgammon match", "play backgammon", 2, sandbox.Options{"match": sized(3, 5, 7)}},
		{"fia", "play fia", 3, sandbox.Options{"seats": 3, "pieces": sized(2, 2, 4)}},
		{"fia with a computer", "play fia", 2, sandbox.Options{"seats": 3, "computers": 1, "level": "easy", "pieces": 2, "pace": "3d"}},
		{"block domino", "play domino", 2, sandbox.Options{"seats": 2}},
		{"fives domino", "play domino", 3, sandbox.Options{"seats": 3, "variant": "fives"}},
		{"timeline teams", "play timeline", 4, sandbox.Options{"teams": 2, "target": sized(3, 4, 8)}},
		{"timeline party", "play timeline", 3, sandbox.Options{"mode": "party", "rounds": sized(2, 4, 10)}},
		{"timeline solo", "play timeline", 1, sandbox.Options{"mode": "solo"}},
	}
}

func TestEveryGameIsPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	w := running(t)
	var tables []*table
	for i, g := range everyGame() {
		ways := []way{tapping, typing}
		for _, by := range sized(ways[i%2:][:1], ways, ways) {
			if g.name == "chess" && testing.Short() {
				g.options["fen"] = "4k3/P6p/8/8/8/8/p6P/4K3 w - - 0 1"
			}
			t.Run(g.name+" by "+string(by), func(t *testing.T) {
				tb := w.open(t, g, by)
				record := tb.finish(t, by)
				doubled := slices.ContainsFunc(record.Moves, func(m games.RecordMove) bool { return m.Move == "double" })
				if doubled != (g.options["match"] != nil) {
					t.Errorf("the cube was used: %v", doubled)
				}
				tables = append(tables, tb)
			})
		}
	}
	w.kill()
	w.audit(tables...)
	w.checkDatabase()
}

// finish plays a game out, and checks what it leaves behind.
func (tb *table) finish(t *testing.T, by way) games.Record {
	t.Helper()
	last := tb.play(t, by, endless)
	record := tb.verified(t)
	if !last.over || !record.Finished || record.Reason == games.Aborted {
		t.Fatalf("after %d moves the game has not been played out (%q):\n%s", len(tb.made), record.Reason, last.Text())
	}
	// The board is all that is left, below the hash of the seed that it reveals.
	left, want := tb.w.public(tb.channel), []string{"no. "}
	if record.Game != "chess" {
		want = []string{"`" + record.Commitment + "`", "`" + record.Seed + "`"}
	}
	if !slices.EqualFunc(left, want, func(m sandbox.Message, phrase string) bool { return strings.Contains(m.Text(), phrase) }) {
		t.Errorf("the channel should have a message for each of %q, and has %d, from %q", want, len(left), left[0].Text())
	}
	t.Logf("%d moves, %s", len(tb.made), record.Reason)
	return record
}

func spreadsheet(t *testing.T, cards int) sandbox.File {
	t.Helper()
	book := excelize.NewFile()
	defer book.Close()
	rows := [][]any{{"Our family"}, {}, {"Händelse", "År"}}
	for i := range cards {
		rows = append(rows, []any{fmt.Sprintf("Cousin %c%c moves to Åre", 'A'+i%26, 'a'+i/26), 1800 + 3*i})
	}
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return sandbox.File{Name: "family.xlsx", Data: data.Bytes()}
}

func TestAnUploadedSpreadsheetIsPlayed(t *testing.T) {
	t.Parallel()
	w := running(t)
	office, teacher := w.AddChannel(w.guild, "office"), w.AddUser(sandbox.Profile{Name: "Teacher", ManageServer: true})
	told(t, teacher.Run(office, "deck add", sandbox.Options{"file": spreadsheet(t, 60), "name": "Family"}), "**Family** has 60 cards")
	offered := taken(t, teacher.Autocomplete(office, "play timeline", "deck", "fam", nil)).Choices
	if len(offered) != 1 {
		t.Fatalf("the decks on offer are %v", offered)
	}

	g := game{"own deck", "play timeline", 2, sandbox.Options{"seats": 2, "target": 3, "deck": offered[0].Value}}
	tables := map[way]*table{tapping: w.open(t, g, tapping), typing: w.open(t, g, typing)}
	reporter := tables[tapping]
	told(t, reporter.people[0].Click(reporter.play(t, tapping, 1).Message, "Report the last card"), "moves to Åre")
	told(t, teacher.Run(office, "deck reports", nil), "moves to Åre")
	told(t, teacher.Run(office, "deck list", nil), "Family: 60 cards")
	told(t, teacher.Run(office, "deck remove", sandbox.Options{"name": "Family"}), "is removed")
	for by, tb := range tables {
		tb.showing(t, "moves to Åre") // A running game keeps its cards.
		tb.finish(t, by)
	}
}

func TestACrowdAnswersOnePartyCardAtOnce(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, game{"party", "play timeline", sized(40, 200, 200), sandbox.Options{"mode": "party", "rounds": 1}}, tapping)
	question := tb.shown(t)
	w.idle()

	gaps, answers := choicesOn(question.Message), map[string]string{}
	var taps []*sandbox.Interaction
	for i, person := range tb.people {
		gap := gaps[i%len(gaps)]
		taps, answers[person.ID] = append(taps, gap.tap(person)), gap.move
	}
	for _, tap := range taps {
		told(t, tap, "🔒")
	}
	told(t, gaps[1].tap(tb.people[0]), "🔒") // An answer can be changed.
	answers[tb.people[0].ID] = gaps[1].move
	if now := tb.showing(t, fmt.Sprint(len(tb.people), " answers are in")); now.ID != question.ID || now.revision != question.revision {
		t.Errorf("the answers replaced the public message by:\n%s", now.Text())
	}
	if secret := tb.verified(t); len(secret.Moves) > 0 {
		t.Errorf("the record shows %d answers before the reveal", len(secret.Moves))
	}

	taken(t, tb.people[0].Click(question.Message, "Reveal now"))
	tb.showing(t, "The seed")
	w.until("each has one receipt, with their result", func() bool {
		return !slices.ContainsFunc(tb.people, func(person *sandbox.User) bool {
			receipts := slices.DeleteFunc(person.Messages(tb.channel), func(m sandbox.Message) bool {
				return !m.Ephemeral() || !strings.Contains(m.Content, "Round 1: ") && !strings.Contains(m.Content, "🔒")
			})
			return len(receipts) != 1 || !strings.Contains(receipts[0].Content, "You finish with")
		})
	})
	if record := tb.verified(t); len(record.Players) != len(tb.people) {
		t.Errorf("%d of %d people are in the record", len(record.Players), len(tb.people))
	}
	w.kill()
	w.read(func(tx *store.Tx) error {
		_, moves, err := tb.logged(tx)
		for _, m := range moves {
			if answers[m.user] == m.text {
				delete(answers, m.user)
			}
		}
		return err
	})
	if len(answers) > 0 {
		t.Errorf("these answers are lost: %v", answers)
	}
}
