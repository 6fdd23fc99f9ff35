// Package timeline is the rules of the timeline game, in which players put
// events in order without being told their years.
//
// It has three modes. In [Classic] each seat builds a timeline of its own, and
// chooses after each right card between securing and risking one more. In a
// [Party] a whole channel answers the same card in secret. [Solo] is one player
// with three lives.
package timeline

import (
	"strconv"
	"strings"
	"time"

	"spelbord/games"
	"spelbord/games/timeline/deck"
)

// Rules is the timeline game.
type Rules struct{}

// Mode is a way to play.
type Mode string

// The modes.
const (
	Classic Mode = "classic"
	Party   Mode = "party"
	Solo    Mode = "solo"
)

// Lives is how many cards a solo run may miss.
const Lives = 3

const (
	mostSeats     = 8
	defaultTarget = 10
	defaultRounds = 10
)

// Spec describes the game and its options.
func (Rules) Spec() games.Spec {
	return games.Spec{
		Name: "timeline", Seats: mostSeats, Chance: true, Cards: true,
		Options: append([]games.Option{
			{Name: "mode", Kind: games.Choice, Choices: []string{string(Classic), string(Party), string(Solo)}, Default: string(Classic)},
			{Name: "target", Kind: games.Number, Min: 2, Max: 50},
			{Name: "category", Kind: games.Text, Max: 100},
			{Name: "tie", Kind: games.Choice, Choices: []string{"decider", "share"}},
			{Name: "teams", Kind: games.Number, Min: 2, Max: mostSeats},
			{Name: "rounds", Kind: games.Number, Min: 1, Max: 50},
			{Name: "hosted", Kind: games.Flag},
			{Name: games.StartsOption, Kind: games.Text, Max: 100},
			{Name: "scoring", Kind: games.Choice, Choices: []string{"plain", "speed"}},
			{Name: "deck", Kind: games.Text, Max: 100},
		}, deck.ChoiceOptions()...),
	}
}

// Settle refuses the options of another mode, and fills in those of this one.
func (Rules) Settle(options games.Options) (games.Seating, error) {
	mode, withTeams := Mode(options["mode"]), Party
	if mode == Classic {
		withTeams = Classic
	}
	for _, own := range []struct {
		name, fallback string
		mode           Mode
	}{
		{"target", strconv.Itoa(defaultTarget), Classic},
		{"tie", "decider", Classic},
		{"teams", "", withTeams},
		{"rounds", strconv.Itoa(defaultRounds), Party},
		{"hosted", "", Party},
		{games.StartsOption, "", Party},
		{"scoring", "", Party},
	} {
		_, set := options[own.name]
		if set && mode != own.mode {
			return games.Seating{}, games.Refuse("other_mode",
				"Option", games.Term("timeline.option."+own.name+".name"),
				"Mode", games.Term("timeline.option.mode."+string(own.mode)))
		}
		if !set && mode == own.mode && own.fallback != "" {
			options[own.name] = own.fallback
		}
	}

	// The host leaves out the cards that are not chosen, so the rules only get smaller piles.
	if _, err := deck.ChoiceOf(options); err != nil {
		return games.Seating{}, err
	}
	if key := deck.BuiltInCategory(options["category"]); key != "" {
		options["category"] = key
	}

	seating := games.Seating{Min: 2, Max: mostSeats, Pace: 2 * time.Minute, Unrated: mode != Classic || options["deck"] != ""}
	switch teams := options.Number("teams"); {
	case mode == Party:
		seating = partySeating(options)
	case mode == Solo:
		seating.Min, seating.Max = 1, 1
	case teams > 0:
		seating.Min, seating.Max, seating.Teams = teams, teams, true
	}
	return seating, nil
}

