package tournament

import (
	"strconv"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
	"spelbord/games"
)

func click(c *router.Call, control present.Control) (chat.Reply, error) {
	action, argument, _ := strings.Cut(control.Text, ":")
	number, n := control.Table, int(min(control.Number, 1<<20))
	simple := map[string]func(*router.Call, uint64) (chat.Reply, error){
		joinAction: join, askLeaveAction: askLeave, leaveAction: leave, startAction: start,
		againAction: nextSeason, askEndAction: askEnd, endAction: end,
	}
	if answer, found := simple[action]; found {
		return answer(c, number)
	}
	value, _ := strconv.Atoi(argument)
	switch action {
	case showAction:
		return showPage(c, number, ownPage)
	case pageAction:
		return showPage(c, number, n)
	case exportAction:
		return export(c, number, argument)
	case helpAction:
		return explain(c)
	case quickAction:
		return quickCup(c, argument)
	case organiseAction:
		return organise(c, number, n)
	case computerAction:
		return setComputers(c, number, n)
	case gameAction:
		return showGame(c, number, value)
	case resultAction:
		return setResult(c, number, func(*state) (int, pairing.Result, error) { return n, pairing.Result(value), nil })
	case removeAction:
		return remove(c, number, func(*state) int { return n })
	}
	return chat.Reply{}, games.Refuse("unknown_button")
}

// button makes one of a tournament's buttons.
func (t *tournament) button(action string, number int, label string, style chat.Style) chat.Button {
	return present.Control{Verb: verb, Table: t.Number, Number: uint64(number), Text: action}.Button(label, style)
}

func help(c *router.Call) (string, []feature.HelpItem) {
	return c.Say("tournament.help.line"), []feature.HelpItem{{Verb: verb, Text: helpAction, Label: c.Say("tournament.button.help")}}
}

// explain tells how tournaments work, and opens a knockout with one more tap.
func explain(c *router.Call) (chat.Reply, error) {
	var buttons []chat.Button
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		buttons = append(buttons, present.Control{Verb: verb, Text: quickAction + ":" + name}.Button(c.Say(name+".name"), chat.Primary))
	}
	return c.Show(chat.Message{Text: c.Say("tournament.help.text"), Rows: present.Rows(buttons...)})
}
