package fiaboard

import (
	"spelbord/games/fia"
	"spelbord/render"
	"spelbord/render/words"
)

// Lessons are the rules. The first page has a picture of the choices after a 6.
func (b Board) Lessons(language words.Language) []render.Lesson {
	var lessons []render.Lesson
	for _, page := range []string{"turn", "home", "moves"} {
		lessons = append(lessons, render.Lesson{
			Title: language.Say("fia.lesson_title." + page), Text: language.Say("fia.lesson." + page),
		})
	}
	example := fia.View{State: fia.State{
		Position: fia.Position{Seats: 2, Pieces: fia.MostPieces, Steps: [4][fia.MostPieces]int{{17, 0, 0, fia.Centre}, {3, 42}}},
		Die:      fia.Six, LastRoll: fia.Roll{Face: fia.Six},
	}}
	scene := render.Scene{Language: language}
	lessons[0].Picture, lessons[0].Alt = b.Picture(example, scene), b.Alt(example, scene)
	return lessons
}
