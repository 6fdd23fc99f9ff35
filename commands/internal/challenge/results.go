package challenge

import (
	"fmt"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/puzzle"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/timeline/deck"
	"spelbord/render"
	"spelbord/store"
)

// The steps beyond showing the results, as the text of their buttons. They are the maker's.
const (
	csvStep   = "csv"
	askStep   = "ask"
	closeStep = "close"
)

func runResults(c *router.Call) (chat.Reply, error) {
	return clickResults(c, present.Control{Text: c.Options["format"]})
}

func clickResults(c *router.Call, control present.Control) (chat.Reply, error) {
	switch control.Text {
	case "":
		return showResults(c, control.Table)
	case csvStep:
		return exportResults(c, control.Table)
	case askStep, closeStep:
		return closeEarly(c, control)
	}
	return chat.Reply{}, games.Refuse("unknown_button")
}

// oversees reports whether the caller may see everybody's results.
func (ch *challenge) oversees(c *router.Call) bool { return c.Manages || c.User.ID == ch.Maker }

func findOverseen(c *router.Call, tx *store.Tx, number uint64) (*challenge, error) {
	ch, err := find(c, tx, number)
	if err == nil && !ch.oversees(c) {
		return nil, games.Refuse("challenge_maker")
	}
	return ch, err
}

// hidesCards reports whether the caller could still play, so that the cards would spoil their run.
// Nothing of a server's own deck is hidden from those who may export it.
func (ch *challenge) hidesCards(c *router.Call, tx *store.Tx) bool {
	if server, _ := tx.Guild(ch.Place); ch.Deck != "" && (c.Manages || server.Organisers != "" && c.HasRole(server.Organisers)) {
		return false
	}
	own, _ := ch.results().Get(tx, c.User.ID)
	return ch.isOpen(c.Host.Now()) && !own.Run.Finished
}

func (ch *challenge) standing(c *router.Call) string {
	if ch.isOpen(c.Host.Now()) {
		return c.Say("challenge.closes", "Time", present.Relative(ch.Closes))
	}
	return c.Say("challenge.closed", "Time", present.Relative(ch.Closes))
}

func (ch *challenge) stepButton(c *router.Call, step, key string, style chat.Style) chat.Button {
	return present.Control{Verb: resultsVerb, Table: ch.Number, Text: step}.Button(c.Say(key), style)
}

