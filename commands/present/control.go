package present

import (
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/render"
)

// Verb is what a button does. Posted buttons live for as long as their
// messages, so a verb keeps its spelling and its meaning for good.
type Verb string

// The verbs, with what a control's Number and Text are for each.
const (
	Move  Verb = "move"  // revision, the move
	Draft Verb = "draft" // revision, the draft
	Pick  Verb = "pick"  // revision, which menu; the value picked is a Move or a Draft
	More  Verb = "more"  // the board's serial, and any page of its text
	Hint  Verb = "hint"
	Idle  Verb = "idle" // revision, its place among the buttons; it is disabled, and never sent

	Join    Verb = "join" // the team from 1, or 0 for any
	Accept  Verb = "accept"
	Leave   Verb = "leave"
	Decline Verb = "decline"
	Start   Verb = "start"

	Computer   Verb = "computer"   // one more than the computers that there are, or 0 for any number
	NoComputer Verb = "nocomputer" // the same

	AskResign Verb = "askresign"
	Resign    Verb = "resign"  // the phase that it was asked in
	Concede   Verb = "concede" // revision; it gives up one game of a match
	Offer     Verb = "offer"   // 0, the kind
	Agree     Verb = "agree"   // the offer's number
	Refuse    Verb = "refuse"  // the offer's number
	Resume    Verb = "resume"
	Claim     Verb = "claim"  // revision
	GiveTime  Verb = "time"   // revision
	Reveal    Verb = "reveal" // revision
	Report    Verb = "report" // the card
	Unplan    Verb = "unplan"

	Rematch   Verb = "rematch"
	Review    Verb = "review" // whose mistakes from 1, or 0 for everybody's; which page
	History   Verb = "history"
	Step      Verb = "step"   // the position from 1, which button
	Export    Verb = "export" // 0, the format
	OlderGame Verb = "older"  // the value picked is a History

	Games   Verb = "games" // the page
	Rules   Verb = "rules" // the page, the game
	Choose  Verb = "game"  // 0, the game
	Play    Verb = "play"  // the computer's level from 1, or 0 for a lobby; the game, and after a colon any preset
	Privacy Verb = "privacy"
)

// Control is a button's whole meaning. It travels in the custom_id, so buttons
// need no memory in the bot and outlive its restarts. Anybody can forge one, so
// it only ever says what its sender asks for.
type Control struct {
	Verb   Verb
	Table  uint64
	Number uint64
	Text   string
}

// ID writes the control as a custom_id.
func (c Control) ID() string {
	return c.prefix() + strconv.FormatUint(c.Number, 10) + ":" + c.Text
}

func (c Control) prefix() string {
	return string(c.Verb) + ":" + strconv.FormatUint(c.Table, 10) + ":"
}

// Button gives the control a label and a style.
func (c Control) Button(label string, style chat.Style) chat.Button {
	return chat.Button{ID: c.ID(), Label: render.Clip(label, limits.ButtonLabel), Style: style}
}

// Clicked reads what was clicked. A menu's value stands for its menu: it is a
// verb and a text for the same table and number, or a verb and a table.
func Clicked(id, picked string) (Control, bool) {
	parts := strings.SplitN(id, ":", 4)
	if len(parts) != 4 {
		return Control{}, false
	}
	table, badTable := strconv.ParseUint(parts[1], 10, 63)
	number, badNumber := strconv.ParseUint(parts[2], 10, 63)
	control := Control{Verb(parts[0]), table, number, parts[3]}
	switch control.Verb {
	case Pick:
		verb, text, _ := strings.Cut(picked, ":")
		control.Verb, control.Text = Verb(verb), text
	case OlderGame:
		control.Verb = History
		control.Table, badTable = strconv.ParseUint(picked, 10, 63)
	}
	return control, badTable == nil && badNumber == nil
}

// Rows lays buttons out five to a row.
func Rows(buttons ...chat.Button) []chat.Row {
	var rows []chat.Row
	for row := range slices.Chunk(buttons, limits.RowButtons) {
		rows = append(rows, chat.Row{Buttons: row})
	}
	return rows
}

// controls gives a game's own controls the table and the revision that they
// were made for.
func (s Shown) controls(controls render.Controls) []chat.Row {
	control := func(choice render.Choice) Control {
		if choice.Pictured && s.Confirms {
			return Control{Confirm, s.ID, s.Revision, ":" + choice.Move}
		}
		if choice.Move != "" {
			return Control{Move, s.ID, s.Revision, choice.Move}
		}
		return Control{Draft, s.ID, s.Revision, choice.Draft}
	}
	return ControlRows(controls, s.ID, s.Revision, control)
}

// ControlRows lays out a game's own controls. The control of each choice must
// have the same table and number as are given, since a menu holds those once.
func ControlRows(controls render.Controls, table, number uint64, control func(render.Choice) Control) []chat.Row {
	var rows []chat.Row
	for i, menu := range controls.Menus {
		row := chat.Row{Menu: &chat.Menu{ID: Control{Pick, table, number, strconv.Itoa(i)}.ID(), Prompt: menu.Prompt}}
		for _, choice := range menu.Choices {
			c := control(choice)
			row.Menu.Items = append(row.Menu.Items, chat.Item{Value: string(c.Verb) + ":" + c.Text, Label: choice.Label, Detail: choice.Detail})
		}
		rows = append(rows, row)
	}
	styles := [...]chat.Style{render.Primary: chat.Primary, render.Success: chat.Success, render.Danger: chat.Danger}
	for i, choices := range controls.Padded() {
		var row chat.Row
		for j, choice := range choices {
			button := control(choice).Button(choice.Label, styles[choice.Style])
			if choice.Disabled {
				button.ID, button.Disabled = Control{Idle, table, number, strconv.Itoa(10*i + j)}.ID(), true
			}
			row.Buttons = append(row.Buttons, button)
		}
		rows = append(rows, row)
	}
	return rows
}
