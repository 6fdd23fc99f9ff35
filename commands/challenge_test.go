package commands_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
)

// classDeck gives server 1 a deck called Class, whose events have some padding.
func (r *room) classDeck(count int, padding string) (cards []games.Card) {
	for id := range count {
		cards = append(cards, games.Card{ID: id, Year: 1700 + 3*id, Text: map[string]string{"": fmt.Sprintf("=Event %c%s", 'A'+id, padding)}, Note: padding})
	}
	if _, err := r.host.AddDeck("1", "Class", cards); err != nil {
		r.Fatal(err)
	}
	return cards
}

func (r *room) csvOf(m *posted) [][]string {
	r.Helper()
	r.equal("files with "+m.Text, len(m.Files), 1)
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(m.Files[0].Data, []byte("\ufeff")))).ReadAll()
	if err != nil {
		r.Fatal(err)
	}
	return rows
}

func TestAChallengeFromItsPostToItsAnswers(t *testing.T) {
	r := newRoom(t)
	cards := r.classDeck(12, "")
	teacher, ann, bo, cy := r.person("Teacher"), r.person("Ann"), r.person("=Bo"), r.person("Cy")
	r.says(ann.run("help"), "/challenge new")
	r.says(ann.run("challenge play"), "no challenge")
	r.equal("decks", teacher.suggest("challenge new", "deck", "cl"), []string{"Class"})
	r.says(teacher.run("challenge new", "deck", "class"), "9 cards", fmt.Sprintf("<t:%d:F>", r.now().Add(7*day).Unix()))
	post := r.lastPost()
	r.says(post, "Challenge · Class", "Teacher", "!Event")
	if err := r.host.RemoveDeck("1", "Class"); err != nil {
		t.Fatal(err)
	}

	end, asked := ann.playOut(ann.click(post, "Play"), cards, 4)
	r.says(end, "7 of 8 right", "!played")
	r.says(ann.click(post, "Play"), "7 of 8 right")
	m := bo.tapGap(bo.run("challenge play"), cards, false)
	r.restart(time.Hour)
	r.equal("the card after a break", bo.run("challenge play").asked(), m.asked())
	bo.playOut(m, cards, 3)
	unfinished := cy.tapGap(cy.run("challenge play"), cards, true)

	r.says(bo.run("challenge results"), "🥇 Ann · 7", "🥈 =Bo · 6", "**You** have 6 of 8, in place 2", "!Hardest", "!CSV")
	r.says(bo.run("challenge results", "format", "csv"), "maker")
	r.says(bo.forge("challengeresults:0:0:close", ""), "maker")
	r.says(bo.in("11").click(post, "Play"), "no longer has")
	r.says(teacher.run("challenge results"), "Card 6 · 0 of 2 right", "!Event")
	r.equal("a column while the maker may still play", r.csvOf(teacher.run("challenge results", "format", "csv"))[0][6], "Card 2")
	r.equal("public messages", len(r.channels["10"]), 1)

	r.pass(7 * day)
	r.equal("public messages", len(r.channels["10"]), 2)
	r.says(r.lastPost(), append(asked, "🥇 Ann · 7", "🥉 Cy · 1 point")...)
	r.equal("pings", len(r.pings), 0)
	r.says(cy.tapGap(unfinished, cards, true), "closed", "**You** have 1 of 8")
	r.says(r.person("Late").click(post, "Play"), "closed", "!Card 2")
	results := teacher.click(r.lastPost(), "Results")
	r.says(results, asked[4]+" · 0 of 2 right")
	rows := r.csvOf(teacher.click(results, "Download CSV"))
	r.equal("the header", rows[0][:4], "[place id name score]")
	r.equal("a card's column", strings.HasPrefix(rows[0][6], "Card 2: "+asked[0]+" (17"), true)
	r.equal("rows", len(rows), 4)
	r.equal("Bo's row", strings.Join(rows[2], ","), "2,"+bo.User.ID+",'=Bo,6,true,,0,1,1,1,0,1,1,1")
	r.equal("Cy's row", strings.Join(rows[3], ","), "3,"+cy.User.ID+",Cy,1,false,,1,,,,,,,")
	whole := r.managerOf("1").run("challenge results", "format", "csv")
	r.csvOf(whole)
	teacher.FileLimit = len(whole.Files[0].Data) - 1
	cut := teacher.run("challenge results", "format", "csv")
	r.says(cut, fmt.Sprintf("only the best %d.", len(r.csvOf(cut))-1))
	r.equal("the cut file fits", len(cut.Files[0].Data) <= teacher.FileLimit, true)

	r.pass(90 * day)
	r.says(teacher.click(post, "Results"), "90 days")
	for _, text := range []string{"challenge", "puzzle_", ann.User.ID, teacher.User.ID} {
		r.equal(text+" is stored", r.storedAnywhere(text), false)
	}
}

