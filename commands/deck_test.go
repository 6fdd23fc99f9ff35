package commands_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
)

func (p *person) upload(name, content string) *posted {
	p.Manages, p.r.uploads[name] = true, []byte(content)
	return p.run("deck add", "file", chat.Upload{Name: name, URL: name, Size: len(content)})
}

func cards(count int) string {
	text := "year,text\n"
	for i := range count {
		text += fmt.Sprintf("%d,@everyone **event** %c\n", 1901+i, 'A'+i)
	}
	return text
}

func TestADeckIsAddedPlayedAndRemoved(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	r.says(ann.upload("family.csv", cards(12)+"1950s,A decade\n"), "**family** has 12 cards", "1901", "Row 14", "!@everyone")
	r.says(ann.upload("family.csv", "name,born,died\nA,1707,1778\nB,1828,1906\n"), "born", "died", "Nothing was changed")
	r.says(ann.run("deck add", "file", chat.Upload{Name: "big.csv", Size: 6 << 20}), "larger than 5 MB")
	r.says(ann.run("deck list"), "family: 12 cards")
	r.equal("the suggestions", ann.suggest("play timeline", "deck", "fam"), "[family]")
	abroad := ann.in("20")
	abroad.Guild = "2"
	r.says(abroad.run("play timeline", "deck", "family"), "no deck called")

	ann.run("play timeline", "deck", "Family", "mode", "solo")
	r.says(ann.click(ann.upload("family.csv", "1801,One\n1702,Two\n1903,Three\n"), "Replace"), "replaced")
	r.says(ann.run("deck remove", "name", "family"), "is removed")
	for ann.table().Phase == table.Playing {
		r.says(ann.board(), `\*\*event`, "!@everyone")
		ann.anyMove()
	}
	r.says(ann.run("deck list"), "no decks")
	r.says(ann.click(ann.run("history"), "Step through"), "position 1")
}

func TestAServerKeepsTwentyFiveDecks(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	for i := range 25 {
		r.says(ann.upload(fmt.Sprint("d", i), cards(3)), "has 3 cards")
		r.pass(time.Minute)
	}
	r.says(ann.upload("more", cards(3)), "25 decks")
	r.says(ann.click(ann.upload("d3", cards(4)), "Replace"), "replaced")
}

func TestNoCardComesAgainBeforeTheRest(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.upload("d", cards(12))
	var dealt []int
	for range 8 {
		ann.run("play timeline", "deck", "d", "mode", "solo")
		ann.anyMove()
		dealt = append(dealt, ann.table().Cards.Dealt...)
		ann.run("offer", "what", "abort")
	}
	for _, round := range [][]int{dealt[:12], dealt[12:]} {
		distinct := map[int]bool{}
		for _, id := range round {
			distinct[id] = true
		}
		r.equal(fmt.Sprint("the different cards in ", round), len(distinct), 12)
	}
}

func TestOnlyARevealedCardCanBeReported(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Manages = true
	r.says(ann.run("deck reports"), "No card")
	ann.run("play timeline", "mode", "solo")
	ann.anyMove()
	at := ann.table()
	r.says(ann.forge(fmt.Sprintf("report:%d:%d:", at.ID, at.Cards.Dealt[2]), ""), "no longer be reported")
	r.says(ann.press("Report"), "Thank you")
	r.person("Bo").press("Report")
	r.says(ann.run("deck reports"), "built-in deck, 2 people")
}

func TestTwoHundredAnswerAPartyAtOnce(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play timeline", "mode", "party", "rounds", 2)
	board, guests := ann.board(), make([]*person, 200)
	for i := range guests {
		guests[i] = r.person(fmt.Sprint("Guest ", i))
	}
	var answers sync.WaitGroup
	for i, guest := range guests {
		answers.Go(func() {
			for _, gap := range []int{0, i % 2} { // half of them change their minds
				reply := r.service.Handle(t.Context(), guest.clicking(board, board.controls()[gap].id, ""))
				if !strings.Contains(reply.Message.Text, "stays secret") || len(reply.Lanes) > 0 {
					t.Errorf("%s: %q, and the lanes %v", guest.User.Name, reply.Message.Text, reply.Lanes)
				}
			}
		})
	}
	answers.Wait()
	r.equal("the answers in the running record", len(ann.record().Moves), 0)
	r.says(guests[0].press("Reveal now"), "Only the table's host")
	r.restart(time.Minute)
	r.pass(30 * time.Second)
	r.equal("the answers after the reveal", len(ann.record().Moves), 400)

	ann.run("move", "move", "reveal")
	record, points := ann.record(), 0.0
	for _, player := range record.Players[1:] {
		points += *player.Score
	}
	r.equal("half were right, or all beside a card of the same year", points == 100 || points == 200, true)
	r.says(ann.board(), "players share the win")
}

func TestAnUnansweredPartyEndsByItself(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	r.says(ann.run("play timeline", "mode", "party", "computers", 1), "no seats")
	ann.run("play timeline", "mode", "party", "rounds", 50)
	r.pass(5 * time.Minute)
	r.says(ann.board(), "Nobody wins")
	r.equal("aborted", ann.record().Reason == games.Aborted, false)
}

func TestADeckTooSmallForTheTableIsRefused(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.upload("d", cards(3))
	ann.run("play timeline", "deck", "d", "seats", 3)
	r.person("Bo").run("join")
	r.says(r.person("Cy").run("join"), "too few cards")
	r.says(ann.run("start"), "has started")
}
