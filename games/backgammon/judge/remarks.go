package judge

import (
	"math"
	"slices"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/backgammon/ai/network"
	"spelbord/games/backgammon/internal/analysis"
	"spelbord/games/backgammon/internal/evaluator"
	"spelbord/games/review"
)

// The kinds of remark, and their numbers. An equity is in thousandths, and a
// chance in hundredths.
const (
	remarkMissedDouble = "missed_double" // none
	remarkEarlyDouble  = "early_double"  // none
	remarkTooGood      = "too_good"      // none
	remarkWrongTake    = "wrong_take"    // none
	remarkWrongDrop    = "wrong_drop"    // none
	remarkGaveUp       = "gave_up"       // none
	remarkShots        = "shots"         // the rolls that hit after the played move, and after the better
	remarkGammonRisk   = "gammon_risk"   // the chance of losing a gammon, in the same way
	remarkCost         = "cost"          // the equity
	remarkHits         = "hits"          // how many checkers
	remarkMakesPoint   = "makes_point"   // which
	remarkOdds         = "odds"          // the chances of a win, of a gammon, and of losing a gammon

	remarkErrorRate = "error_rate" // the equity lost for each decision
	remarkCubeRight = "cube_right" // the cube decisions
	remarkCubeWrong = "cube_wrong" // the cube decisions, and the mistakes among them
	remarkRolls     = "rolls"      // the very lucky ones, and the very unlucky
)

func remark(kind string, seat int, numbers ...int) games.Event {
	return games.Event{Kind: kind, Seat: seat, Numbers: numbers}
}

func thousandths(equity float64) int { return int(math.Round(1000 * equity)) }

func percent(chance float32) int { return int(math.Round(100 * float64(chance))) }

func (d *decision) mistake(best, played analysis.Standing) review.Mistake {
	seat := d.view.Seat
	m := review.Mistake{
		Turn: d.turn, Seat: seat, Grade: review.Bad, Better: backgammon.Rules{}.Format(*d.view, d.best.Move),
		Best: best.Chance, Played: played.Chance,
		Cost: d.loss() * float64(d.view.Cube),
	}
	if d.loss() >= blunderLoss {
		m.Grade = review.Blunder
	}
	if kind := d.wrongAction(); kind != "" {
		m.Faults = append(m.Faults, remark(kind, seat))
	}
	if d.played.Move.Action == backgammon.PlayDice {
		m.Faults, m.Merits = d.risks(best.Odds, played.Odds), d.gains()
	}
	m.Faults = append(m.Faults, remark(remarkCost, seat, thousandths(d.loss())))
	odds := func(o network.Odds) games.Event {
		return remark(remarkOdds, seat, percent(o[network.Win]), percent(o[network.WinGammon]), percent(o[network.LoseGammon]))
	}
	// A move that ends the game has no odds.
	if played.Odds != (network.Odds{}) && (d.played.Move.Action == backgammon.PlayDice || best.Odds == network.Odds{}) {
		m.Faults = append(m.Faults, odds(played.Odds))
	}
	if best.Odds != (network.Odds{}) {
		m.Merits = append(m.Merits, odds(best.Odds))
	}
	return m
}

func (d *decision) wrongAction() string {
	switch d.played.Move.Action {
	case backgammon.Roll:
		return remarkMissedDouble
	case backgammon.Double:
		if d.best.Equity > 1 {
			return remarkTooGood
		}
		return remarkEarlyDouble
	case backgammon.Take:
		return remarkWrongTake
	case backgammon.Drop:
		return remarkWrongDrop
	case backgammon.Resign, backgammon.Accept:
		return remarkGaveUp
	}
	return ""
}

// risks names those that the played move runs, and the better one clearly less.
func (d *decision) risks(best, played network.Odds) (remarks []games.Event) {
	const moreShots, moreGammons = 4, 5
	if own, better := shots(d.played.Move.Play.After), shots(d.best.Move.Play.After); own >= better+moreShots {
		remarks = append(remarks, remark(remarkShots, d.view.Seat, own, better))
	}
	if own, better := percent(played[network.LoseGammon]), percent(best[network.LoseGammon]); own >= better+moreGammons {
		remarks = append(remarks, remark(remarkGammonRisk, d.view.Seat, own, better))
	}
	return remarks
}

// gains names what the better play does and the played one does not.
func (d *decision) gains() (remarks []games.Event) {
	before, best, played := d.view.Position(), &d.best.Move.Play.After, &d.played.Move.Play.After
	if best[1][backgammon.Bar] > played[1][backgammon.Bar] {
		remarks = append(remarks, remark(remarkHits, d.view.Seat, int(best[1][backgammon.Bar]-before[1][backgammon.Bar])))
	}
	for point := backgammon.Bar - 1; point > backgammon.Off && best.Contact(); point-- {
		if best[0][point] >= 2 && before[0][point] < 2 && played[0][point] < 2 {
			return append(remarks, remark(remarkMakesPoint, d.view.Seat, point))
		}
	}
	return remarks
}

// shots counts the opponent's rolls, of 36, that can hit a player who has just moved.
func shots(after backgammon.Position) (rolls int) {
	theirs := after.Turned()
	var plays []backgammon.Play
	for _, roll := range &evaluator.Rolls {
		plays = theirs.Plays(roll.Dice, plays)
		if slices.ContainsFunc(plays, func(p backgammon.Play) bool { return p.After[1][backgammon.Bar] > theirs[1][backgammon.Bar] }) {
			rolls += int(roll.Ways)
		}
	}
	return rolls
}
