package commands_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/leaderboard"
	"spelbord/render/canvas/canvastest"
	"spelbord/render/words"
	"spelbord/store"
)

// give adds daily points as of now.
func (r *room) give(p *person, points int) {
	r.Helper()
	err := r.host.Unasked(func(tx *host.Transaction) error {
		leaderboard.AddPoints(tx, p.Guild, leaderboard.Daily, r.now(), p.User, points)
		return nil
	})
	if err != nil {
		r.Fatal(err)
	}
}

// ranked gives some people points, two of each number and the best first.
func (r *room) ranked(count int) (people []*person) {
	for i := range count {
		people = append(people, r.person(fmt.Sprint("P", i+1)))
		r.give(people[i], 100-i/2)
	}
	return people
}

// beats has a rated game of chess end in a win.
func (p *person) beats(loser *person) {
	p.r.Helper()
	loser.run("play chess", "opponent", p, "side", "white")
	p.press("Accept")
	alternate(loser, p, "f3 e5 g4 Qh4")
}

func (r *room) keptLeaderboards() (periods []string) {
	kept, _ := host.Ask(r.host, func(tx *store.Tx) ([]store.Leaderboard, error) { return tx.Leaderboards("1"), nil })
	for _, b := range kept {
		periods = append(periods, b.Period)
	}
	return periods
}

func TestALeaderboardHasPagesSharedPlacesAndTheCallersRow(t *testing.T) {
	r := newRoom(t)
	people := r.ranked(45)
	me := people[23]
	page := me.run("leaderboard")
	r.says(page, "Daily challenge · All time", "1\\. P1 · **100**\n1\\. P2 · **100**\n3\\. P3", "9\\. P10 · **96**\n⋮\n23\\. P24 · **89** ← **you**", "45 players · page 1 of 5")
	r.says(me.click(page, "›"), "11\\. P11", "!P10", "23\\. P24", "page 2 of 5")
	r.says(me.click(page, "Me"), "21\\. P21", "23\\. P23 · **89**\n23\\. P24 · **89** ← **you**\n25\\.", "!⋮")
	last := me.click(page, "Last")
	r.says(last, "← **you**\n⋮\n41\\. P41", "45\\. P45", "page 5 of 5")
	r.says(me.click(last, "‹"), "page 4 of 5")
	r.says(me.click(last, "Top"), "page 1 of 5")
	r.says(me.forge("leaders:0:9223372036854775807:daily all", ""), "page 5 of 5")
	r.says(me.click(last, "Chess"), "Chess · All time", "Nobody is on", "!Share")
	r.says(me.click(last, "March 2030"), "Daily challenge · March 2030", "page 1 of 5")
	r.says(r.person("New").run("leaderboard"), "You are not on this leaderboard")
	r.says(me.click(me.run("help"), "Leaderboard"), "23\\. P24")

	me.User.Name = "*New* name"
	r.says(me.run("leaderboard"), `\*New\* name`)
	r.says(people[0].forge("leaders:0:2:daily all", ""), `\*New\* name`)
	me.Guild = "2"
	r.says(me.run("leaderboard", "game", "daily"), "Nobody is on")
}

func TestALeaderboardRefusesWhatItDoesNotHave(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	r.says(ann.run("leaderboard", "game", "go"), "no such leaderboard", "Chess", "Daily challenge")
	r.says(ann.run("leaderboard", "period", "week"), "no leaderboard for that period")
	r.says(ann.run("leaderboard", "format", "pdf"), "`csv`")
	r.says(ann.forge("leaders:0:0:chess 2029-01", ""), "no leaderboard for that period")
	r.says(ann.forge("shareleaders:0:0:chess all", ""), "nothing to share")
	ann.Guild = ""
	r.says(ann.run("leaderboard"), "server")
}

