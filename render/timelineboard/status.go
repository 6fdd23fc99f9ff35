package timelineboard

import (
	"spelbord/games/timeline"
	"spelbord/render"
)

// Status gives the card in question, and what is at stake. The card is here as
// well as in the picture, whose font cannot draw every script.
func (Board) Status(v timeline.View, scene render.Scene) string {
	switch {
	case v.Over() && v.Mode == timeline.Solo:
		return scene.Say("timeline.status.solo_over", "Count", len(v.Line()))
	case v.Over(), v.Mode == timeline.Party && v.Question == nil:
		return ""
	case v.Question == nil:
		return sentences(scene.Say("timeline.status.choose", "Count", v.Line().Unsecured(), "Score", len(v.Line()), "Target", v.Target), urgency(v, scene))
	}
	stake := ""
	switch unsecured := v.Line().Unsecured(); {
	case v.Mode == timeline.Party:
		stake = scene.Say("timeline.status.party", "Round", v.Round, "Rounds", v.Rounds)
	case v.Mode == timeline.Solo:
		stake = scene.Say("timeline.status.lives", "Count", v.Lives)
	case unsecured > 0:
		stake = scene.Say("timeline.status.stake", "Count", unsecured)
	}
	return question(v, scene) + "\n" + sentences(scene.Say("timeline.status.where"), stake, urgency(v, scene))
}

func urgency(v timeline.View, scene render.Scene) string {
	switch {
	case len(v.Contenders) > 0:
		return scene.Say("timeline.status.decider")
	case v.LastRound():
		return scene.Say("timeline.status.last_round", "Target", v.Target)
	}
	return ""
}

// question is the open card as a quotation, under its category.
func question(v timeline.View, scene render.Scene) string {
	text := "**" + quote(v.Question.In(string(scene.Language)), wholeCard) + "**"
	switch category := categoryOf(v, *v.Question, scene); {
	case category == "":
		return "> " + text
	case v.Mode == timeline.Party:
		return "> " + render.Escape(category) + "\n> " + text
	default: // a board of turns has only five lines
		return "> " + render.Escape(category) + ": " + text
	}
}

// categoryOf is a built-in category in the reader's language, or a deck's own as
// it was written. It is plain text.
func categoryOf(v timeline.View, card timeline.Question, scene render.Scene) string {
	const longest = 40
	category := v.Piles[card.Pile].Category
	if key := "timeline.category." + category; scene.Has(key) {
		return render.Clip(scene.Say(key), longest)
	}
	return render.Clip(render.Clean(category), longest)
}
