// Package dominoboard shows block and fives: the layout, bent to fit the
// picture, and each player's own hand.
package dominoboard

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/games/domino"
	"spelbord/render"
)

// Board implements [render.Board] and [render.Pointer].
type Board struct{}

// Role implements [render.Board]. Domino's seats are all alike.
func (Board) Role(int, domino.View, render.Scene) string { return "" }

// Status implements [render.Board].
func (Board) Status(v domino.View, scene render.Scene) string {
	var lines []string
	switch {
	case v.Over():
	case len(v.Turns) == 0:
		lines = append(lines, scene.Say("domino.status.lead"))
	case v.Boneyard > 0:
		lines = append(lines, openEnds(v, scene)+" "+scene.Say("domino.status.lay_or_draw"))
	default:
		lines = append(lines, openEnds(v, scene)+" "+scene.Say("domino.status.lay"))
	}
	return strings.Join(append(lines, scores(v, scene)), "\n")
}

// Standing implements [render.Placer]. A leaver keeps the points that they had.
func (Board) Standing(seat int, v domino.View, scene render.Scene) string {
	if v.Variant == domino.Block {
		return scene.Say("domino.minus_points", "Count", v.Scores[seat])
	}
	return scene.Say("domino.points", "Count", v.Scores[seat])
}

// scores gives the running score, each with what the last round's reckoning added.
func scores(v domino.View, scene render.Scene) string {
	var entries []string
	reckoned := false
	for seat, score := range v.Scores {
		if !v.Playing(seat) {
			continue
		}
		entry := scene.Name(seat) + " **" + strconv.Itoa(score) + "**"
		if v.Last.Round > 0 && v.Last.Points[seat] > 0 {
			entry, reckoned = entry+" (+"+strconv.Itoa(v.Last.Points[seat])+")", true
		}
		entries = append(entries, entry)
	}
	line := scene.Say("domino.scores."+string(v.Variant), "Scores", strings.Join(entries, " · "))
	if reckoned {
		line += " " + scene.Say("domino.scores.brackets", "Round", v.Last.Round)
	}
	return line
}

// Alt implements [render.Board].
func (Board) Alt(v domino.View, scene render.Scene) string {
	return render.Clip(strings.Join(position(v, scene, scene.PlainName), " "), 1024)
}

// Text implements [render.Board].
func (Board) Text(v domino.View, scene render.Scene) string {
	return strings.Join(slices.Concat(position(v, scene, scene.Name), reckoning(v, scene)), "\n")
}

// position says all that is on the table, a sentence to a line.
func position(v domino.View, scene render.Scene, name func(seat int) string) []string {
	lines := []string{goal(v, scene) + ". " + scene.Say("domino.round", "Round", v.Round) + "."}
	lines = append(lines, layoutLines(v, scene)...)
	if v.Variant == domino.Fives {
		lines = append(lines, scene.Say("domino.text.boneyard", "Tiles", tiles(v.Boneyard, scene)))
	}
	for seat := range v.Scores {
		points := Board{}.Standing(seat, v, scene)
		key := "domino.text.seat"
		if seat == v.Mover {
			key = "domino.text.mover"
		} else if !v.Playing(seat) {
			key = "domino.text.gone"
		}
		lines = append(lines, scene.Say(key, "Name", name(seat), "Tiles", tiles(v.Sizes[seat], scene), "Points", points))
	}
	return lines
}

