package commands_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/gametest"
	"spelbord/games/table"
	"spelbord/store"
)

// cup is a tournament in channel 10. Its first person is the organiser.
type cup struct {
	*room
	people  []*person
	names   map[string]string // of the threads
	refusal chat.Receipt      // if set, what Discord says to a new thread
}

type cupRecord struct {
	Name, Game, Format string
	Finished           bool
	Stopped            bool `json:"ended_early"`
	Players            []cupPlayer
	Games              []cupGame
}

type cupPlayer struct {
	ID, Name         string
	Place            int
	Points, Buchholz float64
	SonnebornBerger  float64 `json:"sonneborn_berger"`
	Withdrawn        bool
}

type cupGame struct {
	Round   int
	Players []string
	Table   uint64
	Channel string
	Points  []float64
	Forfeit bool
}

func newCup(t *testing.T, players int) *cup {
	c := &cup{room: newRoom(t), names: map[string]string{}}
	c.threads = func(d *chat.Delivery) chat.Receipt {
		if c.refusal.Failure != chat.Delivered {
			return c.refusal
		}
		id, _ := c.OpenThread(t.Context(), d.Channel, "")
		c.names[id] = d.Thread.Name
		return chat.Receipt{Thread: id}
	}
	for i := range players {
		c.people = append(c.people, c.person(fmt.Sprint("P", i)))
	}
	t.Cleanup(func() { c.checkStore() })
	return c
}

func (c *cup) checkStore() {
	c.stop()
	findings, err := store.Check(context.Background(), c.dir, store.Options{}, func(name string) (games.Game, bool) {
		entry, found := catalog.Find(name)
		return entry.Game, found
	})
	if err != nil || findings.Count > 0 {
		c.Errorf("the database has faults: %v, %v", findings.Problems, err)
	}
	c.start()
}

// open opens a sign-up, and has everybody join.
func (c *cup) open(game string, options ...any) *cup {
	c.Helper()
	c.says(c.people[0].run("tournament new "+game, append([]any{"name", "Winter"}, options...)...), "sign-up is open")
	for _, p := range c.people {
		c.says(p.press("Join"), "signed up")
	}
	return c
}

func (c *cup) begin(game string, options ...any) *cup {
	c.Helper()
	c.open(game, options...).do("tournament start", "has started")
	return c
}

// do runs a command as the organiser, and lets all that follows happen.
func (c *cup) do(command, answer string, options ...any) {
	c.Helper()
	c.says(c.people[0].run(command, options...), answer)
	c.quiet()
}

// quiet waits until nothing more happens without time passing.
func (c *cup) quiet() {
	for next := c.work(); next != 0 && next <= table.At(c.now()); {
		next = c.work()
	}
	c.work()
}

func (c *cup) live() *posted { return c.people[0].board() }

func (c *cup) file(format string) []byte {
	c.Helper()
	answer := c.people[0].run("tournament standings", "format", format)
	if len(answer.Files) != 1 {
		c.Fatalf("no file: %s", answer.Text)
	}
	return answer.Files[0].Data
}

func (c *cup) record() (record cupRecord) {
	c.Helper()
	if err := json.Unmarshal(c.file("json"), &record); err != nil {
		c.Fatal(err)
	}
	return record
}

func (c *cup) running() []cupGame {
	return slices.DeleteFunc(c.record().Games, func(g cupGame) bool { return g.Channel == "" || g.Points != nil })
}

// at gives the person of a seat, in the game's thread.
func (c *cup) at(g cupGame, seat int) *person {
	i := slices.IndexFunc(c.people, func(p *person) bool { return p.User.ID == g.Players[seat] })
	if i < 0 {
		return nil
	}
	p := c.people[i].in(g.Channel)
	p.Parent = "10"
	return p
}

func (c *cup) resign(p *person) {
	c.Helper()
	asked := p.run("resign")
	for _, row := range asked.Rows {
		for _, button := range row.Buttons {
			if button.Style == chat.Danger && strings.HasPrefix(button.ID, "resign") {
				p.forge(button.ID, "")
				c.quiet()
				return
			}
		}
	}
	c.Fatalf("cannot resign: %s", asked.words())
}

