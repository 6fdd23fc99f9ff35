package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// crowd is people whose IDs, places and escaped names are as long as can be.
func (r *room) crowd(size int, language words.Language) (people []*person) {
	for i := range size {
		p := r.person(strings.Repeat("*", 32))
		p.User.ID, p.Guild, p.Channel = fmt.Sprint(uint64(1e19)+uint64(i)), fmt.Sprint(uint64(1e19)), fmt.Sprint(uint64(1e19))
		p.Locale, p.GuildLocale, p.Lacks = string(language), string(language), []chat.Permission{chat.AttachFiles}
		people = append(people, p)
	}
	return people
}

// wantWholeBoards fails on a board that had to be cut off.
func (r *room) wantWholeBoards() {
	r.watch = func(_ string, d *chat.Delivery) {
		if strings.HasSuffix(d.Message.Text, "…") && render.Length(d.Message.Text) > 1990 {
			r.Fatalf("a message was cut off:\n%s", d.Message.Text)
		}
	}
}

func longCards(count int) string {
	text := "year,category,text\n"
	for i := range count {
		text += fmt.Sprintf("%d,%s,%c%c%s\n", -100_000-i, strings.Repeat("_", 40), 'a'+i/26, 'a'+i%26, strings.Repeat("*", 198))
	}
	return text
}

func inEachLanguage(t *testing.T, test func(*room, words.Language)) {
	for _, language := range words.Languages() {
		t.Run(string(language), func(t *testing.T) { test(newRoom(t), language) })
	}
}

func TestTheFullestTeamsFitTheirMessages(t *testing.T) {
	inEachLanguage(t, func(r *room, language words.Language) {
		r.wantWholeBoards()
		people := r.crowd(80, language)
		host := people[0]
		host.upload("long.csv", longCards(200))
		host.run("play timeline", "teams", 8, "deck", "long", "target", 50)
		for _, p := range people[1:] {
			p.run("join")
		}
		host.run("start")
		for range 30 {
			mover(people).anyMove()
		}
		host.run("offer", "what", "abort")
		for _, p := range people[1:] {
			r.clock.Add(1)
			p.run("offer", "what", "abort")
		}
		ended := host.board()
		r.equal("somebody is told of the end", len(ended.Ping) > 0, true)
		host.click(ended, language.Say("button.rematch"))
		r.equal("the phase of the rematch", host.table().Phase, table.Lobby)
		r.equal("somebody is told of the rematch", len(host.board().Ping) > 0, true)
	})
}

func TestALargePartyFitsItsMessages(t *testing.T) {
	inEachLanguage(t, func(r *room, language words.Language) {
		r.wantWholeBoards()
		people := r.crowd(40, language)
		host := people[0]
		host.upload("long.csv", longCards(20))
		host.run("play timeline", "mode", "party", "deck", "long", "rounds", 4)
		for range 4 {
			gaps := host.suggest("move", "move", "")
			for i, p := range people {
				p.move(gaps[i%len(gaps)])
			}
			host.press(language.Say("button.more"))
			r.pass(30 * time.Second)
		}
		r.equal("the phase", host.table().Phase, table.Over)
		host.run("history")
	})
}

func TestListsOfGamesFitTheirMessages(t *testing.T) {
	inEachLanguage(t, func(r *room, language words.Language) {
		people := r.crowd(2, language)
		for i := range 9 {
			channel := fmt.Sprint(uint64(1e19) + uint64(i))
			r.posts = 1e18 // for messages with long IDs
			people[0].in(channel).run("play fia", "opponent", people[1])
			people[1].in(channel).run("join")
			for other := people[1].in(channel); other.table().WaitsFor(other.User.ID); {
				other.anyMove()
			}
		}
		abroad := people[0].in("30")
		abroad.Guild = "2"
		abroad.run("play fia")
		people[0].run("games")
		r.pings = nil
		r.pass(60 * time.Hour)
		r.equal("the reminders", r.pingsOf(people[0], "🔔"), 1)
	})
}
