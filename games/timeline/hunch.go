package timeline

import (
	"math"
	"math/rand/v2"

	"spelbord/games"
)

// Depth puts a year on the scale on which memory errs: nearly even over living
// memory, and by proportion before it. Earlier years are deeper.
func Depth(year int) float64 {
	const present, livingMemory = 2030, 40
	return math.Asinh((present - float64(year)) / livingMemory)
}

// Blur is the standard deviation of a level's error in [Depth]. For an event of
// 1950 that is about 8, 20 and 60 years, from hard to easy.
func Blur(level games.Level) float64 {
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
	if s.Open != nil {
		view.Hunch = Depth(s.Open.Year) + random.NormFloat64()*Blur(level)
	}
	return view
}
