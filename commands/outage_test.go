package commands_test

import (
	"fmt"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
)

func TestAServerThatTookTheBotBackUnseenKeepsItsData(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	alternate(ann, bo, "f3 e5 g4 Qh4")
	r.service.GuildLeft("1")
	r.restart(day)
	r.service.Guilds([]string{"1"}, func(string) bool { return true })
	r.pass(31 * day)
	r.equal("the reason", ann.record().Reason, "checkmate")
}

// Discord can take requests while it fails to post messages.
func TestNobodyLosesOnTimeBeforeTheirBoardHasArrived(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "30s")
	alternate(ann, bo, "e4 e5")
	late := r.service.Handle(t.Context(), ann.command("move", "move", "Nf3"))
	for range 100 {
		r.clock.Add(time.Second.Milliseconds())
		if _, err := r.host.Work(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	r.owe(late.Lanes...)
	r.settle()
	r.says(ann.board(), fmt.Sprintf("<t:%d:R>", r.now().Unix()+30))
	r.pass(30*time.Second - time.Millisecond)
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.pass(time.Millisecond)
	r.equal("the reason", ann.record().Reason, games.Timeout)
}

func TestALockedThreadIsToldOfOnceInItsChannel(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Parent = "9"
	ann.run("play chess", "computers", 1, "side", "white", "pace", "1h")
	r.refuse["10"] = chat.Forbidden
	r.service.ThreadArchived("1", "10")
	r.pass(day)
	r.equal("the notices", len(r.channels["9"]), 1)
	r.says(r.channels["9"][0], "<#10>", "<@"+ann.User.ID+">", "Chess no. 1")
	delete(r.refuse, "10")
	r.pass(time.Hour)
	r.says(ann.board(), "Time runs out")
}
