package timeline

import (
	"math"
	"slices"

	"spelbord/games"
)

const (
	// With speed scoring, a right answer gives from quickPoints at once down to
	// slowPoints at the end of the time.
	quickPoints = 1000
	slowPoints  = 500

	// teamPrecision is how finely teams' points are compared. Three thirds of a
	// point must tie with a whole one.
	teamPrecision = 1e6
)

// The reasons for a party that is adjourned.
const (
	endedByHost games.Reason = "adjourned"
	hostless    games.Reason = "hostless"
)

// Quiz is how a party is run.
type Quiz struct {
	Hosted bool      `cbor:",omitempty"` // each reveal waits for the act [games.Next]
	Speed  bool      `cbor:",omitempty"`
	Teams  []float64 `cbor:",omitempty"` // the points of each
	Bare   bool      `cbor:",omitempty"` // the players are left out: see [Rules.Bare]
}

func quizOf(options games.Options) Quiz {
	quiz := Quiz{Hosted: options.Flag("hosted"), Speed: options["scoring"] == "speed"}
	if teams := options.Number("teams"); teams > 0 {
		quiz.Teams = make([]float64, teams)
	}
	return quiz
}

func partySeating(options games.Options) games.Seating {
	quiz := quizOf(options)
	return games.Seating{Open: true, Unrated: true, Pace: partyPace, Hosted: quiz.Hosted, Speed: quiz.Speed, OpenTeams: len(quiz.Teams)}
}

// worth is what a right answer gives.
func (q Quiz) worth(ballot games.Ballot) int {
	if !q.Speed {
		return 1
	}
	return quickPoints - ((quickPoints-slowPoints)*ballot.Delay+games.WholeTime/2)/games.WholeTime
}

// Note implements [games.Quiz].
func (Rules) Note(s *State, seat int, ballot games.Ballot) {
	if ballot.Team < 0 || ballot.Team > len(s.Quiz.Teams) {
		ballot.Team = 0
	}
	if ballot == (games.Ballot{}) {
		return
	}
	if s.Ballots == nil {
		s.Ballots = map[int]games.Ballot{}
	}
	s.Ballots[seat] = ballot
}

// Next implements [games.Quiz].
func (Rules) Next(s *State, chance *games.Chance) (games.Step, error) {
	if s.Mode != Party || s.Open != nil {
		return games.Step{}, games.Refuse("reveal_first")
	}
	d := dealer{State: s, chance: chance}
	d.Last = nil // that card has had a board of its own
	d.nextRound()
	return d.step, nil
}

// Adjourn implements [games.Quiz].
func (Rules) Adjourn(s *State, seat int) games.Step {
	d := dealer{State: s}
	d.Answers, d.Ballots = nil, nil
	if seat == games.Nobody {
		d.end(hostless)
	} else {
		d.end(endedByHost)
	}
	return d.step
}

// Bare implements [games.Quiz].
func (Rules) Bare(s *State) *State {
	bare := *s
	bare.Players, bare.Answers, bare.Ballots, bare.Quiz.Bare = nil, nil, nil, true
	return &bare
}

// Scoreboard implements [games.Quiz].
func (Rules) Scoreboard(v View) games.Scoreboard {
	if v.Mode != Party {
		return games.Scoreboard{}
	}
	board := games.Scoreboard{
		Round: v.Round, Rounds: v.Rounds, Asking: v.Question != nil, Revealed: len(v.Shared) - 1,
		Guests: make([]games.GuestScore, len(v.Players)), Teams: v.teamScores(),
	}
	for seat, place := range v.Places() {
		guest := v.Players[seat]
		board.Guests[seat] = games.GuestScore{Points: guest.Points, Place: place, Team: guest.Team}
		if guest.Latest > 0 && guest.Latest == board.Revealed {
			board.Guests[seat].Answered, board.Guests[seat].Gain = true, guest.Gain
		}
	}
	return board
}

// teamScores places the teams of which a member has answered. As among guests,
// nobody is first without points.
func (p Public) teamScores() []games.TeamScore {
	if len(p.Quiz.Teams) == 0 {
		return nil
	}
	scores, merits := make([]games.TeamScore, len(p.Quiz.Teams)), make([]int, len(p.Quiz.Teams))
	for i, points := range p.Quiz.Teams {
		merits[i] = int(math.Round(points * teamPrecision))
		scores[i].Points = float64(merits[i]) / teamPrecision
	}
	places := games.Places(merits)
	for _, guest := range p.Players {
		if guest.Team > 0 {
			scores[guest.Team-1].Place = places[guest.Team-1]
			if slices.Max(merits) == 0 {
				scores[guest.Team-1].Place++
			}
		}
	}
	return scores
}

// ranked reports whether a party's guest has taken part.
func (p Player) ranked() bool { return p.Latest > 0 || p.Points > 0 || p.Left > 0 }

// scoreTeams gives each team the mean of what its members who answered have gained.
func (d *dealer) scoreTeams() {
	gains, members := make([]int, len(d.Quiz.Teams)), make([]int, len(d.Quiz.Teams))
	for _, guest := range d.Players {
		if guest.Latest == d.Round && guest.Team > 0 {
			gains[guest.Team-1] += guest.Gain
			members[guest.Team-1]++
		}
	}
	d.Quiz.Teams = slices.Clone(d.Quiz.Teams)
	for i, count := range members {
		if count > 0 {
			d.Quiz.Teams[i] += float64(gains[i]) / float64(count)
		}
	}
}
