package timelineboard

import (
	"cmp"
	"slices"

	"spelbord/games/timeline"
	"spelbord/render"
)

// Standing implements [render.Placer].
func (Board) Standing(seat int, v timeline.View, scene render.Scene) string {
	if v.Mode == timeline.Party {
		return ""
	}
	return scene.Say("standing.timeline", "Count", v.Players[seat].Score())
}

// standing is a seat with its place.
type standing struct{ seat, place int }

// standings lists the seats to show: all of them in seat order, or a party's
// best so many.
func standings(v timeline.View, most int) []standing {
	all := make([]standing, len(v.Players))
	for seat, place := range v.Places() {
		all[seat] = standing{seat, place}
	}
	if v.Mode != timeline.Party {
		return all
	}
	all = slices.DeleteFunc(all, func(s standing) bool { return s.place == 0 }) // never answered
	slices.SortStableFunc(all, func(a, b standing) int { return cmp.Compare(a.place, b.place) })
	return all[:min(most, len(all))]
}

// ranked counts the seats that have a place, which a party's host may lack.
func ranked(v timeline.View) int { return len(standings(v, len(v.Players))) }
