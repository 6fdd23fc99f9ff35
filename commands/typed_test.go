package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/internal/when"
	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/games/gametest"
	"spelbord/games/table"
	"spelbord/store"
)

// typedRow is one typed input with its right result.
type typedRow struct{ locale, setup, typed, want string }

func TestTypedInputsGiveTheRightResults(t *testing.T) {
	checks := map[string]func(*room, typedRow){
		"chess-move": checkChessMove, "chess-start": checkChessStart, "pace": checkPace, "timezone": checkZone, "plan": checkPlan,
		"quiet": func(r *room, row typedRow) {
			r.says(r.speaker(row.locale).run("settings", "quiet", row.typed), row.want)
		},
	}
	for _, row := range gametest.Rows(t, gametest.Shared(t, "typed.tsv")) {
		t.Run(row["where"]+" "+row["typed"], func(t *testing.T) {
			r, typed := newRoom(t), typedRow{row["locale"], row["setup"], row["typed"], row["expected"]}
			if check, known := checks[row["where"]]; known {
				check(r, typed)
			} else {
				checkMoveOfChance(r, strings.TrimSuffix(row["where"], "-move"), typed)
			}
		})
	}
}

func (r *room) speaker(locale string) *person {
	p := r.person("Ann")
	p.Locale = locale
	return p
}

func (p *person) stored() (user store.User) {
	if err := p.r.host.View(func(tx *store.Tx) error { user = tx.User(p.User.ID); return nil }); err != nil {
		p.r.Fatal(err)
	}
	return user
}

// checkChessMove wants a move in UCI, or "refuse".
func checkChessMove(r *room, row typedRow) {
	ann, _ := r.chess("fen", row.setup)
	ann.Locale = row.locale
	answer := ann.run("move", "move", row.typed)
	got := "refuse"
	if state, err := games.Adapt(chess.Rules{}).Load(ann.table().State); err != nil {
		r.Fatal(err)
	} else if last := state.View(games.Spectator()).(chess.View).Last; last != 0 {
		got = last.UCI()
	}
	r.equal("the move after "+answer.Text, got, row.want)
}

func checkChessStart(r *room, row typedRow) {
	ann := r.speaker(row.locale)
	r.says(ann.run("play chess", "fen", row.typed, "opponent", r.person("Bo")), row.want)
	r.equal("the position", ann.table().Options["fen"], row.want)
}

func checkPace(r *room, row typedRow) {
	ann := r.speaker(row.locale)
	ann.run("play chess", "pace", row.typed)
	want, err := time.ParseDuration(strings.Replace(row.want, "d", "h", 1))
	if err != nil {
		r.Fatal(err)
	}
	if strings.HasSuffix(row.want, "d") {
		want *= 24
	}
	r.equal("the pace", ann.table().Pace, want)
}

// checkZone takes any zone that has the right clock all through a year.
func checkZone(r *room, row typedRow) {
	ann := r.speaker(row.locale)
	answer := ann.run("settings", "timezone", row.typed)
	want, err := time.LoadLocation(row.want)
	if fixed, notFixed := time.Parse("UTC-07:00", row.want); notFixed == nil {
		_, offset := fixed.Zone()
		want = time.FixedZone("", offset)
	} else if err != nil {
		r.Fatal(err)
	}
	r.says(answer, r.now().In(want).Format("15:04"))
	got := when.Location(ann.stored().Zone)
	for days := range 365 {
		at := r.now().AddDate(0, 0, days)
		r.equal("the time", at.In(got).Format(time.DateTime), at.In(want).Format(time.DateTime))
	}
}

// checkPlan plans as Black. It wants the lines with semicolons between.
func checkPlan(r *room, row typedRow) {
	_, bo := r.chess("fen", row.setup)
	bo.Locale = row.locale
	answer := bo.run("plan", "moves", row.typed)
	var lines []string
	for _, plan := range bo.table().Seats[1].Plans {
		lines = append(lines, strings.Join(plan, " "))
	}
	r.equal("the plans after "+answer.words(), strings.Join(lines, "; "), row.want)
}

// checkMoveOfChance plays games until the wanted move is on offer, and then types the row's text.
func checkMoveOfChance(r *room, game string, row typedRow) {
	depth := map[string]int{"backgammon": 4, "fia": 1, "domino": 30}[game]
	for attempt := range 500 {
		people := []*person{r.speaker(row.locale), r.speaker(row.locale)}
		for _, p := range people {
			p.Guild, p.Channel = fmt.Sprint(100+attempt), fmt.Sprint(1000+attempt)
		}
		people[0].run("play "+game, "opponent", people[1], "pace", "10m")
		people[1].run("join")
		for step := 0; step < depth && people[0].table().Phase == table.Playing; step++ {
			p := mover(people)
			if !slices.Contains(p.suggest("move", "move", row.want), row.want) {
				p.anyMove()
				continue
			}
			before := len(p.record().Moves)
			p.move(row.typed)
			r.equal("the move", p.record().Moves[before].Move, row.want)
			return
		}
	}
	r.Fatalf("no game of %s offered %s", game, row.want)
}

