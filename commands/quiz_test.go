package commands_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline"
	"spelbord/store"
)

// quiz opens a party whose cards all have different years, for a host and some guests.
func (r *room) quiz(guests int, options ...any) (ann *person, people []*person) {
	ann = r.person("Ann")
	ann.upload("ours", cards(6))
	ann.Manages = false
	ann.run("play timeline", append([]any{"mode", "party", "deck", "ours"}, options...)...)
	for i := range guests {
		people = append(people, r.person(fmt.Sprint("Guest", i)))
	}
	return ann, people
}

// answers answers the open question, rightly or not, and gives the whole reply.
func (p *person) answers(right bool) chat.Reply {
	p.r.Helper()
	state := new(timeline.State)
	p.r.must(cbor.Unmarshal(p.table().State, state))
	gaps := state.Shared.Gaps()
	i := slices.IndexFunc(gaps, func(gap timeline.Gap) bool { return gap.Holds(timeline.DateOf(*state.Open)) == right })
	board := p.board()
	return p.send(p.clicking(board, board.controls()[i].id, board.controls()[i].value))
}

// redrawn is a receipt as the bot would edit it now.
func (p *person) redrawn(reply chat.Reply) *posted {
	p.r.Helper()
	message, err := reply.Panel.Draw()
	p.r.must(err)
	p.r.checkLimits(*message)
	return p.answer(chat.Reply{Message: message})
}

func (r *room) verifies(record games.Record) error {
	entry, _ := catalog.Find(record.Game)
	_, err := games.Verify(entry.Game, record)
	return err
}

func TestAHostedQuizWithTeamsAndSpeedRunsToItsPodium(t *testing.T) {
	r := newRoom(t)
	var scores []float64
	r.host.OnFinished(func(_ *host.Transaction, t *table.Table) error {
		for _, seat := range t.Seats {
			scores = append(scores, seat.Score)
		}
		return nil
	})
	ann, guests := r.quiz(4, "hosted", true, "teams", 2, "scoring", "speed", "pace", "40s", "rounds", 2)
	quick, slow, wrong, idle := guests[0], guests[1], guests[2], guests[3]
	slow.User.Name = "=1+1 @everyone"
	r.says(ann.board(), "hosted by Ann", "40 seconds to answer", "No answers yet", "!a move")
	r.says(ann.answer(ann.answers(true)), "quizmaster")
	r.says(slow.click(slow.press("Team"), "Team 2"), "You are in **Team 2**")
	r.says(wrong.run("join", "team", 2), "Team 2")
	r.says(idle.run("join", "team", 3), "2")

	first := quick.answers(true)
	r.says(quick.answer(first), "🔒", "Team 1")
	slow.answers(false)
	r.pass(20 * time.Second)
	quick.answers(true) // the same again costs nothing
	slow.answers(true)
	missed := wrong.answers(false)
	r.pass(21 * time.Second)
	r.says(ann.board(), "Time is up", "3 answers are in", "![Before", "![After")
	r.says(quick.redrawn(first), "final answer")
	r.says(idle.run("move", "move", "1"), "Time is up")
	r.equal("the answers in the running record", len(ann.record().Moves), 0)
	r.says(quick.press("Reveal now"), "Only the table's host")
	r.says(ann.run("move", "move", "next"), "`reveal` first")
	r.equal("the host's words", ann.suggest("move", "move", ""), "[reveal]")

	ann.press("Reveal now")
	r.says(ann.board(), "✅ ▰▰▰▰▰▱▱▱ **2**", "❌ ▰▰▰▱▱▱▱▱ **1**", "Team 1 **1000** · 2\\. Team 2 **375**", "1\\. Guest0 **1000**", "!Guest3")
	r.says(quick.redrawn(first), "was right, for 1000 points", "place **1** of 3")
	r.says(wrong.redrawn(missed), "was wrong", "0 points", "place **3** of 3", "375")
	r.says(slow.run("join", "team", 1), "stay in it")
	r.says(idle.run("move", "move", "1"), "No question is open")
	r.says(quick.run("move", "move", "next"), "Only the table's host")
	r.must(r.verifies(ann.record()))
	r.pass(59 * time.Minute)
	r.says(ann.run("move", "move", "next"), "next question")

	r.pass(8 * time.Second)
	wrong.answers(true)
	r.says(ann.run("move", "move", "reveal"), "results of all 3 players")
	end := ann.board()
	r.says(end, "Team 2 wins", "Team 2 **1275**", "!@everyone")
	_, err := png.Decode(bytes.NewReader(end.Files[0].Data))
	r.must(err)
	r.equal("the picture", end.Files[0].Name+" "+end.Files[0].Alt,
		"podium.png Final standings · 3 players. 1. Team 2, 1275 points; 2. Team 1, 1000 points; "+
			"1. Guest0, 1000 points; 2. Guest2, 900 points; 3. =1+1 @everyone, 750 points.")
	r.equal("the points that listeners get", scores, "[0 1000 750 900]")
	r.says(quick.press("Results"), "host")
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(ann.press("Results").Files[0].Data, []byte("\ufeff")))).ReadAll()
	r.must(err)
	r.equal("the results", rows, [][]string{
		{"place", "id", "name", "score", "team", "team_place", "team_score", "round_1", "round_2"},
		{"1", quick.User.ID, "Guest0", "1000", "1", "2", "1000", "1000", ""},
		{"2", wrong.User.ID, "Guest2", "900", "2", "1", "1275", "0", "900"},
		{"3", slow.User.ID, "'=1+1 @everyone", "750", "2", "1", "1275", "750", ""},
	})

	r.restart(day)
	r.says(wrong.click(end, "My result"), "finish with **900 points**, in place **2** of 3", "1275")
	r.says(idle.click(end, "My result"), "have not answered")
	r.checkDatabase()
	step := ann.click(ann.click(end, "Moves"), "Step through")
	for range 3 {
		step = ann.click(step, "Next")
	}
	r.says(step, "Guest2")
	r.equal("a guest's export has the quiz", bytes.Contains(slow.click(slow.run("privacy"), "Download").Files[0].Data, []byte(`"delay"`)), true)
	record := ann.record()
	r.must(r.verifies(record))
	r.equal("the teams in the record", []any{len(record.Players), len(record.Players[1].Members), record.Players[1].Place, *record.Players[1].Score}, "[2 2 1 1275]")
	for what, forge := range map[string]func(games.Record){
		"a delay":        func(forged games.Record) { forged.Moves[len(forged.Moves)-1].Delay = 0 },
		"a team's score": func(forged games.Record) { *forged.Players[0].Score++ },
		"a move's team":  func(forged games.Record) { forged.Moves[0].Seat ^= 1 },
		"no guest":       func(forged games.Record) { forged.Moves[0].Guest = nil },
		"a wild delay":   func(forged games.Record) { forged.Moves[0].Delay = -5000 },
	} {
		forged := ann.record()
		forge(forged)
		r.equal("whether verify finds "+what, r.verifies(forged) != nil, true)
	}
}

