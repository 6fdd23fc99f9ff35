package timelineboard

import (
	"fmt"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline"
	"spelbord/render"
)

// Discord's limits.
const (
	boardRows  = 4
	panelRows  = 5
	rowButtons = 5
	menuLines  = 25
)

// rangeDraft is a run of gaps, from the first index up to the second.
const rangeDraft = "gaps %d %d"

// Controls offer the gaps, or the choice between securing and continuing. Where
// one player taps several times in a row, nothing comes in the place of the
// button before it, so that a double tap acts once.
func (Board) Controls(v timeline.View, scene render.Scene) render.Controls {
	gaps := v.Line().Gaps()
	switch v.Mode {
	case timeline.Party:
		if v.Question == nil {
			return render.Controls{}
		}
		return offerGaps(v.Line(), 0, len(gaps), boardRows, scene)
	case timeline.Solo:
		return soloControls(v, gaps, scene)
	}
	return classicControls(v, gaps, scene)
}

// classicControls have the gaps above Secure and Continue all through a turn,
// and disable the half that is not in use.
func classicControls(v timeline.View, gaps []timeline.Gap, scene render.Scene) render.Controls {
	choice := func(action timeline.Action, style render.Style) render.Choice {
		move := timeline.Move{Action: action}
		return render.Choice{Label: label(v, move, scene), Move: move.String(), Style: style}
	}
	decision := [][]render.Choice{{choice(timeline.Secure, render.Success), choice(timeline.Continue, render.Primary)}}
	if len(gaps) > (boardRows-1)*rowButtons && !hasEvents(v.Line()) || len(gaps) > (boardRows-1)*menuLines {
		if v.Question == nil { // the gaps leave no row free, but a tap only opens a menu
			return render.Controls{Menus: []render.Menu{{Prompt: scene.Say("timeline.label.choose"), Choices: decision[0]}}}
		}
		return offerGaps(v.Line(), 0, len(gaps), boardRows, scene)
	}
	controls := offerGaps(v.Line(), 0, len(gaps), boardRows-1, scene)
	switch {
	case v.Question == nil:
		if controls.Menus != nil && len(gaps) == mostGapButtons+1 { // the card was placed by a button
			controls = offerGaps(v.Line(), 0, mostGapButtons, boardRows-1, scene)
		}
		return render.Controls{Buttons: decision, Padding: render.Padding{Above: render.Labels(controls.Buttons)}}
	case v.Line().Unsecured() > 0:
		controls.Padding.Below = render.Labels(decision)
	case len(v.Contenders) == 0:
		controls.Padding.Below = [][]string{{scene.Say("timeline.label.secure_later"), decision[0][1].Label}}
	}
	return controls
}

// soloControls put the gaps in the upper and the lower half of the rows by
// turns, since one card follows another with no step between. Two buttons that name
// events wrap on a phone, which moves every row, so those must have a row each.
func soloControls(v timeline.View, gaps []timeline.Gap, scene render.Scene) render.Controls {
	const half = boardRows / 2
	switch named := hasEvents(v.Line()); { // In these cases a tap only opens a menu.
	case named && len(gaps) > boardRows*menuLines:
		return offerGaps(v.Line(), 0, len(gaps), boardRows, scene)
	case named && len(gaps) > half:
		return GapMenus(v.Line(), gaps, scene)
	case len(gaps) > half*rowButtons:
		return offerGaps(v.Line(), 0, len(gaps), half, scene)
	}
	controls := offerGaps(v.Line(), 0, len(gaps), half, scene)
	controls.Buttons = render.Rows(slices.Concat(controls.Buttons...), divideUp(len(gaps), half))
	standing := [][]string{{strings.Repeat("❤️", v.Lives)}, {scene.Say("timeline.label.length", "Count", len(v.Line()))}}
	if answered := len(v.Line()) - 1 + timeline.Lives - v.Lives; answered%2 == 0 {
		controls.Padding.Below = standing
	} else {
		controls.Padding.Above = standing
	}
	return controls
}

