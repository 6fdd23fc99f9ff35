package games

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// recordFormat is the version of the records that this program writes.
const recordFormat = 1

// Record is a game as it is exported. While the game runs, it holds only what
// a spectator may see.
type Record struct {
	Format     int            `json:"format"`
	Number     uint64         `json:"number,omitempty"` // the table's
	Game       string         `json:"game"`
	Options    map[string]any `json:"options"`
	Started    time.Time      `json:"started,omitzero"`
	Rated      bool           `json:"rated"`
	Players    []RecordPlayer `json:"players"`
	Piles      []Pile         `json:"piles,omitempty"`
	Moves      []RecordMove   `json:"moves"`
	Acts       []RecordAct    `json:"acts"`
	Finished   bool           `json:"finished"`
	Reason     Reason         `json:"reason"`
	Commitment string         `json:"commitment,omitempty"`
	Seed       string         `json:"seed,omitempty"`

	// Event and Round are set for a game of a tournament.
	Event string `json:"event,omitempty"`
	Round int    `json:"round,omitempty"`

	Clock *RecordClock `json:"clock,omitempty"`

	// Notes are the fields that an [Annotator] adds, such as "fen". In JSON
	// they stand beside the others.
	Notes map[string]string `json:"-"`
}

// RecordClock is a game clock, in seconds: each player's time, and what a turn adds.
type RecordClock struct {
	Seconds   int `json:"seconds"`
	Increment int `json:"increment"`
}

// RecordPlayer is a seat, or a member of a team.
type RecordPlayer struct {
	ID      string         `json:"id"` // empty for a computer or a team
	Name    string         `json:"name"`
	Members []RecordPlayer `json:"members,omitempty"`
	Place   int            `json:"place,omitempty"`
	Score   *float64       `json:"score,omitempty"`
	Guest   *int           `json:"guest,omitempty"` // a member's number in a quiz with teams

	Level    Level    `json:"level,omitempty"`    // a computer's
	Strength Strength `json:"strength,omitempty"` // at the level [Even]
}

// RecordMove is a move, with the chance that it used.
type RecordMove struct {
	Seat   int    `json:"seat"`
	Move   string `json:"move"`
	Auto   bool   `json:"auto,omitempty"`
	Chance []Draw `json:"chance,omitempty"`

	// Clock is the seconds that the mover had left after the move, with a game clock.
	Clock *float64 `json:"clock,omitempty"`

	// An answer in a quiz: see [Ballot].
	Delay int  `json:"delay,omitempty"`
	Guest *int `json:"guest,omitempty"` // who gave it, if Seat is a team
	team  int
}

// RecordAct is an act, with the chance that it used.
type RecordAct struct {
	After  int    `json:"after"` // how many moves came before it
	Act    Act    `json:"act"`
	Seat   int    `json:"seat"`
	Chance []Draw `json:"chance,omitempty"`
}

// NewRecord replays a log into a record. Cut is [Aborted] or [Abandoned] if the
// table ended the game over its rules' head, and is otherwise empty.
func NewRecord(game Game, setup Setup, seed Seed, log []Entry, players []RecordPlayer, cut Reason) (Record, error) {
	var steps []Played
	match, err := Replay(game, setup, seed, log, func(_ State, played Played) { steps = append(steps, played) })
	if err != nil {
		return Record{}, err
	}
	spec := game.Spec()
	record := Record{
		Format: recordFormat, Game: spec.Name, Options: typed(spec.Options, setup.Options),
		Players: slices.Clone(players), Piles: setup.Piles, Moves: []RecordMove{}, Notes: match.annotations(),
	}
	if cut != "" {
		record.Finished, record.Reason = true, cut
	} else if outcome, over := match.Outcome(); over {
		record.Finished, record.Reason = true, outcome.Reason
		for seat := range min(len(players), len(outcome.Places)) {
			record.Players[seat].Place, record.Players[seat].Score = outcome.Places[seat], &outcome.Scores[seat]
		}
	}
	if spec.Chance {
		record.Commitment = seed.Commitment()
		if record.Finished {
			record.Seed = seed.Reveal()
		}
	}
	record.addSteps(steps)
	if board := ScoreboardOf(game, match.View(Spectator())); len(board.Teams) > 0 {
		record.groupByTeam(board)
	}
	return record, nil
}

func (r *Record) addSteps(steps []Played) {
	for len(steps) > 0 && steps[len(steps)-1].Sealed {
		steps = steps[:len(steps)-1]
	}
	revealed := map[int]bool{}
	for _, step := range steps {
		for _, id := range step.Revealed {
			revealed[id] = true
		}
	}
	for _, step := range steps {
		for i, draw := range step.Draws {
			if draw.Card != nil && !revealed[draw.Card.ID] {
				step.Draws[i].Card = nil
				if !r.hasResult() {
					step.Draws[i].Value, step.Draws[i].Withheld = 0, true
				}
			}
			if !r.Finished {
				step.Draws[i].Order = nil
			}
		}
		if step.Act != "" {
			r.Acts = append(r.Acts, RecordAct{len(r.Moves), step.Act, step.Seat, step.Draws})
		} else {
			r.Moves = append(r.Moves, RecordMove{
				Seat: step.Seat, Move: step.Move, Auto: step.Auto, Chance: step.Draws, Delay: step.Ballot.Delay, team: step.Ballot.Team,
			})
		}
	}
}

// hasResult reports whether the game was played to an end that gives places. Until
// then the cards that were not revealed go without their indexes.
func (r *Record) hasResult() bool { return r.Finished && r.Reason != Aborted }

// typed gives numbers and flags their JSON types.
func typed(described []Option, options Options) map[string]any {
	values := map[string]any{}
	for _, option := range described {
		value, set := options[option.Name]
		switch {
		case !set:
		case option.Kind == Number:
			values[option.Name] = options.Number(option.Name)
		case option.Kind == Flag:
			values[option.Name] = options.Flag(option.Name)
		default:
			values[option.Name] = value
		}
	}
	return values
}

// Chosen gives the record's options as the rules take them.
func (r Record) Chosen() Options {
	options := Options{}
	for name, value := range r.Options {
		options[name] = fmt.Sprint(value)
	}
	return options
}

// MarshalJSON writes the notes beside the other fields.
func (r Record) MarshalJSON() ([]byte, error) {
	type plain Record
	fields, err := json.Marshal(plain(r))
	if err != nil || len(r.Notes) == 0 {
		return fields, err
	}
	notes, err := json.Marshal(r.Notes)
	if err != nil {
		return nil, err
	}
	return append(append(fields[:len(fields)-1], ','), notes[1:]...), nil
}
