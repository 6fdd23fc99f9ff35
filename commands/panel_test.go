package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render/words"
)

// later is what a panel would now be edited into, or nil if it would be left alone.
func (p *person) later(reply chat.Reply) *posted {
	p.r.Helper()
	if reply.Panel == nil {
		p.r.Fatalf("this does not follow the game: %s", reply.Message.Text)
	}
	message, err := reply.Panel.Draw()
	if err != nil {
		p.r.Fatal(err)
	}
	if message == nil {
		return nil
	}
	p.r.checkLimits(*message)
	return p.answer(chat.Reply{Message: message})
}

// firstControl gives the reply to a message's first button or menu item.
func (p *person) firstControl(on *posted) chat.Reply {
	first := on.controls()[0]
	return p.send(p.clicking(on, first.id, first.value))
}

func TestAHandFollowsAWholeGameOfDomino(t *testing.T) {
	r := newRoom(t)
	people := r.gather("domino", 2, "pace", "10m")
	hands := map[*person]chat.Reply{}
	for _, p := range people {
		hands[p] = p.send(p.command("hand"))
		r.equal("the hand before any move", p.later(hands[p]), (*posted)(nil))
	}
	next, on, rounds := mover(people), (*posted)(nil), 0
	for on = next.answer(hands[next]); ; {
		// The board's button is never needed again.
		moved, reply := next, next.firstControl(on)
		if next.table().Phase == table.Over {
			break
		}
		if !reply.Replace || reply.Panel == nil || reply.Panel.Name != hands[moved].Panel.Name {
			t.Fatalf("a move did not leave the hand in its place: %+v", reply)
		}
		hands[moved], next, on = reply, mover(people), moved.answer(reply)
		for _, p := range people {
			switch p {
			case moved:
			case next:
				on = p.later(hands[p])
				r.says(on, "It is your turn", "Your tiles")
			default:
				r.says(p.later(hands[p]), "!It is your turn", "Waiting for", "![")
			}
		}
		if ended := fmt.Sprintf("Round %d has ended", rounds+1); strings.Contains(on.Text, ended) {
			rounds++
		}
	}
	if rounds == 0 {
		t.Error("no hand said that a round had ended")
	}
	for _, p := range people {
		r.says(p.later(hands[p]), "The game is over", "![")
	}
}

func TestAHalfMadeMoveChangesOnlyWithThePosition(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	panel := ann.firstControl(ann.board())
	bo.run("offer", "what", "draw")
	bo.run("board")
	r.equal("the panel after an offer and a new board", ann.later(panel), (*posted)(nil))

	ann.move("e4")
	r.says(ann.later(panel), "waiting for Bo", "![")
	bo.move("e5")
	r.says(ann.later(panel), "It is your turn")
	again := ann.firstControl(ann.later(panel))
	r.equal("the next panel's name", again.Panel.Name, panel.Panel.Name)
	r.equal("the next panel", ann.later(again), (*posted)(nil))

	bo.click(bo.run("resign"), "")
	r.says(ann.later(again), "The game is over", "![")
}

func TestPlayNextSaysWhenItsGameHasMovedOn(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	list := ann.run("games")
	brought := ann.send(ann.clicking(list, present.PlayNextButton(words.English).ID, ""))
	r.equal("the message", ann.later(brought), (*posted)(nil))
	ann.move("e4")
	r.says(ann.later(brought), "waiting for Bo", "[Play next]")
}

func TestAMoveThatIsAnsweredWithAHandStartsItsLaneEarly(t *testing.T) {
	for name, byInstall := range map[string]bool{"on a server": false, "through an install": true} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			ann, bo := r.person("Ann"), r.person("Bo")
			ann.UserInstall, bo.UserInstall = byInstall, byInstall
			ann.run("play domino", "opponent", bo, "pace", "10m")
			bo.press("Accept")
			p := mover([]*person{ann, bo})
			before, started := p.table(), false
			request := p.command("move", "move", p.suggest("move", "move", "")[0])
			request.StartLanes = func(lanes []chat.Lane) {
				started = slices.Contains(lanes, chat.Lane(before.ID))
				r.equal("the move is stored by then", p.table().Revision > before.Revision, true)
			}
			reply := r.service.Handle(r.Context(), request)
			r.equal("the answer is a hand", reply.Panel != nil, true)
			r.equal("the table's lane was started", started, !byInstall)
		})
	}
}
