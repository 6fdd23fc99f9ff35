package commands_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

func TestALobbyFillsAndStarts(t *testing.T) {
	r := newRoom(t)
	ann, bo, cy := r.person("Ann"), r.person("Bo"), r.person("Cy")
	ann.run("play fia", "seats", 3, "pace", "10m")
	r.says(ann.board(), "[Join]", "[Leave]", "[Start]", "[Add a computer]", "10 minutes a move")
	r.says(ann.run("start"), "at least 2 players")
	r.says(ann.run("join"), "already have a seat")
	bo.press("Join")
	r.says(bo.run("start"), "Only the table's host")
	r.says(bo.press("Add a computer"), "Only the table's host")
	bo.press("Leave")
	r.says(ann.board(), "!Bo")
	lobby := ann.board()
	bo.run("join")
	cy.press("Join")
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.says(bo.click(lobby, "Leave"), "already started")
	r.says(r.channels["10"][0], ann.table().Seed.Commitment())
	r.equal("the messages", len(r.channels["10"]), 2)
}

func TestAnInvitationIsSavedForItsGuest(t *testing.T) {
	r := newRoom(t)
	ann, bo, cy := r.person("Ann"), r.person("Bo"), r.person("Cy")
	r.says(ann.run("play chess", "opponent", ann), "cannot invite yourself")
	r.says(ann.run("play chess", "opponent", bo, "computers", 1), "3 players", "2 seats")
	r.says(ann.run("play domino", "opponent", bo, "opponent2", bo), "named twice")
	r.says(ann.run("play chess", "pace", "5s"), "30 seconds to 14 days")
	r.says(ann.run("play chess", "pace", "soon"), "not a length of time")
	ann.run("play chess", "opponent", bo)
	r.equal("Bo's pings", r.pingsOf(bo, "invited"), 1)
	r.says(cy.press("Accept"), "for somebody else")
	r.says(cy.run("join"), "taken or saved")
	bo.press("Decline")
	r.says(ann.board(), "declined")
	r.says(ann.run("board"), "No table is open")
}

func TestALobbyLastsADayOrOnePace(t *testing.T) {
	for pace, life := range map[string]time.Duration{"30s": day, "3d": 3 * day} {
		t.Run(pace, func(t *testing.T) {
			r := newRoom(t)
			ann := r.person("Ann")
			ann.run("play chess", "pace", pace, "opponent", r.person("Bo"))
			r.pass(life - time.Second)
			r.says(ann.board(), "[Accept]")
			r.pass(time.Second)
			r.says(ann.board(), "did not fill in time")
			r.says(ann.run("play chess"), "is open.")
		})
	}
}

func TestTheHostsPlacePassesOn(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.run("play domino")
	bo.run("join")
	question := ann.run("resign")
	r.equal("the button's style", question.Rows[0].Buttons[0].Style, chat.Danger)
	ann.click(question, "Leave")
	r.equal("the host", bo.table().Host, bo.User.ID)
	question = bo.run("resign")
	bo.press("Add a computer")
	bo.press("Start")
	r.says(bo.click(question, "Leave"), "already started")
}

func TestTheLastSeatGoesToOne(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play chess")
	var racers sync.WaitGroup
	seated := make(chan bool, 20)
	for i := range cap(seated) {
		request := r.person(fmt.Sprint(i)).command("join")
		racers.Go(func() {
			if strings.Contains(r.service.Handle(t.Context(), request).Message.Text, "You have a seat") {
				seated <- true
			}
		})
	}
	racers.Wait()
	r.equal("those told that they have a seat", len(seated), 1)
	r.equal("the seats", len(ann.table().Seats), 2)
}

func TestABusyChannelOpensAThread(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	r.says(ann.run("play fia", "thread", false), "already has an open table")
	threads := r.posts
	r.says(ann.run("play timeline", "deck", "none"), "no deck called")
	r.equal("the threads made for a refused table", r.posts, threads)
	answer := ann.run("play fia").Text
	inThread := ann.in(answer[strings.Index(answer, "<#")+2 : strings.Index(answer, ">")])
	inThread.Parent = "10"
	r.equal("the thread's game", inThread.table().Game, "fia")
	r.says(inThread.run("play domino"), "<#100", "!<#"+inThread.Channel)
	ann.Lacks = []chat.Permission{chat.CreateThreads}
	r.says(ann.run("play fia"), "Create Public Threads")
}

func TestTeamsFillEvenly(t *testing.T) {
	r := newRoom(t)
	ann, bo, cy := r.person("Ann"), r.person("Bo"), r.person("Cy")
	ann.run("play timeline", "teams", 2)
	r.says(ann.run("start"), "Every team needs a member")
	bo.run("join")
	r.says(cy.run("join", "team", 3), "1 to 2")
	cy.run("join", "team", 1)
	cy.press("Team 2")
	ann.run("start")
	players := ann.record().Players
	r.equal("the teams' sizes", []int{len(players[0].Members), len(players[1].Members)}, []int{1, 2})

	bo.click(bo.run("resign"), "Leave")
	r.equal("the phase with a member left", ann.table().Phase, table.Playing)
	cy.click(cy.run("resign"), "Leave")
	r.says(ann.board(), "Team 1 wins")
}

func TestARematchSwapsColours(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "1h")
	alternate(ann, bo, "f3 e5 g4 Qh4")
	end := ann.board()
	r.says(r.person("Cy").click(end, "Rematch"), "Only the players")
	ann.click(end, "Rematch")
	r.says(ann.click(end, "Rematch"), "already open")
	bo.click(end, "Rematch")
	bo.move("e4")
	r.equal("the pace", bo.table().Pace, time.Hour)
}

func TestAServerChoosesLanguagePaceAndChannels(t *testing.T) {
	r := newRoom(t)
	ann, boss := r.person("Ann"), r.person("Boss")
	r.says(ann.run("server", "language", "no"), "Manage Server")
	r.says(ann.run("deck list"), "Manage Server")
	boss.Manages = true
	r.says(boss.run("server", "language", "no", "pace", "12h", "allow", "11"), "Norsk", "12 hours", "<#11>")
	r.says(ann.run("play chess"), "played in <#11>")
	ann = ann.in("11")
	ann.Locale = "sv-SE"
	r.says(ann.run("play chess", "computers", 1, "side", "white"), "är öppet")
	r.says(ann.board(), "12 timer per trekk")
	if got := boss.suggest("server", "end", "#1"); len(got) != 1 {
		t.Errorf("the suggestions for #1 are %q", got)
	}
	r.says(boss.run("server", "end", boss.suggest("server", "end", "")[0]), "has been ended")
	r.says(ann.board(), "ble avbrutt")
}

func TestOpenTablesAreLimited(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	for i := range 100 {
		r.says(ann.in(fmt.Sprint(200+i)).run("play chess", "opponent", bo), "is open")
	}
	r.says(ann.run("play chess"), "100 open tables")
	r.says(bo.run("play chess"), "is open")
	r.says(ann.run("join"), "100 open tables")
}

func TestTheRematchOfAnAbortedGameIsRatedOnlyIfThatWas(t *testing.T) {
	for _, rated := range []bool{true, false} {
		t.Run(fmt.Sprint(rated), func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.chess("rated", rated)
			ann.run("offer", "what", "abort")
			bo.press("Accept")
			ann.press("Rematch")
			r.equal("rated", ann.table().Rated, rated)
		})
	}
}

func TestADeclinedInvitationLeavesOtherSeatsOpen(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	ann.run("play fia", "opponent", bo, "seats", 4)
	bo.press("Decline")
	r.says(r.person("Cy").run("join"), "You have a seat")
}
