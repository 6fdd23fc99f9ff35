package timelineboard

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/games/timeline"
	"spelbord/render"
)

// Text gives the timeline in play and the scores, with the years of the other
// timelines if they fit. The open card is in the status.
func (Board) Text(v timeline.View, scene render.Scene) string {
	scores := scoreLines(v, scene, scene.Name, partyLines)
	head := "**" + heading(v, scene, scene.Name) + "**\n"
	room := min(textRoom, cmp.Or(scene.TextRoom, textRoom))
	lines := append([]string{head + LineText(v, max(room-length(scores), textRoom/6), scene)}, scores...)
	if v.Mode != timeline.Classic {
		return strings.Join(lines, "\n")
	}
	full := slices.Clone(lines)
	for seat, player := range v.Players {
		if seat != v.Turn && player.Left == 0 {
			full[seat+1] += " (" + years(player.Cards, scene, textRoom) + ")"
		}
	}
	if length(full) <= room {
		lines = full
	}
	return strings.Join(lines, "\n")
}

const (
	// textRoom leaves the rest of a message to the story and the status.
	textRoom   = 1100
	partyLines = 10
)

// LineText lists the timeline in play for a message, a card to a line, and says
// where a missed card belonged. The events are shortened to fit in some room.
func LineText(v timeline.View, room int, scene render.Scene) string {
	missed := ""
	if r := featured(v, scene); r != nil && !r.Right && belonged(*r, scene) != "" {
		missed = "\n❌ " + belonged(*r, scene)
	}
	return listing(v.Line(), room-render.Length(missed), "\n", scene, func(date, event string, length int) string {
		if length > shortEvent {
			date = "**" + date + "**"
		}
		return sentences(date, escapedWithin(event, length))
	}) + missed
}

// How long an event may be in a listing. A short one goes without markup.
const shortestEvent, shortEvent = 8, 20

// listing writes each card with its event, as long as they can all be in some
// room. If none can, it has only the years.
func listing(line timeline.Line, room int, joint string, scene render.Scene, write func(date, event string, length int) string) string {
	if !hasEvents(line) || len(line)*shortestEvent > room {
		return years(line, scene, room)
	}
	dates, events, cards := make([]string, len(line)), make([]string, len(line)), make([]string, len(line))
	for i, card := range line {
		dates[i], events[i] = markedDate(card, scene), eventOf(card, scene)
	}
	for length := min(3*room/2/len(line), 2*wholeCard); length >= shortestEvent; length -= max(length/8, 1) {
		for i := range line {
			cards[i] = write(dates[i], events[i], length)
		}
		if text := strings.Join(cards, joint); render.Length(text) <= room {
			return text
		}
	}
	return years(line, scene, room)
}

// belonged says where a revealed card's place was. A snapshot of the first
// release does not know.
func belonged(r timeline.Reveal, scene render.Scene) string {
	date := func(card *timeline.Placed) string { return dateName(scene.Language, card.Date()) }
	year := dateName(scene.Language, r.Date())
	switch {
	case r.Earlier != nil && r.Later != nil:
		return fullStop(scene.Say("timeline.belonged.between", "Year", year, "Earlier", date(r.Earlier), "Later", date(r.Later)))
	case r.Earlier != nil:
		return fullStop(scene.Say("timeline.belonged.after", "Year", year, "Earlier", date(r.Earlier)))
	case r.Later != nil:
		return fullStop(scene.Say("timeline.belonged.before", "Year", year, "Later", date(r.Later)))
	}
	return ""
}

// fullStop ends a sentence with one full stop, also after a year such as "44 f.Kr.".
func fullStop(sentence string) string { return strings.TrimRight(sentence, ".") + "." }

// Pages implements [render.Pager]: the scores, and every card of every timeline
// with its whole event. The timeline in play comes first.
func (Board) Pages(v timeline.View, scene render.Scene) []string {
	lines := scoreLines(v, scene, scene.Name, partyLines)
	add := func(title string, line timeline.Line) {
		lines = append(lines, "\n**"+title+"**")
		for _, card := range line {
			lines = append(lines, sentences("**"+markedDate(card, scene)+"**", escapedWithin(eventOf(card, scene), 2*wholeCard)))
		}
	}
	add(heading(v, scene, scene.Name), v.Line())
	for seat, player := range v.Players {
		if seat != v.Turn && len(player.Cards) > 0 {
			add(scene.Say("timeline.heading.seat", "Name", scene.Name(seat)), player.Cards)
		}
	}
	var pages []string
	for first, used, i := 0, 0, 0; i < len(lines); i++ {
		used += render.Length(lines[i]) + 1
		if i == len(lines)-1 || used+render.Length(lines[i+1]) > render.LongestPage {
			pages = append(pages, strings.TrimSpace(strings.Join(lines[first:i+1], "\n")))
			first, used = i+1, 0
		}
	}
	return pages
}

func length(lines []string) int { return render.Length(strings.Join(lines, "\n")) }

// altRoom is Discord's limit for alt text.
const altRoom = 1024

// Alt gives the reveal, the card in question, the timeline in play and the scores.
func (Board) Alt(v timeline.View, scene render.Scene) string {
	const partyLines = 5
	scores := strings.Join(scoreLines(v, scene, scene.PlainName, partyLines), ". ") + "."
	return alt(v, heading(v, scene, scene.PlainName), scores, scene)
}

// LineAlt is the alt text of a [LinePicture].
func LineAlt(v timeline.View, title string, scene render.Scene) string {
	return alt(v, title, "", scene)
}

func alt(v timeline.View, title, scores string, scene render.Scene) string {
	// The message has both cards in full, so a long line gets most of the room.
	cardRoom := max(200-4*len(v.Line()), 40)
	quoted := func(card timeline.Question) string {
		return shorten(render.Clean(card.In(string(scene.Language))), cardRoom)
	}
	var revealed, card string
	if r := featured(v, scene); r != nil {
		revealed = scene.Say("timeline.alt.revealed", "Year", dateName(scene.Language, r.Date()), "Text", quoted(r.Question))
		if !r.Right {
			revealed = sentences(revealed, belonged(*r, scene))
		}
	}
	if v.Question != nil {
		card = scene.Say("timeline.alt.card", "Text", quoted(*v.Question))
	}
	head := sentences(revealed, card, title+":")
	line := listing(v.Line(), altRoom-render.Length(head+scores)-len(" . "), "; ", scene, func(date, event string, length int) string {
		return sentences(date, shorten(event, length))
	})
	return render.Clip(sentences(head, fullStop(line), scores), altRoom)
}

// markedDate is a card's date, which says if it is unsecured.
func markedDate(card timeline.Placed, scene render.Scene) string {
	if card.Unsecured {
		return scene.Say("timeline.text.unsecured", "Year", dateName(scene.Language, card.Date()))
	}
	return dateName(scene.Language, card.Date())
}

// years lists a timeline within some room. One that is too long loses its
// middle, and the controls still name every gap.
func years(line timeline.Line, scene render.Scene, room int) string {
	const comma, elision = ", ", 30
	var early, late []string
	for used := elision; len(early)+len(late) < len(line); {
		side, card := &early, line[len(early)]
		if len(early) > len(late) {
			side, card = &late, line[len(line)-1-len(late)]
		}
		text := markedDate(card, scene)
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
	if v.Quiz.Bare {
		return nil
	}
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
	if rest := ranked(v) - len(shown); rest > 0 {
		lines = append(lines, scene.Say("timeline.score.others", "Count", rest))
	}
	if len(lines) == 0 {
		return []string{scene.Say("timeline.score.none")}
	}
	return lines
}