// Panel offers one stretch of a timeline that is too long for the board's menus.
func (Board) Panel(v timeline.View, draft string, scene render.Scene) (render.Panel, error) {
	var from, to int
	gaps := v.Line().Gaps()
	_, err := fmt.Sscanf(draft, rangeDraft, &from, &to)
	if err != nil || v.Question == nil || from < 0 || from >= to || to > len(gaps) {
		return render.Panel{}, games.Refuse("stale_choice")
	}
	return render.Panel{
		Text:     question(v, scene) + "\n" + scene.Say("timeline.status.where"),
		Controls: offerGaps(v.Line(), from, to, panelRows, scene),
	}, nil
}

// offerGaps lays out a run of gaps in as few taps as a phone allows: a button
// each, or menus, or buttons that each open a shorter run.
func offerGaps(line timeline.Line, from, to, rows int, scene render.Scene) render.Controls {
	var choices []render.Choice
	gaps, count := line.Gaps(), to-from
	if count > rows*menuLines {
		size := max(panelRows*rowButtons, divideUp(count, rows*rowButtons))
		for start := from; start < to; start += size {
			end := min(start+size, to)
			choices = append(choices, render.Choice{
				Label: stretchName(gaps[start:end], scene), Draft: fmt.Sprintf(rangeDraft, start, end),
			})
		}
		return buttons(choices, rows)
	}

	if count <= mostGapButtons || count <= rows*rowButtons && !hasEvents(line) {
		for _, gap := range gaps[from:to] {
			choices = append(choices, render.Choice{Label: gapLabel(line, gap, buttonLabel, scene), Move: timeline.Move{Gap: gap}.String()})
		}
		if hasEvents(line) {
			return render.Controls{Buttons: render.Rows(choices, 2)}
		}
		return buttons(choices, rows)
	}
	return GapMenus(line, gaps[from:to], scene)
}

// GapMenus offers some of a timeline's gaps in as few menus as hold them.
func GapMenus(line timeline.Line, gaps []timeline.Gap, scene render.Scene) (controls render.Controls) {
	for stretch := range slices.Chunk(gaps, divideUp(len(gaps), divideUp(len(gaps), menuLines))) {
		menu := render.Menu{Prompt: stretchName(stretch, scene)}
		for _, gap := range stretch {
			menu.Choices = append(menu.Choices, gapEntry(line, gap, scene))
		}
		controls.Menus = append(controls.Menus, menu)
	}
	return controls
}

// buttons keeps rows to the three that a phone shows side by side, while it can.
func buttons(choices []render.Choice, rows int) render.Controls {
	return render.Controls{Buttons: render.Rows(choices, max(3, divideUp(len(choices), rows)))}
}

func stretchName(gaps []timeline.Gap, scene render.Scene) string {
	from, _ := gaps[0].Ends()
	_, to := gaps[len(gaps)-1].Ends()
	whole := timeline.Between(from, to)
	if whole == (timeline.Gap{}) {
		return scene.Say("timeline.status.where")
	}
	return gapName(scene.Language, whole) + " …"
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// Label names a gap by its neighbours, or says what a choice puts at stake.
func (Board) Label(v timeline.View, text string, scene render.Scene) string {
	for _, move := range []timeline.Move{{Action: timeline.Secure}, {Action: timeline.Continue}} {
		if move.String() == text {
			return label(v, move, scene)
		}
	}
	if move, err := (timeline.Rules{}).Parse(v, text); err == nil {
		return label(v, move, scene)
	}
	return text
}

func label(v timeline.View, move timeline.Move, scene render.Scene) string {
	switch move.Action {
	case timeline.Secure:
		return scene.Say("timeline.label.secure", "Count", v.Line().Unsecured())
	case timeline.Continue:
		return scene.Say("timeline.label.continue")
	}
	return gapLabel(v.Line(), move.Gap, longestLabel, scene)
}
