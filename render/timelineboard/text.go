package timelineboard

import (
	"slices"
	"strings"

	"spelbord/games/timeline"
	"spelbord/render"
)

// Status gives the card in question, and what is at stake. The card is here as
// well as in the picture, whose font cannot draw every script.
func (Board) Status(v timeline.View, scene render.Scene) string {
	switch {
	case v.Over() && v.Mode == timeline.Solo:
		return scene.Say("timeline.status.solo_over", "Count", len(v.Line()))
	case v.Over():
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
	text := "> **" + quote(v.Question.In(string(scene.Language)), wholeCard) + "**"
	if category := categoryOf(v, *v.Question, scene); category != "" {
		return "> " + render.Escape(category) + "\n" + text
	}
	return text
}

func categoryOf(v timeline.View, card timeline.Question, scene render.Scene) string {
	const longest = 40
	return render.Clip(categoryName(scene.Language, v.Piles[card.Pile].Category), longest)
}

// Text gives the timeline in play and the scores, with the other timelines if
// they fit. The open card follows it, in the status.
func (Board) Text(v timeline.View, scene render.Scene) string {
	const room, partyLines = 1100, 10
	scores := scoreLines(v, scene, scene.Name, partyLines)
	head := "**" + heading(v, scene, scene.Name) + "**\n"
	lines := append([]string{head + years(v.Line(), scene, max(room-length(scores), room/2))}, scores...)
	if v.Mode != timeline.Classic {
		return strings.Join(lines, "\n")
	}
	full := slices.Clone(lines)
	for seat, player := range v.Players {
		if seat != v.Turn && player.Left == 0 {
			full[seat+1] += " (" + years(player.Cards, scene, room) + ")"
		}
	}
	if length(full) <= room {
		lines = full
	}
	return strings.Join(lines, "\n")
}

func length(lines []string) int { return render.Length(strings.Join(lines, "\n")) }

// Alt gives the card, the timeline in play and the scores.
func (Board) Alt(v timeline.View, scene render.Scene) string {
	const room, cardRoom, partyLines = 1024, 200, 5
	card := ""
	if v.Question != nil {
		card = scene.Say("timeline.alt.card", "Text", render.Clip(render.Clean(v.Question.In(string(scene.Language))), cardRoom))
	}
	scores := strings.Join(scoreLines(v, scene, scene.PlainName, partyLines), ". ") + "."
	head := sentences(card, heading(v, scene, scene.PlainName)+":")
	left := room - render.Length(head+scores) - len(" . ")
	return render.Clip(sentences(head, years(v.Line(), scene, left)+".", scores), room)
}

// years lists a timeline within some room. One that is too long loses its
// middle, and the controls still name every gap.
func years(line timeline.Line, scene render.Scene, room int) string {
	name := func(card timeline.Placed) string {
		if card.Unsecured {
			return scene.Say("timeline.text.unsecured", "Year", YearName(scene.Language, card.Year))
		}
		return YearName(scene.Language, card.Year)
	}
	const comma, elision = ", ", 30
	var early, late []string
	for used := elision; len(early)+len(late) < len(line); {
		side, card := &early, line[len(early)]
		if len(early) > len(late) {
			side, card = &late, line[len(line)-1-len(late)]
		}
		text := name(card)
		if used += render.Length(text + comma); used > room {
			early = append(early, "… "+scene.Say("timeline.more", "Count", len(line)-len(early)-len(late))+" …")
			break
		}
		*side = append(*side, text)
	}
	slices.Reverse(late)
	return strings.Join(append(early, late...), comma)
}

// scoreLines has a line for each seat, or for a party's best.
func scoreLines(v timeline.View, scene render.Scene, name func(seat int) string, most int) []string {
	var lines []string
	shown := standings(v, most)
	for _, s := range shown {
		player, key := v.Players[s.seat], "timeline.score.classic"
		switch {
		case player.Left > 0:
			key = "timeline.score.left"
		case v.Mode == timeline.Party:
			key = "timeline.score.party"
		case v.Mode == timeline.Solo:
			key = "timeline.score.solo"
		}
		lines = append(lines, scene.Say(key, "Name", name(s.seat), "Count", player.Score(), "Target", v.Target, "Lives", v.Lives))
	}
	if rest := len(v.Players) - len(shown); rest > 0 {
		lines = append(lines, scene.Say("timeline.score.others", "Count", rest))
	}
	if len(lines) == 0 {
		return []string{scene.Say("timeline.score.none")}
	}
	return lines
}
