package present

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

const (
	// mostLines is how many lines a board says, besides its small print and any text board.
	mostLines = 5

	// briefStory is the room for the latest events, and again for the news of those
	// whose turn it is not. Whatever does not fit is under More.
	briefStory = 240

	// longestRecap is the room for the whole story under More.
	longestRecap = 1500
)

// sentence is an event in words.
type sentence struct {
	text string
	seat int

	news   bool // it happened to somebody, or to the table
	urgent bool // and this board is the one that must tell them
}

// sentences tells of the news and the recent events, in order and each once. Once the
// latest have overfilled the room, only news can be shown, so the rest is not put into words.
func (s Shown) sentences(room int) []sentence {
	var told []sentence
	tell := func(event games.Event, news *table.News) {
		one, ofTable := sentence{seat: event.Seat}, strings.HasPrefix(event.Kind, table.EventPrefix)
		if room < 0 && !ofTable && news == nil {
			return
		}
		if ofTable {
			one.text, one.news, one.urgent = s.say(event.Kind, "Name", s.Scene.Name(event.Seat)), true, true
		} else if one.text = s.Entry.Board.Tell(event, s.Scene); news != nil {
			toMove := func(seat int) bool { return slices.Contains(s.ToMove, seat) }
			one.news, one.urgent = true, s.Phase == table.Over || len(news.For) == 0 || slices.ContainsFunc(news.For, toMove)
		}
		if one.text != "" {
			one.text = oneLine(one.text)
			told, room = append(told, one), room-render.Length(one.text)
		}
	}
	earlier := s.News
	for _, event := range slices.Backward(s.Recent) {
		var news *table.News
		if last := len(earlier) - 1; last >= 0 && reflect.DeepEqual(earlier[last].Event, event) {
			news, earlier = &earlier[last], earlier[:last]
		}
		tell(event, news)
	}
	for _, news := range slices.Backward(earlier) {
		tell(news.Event, &news)
	}
	slices.Reverse(told)
	return told
}

// oneLine joins the lines of an event. A card's text ends without a full stop, and
// gets one so that it does not run into the next sentence.
func oneLine(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, "*")); !strings.ContainsRune(".!?…", last) {
			lines[i] += "."
		}
	}
	return strings.Join(lines, " ")
}

// brief tells a story in some lines: the latest events, a line to each player's
// doings, and above them on one line the news from before those.
func brief(told []sentence, lines, room int) string {
	rest, latest := latestLines(told, lines, briefStory)
	if newsLine(rest, briefStory) != "" {
		rest, latest = latestLines(told, max(lines-1, 1), briefStory)
	}
	news, joint := newsLine(rest, briefStory), "\n"
	if lines <= 1 {
		joint = " "
	}
	if story := strings.TrimSpace(news + joint + latest); render.Length(story) <= room {
		return story
	}
	// Only a text board or very long names leave so little room.
	if urgent := newsLine(told, 0); urgent != "" {
		return render.Clip(urgent, room)
	}
	if _, last := latestLines(told, 1, 0); render.Length(last) <= room {
		return last
	}
	return ""
}

// latestLines tells the end of a story in some lines and some room, but always its
// last sentence. It also returns the part that it leaves out.
func latestLines(told []sentence, lines, room int) (rest []sentence, text string) {
	for i, one := range slices.Backward(told) {
		joint := " "
		if i == len(told)-1 {
			text = one.text
			continue
		}
		if one.seat != told[i+1].seat {
			joint, lines = "\n", lines-1
		}
		longer := one.text + joint + text
		if lines < 1 || render.Length(longer) > room {
			return told[:i+1], text
		}
		text = longer
	}
	return nil, text
}

// newsLine tells all the urgent news, and as much of the rest as has room. What
// has happened several times is told once, with a count.
func newsLine(told []sentence, room int) string {
	var texts []string
	counts := map[string]int{}
	for _, one := range told {
		if !one.news {
			continue
		}
		if counts[one.text] == 0 && !one.urgent {
			if room -= render.Length(one.text); room < 0 {
				continue
			}
		}
		if counts[one.text]++; counts[one.text] == 1 {
			texts = append(texts, one.text)
		}
	}
	for i, text := range texts {
		if counts[text] > 1 {
			texts[i] += " (×" + strconv.Itoa(counts[text]) + ")"
		}
	}
	return strings.Join(texts, " ")
}

// story goes above what holds now, in the lines that that leaves.
func (s Shown) story(now string, room int) string {
	if s.Open {
		return s.Story(s.Recent, min(room, longestStory))
	}
	lines := mostLines
	for line := range strings.Lines(now) {
		if !strings.HasPrefix(line, "-# ") {
			lines--
		}
	}
	return brief(s.sentences(briefStory), lines, room)
}

// uncut is the part of the story that a text board must leave room for.
func (s Shown) uncut() string {
	if s.Open {
		return Lines(s.ownReveal(s.Recent), elision)
	}
	return newsLine(s.sentences(0), 0)
}

// recap is the story at length, for More.
func (s Shown) recap() string {
	if s.Open {
		return ""
	}
	told := s.sentences(longestRecap)
	rest, text := latestLines(told, len(told), longestRecap-render.Length(newsLine(told, longestRecap)))
	return render.Clip(Lines(newsLine(rest, longestRecap), text), longestRecap)
}

// Story tells of events in at most limit characters, a line to each player's
// doings. It drops the oldest sentences if it must, but not a person's own reveal.
func (s Shown) Story(events []games.Event, limit int) string {
	story, first := s.latest(events, limit)
	own := s.OwnReveal(events)
	const leastRoom = 100
	if own < 0 || own >= first || limit < leastRoom {
		return story
	}
	reveal := s.ownReveal(events)
	rest, _ := s.latest(events[own+1:], limit-render.Length(Lines(reveal, elision))-1)
	return render.Clip(Lines(reveal, elision, rest), limit)
}

// elision stands for the sentences that a story leaves out.
const elision = "…"

// ownReveal tells of the latest card that was shown to a person, if there is one.
func (s Shown) ownReveal(events []games.Event) string {
	if own := s.OwnReveal(events); own >= 0 {
		return s.Entry.Board.Tell(events[own], s.Scene)
	}
	return ""
}

// latest tells of as many of the latest events as fit, and gives the index of the
// first of them.
func (s Shown) latest(events []games.Event, limit int) (story string, first int) {
	var next string
	nextSeat := games.Nobody
	for i, event := range slices.Backward(events) {
		var sentence string
		if strings.HasPrefix(event.Kind, table.EventPrefix) {
			sentence = s.say(event.Kind, "Name", s.Scene.Name(event.Seat))
		} else if sentence = s.Entry.Board.Tell(event, s.Scene); sentence == "" {
			continue
		}
		if limit -= render.Length(sentence) + 1; limit < 0 {
			return story, i + 1
		}
		switch {
		case story == "":
			story = sentence
		case event.Seat != nextSeat || s.Open || strings.Contains(sentence+next, "\n"):
			story = sentence + "\n" + story
		default:
			story = sentence + " " + story
		}
		next, nextSeat = sentence, event.Seat
	}
	return story, 0
}
