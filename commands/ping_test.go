package commands_test

import (
	"testing"
	"time"

	"spelbord/commands/chat"
)

func TestAChannelThatOpensAgainPingsOnce(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess("pace", "1d")
	r.refuse["10"] = chat.Forbidden
	ann.run("board")
	r.pass(90 * time.Minute)
	delete(r.refuse, "10")
	r.pings = nil
	r.pass(time.Hour)
	r.equal("the pings", r.pingsOf(ann, ""), 1)
}

func TestTheEndOfAPausePingsOnce(t *testing.T) {
	for name, before := range map[string]time.Duration{"a ping was pending": 0, "a reminder had come": 5 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.chess("pace", "1d")
			bo.run("settings", "interval", "3h")
			ann.move("e4")
			r.pass(before)
			bo.run("offer", "what", "pause")
			ann.press("Accept")
			r.pass(4 * time.Hour)
			r.pings = nil
			ann.press("Resume")
			r.pass(30 * time.Minute)
			r.equal("the pings", r.pingsOf(bo, ""), 1)
		})
	}
}

func TestRunningOutOfTimeIsReminderEnough(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess("pace", "1h")
	ann.run("settings", "interval", "12m")
	r.pass(59 * time.Minute)
	r.pings = nil
	r.pass(5 * time.Minute)
	r.equal("the pings", r.pingsOf(ann, ""), 1)
}

func TestAPlayerIsToldOfBeingPutOut(t *testing.T) {
	r := newRoom(t)
	people := r.gather("fia", 3, "pace", "1m")
	for range 30 {
		mover(people).anyMove()
	}
	late := mover(people)
	r.pass(time.Minute)
	r.equal("the pings", r.pingsOf(late, "ran out of time"), 1)
	r.pass(30 * time.Second)
	r.equal("the next player's pings", r.pingsOf(mover(people), "ran out of time"), 1)
}
