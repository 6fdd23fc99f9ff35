package review

import (
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/review/reviewchart"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/review"
	"spelbord/render"
)

// mistakePage shows one of the mistakes that a filter lets through.
func (r reviewed) mistakePage(whose filter, page int) chat.Message {
	all := r.mistakes(whose)
	m, say := all[page], r.Scene.Say
	turn := r.turns[m.Turn]
	label := func(move string) string { return r.Entry.Board.Label(turn.View, move, r.Scene) }
	lines := []string{
		say("review.page", "Headline", r.headline(m, r.Scene.Name(m.Seat)), "Page", page+1, "Pages", len(all)),
		say("review.played", "Move", render.Escape(label(turn.Move))), r.smallPrint(m.Faults),
		say("review.better", "Move", render.Escape(label(m.Better))), r.smallPrint(m.Merits),
	}
	// Where dice are rolled a mistake can cost stakes and no chance, and "still 50%" would seem to excuse it.
	if chanceFell(m) || !r.Entry.Spec().Chance {
		lines = append(lines, r.chances(m))
	}
	message := chat.Message{Text: present.Lines(lines...), Rows: r.pageControls(whose, page)}
	if r.pictures {
		alt := say("review.alt.moves", "Played", label(turn.Move), "Better", label(m.Better)) + " " + r.Entry.Board.Alt(turn.View, r.Scene)
		picture := render.CommentatorOf(r.Entry.Board).Compare(turn.View, turn.Move, m.Better, r.Scene)
		message.Files = []chat.File{{Name: "mistake.png", Data: picture, Alt: render.Clip(alt, limits.Alt)}}
	}
	if r.textBoards {
		message.Embeds = []chat.Embed{{Text: r.Entry.Board.Text(turn.View, r.Scene)}}
	}
	return message
}

// headline is "Blunder: Ann, move 12".
func (r reviewed) headline(m review.Mistake, name string) string {
	return r.Scene.Say("review.grade."+string(m.Grade), "Name", name, "Place", r.place(m.Turn))
}

func (r reviewed) chances(m review.Mistake) string {
	best, played := reviewchart.Percent(m.Best), reviewchart.Percent(m.Played)
	chance := r.Scene.Say("review.chance")
	if r.turns[m.Turn].Part > 0 {
		chance = r.Scene.Say(r.Game + ".chance_of_all_parts")
	}
	if !chanceFell(m) {
		return r.Scene.Say("review.chance_held", "Chance", chance, "Played", played)
	}
	return r.Scene.Say("review.chance_fell", "Chance", chance, "Best", best, "Played", played)
}

// gist says in a sentence or two why a move was a mistake.
func (r reviewed) gist(m review.Mistake) string {
	most := 2
	if r.Entry.Spec().Chance { // Luck and skill take the room on a phone.
		most = 1
	}
	if first, _, _ := strings.Cut(r.remarks(m.Faults[:min(len(m.Faults), most)]), "\n"); first != "" && !isQuote(first) {
		return first
	}
	return r.chances(m)
}

// chanceFell reports whether a mistake shows in the chance of winning, as that is rounded.
func chanceFell(m review.Mistake) bool {
	return reviewchart.Percent(m.Played) < reviewchart.Percent(m.Best)
}

// remarks joins sentences into a paragraph. A quote, such as a line of moves, gets a line of its own.
func (r reviewed) remarks(remarks []games.Event) string {
	var sentences, quotes []string
	for _, remark := range remarks {
		if text := render.CommentatorOf(r.Entry.Board).Remark(remark, r.Scene); isQuote(text) {
			quotes = append(quotes, text)
		} else {
			sentences = append(sentences, text)
		}
	}
	return present.Lines(strings.Join(sentences, " "), present.Lines(quotes...))
}

// smallPrint gives remarks as one paragraph, which leaves room for the picture on a phone.
func (r reviewed) smallPrint(remarks []games.Event) string {
	text := r.remarks(remarks)
	if text == "" {
		return ""
	}
	return "-# " + strings.ReplaceAll(strings.TrimPrefix(text, "> "), "\n> ", " ")
}

func isQuote(text string) bool { return strings.HasPrefix(text, "> ") }

// place is "move 12", or in a match "game 2, move 12", as the list of moves numbers it.
func (r reviewed) place(turn int) string {
	step := r.turns[turn].Step
	place := r.Scene.Say("history.move", "Number", step.Number)
	if step.Part == 0 {
		return place
	}
	return strings.ToLower(r.partName(step.Part)) + ", " + place
}

func (r reviewed) partName(part int) string { return r.Scene.Say(r.Game+".part", "Number", part) }

func (r reviewed) notation(turn int, move string) string {
	return render.Notation(r.Entry.Board, r.turns[turn].View, move, r.Scene)
}
