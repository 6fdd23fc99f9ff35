package evaluator

import "spelbord/games/backgammon"

// Traits say how a roll differs from the average one in its position, in the ways
// that make it lucky. Over all rolls, each trait averages zero.
type Traits [16]float32

// diceTraits are the first traits of each of the [Rolls], which need no position.
var diceTraits = func() (all [len(Rolls)][9]float32) {
	var mean [9]float32
	for i, roll := range Rolls {
		high, low, doubles := roll.Dice[0], roll.Dice[1], flag(roll.Dice.Doubles())
		all[i][high-1], all[i][low-1] = 1, 1
		all[i][6], all[i][7], all[i][8] = doubles, doubles*float32(high)/4, float32(high*low)/18
		for k := range mean {
			mean[k] += roll.Ways * all[i][k] / 36
		}
	}
	for i := range all {
		for k := range mean {
			all[i][k] -= mean[k]
		}
	}
	return all
}()

// TraitsOf describes a roll, for the mover.
func TraitsOf(p *backgammon.Position, dice backgammon.Dice) (traits Traits) {
	rolled := dice[0]*(dice[0]-1)/2 + dice[1] - 1 // its place in Rolls
	own := traits[copy(traits[:], diceTraits[rolled][:]):]
	if !p.Contact() {
		return traits
	}
	var reaches [len(Rolls)]reach
	s := shapesOf(p)[0]
	s.reaches(&reaches)
	ahead := s.ahead(s.held.highest())
	for i := range reaches {
		r, dice := &reaches[i], Rolls[i].Dice
		dances := s.held&bar != 0 && (s.walls>>(backgammon.Bar-dice[0]))&(s.walls>>(backgammon.Bar-dice[1]))&1 == 1
		weight := flag(i == rolled) - Rolls[i].Ways/36
		for k, trait := range [...]float32{
			flag(r.hits != 0), float32(r.loss()) / 12, flag(r.twoHit), flag(dances), flag(blocks(ahead, dice)),
			flag(r.makes&keyPoints&^s.made != 0), flag(r.makes&(r.hits|farBoard&^s.made) != 0),
		} {
			own[k] += float32(weight * trait)
		}
	}
	return traits
}
