package games

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// ReadRecord reads a record as JSON. Every other field that holds a text
// becomes one of its notes.
func ReadRecord(data []byte) (Record, error) {
	var (
		record Record
		fields map[string]any
	)
	if err := json.Unmarshal(data, &record); err != nil {
		return record, fmt.Errorf("it is not a game record: %w", err)
	}
	if err := json.Unmarshal(data, &fields); err != nil || record.Format < 1 {
		return record, errors.New(`it is not a game record: it has no "format"`)
	}
	if record.Format > RecordFormat {
		return record, fmt.Errorf("the record has format %d, and needs a newer version of spelbord", record.Format)
	}
	record.Notes = map[string]string{}
	for name, value := range fields {
		if text, ok := value.(string); ok {
			record.Notes[name] = text
		}
	}
	return record, nil
}

// Checked says how much of a record could be verified.
type Checked struct {
	Moves  bool // false if they depend on a shuffle that is still secret
	Chance bool // false if the seed is still secret, or the game has no chance
	Cards  int  // how many cards were drawn, of which only the indexes can be checked
}

// Verify plays a record again, and checks every move, every draw of chance and
// the result. The error names the first thing that differs.
func Verify(game Game, record Record) (Checked, error) {
	setup, err := record.setup(game)
	if err != nil {
		return Checked{}, err
	}
	steps, err := record.steps()
	if err != nil {
		return Checked{}, err
	}
	chance, checked, err := record.chance(game, steps)
	if err != nil || !checked.Moves {
		return checked, err
	}
	match, played, err := Begin(game, setup, chance)
	for i, step := range steps {
		if i > 0 {
			played, err = match.redo(step.Entry)
		}
		if err != nil {
			return checked, fmt.Errorf("%s is not legal: %w", step.name, err)
		}
		if err := step.compare(played); err != nil {
			return checked, fmt.Errorf("%s: %w", step.name, err)
		}
	}
	return checked, record.compareEnding(match)
}

func (r Record) setup(game Game) (Setup, error) {
	options, seating, err := game.Settle(r.Chosen())
	switch {
	case err != nil:
		return Setup{}, fmt.Errorf("the options are not valid: %w", err)
	case slices.ContainsFunc(r.Piles, func(p Pile) bool { return p.Size < 1 }):
		return Setup{}, errors.New("a pile of cards is empty")
	case seating.Open:
		return Setup{Options: options, Piles: r.Piles}, nil
	case len(r.Players) < seating.Min || len(r.Players) > seating.Max:
		return Setup{}, fmt.Errorf("the record has %d players, where %d to %d can play", len(r.Players), seating.Min, seating.Max)
	}
	return Setup{options, len(r.Players), r.Piles}, nil
}

// recorded is a move or an act of a record, with a name for messages.
type recorded struct {
	Entry
	draws []Draw
	name  string
}

// steps merges a record's moves and acts, in the order that they happened.
func (r Record) steps() ([]recorded, error) {
	var steps []recorded
	acts := r.Acts
	for i := 0; i <= len(r.Moves); i++ {
		for ; len(acts) > 0 && acts[0].After == i; acts = acts[1:] {
			name := fmt.Sprintf("the act %q after move %d", acts[0].Act, i)
			steps = append(steps, recorded{Entry{Seat: acts[0].Seat, Act: acts[0].Act}, acts[0].Chance, name})
		}
		if i < len(r.Moves) {
			move := r.Moves[i]
			name := fmt.Sprintf("move %d (%q by seat %d)", i+1, move.Move, move.Seat)
			steps = append(steps, recorded{Entry{Seat: move.Seat, Move: move.Move}, move.Chance, name})
		}
	}
	if len(acts) > 0 || len(steps) == 0 || steps[0].Act != Start {
		return nil, errors.New(`the acts must begin with "start" and follow the moves in order; a move may be missing`)
	}
	left := map[int]bool{}
	for _, step := range steps {
		if step.Seat >= len(r.Players) || step.Seat < Nobody || left[step.Seat] {
			return nil, fmt.Errorf("%s is by a seat that is not in the game", step.name)
		}
		left[step.Seat] = step.Act == Resign || step.Act == TimeOut
	}
	return steps, nil
}

