package train

import (
	"slices"

	"spelbord/games/chess/internal/engine"
	"spelbord/games/chess/internal/eval"
)

// pair is a weight for the middlegame and for the ending, or a slope of each.
type pair struct{ middle, end float64 }

func (p pair) less(q pair) pair { return pair{p.middle - q.middle, p.end - q.end} }

func (p *pair) add(q pair, factor float64) {
	p.middle += times(q.middle, factor)
	p.end += times(q.end, factor)
}

// model is the weights as they are fitted, before rounding.
type model [eval.Size]pair

// count is how often a weight counts in a position.
type count struct {
	term  uint16
	times int16
}

// lesson is a position, as the weights see it, and its target.
type lesson struct {
	lead    []count    // the side to move's, less the other's
	dangers [2][]count // to the king of the side to move, and to the other
	scale   []count
	share   pair // of each in the score, by the phase and the fifty-move count
	target  float64
}

// newLesson reports false for a position that the weights do not judge.
func newLesson(e *eval.Evaluator, t *eval.Trace, m moment) (lesson, bool) {
	if !m.quiet || !e.Trace(&m.position, t) {
		return lesson{}, false
	}
	var room [512]count
	counts := room[:0]
	gather := func(from, to int, ours, theirs int16) int {
		for term := from; term < to; term++ {
			if n := ours*t.Counts[0][term] + theirs*t.Counts[1][term]; n != 0 {
				counts = append(counts, count{uint16(term), n})
			}
		}
		return len(counts)
	}
	lead := gather(0, eval.FirstDanger, 1, -1)
	ours, theirs := gather(eval.FirstDanger, eval.FirstScale, 1, 0), gather(eval.FirstDanger, eval.FirstScale, 0, 1)
	gather(eval.FirstScale, eval.Size, 1, 1)
	all := slices.Clone(counts)
	const whole = 1000 * eval.FullPhase
	fade := engine.Faded(1000, m.position.Clock())
	return lesson{
		lead: all[:lead], dangers: [2][]count{all[lead:ours], all[ours:theirs]}, scale: all[theirs:],
		share:  pair{float64(fade*t.Phase) / whole, float64(fade*(eval.FullPhase-t.Phase)) / whole},
		target: m.target,
	}, true
}

func (m *model) sum(counts []count) (sum pair) {
	for _, c := range counts {
		sum.add(m[c.term], float64(c.times))
	}
	return sum
}

func (m *model) spread(counts []count, by pair) {
	for _, c := range counts {
		m[c.term].add(by, float64(c.times))
	}
}

// judgement is the evaluation of a lesson, with the parts that its slopes depend on.
type judgement struct {
	lead         pair
	dangers      [2]pair
	scale, score float64
}

// judge follows [eval.Evaluator.Evaluate], without rounding.
func (m *model) judge(l *lesson) (j judgement) {
	j.lead = m.sum(l.lead)
	for i, sign := range [2]float64{-1, 1} {
		d := m.sum(l.dangers[i])
		d = pair{max(d.middle, 0), max(d.end, 0)}
		j.lead.middle += times(d.middle*d.middle, sign/eval.DangerDivisor)
		j.lead.end += times(d.end*d.end, sign/eval.DangerDivisor)
		j.dangers[i] = d
	}
	j.scale = max(1+times(m.sum(l.scale).end, 1.0/eval.FullScale), 0)
	j.score = times(j.lead.middle, l.share.middle) + times(j.lead.end*j.scale, l.share.end)
	return j
}

// study adds the slopes of a lesson's error, and gives that error.
func (m *model) study(l *lesson, slopes *model) float64 {
	j := m.judge(l)
	chance := engine.Chance(j.score)
	miss := chance - l.target
	pull := slope(chance, miss)
	by := pair{pull * l.share.middle, pull * l.share.end * j.scale}
	slopes.spread(l.lead, by)
	for i, sign := range [2]float64{-2.0 / eval.DangerDivisor, 2.0 / eval.DangerDivisor} {
		slopes.spread(l.dangers[i], pair{by.middle * j.dangers[i].middle * sign, by.end * j.dangers[i].end * sign})
	}
	slopes.spread(l.scale, pair{end: pull * l.share.end * j.lead.end / eval.FullScale})
	return times(miss, miss)
}

// slope is how hard a miss pulls. That of the squared error has the factor chance*(1-chance), and all
// but ignores positions that are nearly won. A floor under it keeps large leads in order.
func slope(chance, miss float64) float64 { return miss * (times(chance, 1-chance) + 0.03) }