func TestRatingsByMonthFollowTheServersZoneAndAreProvisionalAtFirst(t *testing.T) {
	r := newRoom(t)
	ann, bo, cy := r.person("Ann"), r.person("Bo"), r.person("Cy")
	if err := r.store.Update(func(tx *store.Tx) error { tx.PutGuild(store.Guild{ID: "1", Zone: "Pacific/Kiritimati"}); return nil }); err != nil {
		t.Fatal(err)
	}
	bo.beats(ann)
	r.says(bo.board(), "1579 (+79)", "1421 (-79)")
	r.says(bo.run("leaderboard", "period", "month"), "Chess · March 2030", "1\\. Bo · **1579?** (+79)", "2\\. Ann · **1421?** (-79)", "provisional")
	r.says(bo.run("stats"), "rating is provisional", "1579 (provisional)")

	r.pass(time.Date(2030, 3, 31, 10, 0, 0, 0, time.UTC).Sub(r.now())) // April has just begun at UTC+14
	for range 3 {
		bo.beats(cy)
	}
	r.says(bo.run("stats"), "rating is provisional")
	bo.beats(cy)
	_, member := bo.table().Find(bo.User.ID)
	r.says(bo.run("stats"), "!rating is provisional", fmt.Sprintf("> %d\n", member.Rating))
	month := bo.run("leaderboard", "period", "month")
	r.says(month, "April 2030", fmt.Sprintf("Bo · **%d** (%+d)", member.Rating, member.Rating-1579), "!Ann")
	r.says(bo.click(month, "March 2030"), "Bo · **1579?** (+79)", "!Cy")
	r.says(bo.run("leaderboard", "period", "year"), fmt.Sprintf("Bo · **%d** (%+d)", member.Rating, member.Rating-1500), "3 players")
	r.says(bo.run("leaderboard", "period", "all"), fmt.Sprintf("Bo · **%d** ←", member.Rating), "Ann · **1421?**\n")
}

func TestEqualRatingsShareAPlaceInStats(t *testing.T) {
	r := newRoom(t)
	ann, bo, cy := r.person("Ann"), r.person("Bo"), r.person("Cy")
	ann.beats(bo)
	cy.beats(r.person("Di"))
	r.says(ann.run("stats", "game", "chess"), "1\\. <@"+ann.User.ID, "1\\. <@"+cy.User.ID, "3\\. <@"+bo.User.ID)
}

func TestOldPeriodsAreDeletedAndTheirWinnersNamedBeforeThat(t *testing.T) {
	r := newRoom(t)
	march := r.now()
	people := r.ranked(3)
	people[2].beats(people[0])
	winners := func() string {
		text, _ := host.Ask(r.host, func(tx *store.Tx) (string, error) {
			return leaderboard.MonthWinners(tx, "1", march, words.English), nil
		})
		return text
	}
	r.equal("the winners", winners(), "**The winners of March 2030**\n- Chess: P3 · **1579?**\n- Daily challenge: P1 and P2 · **100**")
	for i := range 3 {
		r.give(r.person(fmt.Sprint("@Q", i)), 100)
	}
	r.pass(57 * day)
	r.equal("many winners, on the last of April", strings.HasSuffix(winners(), "P1, P2, @\u200bQ0 and others · **100**"), true)
	r.restart(4 * day)
	r.pass(time.Minute)
	r.equal("what is kept in May", r.keptLeaderboards(), "[2030 all 2030 all]")
	r.equal("the winners then", winners(), "")
	r.pass(time.Date(2031, 12, 31, 0, 0, 0, 0, time.UTC).Sub(r.now()))
	r.says(people[0].click(people[0].run("leaderboard"), "2030"), "1\\. P1")
	r.pass(3 * day)
	r.equal("what is kept in 2032", r.keptLeaderboards(), "[all all]")
	r.equal("the next work", r.work(), 0)
}

func TestALeaderboardAsCSVKeepsNamesText(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person(`=1+1;@x,"y"`), r.person("Åsa")
	bo.beats(ann)
	rows := func(m *posted) [][]string {
		rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(m.Files[0].Data, []byte("\ufeff")))).ReadAll()
		r.equal("the error", err, nil)
		return rows
	}
	r.equal("the file", rows(bo.run("leaderboard", "game", "chess", "period", "month", "format", "csv")), [][]string{
		{"game", "place", "id", "name", "score", "games", "provisional", "start"},
		{"chess", "1", bo.User.ID, "Åsa", "1579", "1", "true", "1500"},
		{"chess", "2", ann.User.ID, `'=1+1;'@x,"y"`, "1421", "1", "true", "1500"},
	})
	r.ranked(45)
	r.equal("the rows of all pages", len(rows(bo.click(bo.run("leaderboard"), "Download CSV"))), 46)
	bo.FileLimit = 1000
	cut := bo.run("leaderboard", "format", "csv")
	r.says(cut, "45 players", fmt.Sprintf("the first %d.", len(rows(cut))-1))
	r.equal("it fits", len(cut.Files[0].Data) <= 1000 && len(cut.Files[0].Data) > 800, true)
	bo.Lacks = []chat.Permission{chat.AttachFiles}
	r.says(bo.run("leaderboard", "format", "csv"), "Attach Files")
}