func TestTheLongestChallengeFitsItsMessages(t *testing.T) {
	r := newRoom(t)
	cards := r.classDeck(30, strings.Repeat("*_", 95))
	r.person("Teacher").run("challenge new", "deck", "Class", "cards", 30, "until", "1 day")
	for i := range 14 {
		p := r.person(strings.Repeat("_", 32))
		p.Lacks = []chat.Permission{chat.AttachFiles}
		m := p.run("challenge play")
		for m.asked() != "" {
			m = p.run("challenge play", "move", p.suggest("challenge play", "move", "")[i%2])
		}
		r.says(m, "of 29 right", "**1700**", "**1787**", "closes")
	}
	r.pass(day)
	all := ""
	for _, m := range r.channels["10"][1:] {
		all += m.Text
	}
	for _, card := range cards {
		r.equal("the answers have "+card.In(""), strings.Contains(all, render.Escape(card.In(""))), true)
	}
	r.says(r.lastPost(), "14 players", "🥇")
}

func TestAChallengeRefusesBadInput(t *testing.T) {
	r := newRoom(t)
	r.classDeck(5, "")
	ann := r.person("Ann")
	for want, options := range map[string][]any{
		"from 2 to 30": {"cards", 31}, "2 to 30": {"cards", 1}, "has only 5": {"deck", "Class", "cards", 6}, "no deck called": {"deck", "Nope"},
		"not a time to close at": {"until", "whenever"}, "already passed": {"until", "2020-01-01"}, "at least 1 minute": {"until", "now"},
		"more than a year": {"until", "400 days"},
	} {
		r.says(ann.run("challenge new", options...), want)
	}
	r.says(ann.onServer("").run("challenge new"), "server")
	r.equal("posts", len(r.channels["10"]), 0)

	r.setZone("1", "Europe/Oslo")
	friday := time.Date(2030, 3, 8, 22, 59, 0, 0, time.UTC)
	r.says(ann.run("challenge new", "deck", "Class", "until", "friday"), "5 cards", fmt.Sprint(friday.Unix()), "Europe/Oslo")
	for range 9 {
		ann.run("challenge new")
	}
	r.says(ann.run("challenge new"), "10 open challenges")
	r.says(ann.click(ann.click(ann.run("challenge results"), "Close early"), "Close it"), "closed")
	r.says(r.lastPost(), "the answers", "Nobody has played")
	r.says(ann.run("challenge new"), "9 cards")

	r.managerOf("1").run("server", "organisers", "77")
	bo := r.person("Bo")
	r.says(bo.run("challenge new"), "<@&77>")
	r.says(bo.run("challenge play"), "Card 2 of 9")
	bo.Roles = []string{"77"}
	r.says(bo.run("challenge new"), "9 cards")
}

func TestAChallengeAndPrivacy(t *testing.T) {
	r := newRoom(t)
	teacher, ann := r.person("Teacherina"), r.person("Annastina")
	teacher.run("challenge new", "cards", 3)
	ann.playOut(ann.run("challenge play"), deck.BuiltIn())
	r.says(ann.run("privacy"), "made or played: 1")
	r.equal("the run is exported", bytes.Contains(ann.forge("privacy:0:0:export", "").Files[0].Data, []byte(`"score": 2`)), true)

	ann.deleteData()
	teacher.deleteData()
	for _, text := range []string{ann.User.ID, teacher.User.ID, "Annastina", "Teacherina"} {
		r.equal(text+" is stored", r.storedAnywhere(text), false)
	}
	r.says(ann.run("challenge play"), "everybody gets one run")
	r.says(teacher.run("challenge results"), "Nobody has played", "!CSV")
	bo := r.person("Bo")
	bo.run("challenge play")
	r.pass(7 * day)
	r.equal("a marker is stored", r.storedAnywhere("challenge_markers"), false)

	r.service.GuildLeft("1")
	r.pass(90 * day)
	r.equal("a player of a purged server is stored", r.storedAnywhere(bo.User.ID), false)
}