func (c *cup) draw(g cupGame) {
	c.at(g, 0).run("offer", "what", "draw")
	c.at(g, 1).run("offer", "what", "draw")
	c.quiet()
}

// playOut has the person who signed up later resign each game.
func (c *cup) playOut() cupRecord {
	c.Helper()
	for games := c.running(); len(games) > 0; games = c.running() {
		loser := c.at(games[0], 1)
		if first := c.at(games[0], 0); loser == nil || first != nil && first.User.ID > loser.User.ID {
			loser = first
		}
		c.resign(loser)
	}
	record := c.record()
	c.equal("finished", record.Finished, true)
	return record
}

func (r cupRecord) places() (places []string) {
	for _, p := range r.Players {
		places = append(places, fmt.Sprint(p.Place, " ", p.Name, " ", p.Points))
	}
	return places
}

func TestAKnockoutRunsItselfFromSignUpToTheNextSeason(t *testing.T) {
	c := newCup(t, 5).open("chess", "pace", "1d")
	c.says(c.live(), "Winter", "Knockout", "1 day", "3 rounds", "**about 50 days** if everybody moves 3 times a day", "one round takes 100 days", "P4", "[Join]", "[Leave]")
	c.says(c.people[1].press("Start"), "organiser")
	c.do("tournament start", "has started")

	// The three best have byes, and two of them can play their second round at once.
	games := c.running()
	c.equal("the running games", len(games), 2)
	first := games[0]
	c.equal("the thread", c.names[first.Channel], fmt.Sprint("Round 1 · P3 – P4 · Chess no. ", first.Table))
	c.equal("the pings", []int{c.pingsOf(c.people[3], ""), c.pingsOf(c.people[4], "")}, []int{1, 1})
	c.says(c.live(), "Round 1 of 3", "<#"+first.Channel+">", "<#"+games[1].Channel+">")
	c.says(c.at(first, 0).board(), "Winter, round 1", "rated")
	c.says(c.people[3].run("games"), "<#"+first.Channel+">")
	c.says(c.at(first, 1).run("tournament standings"), "P3 – P4", "P0 has a bye")
	if alt := c.live().Files[0].Alt; !strings.Contains(alt, "P3 – P4") {
		t.Errorf("the alt text is %q", alt)
	}
	c.says(c.people[0].run("play fia"), "!busy") // The channel's own table is still free.
	c.people[0].click(c.people[0].run("resign"), "Leave")

	c.draw(first)
	replay := c.running()[1]
	c.equal("the replay's seats", replay.Players, []string{first.Players[1], first.Players[0]})
	c.equal("the places", c.playOut().places(), []string{"1 P0 3", "2 P1 2", "3 P2 1", "3 P3 1.5", "5 P4 0.5"})
	c.says(c.live(), "🥇 **P0**", "🥈 **P1**", "🥉 **P2 and P3**")
	c.equal("the picture", c.live().Files[0].Name, "podium.png")
	c.equal("the channel's messages, with the closed lobby", len(c.channels["10"]), 2)
	c.says(c.at(first, 0).board(), "![Rematch]")
	c.says(c.at(first, 0).forge(fmt.Sprint("rematch:", first.Table, ":0:"), ""), "no rematch")
	c.says(c.people[0].run("stats"), "Titles won: 1 (Winter)")
	c.says(c.people[1].run("stats"), "!Titles won")

	podium := c.live()
	c.people[2].click(podium, "Next season")
	c.says(c.live(), "Winter 2", "Knockout", "1 day", "Nobody has joined")
	c.says(c.people[1].click(podium, "Next season"), "already has a tournament")
	c.says(c.people[1].click(podium, "Standings"), "**Winter**")

	// The second season is seeded by the ratings that the first gave.
	for _, i := range []int{4, 1, 0} {
		c.people[i].run("tournament join")
	}
	c.people[2].run("tournament start")
	c.equal("who has the bye", c.record().Games[0].Players, []string{c.people[0].User.ID})
}

