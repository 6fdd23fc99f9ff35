package cardrow

import (
	"fmt"
	"slices"

	"spelbord/commands/internal/puzzle"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/timelineboard"
	"spelbord/render/words"
)

// The room in a message for each part, in characters once escaped.
const (
	questionRoom = 400
	CardRoom     = 200
	noteRoom     = 200
	lineRoom     = 650
	endRoom      = 1500

	// briefRoom keeps a card to one line of a phone, where the picture has its whole event.
	briefRoom = 22

	// A finished row of at most shortRow cards has no picture, since a phone has no room
	// for both that and the list. Each card then has shortRoom, two lines of small print.
	shortRow  = 9
	shortRoom = 76
)

// Show implements [puzzle.Puzzle].
func (r Row) Show(run puzzle.Run, look puzzle.Look) (panel render.Panel) {
	language, answers := look.Scene.Language, len(run.Moves)
	v := r.view(answers)
	// The picture's font lacks some scripts, and the text must then have every event.
	look.Plain = look.Plain || slices.ContainsFunc(r, func(card games.Card) bool { return !canvas.CanDraw(card.In(string(language))) })
	if run.Finished {
		panel.Text = r.ending(run, look)
	} else {
		panel.Text = present.Lines(
			r.verdict(run, language), language.Say("cardrow.question", "Number", answers+2, "Cards", len(r)),
			"> **"+within(r[answers+1].In(string(language)), questionRoom)+"**",
		)
		// One card follows another at once, and on a phone no row of buttons keeps its
		// place. In a menu, the second tap of a double tap can only open it again.
		panel.Controls = timelineboard.GapMenus(v.Line(), v.Line().Gaps(), look.Scene)
		if look.Plain {
			panel.Text += "\n" + timelineboard.LineText(v, lineRoom, look.Scene)
		}
		v = r.withReveal(run, v)
	}
	if !look.Plain && (!run.Finished || len(r) > shortRow) {
		panel.Picture, panel.Alt = timelineboard.LinePicture(v, look.Title, look.Scene), timelineboard.LineAlt(v, look.Title, look.Scene)
	}
	return panel
}

// withReveal adds the card that was last placed to a view.
func (r Row) withReveal(run puzzle.Run, v timeline.View) timeline.View {
	last := len(run.Moves)
	if last == 0 {
		return v
	}
	before := r.view(last - 1)
	move, err := timeline.Rules{}.Parse(before, run.Moves[last-1])
	if err != nil {
		return v // the verdict in the text is enough
	}
	reveal := before.Line().Judge(r[last], last, &move.Gap)
	v.Last = &reveal
	if !reveal.Right {
		v.Players = before.Players // the picture itself puts a missed card where it belonged
	}
	return v
}

// verdict tells how the last card went.
func (r Row) verdict(run puzzle.Run, language words.Language) string {
	last := len(run.Marks)
	if last == 0 {
		return language.Say("cardrow.first", "Card", r.Card(0, language, CardRoom))
	}
	text := language.Say("cardrow.wrong", "Card", r.Card(last, language, CardRoom))
	if run.Marks[last-1] {
		text = language.Say("cardrow.right", "Card", r.Card(last, language, CardRoom))
	}
	if note := within(r[last].Note, noteRoom); note != "" {
		text += "\n-# " + note
	}
	return text
}

// ending is the whole timeline with how each card went, and then the last verdict
// and the score, which so stay on a phone's screen. The events are cut to fit.
func (r Row) ending(run puzzle.Run, look puzzle.Look) string {
	const leastEvent = 8
	language, head, size, room := look.Scene.Language, "", "", briefRoom
	if look.Tally.Players > 0 {
		head = language.Say("cardrow.others", "Count", look.Tally.Players)
	}
	if look.Plain {
		room = CardRoom
	} else if len(r) <= shortRow {
		size, room = "-# ", shortRoom
	}
	score := language.Say("cardrow.score", "Score", run.Score(), "Of", len(run.Marks))
	for ; ; room -= max(room/8, 1) {
		lines := []string{head}
		for _, card := range r.ByDate() {
			sign, share := "▫️", ""
			if card > 0 {
				sign = puzzle.Sign(run.Marks[card-1])
			}
			if card > 0 && look.Tally.Players > 0 {
				answered, right := look.Tally.On(card - 1)
				share = fmt.Sprintf(" · %d/%d", right, answered)
			}
			lines = append(lines, size+sign+" "+r.Card(card, language, room)+share)
		}
		text := present.Lines(lines...) + "\n" + r.verdict(run, language) + "\n" + score
		if render.Length(text) <= endRoom || room <= leastEvent {
			return text
		}
	}
}

// ByDate lists the cards' indexes in the order of the finished timeline.
func (r Row) ByDate() (cards []int) {
	for _, placed := range r.view(len(r) - 1).Line() {
		cards = append(cards, placed.Pile) // each card is given a pile of its own
	}
	return cards
}

// Date is a card's year, with its day if it has one, in plain text.
func (r Row) Date(card int, language words.Language) string {
	return timelineboard.CardDate(language, r[card])
}

// Card is a card's date and event for a message. The event is cut to some room.
func (r Row) Card(card int, language words.Language, room int) string {
	return "**" + r.Date(card, language) + "** " + within(r[card].In(string(language)), room)
}

// Hardest implements [puzzle.Puzzle].
func (r Row) Hardest(tally puzzle.Tally, language words.Language) string {
	missed := tally.Missed()
	if len(missed) == 0 {
		return ""
	}
	answered, right := tally.On(missed[0])
	return language.Say("cardrow.how_many", "Card", r.Card(missed[0]+1, language, CardRoom), "Right", right, "Of", answered)
}

// within is as much of a user's text as fits in some room once it is escaped.
func within(text string, room int) string {
	for keep := room; ; keep -= max(keep/8, 1) {
		if escaped := render.Escape(render.Clip(text, keep)); render.Length(escaped) <= room {
			return escaped
		}
	}
}