func layoutLines(v domino.View, scene render.Scene) []string {
	layout, begun := v.Layout()
	if laid := v.Last.Laid; !begun && len(laid) > 0 {
		return []string{scene.Say("domino.picture.round_over", "Round", v.Last.Round) + ". " + scene.Say("domino.text.last", "Tile", laid[len(laid)-1].Tile.String())}
	}
	if !begun {
		return []string{scene.Say("domino.text.empty")}
	}
	var line []domino.Link
	for _, link := range slices.Backward(layout.Arms[domino.Left]) {
		line = append(line, domino.Link{Inner: link.Outer, Outer: link.Inner})
	}
	line = slices.Concat(line, []domino.Link{layout.Hub}, layout.Arms[domino.Right])
	lines := []string{openEnds(v, scene), scene.Say("domino.text.line", "Tiles", chain(line))}
	if layout.Spinner {
		lines = append(lines, scene.Say("domino.text.spinner", "Tile", layout.Hub.Tile().String()))
	}
	if up := layout.Arms[domino.Up]; len(up) > 0 {
		lines = append(lines, scene.Say("domino.text.up", "Tiles", chain(up)))
	}
	if down := layout.Arms[domino.Down]; len(down) > 0 {
		lines = append(lines, scene.Say("domino.text.down", "Tiles", chain(down)))
	}
	return append(lines, scene.Say("domino.text.last", "Tile", lastLaid(v).String()))
}

// reckoning lists the hands that were turned up when the last round ended.
func reckoning(v domino.View, scene render.Scene) []string {
	if v.Last.Round == 0 {
		return nil
	}
	lines := []string{scene.Say("domino.picture.reckoning", "Round", v.Last.Round) + ":"}
	for seat, hand := range v.Last.Hands {
		if slices.Contains(v.Last.Absent, seat) {
			continue
		}
		held := scene.Say("domino.picture.out")
		if hand != 0 {
			held = hand.String() + " (" + scene.Say("domino.pips", "Count", hand.Pips()) + ")"
		}
		if points := v.Last.Points[seat]; points > 0 && v.Variant == domino.Fives {
			held += ", +" + scene.Say("domino.points", "Count", points)
		}
		lines = append(lines, scene.Name(seat)+": "+held+".")
	}
	return lines
}

func goal(v domino.View, scene render.Scene) string {
	return scene.Say("domino.goal."+string(v.Variant), "Target", v.Target)
}

func openEnds(v domino.View, scene render.Scene) string {
	ends := v.Ends()
	var numbers []string
	for _, number := range ends.Numbers() {
		numbers = append(numbers, strconv.Itoa(number))
	}
	return scene.Say("domino.ends."+string(v.Variant), "Numbers", scene.List(numbers), "Sum", sum(ends))
}

// sum adds up the ends that count: "10 + 3 = 13".
func sum(ends domino.Ends) string {
	var terms []string
	for _, arm := range []domino.Arm{domino.Left, domino.Right, domino.Up, domino.Down} {
		// A spinner that counts nothing at this end is not a blank, so it is left out.
		if end := ends.At[arm]; uint8(arm) < ends.Open && (end.Counts > 0 || !end.Tile.Double()) {
			terms = append(terms, strconv.Itoa(int(end.Counts)))
		}
	}
	if len(terms) < 2 {
		return strconv.Itoa(ends.Sum())
	}
	return strings.Join(terms, " + ") + " = " + strconv.Itoa(ends.Sum())
}

// lastLaid is the newest tile of a layout that has begun.
func lastLaid(v domino.View) domino.Tile {
	for _, turn := range slices.Backward(v.Turns) {
		if turn.Kind == domino.Laid {
			return turn.Tile
		}
	}
	return 0
}

// drawing reports whether the mover has drawn in this turn.
func drawing(v domino.View) bool {
	last := len(v.Turns) - 1
	return last >= 0 && v.Turns[last].Kind == domino.Drew && v.Turns[last].Seat == v.Mover
}

func tiles(count int, scene render.Scene) string { return scene.Say("domino.tiles", "Count", count) }

// chain writes tiles as they lie, so that neighbouring numbers match.
func chain(links []domino.Link) string {
	texts := make([]string, len(links))
	for i, link := range links {
		texts[i] = strconv.Itoa(link.Inner) + "-" + strconv.Itoa(link.Outer)
	}
	return strings.Join(texts, ", ")
}
