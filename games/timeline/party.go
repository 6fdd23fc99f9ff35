package timeline

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"spelbord/games"
)

const (
	// mostQuiet is how many unanswered rounds in a row end a party.
	mostQuiet = 3

	// wrongGapsTold is how many of the most chosen wrong gaps a reveal names.
	wrongGapsTold = 3

	partyPace = 30 * time.Second
)

func (d *dealer) note(seat int, answer Gap) {
	if d.Answers == nil {
		d.Answers = map[int]Gap{}
	}
	d.Answers[seat] = answer
	delete(d.Ballots, seat)
	d.step.Sealed = true
}

// closeRound reveals the year and the answers. Unless a host says when, it also
// deals the next card.
func (d *dealer) closeRound() {
	placed := d.turnOver(nil, Revealed, len(d.Answers))
	chosen := map[Gap][]int{}
	d.Players = slices.Clone(d.Players) // views share the old ones
	for _, seat := range slices.Sorted(maps.Keys(d.Answers)) {
		answer, guest := d.Answers[seat], d.guest(seat)
		chosen[answer] = append(chosen[answer], seat)
		guest.Left, guest.Latest, guest.Gain = 0, d.Round, 0
		guest.Team = cmp.Or(guest.Team, d.Ballots[seat].Team)
		if answer.Holds(placed.Date()) {
			guest.Gain = d.Quiz.worth(d.Ballots[seat])
		}
		guest.Points += guest.Gain
	}
	d.scoreTeams()
	d.tellAnswers(chosen, placed.Date())
	d.Shared, d.Answers, d.Ballots = d.Shared.With(placed), nil, nil

	d.Quiet++
	if len(chosen) > 0 {
		d.Quiet = 0
	}
	switch {
	case d.Round == d.Rounds:
		d.end(games.Completed)
	case d.Quiet == mostQuiet && !d.Quiz.Hosted:
		d.end(deserted)
	case !d.Quiz.Hosted || d.cardsLeft() == 0:
		d.nextRound()
	}
}

func (d *dealer) nextRound() {
	d.ask()
	if !d.Over() {
		d.Round++
	}
}

// tellAnswers sums a round up in a few events, however many answered.
func (d *dealer) tellAnswers(chosen map[Gap][]int, date Date) {
	tell := func(kind string, gap Gap) {
		d.step.Events = append(d.step.Events, games.Event{
			Kind: kind, Seat: games.Nobody, Numbers: append([]int{gap.From, gap.To}, chosen[gap]...), Text: eventText(games.Card{}, gap),
		})
	}
	var wrong []Gap
	for _, gap := range d.Shared.Gaps() {
		switch {
		case len(chosen[gap]) == 0:
		case gap.Holds(date):
			tell(AnsweredRight, gap)
		default:
			wrong = append(wrong, gap)
		}
	}
	slices.SortStableFunc(wrong, func(a, b Gap) int { return cmp.Compare(len(chosen[b]), len(chosen[a])) })
	others := 0
	for i, gap := range wrong {
		if i < wrongGapsTold {
			tell(AnsweredWrong, gap)
		} else {
			others += len(chosen[gap])
		}
	}
	if others > 0 {
		d.tell(AnsweredElse, games.Nobody, others)
	}
}

// guest is the player in a seat, which is added if it is new.
func (d *dealer) guest(seat int) *Player {
	for len(d.Players) <= seat {
		d.Players = append(d.Players, Player{})
	}
	return &d.Players[seat]
}

// leaveParty withdraws a guest, who can come back by answering again. The step
// is sealed, since an open one would let the round's answers into the record.
func (d *dealer) leaveParty(seat int) {
	if _, answered := d.Answers[seat]; answered || seat < len(d.Players) {
		d.Players = slices.Clone(d.Players)
		d.guest(seat).Left = 1
		delete(d.Answers, seat)
		delete(d.Ballots, seat)
	}
	d.step.Sealed = true
}
