package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
)

// waitingGames gives Ann games of chess in channels 20 and up, in each of which Bo has played e4.
func (r *room) waitingGames(count int) (ann, bo *person) {
	ann, bo = r.person("Ann"), r.person("Bo")
	for i := range count {
		channel := fmt.Sprint(20 + i)
		bo.in(channel).run("play chess", "opponent", ann, "side", "white")
		ann.in(channel).press("Accept")
		bo.in(channel).move("e4")
		r.pass(time.Minute)
	}
	return ann, bo
}

// tapMove taps through a message's own controls until they have made a move, or show one to confirm.
func (p *person) tapMove(on *posted) *posted {
	p.r.Helper()
	for range 8 {
		controls := on.controls()
		first := controls[slices.IndexFunc(controls, func(c control) bool { return !strings.HasPrefix(c.id, "idle:") })]
		if strings.Contains(first.id, "sure:") {
			return on
		}
		on = p.answer(p.send(p.clicking(on, first.id, first.value)))
		if strings.Contains(first.id+":"+first.value, "move:") {
			return on
		}
	}
	p.r.Fatalf("no move was reached: %s", on.words())
	return nil
}

func TestPlayNextGetsThroughTwelveGamesInOneMessage(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.waitingGames(12)
	message := ann.click(ann.run("games"), "Play next")
	for i := range 12 {
		r.says(message, fmt.Sprintf("### [Chess no. %d]", i+1), "e4", fmt.Sprintf("1 of %d", 12-i))
		r.equal("the pictures", len(message.Files), 1)
		message = ann.tapMove(message)
		r.says(message, "✓")
		there := ann.in(fmt.Sprint(20 + i))
		r.equal("whether the table still waits", there.table().WaitsFor(ann.User.ID), false)
		r.equal("whether its board is owed", there.table().Board.Owed(), false)
	}
	r.says(message, "No game is waiting")
	r.equal("the public messages where she played", len(r.channels[ann.Channel]), 0)
	r.says(ann.run("games"), "![Play next")
}

func TestSkippedGamesWaitUntilTheEnd(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.waitingGames(3)
	second := ann.click(ann.click(ann.run("games"), "Play next"), "Skip")
	r.says(second, "### [Chess no. 2]", "2 of 3")
	third := ann.tapMove(second)
	r.says(third, "### [Chess no. 3]")
	end := ann.click(third, "Skip")
	r.says(end, "2 games still wait")
	r.says(ann.click(end, "Go through"), "### [Chess no. 1]")
}

func TestEveryGameCanBePlayedInPlayNext(t *testing.T) {
	for _, entry := range catalog.All() {
		t.Run(entry.Spec().Name, func(t *testing.T) {
			r := newRoom(t)
			people := r.gather(entry.Spec().Name, 2, "pace", "1d")
			for turn := range 8 {
				p := mover(people).withTheBot()
				p.run("settings", "confirm", turn%2 == 0)
				before := people[0].table().Revision
				answer := p.tapMove(p.click(p.run("games"), "Play next"))
				if turn%2 == 0 {
					r.equal("the revision before it is confirmed", people[0].table().Revision, before)
					confirm := "Play it"
					if strings.Contains(answer.words(), "[Confirm]") {
						confirm = "Confirm"
					}
					answer = p.click(answer, confirm)
				}
				r.says(answer, "✓")
				r.equal("whether the game moved on", people[0].table().Revision > before, true)
			}
		})
	}
}

func TestPlayNextTellsAllThatHappenedSinceTheLastMove(t *testing.T) {
	r := newRoom(t)
	people := r.gather("domino", 3, "pace", "1d")
	first := mover(people)
	first.anyMove()
	var names []string
	for p := mover(people); p != first; p = mover(people) {
		names = append(names, p.User.Name)
		p.anyMove()
	}
	message := first.click(first.run("games"), "Play next")
	_, story, _ := strings.Cut(message.Text, "waiting for you\n")
	r.equal("whether both others have moved", len(slices.Compact(names)) >= 2, true)
	for _, name := range names {
		r.equal("whether the story has "+name, strings.Contains(story, name), true)
	}
}

