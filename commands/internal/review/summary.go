package review

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/review/reviewchart"
	"spelbord/commands/present"
	"spelbord/games/review"
	"spelbord/render"
)

// summary is the first page.
func (r reviewed) summary() chat.Message {
	say := r.Scene.Say
	lines := []string{say("review.heading", "Title", r.Title()), r.Result()}
	for seat := range r.report.Sides {
		lines = append(lines, r.side(seat))
	}
	lines = append(lines, r.luckAndSkill(), r.verdict())
	if r.report.First > 0 {
		lines = append(lines, say("review.cut", "Place", r.place(r.report.First)))
	}
	message := chat.Message{Text: render.Clip(present.Lines(lines...), present.LongestMessage), Rows: r.summaryControls()}
	if r.pictures {
		chart := reviewchart.Chart{Report: r.report, Ticks: r.ticks(), Luck: r.Entry.Spec().Chance}
		alt := say("review.alt.graph", "Name", r.Scene.PlainName(r.Scene.Facing), "Chances", strings.Join(r.course(), "; "))
		message.Files = []chat.File{{Name: "review.png", Data: reviewchart.Picture(chart, r.Scene), Alt: render.Clip(alt, limits.Alt)}}
	}
	if r.textBoards {
		message.Embeds = []chat.Embed{{Text: say("review.course", "Name", r.Scene.Name(r.Scene.Facing)) + "\n" + present.Lines(r.course()...)}}
	}
	return message
}

func (r reviewed) side(seat int) string {
	say, side := r.Scene.Say, r.report.Sides[seat]
	name := "**" + r.Scene.Name(seat) + "**"
	if role := r.Entry.Board.Role(seat, r.turns[0].View, r.Scene); role != "" {
		name += " (" + role + ")"
	}
	if side.Decisions == 0 {
		return say("review.side.idle", "Name", name)
	}
	var counts []string
	for _, grade := range []review.Grade{review.Blunder, review.Bad} {
		if count := r.report.Count(seat, grade); count > 0 {
			counts = append(counts, say("review.count."+string(grade), "Count", count))
		}
	}
	line := say("review.side", "Name", name, "Percent", reviewchart.Percent(side.Accuracy),
		"Mistakes", cmp.Or(r.Scene.List(counts), say("review.count.none")))
	if len(side.Remarks) > 0 {
		line += "\n-# " + r.remarks(side.Remarks)
	}
	return line
}

// luckAndSkill says whom the dice favoured, and whom the play did.
func (r reviewed) luckAndSkill() string {
	if !r.Entry.Spec().Chance {
		return ""
	}
	say, sides := r.Scene.Say, &r.report.Sides
	edge := func(what string, lead float64) string {
		const even = 3 // points, within which nobody was favoured
		seat, points := 0, reviewchart.Percent(lead)
		if points < 0 {
			seat, points = 1, -points
		}
		if points < even {
			return say("review.even." + what)
		}
		return say("review.edge."+what, "Name", r.Scene.Name(seat), "Points", points)
	}
	return present.Lines(edge("luck", sides[0].Luck-sides[1].Luck), edge("skill", sides[1].Lost-sides[0].Lost))
}

// verdict names the worst moves, and praises whoever made no mistake.
func (r reviewed) verdict() string {
	say, all := r.Scene.Say, r.report.Mistakes
	if len(all) == 0 {
		if r.report.Sides[0].Decisions+r.report.Sides[1].Decisions == 0 {
			return ""
		}
		return say("review.flawless.both")
	}
	tell := func(key string, m review.Mistake) string {
		return say(key, "Name", r.Scene.Name(m.Seat), "Place", r.place(m.Turn),
			"Move", render.Escape(r.notation(m.Turn, r.turns[m.Turn].Move)), "Why", r.gist(m))
	}
	costliest := r.report.Costliest()
	lines := []string{tell("review.worst", costliest[0])}
	if len(costliest) > 1 && !r.Entry.Spec().Chance {
		lines = append(lines, tell("review.next_worst", costliest[1]))
	}
	for seat, side := range r.report.Sides {
		if side.Decisions > 0 && len(r.mistakes(only(seat))) == 0 && !r.Scene.IsComputer(seat) {
			lines = append(lines, say("review.flawless.one", "Name", r.Scene.Name(seat)))
		}
	}
	return present.Lines(lines...)
}

// course is the graph in words: the reader's chance at evenly spread moves, and at the end.
func (r reviewed) course() (steps []string) {
	const most = 10
	chances, previous := r.report.Chances, ""
	last := len(chances) - 1
	step := func(place string, i int) string {
		return r.Scene.Say("review.course.step", "Place", place, "Percent", reviewchart.Percent(review.For(r.Scene.Facing, chances[i])))
	}
	for i := 0; i < last; i += (last + most - 1) / most {
		if turn := r.report.First + i; r.turns[turn].Number > 0 && r.place(turn) != previous {
			previous = r.place(turn)
			steps = append(steps, step(previous, i))
		}
	}
	return append(steps, step(r.Scene.Say("review.course.end"), last))
}

// ticks mark each game of a match, or else the moves at a round interval.
func (r reviewed) ticks() []reviewchart.Tick {
	const most = 8
	turns := r.turns[r.report.First:]
	var parts, moves []reviewchart.Tick
	part, number := 0, 0
	for i, turn := range turns {
		if turn.Part > part {
			parts = append(parts, reviewchart.Tick{Turn: r.report.First + i, Label: r.partName(turn.Part), Rule: i > 0})
		}
		if turn.Number > number {
			moves = append(moves, reviewchart.Tick{Turn: r.report.First + i, Label: strconv.Itoa(turn.Number)})
		}
		part, number = max(part, turn.Part), max(number, turn.Number)
	}
	if len(parts) > 1 {
		return parts
	}
	intervals := []int{1, 2, 5, 10, 20, 50, 100}
	for len(intervals) > 1 && len(moves) > most*intervals[0] {
		intervals = intervals[1:]
	}
	return slices.DeleteFunc(moves, func(tick reviewchart.Tick) bool { return r.turns[tick.Turn].Number%intervals[0] != 0 })
}
