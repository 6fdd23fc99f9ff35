package tournament

import (
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
	"spelbord/store"
)

func lookAsOrganiser(c *router.Call, number uint64) (wording, error) {
	s, err := look(c, number)
	if err != nil {
		return wording{}, err
	}
	return s.in(c.Language), s.mayOrganise(c)
}

// organise shows the organiser all that they can do, so that no command is needed.
func organise(c *router.Call, number uint64, page int) (chat.Reply, error) {
	w, err := lookAsOrganiser(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Text: w.title()}
	var buttons []chat.Button
	if w.Phase == signingUp {
		count := w.Settings.Computers
		more := w.button(computerAction+":more", count+1, w.say("tournament.button.computer"), chat.Plain)
		fewer := w.button(computerAction+":fewer", max(count-1, 0), w.say("tournament.button.no_computer"), chat.Plain)
		more.Disabled, fewer.Disabled = count == mostComputers, count == 0
		buttons = append(buttons, more, fewer, w.button(startAction, 0, w.say("button.start"), chat.Success))
		message.Text += "\n" + w.say("tournament.panel.signup", "Players", w.signedUp(), "Computers", count)
	} else if listed := w.gamesByUrgency(); len(listed) > 0 && w.Phase != stopped {
		pages := (len(listed) + limits.MenuItems - 1) / limits.MenuItems
		page = min(page, pages-1)
		menu := &chat.Menu{ID: present.Control{Verb: present.Pick, Table: w.Number}.ID(), Prompt: w.say("tournament.panel.prompt")}
		for _, i := range listed[page*limits.MenuItems : min(len(listed), (page+1)*limits.MenuItems)] {
			menu.Items = append(menu.Items, chat.Item{Value: string(verb) + ":" + gameAction + ":" + strconv.Itoa(i), Label: router.SentLabel(w.gameLabel(w.games[i]))})
		}
		message.Text += "\n" + w.say("tournament.panel.games")
		message.Rows = append([]chat.Row{{Menu: menu}}, c.Pager(present.Control{Verb: verb, Table: w.Number, Text: organiseAction}, page, pages)...)
	}
	if w.open() {
		buttons = append(buttons, w.button(askEndAction, 0, w.say("tournament.button.end"), chat.Plain))
	}
	message.Rows = append(message.Rows, present.Rows(buttons...)...)
	return c.Show(message)
}

// showGame lets the organiser decide one game, or remove one of its players.
func showGame(c *router.Call, number uint64, i int) (chat.Reply, error) {
	w, err := lookAsOrganiser(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	if i < 0 || i >= len(w.games) || w.games[i].IsBye() {
		return chat.Reply{}, games.Refuse("tournament_no_game")
	}
	g := w.games[i]
	var results, others []chat.Button
	for _, result := range possibleResults() {
		results = append(results, w.button(resultAction+":"+strconv.Itoa(int(result)), i, w.resultLabel(g, result), chat.Primary))
	}
	for _, player := range g.Players {
		if w.Phase == running && w.stillIn(player) {
			others = append(others, w.button(removeAction, player, w.say("tournament.button.remove", "Name", w.plainName(player)), chat.Danger))
		}
	}
	others = append(others, w.button(organiseAction, 0, w.say("tournament.button.cancel"), chat.Plain))
	return c.Show(chat.Message{
		Text: present.Lines(render.Escape(w.gameLabel(g)), w.say("tournament.panel.result")),
		Rows: append(present.Rows(results...), present.Rows(others...)...),
	})
}

func askEnd(c *router.Call, number uint64) (chat.Reply, error) {
	w, err := lookAsOrganiser(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	return w.confirm(c, w.say("tournament.ask.end"), w.button(endAction, 0, w.say("tournament.button.end"), chat.Danger))
}

func end(c *router.Call, number uint64) (chat.Reply, error) {
	err := alterAsOrganiser(c, number, func(ch change) error {
		if !ch.open() {
			return games.Refuse("tournament_over")
		}
		ch.close(stopped)
		ch.tell(ch.tx, store.Notice{Kind: endedNews, User: c.User.ID})
		for _, g := range ch.games {
			if !g.running() {
				continue
			}
			if err := ch.visit(g, abort); err != nil {
				return err
			}
		}
		return nil
	})
	return c.Done(err, "tournament.reply.ended")
}
