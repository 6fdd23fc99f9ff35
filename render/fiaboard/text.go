package fiaboard

import (
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/fia"
	"spelbord/render"
)

// Tell puts a roll, a move or a knock in words.
func (Board) Tell(event games.Event, scene render.Scene) string {
	n := event.Numbers
	say := func(args ...any) string {
		return scene.Say("fia.event."+event.Kind, append(args, "Name", scene.Name(event.Seat))...)
	}
	switch event.Kind {
	case fia.Opening:
		var rolls []string
		for roll := range slices.Chunk(n, 2) {
			rolls = append(rolls, scene.Say("fia.event.opening_roll", "Name", scene.Name(roll[0]), "Die", roll[1]))
		}
		return say("Rolls", scene.List(rolls))
	case fia.Begins, fia.Paired:
		return say()
	case fia.Rolled, fia.Stuck:
		if event.Kind == fia.Stuck && n[0] == fia.Six {
			return scene.Say("fia.event.stuck_six", "Name", scene.Name(event.Seat))
		}
		return say("Die", n[0])
	case fia.Entered, fia.Moved, fia.Bounced:
		return say("Piece", n[0]+1)
	case fia.Arrived:
		return say("Piece", n[0]+1, "Count", n[1])
	case fia.Knocked:
		return say("Victim", scene.Name(n[0]), "Count", n[1])
	}
	return ""
}

// Status asks for a roll, or for a piece to move by it.
func (Board) Status(v fia.View, scene render.Scene) string {
	switch {
	case v.Over():
		return ""
	case v.Die == fia.Six:
		return scene.Say("fia.status.move_six")
	case v.Die > 0:
		return scene.Say("fia.status.move", "Die", v.Die)
	case v.LastRoll == fia.Roll{Seat: v.Turn, Face: fia.Six}:
		return scene.Say("fia.status.roll_again")
	case v.Count(v.Turn, fia.Nest)+v.Count(v.Turn, fia.Centre) == v.Pieces:
		return scene.Say("fia.status.roll_to_enter")
	}
	return scene.Say("fia.status.roll")
}

// Alt gives each piece's step, and the roll.
func (Board) Alt(v fia.View, scene render.Scene) string {
	var parts []string
	for seat := range v.Seats {
		parts = append(parts, colorName(v.Color(seat), scene)+", "+scene.PlainName(seat)+": "+strings.Join(pieces(v, seat, scene, false), "; ")+".")
	}
	if v.Die > 0 {
		parts = append(parts, scene.Say("fia.text.rolled", "Color", colorName(v.Color(v.Turn), scene), "Die", v.Die))
	}
	return strings.Join(parts, " ")
}

// Text lists each colour's pieces. Steps count from a colour's own start, so it
// also says who is within a roll of whom.
func (b Board) Text(v fia.View, scene render.Scene) string {
	var lines []string
	for seat := range v.Seats {
		lines = append(lines, "**"+b.Role(seat, v, scene)+"**, "+scene.Name(seat))
		for _, piece := range pieces(v, seat, scene, true) {
			lines = append(lines, "- "+piece)
		}
	}
	return strings.Join(append(lines, scene.Say("fia.text.key")), "\n")
}

// pieces says where a seat's pieces are, with those that stand together as one.
func pieces(v fia.View, seat int, scene render.Scene, withPrey bool) []string {
	if v.Left[seat] > 0 {
		return []string{scene.Say("fia.text.left")}
	}
	var told []string
	steps := v.Of(seat)
	for piece, step := range steps {
		if slices.Index(steps, step) != piece {
			continue
		}
		var numbers []string
		for other, at := range steps {
			if at == step {
				numbers = append(numbers, numeral(other))
			}
		}
		key := "fia.text.track"
		switch {
		case step == fia.Nest:
			key = "fia.text.nest"
		case step == fia.Centre:
			key = "fia.text.home"
		case step > fia.TrackEnd:
			key = "fia.text.lane"
		}
		text := scene.Say(key, "Pieces", scene.List(numbers), "Count", len(numbers), "Step", step, "Needs", fia.Centre-step)
		if withPrey && fia.OnTrack(step) {
			text += prey(v, seat, step, scene)
		}
		told = append(told, text)
	}
	return told
}

// prey names the nearest piece of another colour that is within a roll ahead.
func prey(v fia.View, seat, step int, scene render.Scene) string {
	for ahead := 1; ahead <= fia.Six; ahead++ {
		if victim, count := v.Victim(seat, fia.Move{To: step + ahead}); count > 0 {
			return ", " + scene.Say("fia.text.behind", "Distance", ahead, "Color", colorName(v.Color(victim), scene))
		}
	}
	return ""
}

func numeral(piece int) string { return "1234"[piece : piece+1] }

// Standing implements [render.Placer]. A leaver's pieces have left too, and count nothing.
func (Board) Standing(seat int, v fia.View, scene render.Scene) string {
	if v.Left[seat] > 0 {
		return ""
	}
	steps := 0
	for _, step := range v.Of(seat) {
		steps += step
	}
	return scene.Say("standing.fia", "Steps", steps, "Most", v.Pieces*fia.Centre)
}
