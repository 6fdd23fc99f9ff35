package commands_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/gametest"
	"spelbord/games/table"
)

// timesAre expects the board to show two times, written with ordinary spaces.
func (r *room) timesAre(p *person, times string) {
	r.Helper()
	r.says(p.board(), strings.ReplaceAll("⏱️ "+times, " ", "\u00a0"))
}

// backgammon starts a game, and gives its players with the one who opens first.
func (r *room) backgammon(options ...any) (first, second *person) {
	first, second = r.person("Ann"), r.person("Bo")
	first.run("play backgammon", append([]any{"opponent", second}, options...)...)
	second.press("Accept")
	if mover([]*person{first, second}) == second {
		return second, first
	}
	return first, second
}

func (p *person) timeLeft() time.Duration {
	t := p.table()
	return t.Seats[t.SeatOf(p.User.ID)].Time
}

func TestAClockIsReadBackAndNeverGoesWithAPace(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	r.says(ann.run("play chess", "clock", "10+5", "pace", "1m"), "not both")
	r.says(ann.run("play chess", "clock", "soon"), "is not a clock", "10+5")
	r.says(ann.run("play fia", "clock", "10+5"), "clock", "!Clock:")
	r.says(ann.run("play chess", "clock", "10+5"), "10 minutes each, plus 5 seconds a turn", "loses at once")
	r.says(ann.board(), "10 minutes each, plus 5 seconds a turn", "!a move")
	r.says(ann.run("play backgammon", "clock", "en vecka + 12 timmar"), "7 days each, plus 12 hours a turn", "claim")
}

func TestAClockRunsOnItsOwnersTurnAndLosesAtOnce(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("clock", "10+5")
	r.timesAre(ann, "Ann 10:00 · Bo 10:00")
	r.pass(2 * time.Second) // These are free.
	ann.move("e4")
	r.pass(time.Minute)
	bo.move("e5")
	r.timesAre(ann, "Ann 10:05 · Bo 9:07")
	r.says(ann.board(), fmt.Sprintf("<t:%d:R>", r.now().Unix()+607))
	r.pass(607*time.Second - time.Millisecond)
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(time.Millisecond)
	r.says(ann.board(), "Ann ran out of time", "Bo wins")
	r.timesAre(ann, "Ann 0:00 · Bo 9:07")

	ann.press("Rematch")
	bo.press("Accept")
	r.timesAre(ann, "Bo 10:00 · Ann 10:00")
}

func TestAClockOfHoursLosesAtOnceToo(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("clock", "23h+2h")
	alternate(ann, bo, "e4 e5")
	r.pass(25*time.Hour + 2*time.Second)
	r.says(ann.board(), "Bo wins")
}

func TestALongClockLetsTheOpponentJudge(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("clock", "7d+12h")
	alternate(ann, bo, "e4 e5")
	r.timesAre(ann, "Ann 7d 12h · Bo 7d 12h")
	r.pass(7 * day)
	r.equal("Ann's reminders", r.pingsOf(ann, "reminder"), 1)
	r.pass(13 * time.Hour)
	r.timesAre(ann, "Ann 0:00 · Bo 7d 12h")
	bo.press("Give more time")
	r.timesAre(ann, "Ann 1d 0h · Bo 7d 12h")
	r.pass(day + time.Hour)
	alternate(ann, bo, "Nf3 Nc6") // A late move still earns its increment.
	r.timesAre(ann, "Ann 12h 0m · Bo 8d 0h")
	r.pass(13 * time.Hour)
	bo.press("Claim")
	r.says(ann.board(), "Bo wins")

	ann, bo = r.chess("clock", "1d+0")
	alternate(ann, bo, "e4 e5")
	r.pass(2*day + time.Second)
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(time.Second)
	r.says(ann.board(), "Bo wins")
}

func TestWhateverStopsAPaceStopsAClock(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("clock", "2d+0")
	alternate(ann, bo, "e4 e5")
	r.pass(time.Hour + 2*time.Second)

	r.restart(5 * day)
	ann.run("offer", "what", "pause")
	bo.run("offer", "what", "pause")
	r.pass(5 * day)
	r.timesAre(ann, "Ann 1d 23h · Bo 2d 0h")
	bo.press("Resume")

	r.refuse[ann.Channel] = chat.Forbidden
	bo.run("board")
	r.pass(3 * day)
	delete(r.refuse, ann.Channel)
	bo.run("board")

	ann.run("settings", "vacation", 5)
	r.pass(4 * day)
	ann.move("Nf3")
	r.equal("Ann's time", ann.timeLeft(), 47*time.Hour)
}

