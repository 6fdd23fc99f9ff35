package backgammon

import "slices"

// Draft is a play that is being made step by step. It is a value: adding a step
// leaves the draft that it was added to as it was.
type Draft struct {
	Position Position // after the steps so far
	Steps    []Step
	Left     []int // the dice that are not yet used, the larger first
	plays    map[Position]*Play
}

// Draft begins a play of the dice that have been rolled.
func (s *State) Draft() Draft {
	plays := s.Plays()
	d := Draft{Position: s.Position(), Left: s.Dice.Moves(), plays: make(map[Position]*Play, len(plays))}
	for i := range plays {
		d.plays[plays[i].After] = &plays[i]
	}
	return d
}

// Next lists the steps from which a legal play can still be completed, by die
// and then from the farthest checker. It is empty when the play is whole.
func (d Draft) Next() []Step {
	var steps []Step
	d.each(func(next Draft) bool {
		step := next.Steps[len(next.Steps)-1]
		twin := func(other Step) bool { return other.From == step.From && other.To == step.To }
		if !slices.ContainsFunc(steps, twin) && next.completable() {
			steps = append(steps, step)
		}
		return true
	})
	return steps
}

// With adds one of the steps that [Draft.Next] lists.
func (d Draft) With(step Step) Draft { return d.with(int(step.From), int(step.Die)) }

// Play is the legal play that the steps so far amount to, or nil.
func (d Draft) Play() *Play { return d.plays[d.Position] }

func (d Draft) with(from, die int) Draft {
	step := d.Position.step(from, die)
	i := slices.Index(d.Left, die)
	d.Steps, d.Left = append(slices.Clip(d.Steps), step), slices.Concat(d.Left[:i], d.Left[i+1:])
	return d
}

// dice lists the different dice that are left.
func (d Draft) dice() []int {
	if len(d.Left) > 1 && d.Left[0] == d.Left[1] {
		return d.Left[:1]
	}
	return d.Left
}

// each visits every draft that is one step longer, for as long as visit returns
// true, and reports whether it always did.
func (d Draft) each(visit func(Draft) bool) bool {
	farthest := d.Position[0].Farthest()
	for _, die := range d.dice() {
		for from := farthest; from > Off; from-- {
			if d.Position.allows(from, die, farthest) && !visit(d.with(from, die)) {
				return false
			}
		}
	}
	return true
}

func (d Draft) completable() bool {
	return d.Play() != nil || !d.each(func(next Draft) bool { return !next.completable() })
}
