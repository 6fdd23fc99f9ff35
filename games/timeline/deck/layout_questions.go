package deck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"spelbord/games/timeline/deck/internal/formats"
	"spelbord/games/timeline/deck/internal/plain"
)

// describe lists the columns of the file, and so not those that lines were cut into.
func (l *layout) describe() (columns []Column) {
	for _, c := range l.columns {
		if c.number > 0 {
			columns = append(columns, l.public(c))
		}
	}
	return columns
}

func (l *layout) public(c *column) Column {
	return Column{Sheet: l.Sheet, Number: c.number, Name: plain.Excerpt(c.name), Sample: plain.Excerpt(c.values[0]), Role: cmp.Or(c.role, Unused)}
}

// choice prefers a header to a number as its value, since that also fits a sheet whose columns are in another order.
func (l *layout) choice(columns ...*column) (choice Answer) {
	for i, c := range columns {
		value := c.name
		reserved := value == noColumn || value == byGroups || slices.Contains(formats.Places(), formats.Place(value)) || strings.Contains(value, "+")
		if reserved || len(value) > 40 || !slices.Equal(l.called(value), []*column{c}) {
			value = strconv.Itoa(c.number)
		}
		if i > 0 {
			value = "+" + value
		}
		choice.Value, choice.Columns = choice.Value+value, append(choice.Columns, l.public(c))
	}
	return choice
}

// questions lists those that have more than one answer.
func (l *layout) questions() []Question {
	all := []Question{l.columnQuestion(yearRole), l.columnQuestion(textRole), l.columnQuestion(categoryRole), l.columnQuestion(noteRole)}
	fixed := func(topic Topic, chosen string, values ...string) Question {
		q := Question{Topic: topic, Chosen: cmp.Or(l.answers[topic], chosen)}
		for _, value := range values {
			q.Choices = append(q.Choices, Answer{Value: value})
		}
		return q
	}
	if l.Place != "" {
		all[0] = fixed(AskYear, string(l.Place))
		for _, place := range formats.Places() {
			all[0].Choices = append(all[0].Choices, Answer{Value: string(place)})
		}
	}
	all = append(all, fixed(AskEra, l.count.chosen(), fixedChoices(AskEra)...))
	for _, topic := range []Topic{AskOrder, AskCells} {
		if l.open[topic] || l.answers[topic] != "" {
			all = append(all, fixed(topic, "", fixedChoices(topic)...))
		}
	}
	var open, settled []Question
	for _, q := range all {
		q.Open = l.open[q.Topic]
		switch {
		case len(q.Choices) < 2:
		case q.Open:
			q.Chosen = l.answers[q.Topic]
			open = append(open, q)
		default:
			settled = append(settled, q)
		}
	}
	return append(open, settled...)
}

// columnQuestion offers the columns that could have a role.
func (l *layout) columnQuestion(role Role) Question {
	const mostChoices = 25
	q := Question{Topic: Topic(role)}
	if role == categoryRole || role == noteRole {
		q.Choices = []Answer{{Value: noColumn}}
	}
	taken := l.where(func(c *column) bool { return c.role == role && c.number > 0 })
	switch {
	case l.yearsAD != nil && role == yearRole:
		return q
	case len(taken) > 0:
		q.Choices = append(q.Choices, l.choice(taken...))
		q.Chosen = q.Choices[len(q.Choices)-1].Value
	case role == categoryRole && l.grouped():
		q.Choices, q.Chosen = append(q.Choices, Answer{Value: byGroups}), byGroups
	case len(q.Choices) > 0:
		q.Chosen = noColumn
	}
	if role == categoryRole && l.hasGroups && q.Chosen != byGroups {
		q.Choices = append(q.Choices, Answer{Value: byGroups})
	}
	if l.Place != "" && role == textRole {
		return q
	}
	fitting := l.where(func(c *column) bool {
		if role == yearRole {
			return c.share(c.isYear) > 0
		}
		return c.number > 0 && c.role != yearRole && c.letters() > 0 && (role == textRole || c.role != textRole)
	})
	var more []Answer
	for _, c := range fitting {
		more = append(more, l.choice(c))
	}
	for i := 1; i < len(fitting) && role == textRole; i++ {
		more = append(more, l.choice(fitting[i-1], fitting[i]))
	}
	more = slices.DeleteFunc(more, func(c Answer) bool { return c.Value == q.Chosen })
	q.Choices = append(q.Choices, more[:min(len(more), mostChoices-len(q.Choices))]...)
	return q
}
