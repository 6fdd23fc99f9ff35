// Package fiaboard shows Fia med knuff. Each colour also has a shape of its own,
// and each piece a number, so that nothing rests on colour.
package fiaboard

import (
	"slices"

	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/render"
)

// Board shows Fia med knuff.
type Board struct{}

func colorName(color fia.Color, scene render.Scene) string {
	return scene.Say("fia.color." + [...]string{"red", "yellow", "blue", "green"}[color])
}

// Role is a seat's colour, with the shape of its pieces.
func (Board) Role(seat int, v fia.View, scene render.Scene) string {
	color := v.Color(seat)
	return [...]string{"● ", "◆ ", "■ ", "▲ "}[color] + colorName(color, scene)
}

// Controls are the die, or a button for each way to use the roll. Those keep
// clear of the place where the die was tapped.
func (Board) Controls(v fia.View, scene render.Scene) render.Controls {
	var buttons []render.Choice
	for _, move := range v.Choices() {
		button := render.Choice{Label: label(v, move, scene), Move: move.String(), Style: render.Primary}
		if _, count := v.Victim(v.Turn, move); count > 0 {
			button.Style = render.Danger
		} else if move.To == fia.Centre {
			button.Style = render.Success
		}
		buttons = append(buttons, button)
	}
	controls := render.Controls{Buttons: render.Rows(buttons, 2)}
	switch rolled := scene.Say("fia.label.rolled", "Die", v.LastRoll.Face); {
	case v.Die > 0:
		controls.Padding = render.Around(rolled, scene.Say("fia.label.roll"))
	case v.LastRoll == fia.Roll{Seat: v.Turn, Face: fia.Six}:
		controls.Padding.Beside = []string{rolled} // a 6 that cannot be played leads straight to the next roll
	}
	return controls
}

// Panel is never asked for in earnest, since every move has its own button.
func (Board) Panel(fia.View, string, render.Scene) (render.Panel, error) {
	return render.Panel{}, games.Refuse("stale_choice")
}

// Label says what a move does: "Piece 2: knock out Blue".
func (Board) Label(v fia.View, text string, scene render.Scene) string {
	if moves := named(v, text); len(moves) > 0 {
		return label(v, moves[0], scene)
	}
	return text
}

// named is the mover's choice that has a text, if there is one.
func named(v fia.View, text string) []fia.Move {
	return slices.DeleteFunc(v.Choices(), func(move fia.Move) bool { return move.String() != text })
}

func label(v fia.View, move fia.Move, scene render.Scene) string {
	victim, count := v.Victim(v.Turn, move)
	var key string
	switch {
	case v.Die == 0:
		return scene.Say("fia.label.roll")
	case move.Pair && count > 0:
		key = "fia.label.pair_knock"
	case move.Pair:
		key = "fia.label.pair"
	case move.From == fia.Nest && count > 0:
		key = "fia.label.enter_knock"
	case count > 0:
		key = "fia.label.knock"
	case move.From == fia.Nest:
		key = "fia.label.enter"
	case move.To == fia.Centre:
		key = "fia.label.home"
	case move.From+v.Die > fia.Centre:
		key = "fia.label.bounce"
	case fia.OnTrack(move.From) && !fia.OnTrack(move.To):
		key = "fia.label.lane"
	default:
		key = "fia.label.forward"
	}
	return scene.Say(key, "Piece", move.Piece+1, "Die", v.Die, "Color", colorName(v.Color(victim), scene))
}
