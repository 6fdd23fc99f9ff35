package dominoboard

import (
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/domino"
	"spelbord/render"
)

// Controls implements [render.Board]. Even Draw is kept off the public board,
// where it would show that the mover has nothing to lay.
func (Board) Controls(_ domino.View, scene render.Scene) render.Controls {
	hand := render.Choice{Label: scene.Say("domino.button.hand"), Draft: render.Hand, Style: render.Primary}
	return render.Controls{Buttons: [][]render.Choice{{hand}}}
}

// Panel implements [render.Board]. Every move has a button of its own: four
// ends that take six tiles each are no more than five rows hold.
func (Board) Panel(v domino.View, draft string, scene render.Scene) (render.Panel, error) {
	switch {
	case draft != render.Hand:
		return render.Panel{}, games.Refuse("stale_choice")
	case v.Seat < 0 || v.Seat >= len(v.Scores) || !v.Playing(v.Seat):
		return render.Panel{}, games.Refuse("no_hand")
	}
	var buttons []render.Choice
	for _, move := range (domino.Rules{}).Legal(v) {
		button := render.Choice{Label: label(v, move, scene), Move: domino.Rules{}.Format(v, move), Style: render.Primary}
		if score(v, move) > 0 {
			button.Style = render.Success
		}
		buttons = append(buttons, button)
	}
	held := handLines(v, scene)
	panel := render.Panel{Text: strings.Join(append(held, handPrompt(v, scene)), "\n")}
	panel.Controls = handControls(v, buttons, scene)
	if v.Hand != 0 {
		panel.Picture, panel.Alt = handPicture(v, scene), strings.Join(held, " ")
	}
	return panel, nil
}

// handControls lays the moves out. When the viewer moves again at once, the hand
// changes under their finger, so no move may come where the last one was.
func handControls(v domino.View, moves []render.Choice, scene render.Scene) render.Controls {
	controls := render.Controls{Buttons: render.Rows(moves, max(3, (len(moves)+4)/5))}
	switch tile, fits := justDrawn(v); {
	case len(moves) == 0:
	case fits:
		controls.Padding = render.Around(scene.Say("domino.button.drew", "Tile", tile.String()), scene.Say("domino.button.draw"))
	case drawing(v) && drawsInARow(v)%2 == 1:
		controls.Padding.Beside = []string{scene.Say("domino.button.missed")}
	case playable(v) != 0 && mayHaveJustLaid(v):
		// Any button could be the one that was tapped, but a tap only opens a menu.
		return render.Controls{Menus: []render.Menu{{Prompt: scene.Say("domino.menu.lay"), Choices: moves}}}
	}
	return controls
}

// drawsInARow counts the tiles that the mover has drawn in this turn.
func drawsInARow(v domino.View) (count int) {
	for _, turn := range slices.Backward(v.Turns) {
		if turn.Kind != domino.Drew || turn.Seat != v.Mover {
			break
		}
		count++
	}
	return count
}

// mayHaveJustLaid reports whether the latest tile can be the mover's own: the
// others were skipped or are out, or it ended a round and the mover leads the next.
func mayHaveJustLaid(v domino.View) bool {
	alone := true
	for seat, size := range v.Sizes {
		alone = alone && (seat == v.Mover || size == 0 || !v.Playing(seat))
	}
	for i, turn := range slices.Backward(v.Turns) {
		if turn.Kind == domino.Laid {
			return turn.Seat == v.Mover && (alone || i < len(v.Turns)-1)
		}
	}
	return v.Round > 1
}

// Label implements [render.Board].
func (Board) Label(v domino.View, text string, scene render.Scene) string {
	move, err := domino.Rules{}.Parse(v, text)
	if err != nil {
		return render.Clip(render.Clean(text), 80)
	}
	return label(v, move, scene)
}

// label can itself be typed as the move, in any language.
func label(v domino.View, move domino.Move, scene render.Scene) string {
	if move.Draw {
		return scene.Say("domino.button.draw")
	}
	text := move.Tile.String()
	if end := v.EndName(move); end != "" {
		text = scene.Say("domino.button.on", "Tile", text, "End", end)
	}
	if points := score(v, move); points > 0 {
		text += " · " + scene.Say("domino.points", "Count", points)
	}
	return text
}

func score(v domino.View, move domino.Move) int {
	if move.Draw {
		return 0
	}
	ends := v.Ends()
	ends.Lay(move.Tile, move.Arm)
	return ends.Score()
}

// playable is the tiles to mark: those that fit as the table lies now.
func playable(v domino.View) domino.Set {
	if ends := v.Ends(); !v.Over() && (ends.Open > 0 || v.Seat == v.Mover) {
		return v.Hand & ends.Fitting()
	}
	return 0
}

func handLines(v domino.View, scene render.Scene) []string {
	if v.Hand == 0 {
		return []string{scene.Say("domino.hand.empty")}
	}
	var lines []string
	if v.Round > 1 && !v.Over() && !slices.ContainsFunc(v.Turns, func(turn domino.Turn) bool { return turn.Seat == v.Seat }) {
		lines = append(lines, scene.Say("domino.hand.new_round", "Round", v.Round-1))
	}
	lines = append(lines, scene.Say("domino.hand.tiles", "Tiles", v.Hand.String()))
	if tile, drawn := justDrawn(v); drawn {
		lines = append(lines, scene.Say("domino.hand.drew", "Tile", tile.String()))
	}
	if ends := v.Ends(); ends.Open == 0 || v.Over() {
		return lines
	}
	lines = append(lines, openEnds(v, scene))
	if fitting := playable(v); fitting != 0 {
		return append(lines, scene.Say("domino.hand.fitting", "Tiles", fitting.String()))
	}
	return append(lines, scene.Say("domino.hand.none"))
}

// justDrawn is the tile that has ended the viewer's drawing: the one that fits.
func justDrawn(v domino.View) (domino.Tile, bool) {
	fitting := playable(v)
	return fitting.First(), v.Seat == v.Mover && drawing(v) && fitting != 0
}

func handPrompt(v domino.View, scene render.Scene) string {
	switch {
	case v.Over():
		return scene.Say("refuse.game_over")
	case v.Seat != v.Mover:
		return scene.Say("domino.hand.wait", "Name", scene.Name(v.Mover))
	case playable(v) == 0:
		return scene.Say("domino.hand.draw", "Count", v.Boneyard)
	case len(v.Turns) == 0:
		return scene.Say("domino.hand.lead")
	}
	return scene.Say("domino.hand.lay")
}
