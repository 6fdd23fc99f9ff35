package commands_test

import (
	"strings"
	"testing"
	"time"

	"spelbord/commands/chat"
	"spelbord/games/table"
)

const doubleTap = 120 * time.Millisecond

func TestABoardIsNotReplacedUnderAPlayerWhoMayBeChoosing(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "30s")
	alternate(ann, bo, "e4 e5")
	board := ann.board()
	r.pings = nil
	r.pass(11 * time.Second)
	r.equal("the nudges", r.pingsOf(ann, "Your turn"), 1)
	bo.run("offer", "what", "draw")
	r.equal("the offer's pings", r.pingsOf(ann, "offers a draw"), 1)
	r.says(ann.board(), "offers a draw")
	r.pass(15 * time.Second)
	r.equal("the reminders", r.pingsOf(ann, "reminder"), 1)
	r.equal("the board", ann.board().id, board.id)
	r.equal("the messages, a board and the latest ping", len(r.channels["10"]), 2)

	ann.move("Nf3")
	r.equal("the messages after the move", len(r.channels["10"]), 1)
}

func TestNoPingPushesAnOpenPanelAway(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "30s")
	alternate(ann, bo, "e4 e5")
	r.pings = nil
	r.pass(7 * time.Second)
	piece := ann.board().controls()[0]
	r.equal("a panel", len(ann.click(ann.board(), piece.label).controls()) > 0, true)
	r.pass(22 * time.Second)
	r.equal("the pings", r.pings, "[]")
}

func TestADoubleTapOnAPanelActsOnce(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	panel := ann.click(ann.run("help"), "Chess")
	panel.id = "panel"
	r.says(ann.click(panel, "Computer (easy)"), "is open")
	r.pass(doubleTap)
	r.equal("the second answer", ann.click(panel, "Computer (easy)").words(), "")
	r.says(ann.run("games"), "no. 1", "!no. 2")

	r.pass(time.Second)
	r.says(ann.click(panel, "Computer (easy)"), "Table 2 is open")
}

func TestComputersAreAddedAndRemovedOneToATap(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play fia")
	old := ann.board()
	r.says(old, "rated", "![Remove a computer]")
	ann.press("Add a computer")
	r.pass(doubleTap)
	ann.press("Add a computer")
	r.pass(time.Second)
	ann.click(old, "Add a computer") // a slow phone still shows the old lobby
	r.equal("the computers", ann.table().Computers(), 1)

	r.says(r.person("Bo").press("Remove a computer"), "host")
	r.pass(time.Second)
	ann.press("Remove a computer")
	r.equal("the computers", ann.table().Computers(), 0)
	r.says(ann.board(), "rated")
	ann.forge("computer:1:0:", "") // as released lobbies have it
	r.equal("the computers", ann.table().Computers(), 1)
}

func firstMove(m *posted) control {
	for _, c := range m.controls() {
		if strings.HasPrefix(c.id, "move:") || strings.HasPrefix(c.value, "move:") {
			return c
		}
	}
	return control{}
}

func TestAThirdPlayersLeavingDoesNotSpoilTheMoversHand(t *testing.T) {
	r := newRoom(t)
	people := r.gather("domino", 3, "pace", "10m")
	p := mover(people)
	hand := p.run("hand")
	for _, other := range people {
		if other != p {
			other.click(other.run("resign"), "Resign")
			break
		}
	}
	before, tile := p.table().Log.Len(), firstMove(hand)
	p.send(p.clicking(hand, tile.id, tile.value))
	r.equal("the moves made", p.table().Log.Len()-before, 1)

	// Now the hand is stale, and shows how things stand in place of a bare refusal.
	mover(people).anyMove()
	before = p.table().Log.Len()
	again := p.answer(p.send(p.clicking(hand, tile.id, tile.value)))
	r.says(again, "earlier position")
	r.equal("the moves made by a stale tap", p.table().Log.Len()-before, 0)
	r.equal("the hand", again.Files[0].Alt, p.run("hand").Files[0].Alt)
}

func TestAStalePanelGivesTheBoardsControls(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	panel := ann.click(ann.board(), ann.board().controls()[0].label)
	alternate(ann, bo, "e4 e5")
	stale := firstMove(panel)
	reply := ann.send(ann.clicking(panel, stale.id, stale.value))
	fresh := ann.answer(reply)
	r.equal("the replacement", reply.Replace, true)
	move := firstMove(ann.click(fresh, fresh.controls()[0].label))
	ann.send(ann.clicking(fresh, move.id, move.value))
	r.equal("the mover", ann.table().WaitsFor(bo.User.ID), true)
}

func TestAPausedBoardPointsToNoMenu(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	prompt := strings.Split(ann.board().Text, "\n")[2]
	r.equal("a prompt to choose", strings.Contains(prompt, "piece"), true)
	ann.run("offer", "what", "pause")
	bo.press("Accept")
	r.equal("the phase", ann.table().Phase, table.Playing)
	r.says(ann.board(), "paused", "!"+prompt)
	for _, row := range ann.board().Rows {
		r.equal("a menu", row.Menu, (*chat.Menu)(nil))
	}
}

func TestADoubleTapOnAGameInHelpOpensNoTable(t *testing.T) {
	ann := newRoom(t).person("Ann")
	help := ann.run("help")
	for _, game := range help.Rows[0].Buttons {
		for _, under := range ann.click(help, game.Label).Rows[0].Buttons {
			ann.r.equal("whether "+under.Label+" is greyed after "+game.Label, under.Disabled, true)
		}
	}
}

func TestADoubleTapOnAcceptDoesNotEndThePause(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	ann.run("offer", "what", "pause")
	first := func() chat.Button {
		rows := bo.board().Rows
		return rows[len(rows)-1].Buttons[0]
	}
	r.equal("the button under the finger", first().Label, "Accept")
	bo.press("Accept")
	r.equal("whether it is now greyed", first().Disabled, true)
	bo.press("Resume")
	r.equal("the pause", ann.table().Clock.PausedUntil, 0)
}

func TestADoubleTapOnALobbyBringsNoRefusal(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	twice := func(p *person, label string) {
		t.Helper()
		before := *p.board()
		p.click(&before, label)
		r.pass(150 * time.Millisecond)
		r.equal("the answer to a second "+label, p.click(&before, label).Text, "")
		r.pass(time.Second)
		r.equal("whether a later "+label+" is refused", p.click(&before, label).Text != "", true)
	}
	ann.run("play fia", "pace", "10m")
	twice(bo, "Join")
	ann.in("11").run("play chess", "opponent", bo)
	twice(bo.in("11"), "Accept")
	r.equal("the seats", []int{len(ann.table().Seats), len(ann.in("11").table().Seats)}, []int{2, 2})
}

func TestRematchDoesNotComeWhereAcceptWas(t *testing.T) {
	r := newRoom(t)
	for _, what := range []string{"draw", "abort"} {
		ann, bo := r.chess()
		ann.run("offer", "what", what)
		bo.press("Accept")
		r.says(bo.board(), "[Rematch]")
		r.equal("the first button after "+what, bo.board().Rows[0].Buttons[0].Label, "Moves")
	}
}
