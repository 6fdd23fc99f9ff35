package backgammonboard

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/render"
)

// A draft is playDraft and then each step so far: "play 24/18 13/11".
const playDraft = "play"

const dieMark = "🎲 "

const (
	rowWidth = 5
	stepRows = 4

	// stepsOnAPhone is how many steps fit beside their die before a phone wraps the row.
	stepsOnAPhone = 3

	// fewPlays is how many whole plays the public board offers in place of steps.
	fewPlays = 4

	// menuPlays is as many whole plays as a menu holds.
	menuPlays = 25
)

// Controls implements [render.Board].
func (Board) Controls(v backgammon.View, scene render.Scene) render.Controls {
	v.Seat = v.Mover()
	if v.Phase != backgammon.Playing {
		var row []render.Choice
		for _, move := range (backgammon.Rules{}).Legal(v) {
			row = append(row, button(v, move, scene))
		}
		return render.Controls{Buttons: render.Rows(row, rowWidth)}
	}
	plays := v.Plays()
	if len(plays) <= fewPlays {
		row := wholePlays(v, plays, render.Success, scene)
		// A play is made at once, so it keeps clear of the place where Roll was tapped.
		return render.Controls{Buttons: [][]render.Choice{row}, Padding: render.Around(dieMark+v.Dice.String(), scene.Say("backgammon.move.roll"))}
	}
	return withWholePlays(stepControls(v.Draft(), scene), v, plays, scene)
}

// withWholePlays puts a menu of all the plays above the first steps, if they are
// few enough. Where there is no row for both, the menu alone offers every play.
func withWholePlays(steps render.Controls, v backgammon.View, plays []backgammon.Play, scene render.Scene) render.Controls {
	if len(plays) > menuPlays {
		return steps
	}
	if len(steps.Menus)+len(steps.Buttons) >= stepRows {
		steps = render.Controls{}
	}
	menu := render.Menu{Prompt: scene.Say("backgammon.menu.whole", "Count", len(plays)), Choices: wholePlays(v, plays, render.Plain, scene)}
	steps.Menus = append([]render.Menu{menu}, steps.Menus...)
	return steps
}

func wholePlays(v backgammon.View, plays []backgammon.Play, style render.Style, scene render.Scene) []render.Choice {
	var choices []render.Choice
	position := v.Position()
	for _, play := range plays {
		text := position.Write(play.Steps())
		choices = append(choices, render.Choice{Label: written(text, scene), Move: text, Style: style})
	}
	return choices
}

func button(v backgammon.View, move backgammon.Move, scene render.Scene) render.Choice {
	choice := render.Choice{Label: label(v, move, scene), Move: backgammon.Rules{}.Format(v, move)}
	switch move.Action {
	case backgammon.Roll, backgammon.Take, backgammon.Accept:
		choice.Style = render.Primary
	case backgammon.Drop:
		choice.Style = render.Danger
	}
	return choice
}

// stepControls offer the next steps in at most stepRows rows, each die's apart:
// as buttons, or as menus in the rare position that has too many. Each row begins
// with its die, so no step shares a place with Roll before it or Confirm after it.
func stepControls(draft backgammon.Draft, scene render.Scene) render.Controls {
	var menus []render.Menu
	var dice []string
	next := draft.Next()
	for _, die := range slices.Compact(slices.Clone(draft.Left)) {
		var choices []render.Choice
		for _, step := range next {
			if int(step.Die) == die {
				choices = append(choices, render.Choice{Label: written(step.String(), scene), Draft: draftText(draft.With(step).Steps), Style: render.Primary})
			}
		}
		if len(choices) > 0 {
			menus = append(menus, render.Menu{Prompt: scene.Say("backgammon.panel.menu", "Die", die), Choices: choices})
			dice = append(dice, dieMark+strconv.Itoa(die))
		}
	}
	for width := stepsOnAPhone; width < rowWidth; width++ {
		var controls render.Controls
		for i, menu := range menus {
			for _, row := range render.Rows(menu.Choices, width) {
				controls.Buttons = append(controls.Buttons, row)
				controls.Padding.Beside = append(controls.Padding.Beside, dice[i])
			}
		}
		if len(controls.Buttons) <= stepRows {
			return controls
		}
	}
	return render.Controls{Menus: menus}
}

func draftText(steps []backgammon.Step) string { return joined(" ", playDraft, stepsText(steps)) }

// readDraft takes only steps that were on offer.
func readDraft(v backgammon.View, text string) (backgammon.Draft, bool) {
	words := strings.Split(text, " ")
	if v.Phase != backgammon.Playing || words[0] != playDraft {
		return backgammon.Draft{}, false
	}
	draft := v.Draft()
	for _, word := range words[1:] {
		next := draft.Next()
		i := slices.IndexFunc(next, func(step backgammon.Step) bool { return step.String() == word })
		if i < 0 {
			return backgammon.Draft{}, false
		}
		draft = draft.With(next[i])
	}
	return draft, true
}

// Panel implements [render.Board].
func (Board) Panel(v backgammon.View, text string, scene render.Scene) (render.Panel, error) {
	if v.Seat != v.Mover() {
		return render.Panel{}, games.Refuse("out_of_turn")
	}
	draft, ok := readDraft(v, text)
	if !ok {
		return render.Panel{}, games.Refuse("stale_choice")
	}
	return playPanel(v, draft, scene), nil
}

func playPanel(v backgammon.View, draft backgammon.Draft, scene render.Scene) render.Panel {
	panel := render.Panel{Picture: preview(v, draft, scene), Alt: Board{}.Alt(afterDraft(v, draft), scene), Controls: stepControls(draft, scene)}
	var last []render.Choice
	args := []any{"Dice", v.Dice.String(), "Play", written(stepsText(draft.Steps), scene)}
	switch whole := len(panel.Buttons)+len(panel.Menus) == 0; {
	case whole:
		position := v.Position()
		last = append(last, render.Choice{Label: scene.Say("backgammon.button.confirm"), Move: position.Write(draft.Play().Steps()), Style: render.Success, Pictured: true})
		panel.Text = scene.Say("backgammon.panel.whole", args...)
		panel.Padding.Above = [][]string{{written(stepsText(draft.Steps), scene)}} // where the last step was
	case len(draft.Steps) > 0:
		var left []string
		for _, die := range draft.Left {
			left = append(left, strconv.Itoa(die))
		}
		panel.Text = scene.Say("backgammon.panel.partial", append(args, "Left", scene.List(left))...)
	default:
		panel.Text = scene.Say("backgammon.panel.empty", args...)
	}
	if n := len(draft.Steps); n > 0 {
		last = append(last, render.Choice{Label: scene.Say("backgammon.button.undo"), Draft: draftText(draft.Steps[:n-1])})
	}
	panel.Buttons = append(panel.Buttons, render.Rows(last, rowWidth)...)
	return panel
}

// afterDraft is a view with the checkers where a half-made play has put them.
func afterDraft(v backgammon.View, draft backgammon.Draft) backgammon.View {
	v.Sides[v.Turn], v.Sides[1-v.Turn] = draft.Position[0], draft.Position[1]
	return v
}
