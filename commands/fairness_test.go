package commands_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

// endsAfter expects a game to be lost on time after exactly so long.
func (r *room) endsAfter(p *person, left time.Duration) {
	r.Helper()
	r.pass(left - time.Millisecond)
	r.equal("the phase", p.table().Phase, table.Playing)
	r.pass(5*time.Second + time.Millisecond) // work that was held up is looked at this often
	r.equal("the reason", p.table().Reason, games.Timeout)
}

func TestOneShardsOutageStopsOnlyItsOwnClocks(t *testing.T) {
	for _, restarts := range []bool{false, true} {
		t.Run(fmt.Sprint("with a restart: ", restarts), func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.chess("pace", "30s")
			alternate(ann, bo, "e4 e5")
			cy, di := r.person("Cy").in("20"), r.person("Di").in("20")
			cy.Guild, di.Guild = fmt.Sprint(1<<22), fmt.Sprint(1<<22)
			cy.run("play chess", "opponent", di, "side", "white", "pace", "30s")
			di.press("Accept")
			alternate(cy, di, "e4 e5")

			second := chat.Shard{Index: 1, Count: 2}
			r.pass(10 * time.Second)
			r.service.(chat.ShardListener).ShardDown(second, r.now())
			r.endsAfter(ann, 20*time.Second)
			r.pass(time.Minute)
			if restarts {
				r.restart(time.Hour)
			} else {
				r.service.(chat.ShardListener).ShardUp(second)
			}
			r.endsAfter(cy, 20*time.Second)
			r.checkDatabase()
		})
	}
}

func TestNoDeadlineFallsWhileTheGatewayIsSilent(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "30s")
	alternate(ann, bo, "e4 e5")
	r.pass(25 * time.Second)
	lastHeard, silent := r.now(), true
	r.service.(chat.ShardListener).UseProbe(func(context.Context, string) bool {
		if silent {
			r.service.Disconnected(lastHeard)
		}
		return !silent
	})
	r.pass(80 * time.Second)
	silent = false
	r.service.Connected()
	r.endsAfter(ann, 5*time.Second)
}

func TestSkippedTimeIsNoDowntime(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "10m")
	alternate(ann, bo, "e4 e5")
	r.service.Watch(func(lane chat.Lane) {
		for r.deliver(lane) {
		}
	})
	began := r.now()
	r.must(r.host.Advance(t.Context(), time.Hour, func(d time.Duration) { r.clock.Add(d.Milliseconds()) }))
	r.equal("the time skipped", r.now().Sub(began), time.Hour)
	r.equal("the reminders", r.pingsOf(ann, "reminder"), 1)
	r.equal("the end", ann.table().Ended.Time().Sub(began), 10*time.Minute)
}

func TestSomeoneWhoLeavesATeamLoses(t *testing.T) {
	r := newRoom(t)
	ann, bo, cy := r.person("Ann"), r.person("Bo"), r.person("Cy")
	ann.run("play timeline", "teams", 2)
	bo.run("join", "team", 1)
	cy.run("join", "team", 2)
	ann.run("start")
	bo.click(bo.run("resign"), "Leave")
	cy.click(cy.run("resign"), "Leave")

	r.says(ann.run("stats"), "won 1, drawn 0, lost 0")
	r.says(bo.run("stats"), "won 0, drawn 0, lost 1")
	_, stayer := ann.table().Find(ann.User.ID)
	_, leaver := ann.table().Find(bo.User.ID)
	r.equal("a gain and a loss", []bool{stayer.Gain > 0, leaver.Gain < 0}, []bool{true, true})
	r.equal("the leaver's place", ann.record().Players[0].Members[1].Place, 3)
}

func TestATurnThatWasPlayedForAPlayerCountsAsTheirMove(t *testing.T) {
	r := newRoom(t)
	seen := map[games.Reason]bool{}
	for game := 0; len(seen) < 2; game++ {
		if game == 40 {
			t.Fatalf("the games ended only by %v", seen)
		}
		channel := fmt.Sprint(100 + game)
		ann, bo := r.person("Ann").in(channel), r.person("Bo").in(channel)
		name := []string{"fia", "backgammon"}[game%2]
		ann.run("play "+name, "opponent", bo, "pace", "1h")
		bo.run("join")
		for ann.table().WaitsFor(ann.User.ID) {
			ann.anyMove()
		}
		turns, last := 0, games.Nobody // Bo's turns, the present one included
		for _, move := range ann.record().Moves {
			if move.Seat != last && move.Seat == ann.table().SeatOf(bo.User.ID) {
				turns++
			}
			last = move.Seat
		}
		r.pass(2 * time.Hour)
		reason := ann.table().Reason
		if seen[reason] = true; turns > 1 && reason != games.Timeout || name == "backgammon" && reason != games.Aborted {
			t.Fatalf("%s ends as %s after %d turns of Bo's", name, reason, turns)
		}
	}
}

func TestGamesSaysWhatWaitsForTheCaller(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "1h")
	r.says(bo.run("games"), "Waiting for others")
	ann.run("offer", "what", "draw")
	r.says(bo.run("games"), "Waiting for you", "offered a draw", "!Waiting for others")
	bo.press("Decline")
	r.pass(61 * time.Minute)
	r.says(bo.run("games"), "Waiting for you", "claim it")
}

func TestAPlannedReplyMakesAnOfferLapse(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	bo.run("plan", "moves", "e4 e5")
	ann.run("offer", "what", "draw")
	ann.move("e4")
	r.says(ann.board(), "e5", "!offers a draw")
}

func TestARematchSaysWhatReallyHappened(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "f3 e5 g4 Qh4")
	ending := ann.board()
	ann.press("Rematch")
	r.says(ann.board(), "Black for the host", "!White for the host")
	r.says(ann.click(ending, "Rematch"), "already open, in <#10>")
	bo.press("Accept")
	r.equal("White's move", ann.table().WaitsFor(bo.User.ID), true)
}

func TestStatsOfSomeoneWithoutGames(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "f3 e5 g4 Qh4")
	r.says(r.person("Cy").run("stats"), "has no results", "Leaderboard", "!Results of")
}

func TestAComputerThatPanicsCostsOnlyItsOwnTurn(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play chess", "computers", 1, "side", "white")
	// The table says that the computer is to move, and the position that it has no move.
	r.must(r.host.Unasked(func(tx *host.Transaction) error {
		stored, err := tx.Table(1)
		r.must(err)
		return tx.Visit(stored, func(v *table.Visit) error { v.ToMove = []int{1}; return nil })
	}))
	r.settle()
	r.restart(time.Second)
	r.pass(time.Minute)
	r.equal("the errors logged", len(r.failures), 2)
	r.failures = nil
	r.says(ann.click(ann.run("resign"), "Resign"), "You have left")
}

func TestAPassingFaultKeepsALanesNotices(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	reply := r.service.Handle(t.Context(), ann.command("play backgammon", "computers", 1))
	r.host.Settle()
	rename := func(game string) {
		r.must(r.store.Update(func(tx *store.Tx) error {
			stored, err := tx.Table(1)
			r.must(err)
			stored.Game = game
			tx.PutTable(stored)
			return nil
		}))
	}
	rename("unknown")
	if delivery, _ := r.service.Next(reply.Lanes[0]); delivery != nil {
		t.Fatalf("an unreadable table gives %v", delivery)
	}
	r.failures = nil
	rename("backgammon")
	ann.run("board")
	r.says(r.channels["10"][0], "SHA-256")
}
