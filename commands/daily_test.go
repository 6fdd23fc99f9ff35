package commands_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/store"
)

var askedCard = regexp.MustCompile(`(?m)^> \*\*(.*)\*\*$`)

// asked is the card that a private message asks about, or empty.
func (m *posted) asked() string {
	if found := askedCard.FindStringSubmatch(m.Text); found != nil {
		return found[1]
	}
	return ""
}

// tapGap taps the gap where the card belongs, or one where it does not.
func (p *person) tapGap(m *posted, cards []games.Card, right bool) *posted {
	p.r.Helper()
	i := slices.IndexFunc(cards, func(card games.Card) bool { return render.Escape(card.In("en")) == m.asked() })
	if i < 0 {
		p.r.Fatalf("no card is asked about in:\n%s", m.words())
	}
	gaps, at := m.controls(), 0
	earlierYear := regexp.MustCompile(`(\d+)( BC)?`)
	for j, gap := range gaps[1:] {
		from := earlierYear.FindStringSubmatch(gap.value)
		var earlier int
		_, _ = fmt.Sscan(from[1], &earlier)
		if from[2] != "" {
			earlier = -earlier
		}
		if earlier <= cards[i].Year {
			at = j + 1
		}
	}
	if !right {
		at = (at + 1) % len(gaps)
	}
	return p.answer(p.send(p.clicking(m, gaps[at].id, gaps[at].value)))
}

// playOut plays to the end, missing the questions of some numbers from 0. It gives the end, and the cards that were asked.
func (p *person) playOut(m *posted, cards []games.Card, misses ...int) (end *posted, asked []string) {
	p.r.Helper()
	for m.asked() != "" {
		asked = append(asked, m.asked())
		m = p.tapGap(m, cards, !slices.Contains(misses, len(asked)-1))
	}
	return m, asked
}

func (p *person) playDaily(misses ...int) *posted {
	p.r.Helper()
	end, _ := p.playOut(p.run("daily"), deck.BuiltIn(), misses...)
	return end
}

// onServer is the same person in a channel of another server, or in their direct messages.
func (p *person) onServer(guild string) *person {
	moved := p.in(guild + "0")
	if moved.Guild = guild; guild == "" {
		moved.Channel = p.User.ID
	}
	return moved
}

func (r *room) managerOf(guild string) *person {
	manager := r.person("Max").onServer(guild)
	manager.Manages = true
	return manager
}

func (r *room) setZone(guild, zone string) {
	r.says(r.managerOf(guild).run("server", "timezone", zone), zone)
}

func (r *room) storedAnywhere(text string) bool { return bytes.Contains(r.storedData(), []byte(text)) }

// storedData is a backup of the database, which has none of what was deleted. It also checks the database.
func (r *room) storedData() []byte {
	r.Helper()
	r.service.Disconnected(r.now())
	r.stop()
	defer r.start()
	findings, err := store.Check(r.Context(), r.dir, store.Options{}, nil)
	if err != nil || findings.Count > 0 {
		r.Fatal(err, findings.Problems)
	}
	copied := filepath.Join(r.TempDir(), "copy.db")
	if _, err := store.Backup(r.Context(), r.dir, copied, store.Options{}); err != nil {
		r.Fatal(err)
	}
	data, err := os.ReadFile(copied)
	if err != nil {
		r.Fatal(err)
	}
	return data
}

func TestTheDailyIsTheSameForAllAndEndsWithTheServersResults(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess() // An open table is in nobody's way.
	before := len(r.channels["10"])
	first := ann.click(ann.run("help"), "Daily challenge")
	r.says(first, "Daily timeline · 4 March", "Card 2 of 9")
	r.equal("pictures", len(first.Files), 1)
	end, asked := ann.playOut(first, deck.BuiltIn(), 2)
	r.says(end, "7 of 8 right", "Streak: 1 day", "[Share]", " · 0/1")
	r.equal("pictures beside the list", len(end.Files), 0)

	r.restart(time.Minute)
	bo.run("settings", "text_boards", true)
	end, same := bo.playOut(bo.run("daily"), deck.BuiltIn(), 0, 2)
	r.equal("Bo's cards", same, asked)
	r.says(end, "6 of 8 right", "2 have played", asked[0]+" · 1/2", asked[1]+" · 2/2", asked[2]+" · 0/2")
	r.equal("public messages", len(r.channels["10"]), before)

	direct := r.person("Cy").onServer("")
	end, same = direct.playOut(direct.run("daily", "game", "timeline"), deck.BuiltIn())
	r.equal("the cards in a direct message", same, asked)
	r.says(end, "8 of 8 right", "!on this server")
}