func TestEveryGameAndFormatIsPlayedOutWithComputers(t *testing.T) {
	for i, entry := range catalog.All() {
		game, format := entry.Spec().Name, []string{"knockout", "league", "swiss"}[i%3]
		t.Run(game, func(t *testing.T) {
			c := newCup(t, 1)
			c.people[0].Locale = "en-GB"
			c.begin(game, "format", format, "computers", 3, "level", "easy")
			for range 50 {
				if games := c.running(); len(games) > 0 {
					c.resign(c.at(games[0], slices.Index(games[0].Players, c.people[0].User.ID)))
				}
				c.quiet()
			}
			record := c.record()
			c.equal("finished", record.Finished, true)
			threads := 0
			for _, g := range record.Games {
				if own := slices.Contains(g.Players, c.people[0].User.ID); own {
					threads++
				} else if played, _ := c.host.Numbered(g.Table); g.Channel != "" || g.Forfeit || played.Cut || played.Log.Len() < 4 {
					t.Errorf("%+v was not played out unseen", g)
				}
			}
			c.equal("the threads", len(c.names), threads)
			c.equal("the channels with messages", len(c.channels), threads+1)
		})
	}
}

func TestALeagueGameOpensWhenBothAreFree(t *testing.T) {
	c := newCup(t, 6).begin("chess", "format", "league", "rated", false)
	games := c.running() // 1-6, 2-5 and 3-4
	c.says(c.at(games[0], 0).board(), "![Hint]")
	c.says(c.at(games[0], 0).forge(fmt.Sprint("hint:", games[0].Table, ":0:"), ""), "tournaments")
	c.says(c.at(games[0], 0).run("offer", "what", "abort"), "cannot be called off")
	c.resign(c.at(games[0], 1))
	c.equal("the running games", len(c.running()), 2)
	c.resign(c.at(games[1], 1))
	next := c.running()[1]
	c.equal("the early game", fmt.Sprint(next.Round, next.Players), fmt.Sprint(2, []string{c.people[0].User.ID, c.people[1].User.ID}))
	c.equal("the places", c.playOut().places(), []string{"1 P0 5", "2 P1 4", "3 P2 3", "4 P3 2", "5 P4 1", "6 P5 0"})
	c.equal("the channel's messages", len(c.channels["10"]), 1)
}

func TestASignUpWaitsForItsTimeAndItsPlayers(t *testing.T) {
	c := newCup(t, 2).open("fia", "starts", "in 2h", "pieces", 2)
	c.says(c.live(), fmt.Sprintf("<t:%d:F>", c.now().Add(2*time.Hour).Unix()), "pieces: 2")
	c.do("tournament start", "too few players")
	c.pass(3 * time.Hour)
	c.says(c.live(), "too few players")
	c.equal("the organiser's pings", c.pingsOf(c.people[0], "too few"), 1)
	c.restart(time.Minute)
	c.person("Late").run("tournament join")
	c.quiet()
	c.says(c.live(), "Round 1 of 2")
	c.says(c.person("Later").run("tournament join"), "already started")

	other := c.people[0].in("11")
	other.run("tournament new chess", "name", "Idle")
	c.pass(30*day + time.Hour)
	c.says(other.board(), "no game was played", "![Join]")
	c.pass(day)
	c.says(other.run("tournament standings"), "no such tournament")
}

func TestAnOnlookerSeesALongSignUpFromItsFirstPage(t *testing.T) {
	c := newCup(t, 17).open("chess")
	c.says(c.person("Ann").run("tournament standings"), "P0", "P15", "!P16", "[Next")
	c.says(c.people[16].run("tournament standings"), "P16", "!P15")
}

