package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/podium"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/words"
)

// The verbs of an open table.
const (
	Next    Verb = "next" // revision
	Receipt Verb = "receipt"
	Team    Verb = "team" // the team from 1, or 0 to be asked which
	Results Verb = "results"
	Adjourn Verb = "adjourn"
)

// leadersShown is how many guests a quiz's board names.
const leadersShown = 5

// Stage rises whenever a table's private panels may have something new to say.
func Stage(t *table.Table) uint64 {
	stage := 2 * t.Revision
	if t.Phase == table.Over || t.Quiz.Closed {
		stage++
	}
	if t.Phase == table.Over {
		stage++
	}
	return stage
}

// quiz is the board of an open table. Its question comes last, next to the
// picture and the buttons, so that a phone shows them together.
func (s Shown) quiz(view any) chat.Message {
	board := games.ScoreboardOf(s.Entry.Game, view)
	for _, guest := range board.Guests {
		if guest.Answered {
			s.Scene.Answers++
		}
	}
	if s.Phase == table.Over {
		return s.quizEnding(view, board)
	}
	var leaders, question string
	if !board.Asking || !s.Quiz.Hosted {
		leaders = s.leaders(board)
	}
	if board.Asking {
		question = s.status(view)
	}
	message := s.board(view, Lines(leaders, question, s.quizTurn()))
	message.Rows = append(s.gameControls(view), chat.Row{Buttons: s.quizButtons()})
	return message
}

// quizTurn says what the quiz waits for, and how many have answered.
func (s Shown) quizTurn() string {
	deadline, count := Relative(s.Clock.Deadline), s.say("quiz.no_answers")
	if s.Quiz.Answers > 0 {
		count = s.say("quiz.answers", "Count", s.Quiz.Answers)
	}
	switch {
	case s.Clock.PausedUntil != 0:
		return s.say("quiz.turn.paused", "Time", Relative(s.Clock.PausedUntil))
	case !s.Asking():
		return s.say("quiz.turn.next")
	case s.Quiz.Closed:
		return s.say("quiz.turn.closed") + " " + count
	case s.TimesAnswers():
		return s.say("turn.anyone", "Time", deadline) + " " + count
	}
	return s.say("quiz.turn.open") + " " + count
}

// quizTerms says how an open table is played.
func (s Shown) quizTerms() []string {
	var terms []string
	if s.Quiz.Hosted {
		terms = append(terms, s.say("quiz.terms.hosted", "Name", s.Scene.Name(0)))
	}
	span, timed := Span(s.Scene.Language, s.Pace), !s.Quiz.Hosted || s.Quiz.Timed
	switch {
	case s.Quiz.Speed && timed:
		terms = append(terms, s.say("quiz.terms.pace", "Span", span), s.say("quiz.terms.speed"))
	case s.Quiz.Speed:
		terms = append(terms, s.say("quiz.terms.speed_for", "Span", span))
	case timed:
		terms = append(terms, s.say("quiz.terms.pace", "Span", span))
	}
	return terms
}

func (s Shown) quizButtons() []chat.Button {
	step := s.button(Reveal, s.Revision, chat.Plain)
	switch {
	case s.Clock.PausedUntil != 0:
		step = s.button(Resume, 0, chat.Primary)
	case !s.Asking():
		step = s.control(Next, s.Revision).Button(s.say("quiz.button.next"), chat.Success)
	}
	buttons := []chat.Button{step, s.control(Receipt, 0).Button(s.say("quiz.button.receipt"), chat.Plain)}
	if s.Quiz.Teams > 0 {
		buttons = append(buttons, s.control(Team, 0).Button(s.say("quiz.button.team"), chat.Plain))
	}
	return append(buttons, s.moreButton())
}

// hostsButtons are what the host of a running quiz finds under More.
func (s Shown) hostsButtons() []chat.Button {
	pause := Control{Offer, s.ID, 0, string(table.Pause)}.Button(s.say("quiz.button.pause"), chat.Plain)
	if s.Clock.PausedUntil != 0 {
		pause = s.button(Resume, 0, chat.Primary)
	}
	return []chat.Button{pause, s.control(AskResign, 0).Button(s.say("quiz.button.end"), chat.Plain)}
}

// ranking is a guest or a team with its place. The name is plain text.
type ranking struct {
	place  int
	number int // of the seat or the team, from 1
	name   string
	points float64
}

