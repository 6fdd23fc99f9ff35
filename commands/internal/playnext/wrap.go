package playnext

import (
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/present"
)

// relayed reports whether a verb works from another channel. The others are about
// the table's channel, or lead away from the game.
func relayed(verb present.Verb) bool {
	return slices.Contains([]present.Verb{
		present.Move, present.Draft, present.Pick, present.Confirm, present.Hint, present.More,
		present.Accept, present.Decline, present.Offer, present.Agree, present.Refuse, present.Resume,
		present.Claim, present.GiveTime, present.AskResign, present.Resign, present.Concede, present.Autoplay,
	}, verb)
}

// wrap makes a table's controls work in Play next, and leaves out those that cannot.
func wrap(rows []chat.Row, tag string) (wrapped []chat.Row) {
	rewrite := func(id string) (string, bool) {
		parts := strings.SplitN(id, ":", 4)
		if len(parts) != 4 || !relayed(present.Verb(parts[0])) {
			return id, false
		}
		return strings.Join([]string{string(present.Relay), parts[1], parts[2], tag, parts[0], parts[3]}, ":"), true
	}
	for _, row := range rows {
		var kept chat.Row
		if row.Menu != nil {
			if id, works := rewrite(row.Menu.ID); works {
				menu := *row.Menu
				menu.ID, kept.Menu = id, &menu
			}
		}
		for _, button := range row.Buttons {
			if id, works := rewrite(button.ID); works || button.Disabled {
				button.ID = id
				kept.Buttons = append(kept.Buttons, button)
			}
		}
		if kept.Menu != nil || len(kept.Buttons) > 0 {
			wrapped = append(wrapped, kept)
		}
	}
	return wrapped
}

// unwrap gives the table's own control, and its [spot.tag].
func unwrap(control present.Control, picked string) (tag string, inner present.Control, allowed bool) {
	tag, rest, _ := strings.Cut(control.Text, ":")
	verb, text, _ := strings.Cut(rest, ":")
	control.Verb, control.Text = present.Verb(verb), text
	inner, readable := present.Clicked(control.ID(), picked)
	return tag, inner, readable && relayed(inner.Verb)
}

// withButton adds a button below some rows, or to the last that has room for it.
func withButton(rows []chat.Row, button chat.Button, ownRow bool) []chat.Row {
	if ownRow && len(rows) < limits.Rows {
		return append(rows, present.Rows(button)...)
	}
	for i, row := range slices.Backward(rows) {
		if row.Menu == nil && len(row.Buttons) < limits.RowButtons {
			rows[i].Buttons = append(row.Buttons, button)
			break
		}
	}
	return rows
}
