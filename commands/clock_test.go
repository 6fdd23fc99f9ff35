package commands_test

import (
	"fmt"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/store"
)

func TestAQuickGameIsLostAtItsDeadline(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "30s")
	alternate(ann, bo, "e4 e5")
	r.says(ann.board(), fmt.Sprintf("<t:%d:R>", r.now().Unix()+30))
	r.pass(30*time.Second - time.Millisecond)
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(time.Millisecond)
	r.says(ann.board(), "Ann ran out of time", "Bo wins")
	r.equal("the reason", ann.record().Reason, games.Timeout)
}

func TestTimeRunsOutToADrawAgainstABareKing(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "30s", "fen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
	alternate(ann, bo, "Ra2 Ke7")
	r.pass(time.Minute)
	r.says(ann.board(), "draw")
}

func TestASlowGameLetsTheOthersChoose(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "1h")
	alternate(ann, bo, "e4 e5")
	r.pass(time.Hour)
	late := ann.board()
	r.equal("Bo's pings", r.pingsOf(bo, "out of time"), 1)
	r.says(ann.press("Claim"), "your own time")
	bo.press("Give more time")
	r.says(bo.click(late, "Claim"), "Nobody is out of time")
	r.pass(time.Hour - time.Second)
	r.says(ann.board(), "![Claim]")
	r.pass(time.Minute)
	ann.move("Nf3") // late, but in time for a friend

	r.pass(time.Hour)
	ann.press("Claim")
	r.says(ann.board(), "Ann wins")
}

func TestAnUnclaimedGameEndsAfterOneMorePace(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "1d")
	alternate(ann, bo, "e4 e5")
	r.pass(2*day - time.Second)
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(time.Second)
	r.says(ann.board(), "Bo wins")
}

func TestAPlayerWhoNeverMovedAbortsTheGame(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess("pace", "1m")
	ann.move("e4")
	r.pass(time.Minute)
	r.says(ann.board(), "Bo never moved", "aborted")
	r.equal("the reason", ann.record().Reason, games.Aborted)
	r.says(ann.run("stats"), "no results")
}

func TestALatePlayerLeavesATableOfThree(t *testing.T) {
	r := newRoom(t)
	people := r.gather("fia", 3, "pace", "1m")
	for range 30 {
		mover(people).anyMove()
	}
	late := mover(people)
	r.pass(time.Minute)
	r.says(late.run("move", "move", "roll"), "You have left")
	mover(people).anyMove()
}

func TestThreeMissedTurnsLeaveTheTimeline(t *testing.T) {
	r := newRoom(t)
	people := r.gather("timeline", 3)
	absent := mover(people)
	for missed := range 3 {
		r.equal(fmt.Sprint("the table waits for the absent player after ", missed), mover(people) == absent, true)
		r.pass(2 * time.Minute)
		for p := mover(people); p != absent && missed < 2; p = mover(people) {
			if p.anyMove(); mover(people) == p {
				p.move("secure")
			}
		}
	}
	r.says(absent.run("resign"), "You have left")
	r.says(absent.run("games"), "no games")
	r.equal("the phase", absent.table().Phase, table.Playing)
}

func TestDowntimeIsGivenBack(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "10m")
	alternate(ann, bo, "e4 e5")
	r.pass(4 * time.Minute)
	r.restart(3 * day)
	r.says(ann.board(), fmt.Sprintf("<t:%d:R>", r.now().Unix()+360))
	r.pass(3 * time.Minute)

	r.service.Disconnected(r.now().Add(-time.Minute))
	r.pass(time.Hour)
	r.service.Connected()
	r.pass(4*time.Minute - time.Second)
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(time.Second)
	r.equal("the phase", ann.table().Phase, table.Over)
}

func TestOneReminderAtFourFifths(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "10h")
	r.pass(8*time.Hour - time.Second)
	r.equal("the reminders", r.pingsOf(ann, "reminder"), 0)
	r.pass(10 * time.Minute)
	r.restart(time.Minute)
	r.pass(time.Hour)
	r.equal("the reminders", r.pingsOf(ann, "reminder"), 1)

	bo.run("settings", "reminders", "off")
	ann.move("e4")
	r.pass(9 * time.Hour)
	r.equal("the reminders when off", r.pingsOf(bo, "reminder"), 0)

	ann.run("settings", "interval", "3h")
	bo.move("e5")
	r.pass(7 * time.Hour)
	r.equal("the reminders with an interval", r.pingsOf(ann, "reminder"), 3)
	r.equal("the messages", len(r.channels["10"]), 1)
}

func TestQuietHoursHoldAReminderBack(t *testing.T) {
	r := newRoom(t) // it is noon in UTC, and 21:00 in Tokyo
	ann, _ := r.chess("pace", "5d")
	r.says(ann.run("settings", "timezone", "Mars/Base"), "not a time zone")
	r.says(ann.run("settings", "quiet", "night"), "22-7")
	r.says(ann.run("settings", "quiet", "20-7:30", "timezone", "tokyo"), "20:00–07:30", "Asia/Tokyo")
	r.pass(4*day + 10*time.Hour + 29*time.Minute)
	r.equal("the reminders", r.pingsOf(ann, "reminder"), 0)
	r.pass(time.Minute)
	r.equal("the reminders", r.pingsOf(ann, "reminder"), 1)
}