func TestTheCardsFollowFromTheBotsSecretAlone(t *testing.T) {
	// onTheNinth gives the cards of 9 March, on a bot with some entropy that first dealt on the 4th.
	onTheNinth := func(r *room, seed byte, wait func(time.Duration)) string {
		r.entropy.Seed([32]byte{seed})
		r.person("Ann").run("daily")
		wait(5 * day)
		return r.person("Bo").run("daily").Text
	}
	var running, restored, other string
	t.Run("bots", func(t *testing.T) {
		t.Run("running", func(t *testing.T) { r := newRoom(t); running = onTheNinth(r, 1, r.pass) })
		t.Run("restored from the 4th", func(t *testing.T) { r := newRoom(t); restored = onTheNinth(r, 1, r.restart) })
		t.Run("other", func(t *testing.T) { r := newRoom(t); other = onTheNinth(r, 2, r.pass) })
	})
	if running != restored || running == other {
		t.Errorf("the running bot asks\n%s\nthe restored one\n%s\nand another\n%s", running, restored, other)
	}
}

// An upgrade cannot change what is stored whole.
func TestADatesCardsAreStoredWhenItBeginsAnywhere(t *testing.T) {
	r := newRoom(t)
	r.setZone("2", "Pacific/Kiritimati")
	r.person("Ann").run("daily")
	stored := func() (texts []string) {
		data := r.storedData()
		for _, card := range deck.BuiltIn() {
			if bytes.Contains(data, []byte(card.In("en"))) {
				texts = append(texts, render.Escape(card.In("en")))
			}
		}
		return texts
	}
	r.pass(22*time.Hour - time.Second)
	before := stored()
	r.pass(time.Second)
	after, asked := stored(), r.person("Kiri").onServer("2").run("daily").asked()
	r.equal("the card is stored before and after", []bool{slices.Contains(before, asked), slices.Contains(after, asked)}, "[false true]")
}

func TestCardsThatThePictureCannotDrawAreListedAsText(t *testing.T) {
	r := newRoom(t)
	r.classDeck(3, " 明治維新")
	ann := r.person("Ann")
	ann.run("challenge new", "deck", "Class")
	ann.run("challenge play")
	m := ann.run("challenge play", "move", "first")
	r.says(m, "Event A 明治維新", "Event B 明治維新", "Event C 明治維新")
	r.equal("pictures", len(m.Files), 0)
}

func TestTheDailyByTextAndWithoutPictures(t *testing.T) {
	r := newRoom(t)
	for _, locale := range []string{"en-US", "sv-SE", "no"} {
		ann := r.person("Ann")
		ann.Locale, ann.Lacks = locale, []chat.Permission{chat.AttachFiles}
		r.equal("suggestions before the run", ann.suggest("daily", "move", ""), []string{})
		m := ann.run("daily", "move", "1")
		r.says(m, " 2 ", "!✅", "!❌")
		r.says(ann.run("daily", "move", "@everyone"), "⚠️", m.asked(), "!@everyone")
		for card := range 8 {
			request := ann.command("daily", "move", "")
			request.Kind, request.Focused = chat.Suggest, "move"
			offered := ann.send(request).Suggestions
			r.equal("gaps", len(offered), card+2)
			for _, s := range offered {
				r.equal("what a label reads as", ann.suggest("daily", "move", s.Label)[0], s.Value)
			}
			m = ann.run("daily", "move", offered[card/2].Label)
			r.says(m, "!⚠️")
			r.equal("pictures", len(m.Files), 0)
		}
		r.says(m, "🔥")
		r.equal("suggestions at the end", ann.suggest("daily", "move", ""), []string{})
	}
}

func TestATapPlacesOneCardOnly(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	m := ann.run("daily")
	for card := range 7 {
		next := ann.tapGap(m, deck.BuiltIn(), true)
		again := ann.tapGap(m, deck.BuiltIn(), false) // the old message, as on a second device
		r.says(again, "already answered", fmt.Sprintf("Card %d of 9", card+3), "!❌")
		if len(next.Rows) != 1 || next.Rows[0].Menu == nil {
			t.Errorf("a double tap could land on a button of card %d", card+3)
		}
		m = next
	}
}

