package backgammon

import (
	"slices"

	"spelbord/games"
)

// mostChoices is how many plays a refusal offers at most.
const mostChoices = 5

// playOf finds the one legal play that typed legs describe, or the rule that
// they break.
func (s *State) playOf(legs []leg) (Play, error) {
	for _, l := range legs {
		if l.to >= l.from {
			return Play{}, games.Refuse("backwards", "From", placeName(l.from), "To", placeName(l.to))
		}
	}
	if len(legs) > len(s.Dice.Moves()) {
		return Play{}, games.Refuse("too_many", "Dice", s.Dice.String(), "Count", len(s.Dice.Moves()))
	}
	slices.SortFunc(legs, func(a, b leg) int { return b.from - a.from })
	start := s.Draft()
	w := walker{furthest: start, undone: legs}
	w.walk(start, legs)
	switch {
	case len(w.found) == 1:
		return *w.found[0], nil
	case len(w.found) > 1:
		return Play{}, games.Refuse("which_route").Offering(s.texts(w.found)...)
	case len(w.undone) == 0:
		return Play{}, s.unfinished(w.furthest)
	}
	return Play{}, s.impossible(w.furthest, w.undone, legs)
}

// walker tries every order of the legs and of the dice.
type walker struct {
	found []*Play

	// The attempt that came nearest, and the legs that it did not finish.
	furthest Draft
	undone   []leg
}

func (w *walker) walk(d Draft, legs []leg) {
	if len(legs) < len(w.undone) || len(legs) == len(w.undone) && len(d.Steps) > len(w.furthest.Steps) {
		w.furthest, w.undone = d, legs
	}
	if play := d.Play(); len(legs) == 0 && play != nil && !slices.Contains(w.found, play) {
		w.found = append(w.found, play)
	}
	farthest := d.Position[0].Farthest()
	for i, l := range legs {
		for _, die := range d.dice() {
			to := max(l.from-die, Off)
			if !l.fits(die, d.Left) || !d.Position.allows(l.from, die, farthest) {
				continue
			}
			rest := slices.Clone(legs)
			rest[i].from = to
			if to == l.to {
				rest = slices.Delete(rest, i, i+1)
			}
			w.walk(d.with(l.from, die), rest)
		}
	}
}

// fits reports whether the leg's length can be made of the dice that are left,
// beginning with the given one.
func (l leg) fits(die int, left []int) bool {
	sums := []int{die}
	for _, other := range slices.Delete(slices.Clone(left), slices.Index(left, die), slices.Index(left, die)+1) {
		sums = append(sums, sums[len(sums)-1]+other)
	}
	return slices.Contains(sums, l.from-l.to) || l.to == Off && sums[len(sums)-1] > l.from
}

// unfinished names the rule when every typed step can be made, but together they
// are not a whole play.
func (s *State) unfinished(d Draft) error {
	needed := len(s.Plays()[0].Steps())
	refusal := games.Refuse("both_dice", "Dice", s.Dice.String())
	switch {
	case s.Dice.Doubles():
		refusal = games.Refuse("moves_remain", "Count", needed-len(d.Steps))
	case needed == 1:
		refusal = games.Refuse("larger_die", "Die", s.Dice[0])
	}
	var meant []*Play
	var complete func(Draft) bool
	complete = func(d Draft) bool {
		if play := d.Play(); play != nil && !slices.Contains(meant, play) {
			meant = append(meant, play)
		}
		return len(meant) <= mostChoices && d.each(complete)
	}
	complete(d)
	if len(meant) == 0 {
		complete(s.Draft())
	}
	if len(meant) > mostChoices {
		return refusal
	}
	return refusal.Offering(s.texts(meant)...)
}

// impossible names the rule that stops the first of the legs that are undone.
func (s *State) impossible(d Draft, undone, typed []leg) error {
	l, p := undone[0], &d.Position
	from, to, farthest := placeName(l.from), placeName(l.to), p[0].Farthest()
	dice := slices.DeleteFunc(slices.Clone(d.dice()), func(die int) bool { return !l.fits(die, d.Left) })
	switch {
	case farthest == Bar && l.from != Bar:
		return games.Refuse("enter_first")
	case p[0][l.from] == 0 && l.from == Bar:
		return games.Refuse("bar_empty")
	case p[0][l.from] == 0:
		return games.Refuse("no_checker", "From", from)
	case l.to == Off && farthest > Home && (l.from <= Home || len(dice) == 0):
		return games.Refuse("not_home")
	case len(dice) == 0 && len(typed) > 1 && slices.ContainsFunc(s.Dice[:], func(die int) bool { return l.fits(die, s.Dice.Moves()) }):
		return games.Refuse("dice_used", "From", from, "To", to, "Dice", s.Dice.String())
	case len(dice) == 0:
		return games.Refuse("wrong_distance", "From", from, "To", to, "Dice", s.Dice.String())
	case l.from <= dice[0]:
		return games.Refuse("farthest_first", "From", from, "Farthest", farthest)
	case len(dice) > 1:
		return games.Refuse("stops_blocked", "From", from, "To", to, "First", l.from-dice[0], "Second", l.from-dice[1])
	}
	return games.Refuse("blocked", "Point", l.from-dice[0])
}

func (s *State) texts(plays []*Play) []string {
	p := s.Position()
	texts := make([]string, len(plays))
	for i, play := range plays {
		texts[i] = p.Write(play.Steps())
	}
	return texts
}
