package timelineboard

import (
	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
	"spelbord/render/words"
)

// Lessons are the rules, with a turn in progress as the first page's picture.
func (b Board) Lessons(language words.Language) []render.Lesson {
	var lessons []render.Lesson
	for _, page := range []string{"turn", "winning", "modes", "moves"} {
		lessons = append(lessons, render.Lesson{
			Title: language.Say("timeline.lesson_title." + page), Text: language.Say("timeline.lesson." + page),
		})
	}
	example := timeline.View{
		Public: timeline.Public{
			Mode: timeline.Classic, Target: 10, Piles: []games.Pile{{Category: "history"}, {Category: "discovery"}},
			Players: []timeline.Player{
				{Cards: timeline.Line{{Year: -44}, {Year: 1789}, {Year: 1912, Unsecured: true}, {Year: 1969, Pile: 1}}},
				{Cards: timeline.Line{{Year: 1492}, {Year: 1989}}},
			},
		},
		Question: &timeline.Question{Pile: 1, Text: map[string]string{"": language.Say("timeline.lesson_card")}},
	}
	scene := render.Scene{Language: language}
	lessons[0].Picture, lessons[0].Alt = b.Picture(example, scene), b.Alt(example, scene)
	return lessons
}
