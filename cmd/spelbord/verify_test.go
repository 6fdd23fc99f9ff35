package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/timeline/timelinetest"
)

// playedGame makes a random game's record: after some steps, or at its end.
func playedGame(t testing.TB, name string, options games.Options, steps int) games.Record {
	rules, _ := findGame(name)
	var cards []games.Card
	if rules.Spec().Cards {
		cards = timelinetest.Cards(400)
	}
	_, seating, _ := rules.Settle(options)
	g := gametest.Begin(t, rules, options, seating.Min, 1, cards)
	for ; steps != 0 && !g.Over(); steps-- {
		g.Step(t)
	}
	return g.Record(t)
}

func everyGame(t testing.TB, steps int) (records []games.Record) {
	for _, entry := range catalog.All() {
		records = append(records, playedGame(t, entry.Spec().Name, nil, steps))
	}
	return append(records,
		playedGame(t, "domino", games.Options{"variant": "fives"}, steps),
		playedGame(t, "timeline", games.Options{"mode": "party"}, steps))
}

func asJSON(t testing.TB, record games.Record) []byte {
	data, err := json.MarshalIndent(record, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// lastDraw finds the last draw of a kind, and what the step that made it is called.
func lastDraw(r *games.Record, kind games.DrawKind) (draw *games.Draw, step string) {
	look := func(draws []games.Draw, name string) {
		if i := slices.IndexFunc(draws, func(d games.Draw) bool { return d.Kind == kind }); i >= 0 {
			draw, step = &draws[i], name
		}
	}
	look(r.Acts[0].Chance, `the act "start"`)
	for i, move := range r.Moves {
		look(move.Chance, fmt.Sprintf("move %d (", i+1))
	}
	return draw, step
}

func TestATrueRecordPasses(t *testing.T) {
	t.Parallel()
	for _, record := range slices.Concat(everyGame(t, -1), everyGame(t, 6), everyGame(t, 0)) {
		game, _ := findGame(record.Game)
		spec := game.Spec()
		file := write(t, "\ufeff"+strings.ReplaceAll(string(asJSON(t, record)), "\n", "\r\n"))
		r := begin(t, nil, "verify", file)
		if r.status() != 0 {
			t.Fatalf("%s: %s", record.Game, &r.err)
		}
		for phrase, want := range map[string]bool{
			"Chance was not checked":     spec.Chance && !record.Finished,
			"follows from the seed":      spec.Chance && record.Finished,
			"which card each index":      spec.Cards,
			"The moves were not checked": spec.Hands && !record.Finished,
			"lead to the result":         record.Finished,
		} {
			if strings.Contains(r.out.String(), phrase) != want {
				t.Errorf("%s, finished %v: %q should be there: %v, in %s", record.Game, record.Finished, phrase, want, &r.out)
			}
		}
	}
}

func TestAChangedRecordIsFoundAndNamed(t *testing.T) {
	t.Parallel()
	changeDraw := func(kind games.DrawKind, change func(*games.Draw)) func(*games.Record) string {
		return func(r *games.Record) string {
			draw, step := lastDraw(r, kind)
			if draw == nil || !r.Finished {
				return ""
			}
			change(draw)
			return step
		}
	}
	when := func(applies bool, says string) string { return map[bool]string{true: says}[applies] }
	replayed := func(r *games.Record) bool { return r.Finished || r.Game != "domino" }
	// Each change gives what the error must say, or nothing if it does not apply.
	changes := map[string]func(*games.Record) string{
		"an illegal move": func(r *games.Record) string { r.Moves[1].Move = "z9"; return when(replayed(r), `move 2 ("z9"`) },
		"another's move": func(r *games.Record) string {
			r.Moves[0].Seat = 1 - r.Moves[0].Seat
			return when(replayed(r) && r.Options["mode"] != "party", "move 1 (")
		},
		"a seat too many": func(r *games.Record) string { r.Moves[1].Seat = 9; return "move 2 (" },
		"a lost move": func(r *games.Record) string {
			r.Moves = r.Moves[:len(r.Moves)-1]
			return when(r.Finished, "mismatch")
		},
		"a roll":    changeDraw(games.DieDraw, func(d *games.Draw) { d.Value = d.Value%6 + 1 }),
		"a lot":     changeDraw(games.LotDraw, func(d *games.Draw) { d.Value = (d.Value + 1) % d.Of }),
		"an index":  changeDraw(games.CardDraw, func(d *games.Draw) { d.Value = (d.Value + 1) % d.Of }),
		"a shuffle": changeDraw(games.ShuffleDraw, func(d *games.Draw) { d.Order[26], d.Order[27] = d.Order[27], d.Order[26] }),
		"an impossible roll": func(r *games.Record) string {
			draw, _ := lastDraw(r, games.DieDraw)
			if draw == nil {
				return ""
			}
			draw.Value = 7
			return when(replayed(r), "a roll of 7")
		},
		"the seed": func(r *games.Record) string {
			defer func() { r.Seed = gametest.Seed(2).Reveal() }()
			return when(r.Commitment != "", "does not match the commitment")
		},
		"the seed and its hash": func(r *games.Record) string {
			had := r.Seed != ""
			r.Seed, r.Commitment = gametest.Seed(2).Reveal(), gametest.Seed(2).Commitment()
			return when(had, `the act "start"`)
		},
		"no seed":  func(r *games.Record) string { had := r.Seed != ""; r.Seed = ""; return when(had, "seed is missing") },
		"a place":  func(r *games.Record) string { r.Players[1].Place++; return when(replayed(r), "seat 1 place") },
		"a score":  func(r *games.Record) string { r.Players[0].Score = new(-7.0); return when(replayed(r), "score -7") },
		"a reason": func(r *games.Record) string { r.Reason = games.Timeout; return when(replayed(r), `"timeout"`) },
		"a result called off": func(r *games.Record) string {
			r.Reason = games.Aborted
			return when(r.Finished && r.Options["mode"] != "party", `"aborted"`)
		},
		"the position": func(r *games.Record) string { r.Notes["fen"] = "8/8"; return when(r.Game == "chess", "fen") },
		"a made-up shuffle": func(r *games.Record) string {
			r.Moves[0].Chance = append(r.Moves[0].Chance, games.Draw{Kind: games.ShuffleDraw})
			return when(replayed(r), "move 1 (")
		},
	}
	tried := map[string]bool{}
	for _, record := range slices.Concat(everyGame(t, -1), everyGame(t, 6)) {
		data := asJSON(t, record)
		for what, change := range changes {
			changed, err := games.ReadRecord(data)
			if err != nil {
				t.Fatal(err)
			}
			if says := change(&changed); says != "" {
				tried[what] = true
				if err := verify(asJSON(t, changed), io.Discard); err == nil || !strings.Contains(err.Error(), says) {
					t.Errorf("%s in %s %v, finished %v: %v, want %q", what, record.Game, record.Options, record.Finished, err, says)
				}
			}
		}
	}
	if len(tried) != len(changes) {
		t.Errorf("only %v were tried", tried)
	}
}

func TestAGameThatItsTableEnded(t *testing.T) {
	t.Parallel()
	rules, _ := findGame("fia")
	g := gametest.Begin(t, rules, nil, 3, 1, nil)
	g.Do(t, games.Resign, 0)
	for reason, places := range map[games.Reason][]int{games.Aborted: {0, 0, 0}, games.Abandoned: {3, 1, 1}} {
		players := []games.RecordPlayer{{Place: places[0]}, {Place: places[1]}, {Place: places[2]}}
		record, err := games.NewRecord(rules, g.Setup, g.Seed, g.Log, players, reason)
		if err != nil || verify(asJSON(t, record), io.Discard) != nil {
			t.Errorf("%s: %v, %v", reason, err, verify(asJSON(t, record), io.Discard))
		}
		if record.Players[0].Place = 1; verify(asJSON(t, record), io.Discard) == nil {
			t.Errorf("%s: the one who left could claim to have won", reason)
		}
	}
}

func TestWhatIsNoRecordIsRefused(t *testing.T) {
	t.Parallel()
	for text, says := range map[string]string{
		"":                                  "not a game record",
		"[Event \"?\"]":                     "not a game record in JSON",
		"null":                              `no "format"`,
		`{"format":2,"moves":7}`:            "needs a newer version",
		`{"format":1,"game":"\u001b[2J"}`:   `unknown game "\x1b[2J"`,
		`{"format":1,"game":"chess"}`:       "has 0 players",
		strings.Repeat(" ", 10<<20+1):       "too large",
		"[" + strings.Repeat("0,", 1<<20+1): "too large",
	} {
		if r := begin(t, nil, "verify", write(t, text)); r.status() != 1 || !strings.Contains(r.err.String(), says) {
			t.Errorf("%.30q gave status %d and %q", text, r.status(), &r.err)
		}
	}
}

func FuzzVerify(f *testing.F) {
	for _, record := range everyGame(f, 4) {
		data, _ := json.Marshal(record)
		f.Add(data)
		// With the seed, a game with hands is replayed too.
		record.Seed, record.Finished, record.Reason = gametest.Seed(1).Reveal(), true, games.Aborted
		data, _ = json.Marshal(record)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { verifies(t, data) })
}

// FuzzVerifySteps reaches deeper into the rules, since its records are well formed:
// each three bytes add an act or change a number.
func FuzzVerifySteps(f *testing.F) {
	var records [][]byte
	for _, name := range []string{"fia", "domino", "timeline"} {
		rules, _ := findGame(name)
		g := gametest.Begin(f, rules, nil, 4, 1, timelinetest.Cards(8))
		g.Do(f, games.TimeOut, 2)
		record, _ := games.NewRecord(rules, g.Setup, g.Seed, g.Log, make([]games.RecordPlayer, 4), games.Aborted)
		records = append(records, asJSON(f, record))
	}
	for _, record := range everyGame(f, 12) {
		records = append(records, asJSON(f, record))
	}
	for i := range records {
		f.Add(uint8(i), []byte{0, 1, 1, 1, 0, 0})
	}
	f.Fuzz(func(t *testing.T, which uint8, changes []byte) {
		r, _ := games.ReadRecord(records[int(which)%len(records)])
		acts := []games.Act{games.Resign, games.TimeOut, games.AgreeDraw, games.Late, games.Start, ""}
		for c := range slices.Chunk(changes[:len(changes)/3*3], 3) {
			number := []int{int(int8(c[2])), int(int8(c[2])) << 56}[c[1]&1]
			draw, _ := lastDraw(&r, []games.DrawKind{games.DieDraw, games.LotDraw, games.CardDraw}[c[1]%3])
			switch kind := c[0] % 7; {
			case kind == 0:
				r.Acts = append(r.Acts, games.RecordAct{After: len(r.Moves), Act: acts[int(c[1])%len(acts)], Seat: int(c[2]%6) - 1})
			case kind == 1 && len(r.Moves) > 0:
				r.Moves[int(c[1])%len(r.Moves)].Seat = int(int8(c[2]))
			case kind == 2 && len(r.Piles) > 0:
				r.Piles[int(c[1]/2)%len(r.Piles)].Size = number
			case kind == 3 && draw != nil:
				draw.Value = number
			case kind == 4 && draw != nil:
				draw.Of = number
			case kind == 5 && draw != nil:
				draw.Card = &games.Card{ID: int(c[1]), Year: number}
			case kind == 6:
				r.Players = make([]games.RecordPlayer, c[1]%10)
			}
		}
		verifies(t, asJSON(t, r))
	})
}

// verifies expects a verdict that is short and safe to print, whichever it is.
func verifies(t *testing.T, data []byte) {
	var out strings.Builder
	if err := verify(data, &out); err != nil {
		out.WriteString(err.Error())
	}
	if out.Len() == 0 || out.Len() > 4000 || strings.ContainsAny(out.String(), "\x1b\r") {
		t.Errorf("the verdict is %.300q", out.String())
	}
}
