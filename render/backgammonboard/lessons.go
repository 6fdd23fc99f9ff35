package backgammonboard

import (
	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/render"
	"spelbord/render/words"
)

// Lessons implements [render.Board].
func (b Board) Lessons(language words.Language) []render.Lesson {
	scene := render.Scene{Language: language}
	scene.Names = []string{colourName(backgammon.Light, scene), colourName(backgammon.Dark, scene)}
	page := func(name string) render.Lesson {
		return render.Lesson{Title: language.Say("backgammon.lesson.title." + name), Text: language.Say("backgammon.lesson.text." + name)}
	}
	shown := func(name string, sides backgammon.Position, dice backgammon.Dice, play string) render.Lesson {
		v := backgammon.View{State: backgammon.State{Game: 1, Sides: sides, Phase: backgammon.Playing, Dice: dice, Cube: 1, Owner: games.Nobody}}
		lesson := page(name)
		lesson.Picture = b.Point(v, play, scene)
		lesson.Alt = b.Alt(v, scene) + " " + language.Say("backgammon.lesson.arrows", "Play", play)
		return lesson
	}
	entering := backgammon.Position{{backgammon.Bar: 1, 24: 1, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 4, 8: 3, 6: 5, 5: 1}}
	bearingOff := backgammon.Position{{backgammon.Off: 4, 5: 5, 4: 2, 3: 1, 2: 3}, {backgammon.Off: 2, 6: 4, 5: 3, 4: 3, 3: 2, 1: 1}}
	return []render.Lesson{
		shown("moving", backgammon.Opening(), backgammon.Dice{6, 2}, "24/18 13/11"),
		shown("hitting", entering, backgammon.Dice{5, 2}, "bar/20* 13/11"),
		shown("winning", bearingOff, backgammon.Dice{6, 3}, "5/off 3/off"),
		page("cube"),
		page("playing"),
	}
}
