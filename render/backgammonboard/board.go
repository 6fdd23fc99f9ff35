// Package backgammonboard shows a game of backgammon: its picture, its words,
// and the buttons with which a play is built.
package backgammonboard

import (
	"strings"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/render"
)

// Board is the board of backgammon.
type Board struct{}

// Role implements [render.Board].
func (Board) Role(seat int, _ backgammon.View, scene render.Scene) string {
	return colourName(seat, scene)
}

func colourName(seat int, scene render.Scene) string {
	if seat == backgammon.Light {
		return scene.Say("backgammon.light")
	}
	return scene.Say("backgammon.dark")
}

func valueName(value backgammon.Value, scene render.Scene) string {
	return scene.Say("backgammon.value." + value.String())
}

func points(count int, scene render.Scene) string {
	return scene.Say("backgammon.points", "Count", count)
}

// Tell implements [render.Board].
func (Board) Tell(e games.Event, scene render.Scene) string {
	var n [3]int
	copy(n[:], e.Numbers)
	say := func(args ...any) string {
		return scene.Say("backgammon.event."+e.Kind, append(args, "Name", scene.Name(e.Seat))...)
	}
	dice := backgammon.Dice{n[0], n[1]}.String()
	switch e.Kind {
	case backgammon.GameBegan, backgammon.CubeOffered, backgammon.CubeTaken:
		return say("Number", n[0])
	case backgammon.OpeningTied:
		return say("Number", n[0], "Count", len(e.Numbers))
	case backgammon.Opened:
		return say("High", n[0], "Low", n[1])
	case backgammon.DiceRolled, backgammon.Blocked:
		return say("Dice", dice)
	case backgammon.Played:
		if n[2] > 0 {
			return scene.Say("backgammon.event.hit", "Name", scene.Name(e.Seat), "Play", written(e.Text, scene), "Count", n[2])
		}
		return say("Play", written(e.Text, scene))
	case backgammon.LossOffered:
		return say("Value", valueName(backgammon.Value(n[0]), scene), "Points", points(n[1], scene))
	case backgammon.GameWon:
		return reckoning(backgammon.Reckoning{Winner: e.Seat, Value: backgammon.Value(n[0]), Cube: n[1]}, scene)
	case backgammon.ScoreChanged:
		return say("Score", score([2]int{n[0], n[1]}, scene.Name, scene))
	}
	return say()
}

func reckoning(r backgammon.Reckoning, scene render.Scene) string {
	args := []any{"Name", scene.Name(r.Winner), "Points", points(r.Points(), scene), "Value", valueName(r.Value, scene)}
	if r.Cube > 1 {
		return scene.Say("backgammon.event.won_cubed", append(args, "Factor", int(r.Value), "Cube", r.Cube)...)
	}
	return scene.Say("backgammon.event.won", args...)
}

func score(scores [2]int, name func(int) string, scene render.Scene) string {
	return scene.Say("backgammon.score", "Light", name(backgammon.Light), "LightScore", scores[backgammon.Light],
		"Dark", name(backgammon.Dark), "DarkScore", scores[backgammon.Dark])
}

// Status implements [render.Board].
func (Board) Status(v backgammon.View, scene render.Scene) string {
	return joined("\n", matchLine(v, scene.Name, scene), prompt(v, scene))
}

func matchLine(v backgammon.View, name func(int) string, scene render.Scene) string {
	switch {
	case v.Phase == backgammon.Over:
		return scene.Say("backgammon.status.final", "Score", score(v.Score, name, scene))
	case v.Length <= 1:
		return ""
	}
	line := scene.Say("backgammon.status.match", "Game", v.Game, "Length", v.Length, "Score", score(v.Score, name, scene))
	if v.IsCrawford() {
		return line + " " + scene.Say("backgammon.status.crawford")
	}
	return line
}

// prompt says what the player who must act can do.
func prompt(v backgammon.View, scene render.Scene) string {
	switch {
	case v.Phase == backgammon.Over:
		return ""
	case v.Phase == backgammon.Doubled:
		return scene.Say("backgammon.status.doubled", "Stake", 2*v.Cube, "Points", points(v.Cube, scene))
	case v.Phase == backgammon.Offered:
		return scene.Say("backgammon.status.offered", "Points", points(int(v.Offer)*v.Cube, scene))
	case v.CanDouble():
		return scene.Say("backgammon.status.roll_or_double", "Stake", 2*v.Cube)
	case v.Phase == backgammon.Rolling:
		return scene.Say("backgammon.status.roll")
	case v.Sides[v.Turn][backgammon.Bar] > 0:
		return scene.Say("backgammon.status.enter", "Dice", v.Dice.String())
	case v.Dice.Doubles():
		return scene.Say("backgammon.status.play_doubles", "Dice", v.Dice.String())
	}
	return scene.Say("backgammon.status.play", "Dice", v.Dice.String())
}

// Label implements [render.Board].
func (Board) Label(v backgammon.View, text string, scene render.Scene) string {
	if strings.Contains(text, "/") {
		return written(text, scene) // a play is its own label, and there can be hundreds to read
	}
	move, err := backgammon.Rules{}.Parse(v, text)
	if err != nil {
		return text
	}
	return label(v, move, scene)
}

// label describes a move that is not a play.
func label(v backgammon.View, move backgammon.Move, scene render.Scene) string {
	value, key := backgammon.Single, string(move.Action)
	switch {
	case move.Action == backgammon.Accept:
		value = v.Offer
	case move.Offer != 0:
		value, key = move.Offer, "offer"
	case move.Action == backgammon.Resign:
		value = v.Worst()
	}
	return scene.Say("backgammon.move."+key,
		"Stake", 2*v.Cube, "Points", points(int(value)*v.Cube, scene), "Value", valueName(value, scene))
}

// joined leaves out the parts that are empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}
