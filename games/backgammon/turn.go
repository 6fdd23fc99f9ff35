package backgammon

import (
	"slices"

	"spelbord/games"
)

// The kinds of event, and their numbers.
const (
	GameBegan    = "game"     // the game's number, in a match
	CrawfordGame = "crawford" // none
	OpeningTied  = "tie"      // the die that both rolled, for each tie in a row
	Opened       = "opening"  // the starter's die and the other's
	DiceRolled   = "rolled"   // the dice
	Blocked      = "blocked"  // the dice that could not be played
	Played       = "played"   // the dice and the checkers hit; the text is the play
	CubeOffered  = "doubled"  // the stake that is proposed
	CubeTaken    = "took"     // the new stake
	CubeDropped  = "dropped"  // none
	LossOffered  = "offered"  // the value and its points
	LossRejected = "rejected" // none
	LossAccepted = "accepted" // none
	GameResigned = "resigned" // none
	GameWon      = "won"      // the value and the cube
	ScoreChanged = "score"    // both scores and the match's length
)

func event(kind string, seat int, numbers ...int) games.Event {
	return games.Event{Kind: kind, Seat: seat, Numbers: numbers}
}

// begin sets up the next game, and rolls for its first turn.
func (s *State) begin(chance *games.Chance) []games.Event {
	var events []games.Event
	s.Game++
	if s.Length > 1 {
		events = append(events, event(GameBegan, games.Nobody, s.Game))
	}
	if s.Crawford == 0 && slices.Contains(s.Score[:], s.Length-1) {
		s.Crawford = s.Game
		events = append(events, event(CrawfordGame, games.Nobody))
	}
	light, dark := chance.Die(), chance.Die()
	var ties []int
	for ; light == dark; light, dark = chance.Die(), chance.Die() {
		ties = append(ties, light)
	}
	if len(ties) > 0 {
		events = append(events, event(OpeningTied, games.Nobody, ties...))
	}
	s.Sides, s.Cube, s.Owner, s.Offer, s.Last = Opening(), 1, games.Nobody, 0, LastTurn{}
	s.Turn, s.Phase, s.Dice = Light, Playing, Rolled(light, dark)
	if dark > light {
		s.Turn = Dark
	}
	return append(events, event(Opened, s.Turn, s.Dice[0], s.Dice[1]))
}

func (s *State) apply(seat int, move Move, chance *games.Chance) []games.Event {
	switch move.Action {
	case Roll:
		return s.roll(chance)
	case Double:
		s.Phase = Doubled
		return []games.Event{event(CubeOffered, seat, 2*s.Cube)}
	case Take:
		s.Phase, s.Cube, s.Owner = Rolling, 2*s.Cube, seat
		return []games.Event{event(CubeTaken, seat, s.Cube)}
	case Drop:
		return s.finish(event(CubeDropped, seat), 1-seat, Single, Dropped, chance)
	case Resign:
		if move.Offer == 0 {
			return s.finish(event(GameResigned, seat), 1-seat, s.Worst(), games.Resigned, chance)
		}
		s.Phase, s.Offer = Offered, move.Offer
		return []games.Event{event(LossOffered, seat, int(s.Offer), int(s.Offer)*s.Cube)}
	case Accept:
		return s.finish(event(LossAccepted, seat), seat, s.Offer, games.Resigned, chance)
	case Reject:
		s.Phase = Playing
		if s.Dice == (Dice{}) {
			s.Phase = Rolling
		}
		return []games.Event{event(LossRejected, seat)}
	}
	return s.play(&move.Play, chance)
}

func (s *State) roll(chance *games.Chance) []games.Event {
	s.Phase, s.Dice = Playing, Rolled(chance.Die(), chance.Die())
	rolled := event(DiceRolled, s.Turn, s.Dice[0], s.Dice[1])
	if p := s.Position(); !p.canMove(s.Dice[:]) {
		rolled.Kind = Blocked
		s.pass(nil)
	}
	return []games.Event{rolled}
}

func (s *State) play(play *Play, chance *games.Chance) []games.Event {
	seat, before := s.Turn, s.Position()
	played := event(Played, seat, s.Dice[0], s.Dice[1], int(play.After[1][Bar]-before[1][Bar]))
	played.Text = before.Write(play.Steps())
	s.Sides[seat], s.Sides[1-seat] = play.After[0], play.After[1]
	s.pass(slices.Clone(play.Steps()))
	if play.After[0][Off] == Checkers {
		return s.finish(played, seat, play.After[1].Loss(), games.Completed, chance)
	}
	return []games.Event{played}
}

// pass gives the turn to the opponent.
func (s *State) pass(steps []Step) {
	s.Last = LastTurn{Seat: s.Turn, Dice: s.Dice, Steps: steps}
	s.Turn, s.Phase, s.Dice, s.Offer = 1-s.Turn, Rolling, Dice{}, 0
}

// finish scores a game, and begins the next if the match goes on.
func (s *State) finish(cause games.Event, winner int, value Value, why games.Reason, chance *games.Chance) []games.Event {
	s.Result = Reckoning{Winner: winner, Value: value, Cube: s.Cube}
	s.Score[winner] += s.Result.Points()
	events := []games.Event{cause, event(GameWon, winner, int(value), s.Cube)}
	if s.Score[winner] >= s.Length {
		s.Phase, s.Reason = Over, why
		return events
	}
	events = append(events, event(ScoreChanged, games.Nobody, s.Score[Light], s.Score[Dark], s.Length))
	return append(events, s.begin(chance)...)
}