func TestAnAnswerLeavesTheTableAloneAndSurvivesARestart(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(2, "scoring", "speed")
	before := fmt.Sprint(*ann.table())
	r.clock.Add(6000)
	r.equal("the lanes", len(guests[0].answers(true).Lanes), 0)
	r.equal("the table", fmt.Sprint(*ann.table()), before)

	r.restart(time.Hour) // none of which counts against the next answer
	r.says(guests[0].press("My score"), "🔒")
	guests[1].answers(true)
	old := ann.board()
	r.pass(25 * time.Second)
	r.says(ann.board(), "Guest0 **900** · 1\\. Guest1 **900**", "Round 2 of 5", "!Ann **")
	r.says(guests[1].click(old, "Before"), "did not count", "was right, for 900 points")
}

func TestTheBoardCountsWithAtMostOneEditInTwoSeconds(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(40)
	last, edits, live := r.now(), 0, ann.board().id
	r.watch = func(_ string, d *chat.Delivery) {
		r.equal("an edit after two seconds", d.Board.InPlace && r.now().Sub(last) >= 2*time.Second, true)
		last, edits = r.now(), edits+1
	}
	for _, guest := range guests {
		guest.answers(true)
		guest.answers(false)
		r.pass(250 * time.Millisecond)
	}
	r.pass(5 * time.Second)
	r.says(ann.board(), "40 answers are in")
	r.equal("the edits and the message", []any{edits, ann.board().id}, []any{5, live})
}

func TestOnlyTheHostPausesAndResumes(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(2)
	guests[0].answers(true)
	ann.press("Reveal now")
	r.says(guests[0].run("offer", "what", "pause"), "Only the table's host")
	r.says(ann.click(ann.press("More"), "Pause"), "paused")
	for _, guest := range guests {
		r.says(guest.press("Resume"), "Only the table's host")
		r.says(guest.run("offer", "what", "resume"), "Only the table's host")
		r.says(guest.run("move", "move", "1"), "when the host resumes")
	}
	r.pass(time.Hour)
	r.says(ann.board(), "paused", "!Any player")
	ann.press("Resume")
	r.says(ann.board(), "Round 2")
	r.says(ann.click(ann.run("resign"), "End the game"), "ended the quiz", "!left the table")
	r.says(guests[0].run("privacy"), "Quizzes that you are playing: 1")
	r.pass(time.Hour)
	r.says(guests[0].run("privacy"), "!Quizzes")
}