func TestWhatCannotBeATournamentIsRefused(t *testing.T) {
	c := newCup(t, 4)
	ann := c.people[0]
	for refusal, options := range map[string][]any{
		"needs a name": {"name", " \u200b"}, "Only a Swiss": {"format", "league", "rounds", 3}, "0 to 7": {"computers", 8},
		"soon": {"pace", "soon"}, "1 to 20": {"rounds", 21}, "nowhere": {"deck", "nowhere"},
	} {
		c.says(ann.run("tournament new timeline", append([]any{"name", "X"}, options...)...), refusal)
	}
	thread, lacking := ann.in("99"), ann.in("10")
	thread.Parent, lacking.Lacks = "10", []chat.Permission{chat.CreateThreads}
	c.says(thread.run("tournament new chess", "name", "X"), "not in a thread")
	c.says(lacking.run("tournament new chess", "name", "X"), "Create Public Threads")

	c.open("chess", "format", "swiss", "rounds", 4).do("tournament start", "cannot be paired for 4 rounds")
	c.says(ann.run("tournament join"), "already signed up")
	c.says(ann.in("11").click(c.live(), "Join"), "no such tournament")
	c.says(ann.run("tournament standings", "format", "pgn"), "not started")
	c.equal("the sign-up's players", len(c.record().Players), 4)

	league := ann.in("11")
	league.run("tournament new domino", "name", "Full", "format", "league", "computers", 7)
	for i := range 14 {
		c.says(c.person("X").in("11").run("tournament join"), map[bool]string{true: "signed up", false: "takes 20"}[i < 13])
	}
	c.says(league.run("tournament standings", "format", "pgn"), "only for chess")
	for channel := 12; channel <= 20; channel++ {
		c.says(ann.in(fmt.Sprint(channel)).run("tournament new chess", "name", "X"), map[bool]string{true: "is open", false: "already has 10"}[channel < 20])
	}
	c.do("tournament end", "ended")

	manager := c.person("Boss")
	manager.Manages = true
	manager.run("server", "organisers", "77")
	c.says(ann.run("tournament new chess", "name", "X"), "<@&77>")
	ann.Roles = []string{"77"}
	c.says(ann.run("tournament new chess", "name", "X"), "is open")
	c.says(manager.run("tournament end"), "ended")
}

func TestOnlyOptionsForTwoSeatsAreOffered(t *testing.T) {
	r := newRoom(t)
	all := r.service.Commands()
	offered := map[string]bool{}
	for _, game := range all[slices.IndexFunc(all, func(c chat.Command) bool { return c.Name.English == "tournament" })].Subcommands[0].Subcommands {
		for _, option := range game.Options {
			offered[game.Name.English+" "+option.Name.English] = true
		}
	}
	for option, want := range map[string]bool{
		"chess fen": true, "backgammon match": true, "backgammon cube": true, "domino target": true, "domino ending": true, "timeline deck": true,
		"timeline tie": true, "chess side": false, "timeline mode": false, "timeline teams": false, "timeline hosted": false, "timeline scoring": false,
	} {
		r.equal(option, offered[option], want)
	}
}

func TestTheOrganisersActsAreAnnounced(t *testing.T) {
	c := newCup(t, 4).begin("chess", "format", "swiss")
	games, who := c.running(), "<@"+c.people[0].User.ID+">"
	lastNews := func() *posted {
		news := slices.DeleteFunc(slices.Clone(c.channels["10"]), func(p *posted) bool { return p.board })
		return news[len(news)-1]
	}
	for _, command := range []string{"tournament result", "tournament remove", "tournament end"} {
		c.says(c.people[1].run(command, "table", games[0].Table, "winner", "draw", "player", c.people[2]), "organiser")
	}
	c.equal("the suggested winners", len(c.people[0].suggest("tournament result", "table", "")), 2)
	c.do("tournament result", "Name the winner", "table", games[0].Table, "winner", "P1")
	c.do("tournament result", "no game with that number", "table", 999, "winner", "draw")
	for _, winner := range []string{"draw", "<@" + games[0].Players[1] + ">", "1/2-1/2", "p0", games[0].Players[1], "1-0"} {
		c.do("tournament result", "is set", "table", games[0].Table, "winner", winner)
	}
	c.says(lastNews(), who, "P0 – P2 **1–0**")
	c.says(c.at(games[0], 0).board(), "The organiser ended the game", "!rated")

	// By taps alone.
	organiser := c.people[0]
	organiser.click(organiser.click(organiser.press("Organise"), fmt.Sprint(games[1].Table, " ·")), "Remove P3")
	c.quiet()
	c.says(lastNews(), who, "removed <@"+c.people[3].User.ID+">")
	second := c.record().Games[2:]
	c.equal("the second round", fmt.Sprint(len(second), second[1].Players), fmt.Sprint(2, []string{c.people[2].User.ID}))

	// A correction leaves the pairings alone, and after the end it moves the title.
	c.do("tournament result", "is set", "table", games[0].Table, "winner", "draw")
	c.equal("the second round", c.record().Games[2:], second)
	c.playOut()
	c.says(c.people[0].run("stats"), "Titles won: 1")
	c.do("tournament result", "is set", "table", second[0].Table, "winner", "P1")
	c.says(c.live(), "🥇 **P1**")
	c.says(c.people[0].run("stats"), "!Titles won")

	c.begin("chess")
	games = c.running()
	organiser.click(organiser.click(organiser.press("Organise"), "End"), "End")
	c.says(lastNews(), who, "ended the tournament")
	c.says(c.live(), "has no winner", "[Next season]")
	c.equal("the games' phase", c.at(games[1], 0).table().Phase, table.Over)
	c.says(c.people[0].run("stats"), "!Titles won")
}

