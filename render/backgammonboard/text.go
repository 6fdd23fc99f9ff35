package backgammonboard

import (
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/render"
)

// Alt implements [render.Board].
func (Board) Alt(v backgammon.View, scene render.Scene) string {
	return joined(" ", numbering(v, scene), altSide(v, numberedFor(v, scene), scene), altSide(v, 1-numberedFor(v, scene), scene),
		diceLine(v, scene), cubeLine(v, scene), matchLine(v, scene.PlainName, scene))
}

func altSide(v backgammon.View, seat int, scene render.Scene) string {
	return heading(v, seat, scene.PlainName(seat), scene) + ": " + placed(v, seat, scene)
}

// Text implements [render.Board]. It is sentences, not a diagram, which a phone
// would wrap and a screen reader would spell out. The status has the score.
func (Board) Text(v backgammon.View, scene render.Scene) string {
	var previous string
	if v.Game > 1 && v.Phase != backgammon.Over {
		previous = scene.Say("backgammon.text.previous", "Name", scene.Name(v.Result.Winner), "Points", points(v.Result.Points(), scene))
	}
	return joined("\n", sides(v, scene), lastLine(v, scene), diceLine(v, scene), cubeLine(v, scene), previous)
}

func sides(v backgammon.View, scene render.Scene) string {
	lines := []string{numbering(v, scene)}
	for _, seat := range []int{numberedFor(v, scene), 1 - numberedFor(v, scene)} {
		lines = append(lines, "**"+heading(v, seat, scene.Name(seat), scene)+"**", placed(v, seat, scene))
	}
	return strings.Join(lines, "\n")
}

func numbering(v backgammon.View, scene render.Scene) string {
	return scene.Say("backgammon.text.numbering", "Colour", colourName(numberedFor(v, scene), scene))
}

// numberedFor is the seat whose numbers the points have. That is the player on
// turn, unless nobody will move and the text above tells of the other's play.
func numberedFor(v backgammon.View, scene render.Scene) int {
	played := v.Last.Dice != backgammon.Dice{}
	if played && (v.Phase == backgammon.Over || scene.Past && v.Phase == backgammon.Rolling) {
		return v.Last.Seat
	}
	return v.Turn
}

func heading(v backgammon.View, seat int, name string, scene render.Scene) string {
	return colourName(seat, scene) + " (" + name + "), " + scene.Say("backgammon.pips", "Count", v.Sides[seat].Pips())
}

// placed lists a seat's checkers, in the board's numbering.
func placed(v backgammon.View, seat int, scene render.Scene) string {
	side, on := &v.Sides[seat], " "+scene.Say("backgammon.text.on")+" "
	var parts []string
	if count := side[backgammon.Bar]; count > 0 {
		parts = append(parts, scene.Say("backgammon.text.bar", "Number", count))
	}
	for point := backgammon.Bar - 1; point > backgammon.Off; point-- {
		count := side[point]
		if seat != numberedFor(v, scene) {
			count = side[backgammon.Opposite(point)]
		}
		if count > 0 {
			parts = append(parts, strconv.Itoa(int(count))+on+strconv.Itoa(point))
		}
	}
	if count := side[backgammon.Off]; count > 0 {
		parts = append(parts, scene.Say("backgammon.text.off", "Count", int(count)))
	}
	return strings.Join(parts, ", ") + "."
}

func lastLine(v backgammon.View, scene render.Scene) string {
	if len(v.Last.Steps) == 0 {
		return ""
	}
	return scene.Say("backgammon.text.last", "Colour", colourName(v.Last.Seat, scene), "Dice", v.Last.Dice.String(), "Play", written(stepsText(v.Last.Steps), scene))
}

func diceLine(v backgammon.View, scene render.Scene) string {
	if v.Dice[0] == 0 || v.Phase == backgammon.Over {
		return ""
	}
	return scene.Say("backgammon.text.dice", "Dice", v.Dice.String())
}

func cubeLine(v backgammon.View, scene render.Scene) string {
	switch {
	case !v.HasCube || v.IsCrawford():
		return ""
	case v.Phase == backgammon.Doubled:
		return scene.Say("backgammon.text.cube_offered", "Colour", colourName(v.Turn, scene), "Cube", 2*v.Cube)
	case v.Owner == games.Nobody:
		return scene.Say("backgammon.text.cube_middle")
	}
	return scene.Say("backgammon.text.cube_owned", "Colour", colourName(v.Owner, scene), "Cube", v.Cube)
}