func TestRemindersDueTogetherAreOneMessage(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	turns := func() {
		for _, channel := range []string{"10", "11", "12"} {
			ann.in(channel).anyMove()
			r.pass(time.Minute)
		}
		r.pass(60 * time.Hour)
	}
	for _, channel := range []string{"10", "11", "12"} {
		ann.in(channel).run("play chess", "computers", 1, "side", "white", "level", "easy")
	}
	turns()
	r.equal("the reminders", r.pingsOf(ann, "🔔"), 1)
	r.equal("those that list all three", r.pingsOf(ann, "3 games"), 1)

	ann.run("settings", "reminders", "direct")
	turns()
	r.equal("the direct messages", len(r.channels[ann.User.ID]), 1)

	r.refuse[ann.User.ID] = chat.Forbidden
	turns()
	r.equal("the reminders with a closed inbox", r.pingsOf(ann, "3 games"), 3)
	r.says(ann.run("settings"), "was refused")
	delete(r.refuse, ann.User.ID)
	turns()
	r.equal("the direct messages", len(r.channels[ann.User.ID]), 1)
}

func TestVacationStopsSlowClocks(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "1d")
	alternate(ann, bo, "e4 e5")
	quick := ann.in("11")
	quick.run("play chess", "computers", 1, "side", "white", "pace", "59m")
	r.says(ann.run("settings", "vacation", 20), "this year: 10")
	r.says(ann.board(), "on vacation")
	r.pass(10 * day)
	r.equal("the quick game", quick.table().Phase, table.Over)
	r.says(ann.run("settings", "vacation", 0), "this year: 20")
	r.says(ann.board(), fmt.Sprintf("<t:%d:R>", r.now().Add(day).Unix()))
	r.says(ann.run("settings", "vacation", 21), "20 days of vacation left")

	ann.run("settings", "vacation", 20)
	r.pass(21*day - time.Second)
	r.says(ann.board(), "!out of time", "!vacation")
	r.pass(time.Second)
	r.says(ann.board(), "out of time")
	r.says(ann.run("settings", "vacation", 1), "0 days")
	r.pass(365 * day)
	r.says(ann.run("settings"), "this year: 30")
}

func TestAThreadIsKeptOpen(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Parent = "9"
	ann.run("settings", "reminders", "off")
	ann.run("play chess", "computers", 1, "side", "white", "pace", "14d")
	for range 2 {
		old := ann.board()
		r.pass(7*day - time.Hour)
		r.equal("a new message within the week", ann.board().id != old.id, true)
	}
	old := ann.board()
	r.service.ThreadArchived("1", "10")
	r.settle()
	r.equal("a new message", ann.board().id != old.id, true)
}

func TestTablesEndWithTheirChannelOrServer(t *testing.T) {
	for name, remove := range map[string]func(*room){
		"deleted":        func(r *room) { r.service.ChannelDeleted("1", "10") },
		"removed":        func(r *room) { r.service.GuildLeft("1") },
		"removed unseen": func(r *room) { r.service.Guilds([]string{"2"}, func(string) bool { return true }) },
		"found gone":     func(r *room) { r.refuse["10"] = chat.Gone },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.chess()
			alternate(ann, bo, "e4 e5")
			remove(r)
			r.pass(time.Hour)
			r.equal("the reason", ann.table().Reason, games.Aborted)
			r.says(ann.run("stats"), "no results")
			r.says(ann.run("games"), "no games")
			r.equal("what is owed", r.host.View(func(tx *store.Tx) error { r.equal("the lanes", tx.OwedLanes(), "[]"); return nil }), nil)
		})
	}
}

func TestGamesListsThoseWaitingFirstInPages(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	for i := range 8 {
		channel := fmt.Sprint(20 + i)
		ann.in(channel).run("play chess", "opponent", bo, "side", "black")
		bo.in(channel).run("join")
	}
	bo.in("27").move("e4")
	abroad := ann.in("30")
	abroad.Guild = "2"
	abroad.run("play fia")
	first := ann.run("games")
	r.says(first, "**Waiting for you** (1)\n- [Chess no. 8](https://discord.com/channels/1/27/", "<t:", "another server", "!Fia")
	r.says(ann.click(first, "Next"), "no. 7", "!no. 8", "![Next")
	ann.Guild = ""
	r.says(ann.click(ann.run("games"), "Next"), "Fia")
}

func TestGamesShowsTheDeadlineAfterAnOutage(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess("pace", "10d")
	r.restart(day)
	r.says(ann.run("games"), fmt.Sprintf("<t:%d:R>", r.now().Add(10*day).Unix()))
}
