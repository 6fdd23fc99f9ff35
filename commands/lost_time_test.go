package commands_test

import (
	"fmt"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

// outagesOfBothKinds cuts the bot off, and cuts off one shard. Each gives the way back.
func outagesOfBothKinds() map[string]func(*room) (end func()) {
	return map[string]func(*room) func(){
		"the whole bot": func(r *room) func() {
			r.service.Disconnected(r.now())
			return r.service.Connected
		},
		"one shard": func(r *room) func() {
			shard := chat.Shard{Index: 0, Count: 2}
			r.host.ShardDown(shard, r.now())
			return func() { r.host.ShardUp(shard) }
		},
	}
}

func TestATurnIsNotGivenTheTimeThatWasLostBeforeItBegan(t *testing.T) {
	for name, cutOff := range outagesOfBothKinds() {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.chess("pace", "30s")
			alternate(ann, bo, "e4 e5")
			owed := r.service.Handle(t.Context(), ann.command("move", "move", "Nf3"))
			end := cutOff(r)
			r.clock.Add((3 * time.Hour).Milliseconds())
			r.owe(owed.Lanes...)
			r.settle() // Boards go out before the gateway is up.
			r.clock.Add((5 * time.Second).Milliseconds())
			end()

			r.pass(30*time.Second - time.Millisecond)
			r.equal("the phase just before the deadline", ann.table().Phase, table.Playing)
			r.pass(time.Millisecond)
			r.equal("the phase at the deadline", ann.table().Phase, table.Over)
		})
	}
}

func TestAnOutageDoesNotRedrawABoardWithoutEnd(t *testing.T) {
	for name, cutOff := range outagesOfBothKinds() {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann, _ := r.chess("pace", "30s")
			owed := r.service.Handle(t.Context(), ann.command("move", "move", "e4"))
			cutOff(r)
			boards := 0
			for ; boards < 10; boards++ {
				r.clock.Add(time.Second.Milliseconds()) // Discord takes one edit a second.
				if !r.deliver(owed.Lanes[0]) {
					break
				}
			}
			r.equal("the boards sent", boards, 1)
		})
	}
}

func TestNoPingKeepsADeadlineThatHasMoved(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "30s")
	alternate(ann, bo, "e4 e5")
	deadline := r.now().Unix() + 30
	r.pass(11 * time.Second)
	r.equal("the messages, a board and a nudge", len(r.channels["10"]), 2)

	r.restart(time.Minute)
	r.says(ann.board(), fmt.Sprintf("<t:%d:R>", deadline+60))
	for _, m := range r.channels["10"] {
		r.says(m, fmt.Sprintf("!<t:%d:R>", deadline))
	}
}