func TestOneRunCountsOnEachServerThatIsAsked(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	m := ann.tapGap(ann.run("daily"), deck.BuiltIn(), false)
	r.equal("the card on a second server", ann.onServer("2").run("daily").asked(), m.asked())
	ann.onServer("").playDaily()
	for range 2 {
		r.says(ann.onServer("3").run("daily"), "7 of 8 right", "One has played")
	}
	for server, played := range map[string]string{"1": "2 have played", "2": "2 have played", "3": "2 have played", "4": "One has played"} {
		r.says(r.person("Bo").onServer(server).playDaily(), played)
	}
	r.says(ann.click(ann.onServer("3").run("daily"), "Leaderboard"), "Ann", "7", "!14")
}

func TestNoZoneGivesAnEarlyLookOrASecondRun(t *testing.T) {
	r := newRoom(t)
	r.setZone("2", "Pacific/Kiritimati")
	ann, kiri := r.person("Ann"), r.person("Kiri").onServer("2")
	ann.playDaily()
	tomorrow := kiri.run("daily")
	r.says(tomorrow, "5 March")

	r.says(ann.onServer("2").run("daily"), "· 4 March", "8 of 8", "5 March opens for you", "!"+tomorrow.asked())
	r.equal("suggestions", ann.onServer("2").suggest("daily", "move", ""), []string{})
	ann.run("settings", "timezone", "UTC+14")
	r.says(ann.run("daily"), "· 4 March", "8 of 8")
	r.says(ann.forge("dailymove:21978:0:timeline first", ""), "has closed", "!"+tomorrow.asked())
	r.says(kiri.onServer("").run("daily"), "5 March") // Nor does UTC lead back to the 4th.

	r.pass(12 * time.Hour)
	r.equal("Ann's card at her own midnight", ann.onServer("2").run("daily").asked(), tomorrow.asked())
	r.says(ann.onServer("2").playDaily(), "Streak: 2 days", "One has played")
}

func TestAnEarlierDateOnAServerFurtherWestJoinsTheStreak(t *testing.T) {
	r := newRoom(t)
	r.setZone("1", "America/New_York")
	r.setZone("2", "Pacific/Kiritimati")
	ann := r.person("Ann")
	r.says(ann.onServer("2").playDaily(), "5 March", "Streak: 1 day")
	r.says(ann.playDaily(), "4 March")
	r.says(ann.onServer("2").run("daily"), "Streak: 2 days")
}

func TestDeletingOnesDataGivesNoSecondRun(t *testing.T) {
	r := newRoom(t)
	r.setZone("2", "Pacific/Kiritimati")
	ann, bo := r.person("Annastina"), r.person("Bo")
	first := ann.run("daily")
	ann.click(ann.playDaily(0), "Share")
	r.says(ann.run("privacy"), "Daily challenge", "marker")
	export := string(ann.forge("privacy:0:0:export", "").Files[0].Data)
	for _, part := range []string{`"streak": 1`, `"date": "2030-03-04"`, `"score": 7`, `"name": "Annastina"`} {
		if !strings.Contains(export, part) {
			t.Errorf("the export lacks %s:\n%s", part, export)
		}
	}

	ann.deleteData()
	r.equal("the ID or the name is stored", r.storedAnywhere(ann.User.ID) || r.storedAnywhere("Annastina"), false)
	r.says(ann.run("privacy"), "!Daily challenge")
	r.says(ann.tapGap(first, deck.BuiltIn(), true), "has closed")
	for _, server := range []string{"1", "2", ""} {
		r.says(ann.onServer(server).run("daily"), "everybody gets one run")
	}
	r.says(bo.playDaily(), "One has played")

	r.pass(12 * time.Hour)
	r.says(ann.playDaily(), "5 March", "Streak: 1 day")
	r.equal("a marker is stored", r.storedAnywhere("daily_markers"), true)
	r.pass(12 * time.Hour)
	r.equal("a marker is stored", r.storedAnywhere("daily_markers"), false)
}