func TestAClockWaitsForItsBoard(t *testing.T) {
	for _, delay := range []time.Duration{5 * time.Second, time.Hour} {
		t.Run(delay.String(), func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.chess("clock", "1+0")
			ann.move("e4")
			reply := r.service.Handle(t.Context(), bo.command("move", "move", "e5"))
			for end := r.now().Add(delay); r.now().Before(end); {
				r.clock.Add(5000)
				if _, err := r.host.Work(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			r.owe(reply.Lanes...)
			r.settle()
			r.says(ann.board(), fmt.Sprintf("<t:%d:R>", r.now().Unix()+62))
			r.pass(12 * time.Second)
			ann.move("Nf3")
			r.equal("Ann's time", ann.timeLeft(), 50*time.Second)
		})
	}
}

func TestATakebackWithdrawsIncrementsAndAPlanCostsNothing(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("clock", "10+30")
	r.pass(12 * time.Second)
	alternate(ann, bo, "e4 e5")
	r.pass(7 * time.Second)
	ann.run("offer", "what", "takeback")
	bo.run("offer", "what", "takeback")
	r.timesAre(ann, "Ann 9:45 · Bo 10:00")

	bo.run("plan", "moves", "if d4 then d5")
	r.pass(7 * time.Second)
	ann.move("d4")
	r.timesAre(ann, "Ann 10:10 · Bo 10:30")
	r.says(ann.board(), fmt.Sprintf("<t:%d:R>", r.now().Unix()+612))
}

func TestABackgammonTurnHasOneIncrementAndOneAllowance(t *testing.T) {
	r := newRoom(t)
	first, second := r.backgammon("clock", "10+10", "match", 11)
	first.anyMove()
	r.pass(time.Second)
	second.move("roll")
	r.pass(4 * time.Second)
	second.anyMove()
	r.equal("the time after a roll and a play", second.timeLeft(), 607*time.Second)

	r.pass(5 * time.Second)
	first.move("double")
	r.pass(22 * time.Second)
	second.move("take")
	r.equal("the time after a take", second.timeLeft(), 587*time.Second)
	first.move("roll")
	first.anyMove()
	r.equal("the time after a turn with a double", first.timeLeft(), 617*time.Second)

	second.move("resign")
	r.equal("the time in the next game", first.timeLeft(), 617*time.Second)
	record := first.record()
	_, err := games.Verify(games.Adapt(backgammon.Rules{}), record)
	r.equal("the record's fault", err, nil)
	r.equal("the record's clock", *record.Clock, games.RecordClock{Seconds: 600, Increment: 10})
	r.pass(time.Hour)
	r.equal("the match's end", first.record().Reason, games.Timeout)
}

func TestAComputerNeverLosesOnTime(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play chess", "level", "easy", "side", "white", "clock", "1+1")
	ann.move("e4")
	r.timesAre(ann, "Ann 1:01 · Computer 1:01")
	_, _, err := r.host.Change(host.Ref{Guild: ann.Guild, Channel: ann.Channel}, func(v *table.Visit) error {
		_, err := v.Move(table.Member{ID: ann.User.ID, Name: "Ann"}, table.AnyRevision, "a3")
		r.clock.Add(time.Hour.Milliseconds()) // The computer waits an hour for a core.
		return err
	})
	r.equal("the error", err, nil)
	r.work()
	r.timesAre(ann, "Ann 1:02 · Computer 1:02")
}

func TestThePGNHasTheClock(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("clock", "7d+12h")
	r.pass(time.Minute + 2*time.Second)
	alternate(ann, bo, "f3 e5 g4 Qh4")
	pgn := ann.run("history", "format", "pgn").Files[0].Data
	want := []string{`[TimeControl "604800+43200"]`, "1. f3 {[%clk 179:59:00]} 1... e5 {[%clk 180:00:00]}", "Qh4# {[%clk 192:00:00]}"}
	r.says(&posted{Message: chat.Message{Text: strings.Join(strings.Fields(string(pgn)), " ")}}, want...)

	var complaints bytes.Buffer
	extract := exec.Command(gametest.Program(t, "pgn-extract"), "-s", "-w1000")
	extract.Stdin, extract.Stderr = bytes.NewReader(pgn), &complaints
	out, err := extract.Output()
	if err != nil || complaints.Len() > 0 || strings.Count(string(out), "%clk") != 4 || !strings.Contains(string(out), want[0]) {
		t.Fatalf("pgn-extract gave %v, %s%s", err, &complaints, out)
	}
}
