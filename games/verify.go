package games

import (
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
)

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
	grouped := record
	if _, seating, _ := game.Settle(setup.Options); seating.OpenTeams > 0 {
		if record, err = record.ungrouped(seating.OpenTeams); err != nil {
			return Checked{}, err
		}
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
	var left Leavers
	for i, step := range steps {
		if slices.Contains(left, step.Seat) {
			return checked, fmt.Errorf("%s is by a seat that has left the game", step)
		}
		if i > 0 {
			played, err = match.redo(step.Entry)
		}
		if err != nil {
			return checked, fmt.Errorf("%s is not legal: %w", step, err)
		}
		if err := step.compare(played, checked.Chance); err != nil {
			return checked, fmt.Errorf("%s: %w", step, err)
		}
		left.Add(played)
	}
	if err := record.compareEnding(match, played.Act, left); err != nil {
		return checked, err
	}
	return checked, grouped.compareTeams(ScoreboardOf(game, match.View(Spectator())))
}

func (r Record) setup(game Game) (Setup, error) {
	options, seating, err := game.Settle(r.Chosen())
	switch {
	case err != nil:
		return Setup{}, fmt.Errorf("the options are not valid: %w", err)
	case slices.ContainsFunc(r.Piles, func(p Pile) bool { return p.Size < 1 }):
		return Setup{}, errors.New("a pile of cards is empty")
	case len(r.Players) > mostPlayers:
		return Setup{}, fmt.Errorf("the record has more than %d players", mostPlayers)
	case seating.Open:
		return Setup{Options: options, Piles: r.Piles}, nil
	case len(r.Players) < seating.Min || len(r.Players) > seating.Max:
		return Setup{}, fmt.Errorf("the record has %d players, where %d to %d can play", len(r.Players), seating.Min, seating.Max)
	}
	return Setup{options, len(r.Players), r.Piles}, nil
}

// recorded is a move or an act of a record.
type recorded struct {
	Entry
	draws []Draw
	after int // how many moves came before it
}

func (step recorded) String() string {
	if step.Act != "" {
		return fmt.Sprintf("the act %.20q after move %d", step.Act, step.after)
	}
	return fmt.Sprintf("move %d (%.*q by seat %d)", step.after+1, MaxMoveLength, step.Move, step.Seat)
}

// steps merges a record's moves and acts, in the order that they happened.
func (r Record) steps() ([]recorded, error) {
	steps := make([]recorded, 0, len(r.Moves)+len(r.Acts))
	acts := r.Acts
	for i := 0; i <= len(r.Moves); i++ {
		for ; len(acts) > 0 && acts[0].After == i; acts = acts[1:] {
			steps = append(steps, recorded{Entry{Seat: acts[0].Seat, Act: acts[0].Act}, acts[0].Chance, i})
		}
		if i < len(r.Moves) {
			move := r.Moves[i]
			steps = append(steps, recorded{Entry{Seat: move.Seat, Move: move.Move, Ballot: Ballot{move.team, move.Delay}}, move.Chance, i})
		}
	}
	if len(acts) > 0 || len(steps) == 0 || steps[0].Act != Start {
		return nil, errors.New(`the acts must begin with "start" and follow the moves in order; a move may be missing`)
	}
	for _, step := range steps {
		if step.Seat >= len(r.Players) || step.Seat < Nobody {
			return nil, fmt.Errorf("%s is by a seat that is not in the game", step)
		}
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
		if draw.Withheld && (draw.Card != nil || r.hasResult()) {
			return nil, Checked{}, errors.New("a card has no index, although it was revealed or the game has a result")
		}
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
		checked.Moves = !game.Spec().Hands
		return Scripted(script, &deck), checked, nil
	}
	seed, err := hex.DecodeString(r.Seed)
	if err != nil || len(seed) != len(Seed{}) {
		return nil, checked, errors.New("the seed is not 32 bytes in hex")
	}
	if hash := Seed(seed).Commitment(); hash != r.Commitment {
		return nil, checked, fmt.Errorf("the seed does not match the commitment: its SHA-256 is %s", hash)
	}
	checked.Chance = game.Spec().Chance
	return NewChance(Seed(seed), 0, &deck), checked, nil
}

func (step recorded) compare(played Played, seeded bool) error {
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
		switch said := step.draws[i]; {
		case said.Withheld && got.Kind == CardDraw && got.Of == said.Of:
		case got.String() == said.String():
		case !seeded:
			return fmt.Errorf("the record has %s, which cannot happen there", said)
		default:
			return fmt.Errorf("the record has %s, but the seed gives %s", said, got)
		}
	}
	return nil
}
