package backgammon

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Format implements [games.Rules].
func (Rules) Format(v View, move Move) string {
	switch {
	case move.Action == PlayDice:
		p := v.Position()
		return p.Write(move.Play.Steps())
	case move.Offer != 0:
		return string(Resign) + " " + move.Offer.String()
	}
	return string(move.Action)
}

func (v Value) String() string {
	return [...]string{"", "single", "gammon", "backgammon"}[v]
}

// String is the dice as players write them: "6-2".
func (d Dice) String() string { return strconv.Itoa(d[0]) + "-" + strconv.Itoa(d[1]) }

// String is the step in the usual notation, such as "bar/20*".
func (s Step) String() string { return placeName(int(s.From)) + s.landing() }

func (s Step) landing() string {
	if s.Hit {
		return "/" + placeName(int(s.To)) + "*"
	}
	return "/" + placeName(int(s.To))
}

func placeName(place int) string {
	switch place {
	case Bar:
		return "bar"
	case Off:
		return "off"
	}
	return strconv.Itoa(place)
}

// Routes joins steps into the way that each checker went, the farthest first.
func Routes(steps []Step) [][]Step {
	steps = slices.Clone(steps)
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Or(int(b.From)-int(a.From), int(a.To)-int(b.To)) })
	var routes [][]Step
	for _, step := range steps {
		if i := slices.IndexFunc(routes, func(route []Step) bool { return route[len(route)-1].To == step.From }); i >= 0 {
			routes[i] = append(routes[i], step)
		} else {
			routes = append(routes, []Step{step})
		}
	}
	return routes
}

// Write puts steps from this position in the usual short notation, such as
// "24/18*/13" or "8/7(2) 6/5(2)".
func (p *Position) Write(steps []Step) string {
	var words []string
	var counts []int
	for _, route := range Routes(steps) {
		word := p.writeRoute(route)
		// Of two checkers that land on a blot, only the first hits it.
		if i := slices.IndexFunc(words, func(w string) bool { return w == word || w == word+"*" }); i >= 0 {
			counts[i]++
		} else {
			words, counts = append(words, word), append(counts, 1)
		}
	}
	for i, count := range counts {
		if count > 1 {
			words[i] += "(" + strconv.Itoa(count) + ")"
		}
	}
	return strings.Join(words, " ")
}

// writeRoute names a stop on the way only if it hits, or if playing the dice in
// the other order would.
func (p *Position) writeRoute(route []Step) string {
	word := placeName(int(route[0].From))
	for i, step := range route[:len(route)-1] {
		other := int(step.From) - int(route[i+1].Die)
		if step.Hit || other > Off && other != int(step.To) && p[1][Opposite(other)] == 1 {
			word += step.landing()
		}
	}
	return word + route[len(route)-1].landing()
}