func showResults(c *router.Call, number uint64) (chat.Reply, error) {
	message, err := host.Ask(c.Host, func(tx *store.Tx) (chat.Message, error) {
		ch, err := find(c, tx, number)
		if err != nil {
			return chat.Message{}, err
		}
		lines := []string{"**" + render.Escape(ch.title(c.Language)) + "**", ch.standing(c), ch.podium(tx, c.Language)}
		tally, isOpen := ch.results().Tally(tx), ch.isOpen(c.Host.Now())
		own, begun := ch.results().Get(tx, c.User.ID)
		if begun {
			score := own.Run.Score()
			lines = append(lines, c.Say("challenge.own", "Score", score, "Of", len(ch.Cards)-1, "Place", tally.Place(score), "Signs", own.Run.Signs()))
		}
		var buttons []chat.Button
		if isOpen && !own.Run.Finished {
			buttons = append(buttons, ch.playButton(c.Language))
		}
		if ch.oversees(c) {
			lines = append(lines, ch.hardCards(c, tally, ch.hidesCards(c, tx)))
			buttons = append(buttons, ch.stepButton(c, csvStep, "challenge.button.csv", chat.Primary))
			if isOpen {
				buttons = append(buttons, ch.stepButton(c, askStep, "challenge.button.ask", chat.Plain))
			}
		}
		return chat.Message{Text: render.Clip(present.Lines(lines...), present.LongestMessage), Rows: present.Rows(buttons...)}, nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Show(message)
}

// hardCards lists the cards that most have missed.
func (ch *challenge) hardCards(c *router.Call, tally puzzle.Tally, hidden bool) string {
	const most, room = 5, 90
	missed := tally.Missed()
	if len(missed) == 0 {
		return ""
	}
	lines := []string{c.Say("challenge.hardest")}
	for _, question := range missed[:min(len(missed), most)] {
		card := c.Say("challenge.card", "Number", question+2)
		if !hidden {
			card = ch.Cards.Card(question+1, c.Language, room)
		}
		answered, right := tally.On(question)
		lines = append(lines, "- "+c.Say("cardrow.how_many", "Card", card, "Right", right, "Of", answered))
	}
	if hidden {
		lines = append(lines, c.Say("challenge.hidden"))
	}
	return present.Lines(lines...)
}

func exportResults(c *router.Call, number uint64) (chat.Reply, error) {
	return c.Attach(func() (chat.Message, error) {
		return host.Ask(c.Host, func(tx *store.Tx) (chat.Message, error) {
			ch, err := findOverseen(c, tx, number)
			if err != nil {
				return chat.Message{}, err
			}
			return ch.export(c, tx), nil
		})
	})
}

// export is the results as a CSV file. A card's cell is 1 for right, 0 for wrong,
// and empty for no answer, which is always so for the card that lay face up.
func (ch *challenge) export(c *router.Call, tx *store.Tx) chat.Message {
	hidden, tally := ch.hidesCards(c, tx), ch.results().Tally(tx)
	// A script that does not expect the byte order mark misreads the first name, so that is not "id".
	header := []string{"place", "id", "name", "score", "finished"}
	firstCard := len(header)
	for i, card := range ch.Cards {
		name := c.Say("challenge.card", "Number", i+1)
		if i == 0 {
			name = c.Say("challenge.face_up")
		}
		if !hidden {
			name += ": " + card.In(string(c.Language)) + " (" + ch.Cards.Date(i, c.Language) + ")"
		}
		header = append(header, name)
	}
	rows := [][]string{header}
	size := len(deck.SafeCSV(rows))
	text := c.Say("challenge.exported")
	for e := range ch.results().Ranked(tx) {
		score := e.Run.Score()
		row := make([]string, len(header))
		copy(row, []string{strconv.Itoa(tally.Place(score)), e.User, e.Name, strconv.Itoa(score), strconv.FormatBool(e.Run.Finished)})
		for question, right := range e.Run.Marks {
			row[firstCard+1+question] = "0"
			if right {
				row[firstCard+1+question] = "1"
			}
		}
		const perRow = 64 // the ID, the numbers, and the quotes and apostrophes of a name
		size += perRow + len(e.Name) + 2*len(row)
		if size > c.FileRoom() {
			text += " " + c.Say("challenge.partial", "Count", len(rows)-1)
			break
		}
		rows = append(rows, row)
	}
	if hidden {
		text += "\n" + c.Say("challenge.hidden")
	}
	return chat.Message{Text: text, Files: []chat.File{{Name: fmt.Sprintf("challenge-%d.csv", ch.Number), Data: deck.SafeCSV(rows)}}}
}

// closeEarly asks once, and then closes a challenge before its time.
func closeEarly(c *router.Call, control present.Control) (chat.Reply, error) {
	var ch *challenge
	lanes, err := c.Host.Transact(func(tx *host.Transaction) (err error) {
		ch, err = findOverseen(c, tx.Tx, control.Table)
		if err == nil && control.Text == closeStep && !ch.Closed {
			ch.close(tx)
			ch.postAnswers(tx)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	c.Owe(lanes)
	if ch.Closed {
		return showResults(c, ch.Number)
	}
	// The button just pressed was never the first in its row, so a double tap closes nothing.
	return c.Show(chat.Message{Text: c.Say("challenge.ask"), Rows: present.Rows(
		ch.stepButton(c, closeStep, "challenge.button.close", chat.Danger), ch.stepButton(c, "", "challenge.button.keep", chat.Plain),
	)})
}
