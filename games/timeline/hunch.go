package timeline

import (
	"math"
	"math/rand/v2"
	"slices"

	"spelbord/games"
)

// Depth puts a year on the scale on which memory errs: nearly even over living
// memory, and by proportion before it. Earlier years are deeper.
func Depth(year int) float64 { return Date{Year: year}.Depth() }

// Depth is the [Depth] of a date. A year without a day stands for its middle.
func (d Date) Depth() float64 {
	const present, livingMemory = 2030, 40
	year := float64(d.Year)
	if d.Day != 0 {
		year += (float64(d.Day.Month()-1)+float64(d.Day.OfMonth()-1)/31)/12 - 0.5
	}
	return math.Asinh((present - year) / livingMemory)
}

// Focus scales a computer's [Blur] on a timeline that has days. An error of years
// would make every answer a guess in a deck about one summer, so the error shrinks
// with the time that the line spans, taken as a year at least.
func (l Line) Focus() float64 {
	const usualSpan = 2.5 // the depths that a line of built-in cards covers
	if !slices.ContainsFunc(l, func(card Placed) bool { return card.Day != 0 }) {
		return 1
	}
	first, last := l[0].Year, l[len(l)-1].Year
	return min(max(Depth(first)-Depth(last+1), 1e-12)/usualSpan, 1)
}

// Blur is the standard deviation of a level's error in [Depth]. For an event of
// 1950 that is about 8, 20 and 60 years, from hard to easy.
func Blur(level games.Level) float64 {
	if strength, even := level.Strength(); even {
		return math.Exp2(strength.Between(2, 0.5, -0.8, -1.9, -3, -4.4))
	}
	switch level {
	case games.Hard:
		return 0.09
	case games.Medium:
		return 0.22
	}
	return 0.67
}

// Hunch is a seat's view with a blurred idea of the open card's year.
func (r Rules) Hunch(s *State, seat int, level games.Level, random *rand.Rand) View {
	view := r.View(s, games.SeatedAt(seat))
	if s.Open == nil {
		return view
	}
	blur := Blur(level)
	if len(s.Players)+len(s.Shared) > 0 {
		blur *= s.Line().Focus()
	}
	view.Hunch = DateOf(*s.Open).Depth() + random.NormFloat64()*blur
	return view
}