// chance gives the record's seed if it shows one, and else its own draws.
func (r Record) chance(game Game, steps []recorded) (*Chance, Checked, error) {
	var (
		script []Draw
		deck   dealtAgain
	)
	for _, step := range steps {
		script = append(script, step.draws...)
	}
	for _, draw := range script {
		if draw.Kind == CardDraw {
			card := Card{ID: -1 - len(deck.cards)} // never revealed, so any will do
			if draw.Card != nil {
				card = *draw.Card
			}
			deck.cards = append(deck.cards, Dealt{draw.Of, card})
		}
	}
	checked := Checked{Moves: true, Cards: len(deck.cards)}
	if r.Seed == "" {
		if r.Finished && game.Spec().Chance {
			return nil, checked, errors.New("the game is finished, but its seed is missing")
		}
		checked.Moves = !slices.ContainsFunc(script, func(d Draw) bool { return d.Kind == ShuffleDraw })
		return Scripted(script, &deck), checked, nil
	}
	bytes, err := hex.DecodeString(r.Seed)
	if err != nil || len(bytes) != len(Seed{}) {
		return nil, checked, errors.New("the seed is not 32 bytes in hex")
	}
	if hash := Seed(bytes).Commitment(); hash != r.Commitment {
		return nil, checked, fmt.Errorf("the seed does not match the commitment: its SHA-256 is %s", hash)
	}
	checked.Chance = true
	return NewChance(Seed(bytes), 0, &deck), checked, nil
}

func (step recorded) compare(played Played) error {
	if played.Move != step.Move {
		return fmt.Errorf("the game writes that move as %q", played.Move)
	}
	if slices.ContainsFunc(played.Revealed, func(id int) bool { return id < 0 }) {
		return errors.New("it reveals a card that the record does not hold")
	}
	if len(played.Draws) != len(step.draws) {
		return fmt.Errorf("it uses chance %d times, but the record says %d", len(played.Draws), len(step.draws))
	}
	for i, got := range played.Draws {
		if said := step.draws[i]; got.String() != said.String() {
			return fmt.Errorf("the record has %s, but the seed gives %s", said, got)
		}
	}
	return nil
}

func (d Draw) String() string {
	switch d.Kind {
	case DieDraw:
		return fmt.Sprintf("a roll of %d with a die of %d faces", d.Value, d.Of)
	case ShuffleDraw:
		return fmt.Sprintf("a shuffle of %d into %v", d.Of, d.Order)
	}
	return fmt.Sprintf("%s number %d of %d", d.Kind, d.Value, d.Of)
}

func (r Record) compareEnding(match Match) error {
	notes := match.annotations()
	for _, name := range slices.Sorted(maps.Keys(notes)) {
		if r.Notes[name] != notes[name] {
			return fmt.Errorf("the moves lead to the %s %q, but the record has %q", name, notes[name], r.Notes[name])
		}
	}
	outcome, over := match.Outcome()
	switch {
	case r.Finished && (r.Reason == Aborted || r.Reason == Abandoned && !over):
		return nil // the table ended it, and the rules have nothing to say
	case over != r.Finished || outcome.Reason != r.Reason && over:
		return fmt.Errorf("the moves give finished %v and the reason %q, but the record has %v and %q", over, outcome.Reason, r.Finished, r.Reason)
	}
	for seat := range min(len(outcome.Places), len(r.Players)) {
		if player := r.Players[seat]; player.Place != outcome.Places[seat] || player.Score == nil || *player.Score != outcome.Scores[seat] {
			return fmt.Errorf("the moves give seat %d place %d and score %v, but the record has another result", seat, outcome.Places[seat], outcome.Scores[seat])
		}
	}
	return nil
}