// Start deals each timeline its first card, and opens the first question.
func (Rules) Start(setup games.Setup, chance *games.Chance) (*State, games.Step, error) {
	piles, err := pilesInPlay(setup.Piles, setup.Options["category"])
	if err != nil {
		return nil, games.Step{}, err
	}
	d := dealer{chance: chance, State: &State{Format: stateFormat, Public: Public{
		Mode: Mode(setup.Options["mode"]), Piles: piles, Players: make([]Player, setup.Seats),
		Target: setup.Options.Number("target"), Rounds: setup.Options.Number("rounds"),
		ShareTies: setup.Options["tie"] == "share",
	}}}
	if need := max(setup.Seats, 1) + 1; d.cardsLeft() < need {
		return nil, games.Step{}, games.Refuse("few_cards", "Count", d.cardsLeft(), "Need", need)
	}

	for seat := range d.Players {
		d.Players[seat].Cards = d.firstCard(seat)
	}
	switch d.Mode {
	case Party:
		d.Turn, d.Round, d.Quiz = games.Nobody, 1, quizOf(setup.Options)
		d.Shared = d.firstCard(games.Nobody)
	case Solo:
		d.Lives = Lives
	case Classic:
		d.First = chance.Lot(setup.Seats)
		d.Turn = d.First
		d.tell(Begins, d.First)
	}
	d.ask()
	return d.State, d.step, nil
}

// pilesInPlay is the whole deck, or the one category that was chosen.
func pilesInPlay(piles []games.Pile, category string) ([]games.Pile, error) {
	if category = strings.TrimSpace(category); category == "" {
		return append([]games.Pile(nil), piles...), nil
	}
	var names []string
	var found []games.Pile
	for _, pile := range piles {
		if pile.Category == category || found == nil && strings.EqualFold(pile.Category, category) {
			found = []games.Pile{pile}
		}
		if pile.Category != "" {
			names = append(names, pile.Category)
		}
	}
	switch {
	case found != nil:
		return found, nil
	case len(names) == 0:
		return nil, games.Refuse("no_categories")
	}
	return nil, games.Refuse("unknown_category", "Category", category, "Categories", games.Categories(names))
}

// ToMove is the seat whose turn it is, or anyone while a party has a question open.
func (Rules) ToMove(s *State) []int {
	switch {
	case s.Over():
		return nil
	case s.Mode == Party && s.Open == nil:
		return []int{games.Nobody}
	case s.Mode == Party:
		return []int{games.Anyone}
	}
	return []int{s.Turn}
}

// Apply places the open card, secures or continues. In a party it only notes
// the answer, in place of any earlier one.
func (Rules) Apply(s *State, seat int, move Move, chance *games.Chance) games.Step {
	d := dealer{State: s, chance: chance}
	switch s.Mode {
	case Party:
		d.note(seat, move.Gap)
	case Solo:
		d.soloAnswer(&move.Gap)
	case Classic:
		d.classicMove(move)
	}
	return d.step
}

// Late counts a missing answer as wrong and a missing choice as securing. In a
// party it closes the round.
func (Rules) Late(s *State, chance *games.Chance) games.Step {
	d := dealer{State: s, chance: chance}
	switch s.Mode {
	case Party:
		d.closeRound()
	case Solo:
		d.soloAnswer(nil)
	case Classic:
		d.classicLate()
	}
	return d.step
}

// Leave takes a seat out. Its open and unsecured cards are discarded.
func (Rules) Leave(s *State, seat int, why games.Reason, chance *games.Chance) games.Step {
	d := dealer{State: s, chance: chance}
	switch s.Mode {
	case Party:
		d.leaveParty(seat)
	case Solo:
		d.end(why)
	case Classic:
		d.leave(seat, why)
	}
	return d.step
}

// Outcome places the seats by their scores, and those who left below them.
func (Rules) Outcome(s *State) (games.Outcome, bool) {
	if !s.Over() {
		return games.Outcome{}, false
	}
	outcome := games.Outcome{Reason: s.Ended, Places: s.Places(), Scores: make([]float64, len(s.Players))}
	for seat, player := range s.Players {
		outcome.Scores[seat] = float64(player.Score())
	}
	return outcome, true
}
