package commands_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/store"
)

// A fixture is a database as a release left it, in plain and encrypted, with the
// buttons that it had posted. It is never made again: a new format adds one.
var newFixture = flag.String("new-fixture", "", "write a fixture of today's format to this new folder in testdata")

// fixtureTable is a table in mid-play, as Discord has it.
type fixtureTable struct {
	Game, Channel, Message string
	Mover                  chat.User
	People                 []chat.User
	Controls               [][2]string // each custom_id, with a menu's value

	// The first fixture has none of these.
	Verb    present.Verb `json:",omitempty"` // of the button that the mover is to press, unless that is a move
	Offered []string     `json:",omitempty"` // the moves that autocomplete gave the mover
	Made    []string     `json:",omitempty"` // the moves of the game's record
}

// notePosted notes a table that waits for somebody to press a button.
func notePosted(game string, people []*person, mover *person, verb present.Verb) fixtureTable {
	board := mover.board()
	t := fixtureTable{Game: game, Channel: mover.Channel, Message: board.id, Mover: mover.User, Verb: verb, Offered: mover.offered()}
	for _, p := range people {
		t.People = append(t.People, p.User)
	}
	for _, c := range board.controls() {
		t.Controls = append(t.Controls, [2]string{c.id, c.value})
	}
	if mover.table().Began != 0 {
		t.Made = mover.recordedMoves()
	}
	return t
}

func (p *person) recordedMoves() (moves []string) {
	for _, m := range p.record().Moves {
		moves = append(moves, fmt.Sprint(m.Seat, ": ", m.Move))
	}
	return moves
}

// offered lists the moves that autocomplete gives, but for those that give up.
func (p *person) offered() []string {
	return slices.DeleteFunc(p.suggest("move", "move", ""), func(move string) bool { return strings.HasPrefix(move, "resign") })
}

// playUntil makes moves until the log has a length. Nobody turns the cube.
func playUntil(people []*person, length int) {
	for turn := 0; people[0].table().Log.Len() < length; turn++ {
		p := mover(people)
		if p == nil {
			people[0].r.Fatalf("the game is not in play: %s", people[0].board().Text)
		}
		moves := slices.DeleteFunc(p.offered(), func(move string) bool { return move == "double" })
		p.move(moves[turn*7%len(moves)])
	}
}

func (r *room) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *room) fixtureKey() *store.Key {
	key, err := store.ParseKey(strings.Repeat("5b", 32))
	r.must(err)
	return key
}

func writeFixture(r *room, folder string) {
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.Manages, r.uploads["deck"] = true, []byte("year,text\n")
	for i := range 60 {
		r.uploads["deck"] = fmt.Appendf(r.uploads["deck"], "%d,Event %c%c\n", 1900+i, 'a'+i/26, 'a'+i%26)
	}
	ann.run("deck add", "file", chat.Upload{Name: "deck.csv", URL: "deck", Size: 1}, "name", "ours")
	bo.run("settings", "timezone", "Oslo")
	ann.run("play chess", "opponent", bo, "side", "white")
	bo.run("join")
	alternate(ann, bo, "f3 e5 g4 Qh4")

	var tables []fixtureTable
	for i, entry := range catalog.All() {
		name, channel := entry.Spec().Name, fmt.Sprint(20+i)
		people, options := []*person{ann.in(channel), bo.in(channel)}, []any{"opponent", bo, "pace", "3d"}
		if entry.Spec().Cards {
			options = append(options, "deck", "ours")
		}
		people[0].run("play "+name, options...)
		people[1].run("join")
		playUntil(people, 20)
		tables = append(tables, notePosted(name, people, mover(people), ""))
	}
	tables = append(tables, furnishKinds(r, ann, bo)...)
	furnishFeatures(r, ann, bo)
	r.service.Disconnected(r.now())
	r.stop()
	defer r.start()
	posted, err := json.MarshalIndent(tables, "", " ")
	r.must(errors.Join(err, os.MkdirAll(folder, 0o755)))
	for file, key := range map[string]*store.Key{"plain.db": nil, "encrypted.db": r.fixtureKey()} {
		_, err := store.Backup(r.Context(), r.dir, filepath.Join(folder, file), store.Options{Key: key})
		r.must(err)
	}
	r.must(os.WriteFile(filepath.Join(folder, "posted.json"), append(posted, '\n'), 0o644))
}

// furnishFeatures leaves something of each feature under way.
func furnishFeatures(r *room, ann, bo *person) {
	cy := r.person("Cy")
	ann.in("30").run("tournament new chess", "name", "Winter", "format", "league")
	for _, p := range []*person{ann, bo, cy} {
		p.in("30").run("tournament join")
	}
	ann.in("30").run("tournament start")
	ann.in("31").run("play timeline", "mode", "party", "hosted", true)
	bo.in("31").anyMove()
	ann.in("32").run("challenge new")
	bo.in("32").run("challenge play")
	bo.in("32").run("challenge play", "move", bo.in("32").suggest("challenge play", "move", "")[0])
	ann.run("server", "daily", "33")
	bo.run("daily")
	bo.run("daily", "move", bo.suggest("daily", "move", "")[0])
	bo.run("daily", "game", "chess")
	ann.in("34").run("play chess", "computers", 1, "level", "even", "side", "white")
	ann.in("34").move("e4")
	ann.in("34").click(ann.in("34").run("resign"), "Resign")
	r.work()
}

