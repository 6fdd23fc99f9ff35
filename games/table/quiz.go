package table

import (
	"time"

	"spelbord/games"
)

// hostsAbsence is how long a hosted quiz waits for its host.
const hostsAbsence = time.Hour

// hostsSeat is where the host of an open table sits.
const hostsSeat = 0

// Quiz is what only an open table has.
type Quiz struct {
	Hosted bool `cbor:"1,keyasint,omitempty"` // the host does not answer, and nothing moves on without them
	Timed  bool `cbor:"2,keyasint,omitempty"` // a pace was named, which closes a hosted quiz's answers
	Speed  bool `cbor:"3,keyasint,omitempty"` // a quicker answer is worth more
	Teams  int  `cbor:"4,keyasint,omitempty"`
	Closed bool `cbor:"5,keyasint,omitempty"` // time is up, and the answers wait for the host's reveal

	// Answers is how many have answered, as the board says it. WantsText is set once
	// one of them has text boards on. Drawn is when the latest board arrived.
	Answers   int     `cbor:"6,keyasint,omitempty"`
	WantsText bool    `cbor:"7,keyasint,omitempty"`
	Drawn     Instant `cbor:"8,keyasint,omitempty"`
}

// Answer is an answer that was stored apart from its open table, so that giving
// it did not rewrite the table. It enters the game at the reveal.
type Answer struct {
	Guest  Member
	Move   string
	Ballot games.Ballot
}

// Asking reports whether an open table has a question that is not yet revealed.
func (t *Table) Asking() bool { return t.Open && len(t.ToMove) > 0 && t.ToMove[0] == games.Anyone }

// TimesAnswers reports whether an open table's deadline is that of its answers,
// rather than that of its host's return.
func (t *Table) TimesAnswers() bool {
	return t.Asking() && !t.Quiz.Closed && (!t.Quiz.Hosted || t.Quiz.Timed)
}

// mayAnswer refuses unless an open table takes a user's answer now.
func (t *Table) mayAnswer(user string) error {
	switch {
	case t.Quiz.Hosted && user == t.Host:
		return games.Refuse("quizmaster")
	case t.Clock.PausedUntil != 0:
		return games.Refuse("quiz_paused")
	case !t.Asking():
		return games.Refuse("between_questions")
	case t.Quiz.Closed:
		return games.Refuse("answers_closed")
	}
	return nil
}

// Ballot is what counts about an answer that comes now from a member of a team.
// Time during which the clock stood still is not counted.
func (v *Visit) Ballot(team int) games.Ballot {
	ballot := games.Ballot{Team: team}
	if v.Quiz.Speed {
		gone := min(max(v.Now.Sub(v.Clock.Started), 0), v.Pace)
		ballot.Delay = int(gone.Milliseconds() * games.WholeTime / v.Pace.Milliseconds())
	}
	return ballot
}

// Outline is an open table without its crowd, its log and its story. It is enough
// to check and read an answer, and its size does not depend on how many play. The
// state is the snapshot of a [games.Bare] state.
func (t *Table) Outline(state []byte) *Table {
	outline := *t
	outline.State, outline.Seed, outline.Log, outline.Recent = state, games.Seed{}, Log{}, nil
	outline.Cards, outline.Thread, outline.Board.Alert = Cards{}, nil, nil
	if t.Phase == Over {
		outline.Host = ""
	}
	outline.Seats = []Seat{{Members: []Member{{ID: outline.Host}}}}
	return &outline
}

// Count puts on the board how many have answered, and whether one wants text.
func (v *Visit) Count(answers int, wantsText bool) {
	if v.Quiz.Answers != answers || v.Quiz.WantsText != wantsText {
		v.Quiz.Answers, v.Quiz.WantsText = answers, wantsText
		v.redraw()
	}
}

// CloseRound lets the host of an open table reveal before time is up.
func (v *Visit) CloseRound(user string, revision uint64) error {
	if err := v.mayDirect(user, revision); err != nil {
		return err
	}
	if !v.Asking() {
		return games.Refuse("already_revealed")
	}
	return v.timeIsUp()
}

// NextRound lets the host of a hosted quiz show the next question.
func (v *Visit) NextRound(user string, revision uint64) error {
	if err := v.mayDirect(user, revision); err != nil {
		return err
	}
	if err := v.act(games.Next, games.Nobody); err != nil {
		return err
	}
	return v.advance(user)
}

// Adjourn lets the host of an open table end it with the scores as they stand.
func (v *Visit) Adjourn(user string) error {
	if err := v.hostsQuiz(user); err != nil {
		return err
	}
	return v.adjourn(hostsSeat)
}

func (v *Visit) hostsQuiz(user string) error {
	if err := v.Running(); err != nil {
		return err
	}
	if !v.Open || user != v.Host {
		return games.Refuse("host_only")
	}
	return nil
}

func (v *Visit) mayDirect(user string, revision uint64) error {
	switch err := v.hostsQuiz(user); {
	case err != nil:
		return err
	case revision != AnyRevision && revision != v.Revision:
		return games.Refuse("stale")
	case v.Clock.PausedUntil != 0:
		return games.Refuse("paused")
	}
	return nil
}

// adjourn first reveals a question that has answers, so that none is lost.
func (v *Visit) adjourn(seat int) error {
	var story []games.Event
	if v.Asking() {
		answered, err := v.takeAnswers()
		if err == nil && answered {
			err = v.act(games.Late, games.Nobody)
			story = v.Recent
		}
		if err != nil {
			return err
		}
	}
	if len(v.ToMove) > 0 {
		if err := v.act(games.Adjourn, seat); err != nil {
			return err
		}
		v.Recent = story
	}
	return v.advance("")
}

// hostedTimeIsUp closes the answers, or ends a quiz whose host has stayed away.
func (v *Visit) hostedTimeIsUp() error {
	if !v.TimesAnswers() {
		return v.adjourn(games.Nobody)
	}
	v.Quiz.Closed, v.Clock.Deadline = true, v.Clock.Started.Add(hostsAbsence)
	if v.Clock.Deadline <= v.Now {
		v.Clock.Deadline = v.Now.Add(hostsAbsence) // a long pace leaves the host their hour too
	}
	v.redraw()
	return nil
}

// takeAnswers enters the answers that were stored apart, and seats those who are
// new. It reports whether the question has any answer.
func (v *Visit) takeAnswers() (answered bool, _ error) {
	answered, v.Quiz.Answers, v.Quiz.Closed = v.Quiz.Answers > 0, 0, false
	if _, err := v.Position(); err != nil || v.Answers == nil {
		return answered, err
	}
	seats := make(map[string]int, len(v.Seats))
	for seat, member := range v.Members() {
		seats[member.ID] = seat
	}
	for _, answer := range v.Answers() {
		seat, seated := seats[answer.Guest.ID]
		if !seated {
			seat = len(v.Seats)
		}
		played, err := v.match.Answer(seat, answer.Move, answer.Ballot)
		if err != nil {
			continue // one answer that cannot be read must not hold up everybody's reveal
		}
		if !seated {
			seats[answer.Guest.ID], v.Seats = seat, append(v.Seats, Seat{Members: []Member{answer.Guest}})
		}
		v.Seats[seat].Members[0].Name, answered = answer.Guest.Name, true
		v.record(played)
	}
	return answered, nil
}