func TestAHostedQuizWaitsAnHourForItsHost(t *testing.T) {
	for _, pace := range [][]any{nil, {"pace", "30s"}} {
		t.Run(fmt.Sprint(pace), func(t *testing.T) {
			r := newRoom(t)
			ann, guests := r.quiz(1, append(pace, "hosted", true)...)
			for range 3 { // unanswered rounds do not end it
				ann.press("Reveal now")
				ann.press("Next question")
			}
			r.says(guests[0].answer(guests[0].answers(true)), "🔒")
			r.pass(time.Hour - time.Second)
			r.equal("the phase, and the answers revealed", []any{ann.table().Phase, len(ann.record().Moves)}, []any{table.Playing, 0})
			r.pass(time.Second)
			r.says(ann.board(), "Guest0 wins", "away for an hour")
			r.equal("the host's place", ann.record().Players[0].Place, 0)
			r.must(r.verifies(ann.record()))

			ann.press("Rematch")
			r.equal("whether the rematch is timed", ann.table().Quiz.Timed, pace != nil)
			guests[0].answers(true)
			r.pass(3 * time.Second)
			r.says(ann.click(ann.run("resign"), "Show the podium"), "ended the quiz")
			r.says(ann.board(), "Guest0 wins")
			r.must(r.verifies(ann.record()))
		})
	}
}

func TestAGuestWithTextBoardsGetsThemFromTheFirstTap(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(1)
	guests[0].run("settings", "text_boards", true)
	plain := ann.board().Text
	reply := guests[0].answers(true)
	r.equal("text boards in the receipt", len(reply.Message.Embeds), 1)
	r.says(guests[0].answer(reply), "Round 1 of 5", "Where does it belong")
	r.pass(2 * time.Second)
	r.equal("the board has grown a text", strings.Count(ann.board().words(), "Round 1 of 5"), strings.Count(plain, "Round 1 of 5")+1)
}

func TestAQuizIsAnnouncedAndBegins(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.Manages = true
	r.says(ann.run("server", "timezone", "Oslo"), "Europe/Oslo")
	r.equal("a zone is suggested", slices.Contains(ann.suggest("server", "timezone", "stockh"), "Europe/Stockholm"), true)
	r.says(ann.run("play timeline", "starts", "20:00"), "only with the mode Party")
	r.says(ann.run("play timeline", "mode", "party", "starts", "20:00", "deck", "none"), "none")
	r.says(ann.run("play timeline", "mode", "party", "starts", "whenever"), "whenever")
	r.equal("what is posted", len(r.channels[ann.Channel]), 0)

	friday := time.Date(2030, 3, 8, 19, 0, 0, 0, time.UTC)
	stamp := fmt.Sprintf("<t:%d:F>", friday.Unix())
	r.says(ann.run("play timeline", "mode", "party", "hosted", true, "starts", "friday 20:00"), stamp, "Europe/Oslo")
	announcement := r.channels[ann.Channel][0]
	r.says(announcement, stamp, "[Remind me]")
	var guests []*person
	for i := range 170 {
		guests = append(guests, r.person(fmt.Sprint("Guest", i)))
		guests[i].click(announcement, "Remind me")
	}
	r.says(guests[0].click(guests[0].run("join"), "Don't remind"), "not be reminded")
	r.says(guests[1].click(announcement, "Cancel"), "Only the one who announced")
	r.says(guests[1].run("privacy"), "Quiz reminders: 1")
	guests[1].deleteData()

	r.says(guests[2].run("play timeline", "mode", "solo"), "!thread")
	r.restart(time.Hour)
	var obsolete []string
	r.watch = func(_ string, d *chat.Delivery) { obsolete = append(obsolete, d.Obsolete...) }
	r.pass(friday.Sub(r.now()) - time.Second)
	r.equal("the calls so far", r.pingsOf(guests[5], "begins"), 0)
	r.pass(time.Second)
	for i, guest := range guests {
		r.equal("the calls of "+guest.User.Name, r.pingsOf(guest, "begins"), min(i/2, 1))
	}
	posts := r.channels[ann.Channel]
	r.says(posts[len(posts)-1], "hosted by Ann", "Round 1 of 10")
	r.equal("the announcement is taken down", slices.Contains(obsolete, announcement.id), true)
	r.says(guests[3].click(announcement, "Remind me"), "already begun")
	r.says(guests[3].run("privacy"), "!Quiz reminders")
	r.checkDatabase()
}