// useFeatures goes on with what furnishFeatures left.
func (r *room) useFeatures() {
	ann := r.person("Ann")
	ann.User, ann.Manages = chat.User{ID: ann.in("31").table().Host, Name: "Ann"}, true
	r.says(ann.in("30").run("tournament standings"), "Winter", "Cy")
	ann.in("31").run("move", "move", "reveal")
	r.equal("the quiz has its answer", len(ann.in("31").record().Moves) > 0, true)
	r.says(ann.in("31").run("history"), "Bo")
	r.says(ann.run("leaderboard", "game", "chess", "period", "all"), "Bo · **1640")
	r.says(ann.run("server"), "<#33>")
	r.says(ann.run("stats"), "strength")
}

func TestGamesGoOnFromAnEarlierReleasesDatabase(t *testing.T) {
	if *newFixture != "" {
		writeFixture(newRoom(t), filepath.Join("testdata", *newFixture))
		return
	}
	files, _ := filepath.Glob("testdata/format*/*.db")
	if len(files) < 2 {
		t.Fatalf("the fixtures are %q", files)
	}
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			r := newRoom(t)
			tables := r.load(file)
			for _, stored := range tables {
				r.playOn(stored)
			}
			r.says(r.person("Cy").run("history", "game", 1), "Qh4#")
			if !strings.Contains(file, "format1") {
				r.useFeatures()
			}
			r.abandon(tables)
			r.checkDatabase()
		})
	}
}

// load puts a fixture in the place of the room's database, a year later, or before its pause is over.
func (r *room) load(file string) (tables []fixtureTable) {
	r.stop()
	data, err := os.ReadFile(file)
	r.must(errors.Join(err, os.WriteFile(filepath.Join(r.dir, "spelbord.db"), data, 0o600)))
	s, err := store.Open(r.dir, store.Options{OldKey: r.fixtureKey(), Unsynced: true})
	r.must(err)
	r.must(s.Close())
	if kept, _ := filepath.Glob(filepath.Join(r.dir, "backups", "*-before-migration.db")); strings.Contains(file, "format1") {
		r.equal("the backups from before the migration", len(kept), 1)
	}
	data, err = os.ReadFile(filepath.Join(filepath.Dir(file), "posted.json"))
	r.must(errors.Join(err, json.Unmarshal(data, &tables)))
	r.equal("the number of games", len(tables) >= 5, true)
	later := 365 * day
	if slices.ContainsFunc(tables, func(t fixtureTable) bool { return t.Verb == present.Resume }) {
		later = 3 * day
	}
	r.clock.Add(later.Milliseconds())
	r.posts = 1000
	r.start()
	r.work()
	return tables
}

// playOn goes on from the posted buttons, and then makes some more moves.
func (r *room) playOn(stored fixtureTable) {
	var people []*person
	for _, user := range stored.People {
		p := r.person(user.Name).in(stored.Channel)
		p.User, p.Lacks, people = user, []chat.Permission{chat.EmbedLinks}, append(people, p) // text boards are quicker
	}
	p := people[slices.Index(stored.People, stored.Mover)]
	if stored.Verb == "" && !p.table().Open && !p.table().WaitsFor(p.User.ID) {
		r.Fatalf("%s no longer waits for %s", stored.Game, stored.Mover.Name)
	}
	if stored.Made != nil {
		r.equal(stored.Game+": the record", p.recordedMoves(), stored.Made)
	}
	for _, move := range stored.Offered {
		r.equal(stored.Game+": whether it still offers "+move, slices.Contains(p.suggest("move", "move", move), move), true)
	}
	p.tapThrough(stored)
	for range 5 {
		if next := mover(people); next != nil && !p.table().Open {
			next.anyMove()
		}
	}
}

// tapThrough taps a posted board, and then its panels, until the game has gone on.
func (p *person) tapThrough(stored fixtureTable) {
	var controls []control
	for _, c := range stored.Controls {
		controls = append(controls, control{id: c[0], value: c[1]})
	}
	progress := func() string {
		t := p.table()
		return fmt.Sprint(t.Log.Len(), t.Phase, t.Offer != nil, t.Clock.Overdue, t.Clock.PausedUntil)
	}
	on, before := &posted{id: stored.Message}, progress()
	for taps := 0; progress() == before && !strings.HasPrefix(on.Text, "🔒"); taps++ {
		i := slices.IndexFunc(controls, func(c control) bool {
			clicked, _ := present.Clicked(c.id, c.value)
			return clicked.Verb == stored.Verb || stored.Verb == "" && (clicked.Verb == present.Move || clicked.Verb == present.Draft)
		})
		if i < 0 || taps > 6 {
			p.r.Fatalf("%s: nothing follows from %v on: %s", stored.Game, controls, on.Text)
		}
		on = p.answer(p.send(p.clicking(on, controls[i].id, controls[i].value)))
		controls = on.controls()
	}
}

// abandon leaves the tables to their clocks. Each must end, with a record that verifies.
func (r *room) abandon(tables []fixtureTable) {
	r.pass(90 * day)
	for _, stored := range tables {
		record := r.person("Reader").in(stored.Channel).record()
		r.equal(stored.Game+": whether it has ended, and its faults", []any{record.Finished, r.verifies(record)}, "[true <nil>]")
	}
}
