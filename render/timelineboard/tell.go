package timelineboard

import (
	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
)

// How much of a card's text is told, in UTF-16 units: all of it, or enough of a
// first card for eight to share a message.
const (
	wholeCard = 400
	firstCard = 120
)

// longestCard is the room for a revealed card and its note, in an event of at most
// 900 characters.
const longestCard = 720

// Tell puts an event in words. A reveal gives the verdict, and then the year and
// the card on a line of their own, and then any note.
func (Board) Tell(event games.Event, scene render.Scene) string {
	n := event.Numbers
	say := func(args ...any) string {
		return scene.Say("timeline.event."+event.Kind, append(args, "Name", scene.Name(event.Seat))...)
	}
	told := timeline.ReadEvent(event, string(scene.Language))
	about := func(limit int) []any {
		return []any{"Year", dateName(scene.Language, told.Date), "Text", quote(told.Text, limit)}
	}
	card := func() string {
		text := scene.Say("timeline.card", about(wholeCard)...)
		if told.Note == "" {
			return text
		}
		return text + "\n💡 " + escapedWithin(told.Note, longestCard-render.Length(text))
	}
	gap := func() string { return gapName(scene.Language, told.Gap) }

	switch event.Kind {
	case timeline.Dealt:
		if event.Seat == games.Nobody {
			return scene.Say("timeline.event.dealt_shared", about(wholeCard)...)
		}
		return say(about(firstCard)...)
	case timeline.Right, timeline.Wrong:
		return say("Gap", gap(), "Card", card())
	case timeline.TooLate:
		return say("Card", card())
	case timeline.Revealed:
		if n[1] == 0 {
			return scene.Say("timeline.event.unanswered", "Card", card())
		}
		return say("Card", card(), "Count", n[1])
	case timeline.AnsweredRight, timeline.AnsweredWrong:
		return tellAnswers(event, scene)
	case timeline.Decider:
		return say("Names", names(n, scene))
	case timeline.Secured:
		return say("Count", n[0], "Score", n[1])
	case timeline.LifeLost:
		if n[0] == 0 {
			return scene.Say("timeline.event.last_life")
		}
		return say("Count", n[0])
	case timeline.Lost, timeline.Reached, timeline.Absent, timeline.AnsweredElse:
		return say("Count", n[0])
	case timeline.Begins, timeline.Continues, timeline.Dawdled, timeline.Dropped:
		return say()
	}
	return ""
}

func names(seats []int, scene render.Scene) string {
	var listed []string
	for _, seat := range seats {
		listed = append(listed, scene.Name(seat))
	}
	return scene.List(listed)
}