func TestWhatElseCanBecomeOfAnAnnouncement(t *testing.T) {
	for want, happen := range map[string]func(r *room, ann *person){
		"is cancelled":     func(_ *room, ann *person) { ann.click(ann.run("resign"), "Cancel the quiz") },
		"cancelled":        func(_ *room, ann *person) { ann.deleteData() },
		"Round 1 of 5":     func(_ *room, ann *person) { ann.click(ann.run("start"), "Start the quiz") },
		"Where does it":    func(r *room, _ *person) { r.restart(2 * time.Hour) },
		"bot was offline":  func(r *room, _ *person) { r.restart(day) },
		"thread of its ow": func(r *room, _ *person) { r.chess(); r.pass(time.Hour) },
		"could not begin": func(r *room, ann *person) {
			ann.Manages = true
			if asked := ann.run("deck remove", "name", "ours"); len(asked.controls()) > 0 {
				ann.click(asked, asked.controls()[0].label)
			}
			r.pass(time.Hour)
		},
	} {
		t.Run(want, func(t *testing.T) {
			r := newRoom(t)
			ann, _ := r.quiz(0, "starts", "in 1h")
			happen(r, ann)
			posts := r.channels[ann.Channel]
			r.says(posts[len(posts)-1], want)
			r.must(r.host.View(func(tx *store.Tx) error {
				r.equal("whether it is still due", slices.ContainsFunc(tx.Due(10), func(w store.Work) bool { return w.Kind == store.FirstFeatureWork+1 }), false)
				return nil
			}))
			r.checkDatabase()
		})
	}
}

func TestPrivacyCoversAnAnswerThatWaitsForItsReveal(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(2, "teams", 2)
	guests[0].User.Name = "Annika"
	guests[0].answers(true)
	guests[1].answers(true)
	shown := guests[0].run("privacy")
	r.says(shown, "Answers that wait for a reveal: 1")
	r.equal("the export has it", bytes.Contains(guests[0].click(shown, "Download").Files[0].Data, []byte("unrevealed_answers")), true)
	guests[0].deleteData()
	r.pass(2 * time.Second)
	r.says(ann.board(), "1 answer is in")
	r.leavesFile(guests[0].User.ID, "Annika")
	ann.press("Reveal now")
	r.equal("the answers", len(ann.record().Moves), 1)
}

func TestHelpStartsAPartyAQuizAndASoloRun(t *testing.T) {
	r := newRoom(t)
	for i, way := range [][2]string{{"Timeline party", "30 seconds to answer"}, {"Host a quiz", "hosted by Ann"}, {"Solo run", "lives"}} {
		ann := r.person("Ann").in(fmt.Sprint(20 + i))
		ann.click(ann.run("help"), way[0])
		r.says(ann.board(), way[1])
	}
}

func TestThreeInvitationsLeaveTheOtherSeatsOpen(t *testing.T) {
	r := newRoom(t)
	ann, friends := r.person("Ann"), []*person{r.person("Bo"), r.person("Cy"), r.person("Di"), r.person("Ed")}
	ann.run("play timeline", "opponent", friends[0], "opponent2", friends[1], "opponent3", friends[2])
	for _, friend := range friends {
		r.says(friend.run("join"), "seat")
	}
	ann.press("Start")
	r.equal("the players", []any{ann.table().Phase, len(ann.table().Seats)}, []any{table.Playing, 5})
}

func TestAThousandPlayAndTheNextIsToldThatItIsFull(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(table.LargestParty+1, "hosted", true, "teams", 8, "rounds", 1)
	board := ann.board()
	for i, guest := range guests[1:] {
		guest.send(guest.clicking(board, board.controls()[i%2].id, ""))
	}
	r.says(guests[0].run("move", "move", "1"), "full", "1000")
	r.says(ann.run("move", "move", "reveal"), "all 1000 players")
	record := ann.record()
	r.must(r.verifies(record))
	for _, team := range record.Players {
		r.equal("the size of "+team.Name, len(team.Members), 125)
	}
}

func TestAChoiceOfGapsBecomesTheReceiptAtTheReveal(t *testing.T) {
	r := newRoom(t)
	ann, guests := r.quiz(1, "hosted", true)
	guest, opened := guests[0], ann.table()
	receipt := guest.answers(true)
	choice := guest.send(guest.clicking(guest.board(), fmt.Sprintf("draft:%d:%d:gaps 0 2", opened.ID, opened.Revision), ""))
	r.says(guest.answer(choice), "Before", "After")
	r.equal("the panel that it replaces", []any{choice.Panel.Lane, choice.Panel.Name}, []any{receipt.Panel.Lane, receipt.Panel.Name})
	r.says(ann.run("move", "move", "reveal"), "round is closed")
	r.says(guest.redrawn(choice), "right")
	r.equal("the rows that are left", len(guest.redrawn(choice).Rows), 0)
}
