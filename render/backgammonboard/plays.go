package backgammonboard

import (
	"spelbord/games/backgammon"
	"spelbord/render"
)

// menuPlays is as many whole plays as a menu holds.
const menuPlays = 25

// Code implements [render.Coder] with the position's XGID.
func (Board) Code(v backgammon.View) string {
	if v.Phase == backgammon.Over {
		return ""
	}
	return v.XGID()
}

// withWholePlays puts a menu of all the plays above the first steps, if they are
// few enough. Where there is no row for both, the menu alone offers every play.
func withWholePlays(steps render.Controls, v backgammon.View, plays []backgammon.Play, scene render.Scene) render.Controls {
	if len(plays) > menuPlays {
		return steps
	}
	if len(steps.Menus)+len(steps.Buttons) >= stepRows {
		steps = render.Controls{}
	}
	menu := render.Menu{Prompt: scene.Say("backgammon.menu.whole", "Count", len(plays))}
	position := v.Position()
	for _, play := range plays {
		text := position.Write(play.Steps())
		menu.Choices = append(menu.Choices, render.Choice{Label: written(text, scene), Move: text})
	}
	steps.Menus = append([]render.Menu{menu}, steps.Menus...)
	return steps
}