func TestPlayNextAnswersInvitationsOffersAndLateness(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	away := bo.in("99")
	next := func() *posted { return away.click(away.run("games"), "Play next") }
	alternate(ann, bo, "e4 e5 Nf3 Nc6")
	ann.run("offer", "what", "draw")
	offered := next()
	r.says(offered, "draw")
	away.click(offered, offered.Rows[0].Buttons[1].Label)
	r.equal("the offer", ann.table().Offer == nil, true)

	r.pass(3*day + time.Minute)
	late := next()
	away.click(late, late.Rows[0].Buttons[0].Label)
	r.equal("the reason", ann.table().Reason, games.Reason("timeout"))

	ann.run("play chess", "opponent", bo, "side", "black")
	r.says(away.click(next(), "Accept"), "### [Chess no. 2]", "[Skip]")
	r.equal("the phase", ann.table().Phase, table.Playing)
}

func TestADoubleTapDoesNotMoveInTheNextGame(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	for _, channel := range []string{"20", "21"} {
		ann.in(channel).run("play timeline", "mode", "solo", "pace", "1d")
	}
	second := ann.click(ann.click(ann.run("games"), "Play next"), "Skip")
	r.says(second, "no. 2")
	before := ann.in("21").table().Revision
	r.pass(150 * time.Millisecond)
	button := second.Rows[0].Buttons[0].Label
	r.equal("the answer to the second tap", ann.click(second, button).words(), "")
	r.equal("the revision", ann.in("21").table().Revision, before)
	r.restart(time.Second)
	r.says(ann.click(second, button), "✓")
}

func TestAMoveFromElsewhereSaysNothingOfTheTablesChannel(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess()
	away := ann.in("99")
	away.Guild, away.Parent = "2", "98"
	away.Lacks = []chat.Permission{chat.SendInThreads, chat.AttachFiles, chat.EmbedLinks}
	message := away.click(away.run("games"), "Play next")
	r.equal("the pictures and text boards", []int{len(message.Files), len(message.Embeds)}, []int{0, 1})
	r.says(away.run("move", "move", "e4", "table", 1), "✓")
	after := ann.table()
	r.equal("plain, blocked, in a thread", []any{after.Board.Plain, after.Clock.Blocked, after.PublicThread}, []any{false, 0, false})
	r.says(bo.board(), "e4")
	r.equal("the board's pictures", len(bo.board().Files), 1)
}

func TestOnlyItsPlayersReachATableFromElsewhere(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.chess()
	stranger := r.managerOf("1").in("99")
	r.says(stranger.run("move", "move", "e4", "table", 1), "do not play at a table", "!Ann")
	for _, id := range []string{"via:1:1::move:e4", "via:1:0::more:", "playnext:1:0:", "skipgame:1:0:"} {
		r.says(stranger.forge(id, ""), "!Ann", "!Chess")
	}
	r.says(ann.in("99").forge("via:1:0::pick:0", "history:"), "!Chess")

	friend := ann.inChat("30")
	playChess(friend, r.person("Cy").inChat("30"))
	r.says(ann.run("move", "move", "e4", "table", 2), "another channel", "/channels/@me/30")
}

func TestMoveNamesATableByNumberOrByLabel(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.waitingGames(4)
	direct := ann.withTheBot()
	r.equal("the tables offered", direct.suggest("move", "table", ""), "[1 2 3 4]")
	for _, direct.Locale = range []string{"sv-SE", "no", "en-US"} {
		label := direct.labels("move", "table")[0]
		request := direct.command("move", "move", "e5", "table", label)
		request.Kind, request.Focused = chat.Suggest, "move"
		r.says(direct.run("move", "move", direct.send(request).Suggestions[0].Label, "table", label), "✓", "### [")
	}
	r.says(direct.run("move", "move", "e2", "table", "#4"), "!✓", "### [Chess no. 4]")
	r.says(direct.run("move", "move", "e5", "table", "soon"), "not a table's number")
	r.says(direct.run("move", "move", "Nf3", "table", 1), "!✓", "!###")
	r.says(direct.run("move", "move", "e5", "table", 4), "✓", "No game is waiting")
}

func TestAReminderLeadsToPlayNext(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.waitingGames(2)
	ann.run("settings", "reminders", "direct", "interval", "1h")
	r.pass(2 * time.Hour)
	direct := ann.withTheBot()
	r.says(direct.tapMove(direct.click(r.channels[ann.User.ID][0], "Play next")), "✓", "### [Chess no. 2]")
}