func (s Shown) bestGuests(board games.Scoreboard) (best []ranking) {
	seats := board.Ranked()
	for _, seat := range seats[:min(len(seats), leadersShown)] {
		best = append(best, ranking{board.Guests[seat].Place, seat + 1, s.Scene.PlainName(seat), float64(board.Guests[seat].Points)})
	}
	return best
}

func (s Shown) bestTeams(board games.Scoreboard) (best []ranking) {
	for i, team := range board.Teams {
		if team.Place > 0 {
			best = append(best, ranking{team.Place, i + 1, s.say("seat.team", "Number", i+1), team.Points})
		}
	}
	slices.SortStableFunc(best, func(a, b ranking) int { return cmp.Compare(a.place, b.place) })
	return best
}

// leaders is a line for the teams and one for the best guests.
func (s Shown) leaders(board games.Scoreboard) string {
	line := func(key string, best []ranking) string {
		var parts []string
		for _, r := range best {
			parts = append(parts, fmt.Sprintf("%d\\. %s **%s**", r.place, render.Escape(render.Clip(r.name, 20)), Points(s.Scene.Language, r.points)))
		}
		if len(parts) == 0 {
			return ""
		}
		return s.say(key, "List", strings.Join(parts, " · "))
	}
	teams := line("quiz.leaders.teams", s.bestTeams(board))
	if s.Board.Plain { // the text board has the guests, and needs the room
		return teams
	}
	return Lines(teams, line("quiz.leaders.guests", s.bestGuests(board)))
}

// Points writes a score with at most two decimals.
func Points(language words.Language, points float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(points, 'f', 2, 64), "0"), ".")
	return strings.Replace(text, ".", language.Say("quiz.decimal"), 1)
}

func (s Shown) quizEnding(view any, board games.Scoreboard) chat.Message {
	seed := ""
	if s.Entry.Spec().Chance {
		seed = s.say("ending.seed", "Seed", s.Seed.Reveal())
	}
	if s.Cut || len(board.Ranked()) == 0 {
		message := s.board(view, Lines(s.Result(), seed))
		message.Rows = Rows(s.endingButtons()...)
		return message
	}
	message := s.boardWith(view, Lines(s.quizResult(board), s.leaders(board), seed), func(any) chat.File { return s.podium(board) })
	message.Rows = append(Rows(
		s.control(Receipt, 0).Button(s.say("quiz.button.result"), chat.Plain),
		s.control(Results, 0).Button(s.say("quiz.button.results"), chat.Plain),
	), Rows(s.endingButtons()...)...)
	return message
}

// quizResult names the winning teams, or the winning guests if there are no teams.
func (s Shown) quizResult(board games.Scoreboard) string {
	var winners []string
	for _, team := range s.bestTeams(board) {
		if team.place == 1 {
			winners = append(winners, team.name)
		}
	}
	if len(winners) == 0 {
		return s.Result()
	}
	return s.say("ending.won", "Count", len(winners), "Names", s.Scene.List(winners), "Reason", render.Reason(s.Scene.Language, s.Game, s.Reason))
}

// podium has the best teams on its steps and the best guests below, or else only guests.
func (s Shown) podium(board games.Scoreboard) chat.File {
	var entries []podium.Entry
	var spoken []string
	teams := s.bestTeams(board)
	teams = teams[:min(len(teams), podium.Steps)]
	for _, r := range append(teams, s.bestGuests(board)...) {
		points := s.say("quiz.points", "Points", Points(s.Scene.Language, r.points))
		if r.points == 1 {
			points = s.say("quiz.one_point")
		}
		entries = append(entries, podium.Entry{Place: r.place, Name: canvas.Name(r.name, s.say("word.player", "Number", r.number)), Score: points})
		spoken = append(spoken, fmt.Sprintf("%d. %s, %s", r.place, r.name, points))
	}
	steps := cmp.Or(len(teams), min(len(entries), podium.Steps))
	title := s.say("quiz.podium", "Count", len(board.Ranked()))
	return chat.File{
		Name: "podium.png", Alt: title + ". " + strings.Join(spoken, "; ") + ".",
		Data: podium.Picture(title, entries[:steps], entries[steps:]),
	}
}

// Choices names a table's game, and the options that were chosen for it.
func (s Shown) Choices() string { return s.say(s.Game+".name") + s.chosenOptions() }
