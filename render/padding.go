package render

// Padding is the labels of disabled buttons that keep a double tap from acting
// twice. When a tap changes its own message, the second tap lands on whatever
// has taken the button's place, so a board puts padding there.
//
// Discord holds a message still at its foot when the reader is at the end of the
// channel, and otherwise at its head. The place must therefore be safe whether
// rows are counted from the first or from the last. Padding counts towards the
// limits on rows and buttons.
type Padding struct {
	Above, Below [][]string // whole rows
	Beside       []string   // the first button of each row of Buttons, in order
}

// Around is one disabled button above the others, and one below.
func Around(above, below string) Padding {
	return Padding{Above: [][]string{{above}}, Below: [][]string{{below}}}
}

// Labels gives the labels of some rows of buttons, to show them as padding.
func Labels(rows [][]Choice) [][]string {
	labels := make([][]string, len(rows))
	for i, row := range rows {
		for _, choice := range row {
			labels[i] = append(labels[i], choice.Label)
		}
	}
	return labels
}

// Padded gives the rows of buttons as they are shown, with the padding in place.
func (c Controls) Padded() [][]Choice {
	var rows [][]Choice
	for _, labels := range c.Padding.Above {
		rows = append(rows, disabled(labels...))
	}
	for i, row := range c.Buttons {
		if i < len(c.Padding.Beside) {
			row = append(disabled(c.Padding.Beside[i]), row...)
		}
		rows = append(rows, row)
	}
	for _, labels := range c.Padding.Below {
		rows = append(rows, disabled(labels...))
	}
	return rows
}

func disabled(labels ...string) []Choice {
	row := make([]Choice, len(labels))
	for i, label := range labels {
		row[i] = Choice{Label: label, Disabled: true}
	}
	return row
}
