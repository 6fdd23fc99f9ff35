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
	card := func(year, pile int, key string) timeline.Placed {
		return timeline.Lay(games.Card{Year: year, Text: map[string]string{"": language.Say(key)}}, pile)
	}
	line := timeline.Line{
		card(-44, 0, "timeline.lesson_line.caesar"), card(1789, 0, "timeline.lesson_line.bastille"),
		card(1912, 0, "timeline.lesson_line.titanic"), card(1969, 1, "timeline.lesson_line.moon"),
	}
	line[2].Unsecured = true
	example := timeline.View{
		Public: timeline.Public{
			Mode: timeline.Classic, Target: 10, Piles: []games.Pile{{Category: "history"}, {Category: "discovery"}},
			Players: []timeline.Player{
				{Cards: line},
				{Cards: timeline.Line{{Year: 1492}, {Year: 1989}}},
			},
		},
		Question: &timeline.Question{Pile: 1, Text: map[string]string{"": language.Say("timeline.lesson_card")}},
	}
	scene := render.Scene{Language: language}
	lessons[0].Picture, lessons[0].Alt = b.Picture(example, scene), b.Alt(example, scene)
	return lessons
}