func TestNamesStayTextInEveryFormOfATournament(t *testing.T) {
	c := newCup(t, 17)
	for i, p := range c.people {
		p.User.Name = []string{`=HYPERLINK("x")`, "@everyone <@1> **b**", `"]\ [Event "x`, strings.Repeat("_", 32), "李小龍", strings.Repeat("😀", 32)}[i%6]
	}
	for _, format := range []string{"league", "swiss", "knockout"} {
		c.begin("chess", "name", `@here "Cup" \ *x*`, "format", format)
		for _, locale := range []string{"sv-SE", "no", "en-US"} {
			c.people[16].Locale = locale
			page := c.people[16].run("tournament standings")
			c.says(page, "!@everyone", "!@here", "! <@1>", "! **b**", "!\n…")
			if len(page.Files) != 1 || len([]rune(page.Files[0].Alt)) > 1024 {
				t.Errorf("%s has no picture, or too long an alt text", format)
			}
		}
		c.says(c.people[0].click(c.people[0].forge(strings.Replace(c.live().Rows[0].Buttons[0].ID, "show", "page", 1), ""), "‹"), "[Next")
		if format != "knockout" {
			c.do("tournament end", "ended")
		}
	}
	for _, name := range c.names {
		if len([]rune(name)) > 100 {
			t.Errorf("the thread's name %q is too long", name)
		}
	}
	games := c.running()
	alternate(c.at(games[0], 0), c.at(games[0], 1), "f3 e5 g4 Qh4")
	c.do("tournament result", "is set", "table", games[1].Table, "winner", "0-1")
	c.playOut()

	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(c.file("csv"), []byte("\ufeff")))).ReadAll()
	c.equal("the CSV", fmt.Sprint(len(rows), err, rows[1][2]), fmt.Sprint(18, nil, `'=HYPERLINK("x")`))

	pgn := c.file("pgn")
	c.equal("the games with the tournament's Event", strings.Count(string(pgn), `[Event "@here \"Cup\" \\ *x*"]`), 16)
	c.equal("the finals, and the games without a result", []int{bytes.Count(pgn, []byte(`[Round "5"]`)), bytes.Count(pgn, []byte(`[Result "*"]`))}, []int{1, 0})
	path := filepath.Join(t.TempDir(), "cup.pgn")
	if err := os.WriteFile(path, pgn, 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints bytes.Buffer
	extract := exec.CommandContext(t.Context(), gametest.Program(t, "pgn-extract"), "-s", path)
	extract.Stderr = &complaints
	accepted, err := extract.Output()
	c.equal("what pgn-extract says", fmt.Sprint(bytes.Count(accepted, []byte("[Round ")), err, complaints.String()), fmt.Sprint(16, nil, ""))
}

func TestHelpLeadsToATournamentByTaps(t *testing.T) {
	c := newCup(t, 1)
	ann := c.people[0]
	ann.click(ann.click(ann.run("help"), "Tournament"), "Chess")
	ann.press("Join")
	panel := ann.click(ann.click(ann.press("Organise"), "Add computer"), "Add computer")
	c.says(c.live(), "Chess cup", "P0 and 2 computers")
	ann.press("Leave")
	c.says(ann.click(panel, "Start"), "too few")
}