func TestPlansAreReadAsPeopleWriteThem(t *testing.T) {
	for want, texts := range map[string]string{
		"e4 e5; d4 d5": "if e4 then e5. if d4 then d5|Om e4 så e5. Om d4 så d5.|Hvis e4, så e5; hvis d4, så d5|e4 e5. d4 d5|1. e4 e5 1. d4 d5|1.e4 e5, 1.d4 d5|" +
			"if e4 then e5, else if d4 then d5|om e4 spelar jag e5, men om d4 svarar jag d5|e4->e5; d4 → d5|If e4, e5! If d4, d5!|e5 if e4; d5 if d4|e4: e5. d4: d5",
		"e4 c5":                        "e4->c5|e4 => c5|e4→c5|e2->e4 c7->c5|e2 e4 c7 c5|1. e4 1... c5|1.e4 ...c5|if you play e4 I’ll answer with c5|e4 - c5",
		"e4 e5 Nf3 Nc6":                "1. e4 e5 2. Nf3 Nc6|1. e4 e5. 2. Nf3 Nc6.|if e4 then e5, if Nf3 then Nc6|If e4 then e5. Then if Nf3, Nc6|e4 e5 knight to f3 knight c6|e4 e5 hest f3 hest b8 til c6",
		"e4 e5 Nf3 Nc6; e4 e5 f4 exf4": "1. e4 e5 2. Nf3 Nc6 2. f4 exf4|if e4 then e5, if Nf3 then Nc6, or if f4 then pawn takes f4",
		"e4 e6; d4 e6":                 "if e4 or d4 then e6|om e4 eller d4 så e6|e4 or d4 e6",
		"e4 e6 e5 d5 exd6 Bxd6":        "e4 e6 e5 d5 exd6 e.p. Bxd6",
		"e4 f5 Qh5+ g6":                "e4 f5 queen h5 check g6|e4 f5 Dh5+ g6",
		"":                             "if e4|if then|e4 Bb6|e4 e5. d4",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			t.Run(text, func(t *testing.T) { checkPlan(newRoom(t), typedRow{locale: "en-US", typed: text, want: want}) })
		}
	}
}

func TestAPlansLettersAreThoseOfItsWriter(t *testing.T) {
	const line = "d4 d6 Nf3 Qd7 c3 Qf5 e4 Qe6 e5 Dxe5"
	for locale, want := range map[string]string{"en-US": "dxe5", "sv-SE": "Qxe5+"} {
		t.Run(locale, func(t *testing.T) {
			checkPlan(newRoom(t), typedRow{locale: locale, typed: line, want: strings.Replace(line, "Dxe5", want, 1)})
		})
	}
}

func TestChessLettersAreTheReadersEverywhere(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	ann.Locale, bo.Locale = "sv-SE", "no"
	r.says(bo.run("plan", "moves", "Nf3 Nc6 d4 Nb4"), "hvis Sf3 så **Sc6**", "!Nc6")
	r.says(bo.run("plan", "moves", "e4 Nf6 d3 d6 Nf3 Nd7"), "Sbd7", "Sfd7", "!Nbd7")
	r.says(ann.run("move", "move", "Nf3"), "Sf3", "!Nf3")
	alternate(ann, bo, "d3 e5")
	r.says(ann.run("move", "move", "Sd2"), "[Sbd2", "[Sfd2", "!Nbd2")
	r.says(ann.run("history"), "Sf3", "Sc6", "!Nf3")
	r.equal("the record's first move", ann.record().Moves[0].Move, "Nf3")
	r.equal("whether the PGN is English", strings.Contains(string(ann.run("history", "format", "pgn").Files[0].Data), "1. Nf3 Nc6"), true)
}

func TestNoEnglishLetterReachesANordicReader(t *testing.T) {
	r := newRoom(t)
	english := regexp.MustCompile(`\b[NBRQ][a-h]?[1-8]?x?[a-h][1-8]|=[NBRQ]`)
	check := func(m *posted) *posted {
		r.Helper()
		text := m.words()
		for _, file := range m.Files {
			text += file.Alt
		}
		r.equal("the English move in "+text, english.FindString(text), "")
		return m
	}
	ann := r.speaker("sv-SE")
	ann.run("settings", "text_boards", true)
	ann.run("play chess", "computers", 1, "level", "easy", "side", "white", "fen", "rnbqk3/8/8/8/8/8/8/RNBQK3")
	for range 6 {
		check(ann.run("move", "move", ann.suggest("move", "move", "")[0]))
		check(ann.board())
	}
	more := check(ann.press("Mer"))
	for _, m := range []*posted{more, ann.board(), check(ann.run("history"))} {
		for _, control := range m.controls() {
			if !strings.HasPrefix(control.id, "resign") && !strings.HasPrefix(control.id, "offer") {
				check(ann.forge(control.id, control.value))
			}
		}
	}
	ann.click(ann.run("resign"), "Ge upp")
	r.says(check(ann.press("Genomgång")), "Ann")
}
