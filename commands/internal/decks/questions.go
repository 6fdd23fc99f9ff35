package decks

import (
	"maps"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
)

const menusOnPage = limits.Rows - 1 // the buttons take one row

func (w *uploads) choose(c *router.Call, control present.Control) (chat.Reply, error) {
	u, read, err := w.reopen(c, control)
	if err != nil {
		return chat.Reply{}, err
	}
	return w.showQuestions(c, u, read, control.Number)
}

// answer reads the file again with what was picked from a menu.
func (w *uploads) answer(c *router.Call, control present.Control) (chat.Reply, error) {
	u, err := w.find(c, control.Table)
	if err != nil {
		return chat.Reply{}, err
	}
	topic := deck.Topic(control.Text)
	picked, offered := u.offered(topic, c.Picked)
	if !offered {
		return chat.Reply{}, games.Refuse("unknown_button")
	}
	// A column has one role, so giving it a new one takes back an earlier answer.
	answers := deck.Answers{}
	maps.Copy(answers, u.answers)
	maps.DeleteFunc(answers, func(other deck.Topic, value string) bool {
		earlier, _ := u.offered(other, value)
		return shareColumn(earlier, picked)
	})
	answers[topic] = picked.Value
	u.answers = answers
	read, err := w.readAgain(c, u)
	if err != nil {
		return chat.Reply{}, err
	}
	page := control.Number
	if at := slices.IndexFunc(inTheirPlaces(u.questions, read.Questions), u.unanswered); at >= 0 {
		page = uint64(at / menusOnPage)
	}
	return w.showQuestions(c, u, read, page)
}

func (u upload) unanswered(q deck.Question) bool { return q.Open && u.answers[q.Topic] == "" }

// offered finds a choice among those that were last shown.
func (u upload) offered(topic deck.Topic, value string) (deck.Answer, bool) {
	for _, question := range u.questions {
		for _, choice := range question.Choices {
			if question.Topic == topic && choice.Value == value {
				return choice, true
			}
		}
	}
	return deck.Answer{}, false
}

func shareColumn(a, b deck.Answer) bool {
	return slices.ContainsFunc(a.Columns, func(one deck.Column) bool {
		return slices.ContainsFunc(b.Columns, func(other deck.Column) bool { return one.Number == other.Number })
	})
}

// inTheirPlaces orders questions as they were shown before, so that no menu moves
// when it is answered. If an answer left none, the old ones let it be changed.
func inTheirPlaces(shown, now []deck.Question) []deck.Question {
	if len(now) == 0 {
		return shown
	}
	place := func(q deck.Question) int {
		if at := slices.IndexFunc(shown, func(old deck.Question) bool { return old.Topic == q.Topic }); at >= 0 {
			return at
		}
		return len(shown)
	}
	return slices.SortedStableFunc(slices.Values(now), func(a, b deck.Question) int { return place(a) - place(b) })
}

// showQuestions shows the file as it is now read, above a page of menus that change that.
func (w *uploads) showQuestions(c *router.Call, u upload, read reading, page uint64) (chat.Reply, error) {
	old, err := storedDeck(c, u.name)
	if err != nil {
		return chat.Reply{}, err
	}
	u.questions = inTheirPlaces(u.questions, read.Questions)
	w.update(u)

	lines := []string{c.Say("decks.questions", "Name", render.Escape(u.name))}
	if old.Edition != "" && !u.saved {
		lines = append(lines, replaceWarning(c, old))
	}
	for _, question := range u.questions {
		if u.unanswered(question) {
			lines = append(lines, "**"+question.Topic.Label(c.Say)+"**")
		}
	}
	text := present.Lines(present.Lines(lines...), read.refusal)
	if read.refusal == "" {
		text = preview(c, present.Lines(text, c.Say("decks.file_has", "Count", len(read.Cards))), read.Deck)
	}
	message := withFindings(c, text, read.Deck, 0)

	pages := slices.Collect(slices.Chunk(u.questions, menusOnPage))
	if page %= uint64(max(len(pages), 1)); len(pages) > 0 {
		for _, question := range pages[page] {
			message.Rows = append(message.Rows, chat.Row{Menu: u.menu(c, question, page)})
		}
	}
	buttons := []chat.Button{u.saveButton(c, old)}
	buttons[0].Disabled = read.refusal != ""
	if !u.saved {
		buttons = append(buttons, u.button(c, cancelVerb, "decks.button.cancel", chat.Plain))
	}
	if len(pages) > 1 {
		buttons = append(buttons, present.Control{Verb: chooseVerb, Table: u.ticket, Number: page + 1}.Button(c.Say("decks.button.more"), chat.Plain))
	}
	message.Rows = append(message.Rows, present.Rows(buttons...)...)
	return c.Show(message)
}

// menu asks a question, or says how it is answered.
func (u upload) menu(c *router.Call, question deck.Question, page uint64) *chat.Menu {
	menu := &chat.Menu{
		ID:     present.Control{Verb: answerVerb, Table: u.ticket, Number: page, Text: string(question.Topic)}.ID(),
		Prompt: question.Topic.Label(c.Say),
	}
	for _, choice := range question.Choices {
		label := render.Clip(choice.Label(c.Say), limits.ItemText)
		menu.Items = append(menu.Items, chat.Item{Value: choice.Value, Label: label, Detail: render.Clip(choice.Sample(), limits.ItemText)})
		if choice.Value == question.Chosen {
			menu.Prompt = render.Clip(c.Say("decks.topic."+string(question.Topic))+": "+label, limits.ItemText)
		}
	}
	return menu
}