func TestMidnightInTheMiddleOfARun(t *testing.T) {
	r := newRoom(t)
	r.pass(12*time.Hour - time.Minute)
	ann, bo, cy := r.person("Ann"), r.person("Bo"), r.person("Cy")
	annsRun, cysRun := ann.tapGap(ann.run("daily"), deck.BuiltIn(), true), cy.run("daily")
	bo.run("daily")

	r.pass(2 * time.Minute)
	end, _ := ann.playOut(annsRun, deck.BuiltIn())
	r.says(end, "4 March", "8 of 8")
	end, _ = ann.playOut(ann.click(end, "Play today’s"), deck.BuiltIn())
	r.says(end, "5 March", "Streak: 2 days")
	r.says(bo.run("daily", "move", bo.suggest("daily", "move", "")[0]), "4 March", "Card 3 of 9")
	r.says(bo.run("daily"), "5 March", "Card 2 of 9")

	r.pass(time.Hour)
	r.says(cy.tapGap(cysRun, deck.BuiltIn(), true), "has closed", "[Play today’s]")
	r.says(cy.run("daily", "move", "1"), "5 March", "Card 2 of 9", "was not used")
}

func TestAStreakSurvivesOnlyDatesThatTheBotWasDownThroughout(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	bo.run("settings", "timezone", "Asia/Tokyo")
	ann.playDaily()
	bo.playDaily()
	r.pass(11 * time.Hour)
	r.restart(26 * time.Hour) // all of 5 March in UTC, but not in Tokyo
	r.restart(time.Minute)
	r.says(ann.playDaily(), "6 March", "Streak: 2 days")
	r.says(bo.playDaily(), "6 March", "Streak: 1 day")

	r.restart(10 * day)
	r.says(ann.playDaily(), "16 March", "Streak: 3 days")
	for length := 4; length < 9; length++ {
		r.pass(day)
		r.says(ann.playDaily(), fmt.Sprintf("Streak: %d days", length))
	}
	r.pass(day)
	ann.run("daily") // An unfinished run does not count.
	r.pass(day)
	r.says(ann.playDaily(), "Streak: 1 day")

	r.pass(4 * day)
	for _, collection := range []string{"daily_players", "puzzle_", "2030-03-"} {
		r.equal(collection+" is stored", r.storedAnywhere(collection), false)
	}
}

func TestALongOutageOfEitherKindBreaksNoStreak(t *testing.T) {
	for name, cutOff := range outagesOfBothKinds() {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann := r.person("Ann")
			ann.playDaily()
			end := cutOff(r)
			r.pass(6 * day) // longer than a broken streak is kept
			end()
			r.says(ann.playDaily(), "10 March", "Streak: 2 days")
			r.pass(2 * day)
			r.says(ann.playDaily(), "Streak: 1 day")
		})
	}
}

func TestAYearOfDatesRepeatsNoCard(t *testing.T) {
	r := newRoom(t)
	ann, seen := r.person("Ann"), map[string]bool{}
	ann.Lacks = []chat.Permission{chat.AttachFiles}
	for range 365 {
		m := ann.run("daily")
		cards := []string{strings.Split(m.Text, "\n")[1]}
		for ; m.asked() != ""; m = ann.run("daily", "move", "1") {
			cards = append(cards, m.asked())
		}
		_, cards[0], _ = strings.Cut(cards[0], "** ")
		for _, card := range cards {
			seen[card] = true
		}
		r.pass(day)
	}
	r.equal("different cards", len(seen), 365*9)
	r.says(ann.playDaily(), "Streak: 366 days")
}

func TestSharingPostsOneLineThatSpoilsNothing(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("@everyone *Ann*"), r.person("Bo")
	ann.run("daily")
	r.says(ann.forge("dailyshare:21977:0:timeline", ""), "Card 2 of 9")
	end := ann.playDaily(7)
	for range 2 {
		r.says(ann.click(end, "Share"), "[Shared]")
	}
	r.equal("posts", len(r.channels["10"]), 1)
	line := r.channels["10"][0]
	r.equal("the line", line.Text, "**@\u200beveryone \\*Ann\\*** · Daily timeline · 4 March · **7/8** ✅✅✅✅✅✅✅❌")
	r.equal("pings", len(r.pings), 0)
	r.says(bo.click(line, "Play"), "4 March", "Card 2 of 9")
	r.says(ann.click(line, "Play"), "7 of 8")
	r.pass(day)
	r.says(ann.click(line, "Play"), "5 March", "Card 2 of 9")

	closed, muted := ann.in("11"), ann.in("12")
	closed.Lacks, muted.Muted = []chat.Permission{chat.SendMessages}, true
	r.says(closed.click(end, "Share"), "Send Messages")
	refusal := muted.send(muted.clickingLabel(end, "Share"))
	r.says(muted.answer(refusal), "cannot share")
	r.equal("the refusal takes the run's place", refusal.Replace, false)
	r.equal("posts where Ann may not write", len(r.channels["12"]), 0)
}