func TestSharingPostsAPictureThatPingsNobody(t *testing.T) {
	r := newRoom(t)
	people := r.ranked(25)
	me := people[20]
	page := me.run("leaderboard")
	// The bot is killed between the click and the post.
	r.service.Handle(t.Context(), me.clicking(page, "shareleaders:0:0:daily all", ""))
	r.restart(time.Second)
	r.equal("the posts", len(r.channels["10"]), 1)
	post := r.channels["10"][0]
	r.says(post, "<@"+me.User.ID+"> shared", "Daily challenge · All time", "!P1")
	canvastest.Check(t, post.Files[0].Data)
	r.says(&posted{Message: chat.Message{Text: post.Files[0].Alt}}, "25 players", "1. P1: 100; 1. P2: 100; 3. P3: 99", "21. P21: 90")
	r.equal("the pings", len(r.pings), 0)
	reply := people[24].send(people[24].clicking(post, post.controls()[0].id, ""))
	r.equal("the public post is replaced", reply.Replace, false)
	r.says(me.answer(reply), "25\\. P25 · **88** ← **you**")

	r.says(people[0].click(page, "Share"), "just been shared")
	r.pass(time.Minute)
	me.Muted = true
	r.says(me.click(page, "Share"), "You may not send")
	me.Muted, me.Lacks = false, []chat.Permission{chat.SendMessages}
	r.pass(time.Minute)
	r.says(me.click(page, "Share"), "Send Messages")
	boss := r.person("Boss")
	boss.Manages = true
	boss.run("server", "allow", "11")
	r.says(people[0].click(page, "Share"), "<#11>")
	r.equal("the posts after four refusals", len(r.channels["10"]), 1)

	plain := people[0].in("11")
	plain.Lacks = []chat.Permission{chat.AttachFiles}
	plain.click(page, "Share")
	r.says(r.channels["11"][0], "1\\. P1 · **100**")
	r.equal("the files", len(r.channels["11"][0].Files), 0)
}

func TestAnyNameStaysTextOnALeaderboardInEveryLanguage(t *testing.T) {
	r := newRoom(t)
	var me *person
	for _, name := range append(canvastest.HostileNames(), "", "@everyone", "<@1>", strings.Repeat("*", 32), strings.Repeat("😀", 32)) {
		me = r.person(name)
		r.give(me, 1)
	}
	for _, me.Locale = range []string{"en-US", "sv-SE", "no"} {
		for number := range 5 {
			r.says(me.forge(fmt.Sprintf("leaders:0:%d:daily 2030-03", number), ""), "!@everyone", "!\n<@1>", "! <@1>")
			r.pass(time.Minute)
			me.forge(fmt.Sprintf("shareleaders:0:%d:daily 2030-03", number), "")
		}
		for _, game := range []string{"chess", "party", "solo"} {
			me.run("leaderboard", "game", game, "period", "year")
		}
	}
	r.equal("the posts", len(r.channels["10"]), 15)
	for _, post := range r.channels["10"] {
		r.says(post, "!@everyone")
		canvastest.Check(t, post.Files[0].Data)
	}
}

func TestPrivacyCoversLeaderboards(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "e4 e5 d4 d5")
	r.give(ann, 7)
	r.give(bo, 3)
	shown := ann.run("privacy")
	r.says(shown, "**Leaderboards:** 3 rows")
	file := &posted{Message: chat.Message{Text: string(ann.click(shown, "Download").Files[0].Data)}}
	r.says(file, `"leaderboard": "daily"`, `"period": "2030-03"`, `"score": 7`, `"place": 1`, `"name": "Ann"`)

	ann.click(ann.click(shown, "Delete"), "Delete for good") // which also ends a rated game
	r.says(ann.run("privacy"), "!Leaderboards")
	for _, game := range []string{"chess", "daily"} {
		for _, period := range []string{"month", "year", "all"} {
			r.says(bo.run("leaderboard", "game", game, "period", period), "1\\. Bo", "1 player", "!Ann")
		}
	}
	r.service.GuildLeft("1")
	r.pass(31 * day)
	r.equal("what is kept of the server", r.keptLeaderboards(), "[]")
	r.equal("the next work", r.work(), 0)
}

func TestTheEndOfAGameOfLargeTeamsShowsEverybodysChange(t *testing.T) {
	for _, count := range []int{10, 20} {
		t.Run(fmt.Sprint(count), func(t *testing.T) {
			r := newRoom(t)
			var people []*person
			for i := range count {
				people = append(people, r.person(fmt.Sprint("P", i)))
				if i == 0 {
					people[0].run("play timeline", "teams", 2, "target", 2)
				} else {
					people[i].run("join")
				}
			}
			people[0].run("start")
			for mover(people) != nil {
				mover(people).anyMove()
			}
			for _, member := range people[0].table().Members() {
				name := member.Name
				if count == 10 {
					name = "<@" + member.ID + ">"
				}
				r.says(people[0].board(), fmt.Sprintf("%s %d (%+d)", name, member.Rating, member.Gain))
			}
		})
	}
}