func TestConfirmShowsATappedMoveFirstInSlowGamesOnly(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.chess("pace", "1h")
	r.says(ann.run("settings", "confirm", true), "Confirm tapped moves: yes")
	preview := ann.tapMove(ann.board())
	r.says(preview, "not been played")
	r.equal("the picture", preview.Files[0].Name, "move.png")
	preview = ann.tapMove(ann.click(preview, "Choose another"))
	r.pass(150 * time.Millisecond)
	ann.click(preview, "Play it")
	r.equal("the moves after a double tap", len(ann.record().Moves), 0)
	r.restart(time.Second)
	ann.click(preview, "Play it")
	bo.move("e5")
	r.says(ann.click(preview, "Play it"), "!✓")
	ann.move("Nf3")
	r.equal("the moves", len(ann.record().Moves), 3)

	quick := ann.in("11")
	quick.run("play chess", "computers", 1, "side", "white", "pace", "59m")
	quick.tapMove(quick.board())
	r.equal("the moves of a quick game", len(quick.record().Moves), 2)
}

func TestAGameWhoseDeadlineMovesKeepsItsPlaceInTheRound(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	for _, channel := range []string{"20", "21"} {
		bo.in(channel).run("play chess", "opponent", ann, "side", "black")
		r.pass(time.Hour)
	}
	begun := ann.through(ann.run("games"), "Play next", "Accept")
	r.says(begun, "### [Chess no. 1]", "1 of 2")
	r.pass(time.Second)
	r.says(ann.click(begun, "Skip"), "### [Chess no. 2]")
	r.says(ann.tapMove(ann.through(begun, "More", "‹ Back")), "✓", "### [Chess no. 2]")
}

func TestAReminderOfOneGameLeadsToPlayNextToo(t *testing.T) {
	r := newRoom(t)
	ann, _ := r.waitingGames(1)
	there := ann.in("20")
	r.says(there.board(), "![Play next]")
	r.pass(58 * time.Hour)
	r.says(there.tapMove(there.press("Play next")), "✓", "No game is waiting")
	r.says(there.board(), "![Play next]")

	// A player who has just used the table is reminded by one line.
	ann, bo := r.chess("pace", "1h")
	ann.move("e4")
	r.pass(47 * time.Minute)
	bo.run("offer", "what", "pause")
	ann.press("Decline")
	r.pass(100 * time.Second)
	line := r.channels[bo.Channel][len(r.channels[bo.Channel])-1]
	r.says(line, "To the board")
	r.says(bo.click(line, "Play next"), "### [Chess no.")
}

func TestABackgammonPlayIsConfirmedOnce(t *testing.T) {
	r := newRoom(t)
	people := r.gather("backgammon", 2)
	first := mover(people)
	first.run("settings", "confirm", true)
	panel := first.board()
	for range 2 {
		controls := panel.controls()
		step := controls[slices.IndexFunc(controls, func(c control) bool { return strings.HasPrefix(c.id, "draft:") })]
		panel = first.answer(first.send(first.clicking(panel, step.id, "")))
	}
	r.says(first.click(panel, "Confirm"), "!not been played")
	r.equal("whether the play was made", first.record().Moves[0].Seat, first.table().SeatOf(first.User.ID))
}

func TestALongListOfGamesSaysHowManyWaitAndWhyClocksStand(t *testing.T) {
	r := newRoom(t)
	ann, bo := r.person("Ann"), r.person("Bo")
	for i := range 9 {
		r.pass(time.Minute)
		side, channel := "white", fmt.Sprint(20+i)
		if i >= 7 {
			side = "black"
		}
		ann.in(channel).run("play chess", "side", side)
		bo.in(channel).press("Join")
	}
	first := ann.run("games")
	r.says(first, "**Waiting for you** (7)", "[Play next]", "!vacation")
	r.says(ann.click(first, "Next page"), "**Waiting for you** (7)", "**Waiting for others** (2)")
	ann.run("settings", "vacation", 3)
	r.says(ann.run("games"), fmt.Sprintf("vacation ends <t:%d:R>", r.now().Add(3*day).Unix()))
	r.pass(3 * day)
	r.says(ann.run("games"), "!vacation")
}
