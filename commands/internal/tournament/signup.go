package tournament

import (
	"slices"
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/store"
)

func join(c *router.Call, number uint64) (chat.Reply, error) {
	err := alter(c, number, func(ch change) error {
		if err := ch.during(signingUp); err != nil {
			return err
		}
		if ch.find(c.User.ID) >= 0 {
			return games.Refuse("tournament_joined")
		}
		ch.Players = append(ch.Players, player{ID: c.User.ID, Name: c.Person().Name})
		involvements().Put(ch.tx.Tx, ch.Number, ch.Place, c.User.ID, ch.Number)
		return ch.saveField()
	})
	if err != nil {
		return chat.Reply{}, err
	}
	// A long sign-up does not name everybody, so a click is answered too.
	return c.Tell("tournament.reply.joined")
}

// saveField stores a sign-up that has grown, if its format has room.
func (ch change) saveField() error {
	if most := ch.Settings.Format.MostPlayers(); ch.signedUp() > most {
		return games.Refuse("tournament_full", "Max", most)
	}
	ch.save()
	return nil
}

// askLeave asks first if leaving costs games.
func askLeave(c *router.Call, number uint64) (chat.Reply, error) {
	s, err := look(c, number)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Phase != running || !s.stillIn(s.find(c.User.ID)) {
		return leave(c, number)
	}
	return s.confirm(c, c.Say("tournament.ask.leave"), s.button(leaveAction, 0, c.Say("tournament.button.withdraw"), chat.Danger))
}

func (t *tournament) confirm(c *router.Call, question string, yes chat.Button) (chat.Reply, error) {
	return c.Show(chat.Message{Text: question, Rows: present.Rows(t.button(showAction, 0, c.Say("tournament.button.cancel"), chat.Plain), yes)})
}

func leave(c *router.Call, number uint64) (chat.Reply, error) {
	err := alter(c, number, func(ch change) error { return ch.takeOut(ch.find(c.User.ID), true) })
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Tell("tournament.reply.left")
}

func runRemove(c *router.Call) (chat.Reply, error) {
	return remove(c, 0, func(s *state) int { return s.find(c.Users["player"].ID) })
}

func remove(c *router.Call, number uint64, choose func(*state) int) (chat.Reply, error) {
	err := alterAsOrganiser(c, number, func(ch change) error {
		player := choose(ch.state)
		if !ch.stillIn(player) {
			return games.Refuse("tournament_no_player")
		}
		news := store.Notice{Kind: removedNews, User: c.User.ID, Detail: strconv.Itoa(ch.Players[player].Computer)}
		if id := ch.Players[player].ID; id != "" {
			news.Users = []string{id}
		}
		ch.tell(ch.tx, news)
		return ch.takeOut(player, false)
	})
	return c.Done(err, "tournament.reply.removed")
}

// stillIn reports whether a player has signed up, or may have more games to play.
func (s *state) stillIn(player int) bool {
	if player < 0 || player >= len(s.Players) || s.Players[player].Left {
		return false
	}
	if s.Phase != running || s.Settings.Format == pairing.Swiss && s.round() < s.Rounds {
		return true
	}
	if s.Settings.Format != pairing.Knockout { // All its games have been paired.
		return slices.ContainsFunc(s.games, func(g game) bool { return g.Result == pairing.Undecided && g.Seat(player) != pairing.Nobody })
	}
	return !slices.ContainsFunc(slices.Concat(s.field().Bracket()...), func(m pairing.Match) bool {
		return slices.Contains(m.Players[:], player) && m.Winner != player && m.Winner != pairing.Unknown
	})
}

// takeOut strikes a player from the sign-up, or withdraws them.
func (ch change) takeOut(player int, rated bool) error {
	switch {
	case !ch.open():
		return games.Refuse("tournament_over")
	case !ch.stillIn(player):
		return games.Refuse("tournament_not_in")
	case ch.Phase == running:
		return ch.withdraw(player, rated)
	}
	if id := ch.Players[player].ID; id != ch.Organiser {
		involvements().Delete(ch.tx.Tx, ch.Place, id, ch.Number)
	}
	ch.Players = slices.Delete(ch.Players, player, player+1)
	ch.save()
	return nil
}

// start begins the tournament. Once it runs, it tries again what Discord has refused.
func start(c *router.Call, number uint64) (chat.Reply, error) {
	reply := "tournament.reply.started"
	err := alterAsOrganiser(c, number, func(ch change) error {
		if l, _ := lives().Get(ch.tx.Tx, ch.Place, ch.Number); ch.Phase == running && (l.Trouble != "" || l.Refused) {
			reply = "tournament.reply.retried"
			ch.redraw(ch.tx, func(l *live) { l.Trouble = "" })
			return ch.retryGames()
		}
		switch err := ch.during(signingUp); {
		case err != nil:
			return err
		case ch.signedUp() < pairing.FewestPlayers:
			return games.Refuse("tournament_too_few", "Min", ch.needs(), "Players", ch.signedUp())
		case ch.signedUp() < ch.needs():
			return games.Refuse("tournament_rounds", "Rounds", ch.Settings.Rounds, "Min", ch.needs(), "Players", ch.signedUp())
		}
		ch.begin()
		return nil
	})
	return c.Done(err, reply)
}

func setComputers(c *router.Call, number uint64, count int) (chat.Reply, error) {
	err := alterAsOrganiser(c, number, func(ch change) error {
		if err := ch.during(signingUp); err != nil {
			return err
		}
		ch.Settings.Computers = min(count, mostComputers)
		return ch.saveField()
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return organise(c, number, 0)
}
